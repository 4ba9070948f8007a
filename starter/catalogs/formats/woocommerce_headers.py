"""The English names of a WooCommerce export's columns, worked out for a language that has no table of them.

WooCommerce translates its headers but not its values, and the columns that an export has keep their order. So the
file's columns are aligned with the full list, in the way that fits their values best.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..ordinary import PRICE_WORD
from ..table import Row, Table, column_key

SAMPLED_ROWS = 500
SAME_NAME = 10.0  # the evidence of a header that is not translated
HINT = 2.0  # the evidence of each hint in a header
EMPTY_FIT = 0.5  # the evidence of a column with no values, which could be almost any


class Column(NamedTuple):
    name: str
    values: str  # a pattern that its cells match
    evidence: float  # how much it counts that they do
    is_read: bool = True
    hints: tuple[str, ...] = ()  # patterns that its header has in many languages


_ANY, _NUMBER, _WHOLE, _FLAG = r"(?s).*", r"-?[\d.,]+", r"-?\d+", "[01]|true|false"
_WORDS, _CODE = r"(?s)(?!https?:).*[^\W\d].*", r"(?:\S+ ?){1,3}"
_SKU = r"\S*[\d_-]\S*(?: \S+){0,2}|(?-i:[A-Z]+)"
_DAY, _ADDRESS, _ASKS, _HAS_UNIT = r"\d{1,4}[-/.]\d\d?[-/.]\d.*", r"(?s)https?:.*", r"[?\uff1f\u061f]", r"\(.{1,5}\)$"
_STOCK = "(?i)sto[ck]|bestand|vorrätig|voorraad|lager|invent|existencia|estoque|magaz|sklad|налич|запас|在庫|库存"
COLUMNS = (
    Column("ID", r"\d+", 3),
    Column("Type", r"[a-z_, -]+", 5),
    Column("SKU", _SKU, 2),
    Column("GTIN, UPC, EAN, or ISBN", r"[\d.,Ee+X-]+", 1, hints=("GTIN",)),
    Column("Name", _WORDS, 5),
    Column("Published", f"-1|2|{_FLAG}", 3),
    Column("Is featured?", _FLAG, 2.4, False, (_ASKS,)),
    Column("Visibility in catalog", "visible|catalog|search|hidden", 6),
    Column("Short description", _WORDS, 1.5),
    Column("Description", _WORDS, 2),
    Column("Date sale price starts", _DAY, 3),
    Column("Date sale price ends", _DAY, 3),
    Column("Tax status", "taxable|shipping|none", 6, False),
    Column("Tax class", r"[^\W\d][\w-]*", 1, False),
    Column("In stock?", f"backorder|{_FLAG}", 2.2, hints=(_ASKS, _STOCK)),
    Column("Stock", f"parent|{_WHOLE}", 2.1, False, (_STOCK,)),
    Column("Low stock amount", _WHOLE, 1, False),
    Column("Backorders allowed?", f"notify|{_FLAG}", 2, False, (_ASKS,)),
    Column("Sold individually?", _FLAG, 2, False, (_ASKS,)),
    *(Column(name, _NUMBER, 0.6, name == "Weight", (_HAS_UNIT,)) for name in ("Weight", "Length", "Width", "Height")),
    Column("Allow customer reviews?", _FLAG, 2, False, (_ASKS,)),
    Column("Purchase note", _WORDS, 0.6, False),
    Column("Sale price", _NUMBER, 2, hints=(PRICE_WORD.pattern,)),
    Column("Regular price", _NUMBER, 5, hints=(PRICE_WORD.pattern,)),
    Column("Categories", _WORDS, 3),
    Column("Tags", _WORDS, 1.5),
    Column("Shipping class", _WORDS, 0.6, False),
    Column("Images", _ADDRESS, 4),
    Column("Download limit", _WHOLE, 0.6, False),
    Column("Download expiry days", _WHOLE, 0.6, False),
    Column("Parent", _CODE, 2),
    Column("Grouped products", _ANY, 0.8),
    Column("Upsells", _ANY, 0.6, False),
    Column("Cross-sells", _ANY, 0.6, False),
    Column("External URL", _ADDRESS, 3),
    Column("Button text", _WORDS, 0.6, False),
    Column("Position", _WHOLE, 2, False, ("(?i)^po[sz]|位置",)),
)
# These are filled only in rows of one type.
_ONLY_IN = {"Parent": "variation", "Grouped products": "grouped", "External URL": "external"}
_ATTRIBUTE_PARTS = ("name", "value(s)", "visible", "global")
_META = re.compile(r"\w+ ?[:\uff1a]")  # as in "Meta: _cost"
_BRANDS = re.compile(r"brands?|mar[ckq]\w{1,4}|merk\w*|бренды?", re.IGNORECASE)
_UNITS = {"кг": "kg", "г": "g"}


def english_headers(table: Table) -> dict[str, str]:
    """By the file's header, for each column that is read and does not have its English name yet."""
    attributes = dict(_attribute_headers(list(table.headers.values())))
    headers = [header for header in table.headers.values() if header not in attributes and not _META.match(header)]
    aligned = _aligned(headers, _fit_in(table))
    names = {header: _with_unit(column.name, header) for header, column in aligned if column.is_read}
    brands = {header: "Brands" for header in headers if _BRANDS.fullmatch(header) and header not in names}
    return {header: name for header, name in (names | brands | attributes).items() if not table.has(name)}


def _attribute_headers(headers: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Four neighbours that share a number, as "Attribut 1 Name" and the next three do. A download has fewer."""
    for numbers, run in groupby(headers, lambda header: re.findall(r"\d+", header)):
        neighbours = list(run)
        if len(numbers) == 1 and len(neighbours) >= len(_ATTRIBUTE_PARTS):
            names = (f"Attribute {numbers[0]} {part}" for part in _ATTRIBUTE_PARTS)
            yield from zip(neighbours, names, strict=False)


def _with_unit(name: str, header: str) -> str:
    unit = header.rpartition("(")[2].rstrip(")")
    return f"Weight ({_UNITS.get(unit, unit)})" if name == "Weight" else name


def _fit_in(table: Table) -> Callable[[str, Column], float]:
    """How much evidence there is that a header is that of a column. It is 0 where it cannot be."""
    rows = table.rows[:: len(table.rows) // SAMPLED_ROWS + 1]
    first_two = list(table.headers.values())[:2]

    def fit(header: str, column: Column) -> float:
        if column_key(header) == column_key(column.name):
            return SAME_NAME
        if re.search(_HAS_UNIT, header) and _HAS_UNIT not in column.hints and column.name != "SKU":
            return 0.0
        hinted = HINT * sum(bool(re.search(hint, header)) for hint in column.hints)
        fits = [suits(row, header, column) for row in rows if row.raw(header)]
        if not fits:
            return hinted + EMPTY_FIT + column.evidence / 100
        share = sum(fits) / len(fits)
        return hinted + column.evidence * (2 * share - 1) if share > 0.5 else 0.0

    def suits(row: Row, header: str, column: Column) -> bool:
        is_its_type = any(_ONLY_IN.get(column.name, "") in row.raw(name) for name in first_two)
        return is_its_type and bool(re.fullmatch(column.values, row.code(header)[:200], re.IGNORECASE))

    return fit


def _aligned(headers: Sequence[str], fit: Callable[[str, Column], float]) -> tuple[tuple[str, Column], ...]:
    """The pairing in order with the most evidence, by dynamic programming. Of equals, it takes the earliest headers."""
    best: list[tuple[float, tuple[tuple[str, Column], ...]]] = [(0.0, ())] * (len(COLUMNS) + 1)  # by columns used
    for header in headers[: 2 * len(COLUMNS)]:
        before = list(best)
        for place, column in enumerate(COLUMNS):
            evidence, (total, pairs) = fit(header, column), before[place]
            paired = [(total + evidence, (*pairs, (header, column)))] if evidence else []
            best[place + 1] = max(before[place + 1], best[place], *paired, key=lambda option: round(option[0], 6))
    return best[-1][1]
