"""The best few of a whole shop by the sum of their gains, found with sets alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...bit_sets import Tally
from ..stock.bits import Layout, Variants
from .kind import Gain, merged

STEPS_PER_UNIT = 3  # a gain is rounded to a third


def shortlist(gains: Iterable[Gain], first: Sequence[Variants], among: Variants, layout: Layout, most: int) -> Variants:
    """The best variants of the best `most` products. Being in a set of `first` counts above any gain.

    Ties go to the lower-numbered products, which are the better-selling.
    """
    if layout.count(among) <= most:
        return among
    sums = Tally()
    for variants, gain in merged(gains):
        sums.add(variants, round(gain * STEPS_PER_UNIT))
    sure, tied = 0, among
    for digit in (*first, *reversed(sums.digits)):
        higher = tied & digit
        if not higher:
            continue
        if layout.count(sure | higher) > most:
            tied = higher
        else:
            sure, tied = sure | higher, tied ^ higher
    return sure | _lowest(tied, sure, layout, most)


def _lowest(tied: Variants, sure: Variants, layout: Layout, most: int) -> Variants:
    """The tied variants of just enough further products to make up the number."""
    taken = set(layout.products(sure, most))
    further = [product for product in layout.products(tied, most) if product not in taken][: most - len(taken)]
    return tied & ((1 << layout.starts[further[-1] + 1]) - 1) if further else 0
