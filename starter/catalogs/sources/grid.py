"""A grid of cells to a `Table`: which row is the header, and which rows are not data. For CSV and workbooks alike."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from ...errors import InputError
from ..cells import EMPTY_CELLS
from ..config import Config
from ..listings import FilePath
from ..records import ABOVE_HEADER, NO_LETTER, REPEATED_HEADER, TOTALS, LeftOut
from ..table import REPEATABLE, Row, Table, column_key, column_renames, without_hints
from ..text import one_line

MAX_ROWS_ABOVE_HEADER = 30
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|(?:gesamt|zwischen)?summe|gesamt) ?:?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{4}")  # longer than a currency's code
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


class Record(NamedTuple):
    """One row as the file has it, with the line on which it starts."""

    line: int
    cells: list[str]


def has_words(cells: Iterable[str]) -> bool:
    return any(map(_LETTER_OR_DIGIT.search, cells))


def header_among(candidates: Sequence[Record], known: Iterable[str], config: Config, path: FilePath) -> Record:
    """The one with the most `known` or mapped names. With no such name to go by, the first of the widest."""
    if not candidates:
        raise InputError("the file is empty", path)
    known_keys = {*map(column_key, known), *column_renames(config)}
    scores = [_score(candidate.cells, known_keys) for candidate in candidates]
    best = [candidate for candidate, score in zip(candidates, scores, strict=True) if score == max(scores)]
    if max(scores) > 0:
        return max(best, key=lambda record: (-record.line, _width(record)))
    return max(best, key=lambda record: (_width(record), -record.line))


def _score(cells: Sequence[str], known: set[str]) -> int:
    """A row of data can hold a known name, such as "In stock", but its numbers give it away."""
    keys = {column_key(cell) for cell in cells if cell.strip()}
    names = keys | {column_key(without_hints(cell)) for cell in cells}
    return len(names & known) - sum(map(str.isdecimal, keys))


def _width(record: Record) -> int:
    return len({column_key(cell) for cell in record.cells if cell.strip()})


class TableMaker:
    """Makes a table under a header, a record at a time."""

    def __init__(self, header: Record, known: Iterable[str], config: Config, path: FilePath) -> None:
        renames = column_renames(config)
        names = [renames.get(column_key(cell), cell) for cell in map(one_line, header.cells)]
        self._keys = _distinct_keys(names, set(map(column_key, known)), path, header.line)
        self._repeated = [key for key in REPEATABLE if self._keys.count(key) > 1]
        self._header = [cell.strip() for cell in header.cells]
        self._first_header = next(filter(None, self._header))
        self.width = max(place for place, cell in enumerate(self._header, 1) if cell)
        headers = {key: name for key, name in zip(self._keys, names, strict=True) if key}
        self.table = Table(path, headers, [], header.line)

    def skip_above(self, records: Iterable[Record]) -> None:
        self.table.unused += [LeftOut("", line, ABOVE_HEADER) for line, cells in records if has_words(cells)]

    def add(self, line: int, cells: list[str], filled: list[str]) -> None:
        """`filled` are the cells that are not empty, without any padding. Most of an export's cells are empty."""
        if not any(filled):
            return
        if reason := self._why_not_data(cells, filled):
            self.table.unused.append(LeftOut("", line, reason))
            return
        by_key = dict(zip(compress(self._keys, cells), filled, strict=False))
        if "" in by_key or not EMPTY_CELLS.isdisjoint(filled):
            by_key = {key: cell for key, cell in by_key.items() if key and cell not in EMPTY_CELLS}
        for repeated in self._repeated:
            copies = (cell.strip() for key, cell in zip(self._keys, cells, strict=False) if key == repeated)
            if joined := "\n".join(cell for cell in copies if cell not in EMPTY_CELLS):
                by_key[repeated] = joined
        self.table.rows.append(Row(line, by_key))

    def _why_not_data(self, cells: list[str], filled: list[str]) -> str:
        if len(cells) > self.width and any(map(str.strip, cells[self.width :])):
            return f"more cells than the {self.width} headers: name every column, and quote text that holds a separator"
        first = filled[0] or next(filter(None, filled))
        if _TOTAL.fullmatch(first) and not any(_WORD.search(cell) for cell in filled if cell != first):
            return TOTALS
        if not (first[0].isalnum() or has_words(filled)):
            return NO_LETTER
        is_the_header = first == self._first_header and list(map(str.strip, cells)) == self._header
        return REPEATED_HEADER if is_the_header else ""


def _distinct_keys(names: Sequence[str], known: set[str], path: FilePath, line: int) -> list[str]:
    """Each column's key. Two of a known name are ambiguous; of any other, the later gets no key."""
    keys: list[str] = []
    seen: set[str] = set()
    for name in names:
        key = column_key(name)
        is_a_twin = key in seen and key not in REPEATABLE
        if is_a_twin and key in known:
            raise InputError(f"two columns are named {name!r}: rename or remove one", path, line)
        keys.append("" if is_a_twin else key)
        seen.add(key)
    return keys
