"""The review as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..terminal import GAP, printable
from .findings import Day, Findings
from .sections import NOTHING_TO_SHOW, PASTE, Section, headlines_of, notes_on, period_of, sections_of, title_of

DAYS_SHOWN = 14
LONGEST_BAR = 40  # characters


def review_lines(findings: Findings) -> list[str]:
    lines = [f"{title_of(findings)}. {period_of(findings)}."]
    if findings.conversations:
        lines.append("; ".join(f"{figure} {label}" for figure, label in headlines_of(findings)) + ".")
        lines += _days(findings.days)
        for section in sections_of(findings):
            lines += _section(section)
    return [printable(line) for line in (*lines, "", *notes_on(findings))]


def _days(days: Sequence[Day]) -> Iterator[str]:
    shown = days[-DAYS_SHOWN:]
    most = max(day.conversations for day in shown)
    yield ""
    yield "CONVERSATIONS A DAY" + (f" (the last {DAYS_SHOWN})" if len(shown) < len(days) else "")
    for day in shown:
        bar = "#" * round(LONGEST_BAR * day.conversations / most)
        yield GAP.join(["", day.day, f"{day.conversations:,}".rjust(len(f"{most:,}")), bar])


def _section(section: Section) -> Iterator[str]:
    """The shopper's words come last in a row, since their width on a screen cannot be known."""
    yield from ("", section.title.upper())
    if not section.rows:
        yield GAP + NOTHING_TO_SHOW
        return
    yield section.advice
    table = [[column.name for column in section.columns]]
    table += [[f"{count:,}" for count in row.counts] for row in section.rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    labels = ["", *(f"{row.label} ({row.note})" if row.note else row.label for row in section.rows)]
    for cells, label in zip(table, labels, strict=True):
        yield GAP.join(["", *map(str.rjust, cells, widths), label])
    if section.snippet:
        yield from ("", PASTE, *section.snippet.split("\n"))
