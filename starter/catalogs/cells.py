"""What one cell holds: text, a code, a stored number, JSON, or a spreadsheet's leavings."""

from __future__ import annotations

import json
import re
from functools import lru_cache
from typing import Any

from .text import clean, plain_line

EMPTY_CELLS = frozenset({"", "N/A", "n/a", "#N/A", "NULL", "null", "NaN", "-", "\u2013", "\u2014", "[]", "{}"})
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")
_FORMULA_ERROR = re.compile(r"#[A-Z/0]{3,12}[!?]")  # such as #REF! and #DIV/0!
# The keys under which an object keeps the one value that it stands for, as {"id": 3, "name": "Mugs"} does.
_MAIN_KEYS = (
    *("name", "title", "label", "amount", "value", "current", "average", "rate", "src", "url", "en", "rendered"),
    *("$oid", "$numberDecimal", "$numberDouble", "$numberInt", "$numberLong"),  # MongoDB's
)

Structure = list[Any] | dict[str, Any]


class Numeral(str):
    """A cell that the file stored as a number, so that its point is surely a decimal point."""


def cell_of(value: object) -> str:
    """A JSON value as a cell. An object gives the value that it stands for, if any, and the rest stays JSON."""
    if isinstance(value, dict):
        main = next((value[key] for key in _MAIN_KEYS if isinstance(value.get(key), str | int | float)), None)
        if type(main) is int and value.get("divisor") in (10, 100, 1000) and abs(main) < 10**15:
            main /= value["divisor"]
        return json.dumps(value) if main is None else cell_of(main)
    if isinstance(value, str):
        return clean(value).strip()
    if type(value) in (int, float):
        return Numeral(json.dumps(value))
    return "" if value is None else json.dumps(value)


def structure_in(cell: str) -> Structure | None:
    """The JSON list or object in a cell, if that is what it holds."""
    if not cell.startswith(("[", "{")):
        return None
    try:
        structure: Structure = json.loads(cell)
    except (ValueError, RecursionError):
        return None
    return structure


def items_in(cell: str) -> list[str] | None:
    """The texts that a JSON cell holds, or None for any other cell. Raw JSON may be private, so it is no text."""
    structure = structure_in(cell)
    if structure is None:
        return None
    cells = map(cell_of, structure if isinstance(structure, list) else [structure])
    return [item for item in cells if item and structure_in(item) is None]


# A large export reads millions of cells, and most of them recur.
@lru_cache(maxsize=4096)
def as_text(cell: str) -> str:
    if cell[0] not in "[{#":
        return plain_line(cell)
    items = items_in(cell)
    return "" if _FORMULA_ERROR.fullmatch(cell) else plain_line(cell if items is None else ", ".join(items))


def as_code(cell: str) -> str:
    """Without the apostrophe that shields it from a spreadsheet, or the ".0" that one adds."""
    if (code := cell.removeprefix("'")).isalnum():
        return str(code)
    code = plain_line(cell).removeprefix("'")
    return code[:-2] if code.endswith(".0") and code[:-2].lstrip("-").isdecimal() else code


def is_rounded(code: str) -> bool:
    """Whether a spreadsheet has cut a long number down to one such as 8.71235E+12, which identifies nothing."""
    return "+" in code and bool(_ROUNDED.fullmatch(code))
