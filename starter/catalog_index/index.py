"""The catalog as the model sees it: numbered products on shelves, with a prior and cards. Filled on demand.

Products are numbered by category, and within one from the likeliest down. So a category is a range of numbers,
its best candidates come first, and nothing depends on the order of the file's rows.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

from ..belief import Belief, Factor
from ..bit_sets import BitSet, flagged, range_set, without
from ..catalogs.product import Listing, Product
from .cards import Card, card_of

PAGE_SIZE = 32  # products whose cards are built or loaded together
CACHED_PAGES = 4096
CACHED_TERMS = 512  # each with the set of its products, which takes a bit for every product of the catalog
CACHED_COUNTS = 8192


class Shelf(NamedTuple):
    """The products of one category, which have the numbers from `start` up to `stop`."""

    name: str
    start: int
    stop: int
    mass: float  # their prior, summed

    @property
    def products(self) -> BitSet:
        return range_set(self.start, self.stop)


class Page(NamedTuple):
    ids: list[str]
    cards: list[str]  # each a `card_line`


def card_line(row: Listing) -> str:
    """A card joined by tabs, which cleaning leaves in no constraint. It is compact, and quick to search."""
    return "\t".join(card_of(row))


class Store(Protocol):
    """Where an index gets its contents."""

    @property
    def shelves(self) -> list[Shelf]: ...

    @property
    def priors(self) -> Sequence[float]: ...

    def page(self, number: int) -> Page: ...

    def products(self, numbers: Iterable[int]) -> list[Product]: ...

    def listings(self, numbers: Iterable[int]) -> list[Listing]: ...

    def having(self, term: str) -> BitSet: ...

    def prices(self) -> Sequence[float]: ...

    def vocabulary(self) -> Container[str]: ...

    def number_of(self, product_id: str) -> int | None: ...


class CatalogIndex:
    """What both customer models ask of a catalog, whichever store holds it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = store.shelves
        self.priors = store.priors
        self.shelf_named = {shelf.name: shelf for shelf in self.shelves}
        self._starts = [shelf.start for shelf in self.shelves]
        self._page = lru_cache(CACHED_PAGES)(store.page)
        self.having = lru_cache(CACHED_TERMS)(store.having)
        self.count = lru_cache(CACHED_COUNTS)(self._count)
        self.everything = range_set(0, len(self.priors))

    @cached_property
    def vocabulary(self) -> Container[str]:
        return self.store.vocabulary()

    @cached_property
    def prices(self) -> Sequence[float]:
        """Not a number for a product that has none."""
        return self.store.prices()

    @cached_property
    def priced(self) -> BitSet:
        return without(self.everything, flagged(bytes(map(math.isnan, self.prices))))

    def __len__(self) -> int:
        return len(self.priors)

    def belief(self, factors: Iterable[Factor]) -> Belief:
        """The posterior over this catalog, given some evidence."""
        return Belief(self.priors, factors, prior_total=1.0)

    def id(self, product: int) -> str:
        return self._page(product // PAGE_SIZE).ids[product % PAGE_SIZE]

    def card(self, product: int) -> Card:
        return tuple(self._page(product // PAGE_SIZE).cards[product % PAGE_SIZE].split("\t"))

    def shelf_of(self, product: int) -> Shelf:
        return self.shelves[bisect_right(self._starts, product) - 1]

    def holders(self, shelf: Shelf, fragments: Iterable[str]) -> Iterator[int]:
        """The products of a shelf whose cards contain every fragment, likeliest first."""
        rarest_first = sorted(fragments, key=len, reverse=True)
        for first in range(shelf.start - shelf.start % PAGE_SIZE, shelf.stop, PAGE_SIZE):
            cards = self._page(first // PAGE_SIZE).cards
            places: Iterable[int] = range(max(shelf.start - first, 0), min(shelf.stop - first, PAGE_SIZE))
            for fragment in rarest_first:
                places = [place for place in places if fragment in cards[place]]
            for place in places:
                yield first + place

    def _count(self, term: str) -> int:
        return self.having(term).bit_count()
