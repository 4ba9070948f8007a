"""Any supported export to a `Shop`: the products on offer, and an account of everything else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import compress
from urllib.parse import quote

from ..errors import InputError
from .config import Config
from .files import read_bytes
from .formats import challenge
from .formats.known import COLUMNS, format_of
from .formats.links import on_site
from .formats.unsupported import refuse_other_records
from .listings import FilePath
from .misreads import has_a_price, notes_on, warnings_on
from .privacy import private_parts, with_named_columns
from .product import Product, Variant
from .records import HIDDEN, SOLD_OUT, Entry, LeftOut, Shop, Summary, why_unsold
from .sales import read_sales, some_of
from .selection import Selection, selector, unmatched
from .sources.export import table_in, unzipped
from .table import Table

__all__ = ["LeftOut", "Shop", "read_shop"]


def read_shop(path: FilePath, config: Config, today: date | None = None) -> Shop:
    """The shop in a file of any supported format, which its content gives away. Bad input raises `InputError`.

    `today` decides which of a feed's items have expired.
    """
    format, table, found = _read(path, config, today or date.today())
    entries = with_named_columns(list(found), table, config)
    if not entries:
        hint = f": line {table.unused[-1].line} was left out ({table.unused[-1].reason})" if table.unused else ""
        raise InputError(f"no products in this {format}{hint}", path)
    sales, sales_notes = read_sales(entries, config) if config.sales else (None, [])
    published = [entry.product for entry in entries if entry.is_published]
    entries = _with_some_hidden(entries, config.hide)
    products = tuple(_completed(entry, config, sales) for entry in entries if not entry.withheld)
    sold_out = tuple(entry.product for entry in entries if entry.withheld == SOLD_OUT)
    withheld = (LeftOut(entry.product.id, entry.line, entry.withheld) for entry in entries if entry.withheld)
    return Shop(
        format=format,
        products=products,
        product_count=len(entries),
        variant_count=sum(entry.variant_count for entry in entries),
        left_out=tuple(sorted((*table.unused, *withheld), key=lambda row: row.line)),
        notes=(*table.notes, *notes_on(table, products, config), *sales_notes),
        sold_out=sold_out,
        summary=_summary(format, table, entries, published, config),
        unreadable=tuple(sorted(set(table.unreadable))),
        unread=tuple(table.unread),
    )


def _read(path: FilePath, config: Config, today: date) -> tuple[str, Table, Iterable[Entry]]:
    if challenge.is_listing_file(path):
        return challenge.NAME, Table(path, {}, []), challenge.read_challenge(path)
    data = unzipped(read_bytes(path), path)
    if challenge.starts_as_listings(data):
        return challenge.NAME, Table(path, {}, []), challenge.read_challenge(path, data)
    table = table_in(data, path, config, COLUMNS)
    table.today = today
    refuse_other_records(table)
    format = format_of(table)
    return format.name.format(table.kind), table, format.read(table, config)


def _summary(
    format: str, table: Table, entries: Sequence[Entry], published: Sequence[Product], config: Config
) -> Summary:
    """It counts what is hidden too, so that hiding much of a shop is not taken for a damaged export."""
    last = max(entries, key=lambda entry: max(entry.line, entry.last_line))
    return Summary(
        format=format,
        products=len(published),
        priced=sum(map(has_a_price, published)),
        warnings=(*table.warnings, *warnings_on(table, entries, published), *_idle_names(entries, config)),
        cut_at=table.cut_at,
        open_end=last.product.id if table.is_open_ended else "",
        expiries=tuple(sorted(day.isoformat() for day in table.expiries)),
        read_on=table.today.isoformat() if table.expiries else "",
    )


def _with_some_hidden(entries: list[Entry], hide: Selection) -> list[Entry]:
    """A group or a bundle borrows its members' variants, and loses those of a hidden member."""
    if not hide:
        return entries
    is_named = selector(hide)
    is_hidden = [entry.is_published and is_named(entry.product) for entry in entries]
    gone = {variant.id for entry in compress(entries, is_hidden) for variant in entry.product.variants if variant.id}
    pairs = zip(entries, is_hidden, strict=True)
    return [entry._replace(withheld=HIDDEN) if hidden else _without_members(entry, gone) for entry, hidden in pairs]


def _without_members(entry: Entry, gone: set[str]) -> Entry:
    if entry.variant_count or not entry.is_published:
        return entry
    product = entry.product._replace(variants=tuple(each for each in entry.product.variants if each.id not in gone))
    return entry._replace(product=product, withheld=why_unsold(product)) if product != entry.product else entry


def _idle_names(entries: Sequence[Entry], config: Config) -> Iterator[str]:
    """A slip in `hide` would otherwise leave a product on show, unnoticed."""
    for setting, selection in ("hide", config.hide), ("boost", config.boost):
        names = [f"{way[:-1]} {name!r:.80}" for way, name in unmatched(selection, (each.product for each in entries))]
        if names:
            yield f'"{setting}" names what no product has: {some_of(names)}. Check the spelling.'


def _completed(entry: Entry, config: Config, sales: dict[str, float] | None) -> Product:
    """The product, with what the settings add to it."""
    product = entry.product
    popularity = product.popularity if sales is None else sales.get(product.id, 0.0)
    return product._replace(
        variants=tuple(map(_as_sold, product.variants)),
        link=product.link or _link(entry, config.address),
        currency=product.currency or config.currency,
        popularity=popularity and max(popularity, 0.0),  # Returns can outnumber sales.
        private=private_parts(product, config),
    )


def _as_sold(variant: Variant) -> Variant:
    """With no link to the cart if it cannot be bought, and no "sale" that costs more, which no platform charges."""
    if variant.cart and not variant.available:
        variant = variant._replace(cart="")
    if variant.sale and variant.price is not None and variant.sale.price > variant.price:
        variant = variant._replace(sale=None)
    return variant


def _link(entry: Entry, address: str) -> str:
    if "{id}" in address:
        return address.replace("{id}", quote(entry.product.id, safe=""))
    return on_site(address, entry.page)
