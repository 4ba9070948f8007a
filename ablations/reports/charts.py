"""Charts as SVG. Each carries its own colours, light and dark, so that it can also stand alone as an image."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from evaluator.terminal import printable

from ..scoring.calibration import Bin, calibration_error
from ..scoring.estimates import Estimate

WIDTH, MARGIN, TOP, ROW = 840, 20, 72, 30
RIGHT = 680  # where the bars end, and their figures follow
CHARACTER = 7.6  # a generous mean width, by which the bars clear their labels
LONGEST_LABEL = 44
BAR = 16
MOST_TICKS = 6
PANEL, PANELS_ACROSS = 200, 3

STYLE = """
.chart{--paper:#fff;--ink:#1f2328;--soft:#59636e;--rule:#d9dee3;--main:#1f6fd0;--rest:#a3adb8;--miss:#cf4a2c;
font:14px system-ui,-apple-system,"Segoe UI",Helvetica,Arial,sans-serif;font-variant-numeric:tabular-nums}
@media (prefers-color-scheme:dark){
.chart{--paper:#151b23;--ink:#e6edf3;--soft:#9ba5b0;--rule:#333b45;--main:#58a6ff;--rest:#66707c;--miss:#f47a5c}}
.chart text{fill:var(--ink)}.chart .soft{fill:var(--soft);font-size:12.5px}.chart .head{font-size:17px;font-weight:600}
.chart .paper{fill:var(--paper);stroke:var(--rule)}.chart line{stroke:var(--rule)}
.chart .main{fill:var(--main)}.chart .rest{fill:var(--rest)}.chart .miss{fill:var(--miss)}
.chart .whisker{stroke:var(--ink);stroke-width:1.3;fill:none}.chart .curve{stroke:var(--main);fill:none}
.chart .ideal{stroke:var(--soft);stroke-dasharray:4 4}
"""


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    stands_out: bool


def bar_chart(title: str, note: str, bars: Sequence[Bar], form: str) -> str:
    """Bars from zero, each with its interval. `form` is the format of the figures."""
    spans = [(mean - (margin or 0), mean + (margin or 0)) for _, (mean, margin), _ in bars]
    low, high = min(0.0, *(a for a, _ in spans)), max(0.0, *(b for _, b in spans))
    high = high if high > low else 1.0
    left, bottom = _after(bar.label for bar in bars), TOP + ROW * len(bars)

    def x(value: float) -> float:
        return left + (RIGHT - left) * (value - low) / (high - low)

    parts = []
    for tick in _ticks(low, high):
        parts += [_line(x(tick), TOP, x(tick), bottom), _text(x(tick), bottom + 14, f"{tick:g}", "middle", "soft")]
    for place, ((label, estimate, stands_out), (start, stop)) in enumerate(zip(bars, spans, strict=True)):
        y, (near, far) = TOP + ROW * (place + 0.5), sorted((x(0), x(estimate.mean)))
        parts += [
            _text(MARGIN, y, printable(label, LONGEST_LABEL)),
            _block(near, y, far - near, "main" if stands_out else "rest"),
            f'<path class="whisker" d="M{x(start):.1f} {y - 4}v8m0 -4H{x(stop):.1f}m0 -4v8"/>',
            _text(WIDTH - MARGIN, y, estimate.text(form), "end"),
        ]
    return _svg(title, note, bottom + 36, parts)


def share_chart(title: str, note: str, kinds: Sequence[str], rows: Mapping[str, Sequence[int]]) -> str:
    """For each row, how its count divides among the kinds. They fade in order, and the last is a failure."""
    styles = [("main", 1 - place / (len(kinds) - 0.6)) for place in range(len(kinds) - 1)] + [("miss", 1.0)]
    left, bottom = _after(rows), TOP + ROW * len(rows)
    width = WIDTH - MARGIN - left
    parts = []
    for place, (label, counts) in enumerate(rows.items()):
        x, y = left, TOP + ROW * (place + 0.5)
        parts.append(_text(MARGIN, y, printable(label, LONGEST_LABEL)))
        for kind, count, style in zip(kinds, counts, styles, strict=True):
            share = count / sum(counts)
            parts.append(f"<g><title>{escape(kind)}: {share:.1%}</title>{_block(x, y, width * share - 1, *style)}</g>")
            x += width * share
    for place, (kind, style) in enumerate(zip(kinds, styles, strict=True)):
        x = left + place * width / len(kinds)
        parts += [_block(x, bottom + 18, BAR, *style), _text(x + BAR + 6, bottom + 18, kind, style="soft")]
    return _svg(title, note, bottom + 44, parts)


def calibration_chart(title: str, note: str, panels: Mapping[str, list[Bin]]) -> str:
    across, down = (WIDTH - MARGIN) / PANELS_ACROSS, PANEL + 76
    parts: list[str] = []
    for place, (name, bins) in enumerate(panels.items()):
        row, column = divmod(place, PANELS_ACROSS)
        parts += _panel(name, bins, MARGIN + 34 + column * across, TOP + 34 + row * down + PANEL)
    return _svg(title, note, TOP + down * math.ceil(len(panels) / PANELS_ACROSS), parts)


def _panel(name: str, bins: list[Bin], left: float, bottom: float) -> Iterator[str]:
    yield _text(left, bottom - PANEL - 22, f"{name}: error {calibration_error(bins):.3f}")
    for tick in (0, 0.5, 1):
        x, y = left + PANEL * tick, bottom - PANEL * tick
        yield from (_line(x, bottom, x, bottom - PANEL), _line(left, y, left + PANEL, y))
        yield from (_text(x, bottom + 14, f"{tick}", "middle", "soft"), _text(left - 8, y, f"{tick}", "end", "soft"))
    yield f'<path class="ideal" d="M{left:.1f} {bottom:.1f}l{PANEL} {-PANEL}"/>'
    points = [(left + PANEL * stated, bottom - PANEL * observed) for _, stated, observed in bins]
    yield f'<polyline class="curve" points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}"/>'
    for (x, y), (turns, stated, observed) in zip(points, bins, strict=True):
        radius = max(12 * math.sqrt(turns / sum(bin.turns for bin in bins)), 1.5)
        tip = f"<title>{turns:,} turns: said {stated:.1%}, right {observed:.1%}</title>"
        yield f'<circle class="main" cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}">{tip}</circle>'


def _after(labels: Iterable[str]) -> float:
    return 2 * MARGIN + CHARACTER * min(max(map(len, labels)), LONGEST_LABEL)


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers within the range."""
    least = (high - low) / MOST_TICKS
    unit = 10.0 ** math.floor(math.log10(least))
    step = next(unit * multiple for multiple in (1, 2, 5, 10) if unit * multiple >= least)
    return [round(n * step, 12) for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _svg(title: str, note: str, height: float, parts: Iterable[str]) -> str:
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" {size} role="img" aria-label="{escape(title)}">',
        f"<style>{STYLE}</style>",
        f'<rect class="paper" x=".5" y=".5" width="{WIDTH - 1}" height="{height - 1}" rx="8"/>',
        _text(MARGIN, 28, title, style="head"),
        _text(MARGIN, 50, note, style="soft"),
    ]
    return "\n".join([*lines, *parts, "</svg>\n"])


def _text(x: float, y: float, text: str, anchor: str = "start", style: str = "") -> str:
    return f'<text class="{style}" x="{x:.1f}" y="{y:.1f}" dy=".35em" text-anchor="{anchor}">{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"/>'


def _block(x: float, middle: float, width: float, style: str, opacity: float = 1.0) -> str:
    size = f'width="{max(width, 0):.1f}" height="{BAR}"'
    return f'<rect class="{style}" x="{x:.1f}" y="{middle - BAR / 2}" {size} opacity="{opacity:.2f}"/>'
