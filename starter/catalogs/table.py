"""Rows under named columns. Every kind of file is read into these, and every platform's reader starts from them."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from ..errors import InputError
from .cells import Numeral, Structure, as_code, as_text, cell_of, is_rounded, items_in, structure_in
from .config import Config
from .listings import FilePath
from .records import HARMLESS, LeftOut, Unreadable
from .text import plain_line, plain_text, split_list, web_address

CSV, WORKBOOK, XML, JSON, JSON_LINES = "CSV", "workbook", "XML", "JSON", "JSON Lines"  # the kinds of table
# A Google feed may have each of these several times in a row. They become one cell, with a line for each.
REPEATABLE = frozenset({"producttype", "producthighlight", "productdetail"})
_HINT = re.compile(r"[(\[\uff08][^()\[\]\uff08\uff09]*[)\]\uff09]")
_NEXT_ADDRESS = re.compile(r"[,;|\s]\s*(?=https?:)|,\s")

Read = TypeVar("Read")


@lru_cache(maxsize=4096)
def column_key(header: str) -> str:
    """The same for every spelling of a header: `Image link`, `image_link`, `g:IMAGE-LINK`."""
    return re.sub(r"^g:|[\W_]", "", header.strip().casefold()) or header.strip()


def without_hints(header: str) -> str:
    """Without what stands in brackets, as in `Active (0/1)` and `Product ID [Non Editable]`."""
    return _HINT.sub(" ", header).strip()


class Row(NamedTuple):
    """One row or feed item. Each method takes a column's alternative names, and reads the first that is filled."""

    line: int
    cells: Mapping[str, str]  # by column key, without the empty ones

    def raw(self, *names: str) -> str:
        return self._first(names)

    def text(self, *names: str) -> str:
        cell = self._first(names)
        return cell and as_text(cell)

    def code(self, *names: str) -> str:
        """An id or number, as it was before a spreadsheet had it."""
        cell = self._first(names)
        return cell and as_code(cell)

    def id(self, *names: str) -> str:
        """The first code that is not one of a spreadsheet's leavings."""
        for name in names:
            if (code := self.code(name)) and self.text(name) and not is_rounded(code):
                return code
        return ""

    def number(self, *names: str) -> str:
        """As `code`. A stored 1.299 gains a 0, so that nobody takes it for 1,299."""
        cell = self._first(names)
        if type(cell) is Numeral and cell[-4:-3] == "." and cell[-3:].isdecimal():
            return cell + "0"
        return cell and as_code(cell)

    def paragraphs(self, *names: str) -> str:
        """A JSON list has a paragraph for each item."""
        listed = items_in(self._first(names))
        return plain_text(self._first(names) if listed is None else "<p>".join(listed))

    def values(self, *names: str, separators: str = ",") -> tuple[str, ...]:
        """The distinct items of a JSON list, or those between the separators."""
        listed = items_in(self._first(names))
        if listed is None:
            return split_list(self.text(*names), separators)
        return tuple(dict.fromkeys(filter(None, map(plain_line, listed))))

    def link(self, *names: str) -> str:
        """The first address of a list, if it is http(s). A comma within an address does not end it."""
        cell = self._first(names)
        if not cell:
            return ""
        if cell[0] == "[" and isinstance(listed := self.structure(*names), list):
            first = next(iter(listed), "")
            cell = cell_of(first.get("src") or first.get("url") if isinstance(first, dict) else first)
        return web_address(_NEXT_ADDRESS.split(cell, maxsplit=1)[0])

    def structure(self, *names: str) -> Structure | None:
        return structure_in(self._first(names))

    def objects(self, *names: str) -> list[dict[str, Any]]:
        """The objects in a cell's JSON list."""
        return [item for item in self.structure(*names) or () if isinstance(item, dict)]

    def _first(self, names: tuple[str, ...]) -> str:
        cells = self.cells
        for key in _keys(names):
            if key in cells:
                return cells[key]
        return ""


@lru_cache(maxsize=4096)
def _keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(column_key, names))


@dataclass
class Table:
    """A file's rows, and what its readers have to tell the owner about them."""

    path: FilePath
    headers: dict[str, str]  # by column key, as the file or the mapping spells them
    rows: list[Row]
    header_line: int | None = None
    kind: str = CSV
    separator: str = ""  # of a CSV
    cut_at: int = 0  # the line of a last row that stops short, which is not among the rows
    is_open_ended: bool = False  # whether the last row may have been cut, as no line break follows it
    today: date = date.min  # the day for which it is read
    expiries: set[date] = field(default_factory=set)  # the last days of its rows, where they have any
    unused: list[LeftOut] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # the headers of the columns that the reader has no use for
    as_written: dict[str, str] = field(default_factory=dict)  # the file's header, by the name that a reader gave it
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def has(self, *names: str) -> bool:
        return any(column_key(name) in self.headers for name in names)

    def present(self, *names: str) -> list[str]:
        """Those of the names that are headers here."""
        return [name for name in names if self.has(name)]

    def require(self, *names: str) -> None:
        """Stop unless one of these columns is there."""
        if not self.has(*names):
            raise self.lacks(names[0])

    def require_whole_rows(self) -> None:
        """Stop at the first row that held data and could not be used."""
        if broken := [row for row in self.unused if row.reason not in HARMLESS]:
            raise InputError(broken[0].reason, self.path, broken[0].line)

    def lacks(self, name: str) -> InputError:
        """The error for a missing column, which shows how to map a header to it."""
        found = ", ".join(map(repr, self.headers.values()))
        mapping = mapping_text({"YOUR HEADER": name})
        cause = f"no {name!r} column among the headers {found:.1500}; map yours in a settings file: {mapping}"
        return InputError(cause, self.path, self.header_line)

    def filled_cells(self) -> dict[str, list[str]]:
        """By column key."""
        cells: dict[str, list[str]] = {key: [] for key in self.headers}
        for row in self.rows:
            for key, cell in row.cells.items():
                cells.setdefault(key, []).append(cell)
        return cells

    def distinct(self, *names: str) -> list[Row]:
        """One row for each combination of cells that these columns have."""
        keys = _keys(names)
        return list({tuple(map(row.cells.get, keys)): row for row in self.rows}.values())

    def remembering(self, names: Sequence[str], read: Callable[[Row], Read]) -> Callable[[Row], Read]:
        """`read`, which looks only at these columns, but called once for each combination of their cells.

        A large export repeats its prices, sizes and weights. A cell that cannot be read is still noted in every row.
        """
        keys = _keys(tuple(self.present(*names)))
        known: dict[tuple[str | None, ...], Read] = {}

        def remembered(row: Row) -> Read:
            cells = tuple(map(row.cells.get, keys))
            if cells in known:
                return known[cells]
            faults = len(self.unreadable)
            result = read(row)
            if len(self.unreadable) == faults:
                known[cells] = result
            return result

        return remembered

    def rows_by(self, *names: str) -> dict[str, list[Row]]:
        """The rows under each id in these columns. A row that has none is left out."""
        groups: dict[str, list[Row]] = {}
        id_in = self.remembering(names, lambda row: row.code(*names))
        for row in self.rows:
            if id := id_in(row):
                groups.setdefault(id, []).append(row)
            else:
                self.leave_out(row, f"no {names[0].lower()}")
        return groups

    def note_rounded(self, *names: str) -> None:
        """Tell the owner of ids that `Row.id` passes over."""
        for name in self.present(*names):
            if rows := [row for row in self.rows if is_rounded(row.raw(name))]:
                self.notes.append(
                    f"A spreadsheet has rounded {len(rows):,} ids, such as {rows[0].raw(name)} on line {rows[0].line}, "
                    f"so they are not used. Export the file again, with the column {name!r} as text."
                )

    def reads_only(self, *names: str) -> None:
        """Note the other columns as unread, for `whittle check`."""
        read = set(map(column_key, names))
        self.unread = [header for key, header in self.headers.items() if key not in read]

    def rename(self, names: Mapping[str, str]) -> None:
        """Give the columns with these headers other names."""
        keys = {column_key(header): column_key(name) for header, name in names.items()}
        if keys:
            self.as_written = self.as_written | {name: header for header, name in names.items()}
            self.headers = {keys.get(key, key): names.get(header, header) for key, header in self.headers.items()}
            self.rows = [Row(line, {keys.get(key, key): cells[key] for key in cells}) for line, cells in self.rows]

    def leave_out(self, row: Row, reason: str, id: str = "") -> None:
        self.unused.append(LeftOut(id, row.line, reason))


def column_renames(config: Config) -> dict[str, str]:
    """The owner's column mapping, by column key."""
    return {column_key(header): name for header, name in config.columns}


def mapping_text(columns: Mapping[str, str | None]) -> str:
    """A settings file that maps these headers, ready to paste."""
    return json.dumps({"columns": columns}, ensure_ascii=False)
