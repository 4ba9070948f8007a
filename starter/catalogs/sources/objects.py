"""JSON as a table: a row for each object of an array or of JSON Lines, and a column for each key."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from itertools import repeat
from typing import Any

from ...errors import InputError
from ..cells import EMPTY_CELLS, cell_of
from ..config import Config
from ..listings import FilePath
from ..records import CUT_SHORT, LeftOut
from ..table import JSON, JSON_LINES, Row, Table, column_key, column_renames
from ..text import one_line, without_controls

MAX_COLUMNS = 10_000
_WRAPPERS = ("products", "items", "data", "results", "records", "catalog", "product")
_OWN_KEYS = ("price", "sku", "variants")  # An object with one of these is a product, whatever lists it holds.
_SPACE_OR_COMMA = re.compile(r"[\s,]*")
_NEXT_LINE_OPENS = re.compile(r"\s*\{[^\r\n]*[^\s\[,][ \t]*[\r\n]\s*\{")
_DECODER = json.JSONDecoder(strict=False)  # Exporters leave line breaks and tabs in strings.

Placed = Iterator[tuple[int, Any]]  # values, each with the line on which it starts


def read_objects(text: str, path: FilePath, config: Config) -> Table:
    table = Table(path, {}, [], kind=JSON_LINES if _NEXT_LINE_OPENS.match(text) else JSON)
    renames = column_renames(config)
    for line, value in _lines(text, table) if table.kind == JSON_LINES else _document(text, path):
        if isinstance(value, dict):
            table.rows.append(row_of(value, line, table, renames))
        else:
            table.unused.append(LeftOut("", line, "not a JSON object"))
    if not table.rows:
        raise InputError("there are no products in this JSON", path)
    return table


def row_of(value: Mapping[str, Any], line: int, table: Table, renames: Mapping[str, str]) -> Row:
    """An object as a row, whose keys join the table's headers."""
    cells: dict[str, str] = {}
    for header, part in _columns(value):
        name = renames.get(column_key(header), header)
        if key := column_key(name):
            table.headers.setdefault(key, one_line(without_controls(name)))
            if (cell := cell_of(part)) not in EMPTY_CELLS:
                cells.setdefault(key, cell)
    if len(table.headers) > MAX_COLUMNS:
        raise InputError(f"the objects have more than the limit of {MAX_COLUMNS:,} different keys", table.path, line)
    return Row(line, cells)


def _columns(value: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """`{"price": {"amount": 9, "currency": "EUR"}}` gives a price of 9, and a "price currency" too."""
    for name, part in value.items():
        yield name, part
        if isinstance(part, dict):
            yield from ((f"{name} {key}", part[key]) for key in ("currency", "count", "barcode") if key in part)


def _lines(text: str, table: Table) -> Placed:
    """A line that is not JSON costs only itself."""
    lines = text.split("\n" if "\n" in text else "\r")
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield from ((number, value) for value in _page_or_product(_DECODER.decode(line)))
        except (ValueError, RecursionError) as error:
            is_cut = number == len(lines)
            table.cut_at = number if is_cut else 0
            table.unused.append(LeftOut("", number, CUT_SHORT if is_cut else _fault(error)))


def _page_or_product(value: Any) -> list[Any]:
    """A line may be a whole page of Shopify's `products.json`."""
    is_a_page = isinstance(value, dict) and list(value) == ["products"] and isinstance(value["products"], list)
    return value["products"] if is_a_page else [value]


def _document(text: str, path: FilePath) -> Placed:
    """An array, one that an object wraps as `{"products": [...]}` does, or a single product."""
    try:
        whole = _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        raise InputError(_fault(error), path, getattr(error, "lineno", None)) from None
    start = 0
    while isinstance(whole, dict) and (key := _wrapper(whole)):
        start = max(text.find(json.dumps(key), start), start)
        whole = whole[key]
    values = whole if isinstance(whole, list) else [whole]
    return zip(_item_lines(text, text.find("[", start) + 1), values, strict=False)


def _wrapper(whole: Mapping[str, Any]) -> str:
    """The key that holds the products: a usual one, or else the only one with a list of objects."""
    keys = {column_key(key): key for key, part in whole.items() if isinstance(part, list | dict)}
    if any(column_key(key) in _OWN_KEYS for key in whole):
        return ""
    lists = [key for key in keys.values() if isinstance(whole[key], list) and dict in map(type, whole[key])]
    return next((keys[key] for key in _WRAPPERS if key in keys), lists[0] if len(lists) == 1 else "")


def _item_lines(text: str, start: int) -> Iterator[int]:
    """The line of each item of the array that starts here, and after its end the last of them for ever."""
    line, counted = 1, 0
    while True:
        gap = _SPACE_OR_COMMA.match(text, start)
        start = gap.end() if gap else start
        line, counted = line + text.count("\n", counted, start), start
        yield line
        try:
            start = _DECODER.raw_decode(text, start)[1]
        except ValueError:
            yield from repeat(line)


def _fault(error: Exception) -> str:
    return f"not valid JSON, or cut short: {getattr(error, 'msg', 'a value is too long or too deeply nested')}"
