"""The store that is built from a catalog and held in memory. `saved.py` has the one that is read from disk."""

from __future__ import annotations

import math
from array import array
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from ..bit_sets import BitSet
from ..catalogs.listings import FilePath, ListingFile, price_or_nan, product_from_listing
from ..catalogs.product import Listing, Product
from ..settings import DEFAULTS, Settings
from .cards import category_of
from .index import PAGE_SIZE, Page, Shelf, card_line
from .listing_text import ListingText, indexed_text
from .prior import Traits, popularity_of, prior_weights, supplied_traits, traits_of
from .term_index import TermIndex

# All that a scan keeps of a product: its id, category and traits, and the place where the rest can be read.
Entry = tuple[str, str, Traits, int]


class ListingStore:
    """The challenge's catalog, scanned once. A page's cards are built when it is first needed."""

    def __init__(
        self, path: FilePath, settings: Settings = DEFAULTS, weights: Mapping[str, float] | None = None
    ) -> None:
        self.file = ListingFile(path)
        needs_all_traits = settings.price_factor != 1 or settings.age_factor != 1
        read = traits_of if needs_all_traits else popularity_of
        entries = ((str(row["parent_asin"]), category_of(row), read(row), at) for at, row in self.file.rows())
        if weights is not None:
            entries = ((id_, name, supplied_traits(id_, traits, weights), at) for id_, name, traits, at in entries)
        self._shelve(entries, settings)

    def _shelve(self, entries: Iterable[Entry], settings: Settings) -> None:
        """Number the products, put them on shelves, and give them a prior that sums to 1."""
        distinct = list({entry[0]: entry for entry in entries}.values())  # of two with one id, the last wins
        weights = prior_weights([traits for _, _, traits, _ in distinct], settings)
        total = math.fsum(weights)
        by_category: dict[str, list[tuple[float, str, int]]] = defaultdict(list)
        for (product_id, category, _, place), weight in zip(distinct, weights, strict=True):
            by_category[category].append((-weight, product_id, place))  # negated, so that the likeliest sorts first
        self.priors = array("d")
        self.ids: list[str] = []
        self.places = array("q")
        self.shelves: list[Shelf] = []
        for name in sorted(by_category):
            start = len(self.ids)
            negated_weights, ids, places = zip(*sorted(by_category.pop(name)), strict=True)
            self.priors.extend([-negated / total for negated in negated_weights])
            self.ids += ids
            self.places.extend(places)
            self.shelves.append(Shelf(name, start, len(self.ids), math.fsum(self.priors[start:])))

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {product_id: number for number, product_id in enumerate(self.ids)}

    def page(self, number: int) -> Page:
        span = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        return Page(self.ids[span], [card_line(row) for row in self.file.rows_at(self.places[span])])

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return list(map(product_from_listing, self.listings(numbers)))

    def listings(self, numbers: Iterable[int]) -> list[Listing]:
        return self.file.rows_at(self.places[number] for number in numbers)

    def having(self, term: str) -> BitSet:
        return self._second_reading[0].having(term)

    def vocabulary(self) -> Container[str]:
        return self._second_reading[0].vocabulary

    def prices(self) -> Sequence[float]:
        return self._second_reading[1]

    @cached_property
    def _second_reading(self) -> tuple[TermIndex, Sequence[float]]:
        """The words and the prices, which the script never needs."""
        prices = array("d", [math.nan]) * len(self.ids)

        def texts() -> Iterator[tuple[int, ListingText]]:
            numbers = dict(zip(self.places, range(len(self.ids)), strict=True))
            for place, row in self.file.rows():
                number = numbers.get(place)
                if number is None:  # a later row has its id
                    continue
                if row.get("price") is not None:
                    prices[number] = price_or_nan(row)
                yield number, indexed_text(row)

        return TermIndex(len(self.ids), texts()), prices
