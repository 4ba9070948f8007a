"""What the rules for sizes make of their matches."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..readings import Found
from ..wish import EITHER, Wish
from .sizes import DOUBLE_SIZE_STEP, Sizes

WIDEST_RANGE = 4  # of sizes, from the first to the last


class SizeWishes(NamedTuple):
    sizes: Sizes

    def size(self, found: Found) -> list[Wish]:
        """From the group `sizes`, and any `system`."""
        return [self.sizes.wish(f"{found.part('system')} {found.part('sizes')}")]

    def bare(self, found: Found) -> list[Wish]:
        """The same, where "9-10" may be two sizes, but "150-155" is a range of something."""
        ends = re.fullmatch(r"(\d+)-(\d+)", found.part("sizes"))
        return [] if ends and int(ends[2]) - int(ends[1]) > WIDEST_RANGE else self.size(found)

    def between(self, found: Found) -> list[Wish]:
        """Every size from the group `first` to the group `last`, in halves if either is one."""
        first, last = (self.sizes.numbers.number_in(found.part(name)) for name in ("first", "last"))
        step = 0.5 if first % 1 or last % 1 or last - first == 1 else 1
        if not 0 < last - first <= WIDEST_RANGE:
            return []
        sizes = (f"{first + step * place:g}" for place in range(int((last - first) / step) + 1))
        return [self.sizes.wish(EITHER.join(sizes))]

    def waist_and_leg(self, found: Found) -> list[Wish]:
        """From the groups of those names."""
        return [self.sizes.wish(f"{found.part('waist')}x{found.part('leg')}")]

    def double(self, found: Found) -> list[Wish]:
        """From the same groups, if they may be two dress sizes, as 34/36 may."""
        first, second = found.part("waist"), found.part("leg")
        return [self.sizes.wish(f"{first} {second}")] if int(second) - int(first) == DOUBLE_SIZE_STEP else []
