"""PrestaShop's product CSV: the layout that it imports, and the list that its back office exports."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..config import Config
from ..product import Pairs, Product, Variant
from ..records import Entry, why_unsold
from ..table import Row, Table, without_hints
from ..values import Values, discounted
from .codes_and_weights import codes_in, other_codes
from .links import prestashop_page
from .traits import attributes_and_options

ID = ("Product ID", "ID")
WITH_TAX = ("Price tax included", "Price (tax incl.)", "Final price")
WITHOUT_TAX = ("Price tax excluded", "Price (tax excl.)", "Base price")
PRICES = (*WITH_TAX, "Price tax excluded or Price tax included", *WITHOUT_TAX, "Price")
DISCOUNTS = ("Discount amount", "Discount percent")
SALE_DAYS = ("Discount from", "Discount to")
ACTIVE = ("Active", "Status")
CATEGORIES = ("Categories", "Category")
SUMMARY = ("Summary", "Short description")
IMAGE = ("Image URLs", "Image")
BRAND = ("Brand", "Manufacturer")
CODES = ("EAN13", "UPC", "ISBN", "MPN")
FEATURES = ("Feature", "Features")
WHEN_OUT = ("Out of stock action", "Action when out of stock", "Out of stock")
COLUMNS = ("Active (0/1)", "Tax rules ID", "Price tax excluded", "Price tax included", "URL rewritten")

_READ = (
    *(*ID, *PRICES, *DISCOUNTS, *SALE_DAYS, *ACTIVE, *CATEGORIES, *SUMMARY, *IMAGE, *BRAND, *CODES, *FEATURES),
    *(*WHEN_OUT, "Name", "Description", "Tags", "Reference", "Quantity", "Visibility", "Condition"),
    *("Available for order", "Show price"),
)
_FEATURE = re.compile(r"([^:]+):(.*?)(?::\d*)?(?::[01])?")  # The last part says whether the value is a custom one.
_ROOTS = ("home", "root", "accueil", "startseite", "inicio")
_ALLOWS_ORDERS = "1"  # when out of stock; 0 denies them, and 2 leaves it to the shop, which by default denies them


def is_prestashop(table: Table) -> bool:
    """Any table may have a price with tax, but PrestaShop's never says "SKU" or "Stock"."""
    marks = (*COLUMNS, "Categories (x,y,z...)", "Reference", "Price (tax excl.)", "Price (tax incl.)")
    is_an_old_list = all(map(table.has, ("Reference", "Base price", "Final price")))
    return table.has("Name") and not table.has("SKU", "Stock") and (len(table.present(*marks)) > 1 or is_an_old_list)


def read_prestashop(table: Table, config: Config) -> Iterator[Entry]:
    hinted = (header for header in table.headers.values() if not table.has(without_hints(header)))
    table.rename({header: without_hints(header) for header in hinted if "tax" not in header.casefold()})
    table.require(*PRICES)
    table.reads_only(*_READ)
    if table.has(*WITHOUT_TAX) and not table.has(*WITH_TAX):
        table.notes.append("The export's prices are without tax, and are shown as they stand.")
    values = Values(table, config, (*PRICES, *DISCOUNTS), SALE_DAYS)
    for id, (row, *others) in table.rows_by(*ID, "Reference", "Name").items():
        for other in others:
            table.leave_out(other, f"the same product as line {row.line}", id)
        yield _entry(id, row, values)


def _entry(id: str, row: Row, values: Values) -> Entry:
    attributes, (options,) = attributes_and_options([_traits(row)])
    steps = [step for path in row.values("Categories") for step in path.split("/")] or [row.text("Category")]
    product = Product(
        id=id,
        title=row.text("Name"),
        description="\n".join(dict.fromkeys(filter(None, (row.paragraphs(*SUMMARY), row.paragraphs("Description"))))),
        brand="" if row.code(*BRAND).isdecimal() else row.text(*BRAND),  # A number is the id of one.
        categories=tuple(dict.fromkeys(step.strip() for step in steps if _names_a_category(step.strip()))),
        tags=row.values("Tags"),
        attributes=attributes,
        variants=(_variant(row, options, values),),
        image=row.link(*IMAGE),
    )
    withheld = values.why_unpublished(row, *ACTIVE) or _why_not_sold(row, values) or why_unsold(product)
    return Entry(product, row.line, 1, withheld, prestashop_page(row.code(*ID)), cells=row.cells)


def _names_a_category(step: str) -> bool:
    return bool(step) and not step.isdecimal() and step.casefold() not in _ROOTS


def _traits(row: Row) -> Pairs:
    """Features are written `Name:Value:Position`, and the product's page shows them all."""
    features = filter(None, map(_FEATURE.fullmatch, row.values(*FEATURES)))
    pairs = [(feature[1].strip(), feature[2].strip()) for feature in features]
    return tuple(pair for pair in (*pairs, ("Condition", row.text("Condition"))) if all(pair))


def _variant(row: Row, options: Pairs, values: Values) -> Variant:
    price = None if values.flag(row, "Show price") is False else values.price(row, *PRICES)
    amount, percent = (values.price(row, name) for name in DISCOUNTS)
    is_limited = row.raw("Quantity") and row.code(*WHEN_OUT) != _ALLOWS_ORDERS
    return Variant(
        options=options,
        price=price,
        available=not is_limited or values.is_stocked(row, "Quantity"),
        sale=values.sale(row, discounted(price, amount, percent), SALE_DAYS[:1], SALE_DAYS[1:]),
        id=row.code("Reference"),
        codes=other_codes(codes_in(row, CODES), row.code("Reference")),
    )


def _why_not_sold(row: Row, values: Values) -> str:
    if row.text("Visibility").casefold() == "none":
        return "hidden (visibility is none)"
    return "not available for order" if values.flag(row, "Available for order") is False else ""
