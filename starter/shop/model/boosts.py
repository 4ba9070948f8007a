"""The products that the owner boosts. Each goes ahead of its equal matches, and of no product that fits better.

Two products are equal matches if they meet as many wishes, have the words in as good places, and gain as much from the
wishes that are not words: the very colour before its family, or likeness to the product pointed at.
"""

from __future__ import annotations

import math
from collections.abc import Mapping

from ...language.wish import BRAND, CODE, TYPE, WORDS, Wish
from ..stock.bits import Variants
from .judging import narrowed
from .kind import Gain, Judgement
from .precedence import fits_of, lift
from .scoring import Column, Rows

BOOST_MARGIN = math.log(1.25)  # a boosted product leads its equals by only so much, so that questions are still asked
HAIR = 1e-6


def best_fitting(judged: Mapping[Wish, Judgement], among: Variants) -> Variants:
    """The equal matches that fit best, or near enough, found with sets alone."""
    signs = [sign for judgement in judged.values() for sign in judgement.signs]
    details = [variants for variants, _ in sorted(_gains_of_details(judged), key=lambda gain: -gain[1])]
    return narrowed(among, [*signs, *details])


def boosted_first(logs: Column, rows: Rows, judged: Mapping[Wish, Judgement], boosted: Variants) -> Column:
    """What must be added to the logarithm of each row."""
    details = [round(gain, 6) for gain in rows.sums(_gains_of_details(judged))]
    fits = list(zip(fits_of(rows, judged.values()), details, strict=True))
    is_boosted = rows.within(boosted)
    column = [0.0] * len(logs)
    for fit in {fit for fit, is_in in zip(fits, is_boosted, strict=True) if is_in}:
        equals = [row for row in range(len(logs)) if fits[row] == fit]
        better = [log for log, other in zip(logs, fits, strict=True) if other > fit]
        gap = lift([logs[row] for row in equals], [is_boosted[row] for row in equals], BOOST_MARGIN)
        for row in filter(is_boosted.__getitem__, equals):
            room = min([log - logs[row] - HAIR for log in better if log >= logs[row]], default=math.inf)
            column[row] = max(min(max(gap, BOOST_MARGIN), room), 0.0)
    return column


def _gains_of_details(judged: Mapping[Wish, Judgement]) -> list[Gain]:
    details = [wish for wish in judged if wish.kind not in (WORDS, TYPE, BRAND, CODE)]
    return [gain for wish in details for gain in judged[wish].gains]
