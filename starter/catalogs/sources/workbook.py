"""The first sheet of an .xlsx workbook, read as its CSV would be. A formula gives the value stored with it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from ...errors import InputError
from ..cells import Numeral
from ..config import Config
from ..files import MAX_BYTES, unpacks_too_far
from ..table import WORKBOOK, Table
from ..text import clean
from ..values import SERIAL_EPOCH
from .archive import Archive
from .grid import MAX_ROWS_ABOVE_HEADER, Record, TableMaker, has_words, header_among
from .markup import XmlReader

WORKBOOK_PART = "xl/workbook.xml"
MAX_CELLS = 2**25  # with the empty ones before a row's last
_RELATIONS_PART = "xl/_rels/workbook.xml.rels"
_MAC_EPOCH = datetime(1904, 1, 1)
# The built-in number formats that matter here, by id.
_FORMATS = {"9": "0%", "10": "0%"} | {str(id): "d" for id in (14, 15, 16, 17, 22, *range(27, 32), *range(50, 59))}
_NOT_A_PLACEHOLDER = re.compile(r'"[^"]*"|\[[^\[\]]*\]|[\\_*].')  # in a number format
_DAY_FORMAT = re.compile(r"[^0#]*[dy][^#]*")
_NO_STORED_VALUE = "#UNCALCULATED!"  # for a formula that no spreadsheet has opened, in the style of their errors
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_COLUMN = re.compile(r"[A-Z]{1,3}")

Elements = list[tuple[str, dict[str, str]]]  # each one's path, such as "sheets/sheet", and its attributes


def read_workbook(archive: Archive, config: Config, known: Iterable[str]) -> Table:
    try:
        records, sheets = _first_sheet(archive)
    except InputError:
        raise
    except (LookupError, ValueError) as error:
        raise archive.damaged(f"{type(error).__name__}: {error!s:.60}") from None
    candidates = list(islice((record for record in records if has_words(record.cells)), MAX_ROWS_ABOVE_HEADER + 1))
    header = header_among(candidates, known, config, archive.path)
    maker = TableMaker(header, known, config, archive.path)
    start = records.index(header)
    maker.skip_above(records[:start])
    for line, cells in records[start + 1 :]:
        maker.add(line, cells, list(filter(None, cells)))
    maker.table.kind = WORKBOOK
    if len(sheets) > 1:
        maker.table.notes.append(f"Only the first of the workbook's {len(sheets)} sheets was read: {sheets[0]!r}.")
    return maker.table


def _first_sheet(archive: Archive) -> tuple[list[Record], list[str]]:
    """Its rows, and the names of all the sheets that are not hidden or charts."""
    book, relations = (_elements(part, archive) for part in archive.read(WORKBOOK_PART, _RELATIONS_PART))
    parts = {}  # by the relation's id, and by the last word of its type
    for relation in _at("Relationships/Relationship", relations):
        part = posixpath.normpath(posixpath.join("/xl", relation["Target"])).lstrip("/")
        parts[relation["Id"]] = parts[relation["Type"].rpartition("/")[2]] = part
    visible = (sheet for sheet in _at("sheets/sheet", book) if sheet.get("state", "visible") == "visible")
    sheets = [sheet for sheet in visible if "chartsheets/" not in parts[sheet["id"]]]
    sheet, strings, styles = archive.read(
        parts[sheets[0]["id"]], parts.get("sharedStrings", ""), parts.get("styles", "")
    )
    is_from_1904 = any(each.get("date1904") in ("1", "true") for each in _at("workbook/workbookPr", book))
    reader = _SheetReader(archive, _number_formats(_elements(styles, archive)), is_from_1904)
    return reader.records(strings, sheet), [each.get("name", "") for each in sheets]


def _elements(part: bytes, archive: Archive) -> Elements:
    xml = XmlReader(archive.path)
    found: Elements = []

    def keep(name: str, attributes: dict[str, str]) -> None:
        found.append(("/".join(xml.open[-2:]), {key.rpartition(":")[2]: attributes[key] for key in attributes}))

    if part:
        xml.read(part, keep)
    return found


def _at(path: str, elements: Elements) -> list[dict[str, str]]:
    return [attributes for own, attributes in elements if own == path]


def _number_formats(styles: Elements) -> list[str]:
    """For each cell style, its number format without any literal text: `dd/mm/yy`, `0%` or `00000`."""
    formats = _FORMATS | {each["numFmtId"]: each["formatCode"] for each in _at("numFmts/numFmt", styles)}
    codes = (formats.get(style.get("numFmtId", ""), "") for style in _at("cellXfs/xf", styles))
    return [_NOT_A_PLACEHOLDER.sub("", code).lower() for code in codes]


class _SheetReader:
    """A cell may repeat a long shared string, or lie far to the right. So the limits are on what comes out."""

    def __init__(self, archive: Archive, number_formats: list[str], is_from_1904: bool) -> None:
        self._path = archive.path
        self._formats = {str(style): code for style, code in enumerate(number_formats)}
        self._epoch = _MAC_EPOCH if is_from_1904 else SERIAL_EPOCH
        self._strings: list[str] = []
        self._records: list[Record] = []
        self._row = Record(0, [])
        self._column = 0  # of the cell being read, counted from 1
        self._cell: dict[str, str] = {}  # its attributes
        self._runs: list[str] = []  # the pieces of its value
        self._characters = self._cells = 0

    def records(self, strings: bytes, sheet: bytes) -> list[Record]:
        for part in filter(None, (strings, sheet)):
            self._xml = XmlReader(self._path)
            self._xml.read(part, self._start, self._end)
        return self._records

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        element = self._xml.open[-1]
        self._xml.text.clear()
        if element == "row":
            self._row, self._column = Record(int(attributes.get("r") or self._row.line + 1), []), 0
        elif element == "c":
            letters = _COLUMN.match(attributes.get("r", ""))
            self._cell, self._column = attributes, _column_number(letters[0]) if letters else self._column + 1
            self._runs.clear()

    def _end(self, name: str) -> None:
        element = self._xml.open[-1]
        if element in ("v", "t") and "rPh" not in self._xml.open:  # which spells out how Japanese is pronounced
            self._runs += self._xml.text
        elif element == "si":
            self._strings.append(self._taken_text())
        elif element == "f":
            self._cell = self._cell | {"formula": ""}
        elif element == "c" and not self._runs and "formula" in self._cell and self._cell.get("t") != "str":
            self._place(_NO_STORED_VALUE)
        elif element == "c" and self._runs:
            self._place(self._value(self._taken_text()))
        elif element == "row" and self._row.cells:
            self._records.append(self._row)

    def _taken_text(self) -> str:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), "".join(self._runs))
        self._runs.clear()
        return clean(text).strip()

    def _place(self, cell: str) -> None:
        cells = self._row.cells
        gap = self._column - 1 - len(cells)
        self._cells += max(gap, 0) + 1
        self._characters += len(cell)
        if self._characters > MAX_BYTES or self._cells > MAX_CELLS:
            raise unpacks_too_far(self._path)
        cells += [""] * gap + [cell]

    def _value(self, text: str) -> str:
        kind = self._cell.get("t", "n")
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return "FALSE" if text == "0" else "TRUE"
        if kind == "n":
            with suppress(ValueError, OverflowError):
                return self._shown(float(text), self._formats.get(self._cell.get("s", "0"), ""))
        return text

    def _shown(self, number: float, code: str) -> str:
        """A number as a spreadsheet shows it, but never rounded to fit its column."""
        if _DAY_FORMAT.fullmatch(code):
            return str(self._epoch + timedelta(seconds=round(number * 86_400))).removesuffix(" 00:00:00")
        if "%" in code:
            return f"{number * 100:.12g}%"
        digits = f"{number:.15g}"
        return digits.zfill(len(code)) if len(code) > 1 and set(code) == {"0"} else Numeral(digits)


def _column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
