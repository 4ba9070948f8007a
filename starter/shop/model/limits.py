"""A shopper's firm limits, such as a budget, and how they stand to the kind of thing wanted."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from operator import and_, or_

from ...language.wish import ANSWER, TYPE, Wish
from ..stock.bits import Variants
from ..stock.stock import Stock
from .kind import Judgement, Scene, worth
from .kinds import KINDS

MOST_FIRM = 8  # limits that count against the wrong kind of thing; more would leave the range of a float
KIN_SAMPLE = 8  # products of the kind asked for, to learn their types


def within_limits(judged: Mapping[Wish, Judgement], scene: Scene) -> Variants:
    return reduce(and_, [judged[wish].meets for wish in judged if _is_a_limit(wish)], scene.stock.layout.all)


def with_the_kind_before_limits(
    judged: Mapping[Wish, Judgement], allowed: Variants, scene: Scene
) -> dict[Wish, Judgement]:
    """A shopper gives up every firm limit sooner than the kind of thing: boots over budget come before socks.

    `allowed` is what lies within the limits.
    """
    limits = list(filter(_is_a_limit, judged))[:MOST_FIRM]
    at_stake = sum(max([gain for _, gain in judged[wish].gains], default=0.0) for wish in limits)
    result = dict(judged)
    for wish, judgement in judged.items():
        if wish.kind == TYPE and not wish.negated and at_stake > worth(scene.settings.limit_slip) / 2:
            kin = _kin(wish, judgement.meets or judgement.signs[-1], allowed, scene.stock)
            result[wish] = judgement._replace(gains=[*judgement.gains, (kin, 1.5 * at_stake)])
    return result


def _is_a_limit(wish: Wish) -> bool:
    return not wish.inferred and wish.kind != ANSWER and (KINDS[wish.kind].is_firm or wish.negated)


def _kin(noun: Wish, things: Variants, allowed: Variants, stock: Stock) -> Variants:
    """With their shelf mates, if no limit need be given up: a pullover may be the hoodie that was described.

    A noun that only titles show, such as "henley", may be a style of anything.
    """
    if things & allowed and not any(map(stock.is_surely_a_noun, stock.terms.telling(noun.value))):
        return things | allowed
    sample = stock.layout.spread(things & allowed, KIN_SAMPLE)
    types = {stock.label(TYPE, stock.layout.starts[product]) for product in sample} - {""}
    return reduce(or_, [stock.with_label(TYPE, name) & allowed for name in types], things)
