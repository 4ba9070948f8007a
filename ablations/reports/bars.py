"""What a bar chart holds and where its marks go, for both the page and the stand-alone image."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..scoring.estimates import Estimate

MOST_TICKS = 5  # so that their labels stay apart on a phone


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    stands_out: bool

    @property
    def interval(self) -> tuple[float, float]:
        mean, margin = self.estimate
        return mean - (margin or 0), mean + (margin or 0)

    @property
    def figure(self) -> str:
        return self.estimate.text(".4f")

    @property
    def colour(self) -> str:
        """The name of a class, in the page's style sheet and in the image's."""
        return "main" if self.stands_out else "rest"


class Axis(NamedTuple):
    low: float
    high: float

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def ticks(self) -> list[float]:
        """Round numbers within the range."""
        least_step = (self.high - self.low) / (MOST_TICKS - 0.5)
        unit = 10.0 ** math.floor(math.log10(least_step))
        step = next(unit * multiple for multiple in (1, 2, 2.5, 5, 10) if unit * multiple >= least_step)
        first = math.ceil(self.low / step)
        last = math.floor(self.high / step)
        return [round(count * step, 12) for count in range(first, last + 1)]


class BarChart(NamedTuple):
    """Bars from zero, each with its interval."""

    title: str
    note: str
    bars: Sequence[Bar]

    def axis(self) -> Axis:
        """The shortest that holds zero and every interval."""
        ends = [end for bar in self.bars for end in bar.interval]
        low = min(0.0, *ends)
        high = max(0.0, *ends)
        return Axis(low, high if high > low else 1.0)
