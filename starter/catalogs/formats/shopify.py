"""Shopify's product CSV, under its older and newer headers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cells import cell_of
from ..config import Config
from ..privacy import held_back
from ..product import Product, Variant
from ..records import Entry, why_unsold
from ..sales import POPULARITY, product_popularity
from ..table import Row, Table
from ..values import Values
from .categories import category_path
from .codes_and_weights import Weights, codes_in, other_codes
from .links import NO_LINKS, shopify_links, shopify_page
from .ratings import stars_in

HANDLE = ("Handle", "URL handle")
BODY = ("Body (HTML)", "Description")
PUBLISHED = ("Published", "Published on online store")
PRICE = ("Variant Price", "Price")
FORMER_PRICE = ("Variant Compare At Price", "Compare-at price")
SKU = ("Variant SKU", "SKU")
CODES = ("Variant Barcode", "Barcode", "Google Shopping / MPN", "Google Shopping / Manufacturer part number (MPN)")
TRACKER = ("Variant Inventory Tracker", "Inventory tracker")
QUANTITY = ("Variant Inventory Qty", "Inventory quantity")
POLICY = ("Variant Inventory Policy", "Continue selling when out of stock")
TAXONOMY = ("Product Category", "Google Shopping / Google Product Category")
IMAGE, VARIANT_IMAGE = ("Image Src", "Product image URL"), ("Variant Image", "Variant image URL")
OPTIONS = [(f"Option{n} Name", f"Option{n} Value") for n in (1, 2, 3)]
COLUMNS = (*HANDLE, *BODY, *PUBLISHED, *PRICE, *SKU, *TRACKER, *QUANTITY, *POLICY, *OPTIONS[0], "Title", "Vendor")

_READ = (
    *(*COLUMNS, *FORMER_PRICE, *CODES, *TAXONOMY, *IMAGE, *VARIANT_IMAGE, *OPTIONS[1], *OPTIONS[2]),
    *("Type", "Tags", "Status", "Variant ID"),
)
_MARKET = re.compile(r"(?:Price|Compare.at price|Included) / (.+)", re.IGNORECASE)
_GOOGLE_ATTRIBUTES = ("Gender", "Age group", "Condition")
# Other namespaces belong to apps, and hold their internal data.
_METAFIELD = re.compile(r"(?:target (?=gender))?(.+?) \(product\.metafields\.(shopify|custom)\..*\)", re.IGNORECASE)
_SHORT_WORDS = re.compile(r"(?!\w+://)[^{\[<]{1,60}")  # not a reference, JSON or a page of text


class _AttributeColumn(NamedTuple):
    name: str
    header: str
    is_marked_public: bool


def is_shopify(table: Table) -> bool:
    return table.has("URL handle", "Variant Price") or (
        table.has("Handle") and table.has(*OPTIONS[0], SKU[0], TRACKER[0], BODY[0])
    )


def read_shopify(table: Table, config: Config) -> Iterator[Entry]:
    table.require(*HANDLE)
    table.require("Title")
    table.require(*PRICE, OPTIONS[0][1])
    values = Values(table, config, PRICE)
    weights = Weights(table, values)
    counts_stock = table.has(*QUANTITY)
    if table.has(*TRACKER) and not counts_stock:
        table.notes.append("The export has no inventory quantities, so every variant is taken to be in stock.")
    columns = _attribute_columns(table)
    unmarked = [column.name for column in columns if not column.is_marked_public]
    popularity = table.present(*POPULARITY, *_metafields(table, "reviews.rating_count"))
    ratings = _metafields(table, "reviews.rating")
    table.reads_only(*_READ, *weights.columns, *popularity, *ratings, *(column.header for column in columns))
    _note_markets(table)
    for handle, rows in table.rows_by(*HANDLE).items():
        first = next((row for row in rows if row.raw("Title")), rows[0])  # Sorting in a spreadsheet moves it.
        options = [(first.text(name) or name.removesuffix(" Name"), value) for name, value in OPTIONS]
        sold = (row for row in rows if row.raw(*PRICE, OPTIONS[0][1]))
        variants = tuple(_variant(row, options, values, weights, counts_stock, config.address) for row in sold)
        product = _product(handle, first, variants, columns)
        product = product._replace(
            image=next(filter(None, (row.link(*IMAGE) for row in (first, *rows))), ""),
            popularity=product_popularity([values.count(row, *popularity) for row in rows]) if popularity else None,
            rating=_rating(first, ratings),
            private=held_back((name for name, _ in product.attributes if name in unmarked), config),
        )
        withheld = _why_unpublished(first, values) or why_unsold(product)
        yield Entry(product, first.line, len(variants), withheld, shopify_page(handle), last_line=rows[-1].line)


def _attribute_columns(table: Table) -> list[_AttributeColumn]:
    """Shopify's own metafields are public. Nothing in the export says whether the shop's custom ones are."""
    metafields = filter(None, map(_METAFIELD.fullmatch, table.headers.values()))
    google = [_AttributeColumn(name, f"Google Shopping / {name}", True) for name in _GOOGLE_ATTRIBUTES]
    own = [_AttributeColumn(found[1].capitalize(), found[0], found[2].lower() == "shopify") for found in metafields]
    return [column for column in (*google, *own) if table.has(column.header)]


def _metafields(table: Table, key: str) -> list[str]:
    return [header for header in table.headers.values() if header.lower().endswith(f".metafields.{key})")]


def _rating(row: Row, columns: list[str]) -> float | None:
    """The metafield is a number, or JSON with the number under "value"."""
    if not row.raw(*columns):
        return None
    structure = row.structure(*columns)
    return stars_in(cell_of(structure) if structure else row.text(*columns)) or None


def _note_markets(table: Table) -> None:
    found = filter(None, map(_MARKET.fullmatch, table.headers.values()))
    if markets := list(dict.fromkeys(each[1] for each in found)):
        table.notes.append(f"Prices and products are the main market's. These are not read: {', '.join(markets)}.")


def _product(handle: str, row: Row, variants: tuple[Variant, ...], columns: Sequence[_AttributeColumn]) -> Product:
    # A metafield linked to an option lists all its values, sold out or not.
    options = {name.casefold() for variant in variants for name, _ in variant.options}
    attributes = (
        (name, value)
        for name, header, _ in columns
        if row.raw(header) and name.casefold() not in options
        for value in row.values(header, separators=";")
        if _SHORT_WORDS.fullmatch(value)
    )
    return Product(
        id=handle,
        title=row.text("Title"),
        description=row.paragraphs(*BODY),
        brand=row.text("Vendor"),
        categories=category_path(row.text(*TAXONOMY), row.text("Type")),
        tags=row.values("Tags"),
        attributes=tuple(dict.fromkeys(attributes)),
        variants=variants,
    )


def _variant(
    row: Row, options: Sequence[tuple[str, str]], values: Values, weights: Weights, counts_stock: bool, address: str
) -> Variant:
    chosen = [(name, value) for name, column in options if (value := row.text(column))]
    limited = counts_stock and row.raw(*TRACKER) and row.raw(*POLICY).casefold() not in ("continue", "true")
    links = shopify_links(address, row.code(*HANDLE), row.code("Variant ID")) if row.raw("Variant ID") else NO_LINKS
    sku = row.code(*SKU)
    return Variant(
        options=tuple([pair for pair in chosen if pair[1].casefold() != "default title"]),
        price=values.price(row, *PRICE),
        available=not limited or values.is_stocked(row, *QUANTITY),
        id=sku,
        image=row.link(*VARIANT_IMAGE),
        link=links.link,
        codes=other_codes(codes_in(row, CODES), sku),
        grams=weights.grams(row),
        former_price=values.former_price(row, *FORMER_PRICE),
        cart=links.cart,
    )


def _why_unpublished(first: Row, values: Values) -> str:
    status = first.text("Status").casefold()
    return f"status is {status}" if status not in ("", "active") else values.why_unpublished(first, *PUBLISHED)
