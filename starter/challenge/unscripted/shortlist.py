"""The few products that are worth following through the dialogue, chosen from the whole catalog with sets alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...bit_sets import BitSet, Tally, members, set_of, without
from ..rewards import LAST_TURN, SCORED_RANKS
from ..turns import Turn
from .messages import KnownConstraints, divided
from .points import points_of, ratio_of
from .reader import MessageReader, ReadDialogue

QUOTABLE = 32  # products


class Shortlists(NamedTuple):
    """Each has the most promising that have not been shown, and then those shown, since a list may not have counted."""

    followed: list[int]
    quotable: list[int]  # whose constraints a message is searched for; so many whatever the settings


def shortlists_of(reader: MessageReader, read: ReadDialogue, turns: Sequence[Turn]) -> Shortlists:
    settings, turn = reader.settings, min(turns[-1].number, LAST_TURN)
    shown = dict.fromkeys(product for turn in turns for product in turn.shown)
    unshown = without(reader.index.everything, set_of(shown))

    # A limit may turn out to be a product's own words, so products are ranked both with the limits and without.
    has_limits = any(message.limits for message in read.messages)
    promises = [_promise(reader, read, heeds_limits) for heeds_limits in ((True, False) if has_limits else (True,))]

    def best(fewest: int, most: int, share: float) -> list[int]:
        found = [_most_promising(promise.levels(unshown), fewest, most, share) for promise in promises]
        return list(dict.fromkeys(chain(*found, shown)))

    # Each guess that fails widens the search. A few are kept however faint, as lists grow when the turns run out.
    fewest = min(2 * turn, SCORED_RANKS)
    followed = best(fewest, settings.followed_candidates * turn, settings.followed_share / turn**2)
    return Shortlists(followed, quotable=best(QUOTABLE, QUOTABLE, 0.0))


def _promise(reader: MessageReader, read: ReadDialogue, heeds_limits: bool) -> Tally:
    """Every product's points for its prior, its category and its words. Each run of words is taken as one wish."""
    promise = Tally(reader.prior_points.digits)
    promise.add_all(read.category.tally)
    for place, message in enumerate(read.messages):
        limits = message.limits if heeds_limits else ()
        aside = read.name_in(place).union(*(limit.places for limit in limits))
        for wish in divided(message, aside, KnownConstraints()).wishes:
            promise.add_all(read.models(wish).promise)
        for products, chance in (pair for limit in limits for pair in limit.chances):
            promise.add(without(reader.index.everything, products), max(-points_of(chance), 0))
    return promise


def _most_promising(levels: Iterable[tuple[int, BitSet]], fewest: int, most: int, share: float) -> list[int]:
    """Beyond the `fewest`, a product must have this `share` of the best one's promise."""
    found: list[int] = []
    best = None
    for points, products in levels:
        best = points if best is None else best
        room = (most if ratio_of(points - best) >= share else min(fewest, most)) - len(found)
        if room <= 0:
            break
        found += islice(members(products), room)
    return found
