"""The clicks and the labels as lines of CSV, in which no cell is a formula to a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...catalogs.cells import EMPTY_CELLS, as_code, as_text
from ...catalogs.text import plain_line
from .counting import DECIMALS, Counts
from .labels import Labels

CLICKS_HEADER, LABELS_HEADER = "query,id,count", "query,id,grade"
GUARD = "'"
FORMULA_STARTS = "=+-@\t\r＝＋－＠"
_MISREAD_STARTS = frozenset(FORMULA_STARTS + GUARD + "[{#")
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


def click_lines(counts: Counts) -> Iterator[str]:
    yield CLICKS_HEADER
    for query, product, count in counts.rows():
        figure = f"{count:.{DECIMALS}f}".rstrip("0").rstrip(".")
        yield f"{_quoted(_guarded(query))},{_quoted(_guarded(product))},{figure}"


def label_lines(labels: Labels) -> Iterator[str]:
    """The judge reads cells as a catalog's, and stops at a label that it cannot place. So none such is written."""
    yield LABELS_HEADER
    written = set()
    for text, grades in labels.queries():
        query = _guarded(plain_line(text))
        if not query or as_text(query) != query or query in written:
            continue
        written.add(query)
        for product, grade in grades.items():
            if as_code(_guarded(product)) == product:
                yield f"{_quoted(query)},{_quoted(_guarded(product))},{grade}"


def _guarded(text: str) -> str:
    """With an apostrophe first, if it would be read as a formula, as JSON, as an error or as an empty cell."""
    is_misread = text[:1] in _MISREAD_STARTS or text in EMPTY_CELLS
    return GUARD + text if text and is_misread else text


def _quoted(cell: str) -> str:
    """Also for a semicolon, at which many spreadsheets would start a cell that might be a formula."""
    if _NEEDS_QUOTES.search(cell):
        return '"' + cell.replace('"', '""') + '"'
    return cell
