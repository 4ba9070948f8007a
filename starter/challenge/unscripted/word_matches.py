"""Which products have a word that was heard, and how much likelier that makes the word."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Sense, Word
from ...catalog_index.postings import IN_CARD, PRODUCT_SHIFT, within
from ...settings import Settings

ProductRange = tuple[int, int]  # the products from the first number up to the second


class ScoredProducts(NamedTuple):
    """The products worth scoring on a word. The fewer that have it, the further afield they are looked for."""

    likeliest: Sequence[ProductRange]  # the start of each plausible shelf, which is scored on every word
    shelves: Sequence[ProductRange]  # those shelves, whole
    most_on_shelves: int = 0  # a word with no more holders there is scored for them all
    most_in_catalog: int = 0  # a word with no more holders anywhere is scored for them all

    @property
    def size(self) -> int:
        """How many are scored on every word."""
        return sum(stop - start for start, stop in self.likeliest)

    def among(self, postings: Sequence[int]) -> Sequence[int]:
        """Those of a term's postings that are worth scoring."""
        if len(postings) <= self.most_in_catalog:
            return postings
        found = [within(postings, start, stop) for start, stop in self.shelves]
        if sum(map(len, found)) > self.most_on_shelves:
            found = [within(part, *span) for part, span in zip(found, self.likeliest, strict=True)]
        return list(chain.from_iterable(found))


class WordMatches(NamedTuple):
    """How much likelier a word is for each product that has it, in its listing and in its card."""

    word: Word
    strength: float  # its `surprise`
    listing: Mapping[int, float]
    card: Mapping[int, float]


def surprise(word: Word, index: CatalogIndex, settings: Settings) -> float:
    """How much likelier a word is within a wish drawn from a text that has it, than in the language at large."""
    if word.is_filler:
        return settings.word_chance / settings.filler_word_chance
    holders = max((_most_holders(sense, index) * sense.chance for sense in word.senses), default=0)
    share = holders / max(len(index), settings.fewest_listings)
    return settings.word_chance / (settings.rare_word_chance + settings.common_word_chance * share)


def word_matches(word: Word, scored: ScoredProducts, index: CatalogIndex, settings: Settings) -> WordMatches:
    listing: dict[int, float] = {}
    card: dict[int, float] = {}
    strength = surprise(word, index, settings)
    for terms, chance in sorted(word.senses, key=lambda sense: sense.chance):  # so that the best sense is left standing
        postings = [scored.among(index.postings(term)) for term in terms]
        in_listing = _in_all([posting >> PRODUCT_SHIFT for posting in found] for found in postings)
        in_card = _in_all([posting >> PRODUCT_SHIFT for posting in found if posting & IN_CARD] for found in postings)
        listing |= dict.fromkeys(in_listing, 1 + chance * strength)
        card |= dict.fromkeys(in_card, 1 + chance * strength)
    return WordMatches(word, strength, listing, card)


def _most_holders(sense: Sense, index: CatalogIndex) -> int:
    """No more products can have all of a sense's terms than have its rarest."""
    return min(len(index.postings(term)) for term in sense.terms)


def _in_all(lists: Iterable[list[int]]) -> list[int]:
    first, *others = lists
    return sorted(set(first).intersection(*others)) if others else first
