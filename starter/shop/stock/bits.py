"""Sets of variants, each one Python integer, so that `&`, `|` and a count take microseconds over a whole shop.

Every variant on offer has a slot, which is its bit. A product's variants lie side by side, and one spare bit follows
them. Adding 1 to a run of ones carries into that spare bit, so a single addition turns variants into their products.
"""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

Variants = int  # a set of slots

_BITS_OF = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_IS_FILLED = bytes([0] + [1] * 255)


def set_of(slots: Collection[int]) -> Variants:
    if len(slots) <= 1:
        return sum(1 << slot for slot in slots)
    buffer = bytearray(max(slots) // 8 + 1)
    for slot in slots:
        buffer[slot >> 3] |= 1 << (slot & 7)
    return int.from_bytes(buffer, "little")


def bytes_of(variants: Variants) -> bytes:
    return variants.to_bytes((variants.bit_length() + 7) // 8, "little")


def slots_in(variants: Variants) -> Iterator[int]:
    """Lowest first."""
    data = bytes_of(variants)
    is_filled = data.translate(_IS_FILLED)  # so that `find` can skip the empty bytes, which it does very fast
    place = -1
    while (place := is_filled.find(1, place + 1)) >= 0:
        for bit in _BITS_OF[data[place]]:
            yield place * 8 + bit


def without(variants: Variants, others: Variants) -> Variants:
    """As `variants & ~others`, which is several times slower since it makes a negative number."""
    return variants ^ (variants & others) if others else variants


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
        return [self.owners[slot] for slot in islice(slots_in(self._marks(variants)), most)]

    def spread(self, variants: Variants, most: int) -> list[int]:
        """A sample of the products that have any of these variants, from all over the shop."""
        if self.count(variants) <= most:
            return self.products(variants, most)
        data = bytes_of(variants)
        is_filled = data.translate(_IS_FILLED)
        places = (is_filled.find(1, len(data) * step // most) for step in range(most))
        slots = (place * 8 + _BITS_OF[data[place]][0] for place in places)
        return list(dict.fromkeys(self.owners[slot] for slot in slots))

    def _marks(self, variants: Variants) -> int:
        return (variants + self.all) & self._spare
