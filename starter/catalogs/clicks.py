"""The clicks file: how often shoppers who made each request chose each product."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..errors import InputError
from .config import Config
from .files import read_bytes
from .sources.export import table_in, unzipped
from .table import Row, Table
from .values import Values

QUERIES = ("Query", "Search term", "Search query", "Request")
IDS = ("ID", "Product ID", "Handle")
COUNTS = ("Count", "Clicks", "Click count", "Total clicks", "Weight")
MAX_CLICKS_BYTES = 32 * 2**20  # about half a million rows
MOST_IN_A_ROW = 10**12


class Clicked(NamedTuple):
    query: str
    id: str
    clicks: float  # perhaps fractional


def read_clicks(path: str, config: Config) -> list[Clicked]:
    """`whittle review` writes it as UTF-8, so the export's encoding and column mapping do not apply."""
    data = unzipped(read_bytes(path, MAX_CLICKS_BYTES), path)
    table = table_in(data, path, Config(), (*QUERIES, *IDS, *COUNTS))
    for names in QUERIES, IDS:
        if not table.has(*names):
            cause = f"no {names[0].lower()!r} column: the headers must be query, id and perhaps count"
            raise InputError(cause, path, table.header_line)
    table.require_whole_rows()
    if table.separator == ",":  # so 1.414 is a fraction: where the decimal mark is a comma, cells are parted otherwise
        config = config._replace(decimal_mark=".")
    return list(_rows(table, Values(table, config, COUNTS)))


def warnings_on_clicks(clicks: Sequence[Clicked], is_on_offer: Callable[[str], bool]) -> list[str]:
    """Some products sell out. If most seem to have, the file probably knows them by other ids."""
    ids = sorted({clicked.id for clicked in clicks})
    unknown = [product_id for product_id in ids if not is_on_offer(product_id)]
    if 2 * len(unknown) <= len(ids):
        return []
    return [
        f"{len(unknown):,} of the {len(ids):,} products in the clicks file are not on offer, "
        f"such as {unknown[0]!r:.80}. Its ids must be those that `whittle find --json` gives."
    ]


def _rows(table: Table, values: Values) -> Iterator[Clicked]:
    """A click that followed no request, or led to no product, teaches nothing."""
    for row in table.rows:
        count = _count(row, table, values)
        if count and row.raw(*QUERIES) and row.raw(*IDS):
            yield Clicked(row.raw(*QUERIES), row.code(*IDS), count)


def _count(row: Row, table: Table, values: Values) -> float:
    if not row.raw(*COUNTS):
        return 1.0
    count = values.number(row, *COUNTS)
    if count is None or not 0 <= count <= MOST_IN_A_ROW:
        raise InputError(
            f"a count must be a number from 0 to {MOST_IN_A_ROW:,}, not {row.raw(*COUNTS)!r:.80}", table.path, row.line
        )
    return count
