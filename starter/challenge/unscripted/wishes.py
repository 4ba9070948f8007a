"""How likely each product makes a wish: a run of words that may say something about the product.

A wish comes from one of five sources: the constraint that the script predicts, the card's words, the listing's
words, another product of the category, or the language at large. Every likelihood here is a ratio to the last, so
1 means "no better than chance", and words alone never drive a product to zero.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence

from ...belief import multiplied
from ...catalog_index.cards import CARD_LENGTH
from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Terms, Word
from ...settings import Settings
from .word_matches import ScoredProducts, WordMatches, word_matches

LEAST_FILLER_SHARE = 1e-9  # stands for a share of 0, with which a word that a listing lacks all but rules it out


class WishModel:
    """One wish, against every product that is scored.

    A text's fit is how much likelier it makes the words than the language at large does: 1 if it has none of them.
    """

    def __init__(self, found: Sequence[WordMatches], is_constraint: bool, products: int, settings: Settings) -> None:
        """`is_constraint` says that the words are, verbatim, a constraint of some product."""
        self.terms = tuple(match.word.term for match in found)
        self._found = found
        self._meanings = frozenset(sense.terms[0] for match in found for sense in match.word.senses)
        self._listing_fits = multiplied(match.listing for match in found)
        self._card_fits = multiplied(match.card for match in found)

        # The chance that a wish is any one phrase of each source, as a ratio to the chance that it is filler.
        filler = settings.filler_share or LEAST_FILLER_SHARE
        self._verbatim = settings.verbatim_share / filler
        self._shortened = settings.card_share / settings.card_phrases / filler
        self._per_card = self._shortened / CARD_LENGTH
        self._per_listing = settings.listing_share / settings.listing_phrases / filler

        # A mistake is what another product's customer might have said, of any of its constraints.
        per_other_card = self._per_card + is_constraint * self._verbatim / CARD_LENGTH
        from_all = per_other_card * _excess(self._card_fits) + self._per_listing * _excess(self._listing_fits)
        from_average = from_all / products
        truthful_share = settings.verbatim_share + settings.card_share + settings.listing_share
        self.mistaken = from_average * settings.mistake_share / (truthful_share or 1.0)
        self.is_telling = is_constraint or from_average > settings.mistake_share  # more likely a wish than filler

    def unpredicted(self, product: int) -> float:
        """Its likelihood from the sources that do not depend on what the script would have the customer say."""
        listing = self._listing_fits.get(product, 1.0) - 1
        card = self._card_fits.get(product, 1.0) - 1
        return self._per_listing * listing + self._per_card * card + self.mistaken

    def predicted(self, constraints: Collection[Terms], vocabulary: Collection[str]) -> float:
        """Its likelihood from the constraints that the script predicts: one verbatim, or some of their `vocabulary`."""
        if self._meanings.isdisjoint(vocabulary):
            return 0.0
        fit = 1.0
        for word, strength, _, _ in self._found:
            best = 0.0
            for terms, chance in word.senses:
                if chance > best and terms[0] in vocabulary and terms[-1] in vocabulary:
                    best = chance
            fit *= 1 + best * strength
        is_verbatim = self.terms in constraints
        return (self._shortened + self._verbatim * is_verbatim) * (fit - 1)

    def advantages(self) -> dict[int, float]:
        """For each product with any of the words: its unpredicted likelihood, relative to a product with none."""
        per_listing = self._per_listing / (1 + self.mistaken)
        per_card = self._per_card / (1 + self.mistaken)
        ratios = {product: 1 + per_listing * (fit - 1) for product, fit in self._listing_fits.items()}
        return ratios | {product: ratios[product] + per_card * (fit - 1) for product, fit in self._card_fits.items()}


class WishModels:
    """Makes the models of one dialogue's wishes. Each word is looked up once, and each wish modelled once."""

    def __init__(self, scored: ScoredProducts, index: CatalogIndex, settings: Settings) -> None:
        self._scored = scored
        self._index = index
        self._settings = settings
        self._matches: dict[Word, WordMatches] = {}
        self._models: dict[tuple[object, ...], WishModel] = {}

    def of(self, wish: Sequence[Word], is_constraint: bool = False) -> WishModel:
        key = (is_constraint, *wish)
        if key not in self._models:
            found = [self._matches_of(word) for word in wish]
            self._models[key] = WishModel(found, is_constraint, self._scored.size, self._settings)
        return self._models[key]

    def _matches_of(self, word: Word) -> WordMatches:
        if word not in self._matches:
            self._matches[word] = word_matches(word, self._scored, self._index, self._settings)
        return self._matches[word]


def _excess(fits: Mapping[int, float]) -> float:
    """By how much the fits exceed 1, in all."""
    return math.fsum(fits.values()) - len(fits)
