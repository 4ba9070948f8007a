"""The best few of a whole shop by the sum of their gains, found with sets alone.

Each variant's sum is held in binary, one set for each digit: the set of digit 3 has the variants whose sum has that
bit. Adding a gain to thousands of variants is then a few operations on integers, as is finding the highest sums.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..stock.bits import Layout, Variants
from .kind import Gain, merged

STEPS_PER_UNIT = 3  # a gain is rounded to a third


def shortlist(gains: Iterable[Gain], first: Sequence[Variants], among: Variants, layout: Layout, most: int) -> Variants:
    """The best variants of the best `most` products. Being in a set of `first` counts above any gain.

    Ties go to the lower-numbered products, which are the better-selling.
    """
    if layout.count(among) <= most:
        return among
    sure, tied = 0, among
    for digit in (*first, *reversed(_digits(gains))):
        higher = tied & digit
        if not higher:
            continue
        if layout.count(sure | higher) > most:
            tied = higher
        else:
            sure, tied = sure | higher, tied ^ higher
    return sure | _lowest(tied, sure, layout, most)


def _digits(gains: Iterable[Gain]) -> list[Variants]:
    """Lowest first."""
    digits: list[Variants] = []
    for variants, gain in merged(gains):
        steps = round(gain * STEPS_PER_UNIT)
        digits += [0] * (steps.bit_length() - len(digits))
        for place in range(steps.bit_length()):
            if steps >> place & 1:
                _add(digits, variants, place)
    return digits


def _add(digits: list[Variants], carry: Variants, place: int) -> None:
    while carry and place < len(digits):
        digits[place], carry = digits[place] ^ carry, digits[place] & carry
        place += 1
    if carry:
        digits.append(carry)


def _lowest(tied: Variants, sure: Variants, layout: Layout, most: int) -> Variants:
    """The tied variants of just enough further products to make up the number."""
    taken = set(layout.products(sure, most))
    further = [product for product in layout.products(tied, most) if product not in taken][: most - len(taken)]
    return tied & ((1 << layout.starts[further[-1] + 1]) - 1) if further else 0
