"""The few products that are worth following through the dialogue, chosen on their words and their prior."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import nlargest

from ...belief import multiplied
from ...catalog_index.index import CatalogIndex
from ...settings import Settings
from ..rewards import SCORED_RANKS
from ..turns import Turn
from .categories import CategoryEvidence
from .wishes import WishModel


def shortlist_of(
    wishes: Iterable[WishModel],
    category: CategoryEvidence,
    turns: Sequence[Turn],
    index: CatalogIndex,
    settings: Settings,
) -> list[int]:
    """The best that have not been shown, and then those shown, since a list may not have counted."""
    shown = dict.fromkeys(product for turn in turns for product in turn.shown)
    weights = _rough_weights(wishes, category, index, settings.followed_candidates + len(shown))
    best = nlargest(settings.followed_candidates, sorted(weights.keys() - shown.keys()), weights.__getitem__)
    faint = weights[best[0]] * settings.followed_share if best else 0.0
    fewest = min(2 * turns[-1].number, SCORED_RANKS)  # kept however faint, as lists grow when the turns run out
    return [*best[:fewest], *(product for product in best[fewest:] if weights[product] > faint), *shown]


def _rough_weights(
    wishes: Iterable[WishModel], category: CategoryEvidence, index: CatalogIndex, per_shelf: int
) -> dict[int, float]:
    """Prior times words times category, for each product with any of the words and the first of each shelf."""
    word_fits = multiplied(wish.advantages() for wish in wishes)
    shelf_fits: dict[int, float] = {}  # for most products, which saves finding each one's shelf
    for shelf, (start, stop) in zip(category.plausible, category.scored.likeliest, strict=True):
        products = range(start, stop)
        shelf_fits |= dict.fromkeys(products, category.fit(shelf))
        for product in products[:per_shelf]:
            word_fits.setdefault(product, 1.0)
    priors = index.priors
    return {
        product: priors[product] * fit * (shelf_fits.get(product) or category.fit(index.shelf_of(product)))
        for product, fit in word_fits.items()
    }
