"""Shopify's `products.json`, from the storefront or the Admin API. It is laid out as the CSV, and read as that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..cells import cell_of
from ..config import Config
from ..records import Entry
from ..table import Row, Table, column_key
from . import shopify

# The CSV's column for each key.
_OF_A_PRODUCT = {"handle": "Handle", "title": "Title", "body_html": "Body (HTML)", "vendor": "Vendor"}
_OF_A_PRODUCT |= {"product_type": "Type", "tags": "Tags", "status": "Status"}
_OF_A_VARIANT = {
    "id": "Variant ID",
    "sku": "Variant SKU",
    "barcode": "Variant Barcode",
    "price": "Variant Price",
    "compare_at_price": "Variant Compare At Price",
    "grams": "Variant Grams",
    "inventory_management": "Variant Inventory Tracker",
    "inventory_quantity": "Variant Inventory Qty",
    "inventory_policy": "Variant Inventory Policy",
    **{f"option{n}": f"Option{n} Value" for n in (1, 2, 3)},
}
_IN_STOCK = {"Variant Inventory Tracker": ""}
_SOLD_OUT = {"Variant Inventory Tracker": "shopify", "Variant Inventory Qty": "0", "Variant Inventory Policy": "deny"}


def is_shopify_json(table: Table) -> bool:
    if not (table.has("handle") and table.has("variants")):
        return False
    return table.has("body_html") or any("option1" in each for row in table.rows for each in row.objects("variants"))


def read_shopify_json(table: Table, config: Config) -> Iterator[Entry]:
    laid_out = [(row.line, cells) for row in table.rows for cells in _csv_rows(row, table.has("published_at"))]
    table.headers = {column_key(name): name for _, cells in laid_out for name in cells}
    table.rows = [
        Row(line, {column_key(name): cells[name] for name in cells if cells[name]}) for line, cells in laid_out
    ]
    return shopify.read_shopify(table, config)


def _csv_rows(product: Row, is_dated: bool) -> Iterator[dict[str, str]]:
    """One for the product's text, and one for each variant."""
    own = {column: product.raw(key) for key, column in _OF_A_PRODUCT.items()}
    names = {f"Option{n} Name": cell_of(option) for n, option in enumerate(product.structure("options") or (), 1)}
    published = "false" if is_dated and not product.raw("published_at") else "true"
    yield own | names | {"Published": published, "Image Src": product.link("images") or product.link("image")}
    for variant in product.objects("variants"):
        cells = {"Handle": own["Handle"]} | _variant_cells(variant)
        yield _from_cents(cells) if product.raw("price_min") else cells


def _from_cents(cells: dict[str, str]) -> dict[str, str]:
    """A product's `.js` page, which alone has a `price_min`, counts in cents."""
    return cells | {name: f"{cell[:-2]}.{cell[-2:]:0>2}" for name, cell in cells.items() if cell and "Price" in name}


def _variant_cells(variant: dict[str, Any]) -> dict[str, str]:
    """The storefront says only whether a variant is available, and the Admin API gives its inventory."""
    cells = {column: cell_of(variant[key]) for key, column in _OF_A_VARIANT.items() if key in variant}
    if isinstance(image := variant.get("featured_image"), dict):
        cells["Variant Image"] = cell_of(image.get("src"))
    if "available" in variant:
        cells |= _IN_STOCK if variant["available"] else _SOLD_OUT
    return cells
