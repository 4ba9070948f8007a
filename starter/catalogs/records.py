"""What reading a shop's export gives: each reader's entries, and the shop made from them."""

from __future__ import annotations

from typing import NamedTuple

from .product import Product

SOLD_OUT = "sold out"


class LeftOut(NamedTuple):
    """A product that is not on offer, or a row that was not used."""

    id: str  # blank for a row that names no product
    line: int
    reason: str


class Entry(NamedTuple):
    """A product as a reader found it, on offer or not."""

    product: Product
    line: int
    variant_count: int  # the rows with a price of their own: a bundle borrows its members' variants, and has none
    withheld: str = ""  # why it is not on offer, if it is not
    page: str = ""  # its link, relative to the shop's address
    aliases: tuple[str, ...] = ()  # what a sales file may call it, besides its own and its variants' ids


class Summary(NamedTuple):
    """What became of an export, in brief: enough to tell whether the next one is fit to replace it."""

    format: str = ""  # blank for a catalog that was given as records
    products: int = 0  # those that are published, whether or not they are sold out
    priced: int = 0  # how many of them have a price
    warnings: tuple[str, ...] = ()  # signs that the file was misread, each with its remedy
    cut_at: int = 0  # the line of a last row that lacks some of its cells
    open_end: str = ""  # the id of the last row's product, if no line break follows that row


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

    @property
    def published(self) -> tuple[Product, ...]:
        """All that shoppers may be told of."""
        return self.products + self.sold_out
