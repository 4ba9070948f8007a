"""Rows under named columns. Every kind of file is read into these, and every platform's reader starts from them."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from ..errors import InputError
from .config import Config
from .listings import FilePath
from .records import LeftOut, Unreadable
from .text import clean, plain_line, plain_text, split_list, web_address

CSV, WORKBOOK, XML, JSON, JSON_LINES = "CSV", "workbook", "XML", "JSON", "JSON Lines"  # the kinds of table
EMPTY_CELLS = frozenset({"", "N/A", "n/a", "#N/A", "NULL", "null", "NaN", "-", "\u2013", "\u2014", "[]", "{}"})
# A Google feed may have each of these several times in a row. They become one cell, with a line for each.
REPEATABLE = frozenset({"producttype", "producthighlight", "productdetail"})
_HINT = re.compile(r"[(\[\uff08][^()\[\]\uff08\uff09]*[)\]\uff09]")
_NEXT_ADDRESS = re.compile(r"[,;|\s]\s*(?=https?:)|,\s")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")
# The keys under which an object keeps the one value that it stands for, as {"id": 3, "name": "Mugs"} does.
_MAIN_KEYS = ("name", "title", "label", "amount", "value", "average", "rate", "src", "url")


@lru_cache(maxsize=4096)
def column_key(header: str) -> str:
    """The same for every spelling of a header: `Image link`, `image_link`, `g:IMAGE-LINK`."""
    return re.sub(r"^g:|[\W_]", "", header.strip().casefold()) or header.strip()


def without_hints(header: str) -> str:
    """Without what stands in brackets, as in `Active (0/1)` and `Product ID [Non Editable]`."""
    return _HINT.sub(" ", header).strip()


def is_rounded(code: str) -> bool:
    """Whether a spreadsheet has cut a long number down to one such as 8.71235E+12, which identifies nothing."""
    return "+" in code and bool(_ROUNDED.fullmatch(code))


class Numeral(str):
    """A cell that the file stored as a number, so that its point is surely a decimal point."""

    def strip(self, chars: str | None = None, /) -> str:
        """It has no padding, and must stay a `Numeral`."""
        return self


def cell_of(value: object) -> str:
    """A JSON value as a cell. An object gives the value that it stands for, and a list stays JSON."""
    if isinstance(value, dict):
        main = next((value[key] for key in _MAIN_KEYS if isinstance(value.get(key), str | int | float)), None)
        return json.dumps(value) if main is None else cell_of(main)
    if isinstance(value, str):
        return clean(value).strip()
    if type(value) in (int, float):
        return Numeral(json.dumps(value))
    return "" if value is None else json.dumps(value)


class Row(NamedTuple):
    """One row or feed item. Each method takes a column's alternative names, and reads the first that is filled."""

    line: int
    cells: Mapping[str, str]  # by column key, without the empty ones

    def raw(self, *names: str) -> str:
        return self._first(names)

    def text(self, *names: str) -> str:
        cell = self._first(names)
        return cell and _as_text(cell)

    def code(self, *names: str) -> str:
        """An id or number, without the apostrophe that shields it from a spreadsheet or the ".0" that one adds."""
        cell = self._first(names)
        return cell and _as_code(cell)

    def id(self, *names: str) -> str:
        """The first code that a spreadsheet has not rounded."""
        for name in names:
            if (code := self.code(name)) and not is_rounded(code):
                return code
        return ""

    def number(self, *names: str) -> str:
        """As `code`. A stored 1.299 gains a 0, so that nobody takes it for 1,299."""
        cell = self._first(names)
        if type(cell) is Numeral and cell[-4:-3] == "." and cell[-3:].isdecimal():
            return cell + "0"
        return cell and _as_code(cell)

    def paragraphs(self, *names: str) -> str:
        """A JSON list has a paragraph for each item."""
        listed = self._listed(names)
        return plain_text(self._first(names) if listed is None else "<p>".join(listed))

    def values(self, *names: str, separators: str = ",") -> tuple[str, ...]:
        """The distinct items of a JSON list, or those between the separators."""
        listed = self._listed(names)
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

    def structure(self, *names: str) -> list[Any] | dict[str, Any] | None:
        """The JSON list or object in a cell, if that is what it holds."""
        cell = self._first(names)
        if not cell.startswith(("[", "{")):
            return None
        try:
            structure: list[Any] | dict[str, Any] = json.loads(cell)
        except (ValueError, RecursionError):
            return None
        return structure

    def objects(self, *names: str) -> list[dict[str, Any]]:
        """The objects in a cell's JSON list."""
        return [item for item in self.structure(*names) or () if isinstance(item, dict)]

    def _listed(self, names: tuple[str, ...]) -> list[str] | None:
        structure = self.structure(*names)
        if not isinstance(structure, list):
            return None
        return [cell for cell in map(cell_of, structure) if not cell.startswith(('{"', "["))]

    def _first(self, names: tuple[str, ...]) -> str:
        cells = self.cells
        for key in _keys(names):
            if key in cells:
                return cells[key]
        return ""


# A large export is millions of these calls, on few distinct names and mostly on cells that recur.
_as_text = lru_cache(4096)(plain_line)


@lru_cache(maxsize=4096)
def _keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(column_key, names))


@lru_cache(maxsize=4096)
def _as_code(cell: str) -> str:
    code = plain_line(cell).removeprefix("'")
    return code[:-2] if code.endswith(".0") and code[:-2].lstrip("-").isdecimal() else code


@dataclass
class Table:
    """A file's rows, and what its readers have to tell the owner about them."""

    path: FilePath
    headers: dict[str, str]  # by column key, as the file or the mapping spells them
    rows: list[Row]
    header_line: int | None = None
    kind: str = CSV
    cut_at: int = 0  # the line of a last row that stops short, which is not among the rows
    is_open_ended: bool = False  # whether the last row may have been cut, as no line break follows it
    today: date = date.min  # the day for which it is read
    expiries: set[date] = field(default_factory=set)  # the last days of its rows, where they have any
    unused: list[LeftOut] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # the headers of the columns that the reader has no use for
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

    def lacks(self, name: str) -> InputError:
        """The error for a missing column, which shows how to map a header to it."""
        found = ", ".join(map(repr, self.headers.values()))
        mapping = mapping_text({"YOUR HEADER": name})
        cause = f"no {name!r} column among the headers {found:.1500}; map yours in a settings file: {mapping}"
        return InputError(cause, self.path, self.header_line)

    def distinct(self, *names: str) -> list[Row]:
        """One row for each combination of cells that these columns have."""
        keys = _keys(names)
        return list({tuple(map(row.cells.get, keys)): row for row in self.rows}.values())

    def rows_by(self, *names: str) -> dict[str, list[Row]]:
        """The rows under each id in these columns. A row that has none is left out."""
        groups: dict[str, list[Row]] = {}
        for row in self.rows:
            if id := row.code(*names):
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
