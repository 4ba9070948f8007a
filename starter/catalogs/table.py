"""Rows under named columns, from a CSV however it was saved."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..errors import InputError
from .config import Config
from .files import MAX_BYTES
from .listings import FilePath
from .records import LeftOut
from .text import one_line, plain_text, web_address

SEPARATORS = ",;\t|"
MAX_ROWS_ABOVE_HEADER = 30
HEADER_SEARCH_CHARS = 2**16
_REPEATABLE = {"producttype"}  # Google allows several, and uses the first.
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{4}")  # longer than a currency's code
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_EMPTY_CELLS = {"", "N/A", "n/a", "#N/A", "NULL", "null", "NaN", "-", "\u2013", "\u2014"}


@lru_cache(maxsize=1024)
def column_key(header: str) -> str:
    """The same for every spelling of a header: `Image link`, `image_link`, `g:IMAGE-LINK`."""
    return re.sub(r"^g:|[\W_]", "", header.strip().casefold()) or header.strip()


class _Layout(NamedTuple):
    """A line that may be the header, split at one separator."""

    score: int
    width: int
    line: int
    separator: str


class Row(NamedTuple):
    """One row or feed item. Each method takes a column's alternative names, and reads the first that is filled."""

    line: int
    cells: Mapping[str, str]  # by column key, without the empty ones

    def raw(self, *names: str) -> str:
        for name in names:
            if cell := self.cells.get(column_key(name)):
                return cell
        return ""

    def text(self, *names: str) -> str:
        cell = self.raw(*names)
        return cell and (" ".join(plain_text(cell).split()) if "</" in cell else one_line(cell))

    def code(self, *names: str) -> str:
        """An id or number, without the apostrophe that shields it from a spreadsheet or the ".0" that one adds."""
        code = self.text(*names).removeprefix("'")
        return code[:-2] if code.endswith(".0") and code[:-2].lstrip("-").isdecimal() else code

    def paragraphs(self, *names: str) -> str:
        return plain_text(self.raw(*names))

    def link(self, *names: str) -> str:
        """The first address of a list, if it is http(s). A comma within an address does not end it."""
        cell = self.raw(*names)
        return cell and web_address(re.split(r"[,;|]\s*(?=https?:)|,\s", cell, maxsplit=1)[0])


@dataclass
class Table:
    """A file's rows, and what its readers have to tell the owner about them."""

    path: FilePath
    headers: dict[str, str]  # by column key, as the file or the mapping spells them
    rows: list[Row]
    header_line: int | None = None
    unused: list[LeftOut] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def has(self, *names: str) -> bool:
        return any(column_key(name) in self.headers for name in names)

    def require(self, *names: str) -> None:
        """Stop unless one of these columns is there, showing how to map a header to the first."""
        if not self.has(*names):
            found = ", ".join(map(repr, self.headers.values()))
            mapping = f'{{"columns": {{"YOUR HEADER": "{names[0]}"}}}}'
            cause = f"no {names[0]!r} column among the headers {found:.1500}; map yours in a settings file: {mapping}"
            raise InputError(cause, self.path, self.header_line)

    def leave_out(self, row: Row, reason: str, id: str = "") -> None:
        self.unused.append(LeftOut(id, row.line, reason))


def column_renames(config: Config) -> dict[str, str]:
    """The owner's column mapping, by column key."""
    return {column_key(header): name for header, name in config.columns}


def read_table(text: str, path: FilePath, config: Config, known: Iterable[str]) -> Table:
    """The table in a CSV's text. Its header is the early row with the most `known` or mapped names."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))  # Descriptions embed whole images.
    renames, known_keys = column_renames(config), set(map(column_key, known))
    separator, header_line = _layout(text, path, known_keys | set(renames))
    records = _checked_records(text, separator, header_line, path)
    header = [one_line(cell) for cell in records[0][1]]
    names = [renames.get(column_key(cell), cell) for cell in header]
    keys = _distinct_keys(names, known_keys, path, header_line)
    table = Table(path, {key: name for key, name in zip(keys, names, strict=True) if key}, [], header_line)
    for line, above in enumerate(islice(_lines(text[:HEADER_SEARCH_CHARS]), header_line - 1), 1):
        if _LETTER_OR_DIGIT.search(above):
            table.unused.append(LeftOut("", line, "above the header"))
    width = max(place for place, cell in enumerate(header, 1) if cell)
    for line, cells in records[1:]:
        if any(cells[width:]):
            cause = f"more cells than the {width} headers: name every column, and quote text that holds {separator!r}"
            raise InputError(cause, path, line)
        row = Row(line, {key: cell for key, cell in zip(keys, cells, strict=False) if cell not in _EMPTY_CELLS and key})
        if reason := _why_not_data(cells, records[0][1]):
            table.leave_out(row, reason)
        else:
            table.rows.append(row)
    return table


def _why_not_data(cells: list[str], header: list[str]) -> str:
    first = next(filter(None, cells))
    if _TOTAL.fullmatch(first) and not any(_WORD.search(cell) for cell in cells if cell != first):
        return "a row of totals"
    if not any(map(_LETTER_OR_DIGIT.search, cells)):
        return "no letter or digit"
    return "repeats the header" if cells == header else ""


def _lines(text: str) -> Iterator[str]:
    """Split at CR and LF alone, unlike `splitlines`, and held in a quarter of the memory that `StringIO` takes."""
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="")


def _layout(text: str, path: FilePath, known: set[str]) -> tuple[str, int]:
    """The separator and the header's line. With no known name to go by, the first of the widest lines."""
    lines = enumerate(_lines(text[:HEADER_SEARCH_CHARS]), 1)
    filled = islice(
        ((number, line) for number, line in lines if _LETTER_OR_DIGIT.search(line)), MAX_ROWS_ABOVE_HEADER + 1
    )
    candidates = []
    for number, line in filled:
        for separator in SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            keys = {column_key(cell) for cell in cells if cell.strip()}
            # A row of data can hold a known name, such as "In stock", but its numbers give it away.
            score = len(keys & known) - sum(map(str.isdecimal, keys))
            candidates.append(_Layout(score, len(keys), number, separator))
    if not candidates:
        raise InputError("the file is empty", path)
    recognised = any(layout.score > 0 for layout in candidates)
    best = max(candidates, key=lambda c: (c.score, -c.line, c.width) if recognised else (c.score, c.width, -c.line))
    return best.separator, best.line


def _checked_records(text: str, separator: str, first_line: int, path: FilePath) -> list[tuple[int, list[str]]]:
    try:
        return list(_records(text, separator, first_line, path, quoted=True))
    except InputError:
        # Feeds are written without quoting, so one of their cells may well start with a quotation mark.
        records = list(_records(text, separator, first_line, path, quoted=False))
        if separator != "\t" or len({len(cells) for _, cells in records}) > 1:
            raise
        return records


def _records(
    text: str, separator: str, first_line: int, path: FilePath, quoted: bool
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    lines = islice(_lines(text), first_line - 1, None)
    reader = csv.reader(
        lines, delimiter=separator, skipinitialspace=True, strict=True, quotechar='"' if quoted else None
    )
    line = first_line
    try:
        for record in reader:
            cells = list(map(str.strip, record))
            if any(cells):
                yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise InputError(f"a quotation mark in this row is not closed or not doubled ({error})", path, line) from None


def _distinct_keys(names: Sequence[str], known: set[str], path: FilePath, line: int) -> list[str]:
    """Each column's key. Two of a known name are ambiguous; of any other, the later gets no key."""
    keys: dict[str, int] = {}
    for place, name in enumerate(names):
        key = column_key(name)
        if keys.setdefault(key, place) != place and key in known - _REPEATABLE:
            raise InputError(f"two columns are named {name!r}: rename or remove one", path, line)
    return [column_key(name) if keys[column_key(name)] == place else "" for place, name in enumerate(names)]
