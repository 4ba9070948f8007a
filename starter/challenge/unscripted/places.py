"""Where words stand in a message. A word's place is its number, from 0."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

WIDEST_GAP = 1  # other words that may stand between two of a wish, or of a category's name

Places = frozenset[int]
Placed = TypeVar("Placed")


def runs_of(items: Sequence[Placed], place_of: Callable[[Placed], int]) -> Iterator[Sequence[Placed]]:
    """The items, parted wherever there is a wider gap between two."""
    start = 0
    for stop in range(1, len(items)):
        if place_of(items[stop]) - place_of(items[stop - 1]) > WIDEST_GAP + 1:
            yield items[start:stop]
            start = stop
    yield items[start:]
