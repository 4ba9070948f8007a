"""What a denial or a budget says about products: about all of them roughly, and about one exactly."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import pairwise
from operator import and_, or_

from ...bit_sets import BitSet, flagged, without
from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Word
from ...settings import Settings
from .limits import Limit
from .passages import Passage, ProductText, passage_of, terms_in_order
from .points import having_sense


class Verdict:
    """One limit, with its places now counted through its whole message."""

    def __init__(self, limit: Limit, words: Sequence[Word], index: CatalogIndex, settings: Settings) -> None:
        self.places = limit.places
        self._limit = limit
        self._words = [words[place] for place in limit.places if words[place].term]
        self._index = index
        self._settings = settings

    @cached_property
    def chances(self) -> list[tuple[BitSet, float]]:
        """The products that may break it, and those that do not say, with the chance of its being said of them."""
        index, settings = self._index, self._settings
        if self._limit.prices is None:
            return [(reduce(and_, map(self._having_word, self._limit.denied)), settings.broken_limit_chance)]
        low, high = self._limit.prices
        within = flagged(bytes([low <= price <= high for price in index.prices]))
        unpriced = without(index.everything, index.priced)
        return [(index.priced ^ within, settings.broken_limit_chance), (unpriced, settings.unstated_chance)]

    def chance(self, product: ProductText) -> float:
        """Of its being said of this product, next to one that keeps it."""
        chance = next((chance for products, chance in self.chances if products >> product.number & 1), 1.0)
        if chance == 1 or all(any(product.affirms(terms) for terms, _ in word.senses) for word in self._limit.denied):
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
        if not all(_meanings(word) & passage.vocabulary for word in self._words):
            return False
        if self._limit.prices or len(self._words) != 2:
            return True
        # Two words can meet by chance, as in "leather, no stitching". But "Leather: no" does say it.
        terms = terms_in_order(passage.text)
        first, second = map(_meanings, self._words)
        return any(one in first and other in second for one, other in pairwise((*terms, *terms[:1])))

    def _having_word(self, word: Word) -> BitSet:
        return reduce(or_, (having_sense(terms, self._index.having) for terms, _ in word.senses), 0)


def _meanings(word: Word) -> set[str]:
    return {word.term, *(terms[0] for terms, _ in word.senses)}
