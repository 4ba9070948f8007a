"""The unscripted customer: how likely each product makes a wish.

A wish comes from one of five sources: the constraint that the script predicts, the card's words, the listing's
words, another product of the category, or the language at large. Every likelihood here is a ratio to the last, so
1 means "no better than chance", and words alone never drive a product to zero.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from .cards import CARD_LENGTH
from .catalog_index import CatalogIndex
from .lexicon import Word
from .postings import IN_CARD, PRODUCT_SHIFT, within
from .settings import Settings


class Scope(NamedTuple):
    """The products worth scoring on a word. The fewer that have it, the further afield they are looked for."""

    likeliest: Sequence[tuple[int, int]]  # ranges of products
    shelves: Sequence[tuple[int, int]]  # the whole shelves that those begin
    few: int = 0  # holders on those shelves
    rare: int = 0  # holders in the catalog

    @property
    def size(self) -> int:
        return sum(stop - start for start, stop in self.likeliest)

    def narrowed(self, postings: Sequence[int]) -> Sequence[int]:
        if len(postings) <= self.rare:
            return postings
        found = [within(postings, start, stop) for start, stop in self.shelves]
        if sum(map(len, found)) > self.few:
            found = [within(part, *span) for part, span in zip(found, self.likeliest, strict=True)]
        return list(chain.from_iterable(found))


class Matches(NamedTuple):
    """How much likelier a word is for each product that has it, in its listing and in its card."""

    word: Word
    strength: float
    listing: Mapping[int, float]
    card: Mapping[int, float]


def surprise(word: Word, index: CatalogIndex, settings: Settings) -> float:
    """How much likelier a word is within a wish drawn from a text that has it, than in the language at large."""
    if word.is_filler:
        return settings.word_chance / settings.filler_word_chance
    holders = max(
        (min(len(index.postings(term)) for term in sense.terms) * sense.chance for sense in word.senses), default=0
    )
    share = holders / max(len(index), settings.fewest_listings)
    return settings.word_chance / (settings.rare_word_chance + settings.common_word_chance * share)


def matches(word: Word, scope: Scope, index: CatalogIndex, settings: Settings) -> Matches:
    listing: dict[int, float] = {}
    card: dict[int, float] = {}
    strength = surprise(word, index, settings)
    for terms, chance in sorted(word.senses, key=lambda sense: sense.chance):  # so that the best sense is left standing
        postings = [scope.narrowed(index.postings(term)) for term in terms]
        in_listing = _common([posting >> PRODUCT_SHIFT for posting in found] for found in postings)
        in_card = _common([posting >> PRODUCT_SHIFT for posting in found if posting & IN_CARD] for found in postings)
        listing |= dict.fromkeys(in_listing, 1 + chance * strength)
        card |= dict.fromkeys(in_card, 1 + chance * strength)
    return Matches(word, strength, listing, card)


class WishModel:
    """One wish, as a run of words, against every product in scope."""

    def __init__(self, found: Sequence[Matches], is_constraint: bool, scope_size: int, settings: Settings) -> None:
        """`is_constraint` says that the words are, verbatim, a constraint of some product."""
        self.terms = tuple(match.word.term for match in found)
        self._found = found
        self._meanings = frozenset(sense.terms[0] for match in found for sense in match.word.senses)
        self._listing = multiplied(match.listing for match in found)
        self._card = multiplied(match.card for match in found)
        filler = settings.filler_share or 1e-9  # with none, a word that a listing lacks all but rules it out
        self._verbatim = settings.verbatim_share / filler
        self._shortened = settings.card_share / settings.card_phrases / filler
        self._per_card = self._shortened / CARD_LENGTH
        self._per_listing = settings.listing_share / settings.listing_phrases / filler
        # A mistake is what another product's customer might have said, of any of its constraints.
        per_other_card = self._per_card + is_constraint * self._verbatim / CARD_LENGTH
        others = (per_other_card * _excess(self._card) + self._per_listing * _excess(self._listing)) / scope_size
        truthful = settings.verbatim_share + settings.card_share + settings.listing_share
        self.mistaken = others * settings.mistake_share / (truthful or 1.0)
        self.is_telling = is_constraint or others > settings.mistake_share

    def unpredicted(self, product: int) -> float:
        """From the sources that do not depend on what the script would have the customer say."""
        listing, card = self._listing.get(product, 1.0) - 1, self._card.get(product, 1.0) - 1
        return self._per_listing * listing + self._per_card * card + self.mistaken

    def advantages(self) -> dict[int, float]:
        """For each product with any of the words: its likelihood, relative to a product with none."""
        per_listing, per_card = self._per_listing / (1 + self.mistaken), self._per_card / (1 + self.mistaken)
        fits = {product: 1 + per_listing * (fit - 1) for product, fit in self._listing.items()}
        return fits | {product: fits[product] + per_card * (fit - 1) for product, fit in self._card.items()}

    def predicted(self, constraints: Collection[tuple[str, ...]], vocabulary: Collection[str]) -> float:
        """From the constraints that the script predicts: one of them verbatim, or some of their words."""
        if self._meanings.isdisjoint(vocabulary):
            return 0.0
        fit = 1.0
        for word, strength, _, _ in self._found:
            best = 0.0
            for terms, chance in word.senses:
                if chance > best and terms[0] in vocabulary and terms[-1] in vocabulary:
                    best = chance
            fit *= 1 + best * strength
        return (self._shortened + self._verbatim * (self.terms in constraints)) * (fit - 1)


def _common(lists: Iterable[list[int]]) -> list[int]:
    first, *others = lists
    return sorted(set(first).intersection(*others)) if others else first


def multiplied(tables: Iterable[Mapping[int, float]]) -> dict[int, float]:
    result: dict[int, float] = {}
    for table in tables:
        both = {product: result[product] * table[product] for product in result.keys() & table.keys()} if result else {}
        result |= table
        result |= both
    return result


def _excess(fits: Mapping[int, float]) -> float:
    return math.fsum(fits.values()) - len(fits)
