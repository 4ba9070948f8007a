"""The catalog as the model sees it: numbered products on shelves, with a prior and cards. Filled on demand.

Products are numbered by category, and within one from the likeliest down. So a category is a range of numbers,
its best candidates come first, and nothing depends on the order of the file's rows.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Protocol

from .cards import Card, card_of, category_of
from .catalogs.listings import FilePath, ListingFile
from .catalogs.product import Listing, Product
from .postings import Postings, build_postings
from .prior import Traits, popularity_of, prior_weights, supplied_traits, traits_of
from .settings import DEFAULTS, Settings

PAGE_SIZE = 32  # products whose cards are built or loaded together
CACHED_PAGES = 4096


class Shelf(NamedTuple):
    """The products of one category."""

    name: str
    start: int
    stop: int
    mass: float  # their prior, summed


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

    def postings(self, term: str) -> Sequence[int]: ...

    def vocabulary(self) -> Container[str]: ...

    def number_of(self, product_id: str) -> int | None: ...

    def facts(self) -> dict[str, Any]: ...


class CatalogIndex:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = store.shelves
        self.priors = store.priors
        self.shelf_named = {shelf.name: shelf for shelf in self.shelves}
        self._starts = [shelf.start for shelf in self.shelves]
        self._page = lru_cache(CACHED_PAGES)(store.page)
        self.postings = store.postings

    @cached_property
    def vocabulary(self) -> Container[str]:
        return self.store.vocabulary()

    def __len__(self) -> int:
        return len(self.priors)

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


Entry = tuple[str, str, Traits, int]  # all that a scan keeps: id, category, traits, and where the rest can be read


class Arrangement(ABC):
    """Entries in the index's order, with their shelves and their normalised prior."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        distinct = list({entry[0]: entry for entry in entries}.values())
        weights = prior_weights([traits for _, _, traits, _ in distinct], settings)
        total = math.fsum(weights)
        by_category: dict[str, list[tuple[float, str, int]]] = defaultdict(list)
        for (product_id, category, _, place), weight in zip(distinct, weights, strict=True):
            by_category[category].append((-weight, product_id, place))
        self.priors = array("d")
        self.ids: list[str] = []
        self.places = array("q")
        self.shelves: list[Shelf] = []
        for name in sorted(by_category):
            start, (negated, ids, places) = len(self.ids), zip(*sorted(by_category.pop(name)), strict=True)
            self.priors.extend([-weight / total for weight in negated])
            self.ids += ids
            self.places.extend(places)
            self.shelves.append(Shelf(name, start, len(self.ids), math.fsum(self.priors[start:])))

    def postings(self, term: str) -> Sequence[int]:
        return self._postings.get(term, ())

    def vocabulary(self) -> Container[str]:
        return self._postings

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)

    def facts(self) -> dict[str, Any]:
        return {}

    @cached_property
    @abstractmethod
    def _postings(self) -> Postings: ...

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {product_id: number for number, product_id in enumerate(self.ids)}


class ListingStore(Arrangement):
    """The challenge's catalog, scanned once. A page's cards are built when it is first needed."""

    def __init__(
        self, path: FilePath, settings: Settings = DEFAULTS, weights: Mapping[str, float] | None = None
    ) -> None:
        self.file = ListingFile(path)
        self.settings = settings
        read = traits_of if (settings.price_factor, settings.age_factor) != (1, 1) else popularity_of
        entries = ((str(row["parent_asin"]), category_of(row), read(row), at) for at, row in self.file.rows())
        if weights is not None:
            entries = ((id_, name, supplied_traits(id_, traits, weights), at) for id_, name, traits, at in entries)
        super().__init__(entries, settings)

    def page(self, number: int) -> Page:
        span = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        return Page(self.ids[span], [card_line(row) for row in self.file.rows_at(self.places[span])])

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return self.file.products(self.places[number] for number in numbers)

    @cached_property
    def _postings(self) -> Postings:
        pages = (range(n, min(n + PAGE_SIZE, len(self.ids))) for n in range(0, len(self.ids), PAGE_SIZE))
        products = (product for page in pages for product in self.products(page))
        return build_postings(0, ((p, card_line(p.listing or {})) for p in products), self.settings)
