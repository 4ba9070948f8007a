"""What many products come in: their prices, colours or sizes."""

from __future__ import annotations

from collections import Counter
from itertools import islice

from ....bit_sets import members
from ....language.wish import BRAND, PRICE, SIZE
from ...model.kind import Scene
from ...stock.bits import Variants
from ..replies import printable
from .listing import some_of

MOST_SURVEYED = 5000  # variants, for their labels


def spread_of(facet: str, among: Variants, scene: Scene) -> str:
    """A sentence, or nothing if the listings do not say."""
    sentences = scene.stock.language.of_the_list
    if facet != PRICE:
        labels = _labels(facet, among, scene)
        sentence = sentences.they_are_by if facet == BRAND else sentences.they_come_in
        return sentence.format(them=some_of(labels, scene.stock.language)) if labels else ""
    low, high = price_at_the_end(among, scene, False), price_at_the_end(among, scene, True)
    return low and (sentences.one_price if low == high else sentences.prices).format(low=low, high=high)


def price_at_the_end(among: Variants, scene: Scene, is_highest: bool) -> str:
    """The lowest or the highest, as money; or nothing."""
    prices = scene.stock.prices(scene.today)
    price = next(map(prices.of, prices.scale.in_order(among, is_highest)), None)
    return "" if price is None else scene.stock.language.money(price, scene.stock.vocabulary.currency)


def _labels(facet: str, among: Variants, scene: Scene) -> list[str]:
    """Sizes from the smallest, and anything else from the commonest."""
    counts = Counter(scene.stock.label(facet, slot) for slot in islice(members(among), MOST_SURVEYED))
    labels = [printable(label) for label, _ in counts.most_common() if label]
    return sorted(labels, key=scene.stock.language.sizes.order) if facet == SIZE else labels
