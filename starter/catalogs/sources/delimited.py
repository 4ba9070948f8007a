"""The table in a CSV, however it was saved."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...errors import InputError
from ..config import Config
from ..files import MAX_BYTES
from ..listings import FilePath
from ..records import CUT_SHORT, LeftOut
from ..table import Table
from .grid import MAX_ROWS_ABOVE_HEADER, Record, TableMaker, has_words, header_among

SEPARATORS = ",;\t|"
HEADER_SEARCH_CHARS = 2**16
_BAD_QUOTES = "a quotation mark in this row is not closed or not doubled"


def read_delimited(text: str, path: FilePath, config: Config, known: Iterable[str]) -> Table:
    """Its header is the early row with the most `known` or mapped names."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))  # Descriptions embed whole images.
    separator, header_line = _layout(text, path, config, known)
    lines = list(_lines(text))
    records = _Records(lines, separator, path)
    rows = records.from_line(header_line)
    maker = TableMaker(next(rows), known, config, path)
    maker.skip_above(Record(line, [above]) for line, above in enumerate(lines[: header_line - 1], 1))
    widths = {}  # of the rows of data, by line
    for line, cells in rows:
        maker.add(line, cells, list(map(str.strip, filter(None, cells))))
        widths[line] = len(cells)
    table = maker.table
    table.separator = separator
    table.unused += records.broken
    if table.rows and table.rows[-1].line == max(widths) and not text.endswith(("\n", "\r")):
        _note_the_open_end(table, [widths[row.line] for row in table.rows], maker.width)
    return table


def _note_the_open_end(table: Table, widths: Sequence[int], full_width: int) -> None:
    """Some programs omit a row's last empty cells. Where several others do not, a short last row was cut."""
    *earlier, last = widths
    if len(earlier) > 1 and last < full_width <= min(earlier):
        table.leave_out(table.rows[-1], CUT_SHORT)
        table.cut_at = table.rows.pop().line
    else:
        table.is_open_ended = True


def _lines(text: str) -> Iterator[str]:
    """Split at CR and LF alone, unlike `splitlines`, and held in a quarter of the memory that `StringIO` takes."""
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="")


def _layout(text: str, path: FilePath, config: Config, known: Iterable[str]) -> tuple[str, int]:
    """The separator and the header's line."""
    lines = enumerate(_lines(text[:HEADER_SEARCH_CHARS]), 1)
    filled = islice(((number, line) for number, line in lines if has_words([line])), MAX_ROWS_ABOVE_HEADER + 1)
    candidates = [
        Record(number, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
        for number, line in filled
        for separator in SEPARATORS
    ]
    header = header_among(candidates, known, config, path)
    return SEPARATORS[candidates.index(header) % len(SEPARATORS)], header.line


class _Records:
    """Splits lines into cells. A stray quotation mark costs only its own line, if the next line is a whole row."""

    def __init__(self, lines: Sequence[str], separator: str, path: FilePath) -> None:
        self._lines, self._separator, self._path = lines, separator, path
        self._width = 0  # the header's
        self._is_unpadded = False
        self.broken: list[LeftOut] = []

    def from_line(self, line: int) -> Iterator[Record]:
        while line <= len(self._lines):
            first = line
            reader = csv.reader(self._rest(first), delimiter=self._separator, skipinitialspace=True, strict=True)
            try:
                for cells in reader:
                    self._width = self._width or len(cells)
                    end = first + reader.line_num
                    if end - line > 1 and self._are_rows_of_a_feed(range(line, end)):
                        yield from (Record(each, self._literal(each)) for each in range(line, end))
                    else:
                        yield Record(line, cells)
                    line = end
            except csv.Error as error:
                if not self._unpad():
                    yield from self._salvaged(line, error)
                    line += 1

    def _are_rows_of_a_feed(self, lines: range) -> bool:
        """Rather than one row with a quoted cell. Two stray quotation marks would swallow the rows between them."""
        return self._separator == "\t" and all(len(self._literal(line)) == self._width > 1 for line in lines)

    def _unpad(self) -> bool:
        """Remove the spaces after closing quotation marks, which lined-up columns have. False if done already."""
        if self._is_unpadded:
            return False
        padding = re.compile(rf'" +(?=[{self._separator}\r\n]|\Z)')
        self._lines, self._is_unpadded = [padding.sub('"', line) for line in self._lines], True
        return True

    def _salvaged(self, line: int, error: csv.Error) -> Iterator[Record]:
        """Feeds are written without quoting, so one of their cells may well start with a quotation mark."""
        literal = self._literal(line)
        is_closed = len(literal) == self._width and self._lines[line - 1].count('"') % 2 == 0
        if not (is_closed or self._is_followed_by_a_row(line)):
            raise InputError(f"{_BAD_QUOTES}, or the file was cut short ({error})", self._path, line) from None
        if len(literal) == self._width:
            yield Record(line, literal)
        else:
            self.broken.append(LeftOut("", line, _BAD_QUOTES))

    def _is_followed_by_a_row(self, line: int) -> bool:
        """Otherwise the next line may be more of the same cell."""
        following = next((later for later in range(line + 1, len(self._lines) + 1) if any(self._literal(later))), 0)
        if not following:
            return False
        quoted = next(csv.reader(self._rest(following), delimiter=self._separator, skipinitialspace=True))
        return self._width in (len(quoted), len(self._literal(following)))

    def _literal(self, line: int) -> list[str]:
        return self._lines[line - 1].rstrip("\r\n").split(self._separator)

    def _rest(self, line: int) -> Iterator[str]:
        return map(self._lines.__getitem__, range(line - 1, len(self._lines)))
