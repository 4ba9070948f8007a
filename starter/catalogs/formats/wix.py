"""The product CSV of Wix Stores, in its older layout (`handleId`) and its newer (`handle`)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from ..config import Config
from ..product import Pairs, Product, Variant
from ..records import Entry, why_unsold
from ..table import Row, Table
from ..text import split_list
from ..values import Values, discounted
from .codes_and_weights import codes_in
from .traits import attributes_and_options

HANDLE = ("handleId", "handle")
DESCRIPTION = ("description", "plainDescription")
COLLECTIONS = ("primaryCategorySlug", "categorySlugs", "collection")
MEDIA = ("productImageUrl", "media")
NUMBERS = ("price", "surcharge", "discountValue")
COLUMNS = ("handleId", "fieldType", "productImageUrl", "surcharge", "productOptionName1")

_SIX = range(1, 7)
_OPTIONS = [(f"productOptionName{n}", f"productOptionDescription{n}", f"productOptionChoices{n}") for n in _SIX]
_SECTIONS = [(f"additionalInfoTitle{n}", f"additionalInfoDescription{n}") for n in _SIX]
_READ = (
    *(*HANDLE, *DESCRIPTION, *COLLECTIONS, *MEDIA, *NUMBERS, "fieldType", "name", "sku", "barcode", "ribbon", "brand"),
    *("visible", "discountMode", "inventory", "strikethroughPrice", "preOrderEnabled"),
    *(name for names in (*_OPTIONS, *_SECTIONS) for name in names),
    *(f"productOptionType{n}" for n in _SIX),
)
_SWATCH = re.compile(r"^(?:#[0-9a-f]{3,8}|rgba?\([^)]*\)):", re.IGNORECASE)  # before a colour's name
_MEDIA_ADDRESS = "https://static.wixstatic.com/media/"


def is_wix(table: Table) -> bool:
    return table.has(*HANDLE) and table.has("fieldType")


def read_wix(table: Table, config: Config) -> Iterator[Entry]:
    table.require("name")
    table.reads_only(*_READ)
    values = Values(table, config, NUMBERS)
    for handle, rows in table.rows_by(*HANDLE).items():
        if products := _of_type(rows, "product"):
            yield _entry(handle, products[0], rows, values)
        else:
            table.leave_out(rows[0], "a variant whose product is not in the file", handle)


def _of_type(rows: Sequence[Row], field_type: str) -> list[Row]:
    return [row for row in rows if row.text("fieldType").casefold() == field_type]


def _entry(handle: str, row: Row, rows: Sequence[Row], values: Values) -> Entry:
    sold = _of_type(rows, "variant") or [row]
    shown = [each for each in sold if each is row or not values.why_unpublished(each, "visible")]
    options = [_options(row, each) for each in shown]
    attributes, chosen = attributes_and_options(options, [row.text(name) for name, *_ in _OPTIONS])
    collections = _collections(row)
    product = Product(
        id=handle,
        title=row.text("name"),
        description=_description(row),
        brand=row.text("brand"),
        categories=collections[:1],
        tags=tuple(dict.fromkeys(filter(None, (*collections[1:], row.text("ribbon"))))),
        attributes=attributes,
        variants=tuple(_variant(row, each, own, values) for each, own in zip(shown, chosen, strict=True)),
        image=next(filter(None, map(_image, rows)), ""),
    )
    withheld = values.why_unpublished(row, "visible") or why_unsold(product)
    return Entry(product, row.line, len(sold), withheld, last_line=rows[-1].line, cells=row.cells)


def _options(product: Row, sold: Row) -> Pairs:
    """A product's row lists every choice, and a variant's row its own."""
    return tuple(
        (product.text(name), _SWATCH.sub("", choice).strip())
        for name, *columns in _OPTIONS
        if product.raw(name)
        for choice in split_list(sold.text(*columns) or product.text(*columns), ";")
    )


def _variant(product: Row, row: Row, options: Pairs, values: Values) -> Variant:
    """In the older layout a variant adds a surcharge to its product's price, and in the newer it has its own."""
    priced = row if row.raw("price") else product
    price = values.price(priced, "price")
    if price is not None:
        price = round(price + (values.number(row, "surcharge") or 0), 6)
    counted = row if row.raw("inventory") else product
    is_stocked = not counted.raw("inventory") or values.is_stocked(counted, "inventory")
    return Variant(
        options=options,
        price=price,
        available=is_stocked or bool(values.flag(row, "preOrderEnabled")),
        sale=values.sale(product, _discounted(price, product, values), (), ()),
        id=row.code("sku"),
        codes=codes_in(row, ["barcode"]),
        former_price=values.former_price(priced, "strikethroughPrice"),
    )


def _discounted(price: float | None, product: Row, values: Values) -> float | None:
    discount = values.price(product, "discountValue")
    is_percent = product.text("discountMode").casefold() == "percent"
    return discounted(price, None, discount) if is_percent else discounted(price, discount, None)


def _collections(row: Row) -> tuple[str, ...]:
    """The newer layout has only their slugs."""
    slugs = (slug for name in COLLECTIONS[:2] for slug in row.values(name, separators=";"))
    names = (*row.values("collection", separators=";"), *(slug.replace("-", " ").capitalize() for slug in slugs))
    return tuple(name for name in dict.fromkeys(names) if name.casefold() != "all products")


def _description(row: Row) -> str:
    """With the sections of further information, which the product's page shows too."""
    sections = (f"{row.text(title)}: {row.paragraphs(text)}" for title, text in _SECTIONS if row.raw(text))
    return "\n".join(filter(None, (row.paragraphs(*DESCRIPTION), *(each.removeprefix(": ") for each in sections))))


def _image(row: Row) -> str:
    """An export has the names of files in Wix's media store, and a file to import has whole addresses."""
    first = row.text(*MEDIA).partition(";")[0].strip()
    return row.link(*MEDIA) or (_MEDIA_ADDRESS + quote(first) if re.fullmatch(r"[\w~.-]+", first) else "")
