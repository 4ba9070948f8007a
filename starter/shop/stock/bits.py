"""Sets of variants, as bit sets.

Every variant on offer has a slot, which is its bit. A product's variants lie side by side, and one spare bit follows
them. Adding 1 to a run of ones carries into that spare bit, so a single addition turns variants into their products.
"""

from __future__ import annotations

from array import array
from collections.abc import Collection, Sequence
from itertools import islice

from ...bit_sets import BitSet, members, set_of, spread_members, without

Variants = BitSet  # a set of slots


class Layout:
    """Which slots are whose. Products are numbered from 0, and `starts` ends with the number of slots."""

    def __init__(self, starts: Sequence[int]) -> None:
        self.starts = starts
        self.size = starts[-1]
        self._spare = set_of(starts[1:]) >> 1
        self.all: Variants = ((1 << self.size) - 1) ^ self._spare
        self.owners = array("I")
        for product in range(len(starts) - 1):
            self.owners.extend([product] * (starts[product + 1] - starts[product]))

    def slots_of(self, product: int) -> range:
        return range(self.starts[product], self.starts[product + 1] - 1)

    def whole(self, first_slots: Variants) -> Variants:
        """All the variants of the products whose first slots these are."""
        return without(self.all, self.all + first_slots) if first_slots else 0

    def of_products(self, products: Collection[int]) -> Variants:
        return self.whole(set_of([self.starts[product] for product in products]))

    def count(self, variants: Variants) -> int:
        """How many products have any of these variants."""
        return self._marks(variants).bit_count() if variants else 0

    def products(self, variants: Variants, most: int) -> list[int]:
        """The lowest-numbered products that have any of these variants."""
        return [self.owners[slot] for slot in islice(members(self._marks(variants)), most)]

    def spread(self, variants: Variants, most: int) -> list[int]:
        """A sample of the products that have any of these variants, from all over the shop."""
        if self.count(variants) <= most:
            return self.products(variants, most)
        return list(dict.fromkeys(self.owners[slot] for slot in spread_members(variants, most)))

    def _marks(self, variants: Variants) -> int:
        return (variants + self.all) & self._spare
