"""Every product that a customer may want, with its chance under the prior, in groups that no dialogue can confuse."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from evaluator.cards import Card, card_of, category_of
from starter import Settings
from starter.catalog_index.prior import prior_weights, traits_of
from starter.catalogs.listings import ListingFile

# The three ways in which a session opens, with their shares. Browsing and boundary sessions open alike.
OPENINGS = {"buying": 0.40, "browsing or boundary": 0.45, "intent_override": 0.15}


class Target(NamedTuple):
    id: str
    chance: float
    category: str  # as the customer names it
    categories: object  # as the catalog gives them
    card: Card


Shelf = list[Target]
Parts = tuple[float, ...]  # what some targets add to the expected score, for each of the openings


class Score(NamedTuple):
    """An expected score over the official mix, and given each opening."""

    overall: float
    by_opening: dict[str, float]


def read_shelves(catalog: str | Path, settings: Settings) -> list[Shelf]:
    """The targets by category. Names that agree up to a full stop share a shelf, since their openers can coincide."""
    products = {
        str(row["parent_asin"]): (traits_of(row), category_of(row), row.get("categories"), card_of(row))
        for row in (dict(listing) for _, listing in ListingFile(catalog).rows())
    }
    weights = dict(zip(products, prior_weights([traits for traits, *_ in products.values()], settings), strict=True))
    total = math.fsum(weights.values())
    shelves: dict[str, Shelf] = {}
    for product in sorted(products, key=lambda product: (-weights[product], product)):
        _, category, path, card = products[product]
        target = Target(product, weights[product] / total, category, path, card)
        shelves.setdefault(category.partition(".")[0], []).append(target)
    return sorted(shelves.values(), key=len, reverse=True)


def total_score(parts_of: Callable[[Sequence[Shelf]], list[Parts]], shelves: Sequence[Shelf], workers: int) -> Score:
    """The sum over shelves, dealt out to processes. It is the same to the last bit for any number of them."""
    hands = [shelves[first::workers] for first in range(min(workers, len(shelves)))]
    if len(hands) == 1:
        return _summed(parts_of(shelves))
    with ProcessPoolExecutor(len(hands)) as pool:
        return _summed(parts for hand in pool.map(parts_of, hands) for parts in hand)


def _summed(shelves: Iterable[Parts]) -> Score:
    parts = dict(zip(OPENINGS, map(math.fsum, zip(*shelves, strict=True)), strict=True))
    return Score(math.fsum(parts.values()), {name: part / OPENINGS[name] for name, part in parts.items()})
