"""A bar chart as an SVG file. It carries its own colours, light and dark, since an image inherits none."""

from __future__ import annotations

import textwrap
from html import escape

from .bars import Axis, Bar, BarChart

WIDTH = 840
MARGIN = 20
TITLE_Y = 28
NOTE_Y = 50
LINE_HEIGHT = 17
ROW_HEIGHT = 30  # with a label of one line
BAR_HEIGHT = 16
BARS_END = 680  # their figures follow

# SVG cannot wrap text, so lines are broken here, at lengths that fit in a wide font.
CHARACTER_WIDTH = 7.6
LABEL_CHARACTERS = 44
NOTE_CHARACTERS = 100

STYLE = """
.chart{--paper:#fff;--ink:#1f2328;--soft:#59636e;--rule:#d9dee3;--main:#1f6fd0;--rest:#a3adb8;
font:14px system-ui,-apple-system,"Segoe UI",Helvetica,Arial,sans-serif;font-variant-numeric:tabular-nums}
@media (prefers-color-scheme:dark){
.chart{--paper:#151b23;--ink:#e6edf3;--soft:#9ba5b0;--rule:#333b45;--main:#58a6ff;--rest:#66707c}}
.chart text{fill:var(--ink)}.chart .soft{fill:var(--soft);font-size:12.5px}.chart .head{font-size:17px;font-weight:600}
.chart .paper{fill:var(--paper);stroke:var(--rule)}.chart line{stroke:var(--rule)}
.chart .main{fill:var(--main)}.chart .rest{fill:var(--rest)}
.chart .whisker{stroke:var(--ink);stroke-width:1.3;fill:none}
"""


def bar_chart_svg(chart: BarChart) -> str:
    axis = chart.axis()
    note = textwrap.wrap(chart.note, NOTE_CHARACTERS)
    labels = [textwrap.wrap(bar.label, LABEL_CHARACTERS) for bar in chart.bars]
    longest = max((len(line) for label in labels for line in label), default=0)
    left = 2 * MARGIN + CHARACTER_WIDTH * longest
    top = NOTE_Y + LINE_HEIGHT * len(note) + 5

    rows = []
    bottom = top
    for bar, label in zip(chart.bars, labels, strict=True):
        row_height = ROW_HEIGHT + LINE_HEIGHT * (len(label) - 1)
        rows += _lines(bottom + ROW_HEIGHT / 2, label)
        rows += _marks(bar, axis, left, bottom + row_height / 2)
        bottom += row_height

    grid = []
    for tick in axis.ticks():
        x = _x(tick, axis, left)
        grid.append(f'<line x1="{x:.1f}" y1="{top}" x2="{x:.1f}" y2="{bottom}"/>')
        grid.append(_text(x, bottom + 14, f"{tick:g}", "middle", "soft"))

    height = bottom + 36
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" {size} role="img" aria-label="{escape(chart.title)}">',
        f"<style>{STYLE}</style>",
        f'<rect class="paper" x=".5" y=".5" width="{WIDTH - 1}" height="{height - 1}" rx="8"/>',
        _text(MARGIN, TITLE_Y, chart.title, style="head"),
        *_lines(NOTE_Y, note, "soft"),
        *grid,
        *rows,
        "</svg>\n",
    ]
    return "\n".join(parts)


def _marks(bar: Bar, axis: Axis, left: float, y: float) -> list[str]:
    """The bar, the whisker of its interval, and its figure."""
    near, far = sorted(_x(value, axis, left) for value in (0, bar.estimate.mean))
    start, stop = (_x(end, axis, left) for end in bar.interval)
    size = f'width="{far - near:.1f}" height="{BAR_HEIGHT}"'
    return [
        f'<rect class="{bar.colour}" x="{near:.1f}" y="{y - BAR_HEIGHT / 2}" {size}/>',
        f'<path class="whisker" d="M{start:.1f} {y - 4}v8m0 -4H{stop:.1f}m0 -4v8"/>',
        _text(WIDTH - MARGIN, y, bar.figure, "end"),
    ]


def _x(value: float, axis: Axis, left: float) -> float:
    return left + (BARS_END - left) * axis.share(value)


def _lines(y: float, lines: list[str], style: str = "") -> list[str]:
    return [_text(MARGIN, y + LINE_HEIGHT * place, line, style=style) for place, line in enumerate(lines)]


def _text(x: float, y: float, text: str, anchor: str = "start", style: str = "") -> str:
    return f'<text class="{style}" x="{x:.1f}" y="{y:.1f}" dy=".35em" text-anchor="{anchor}">{escape(text)}</text>'
