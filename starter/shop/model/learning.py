"""How much likelier the clicks make each product than its listing does.

Each estimate of P(product | request) is smoothed toward a broader one: the clicks after this very request, toward
those after similar requests, toward the listings. With c clicks for a product, of n in all,

    estimate = (c + strength × broader estimate) / (n + strength)

So with a strength of 3, one click takes a product that had a chance of 0.04 to 0.28.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

from ..stock.click_log import Precedents
from ..stock.stock import Stock
from .scoring import Column

STRENGTH = 3.0  # how many clicks a broader estimate is worth
LISTINGS_SHARE = 0.18  # of what its listing gives it is left to a product with no clicks, so that it can be found
CARRYING_POWER = 0.25  # clicks after another request count by this power of how well the listing fits this one
STRAY_SHARE = 0.4  # of the leader's clicks are taken off every product's, where no product stands out
STRAY_STEEPNESS = 4  # so that hardly any are, where the leader has half of the clicks
KEPT_SHARE = 0.05  # of its clicks are left to a product even so
FLATTENING = 0.9  # how much of the listings' say goes to likeness, once there are many clicks
LIKENESS_WEIGHT = 10.0
LEAST_LOG = -300.0

Shares = list[float]  # one for each product, adding up to 1


def learnt(products: Sequence[int], listed: Column, precedents: Precedents, stock: Stock) -> Column:
    """The logarithm of that ratio for each product. `listed` is what their words and sales say of them."""
    peak = max(listed)
    fits = [math.exp(max(log - peak, LEAST_LOG)) for log in listed]
    same = [precedents.same.get(product, 0.0) for product in products]
    carried = [precedents.similar.get(p, 0.0) * fit**CARRYING_POWER for p, fit in zip(products, fits, strict=True)]
    clicks = [own + other for own, other in zip(same, carried, strict=True)]
    if not any(clicks):
        return [0.0] * len(products)
    unclicked = _by_listing(products, fits, clicks, stock)
    estimates = _smoothed(_without_strays(same, _spread(clicks)), _smoothed(carried, unclicked))
    rows = zip(estimates, unclicked, _shares(fits), strict=True)
    return [math.log(max(seen, LISTINGS_SHARE * unseen) / was) for seen, unseen, was in rows]


def _smoothed(clicks: Sequence[float], broader: Shares) -> Shares:
    return _shares([count + STRENGTH * share for count, share in zip(clicks, broader, strict=True)])


def _by_listing(products: Sequence[int], fits: Sequence[float], clicks: Sequence[float], stock: Stock) -> Shares:
    """The more clicks there are, the more it counts that a title is like the chosen ones, and the less its words.

    That lifts a new product, or one that was never shown, past those that were shown and passed over.
    """
    trust = sum(clicks) / (sum(clicks) + STRENGTH)
    weight = LIKENESS_WEIGHT * trust * _spread(clicks)
    rows = zip(fits, _likeness_to_the_chosen(products, _shares(clicks), stock), strict=True)
    return _shares([fit ** (1 - FLATTENING * trust) * math.exp(weight * likeness) for fit, likeness in rows])


def _spread(clicks: Sequence[float]) -> float:
    """Near 0 where a request means one product, and near 1 where many will do."""
    return 1 - max(clicks) / sum(clicks)


def _without_strays(clicks: Sequence[float], spread: float) -> list[float]:
    """Whatever is shown gets some clicks. Where many products will do, a few are a sign of not being one of them."""
    stray = STRAY_SHARE * spread**STRAY_STEEPNESS * max(clicks)
    kept = [max(count - stray, KEPT_SHARE * count) for count in clicks]
    total = sum(clicks)
    return [share * total for share in _shares(kept)] if stray else kept


def _likeness_to_the_chosen(products: Sequence[int], shares: Shares, stock: Stock) -> list[float]:
    """The mean cosine between each product's heading and those that were clicked."""
    headings = [_heading(product, stock) for product in products]
    mean: dict[str, float] = defaultdict(float)
    for heading, share in zip(headings, shares, strict=True):
        for term, weight in heading.items():
            mean[term] += share * weight
    return [sum(weight * mean[term] for term, weight in heading.items()) for heading in headings]


def _heading(product: int, stock: Stock) -> dict[str, float]:
    """The terms of its title and type, weighed by rarity, as a vector of length 1."""
    vocabulary = stock.vocabulary
    terms = vocabulary.titles[product].split()
    rarities = {term: math.log((len(stock) + 1) / vocabulary.counts.get(term, 1)) for term in terms}
    length = math.hypot(*rarities.values()) or 1.0
    return {term: rarity / length for term, rarity in rarities.items()}


def _shares(weights: Sequence[float]) -> Shares:
    total = math.fsum(weights)
    return [weight / total for weight in weights]
