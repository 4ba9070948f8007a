"""All the limits at once: they must hold for one and the same variant."""

from __future__ import annotations

import math
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ..language.wish import ANSWER, BRAND, PRICE, SIZE, Wish
from .limits import Fits
from .stock import Stock

JUDGING_ORDER = {SIZE: -2, BRAND: -1, PRICE: 1}


class Verdict(NamedTuple):
    """A product against the limits."""

    fits: tuple[Fits, ...]  # by limit, and then by variant
    values: Sequence[float]  # its factor for each limit
    shares: Sequence[float]  # P(variant | product, limits)


class Verdicts(dict[int, Verdict]):
    """By product, each worked out when first asked for."""

    def __init__(self, stock: Stock, limits: Sequence[Wish], today: date) -> None:
        self._stock = stock
        self._judges = [stock.judge(wish._replace(words=""), today) for wish in limits]
        # Few products have any one brand or size. Most meet a budget, which is also seldom in the cache.
        self._decisive_first = sorted(range(len(limits)), key=lambda place: JUDGING_ORDER.get(limits[place].topic, 0))
        self._picked = tuple(wish.kind == ANSWER for wish in limits)

    def values_or_ceilings(self, product: int, least: float) -> Sequence[float]:
        """Its factor for each limit. Once they are sure to come to less than `least`, upper bounds will do."""
        ceilings, chance = [1.0] * len(self._judges), 1.0
        for place in self._decisive_first if least else ():
            ceilings[place] = max(self._judges[place](product)).likelihood
            chance *= ceilings[place]
            if chance <= least:
                return ceilings
        return self[product].values

    def __missing__(self, product: int) -> Verdict:
        fits = tuple([judge(product) for judge in self._judges])
        variants = len(fits[0] if fits else self._stock.offer(product).choices)
        self[product] = verdict = _verdict(fits, self._picked, variants)
        return verdict


@lru_cache(maxsize=4096)  # many products fit alike
def _verdict(fits: tuple[Fits, ...], picked: tuple[bool, ...], variants: int) -> Verdict:
    """A stated limit needs some variant to meet it. An option picked also tells which variant is meant."""
    stated = [row for row, is_picked in zip(fits, picked, strict=True) if not is_picked]
    shares = [math.prod([row[place].likelihood for row in stated]) or math.ulp(0) ** 0.5 for place in range(variants)]
    best = shares.index(max(shares))
    values = []
    for row, is_picked in zip(fits, picked, strict=True):
        before = sum(shares)
        shares = [share * (fit.likelihood if is_picked else 1) / before for share, fit in zip(shares, row, strict=True)]
        values.append(sum(shares) if is_picked else row[best].likelihood)
    total = sum(shares)
    return Verdict(fits, values, [share / total for share in shares])
