"""Where to cut a range of amounts into a few bands: at round numbers, with about as much in each band."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate

# The first three digits that a cut may have, each with a cost: the share by which it must even the bands.
Roundness = Mapping[int, float]
ROUND_PRICES: Roundness = {
    **dict.fromkeys((100, 150, 200, 300, 400, 500), 0.0),
    **dict.fromkeys((250, 600, 800), 0.01),
    **dict.fromkeys((120, 350, 450, 700, 900), 0.03),
}
ROUND_MEASURES: Roundness = {  # these lie closer: 155 cm is a snowboard's length, and nobody's budget
    **dict.fromkeys(range(105, 200, 10), 0.1),
    **dict.fromkeys(range(100, 1000, 10), 0.06),
    **dict.fromkeys(range(100, 1000, 50), 0.03),
    **ROUND_PRICES,
}
MOST_DECADES = 6  # below the greatest amount, in which cuts are looked for


def round_cuts(weights: Mapping[float, float], bands: int, roundness: Roundness) -> list[float]:
    """The amounts at which the second and later bands start, given the weight at each amount. No band is empty."""
    amounts = sorted(weights)
    below = [0.0, *accumulate(weights[amount] for amount in amounts)]  # the weight before each amount
    if len(amounts) < 2 or not below[-1]:
        return []
    candidates = [(bisect_left(amounts, cut), cut, cost) for cut, cost in _round_numbers(amounts, roundness)]
    cuts = []
    start = 0  # the place of the first amount in the band being made
    for bands_left in range(bands, 1, -1):
        aim = below[start] + (below[-1] - below[start]) / bands_left
        choices = [
            (round(abs(below[end] - aim) / below[-1] + cost, 9), cut, end)
            for end, cut, cost in candidates
            if end > start
        ]
        if choices:
            _, cut, start = min(choices)
            cuts.append(cut)
    return cuts


def _round_numbers(amounts: list[float], roundness: Roundness) -> Iterator[tuple[float, float]]:
    """Those over the first amount and not over the last, each with its cost. After a 0, they start near the next."""
    least = max(amounts[0] or amounts[1] / 2, amounts[-1] / 10**MOST_DECADES)
    for power in range(math.floor(math.log10(least)), math.floor(math.log10(amounts[-1])) + 1):
        for digits, cost in roundness.items():
            if least < (cut := round(digits * 10.0 ** (power - 2), 9)) <= amounts[-1]:
                yield cut, cost
