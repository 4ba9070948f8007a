"""The few products that are worth following through the dialogue, chosen from the whole catalog with sets alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from ...bit_sets import BitSet, Tally, members, set_of, without
from ..rewards import LAST_TURN, SCORED_RANKS
from ..turns import Turn
from .messages import KnownConstraints, divided
from .points import points_of
from .reader import MessageReader, ReadDialogue


def shortlist_of(reader: MessageReader, read: ReadDialogue, turns: Sequence[Turn]) -> list[int]:
    """The most promising that have not been shown, and then those shown, since a list may not have counted.

    A limit may turn out to be a product's own words, so the best are taken both ways.
    """
    settings, turn = reader.settings, min(turns[-1].number, LAST_TURN)
    shown = dict.fromkeys(product for turn in turns for product in turn.shown)
    unshown = without(reader.index.everything, set_of(shown))
    # Each guess that fails widens the search.
    most, faint = settings.followed_candidates * turn, points_of(settings.followed_share / turn**2)
    fewest = min(2 * turn, SCORED_RANKS)  # kept however faint, as lists grow when the turns run out
    found: list[int] = []
    for heeds_limits in (True, False) if any(message.limits for message in read.messages) else (True,):
        promise = _promise(reader, read, heeds_limits)
        found += _most_promising(promise.levels(unshown), fewest, most, faint)
    return list(dict.fromkeys([*found, *shown]))


def _promise(reader: MessageReader, read: ReadDialogue, heeds_limits: bool) -> Tally:
    """Every product's points for its prior, its category and its words. Each clause is taken as one wish."""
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


def _most_promising(levels: Iterable[tuple[int, BitSet]], fewest: int, most: int, faint: int) -> list[int]:
    """`faint` is how many points from the best a product may be, and so is negative."""
    found: list[int] = []
    best = None
    for points, products in levels:
        best = points if best is None else best
        room = (most if points - best >= faint else min(fewest, most)) - len(found)
        if room <= 0:
            break
        found += islice(members(products), room)
    return found
