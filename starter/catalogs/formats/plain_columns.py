"""The names that a plain table's columns go by, and what each of its other columns is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ..config import Config
from ..ordinary import is_bookkeeping, is_ordinary, words_in
from ..privacy import is_named
from ..sales import POPULARITY
from ..table import Table, column_key, without_hints
from ..values import number_in
from .ratings import RATING, rating_columns
from .traits import is_choice

ID = ("ID", "Product ID", "Item ID", "Handle", "Slug")
SKU = ("SKU", "Variant ID", "Code", "Product code", "Item code", "Item number", "Article number")
GROUP = ("Group ID", "Item group ID", "Parent", "Parent ID", "Parent SKU", "Group")
TITLE = ("Title", "Name", "Product name", "Product title", "Item name", "Product", "Item")
DESCRIPTION = ("Description", "Product description", "Long description", "Short description", "Details", "Body")
BRAND = ("Brand", "Brand name", "Vendor", "Manufacturer", "Maker")
CATEGORY = ("Category", "Categories", "Product category", "Google product category")
TYPE = ("Type", "Product type", "Subcategory")
TAGS = ("Tags", "Keywords")
PRICE = ("Price", "Regular price", "Unit price", "Retail price", "Selling price")
SALE_PRICE = ("Sale price",)
FORMER_PRICE = (
    *("Compare at price", "Compare price", "Was price", "Was", "Former price", "Original price", "Old price"),
    *("Previous price", "Initial price", "Regular price"),  # the last, where another column says what is charged
)
STOCK = ("In stock", "Available", "Availability", "Stock status", "Stock", "Quantity", "Qty", "Inventory")
STATUS = ("Published", "Active", "Visible", "Status")
IMAGE = ("Image", "Images", "Image URL", "Image link", "Photo", "Picture")
LINK = ("Link", "URL", "Product URL", "Product link")
CART = ("Cart", "Cart link", "Cart URL", "Add to cart", "Add to cart link", "Add to cart URL", "Checkout link template")
COLUMNS = (
    *(*ID, *SKU, *GROUP, *TITLE, *DESCRIPTION, *BRAND, *CATEGORY, *TYPE, *TAGS),
    *(*PRICE, *SALE_PRICE, "Currency", *STOCK, *STATUS, *IMAGE, *LINK, *POPULARITY),
)
# Not among the standard columns: one of these may be a trait as well, and a file may repeat it.
BARCODE = ("Barcode", "EAN", "EAN13", "UPC", "GTIN", "ISBN", "ISBN13", "ISBN10")
MODEL = ("MPN", "Model number", "Model no", "Part number", "Part no", "Manufacturer part number")
OTHER_STOCK = (
    *("Is in stock", "Availability status", "Stock quantity", "Stock qty", "Stock count", "Stock level"),
    *("Stock on hand", "On hand", "Quantity in stock", "Quantity on hand", "Quantity available", "Qty available"),
    *("Inventory quantity", "Inventory count", "Units in stock", "Count in stock"),
)
OTHER_STATUS = ("Is active", "Is published", "Is visible", "Enabled", "Is enabled", "Catalog visibility")
WITHDRAWN = ("Deleted", "Is deleted", "Hidden", "Is hidden", "Draft", "Is draft", "Archived", "Discontinued")
NONE_LEFT = ("Sold out", "Is sold out", "Out of stock")
TRACKS_STOCK = ("Track inventory", "Track stock", "Manage stock")
ON_SALE = ("On sale",)
# Cells that list names with their values. Those of options are what a shopper chooses by, and so are public.
SPECIFICATIONS = (
    *("Attributes", "Specifications", "Product specifications", "Specs", "Properties", "Facets", "Variant facets"),
    *("Dimensions", "Features", "Details"),
)
OPTIONS = ("Options", "Selected options", "Product variation")
VARIANTS = ("Variants", "Variations")

# Names that stand in for a standard column where a table has none. Each header stands in for one at most.
_FINAL_PRICE = ("Final price", "Current price", "Offer price", "Special price", "Discounted price", "Discount price")
_STAND_INS: dict[tuple[str, ...], tuple[str, ...]] = {
    TITLE: ("Display name", "Item title", "Listing title"),
    PRICE: (
        *("Product price", "Item price", "Sales price", "Sell price", "Base price", "List price", "Gross price"),
        *("Price gross", "Price incl VAT", *_FINAL_PRICE, "Price RRP", "Price net"),
    ),
    SALE_PRICE: _FINAL_PRICE,
    DESCRIPTION: ("Summary", "Desc", "Item description", "Full description", "Description HTML", "Body HTML"),
    CATEGORY: ("Breadcrumbs", "Breadcrumb", "Category path", "Category name", "Collection", "Collections"),
    LINK: ("Permalink", "Page URL", "Product page URL", "Canonical URL", "Item URL"),
    IMAGE: ("Image URLs", "Main image", "Featured image", "Image src", "Image 1", "Hosted image URLs", "Thumbnail"),
    ("Currency",): ("Currency code", "Price currency"),
}
_OTHER_POPULARITY = ("Number sold", "Sold", "Reviews count", "Number of reviews", "Ratings count", "Reviews")
_OPTION_NAME = re.compile(r"(?:option|variation)(\d*)(?:name|groups)(\d*)")
_PRICE_IN_CURRENCY = re.compile(
    r"price[\s_(\[]*(?:in )?(?!net|buy|rrp|map|min|max|old|was|tax|vat)([a-z]{3}|[$€£])[)\]]?", re.IGNORECASE
)
_OTHER_CODE = re.compile(r".+(?:sku|barcode)|reference")
_WITHOUT_TAX = re.compile(r"\b(?:ex|excl|excluding|net|without)\b", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"\b[A-Z]{3}\b")
_HINTS_OF_A_PRICE = {
    *("tax", "vat", "gst", "in", "inc", "incl", "including", "included", "with", "gross", "retail", "rrp"),
    *("ex", "excl", "excluding", "excluded", "without", "net", "each", "per", "unit", "item", "required"),
}
_MAY_HAVE_A_HINT = frozenset(
    map(column_key, chain(COLUMNS, FORMER_PRICE, BARCODE, OTHER_STOCK, RATING, *_STAND_INS.values()))
)

MAX_TRAIT_LENGTH = 60
# Columns with such names are not even in the owner's record, unless the owner names them.
_NEVER_TRAITS = re.compile(
    r"cost|price|margin|profit|supplier|wholesale|internal|warehouse|inventory|barcode|^unnamed|^seo|^meta"
    r"|preis(?!el)|kosten|lieferant|fournisseur|\b(prix|co[uû]t|marge)\b"
    r"|\b(id|sku|notes?|comments?|remarks?|tax|vat|date|created|updated|modified|gtin|ean|upc|mpn|msrp|rrp|stock|qty)\b"
)


class Columns(NamedTuple):
    """The headers whose meaning depends on the file."""

    prices: Sequence[str]
    currency: str  # as a price's header names it
    codes: Sequence[str]
    popularity: Sequence[str]
    ratings: list[str]
    options: Sequence[tuple[str, str]]  # a column of names, and the column of their values
    specifications: Sequence[str]
    traits: dict[str, str]  # headers, by column key


def use_standard_names(table: Table) -> None:
    """Rename each column that has a hint in brackets, or that stands in for a standard one."""
    hinted = (header for header in table.headers.values() if _may_lose_its_hint(header, table))
    bare: dict[str, str] = {}  # of several that would get one name, the first, and a price with tax before one without
    for header in sorted(hinted, key=lambda header: bool(_WITHOUT_TAX.search(header))):
        bare.setdefault(column_key(without_hints(header)), header)
    table.rename({header: without_hints(header) for header in bare.values()})
    for standard, others in _STAND_INS.items():
        is_missing = not table.has(*standard) and not (standard is PRICE and price_columns(table))
        if is_missing and (present := table.present(*others)):
            table.rename({table.headers[column_key(present[0])]: standard[0]})


def _may_lose_its_hint(header: str, table: Table) -> bool:
    """`Price (dealer)` keeps its hint, and so is never taken for the price."""
    bare = without_hints(header)
    if table.has(bare) or _PRICE_IN_CURRENCY.fullmatch(header) or column_key(bare) not in _MAY_HAVE_A_HINT:
        return False
    hint = header.replace(bare, "")
    if "price" in bare.lower():
        return _HINTS_OF_A_PRICE.issuperset(words_in(_CURRENCY_CODE.sub("", hint)))
    return not is_bookkeeping(hint) and "not" not in words_in(hint)


def columns_of(table: Table, config: Config, weights: Sequence[str]) -> Columns:
    """`weights` are read elsewhere. The columns that nothing reads are noted in the table."""
    priced = price_columns(table)
    others = [header for key, header in table.headers.items() if _OTHER_CODE.fullmatch(key)]
    codes = (*SKU, "Parent SKU", *BARCODE, *MODEL, *(header for header in others if "supplier" not in header.lower()))
    popularity = (*POPULARITY, *(name for name in table.present(*_OTHER_POPULARITY) if _holds_counts(name, table)))
    ratings, options = rating_columns(table), _option_columns(table)
    lists = [name for name in table.present(*SPECIFICATIONS, *OPTIONS) if _holds_pairs(name, table)]
    standard = (*COLUMNS, *FORMER_PRICE, *CART, *VARIANTS, *priced, *ratings, *lists, *sum(options, ()))
    traits = _trait_columns(table, standard, config)
    of_availability = (*OTHER_STOCK, *TRACKS_STOCK, *OTHER_STATUS, *WITHDRAWN, *NONE_LEFT)
    table.reads_only(*standard, *traits.values(), *codes, *weights, *popularity, *of_availability)
    currency = "" if table.has(*PRICE) else next(iter(priced.values()), "")
    return Columns((*PRICE, *priced), currency, codes, popularity, ratings, options, lists, traits)


def price_columns(table: Table) -> dict[str, str]:
    """Those such as "Price (EUR)", each with its currency."""
    return {header: found[1] for header in table.headers.values() if (found := _PRICE_IN_CURRENCY.fullmatch(header))}


def _holds_counts(name: str, table: Table) -> bool:
    return all(number_in(row.number(name) or "0", ".") is not None for row in table.rows)


def _holds_pairs(name: str, table: Table) -> bool:
    """As JSON, or as Vendure's `color:blue|brand:Acme`."""
    cells = (row.raw(name) for row in table.rows)
    return any(cell.startswith(('{"', "[{")) or ("facets" in name.lower() and ":" in cell) for cell in cells)


def _option_columns(table: Table) -> list[tuple[str, str]]:
    """Such as "Option 1 name" beside "Option 1 value"."""
    pairs = []
    for key, header in table.headers.items():
        if _OPTION_NAME.fullmatch(key):
            beside = table.present(*(re.sub("name|groups", word, key) for word in ("value", "values")))
            pairs += [(header, values) for values in beside[:1]]
    return pairs


def _trait_columns(table: Table, standard: Sequence[str], config: Config) -> dict[str, str]:
    """The headers of the further columns that describe a product. "Colours" beside "Colour" lists other rows'."""
    keys = {*map(column_key, standard), *(f"{key}s" for key in table.headers if is_choice(key))}
    others, cells = {key: header for key, header in table.headers.items() if key not in keys}, table.filled_cells()
    return {key: name for key, name in others.items() if is_named(name, config) or _is_descriptive(name, cells[key])}


def _is_descriptive(header: str, cells: Sequence[str]) -> bool:
    if is_choice(header):
        return True
    if any("://" in cell or cell.startswith(('{"', "[{")) for cell in cells):
        return False
    is_short = all(len(cell) <= MAX_TRAIT_LENGTH for cell in cells)
    return is_ordinary(header) or (is_short and not _NEVER_TRAITS.search(header.casefold().replace("_", " ")))
