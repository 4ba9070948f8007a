"""Any supported export to a `Shop`: the products on offer, and an account of everything else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from ..errors import InputError
from . import google, plain, shopify, woocommerce
from .config import Config
from .feed import read_feed
from .files import first_bytes, read_text
from .links import on_site
from .listings import FilePath, read_listings
from .product import Product
from .records import SOLD_OUT, Entry, LeftOut, Shop, Summary
from .sales import read_sales
from .table import Table, read_table
from .text import one_line, without_controls

__all__ = ["LeftOut", "Shop", "read_shop"]

_COLUMNS = (*shopify.COLUMNS, *woocommerce.COLUMNS, *google.COLUMNS, *plain.COLUMNS)
_JSON_LINES = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"')
_BYTES_TO_RECOGNISE = 4096


def read_shop(path: FilePath, config: Config) -> Shop:
    """The shop in a file of any supported format, which its content gives away. Bad input raises `InputError`."""
    format, table, found = _read(path, config)
    entries = list(found)
    if not entries:
        hint = f": line {table.unused[-1].line} was left out ({table.unused[-1].reason})" if table.unused else ""
        raise InputError(f"no products in this {format}{hint}", path)
    sales, sales_notes = read_sales(entries, config) if config.sales else (None, [])
    products = tuple(_completed(entry, config, sales) for entry in entries if not entry.withheld)
    withheld = (LeftOut(entry.product.id, entry.line, entry.withheld) for entry in entries if entry.withheld)
    return Shop(
        format=format,
        products=products,
        product_count=len(entries),
        variant_count=sum(entry.variant_count for entry in entries),
        left_out=tuple(sorted((*table.unused, *withheld), key=lambda row: row.line)),
        notes=(*table.notes, *_gaps(products, config), *sales_notes),
        sold_out=tuple(entry.product for entry in entries if entry.withheld == SOLD_OUT),
        summary=Summary(format, len(products), sum(p.variants[0].price is not None for p in products)),
    )


def _read(path: FilePath, config: Config) -> tuple[str, Table, Iterable[Entry]]:
    if _JSON_LINES.match(first_bytes(path, _BYTES_TO_RECOGNISE)):
        listings = enumerate(map(_printable, read_listings(path)), 1)
        return "JSON Lines catalog", Table(path, {}, []), (Entry(product, line, 1) for line, product in listings)
    text = read_text(path, config.encoding)
    if re.match(r"\s*<", text):
        table = read_feed(text, path, config)
        return "Google Merchant XML feed", table, google.read_google(table, config)
    if re.match(r'\s*\[\s*\{\s*"', text):
        raise InputError("a JSON array is not a supported format: export the products as CSV", path)
    table = read_table(text, path, config, _COLUMNS)
    if shopify.is_shopify(table):
        return "Shopify CSV", table, shopify.read_shopify(table, config)
    if woocommerce.is_woocommerce(table):
        return "WooCommerce CSV", table, woocommerce.read_woocommerce(table, config)
    if google.is_google(table):
        return "Google Merchant text feed", table, google.read_google(table, config)
    return "plain CSV", table, plain.read_plain(table, config)


def _printable(product: Product) -> Product:
    """A listing's text without control characters. Its raw row stays, as the challenge compares it byte for byte."""

    def line(text: str) -> str:
        return one_line(without_controls(text))

    return product._replace(
        id=line(product.id),
        title=line(product.title),
        description="\n".join(map(line, product.description.splitlines())),
        brand=line(product.brand),
        categories=tuple(map(line, product.categories)),
        attributes=tuple((line(name), line(value)) for name, value in product.attributes),
    )


def _completed(entry: Entry, config: Config, sales: dict[str, float] | None) -> Product:
    """The product, with what the settings add to it, and with no link to the cart for what cannot be bought."""
    product = entry.product
    popularity = product.popularity if sales is None else sales.get(product.id, 0.0)
    return product._replace(
        variants=tuple(v._replace(cart="") if v.cart and not v.available else v for v in product.variants),
        link=product.link or _link(entry, config.address),
        currency=product.currency or config.currency,
        popularity=popularity and max(popularity, 0.0),  # Returns can outnumber sales.
    )


def _link(entry: Entry, address: str) -> str:
    if "{id}" in address:
        return address.replace("{id}", quote(entry.product.id, safe=""))
    return on_site(address, entry.page)


def _gaps(products: Sequence[Product], config: Config) -> Iterator[str]:
    """What shoppers will miss, and how the owner can supply it."""
    if unpriced := sum(all(variant.price is None for variant in product.variants) for product in products):
        yield f"No price is given for {unpriced:,} of {len(products):,} products."
    if unpriced < len(products) and not all(product.currency for product in products if product.variants[0].price):
        yield 'The currency is missing: set "currency" in the settings, such as "USD".'
    if len(currencies := sorted({product.currency for product in products} - {""})) > 1:
        yield f"Prices are in several currencies ({', '.join(currencies)}), and are compared without conversion."
    if unlinked := sum(not product.link for product in products):
        example = "https://shop.example/products/{id}" if config.address else "https://shop.example"
        yield f'No link is given for {unlinked:,} of {len(products):,} products: set "address", such as "{example}".'
