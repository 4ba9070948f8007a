"""How likely each product is before anything has been said."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..catalogs.listings import listed_price, rating_count
from ..catalogs.product import Listing
from ..errors import InputError
from ..settings import Settings

YEAR = re.compile(r"\b(?:19|20)\d\d\b")


class Traits(NamedTuple):
    """What the prior knows of a product."""

    popularity: float
    priced: bool = False
    year: int | None = None


def traits_of(row: Listing) -> Traits:
    details = row.get("details")
    listed = YEAR.search(str(details.get("Date First Available"))) if isinstance(details, dict) else None
    priced = row.get("price") is not None and listed_price(row) is not None
    return Traits(rating_count(row), priced, int(listed[0]) if listed else None)


def popularity_of(row: Listing) -> Traits:
    """All that the prior needs while price and age are neutral, and far quicker to read."""
    return _rated(rating_count(row))


@lru_cache(maxsize=4096)  # most counts are small, so one record serves many products
def _rated(count: float) -> Traits:
    return Traits(count)


def prior_weights(products: Sequence[Traits], settings: Settings) -> list[float]:
    """In proportion to the prior. A listing with no date is taken to be of average age."""
    if not (settings.price_factor > 0 and settings.age_factor > 0):
        raise InputError("price_factor and age_factor must be above 0")
    years = [product.year for product in products if product.year]
    average = sum(years) / len(years) if years else 0.0
    return [
        (popularity + 1) ** settings.prior_exponent
        * (settings.price_factor if priced else 1.0)
        * (settings.age_factor ** (average - year) if year else 1.0)
        for popularity, priced, year in products
    ]


def supplied_traits(product_id: str, traits: Traits, weights: Mapping[str, float]) -> Traits:
    """With the user's own count, such as sales, in place of the ratings. A product left out has none."""
    weight = weights.get(product_id, 0.0)
    if not isinstance(weight, (int, float)) or not 0 <= weight < math.inf:
        raise InputError(f"the weight of {product_id!r} must be a number, 0 or more, not {weight!r}")
    return traits._replace(popularity=weight)
