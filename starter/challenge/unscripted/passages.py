"""A product read closely: its card and its listing, passage by passage."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import NamedTuple

from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Terms
from ...catalog_index.listing_text import passages_by_field
from ...language.english.denials import denials
from ...language.english.terms import indexed_terms, terms_of
from ...language.words import folded

CACHED_PASSAGES = 4096


class Passage(NamedTuple):
    """A constraint, or a title, feature, sentence or detail of a listing."""

    text: str
    vocabulary: frozenset[str]

    def has_run(self, terms: Terms) -> bool:
        """Whether it has these terms side by side, in this order."""
        if not self.vocabulary.issuperset(terms):
            return False
        return f" {' '.join(terms)} " in f" {' '.join(terms_in_order(self.text))} "


@lru_cache(CACHED_PASSAGES)
def passage_of(text: str) -> Passage:
    return Passage(text, frozenset(indexed_terms(text)))


@lru_cache(CACHED_PASSAGES)
def terms_in_order(text: str) -> Terms:
    return tuple(terms_of(text))


class ProductText:
    """Each part is read when it is first needed."""

    def __init__(self, index: CatalogIndex, number: int) -> None:
        self.number = number
        self.card = index.card(number)
        self._index = index

    @cached_property
    def passages(self) -> list[tuple[float, Passage]]:
        """Each with the chance of being quoted. Every field is as likely as another, and so is every passage in it."""
        fields = passages_by_field(self._index.store.listings([self.number])[0])
        return [(1 / len(fields) / len(texts), passage_of(text)) for texts in fields for text in texts]

    def affirms(self, terms: Terms) -> bool:
        """Whether a passage has the terms and does not deny them, as "faux leather" and "leather-free" do."""
        having = (passage for _, passage in self.passages if passage.vocabulary.issuperset(terms))
        return any(indexed_terms(denials(folded(passage.text)).rest).issuperset(terms) for passage in having)
