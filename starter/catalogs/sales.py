"""How often each product sells, from a column of the export or a file of its own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from .config import Config
from .files import read_bytes
from .records import HARMLESS, Entry
from .sources.export import table_in, unzipped
from .table import Table
from .values import Values

POPULARITY = ("Popularity", "Sales", "Total sales", "Units sold", "Orders", "Review count", "Rating count")
KEYS = ("Handle", "URL handle", "ID", "Product ID", "SKU", "Variant SKU", "Product variant SKU", "Lineitem SKU")
# Counts of items come first: in a sales report, "Total sales" is money.
COUNTS = ("Count", "Units sold", "Items sold", "Net items sold", "Net quantity", "Quantity", "Qty", "Sold", *POPULARITY)
EXAMPLES = 5
_UNMATCHED = ("no product", "several products")


def product_popularity(counts: Sequence[float | None]) -> float | None:
    """From a count on each of a product's rows: the same on all is the product's, and different ones add up."""
    given = [count for count in counts if count is not None]
    if not given:
        return None
    return given[0] if len(set(given)) == 1 else sum(given)


def read_sales(entries: Sequence[Entry], config: Config) -> tuple[dict[str, float], list[str]]:
    """The count for each product id in the sales file, and notes on the rows that could not be counted."""
    table = table_in(unzipped(read_bytes(config.sales), config.sales), config.sales, config, (*KEYS, *COUNTS))
    table.require(*KEYS)
    table.require(*COUNTS)
    values, owners = Values(table, config, COUNTS), _owners(entries)
    column = next(name for name in COUNTS if table.has(name))
    sold: dict[str, float] = defaultdict(float)
    for row in table.rows:
        names = [row.code(key) for key in KEYS if row.raw(key)]
        ids = next((owners[name.casefold()] for name in names if name.casefold() in owners), set())
        if len(ids) == 1:
            sold[min(ids)] += values.count(row, column) or 0
        else:
            table.leave_out(row, "several products" if ids else "no product", names[0] if names else "")
    return dict(sold), [note for reason in _UNMATCHED for note in _notes(table, reason)] + _faults(table)


def _faults(table: Table) -> list[str]:
    rows = [(row.line, row.reason) for row in table.unused if row.reason not in (*HARMLESS, *_UNMATCHED)]
    cells = [(cell.line, f"{cell.column} {cell.cause}") for cell in table.unreadable]
    return [
        f"Line {line} of the sales file was not counted: {cause}." for line, cause in sorted(rows + cells)[:EXAMPLES]
    ]


def _owners(entries: Sequence[Entry]) -> dict[str, set[str]]:
    """The products that each name may mean. A product's own id outranks another's SKU."""
    owners: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for name in (*entry.aliases, *(variant.id for variant in entry.product.variants[: entry.variant_count])):
            owners[name.casefold()].add(entry.product.id)
    return {**owners, **{entry.product.id.casefold(): {entry.product.id} for entry in entries}}


def _notes(table: Table, reason: str) -> list[str]:
    rows = [f"{row.id!r} on line {row.line}" for row in table.unused if row.reason == reason]
    return [f"Sales rows that match {reason} were not counted: {some_of(rows)}."] if rows else []


def some_of(names: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    more = f", and {len(names) - EXAMPLES:,} more" if len(names) > EXAMPLES else ""
    return ", ".join(names[:EXAMPLES]) + more
