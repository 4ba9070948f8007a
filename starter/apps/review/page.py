"""The review as one HTML page, which runs no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from html import escape
from pathlib import Path

from ...catalogs.text import without_controls
from .findings import Day, Findings
from .sections import (
    GOOD,
    IDLE,
    NOTHING_TO_SHOW,
    PASTE,
    Column,
    Row,
    Section,
    headlines_of,
    notes_on,
    period_of,
    sections_of,
    title_of,
)

STYLES = Path(__file__).with_name("page.css")
POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
DAYS_SHOWN = 90


def page_lines(findings: Findings) -> Iterator[str]:
    title = _text(title_of(findings))
    yield '<!doctype html><html lang="en"><head><meta charset="utf-8">'
    yield f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">'
    yield f"<title>{title}</title><style>{STYLES.read_text(encoding='utf-8')}</style></head><body>"
    yield f"<header><h1>{title}</h1><p>{_text(period_of(findings))}</p></header><main>"
    if findings.conversations:
        yield from _headlines(findings)
        yield from _days(findings.days)
        for section in sections_of(findings):
            yield from _section(section)
    yield "</main><footer>"
    yield from (f"<p>{_text(note)}</p>" for note in notes_on(findings))
    yield "</footer></body></html>"


def _headlines(findings: Findings) -> Iterator[str]:
    yield '<ul class="headlines">'
    yield from (f"<li><b>{figure}</b> {label}</li>" for figure, label in headlines_of(findings))
    yield "</ul>"


def _days(days: Sequence[Day]) -> Iterator[str]:
    shown = _calendar(days)
    busiest = max(shown, key=lambda day: day.conversations)
    summary = f"The busiest day was {busiest.day}, with {busiest.conversations:,}."
    if shown[0].day != days[0].day:
        summary = f"These are the last {DAYS_SHOWN} days. {summary}"
    yield f'<section class="wide"><h2>Conversations a day</h2><p class="advice">{summary}</p>'
    yield _legend([Column("With a click", GOOD), Column("Without", IDLE)])
    yield f'<div class="days" role="img" aria-label="Conversations a day. {summary}">'
    for day in shown:
        parts = [(GOOD, day.with_a_click), (IDLE, day.conversations - day.with_a_click)]
        tip = f"{day.day}: {day.conversations:,}, of which {day.with_a_click:,} with a click"
        yield f'<div title="{tip}">{_parts(parts, busiest.conversations, "height")}</div>'
    ends = dict.fromkeys([shown[0].day, shown[-1].day])
    yield f'</div><p class="axis">{"".join(f"<span>{day}</span>" for day in ends)}</p></section>'


def _calendar(days: Sequence[Day]) -> list[Day]:
    """The last days, with those on which nobody came."""
    known = {day.day: day for day in days}
    first, last = date.fromisoformat(days[0].day), date.fromisoformat(days[-1].day)
    count = min((last - first).days + 1, DAYS_SHOWN)
    names = [(last - timedelta(days=back)).isoformat() for back in reversed(range(count))]
    return [known.get(name, Day(name, 0, 0)) for name in names]


def _section(section: Section) -> Iterator[str]:
    charted = [column for column in section.columns if column.tone]
    is_wide = len(charted) > 1
    yield f'<section class="{"wide" if is_wide else "half"}"><h2>{section.title}</h2>'
    if section.rows:
        yield f'<p class="advice">{_text(section.advice)}</p>'
        yield _legend(charted) if is_wide else ""
        yield from _table(section)
    else:
        yield f'<p class="advice">{NOTHING_TO_SHOW}</p>'
    if section.snippet:
        yield f'<p class="advice">{_text(PASTE)}</p><pre>{_text(section.snippet)}</pre>'
    yield "</section>"


def _table(section: Section) -> Iterator[str]:
    longest = max(sum(count for _, count in _bar(row, section)) for row in section.rows)
    headings = "".join(f'<th scope="col">{_text(column.name)}</th>' for column in section.columns)
    yield f"<table><thead><tr><td></td>{headings}</tr></thead><tbody>"
    for row in section.rows:
        note = f" <small><bdi>{_text(row.note)}</bdi></small>" if row.note else ""
        bar = f'<span class="bar">{_parts(_bar(row, section), longest, "width")}</span>'
        yield f'<tr><th scope="row"><bdi>{_text(row.label)}</bdi>{note}{bar}</th>'
        for column, count in zip(section.columns, row.counts, strict=True):
            yield f'<td data-name="{_text(column.name)}" data-count="{count}">{count:,}</td>'
        yield "</tr>"
    yield "</tbody></table>"


def _bar(row: Row, section: Section) -> list[tuple[str, int]]:
    """The tone and count of each part."""
    return [(column.tone, count) for column, count in zip(section.columns, row.counts, strict=True) if column.tone]


def _parts(parts: Iterable[tuple[str, int]], most: int, extent: str) -> str:
    return "".join(f'<i class="{tone}" style="{extent}:{count / most:.1%}"></i>' for tone, count in parts if count)


def _legend(columns: Iterable[Column]) -> str:
    keys = "".join(f'<li><i class="{column.tone}"></i>{_text(column.name)}</li>' for column in columns)
    return f'<ul class="legend" aria-hidden="true">{keys}</ul>'


def _text(text: str) -> str:
    return escape(without_controls(text))
