"""Which category was meant. The doubt is kept: each shelf gets a factor, and none is ever ruled out."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ...bit_sets import BitSet, Tally
from ...catalog_index.index import CatalogIndex, Shelf
from ...settings import Settings
from .places import Places
from .points import points_of


class Naming(NamedTuple):
    """How a message names one shelf."""

    fit: float  # how much likelier that shelf makes the message than one that it does not name
    places: Places  # of the words that do so


UNNAMED = Naming(1.0, frozenset())


class CategoryEvidence:
    """What a dialogue says about the category.

    The customer names the product's own shelf, or else a wrong one, which a later message may put right.
    """

    def __init__(
        self,
        namings: Mapping[Shelf, Naming],
        renamings: Mapping[Shelf, Naming],
        misnamed_chance: float,
        index: CatalogIndex,
        settings: Settings,
    ) -> None:
        self._namings = namings
        self._index = index
        named, renamed = _weights_of(namings), _weights_of(renamings)
        self.likeliest = max(named, key=named.__getitem__, default=None)

        # How well a wrong name explains the words, for any shelf and for each one that is named later.
        all_named, all_renamed = math.fsum(named.values()), math.fsum(renamed.values())
        self._misnamed = misnamed_chance * all_named
        self._renamed = {
            shelf: settings.renamed_category_ratio * all_named * naming.fit / all_renamed
            for shelf, naming in renamings.items()
        }
        self.unnamed_fit = UNNAMED.fit + self._misnamed

        weights = {shelf: shelf.mass * self.fit(shelf) for shelf in (*namings, *renamings)}
        total = math.fsum(weights.values()) + self.unnamed_fit
        plausible = [shelf for shelf, weight in weights.items() if weight >= settings.negligible_share * total]
        plausible.sort(key=weights.__getitem__, reverse=True)
        self.plausible = {shelf: weights[shelf] / total for shelf in plausible}  # with the chance of each

    @property
    def likeliest_places(self) -> Places:
        return self._namings[self.likeliest].places if self.likeliest else frozenset()

    def fit(self, shelf: Shelf) -> float:
        return self._namings.get(shelf, UNNAMED).fit + self._misnamed + self._renamed.get(shelf, 0.0)

    def readings(self, shelf: Shelf) -> dict[Places, float]:
        """Which words name a category, if the product is on this shelf: each possibility with its chance."""
        fit, places = self._namings.get(shelf, UNNAMED)
        if places == self.likeliest_places:
            return {places: 1.0}
        own_chance = fit / self.fit(shelf)
        return {places: own_chance, self.likeliest_places: 1 - own_chance}

    @cached_property
    def tally(self) -> Tally:
        """Each product's fit, in points."""
        by_points: dict[int, BitSet] = {}
        for shelf in self._namings.keys() | self._renamed.keys():
            if points := points_of(self.fit(shelf) / self.unnamed_fit):
                by_points[points] = by_points.get(points, 0) | shelf.products
        tally = Tally()
        for points, products in by_points.items():
            tally.add(products, points)
        return tally

    @cached_property
    def plausible_products(self) -> BitSet:
        return sum(shelf.products for shelf in self.plausible)

    @cached_property
    def neighbours(self) -> list[tuple[BitSet, float]]:
        """The products that the one wanted may be confused with, in three rings, with the chance of each product."""
        first = self.plausible.get(self.likeliest, 0.0) if self.likeliest else 0.0
        plausible = math.fsum(self.plausible.values())
        rings = [
            (self.likeliest.products if self.likeliest else 0, first),
            (self.plausible_products, plausible - first),
            (self._index.everything, 1 - plausible),
        ]
        return [(products, chance / products.bit_count()) for products, chance in rings if chance > 0]


def _weights_of(namings: Mapping[Shelf, Naming]) -> dict[Shelf, float]:
    return {shelf: shelf.mass * naming.fit for shelf, naming in namings.items()}
