"""The rules of order that hold whatever the scores. Each gives the logarithms that must be added for it to hold."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence

from .kind import Judgement
from .scoring import Column, Rows

MARGIN = math.log(2)  # what must come first is at least twice as likely as what follows

Fit = tuple[float, float]  # how many wishes a product meets, and how many further signs of a good fit it has


def fits_of(rows: Rows, judgements: Collection[Judgement]) -> list[Fit]:
    """Products with the same fit are equal matches."""
    met = rows.sums((judgement.meets, 1.0) for judgement in judgements)
    signs = rows.sums((sign, 1.0) for judgement in judgements for sign in judgement.signs)
    return list(zip(met, signs, strict=True))


def sales_set_aside(log_priors: Column, least: float, fits: Sequence[Fit]) -> Column:
    """It brings the prior of every product down to the `least`, but for those that fit best."""
    best = max(fits)
    return [0.0 if fit == best else least - prior for fit, prior in zip(fits, log_priors, strict=True)]


def in_order(logs: Column, keys: Sequence[float]) -> Column:
    """The keys alone decide among the rows that have one, each half as likely as the one before."""
    ordered = sorted((row for row, key in enumerate(keys) if key < math.inf), key=lambda row: (keys[row], -logs[row]))
    column, above_all = [0.0] * len(logs), max(logs, default=0.0)
    for steps, row in enumerate(reversed(ordered), 1):
        column[row] = above_all + steps * MARGIN - logs[row]
    return column


def lift(logs: Column, is_favoured: Sequence[bool], margin: float = MARGIN) -> float:
    """What must be added to the favoured rows for all of them to come first."""
    favoured = [log for log, is_in in zip(logs, is_favoured, strict=True) if is_in]
    others = [log for log, is_in in zip(logs, is_favoured, strict=True) if not is_in]
    return max(max(others) + margin - min(favoured), 0.0) if favoured and others else 0.0
