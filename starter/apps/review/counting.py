"""What clicks are worth: the counts that a shop learns from."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from ...journal.entries import Click, Turn
from .grouping import Groups
from .texts import is_whole
from .visits import Visit, visits_in

PLACE_POWER = 0.5
DEEPEST_PLACE = 10  # a click further down is worth no more, so that no one click outweighs many
FULL_CLICKS = 3  # a conversation that clicks more products shares the worth of so many among them
OPENING_SHARE = 0.5  # of a click, for the request that was refined or reworded on the way to it
FEWEST_AGREEING = 2  # conversations, if that request found nothing. One shopper may only have changed the subject
DECIMALS = 2


class Credit(NamedTuple):
    """What one conversation gives to a request and a product."""

    request: str
    id: str
    worth: float
    is_reworded: bool  # the request found nothing, and the click was made under a later one


def click_counts(
    entries: Iterable[Turn | Click], is_on_offer: Callable[[str], bool] = lambda product: True
) -> dict[tuple[str, str], float]:
    """The rows of the clicks file, in order: a count for each query and product's id."""
    with closing(Counts()) as counts:
        for visit in visits_in(entries):
            counts.add(credits_of(visit, is_on_offer))
        return {(query, product): count for query, product, count in counts.rows()}


def worth_at(place: int) -> float:
    """The first places are clicked more whatever stands there, so a click at the fourth counts as two at the first."""
    return float(min(place, DEEPEST_PLACE) ** PLACE_POWER)


def credits_of(visit: Visit, is_on_offer: Callable[[str], bool]) -> list[Credit]:
    """For the conversation's first click on each product."""
    credits = []
    share = FULL_CLICKS / max(len(visit.clicks), FULL_CLICKS)
    for click in visit.clicks.values():
        if not is_whole(click.request) or not is_on_offer(click.id):
            continue
        worth = share * worth_at(click.place)
        credits.append(Credit(click.request, click.id, worth, False))
        opening = click.origin.opening
        if is_whole(opening) and opening.casefold() != click.request.casefold():
            credits.append(Credit(opening, click.id, OPENING_SHARE * worth, visit.has_failed(opening)))
    return credits


class Counts:
    """The sum of many conversations' credits."""

    def __init__(self) -> None:
        self._by_query: Groups[str] = Groups()

    def add(self, credits: Iterable[Credit]) -> None:
        for request, product, worth, is_reworded in credits:
            self._by_query.add(request.casefold(), (product, worth, is_reworded))

    def rows(self) -> Iterator[tuple[str, str, float]]:
        """Each query, id and count, sorted."""
        for query, credits in self._by_query:
            for product, total in sorted(_totals(credits).items()):
                if count := round(total, DECIMALS):
                    yield query, product, count

    def close(self) -> None:
        self._by_query.close()


def _totals(credits: Iterable[tuple[str, float, bool]]) -> dict[str, float]:
    """By product, for one query."""
    totals: dict[str, float] = {}
    reworded: dict[str, list[float]] = {}
    for product, worth, is_reworded in credits:
        if is_reworded:
            reworded.setdefault(product, []).append(worth)
        else:
            totals[product] = totals.get(product, 0.0) + worth
    for product, worths in reworded.items():
        if len(worths) >= FEWEST_AGREEING:
            totals[product] = totals.get(product, 0.0) + math.fsum(worths)
    return totals
