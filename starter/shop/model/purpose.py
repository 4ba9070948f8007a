"""A thing asked for together with its purpose, as in "a case for my phone", when no product meets both."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from operator import and_, or_

from ...language.wish import TYPE, WORDS, Wish
from ..stock.bits import Variants
from ..stock.stock import Stock
from .kind import Judgement, Scene, worth


def with_the_thing_first(judged: Mapping[Wish, Judgement], scene: Scene) -> dict[Wish, Judgement]:
    """A case for another phone is closer than that phone's cable, than the phone, or than a pillow case.

    So being the thing is worth a firm limit more than the words of its purpose can gain. If its title has one of them
    too, that is worth as much again.
    """
    stock, result = scene.stock, dict(judged)
    for wish, judgement in judged.items():
        if wish.kind == TYPE and not wish.negated and (purposes := _purposes_of(wish, judged, stock)):
            at_stake = sum(gain for purpose in purposes for _, gain in judged[purpose].gains)
            at_stake += worth(scene.settings.limit_slip)
            related = reduce(or_, purposes.values())
            gains = [(judgement.meets, at_stake), (judgement.meets & related, at_stake)]
            result[wish] = judgement._replace(gains=[*judgement.gains, *gains])
    return result


def _purposes_of(noun: Wish, judged: Mapping[Wish, Judgement], stock: Stock) -> dict[Wish, Variants]:
    """The words after "for" or the like, where only things of other kinds have them all in their titles.

    Each comes with the variants that have any of its words there.
    """
    parts = stock.language.titles.parts(noun.words)
    made_for = set(parts.made_for).difference(*parts.phrases)
    descriptions = [wish for wish in judged if wish.kind == WORDS and not wish.negated]
    purposes = {}
    for wish in descriptions:
        terms = stock.terms.telling(wish.value)
        if made_for.intersection(terms):
            holders = [stock.words.one(term).named for term in terms]
            titled = reduce(and_, holders)
            if titled and not titled & judged[noun].meets:
                purposes[wish] = reduce(or_, holders)
    return purposes
