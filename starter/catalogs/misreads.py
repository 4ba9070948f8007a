"""What the owner is told of an export: warnings where it seems misread, and notes on what shoppers will miss."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from .config import Config
from .ordinary import PRICE_WORD, is_bookkeeping
from .product import Product
from .records import HARMLESS, NO_PRICE, NO_TITLE, NOTHING_TO_BUY, UNCLEAR, Entry, LeftOut, Unreadable
from .table import Table, mapping_text
from .values import number_in

# The reasons to withhold a product that no owner intends, each with what would mend it.
_REMEDIES = {
    NO_TITLE: f"map the column of titles: {mapping_text({'YOUR HEADER': 'Title'})}",
    NO_PRICE: f"map the column of prices: {mapping_text({'YOUR HEADER': 'Regular price'})}",
    NOTHING_TO_BUY: "export the variants with their products",
    UNCLEAR: f"write true or false there, or ignore the column: {mapping_text({'YOUR HEADER': None})}",
}
_OF_ANY_PRICE = re.compile("price|preis|prix|tarif|verkaufs?|vente")  # the words that a selling price has too


def warnings_on(table: Table, entries: Sequence[Entry], published: Sequence[Product]) -> Iterator[str]:
    """Signs that the file was misread."""
    if table.cut_at:
        yield f"The file ends in the middle of the row on line {table.cut_at}, which was left out: export it again."
    yield from _on_lost_rows(table, entries)
    if published and not any(map(has_a_price, published)):
        yield f"No product has a price. If a column holds them, map it in the settings: {_price_mapping(table)}"
    for column, cells in _by_column(table.unreadable).items():
        if 2 * len(cells) > sum(bool(row.raw(column)) for row in table.rows) > 1:
            header = table.as_written.get(column, column)
            remedy = mapping_text({header: None})
            yield f"Most of the column {header!r} cannot be read. If it holds something else, ignore it: {remedy}"


def _on_lost_rows(table: Table, entries: Sequence[Entry]) -> Iterator[str]:
    unused = [row for row in table.unused if row.reason not in HARMLESS]
    lost = [*unused, *(LeftOut("", entry.line, entry.withheld) for entry in entries if entry.withheld in _REMEDIES)]
    total = len(unused) + len(entries)
    if 2 * len(lost) > total:
        reason = Counter(row.reason for row in lost).most_common(1)[0][0]
        line = next(row.line for row in lost if row.reason == reason)
        remedy = _REMEDIES.get(reason, f"map any column that was missed: {mapping_text({'YOUR HEADER': 'ID'})}")
        loss = f"{len(lost):,} of {total:,} rows or products were left out, such as line {line} ({reason})"
        yield f"{loss}. To mend it, {remedy}"


def _price_mapping(table: Table) -> str:
    """A column of numbers whose header says "price" in some language, if there is just one. Another may be a cost."""
    named = (header for header in table.headers.values() if PRICE_WORD.search(header))
    public = (header for header in named if not is_bookkeeping(_OF_ANY_PRICE.sub("", header.lower())))
    likely = [header for header in public if any(number_in(row.number(header), ".") for row in table.rows)]
    return mapping_text({likely[0] if len(likely) == 1 else "YOUR HEADER": "Price"})


def notes_on(table: Table, products: Sequence[Product], config: Config) -> Iterator[str]:
    """What could not be read, what shoppers will miss, and how the owner can supply it."""
    for column, (first, *others) in _by_column(table.unreadable).items():
        more = f", and nor can {len(others):,} more of its cells" if others else ""
        yield f"On line {first.line}, {column} cannot be read ({first.cause}){more}."
    if unpriced := sum(not has_a_price(product) for product in products):
        yield f"No price is given for {unpriced:,} of {len(products):,} products."
    if unpriced < len(products) and not all(product.currency for product in products if product.variants[0].price):
        yield 'The currency is missing: set "currency" in the settings, such as "USD".'
    if len(currencies := sorted({product.currency for product in products} - {""})) > 1:
        yield f"Prices are in several currencies ({', '.join(currencies)}), and are compared without conversion."
    if unlinked := sum(not product.link for product in products):
        example = "https://shop.example/products/{id}" if config.address else "https://shop.example"
        yield f'No link is given for {unlinked:,} of {len(products):,} products: set "address", such as "{example}".'


def has_a_price(product: Product) -> bool:
    return any(variant.price is not None for variant in product.variants)


def _by_column(cells: Sequence[Unreadable]) -> dict[str, list[Unreadable]]:
    by_column: dict[str, list[Unreadable]] = {}
    for cell in sorted(set(cells)):
        by_column.setdefault(cell.column, []).append(cell)
    return by_column
