"""Means of sessions, with 95% confidence intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, stdev
from typing import NamedTuple

from evaluator import session_score
from evaluator.play import Record

CONFIDENCE = 0.95
BISECTIONS = 40


class Estimate(NamedTuple):
    """The interval is the mean plus or minus the margin. One session alone gives no margin."""

    mean: float
    margin: float | None

    def text(self, form: str = "+.4f") -> str:
        return format(self.mean, form) + ("" if self.margin is None else f" ± {self.margin:.4f}")


def estimate(values: Sequence[float]) -> Estimate:
    """Student's t interval."""
    count = len(values)
    return Estimate(fmean(values), critical_t(count - 1) * stdev(values) / math.sqrt(count) if count > 1 else None)


def mean_score(records: Sequence[Record]) -> Estimate:
    return estimate([session_score(record) for record in records])


def paired_difference(records: Sequence[Record], reference: Sequence[Record]) -> Estimate:
    """Session by session, so that how hard each target is cancels out."""
    return estimate([session_score(a) - session_score(b) for a, b in zip(records, reference, strict=True)])


@lru_cache
def critical_t(freedom: int) -> float:
    low, high = 0.0, math.pi / 2
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        low, high = (middle, high) if _central_mass(middle, freedom) < CONFIDENCE else (low, middle)
    return math.sqrt(freedom) * math.tan(low)


def _central_mass(angle: float, freedom: int) -> float:
    """P(|T| < sqrt(freedom) tan(angle)), which is a finite series for whole degrees of freedom."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine**is_odd, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * series) if is_odd else math.sin(angle) * series
