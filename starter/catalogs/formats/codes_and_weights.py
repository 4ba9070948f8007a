"""A variant's codes and its weight. A product sells without either, so a cell that cannot be read is not an error."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from ..cells import is_rounded
from ..table import Row, Table, column_key
from ..values import Values, number_in

_GRAMS_IN = {
    **dict.fromkeys(("mg", "milligram"), 0.001),
    **dict.fromkeys(("g", "gr", "gm", "gram", "gramm", "gramme"), 1.0),
    **dict.fromkeys(("kg", "kilo", "kilogram", "kilogramm", "kilogramme"), 1000.0),
    **dict.fromkeys(("oz", "ounce"), 28.349523125),
    **dict.fromkeys(("lb", "pound"), 453.59237),
}
_UNIT = rf"(?P<unit>{'|'.join(_GRAMS_IN)})s?"
# Matched against column keys, as in "Weight (kg)" and "Variant Grams". A "Max weight" is not what the product weighs.
_WEIGHT_HEADER = re.compile(
    r"(?:variant|product|item|net|artikel|produkt|netto|(?P<packed>shipping|gross|package|versand|brutto))?"
    rf"(?:weight(?:value|in)?|gewicht(?:in)?|poids(?:net)?(?:en)?|(?=grams))(?:{_UNIT})?"
)
_WEIGHT = re.compile(rf"(?P<number>[\d.,][\d.,'\u2019 ]*?) ?(?:{_UNIT}\.?)?")
_UNIT_COLUMN = "Weight unit"

_NOT_A_CODE = re.compile(r"[0\W]*|none|does not apply", re.IGNORECASE)  # Marketplaces make sellers write something.
_BARCODE_LIST = re.compile(r"\d{8,14}(?: ?[,;|] ?\d{8,14})+")


def codes_in(row: Row, names: Sequence[str]) -> tuple[str, ...]:
    """The codes in all of these columns."""
    codes: list[str] = []
    for cell in filter(None, map(row.code, names)):
        if cell.isdecimal() and cell.strip("0"):  # as most are
            codes.append(cell)
        elif _BARCODE_LIST.fullmatch(cell):
            codes += re.findall(r"\d+", cell)
        elif not (is_rounded(cell) or _NOT_A_CODE.fullmatch(cell)):
            codes.append(cell)
    return tuple(codes)


def other_codes(codes: Iterable[str], id: str) -> tuple[str, ...]:
    """Each code once, without the one that is the variant's id."""
    return tuple([code for code in dict.fromkeys(codes) if code != id])


class Weights:
    """Reads a table's weight columns. The unit is the cell's, else the header's, else that under "Weight unit"."""

    def __init__(self, table: Table, values: Values) -> None:
        found = filter(None, map(_WEIGHT_HEADER.fullmatch, table.headers))
        own_first = sorted(found, key=lambda header: bool(header["packed"]))
        self._units = {table.headers[header[0]]: header["unit"] for header in own_first}
        self._table, self._values = table, values
        self.grams = table.remembering((*self._units, _UNIT_COLUMN), self._grams)

    @property
    def columns(self) -> list[str]:
        return list(self._units)

    @cached_property
    def _decimal_mark(self) -> str:
        rows = self._table.distinct(*self._units, _UNIT_COLUMN)
        weights = filter(None, (self._weight(row, name) for name in self._units for row in rows))
        return self._values.decimal_mark_of({number for number, _ in weights})

    def _grams(self, row: Row) -> float | None:
        """The first weight in the row that can be read. Shops write 0 for a weight that they have not entered."""
        for number, unit in filter(None, (self._weight(row, name) for name in self._units)):
            if amount := self._amount(number):
                return round(amount * _GRAMS_IN[unit], 6)
        return None

    def _amount(self, number: str) -> float | None:
        amount = number_in(number, "")
        return number_in(number, self._decimal_mark) if amount is None else amount

    def _weight(self, row: Row, name: str) -> tuple[str, str] | None:
        """A cell's number, as it is spelt, and its unit."""
        cell = _WEIGHT.fullmatch(row.number(name).casefold())
        if not cell:
            return None
        unit = cell["unit"] or self._units[name] or column_key(row.raw(_UNIT_COLUMN)).removesuffix("s")
        return (cell["number"], unit) if unit in _GRAMS_IN else None
