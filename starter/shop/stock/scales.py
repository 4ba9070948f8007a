"""Variants in order of a number, such as their price or length, so that those within any range are quickly a set."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_

from ...bit_sets import set_of
from .bits import Variants

BLOCKS = 64  # each is kept as a set once it is needed, so only the two ends of a range are made afresh
SHORTEST_BLOCK = 64
CACHED_RANGES = 64
SAME_AMOUNT = 1.02  # a listing may give one amount in two units, and round the second


def rising(amounts: Sequence[float], slots: Sequence[int]) -> tuple[array[float], array[int]]:
    """Both in order of the amounts."""
    order = sorted(range(len(amounts)), key=amounts.__getitem__)
    return array("d", map(amounts.__getitem__, order)), array("I", map(slots.__getitem__, order))


class Scale:
    """`amounts` rise, and `slots` says whose each is. A variant may have several."""

    def __init__(self, amounts: Sequence[float], slots: Sequence[int]) -> None:
        self._amounts, self._slots = amounts, slots
        self._step = max(len(slots) // BLOCKS + 1, SHORTEST_BLOCK)
        self._numbers = range(-(-len(slots) // self._step))  # of the blocks
        self._block = lru_cache(None)(lambda number: set_of(self._slots_of(number)))
        self._span = lru_cache(CACHED_RANGES)(self._fresh_span)

    @classmethod
    def of(cls, amounts: Sequence[float], slots: Sequence[int]) -> Scale:
        """From amounts in any order."""
        return cls(*rising(amounts, slots))

    @cached_property
    def all(self) -> Variants:
        return reduce(or_, map(self._block, self._numbers), 0)

    @cached_property
    def sole_amounts(self) -> Sequence[float]:
        """By slot, up to the last that has any. It is 0 for a variant that has none, or several different ones."""
        amounts = array("d", [0.0]) * (max(self._slots, default=0) + 1)
        ambiguous = []
        for amount, slot in zip(self._amounts, self._slots, strict=True):
            if amounts[slot] and amount > amounts[slot] * SAME_AMOUNT:
                ambiguous.append(slot)
            amounts[slot] = amount
        for slot in ambiguous:
            amounts[slot] = 0.0
        return amounts

    def between(self, low: float | None, high: float | None) -> Variants:
        """Both bounds are included, and None is no bound."""
        start = 0 if low is None else bisect_left(self._amounts, low)
        stop = len(self._slots) if high is None else bisect_right(self._amounts, high)
        return self._span(start, stop) if start < stop else 0

    def in_order(self, variants: Variants, falling: bool = False) -> Iterator[int]:
        """The slots of those that are on the scale."""
        for number in reversed(self._numbers) if falling else self._numbers:
            if present := variants & self._block(number):
                data = present.to_bytes(self._block(number).bit_length() // 8 + 1, "little")
                block = self._slots_of(number)
                yield from (slot for slot in (block[::-1] if falling else block) if data[slot >> 3] >> (slot & 7) & 1)

    def amounts_of(self, slots: Iterable[int]) -> dict[int, list[float]]:
        """The amounts of each slot, rising. A slot that is not on the scale is left out."""
        found = {}
        for slot in slots:
            start = bisect_left(self._places_by_slot, slot, key=self._slots.__getitem__)
            stop = bisect_right(self._places_by_slot, slot, start, key=self._slots.__getitem__)
            if start < stop:
                found[slot] = [self._amounts[place] for place in self._places_by_slot[start:stop]]
        return found

    @cached_property
    def _places_by_slot(self) -> Sequence[int]:
        return array("I", sorted(range(len(self._slots)), key=self._slots.__getitem__))

    def _slots_of(self, block: int) -> Sequence[int]:
        return self._slots[block * self._step : (block + 1) * self._step]

    def _fresh_span(self, start: int, stop: int) -> Variants:
        first, last = -(-start // self._step), stop // self._step  # of the blocks that lie wholly inside
        if first >= last:
            return set_of(self._slots[start:stop])
        ends = [*self._slots[start : first * self._step], *self._slots[last * self._step : stop]]
        return reduce(or_, map(self._block, range(first, last)), set_of(ends))
