"""The catalog of a labelled set: any export that `Finder` reads, or JSON Lines with one plain product a line."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from evaluator.files import Row, read_rows
from starter import InputError, Product, Variant
from starter.catalogs.config import Config
from starter.catalogs.files import first_bytes
from starter.catalogs.records import Entry
from starter.catalogs.sales import read_sales
from starter.catalogs.shop import read_shop

CHALLENGE_ID = "parent_asin"
BYTES_TO_RECOGNISE = 4096
_JSON_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*\{")


class Catalog(NamedTuple):
    products: tuple[Product, ...]  # those on offer
    withheld: frozenset[str]  # the ids of the rest: sold out, or drafts


def read_catalog(path: Path, config: Config) -> Catalog:
    """The products under their own ids."""
    if is_json_lines(path) and CHALLENGE_ID not in next(read_rows(path))[1]:
        return Catalog(_plain_products(path, config), frozenset())
    shop = read_shop(path, config)
    return Catalog(shop.products, frozenset(row.id for row in shop.left_out))


def is_json_lines(path: Path) -> bool:
    return bool(_JSON_OBJECT.match(first_bytes(path, BYTES_TO_RECOGNISE)))


def is_amount(value: Any) -> bool:
    """Whether a JSON value is a finite number, 0 or more."""
    return type(value) in (int, float) and 0 <= value <= sys.float_info.max


def is_id(value: object) -> bool:
    return type(value) in (str, int) and value != ""


def _plain_products(path: Path, config: Config) -> tuple[Product, ...]:
    entries: dict[str, Entry] = {}
    for line, row in read_rows(path):
        _check(row, path, line)
        product = _product(row, config.currency)
        if earlier := entries.get(product.id):
            raise InputError(f"the id {product.id!r:.80} is also on line {earlier.line}", path, line)
        entries[product.id] = Entry(product, line, variant_count=1)
    products = tuple(entry.product for entry in entries.values())
    if not config.sales:
        return products
    sales, _ = read_sales(list(entries.values()), config)
    return tuple(product._replace(popularity=max(sales.get(product.id, 0.0), 0.0)) for product in products)


def _check(row: Row, path: Path, line: int) -> None:
    for name in "id", "title":
        if row.get(name) is None:
            raise InputError(f'the product has no "{name}"', path, line)
    for name, (is_valid, expected) in _FIELDS.items():
        if row.get(name) is not None and not is_valid(row[name]):
            raise InputError(f'"{name}" must be {expected}, not {json.dumps(row[name]):.80}', path, line)


def _product(row: Row, currency: str) -> Product:
    return Product(
        id=str(row["id"]),
        title=row["title"],
        description=row.get("description") or "",
        brand=row.get("brand") or "",
        categories=tuple(row.get("categories") or ()),
        attributes=tuple((row.get("attributes") or {}).items()),
        variants=(Variant(price=row.get("price")),),
        currency=currency,
        popularity=row.get("popularity"),
    )


def _is_text(value: object) -> bool:
    return isinstance(value, str)


_FIELDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "id": (is_id, "text or a whole number"),
    "title": (_is_text, "text"),
    "description": (_is_text, "text"),
    "brand": (_is_text, "text"),
    "categories": (lambda value: isinstance(value, list) and all(map(_is_text, value)), "a list of texts"),
    "attributes": (lambda value: isinstance(value, dict) and all(map(_is_text, value.values())), "an object of texts"),
    "price": (is_amount, "a number, 0 or more"),
    "popularity": (is_amount, "a number, 0 or more"),
}
