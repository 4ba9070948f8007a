"""A Shopify export of any size, recombined from a real one. The same export and size give the same file.

Each product is a real one's rows, with every column and all its markup. Its handle, codes and prices are its own, and
its title and sentences end as others do, so that nothing is gained by remembering a description or a line.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random

from starter import InputError
from starter.catalogs.files import MAX_BYTES

from .large_shops import spliced

HANDLE, TITLE, BODY = "Handle", "Title", "Body (HTML)"
CODES = ("Variant SKU", "Variant Barcode")
PRICES = ("Variant Price", "Variant Compare At Price")
PRICE_FACTORS = (0.7, 1.4)
FEWEST_WORDS = 3  # a shorter sentence, such as "Color Navy.", stays as it is
_TAG_OR_SENTENCE = re.compile(r"<[^<>]*>|(?P<sentence>[^<>\s](?:[^<>\n.]|\.(?=[^\s<]))*\.?)")
_AMOUNT = re.compile(r"\d+(?:\.\d+)?")

Row = dict[str, str]


def write_export(source: Path, count: int, path: Path) -> None:
    products = _products_in(source)
    recombiner = _Recombiner(products)
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(products[0][0]))
        writer.writeheader()
        for number, rows in enumerate(islice(cycle(products), count)):
            writer.writerows(recombiner.rows(rows, number))
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{count:,} products like these are over the limit of {MAX_BYTES / 2**20:g} MB", source)


class _Recombiner:
    def __init__(self, products: Sequence[Sequence[Row]]) -> None:
        self._rng = Random(0)
        self._titles = [rows[0][TITLE] for rows in products]
        pieces = (found for rows in products for found in _TAG_OR_SENTENCE.finditer(rows[0][BODY]))
        self._sentences = [piece[0] for piece in pieces if _is_a_long_sentence(piece)]

    def rows(self, rows: Sequence[Row], number: int) -> Iterator[Row]:
        """The rows of a new product, made from those of a real one."""
        factor = self._rng.uniform(*PRICE_FACTORS)
        for place, row in enumerate(rows):
            own = {HANDLE: f"{row[HANDLE]}-{number}"}
            own |= {column: f"{row[column]}{number:06}" for column in CODES if row.get(column)}
            own |= {column: _scaled(row[column], factor) for column in PRICES if row.get(column)}
            yield row | own | (self._text(row, number) if place == 0 else {})

    def _text(self, row: Row, number: int) -> Row:
        """A style number makes the shop's vocabulary grow with its size, as a real one does."""
        title = spliced(row[TITLE], self._rng.choice(self._titles))
        body = _TAG_OR_SENTENCE.sub(self._with_another_ending, row[BODY])
        return {TITLE: title, BODY: f"{body}\n<p>Style W{number:06}.</p>"}

    def _with_another_ending(self, piece: re.Match[str]) -> str:
        if not _is_a_long_sentence(piece):
            return piece[0]
        space = " " if piece[0].endswith(" ") else ""
        return spliced(piece[0], self._rng.choice(self._sentences)) + space


def _is_a_long_sentence(piece: re.Match[str]) -> bool:
    return piece["sentence"] is not None and len(piece[0].split()) >= FEWEST_WORDS


def _scaled(price: str, factor: float) -> str:
    return f"{float(price) * factor:.2f}" if _AMOUNT.fullmatch(price) else price


def _products_in(source: Path) -> list[list[Row]]:
    """The rows of each handle."""
    products: dict[str, list[Row]] = {}
    try:
        with open(source, encoding="utf-8-sig", newline="") as file:
            reader = csv.DictReader(file, restval="")
            if not {HANDLE, TITLE, BODY} <= set(reader.fieldnames or ()):
                raise InputError(f"needs a Shopify export with the columns {HANDLE}, {TITLE} and {BODY}", source)
            for row in reader:
                row.pop(None, None)  # cells beyond the last header
                products.setdefault(row[HANDLE], []).append(row)
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise InputError(f"cannot read it: {getattr(error, 'strerror', None) or error}", source) from None
    if not products:
        raise InputError("has no products", source)
    return list(products.values())
