"""The records that every catalog format is read into."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

Pairs = tuple[tuple[str, str], ...]  # (name, value) as the shop spells them; a name repeats if it has several values
Listing = Mapping[str, Any]  # one row of the challenge's catalog, as parsed


class Sale(NamedTuple):
    """A lower price, from its first day to its last. A missing day leaves that end open."""

    price: float
    starts: date | None = None
    ends: date | None = None


class Variant(NamedTuple):
    """One thing that can go in a basket: a product in one size and colour, at one price."""

    options: Pairs = ()
    price: float | None = None
    available: bool = True
    sale: Sale | None = None
    id: str = ""
    image: str = ""
    link: str = ""
    codes: tuple[str, ...] = ()  # what else it is looked up by, besides its id: barcodes and model numbers
    grams: float | None = None

    def price_on(self, today: date) -> float | None:
        """What the shop charges on that day."""
        if self.sale and (self.sale.starts or today) <= today <= (self.sale.ends or today):
            return self.sale.price
        return self.price


class Product(NamedTuple):
    """One product. All text is plain: no HTML, with a line break between paragraphs."""

    id: str
    title: str = ""
    description: str = ""
    brand: str = ""
    categories: tuple[str, ...] = ()  # root first, so the last is the product's type
    tags: tuple[str, ...] = ()
    attributes: Pairs = ()  # true of every variant, such as ("Gender", "female")
    variants: tuple[Variant, ...] = (Variant(),)
    image: str = ""
    link: str = ""
    currency: str = ""  # an ISO 4217 code
    popularity: float | None = None  # ratings or sales; the prior is proportional to this plus one
    listing: Listing | None = None  # the challenge's raw row, from which its customer speaks
