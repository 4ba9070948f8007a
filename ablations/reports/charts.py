"""The page's charts, as HTML. Words are ordinary text and marks are placed by percentage, so they fit any width."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ..scoring.calibration import Bin, calibration_error
from .bars import Axis, Bar, BarChart

FAINTEST = 0.2  # the opacity of the last kind of success in a share chart

# A calibration panel, in the units of its own drawing. The plot is a square.
PLOT = 200
PLOT_LEFT = 40
PLOT_BOTTOM = PLOT + 14
PANEL_WIDTH = PLOT_LEFT + PLOT + 16
PANEL_HEIGHT = PLOT_BOTTOM + 26
LARGEST_DOT = 12
SMALLEST_DOT = 1.5


def bar_chart(chart: BarChart) -> str:
    axis = chart.axis()
    rows = [_bar_row(bar, axis) for bar in chart.bars]
    ticks = "".join(f'<span style="left:{axis.share(tick):.2%}">{tick:g}</span>' for tick in axis.ticks())
    return _figure(chart.title, chart.note, "bars", [*rows, f'<div class="ticks" aria-hidden="true">{ticks}</div>'])


def _bar_row(bar: Bar, axis: Axis) -> str:
    marks = [_mark("gridline", axis, tick, tick) for tick in axis.ticks()]
    marks.append(_mark(f"bar {bar.colour}", axis, 0, bar.estimate.mean))
    marks.append(_mark("whisker", axis, *bar.interval))
    label = f'<span class="label">{escape(bar.label)}</span>'
    figure = f'<span class="figure">{bar.figure}</span>'
    return f'<div class="row">{label}{figure}<div class="track">{"".join(marks)}</div></div>'


def _mark(style: str, axis: Axis, one_end: float, other_end: float) -> str:
    left, right = sorted((axis.share(one_end), axis.share(other_end)))
    return f'<span class="{style}" style="left:{left:.2%};width:{right - left:.2%}"></span>'


def share_chart(title: str, note: str, kinds: Sequence[str], rows: Mapping[str, Sequence[int]]) -> str:
    """For each row, how its count divides among the kinds. They fade in order, and the last is a failure."""
    successes = len(kinds) - 1
    colours = [("main", FAINTEST ** (place / max(successes - 1, 1))) for place in range(successes)]
    colours.append(("miss", 1.0))
    parts = []
    for label, counts in rows.items():
        blocks = []
        figures = []
        for kind, count, (colour, opacity) in zip(kinds, counts, colours, strict=True):
            if count:
                share = count / sum(counts)
                blocks.append(f'<i class="{colour}" style="opacity:{opacity:.2f};flex-grow:{count}"></i>')
                swatch = f'<i class="{colour}" style="opacity:{opacity:.2f}"></i>'
                figures.append(f"<span>{swatch}{escape(kind)}: {share:.1%}</span>")
        stack = f'<div class="stack">{"".join(blocks)}</div>'
        key = f'<div class="key">{" ".join(figures)}</div>'
        parts.append(f'<div class="row"><span class="label">{escape(label)}</span><div>{stack}{key}</div></div>')
    return _figure(title, note, "shares", parts)


def calibration_chart(title: str, note: str, panels: Mapping[str, list[Bin]]) -> str:
    return _figure(title, note, "panels", [_panel(name, bins) for name, bins in panels.items()])


def _panel(name: str, bins: list[Bin]) -> str:
    heading = escape(f"{name}: error {calibration_error(bins):.3f}")
    marks = []
    for tick in (0, 0.5, 1):
        x, y = _point(tick, tick)
        marks.append(_path("gridline", [(tick, 0), (tick, 1)]))
        marks.append(_path("gridline", [(0, tick), (1, tick)]))
        marks.append(f'<text x="{x:.1f}" y="{PLOT_BOTTOM + 22}" text-anchor="middle">{tick}</text>')
        marks.append(f'<text x="{PLOT_LEFT - 12}" y="{y:.1f}" dy=".35em" text-anchor="end">{tick}</text>')
    marks.append(_path("ideal", [(0, 0), (1, 1)]))
    marks.append(_path("curve", [(bin.stated, bin.observed) for bin in bins]))
    all_turns = sum(bin.turns for bin in bins)
    marks += [_dot(bin, all_turns) for bin in bins]
    drawing = f'<svg viewBox="0 0 {PANEL_WIDTH} {PANEL_HEIGHT}" role="img" aria-label="{heading}">'
    return f"<div><p>{heading}</p>{drawing}{''.join(marks)}</svg></div>"


def _point(stated: float, observed: float) -> tuple[float, float]:
    return PLOT_LEFT + PLOT * stated, PLOT_BOTTOM - PLOT * observed


def _path(style: str, probabilities: Iterable[tuple[float, float]]) -> str:
    points = [_point(*pair) for pair in probabilities]
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline class="{style}" points="{listed}"/>'


def _dot(bin: Bin, all_turns: int) -> str:
    x, y = _point(bin.stated, bin.observed)
    radius = max(LARGEST_DOT * math.sqrt(bin.turns / all_turns), SMALLEST_DOT)
    tip = f"<title>{bin.turns:,} turns: said {bin.stated:.1%}, right {bin.observed:.1%}</title>"
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}">{tip}</circle>'


def _figure(title: str, note: str, layout: str, parts: Iterable[str]) -> str:
    caption = f"<figcaption><b>{escape(title)}</b> {escape(note)}</figcaption>"
    return "\n".join([f'<figure class="chart">{caption}<div class="{layout}">', *parts, "</div></figure>"])
