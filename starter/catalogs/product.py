"""The records that every catalog format is read into."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

Pairs = tuple[tuple[str, str], ...]  # (name, value) as the shop spells them; a name repeats if it has several values
Listing = Mapping[str, Any]  # one row of the challenge's catalog, as parsed

BEST_RATING = 5
ALSO_BY = "Also by"  # the attribute that holds a product's further brands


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
    former_price: float | None = None  # a compare-at or "was" price, which is never charged
    cart: str = ""  # a link that puts it in the cart

    def price_on(self, today: date) -> float | None:
        """What the shop charges on that day."""
        if self.sale and (self.sale.starts or today) <= today <= (self.sale.ends or today):
            return self.sale.price
        return self.price

    def reduced_from(self, today: date) -> float | None:
        """The higher price that it is reduced from on that day: the regular one in a sale, or else the former one."""
        charged = self.price_on(today)
        for before in (self.price, self.former_price):
            if before is not None and charged is not None and before > charged:
                return before
        return None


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
    rating: float | None = None  # the average of its reviews, out of 5
    private: tuple[str, ...] = ()  # the tags, and the names of the attributes and options, that only the owner sees

    def trait_names(self) -> list[str]:
        """The names of its attributes and options, each once."""
        pairs = (*self.attributes, *(pair for variant in self.variants for pair in variant.options))
        return list(dict.fromkeys(name for name, _ in pairs))

    def public(self) -> Product:
        """The product as shoppers may see it, and as it is searched."""
        if not self.private:
            return self
        variants = (variant._replace(options=self._public(variant.options)) for variant in self.variants)
        return self._replace(
            tags=tuple(tag for tag in self.tags if tag not in self.private),
            attributes=self._public(self.attributes),
            variants=tuple(variants),
            private=(),
        )

    def _public(self, pairs: Pairs) -> Pairs:
        return tuple(pair for pair in pairs if pair[0] not in self.private)
