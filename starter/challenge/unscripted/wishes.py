"""How likely each product makes a wish: a run of words that may say something about the product.

A wish comes from the constraint that the script predicts, from the listing, from another product of the category, or
from the language at large. Every likelihood here is a ratio to the last, so 1 means "no better than chance", and words
alone never drive a product to zero. A text's fit is how much likelier it makes the words: 1 if it has none of them.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ...bit_sets import BitSet, Tally, without
from ...catalog_index.cards import CARD_LENGTH
from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Terms, Word
from ...settings import Settings
from .card_terms import CardTerms
from .categories import CategoryEvidence
from .passages import ProductText
from .points import gains_of, points_in, points_of, ratio_of, tally_of

LEAST_FILLER_SHARE = 1e-9  # stands for a share of 0, with which a word that a listing lacks all but rules it out
PRECISION = 0.02  # of an average over products, which stops once the rest can add no more than this share
ORDERED_WORDS = 4  # a longer quotation says no more by its order

# The rough pass's guess at a wish's likelihood for each unit of fit, by where the words are found.
IN_CARD, IN_UNREAD_PRODUCT, OFF_CARD = 1.0, 0.3, 0.05


class InListing(NamedTuple):
    """A wish's likelihood from one product's listing."""

    anywhere: float  # as words gathered from all over it
    as_passage: float  # as one of its passages, from a customer who has such a card


class WishModel:
    """One wish, against any product."""

    def __init__(
        self,
        index: CatalogIndex,
        settings: Settings,
        category: CategoryEvidence,
        cards: CardTerms,
        words: Sequence[Word],
    ) -> None:
        self.terms = tuple(word.term for word in words)
        self._gains = [gains_of(word, index, settings) for word in words if word.is_telling]
        self._meanings = frozenset(terms[0] for gains in self._gains for _, terms in gains)
        self._listing_points = tally_of(self._gains, index.having)
        self._card_points = tally_of(self._gains, cards.having)
        self._cards = cards
        self._everything = index.everything
        self._in_listings: dict[int, InListing] = {}

        # The chance that a wish is any one phrase of each source, as a ratio to the chance that it is filler.
        filler = settings.filler_share or LEAST_FILLER_SHARE
        self._verbatim = settings.verbatim_share / filler
        self._shortened = settings.card_share / settings.card_phrases / filler
        self._per_listing = settings.listing_share / settings.listing_phrases / filler
        self._per_passage = settings.listing_share / settings.card_phrases / filler
        self._in_order = settings.order_ratio ** (min(len(words), ORDERED_WORDS) - 1)

        # A mistake is what a neighbour's customer might have said.
        truthful_share = settings.verbatim_share + settings.card_share + settings.listing_share
        mistake_odds = settings.mistake_share / (truthful_share or 1.0)
        on_a_card = self._average_excess(self._card_points, category.neighbours) / CARD_LENGTH
        in_a_listing = self._average_excess(self._listing_points, category.neighbours)
        from_a_neighbour = self._shortened * on_a_card + self._per_listing * in_a_listing
        self.mistaken = mistake_odds * from_a_neighbour
        self.mistaken_verbatim = mistake_odds * self._verbatim * on_a_card  # besides, if it is a whole constraint
        self.is_telling = from_a_neighbour > settings.mistake_share  # more likely a wish than filler

    def predicted(self, constraints: Collection[Terms], vocabulary: Collection[str]) -> float:
        """Its likelihood from the constraints that the script predicts: one verbatim, or some of their `vocabulary`."""
        if self._meanings.isdisjoint(vocabulary):
            return 0.0
        return (self._shortened + self._verbatim * (self.terms in constraints)) * self._excess(vocabulary)

    def in_listing(self, product: ProductText) -> InListing:
        if product.number not in self._in_listings:
            self._in_listings[product.number] = self._read(product)
        return self._in_listings[product.number]

    def advantages(self, among: BitSet) -> Iterator[tuple[BitSet, float]]:
        """For each fit that some of these listings have: their likelihood on words alone, next to one with none."""
        for points, products in self._listing_points.levels(among):
            yield products, 1 + self._per_listing * (ratio_of(points) - 1) / (1 + self.mistaken)

    @cached_property
    def promise(self) -> Tally:
        """For every product, a guess at the points that the wish will give it when it is read closely."""
        read = self._cards.products
        guesses = [
            *self._guesses(self._card_points, read, IN_CARD),
            *self._guesses(self._listing_points, read, OFF_CARD),
            *self._guesses(self._listing_points, without(self._everything, read), IN_UNREAD_PRODUCT),
        ]
        promise, credited = Tally(), 0
        for points, products in sorted(guesses, reverse=True):
            promise.add(without(products, credited), points)
            credited |= products
        return promise

    def _guesses(self, fits: Tally, among: BitSet, per_fit: float) -> Iterator[tuple[int, BitSet]]:
        for points, products in fits.levels(among):
            guess = points_of(1 + per_fit * (ratio_of(points) - 1) / (1 + self.mistaken))
            if not guess:
                break
            yield guess, products

    def _read(self, product: ProductText) -> InListing:
        points = self._listing_points.score_of(product.number)
        from_passages = 0.0
        for chance, passage in product.passages if points else ():
            if not self._meanings.isdisjoint(passage.vocabulary):
                # A few words of a long passage are only one of its many runs.
                share = math.sqrt(min(len(self.terms) / len(passage.vocabulary), 1))
                order = self._in_order if self._in_order != 1 and passage.has_run(self.terms) else 1.0
                from_passages += chance * share * order * self._excess(passage.vocabulary)
        return InListing(self._per_listing * (ratio_of(points) - 1), self._per_passage * from_passages)

    def _excess(self, vocabulary: Collection[str]) -> float:
        """By how much a text's fit exceeds 1."""
        return ratio_of(points_in(vocabulary, self._gains)) - 1

    def _average_excess(self, fits: Tally, rings: Sequence[tuple[BitSet, float]]) -> float:
        """Each ring is a set of products, with the weight of each one."""
        average = 0.0
        for points, products in fits.levels(self._everything):
            excess = ratio_of(points) - 1
            if excess <= PRECISION * average:
                break
            average += excess * sum([(products & ring).bit_count() * chance for ring, chance in rings])
        return average
