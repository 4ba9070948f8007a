"""The orders that a list can be put in, and what each of them sorts by."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from ...bit_sets import members, without
from ...language import wish
from ...language.wish import DATE, DISCOUNT, LENGTH, POPULARITY, PRICE, RATING, VOLUME, WEIGHT
from ..stock.bits import Variants
from ..stock.entries import SHIPPED
from ..stock.scales import Scale
from .kind import Scene
from .scoring import Rows


class Order(NamedTuple):
    dimensions: tuple[str, ...]  # it goes by the one that most products in play have
    falling: bool


FEWEST_BUYERS = 5
TYPED_SHARE = 0.2  # of the products in play
DOUBT = 1e9  # added to a key, and more than any measure
_SIZES = (VOLUME, "storage", LENGTH)
ORDERS = {
    wish.CHEAPEST: Order((PRICE,), falling=False),
    wish.DEAREST: Order((PRICE,), falling=True),
    wish.MOST_POPULAR: Order((POPULARITY,), falling=True),
    wish.MOST_REDUCED: Order((DISCOUNT,), falling=True),
    wish.BEST_RATED: Order((RATING,), falling=True),
    wish.NEWEST: Order((DATE,), falling=True),  # no format gives a date, so the shopper is told that
    wish.LIGHTEST: Order((WEIGHT,), falling=False),
    wish.HEAVIEST: Order((WEIGHT,), falling=True),
    wish.SHORTEST: Order((LENGTH,), falling=False),
    wish.LONGEST: Order((LENGTH,), falling=True),
    wish.SMALLEST: Order(_SIZES, falling=False),
    wish.BIGGEST: Order(_SIZES, falling=True),
    wish.BRIGHTEST: Order(("brightness",), falling=True),
    wish.MOST_POWERFUL: Order(("power",), falling=True),
}


class Sorting:
    """One of `ORDERS`, for the products in play. Those `typed` are of the kind asked for by their type too."""

    def __init__(self, name: str, scene: Scene, typed: Variants = 0) -> None:
        self._scene, self._stock, self._typed = scene, scene.stock, typed
        dimensions, self.falling = ORDERS[name]
        self.dimension = max(dimensions, key=lambda dimension: scene.share(self._scale_of(dimension).all))
        self._scale = self._scale_of(self.dimension)

    def can_sort(self) -> bool:
        """Whether the shop has the figures. One weight for every product that has any is a default, and no figure."""
        if self.dimension == POPULARITY:
            return self._stock.has_sales_figures
        in_play = self._scene.in_play
        if self.dimension != WEIGHT or self._stock.layout.count(in_play) == 1:
            return bool(self._scale.all & in_play)
        return any(map(self._differ, self.by_source(in_play)))

    def by_source(self, variants: Variants) -> list[Variants]:
        """In groups whose figures can be compared. A listing's own weight and a shipping weight cannot."""
        shipped = self._stock.scale(SHIPPED).all if self.dimension == WEIGHT else 0
        return [group for group in (without(variants, shipped), variants & shipped) if group]

    def in_order(self, variants: Variants) -> Iterator[int]:
        """The slots of those that have a figure. Products are numbered from the best-selling down."""
        if self.dimension == POPULARITY:
            return members(variants)
        sure = variants & self._sure
        return chain(self._scale.in_order(sure, self.falling), self._scale.in_order(variants ^ sure, self.falling))

    def amounts(self, slots: Sequence[int]) -> list[float | None]:
        """Of several amounts, the one that the order puts first."""
        if self.dimension == POPULARITY:
            return [self._stock.priors[self._stock.layout.owners[slot]] for slot in slots]
        if self.dimension == PRICE:
            return list(map(self._stock.prices(self._scene.today).of, slots))
        found = self._scale.amounts_of(slots)
        return [found[slot][-1 if self.falling else 0] if slot in found else None for slot in slots]

    def keys(self, slots: Sequence[int]) -> list[float]:
        """Lowest for what comes first, and infinite where there is no figure."""
        sign = -1 if self.falling else 1
        keys = [math.inf if amount is None else sign * amount for amount in self.amounts(slots)]
        if self._sure == self._stock.layout.all:
            return keys
        return [
            key if is_sure else key + DOUBT
            for key, is_sure in zip(keys, Rows(slots, self._scene).within(self._sure), strict=True)
        ]

    @cached_property
    def _sure(self) -> Variants:
        """Those that come before the others, whatever their figures.

        A rating must rest on enough buyers. The longest "TV" must not be a TV cable, where types tell the two apart.
        """
        stock, sure = self._stock, self._stock.layout.all
        if self.dimension == RATING and stock.has_sales_figures:
            well_known = bisect_left(stock.popularity, True, key=lambda count: count < FEWEST_BUYERS)  # the counts fall
            sure &= (1 << stock.layout.starts[well_known]) - 1
        if self.dimension not in (PRICE, DISCOUNT, POPULARITY) and self._scene.share(self._typed) >= TYPED_SHARE:
            sure &= self._typed
        return sure

    def _differ(self, variants: Variants) -> bool:
        ends = [slot for falling in (False, True) for slot in islice(self._scale.in_order(variants, falling), 1)]
        return len(set(self.amounts(ends))) > 1

    def _scale_of(self, dimension: str) -> Scale:
        prices = self._stock.prices(self._scene.today)
        by_day = {PRICE: prices.scale, DISCOUNT: prices.discounts}
        return by_day[dimension] if dimension in by_day else self._stock.scale(dimension)
