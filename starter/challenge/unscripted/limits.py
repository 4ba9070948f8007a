"""A limit, which is a denial or a budget, and what it says about products: about all roughly, and about one exactly."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, reduce
from operator import and_, or_
from typing import NamedTuple

from ...bit_sets import BitSet, flagged, without
from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Word
from ...language.english.rules.prices import MONEY_TALK
from ...settings import Settings
from .passages import Passage, ProductText, passage_of, terms_in_order
from .points import having_sense


class Limit(NamedTuple):
    """Words that count against some products: a thing denied, or a range of prices."""

    places: range
    denied: tuple[Word, ...] = ()
    prices: tuple[float, float] = (0.0, math.inf)
    names_money: bool = False

    @property
    def is_budget(self) -> bool:
        return not self.denied


class Verdict:
    """One limit, against a catalog. Its places are counted through its whole message, which has these `words`."""

    def __init__(self, limit: Limit, words: Sequence[Word], index: CatalogIndex, settings: Settings) -> None:
        self.limit = limit
        self.places = limit.places
        self._words = words
        self._quoted = [_meanings(words[place]) for place in limit.places if words[place].term]
        self._index = index
        self._settings = settings

    @cached_property
    def lifted(self) -> Verdict:
        """Once it has been taken back. It counts against no product, but its words are still no wish."""
        return Verdict(Limit(self.places, names_money=self.limit.names_money), self._words, self._index, self._settings)

    def is_replaced_by(self, later: Limit) -> bool:
        """A new ceiling replaces the old one, and a new floor likewise. A budget with neither lifts both."""
        if not (self.limit.is_budget and later.is_budget):
            return False
        own, other = _bounds_set(self.limit), _bounds_set(later)
        return not other or not own.isdisjoint(other) or later.prices[0] > self.limit.prices[1]

    @cached_property
    def chances(self) -> list[tuple[BitSet, float]]:
        """The products that may break it, and those that do not say, with the chance of its being said of them."""
        index, settings = self._index, self._settings
        if self.limit.denied:
            return [(reduce(and_, map(self._having_word, self.limit.denied)), settings.broken_limit_chance)]
        if not _bounds_set(self.limit):
            return []
        low, high = self.limit.prices
        within = flagged(bytes([low <= price <= high for price in index.prices]))
        unpriced = without(index.everything, index.priced)
        return [(index.priced ^ within, settings.broken_limit_chance), (unpriced, settings.unstated_chance)]

    def chance(self, product: ProductText) -> float:
        """Of its being said of this product, next to one that keeps it."""
        chance = next((chance for products, chance in self.chances if products >> product.number & 1), 1.0)
        if chance == 1 or all(any(product.affirms(terms) for terms, _ in word.senses) for word in self.limit.denied):
            return chance
        return 1.0

    def is_part_of(self, quotation: range) -> bool:
        """Whether it is only a part of these words, as "no fees" is of "has no fees and no expiry date"."""
        overlaps = quotation.start < self.places[-1] < quotation.stop
        return overlaps and (quotation.start < self.places.start or self.places.stop < quotation.stop)

    def is_quoted_from(self, product: ProductText) -> bool:
        """Whether its words are the product's own, as "No Closure" and "$50 gift card" may be."""
        passages = [*map(passage_of, product.card), *(passage for _, passage in product.passages)]
        return any(map(self._is_in, passages))

    def _is_in(self, passage: Passage) -> bool:
        """Its words must stand side by side there."""
        quoted = self._quoted
        if any(meanings.isdisjoint(passage.vocabulary) for meanings in quoted):
            return False
        if self.limit.names_money and not MONEY_TALK.search(passage.text.lower()):
            return False
        terms = terms_in_order(passage.text)
        terms += terms[:1]  # so that "Leather: no" has "no leather"
        # Three words may have been turned about. Two in the wrong order meet by chance: "leather, no stitching".
        orders = [quoted[cut:] + quoted[:cut] for cut in range(len(quoted))] if len(quoted) > 2 else [quoted]
        runs = [terms[start : start + len(quoted)] for start in range(len(terms) - len(quoted) + 1)]
        return any(all(map(set.__contains__, order, run)) for run in runs for order in orders)

    def _having_word(self, word: Word) -> BitSet:
        return reduce(or_, (having_sense(terms, self._index.having) for terms, _ in word.senses), 0)


def _meanings(word: Word) -> set[str]:
    return {word.term, *(terms[0] for terms, _ in word.senses)}


def _bounds_set(budget: Limit) -> set[str]:
    low, high = budget.prices
    return {name for name, is_set in (("floor", low > 0), ("ceiling", high < math.inf)) if is_set}
