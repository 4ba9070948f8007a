"""What reading a shop's export gives: each reader's entries, and the shop made from them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from .product import Product

# Why a product is not on offer.
SOLD_OUT, NOT_PUBLISHED = "sold out", "not published"
NO_TITLE, NO_PRICE, NOTHING_TO_BUY = "no title", "no price", "no variation or member to buy"
HIDDEN = "hidden by the settings"
UNCLEAR = "a cell that says whether it is on offer cannot be read"
# Why a row is not used.
ABOVE_HEADER, REPEATED_HEADER, TOTALS = "above the header", "repeats the header", "a row of totals"
NO_LETTER, CUT_SHORT = "no letter or digit", "the file ends in the middle of this row"
HARMLESS = (ABOVE_HEADER, REPEATED_HEADER, TOTALS, NO_LETTER)  # Such a row holds no data.


class LeftOut(NamedTuple):
    """A product that is not on offer, or a row that was not used."""

    id: str  # blank for a row that names no product
    line: int
    reason: str


class Unreadable(NamedTuple):
    """A cell that could not be read, and so counts as empty."""

    line: int
    column: str
    cause: str  # such as "'POA' is not a number"


class Entry(NamedTuple):
    """A product as a reader found it, on offer or not."""

    product: Product
    line: int
    variant_count: int  # the rows with a price of their own: a bundle borrows its members' variants, and has none
    withheld: str = ""  # why it is not on offer, if it is not
    page: str = ""  # its link, relative to the shop's address
    aliases: tuple[str, ...] = ()  # what a sales file may call it, besides its own and its variants' ids
    last_line: int = 0  # of its last row, where it has several
    cells: Mapping[str, str] = MappingProxyType({})  # of its first row, for the columns that the owner names

    @property
    def is_published(self) -> bool:
        """Whether shoppers may be told of it, if only that it is sold out."""
        return self.withheld in ("", SOLD_OUT)


def why_unsold(product: Product) -> str:
    """Why a published product is not on offer, if it is not."""
    if not product.title:
        return NO_TITLE
    if not product.variants:
        return NOTHING_TO_BUY
    return "" if any(variant.available for variant in product.variants) else SOLD_OUT


class Summary(NamedTuple):
    """What became of an export, in brief: enough to tell whether the next one is fit to replace it."""

    format: str = ""  # blank for a catalog that was given as records
    products: int = 0  # those that are published, whether or not they are sold out
    priced: int = 0  # how many of them have a price
    warnings: tuple[str, ...] = ()  # signs that the file was misread, each with its remedy
    cut_at: int = 0  # the line of a last row that lacks some of its cells
    open_end: str = ""  # the id of the last row's product, if no line break follows that row
    expiries: tuple[str, ...] = ()  # the last days of a feed's items, as 2030-01-31
    read_on: str = ""  # the day by which those were judged, if there are any

    def holds_on(self, today: date) -> bool:
        """Whether the same items have expired by then as when the export was read."""
        return bisect_left(self.expiries, today.isoformat()) == bisect_left(self.expiries, self.read_on)


class Shop(NamedTuple):
    """A shop's export, read."""

    format: str
    products: tuple[Product, ...]  # those on offer, each with all its variants
    product_count: int  # all that were read, on offer or not
    variant_count: int
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()  # sentences for the owner
    sold_out: tuple[Product, ...] = ()  # published, but with no variant in stock
    summary: Summary = Summary()
    unreadable: tuple[Unreadable, ...] = ()
    unread: tuple[str, ...] = ()  # the headers of the columns that were not read

    @property
    def published(self) -> tuple[Product, ...]:
        """All that shoppers may be told of."""
        return self.products + self.sold_out
