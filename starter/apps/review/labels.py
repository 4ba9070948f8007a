"""Labelled queries for the lab's judge, graded by what the clicks are worth."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .counting import Credit
from .grouping import Groups, Record
from .requests import Requests

FEWEST_FOR_A_QUERY = 5  # conversations with a click
FEWEST_FOR_A_PRODUCT = 2
GRADES = {3: 0.5, 2: 0.2, 1: 0.0}  # each needs this share of the worth of the query's best product


class Labels:
    """The credits of many conversations, with all the spellings of a request as one query."""

    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._by_key: Groups[str] = Groups()

    def add(self, credits: Iterable[Credit]) -> None:
        """Those of one conversation."""
        worths: dict[str, dict[str, float]] = {}
        for credit in credits:
            if request := self._requests.get(credit.request):
                worths.setdefault(request.key, {}).setdefault(credit.id, credit.worth)
        for key, by_product in worths.items():
            self._by_key.add(key, tuple(by_product.items()))

    def queries(self) -> Iterator[tuple[str, dict[str, int]]]:
        """Each in its commonest spelling, with its products' grades, best first."""
        texts = {request.key: request.text for request in self._requests if request.conversations >= FEWEST_FOR_A_QUERY}
        for key, conversations in self._by_key:
            if key in texts and (grades := _grades(conversations)):
                yield texts[key], grades

    def close(self) -> None:
        self._by_key.close()


def _grades(conversations: Iterable[Record]) -> dict[str, int]:
    count = 0
    worths: dict[str, float] = defaultdict(float)
    clickers: dict[str, int] = defaultdict(int)
    for credits in conversations:
        count += 1
        for product, worth in credits:
            worths[product] += worth
            clickers[product] += 1
    agreed = [product for product in worths if clickers[product] >= FEWEST_FOR_A_PRODUCT]
    if count < FEWEST_FOR_A_QUERY or not agreed:
        return {}
    agreed.sort(key=lambda product: (-worths[product], product))
    return {product: _grade(worths[product] / worths[agreed[0]]) for product in agreed}


def _grade(share: float) -> int:
    return max(grade for grade, least in GRADES.items() if share >= least)
