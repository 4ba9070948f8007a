"""Shopify's product CSV, under its older and newer headers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cells import cell_of
from ..config import Config
from ..privacy import held_back
from ..product import Pairs, Product, Variant
from ..records import Entry, why_unsold
from ..sales import POPULARITY, product_popularity
from ..table import Row, Table
from ..values import Values
from .categories import Path, category_path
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
_OF_A_VARIANT = (*PRICE, OPTIONS[0][1])  # A row with none of these only adds an image.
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
    table.require(*_OF_A_VARIANT)
    if table.has(*TRACKER) and not table.has(*QUANTITY):
        table.notes.append("The export has no inventory quantities, so every variant is taken to be in stock.")
    _note_markets(table)
    export = _Export(table, config)
    return (export.entry(handle, rows) for handle, rows in table.rows_by(*HANDLE).items())


class _Export:
    """Reads products. What recurs from row to row, such as a price or a size, is read once."""

    def __init__(self, table: Table, config: Config) -> None:
        self._config, self._values = config, Values(table, config, PRICE)
        self._counts_stock, self._has_ids = table.has(*QUANTITY), table.has("Variant ID")
        self._codes = table.present(*CODES)
        self._popularity = table.present(*POPULARITY, *_metafields(table, "reviews.rating_count"))
        self._ratings = _metafields(table, "reviews.rating")
        self._columns = _attribute_columns(table)
        self._unmarked = [column.name for column in self._columns if not column.is_marked_public]
        headers, weights = [column.header for column in self._columns], Weights(table, self._values)
        table.reads_only(*_READ, *weights.columns, *self._popularity, *self._ratings, *headers)
        self._grams = weights.grams
        self._prices = table.remembering((*PRICE, *FORMER_PRICE), self._read_prices)
        self._is_available = table.remembering((*TRACKER, *POLICY, *QUANTITY), self._read_availability)
        self._option_names = table.remembering([name for name, _ in OPTIONS], _option_names)
        self._option_values = table.remembering([value for _, value in OPTIONS], _option_values)
        self._attributes = table.remembering(headers, self._read_attributes)
        self._shelf = table.remembering(("Vendor", "Type", *TAXONOMY), _brand_and_categories)
        self._why_unpublished = table.remembering(("Status", *PUBLISHED), self._read_state)

    def entry(self, handle: str, rows: Sequence[Row]) -> Entry:
        first = next((row for row in rows if row.raw("Title")), rows[0])  # Sorting in a spreadsheet moves it.
        names = self._option_names(first)
        variants = tuple([self._variant(handle, row, names) for row in rows if row.raw(*_OF_A_VARIANT)])
        attributes = _without_options(self._attributes(first), variants)
        brand, categories = self._shelf(first)
        product = Product(
            id=handle,
            title=first.text("Title"),
            description=first.paragraphs(*BODY),
            brand=brand,
            categories=categories,
            tags=first.values("Tags"),
            attributes=attributes,
            variants=variants,
            image=first.link(*IMAGE) or next(filter(None, (row.link(*IMAGE) for row in rows)), ""),
            popularity=self._count(rows) if self._popularity else None,
            rating=_rating(first, self._ratings) if self._ratings else None,
            private=held_back([name for name, _ in attributes if name in self._unmarked], self._config),
        )
        withheld = self._why_unpublished(first) or why_unsold(product)
        return Entry(
            product,
            first.line,
            len(variants),
            withheld,
            shopify_page(handle),
            last_line=rows[-1].line,
            cells=first.cells,
        )

    def _variant(self, handle: str, row: Row, names: Sequence[str]) -> Variant:
        price, former_price = self._prices(row)
        link, cart = shopify_links(self._config.address, handle, row.code("Variant ID")) if self._has_ids else NO_LINKS
        options = tuple([(names[place], value) for place, value in self._option_values(row)])
        sku, image = row.code(*SKU), row.link(*VARIANT_IMAGE)
        codes = other_codes(codes_in(row, self._codes), sku)
        available, grams = self._is_available(row), self._grams(row)
        return Variant(options, price, available, None, sku, image, link, codes, grams, former_price, cart)

    def _count(self, rows: Sequence[Row]) -> float | None:
        return product_popularity([self._values.count(row, *self._popularity) for row in rows])

    def _read_prices(self, row: Row) -> tuple[float | None, float | None]:
        return self._values.price(row, *PRICE), self._values.former_price(row, *FORMER_PRICE)

    def _read_availability(self, row: Row) -> bool:
        is_limited = (
            self._counts_stock and row.raw(*TRACKER) and row.raw(*POLICY).casefold() not in ("continue", "true")
        )
        return not (self._counts_stock and is_limited) or self._values.is_stocked(row, *QUANTITY)

    def _read_attributes(self, row: Row) -> Pairs:
        pairs = ((name, value) for name, header, _ in self._columns for value in row.values(header, separators=";"))
        return tuple(dict.fromkeys(pair for pair in pairs if _SHORT_WORDS.fullmatch(pair[1])))

    def _read_state(self, row: Row) -> str:
        status = row.text("Status").casefold()
        return f"status is {status}" if status not in ("", "active") else self._values.why_unpublished(row, *PUBLISHED)


def _option_names(row: Row) -> list[str]:
    return [row.text(name) or name.removesuffix(" Name") for name, _ in OPTIONS]


def _option_values(row: Row) -> list[tuple[int, str]]:
    """Each with its option's place."""
    values = enumerate(row.text(column) for _, column in OPTIONS)
    return [(place, value) for place, value in values if value.casefold() not in ("", "default title")]


def _brand_and_categories(row: Row) -> tuple[str, Path]:
    return row.text("Vendor"), category_path(row.text(*TAXONOMY), row.text("Type"))


def _without_options(attributes: Pairs, variants: Sequence[Variant]) -> Pairs:
    """A metafield that is linked to an option lists all its values, sold out or not."""
    if not attributes:
        return ()
    options = {name.casefold() for name in {name for variant in variants for name, _ in variant.options}}
    return tuple([pair for pair in attributes if pair[0].casefold() not in options])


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
    structure = row.structure(*columns)
    return stars_in(cell_of(structure) if structure else row.text(*columns)) or None


def _note_markets(table: Table) -> None:
    found = filter(None, map(_MARKET.fullmatch, table.headers.values()))
    if markets := list(dict.fromkeys(each[1] for each in found)):
        table.notes.append(f"Prices and products are the main market's. These are not read: {', '.join(markets)}.")
