"""A shop's products, indexed, with what the whole shop tells about words: its types, brands and sizes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..catalog_index.index import CatalogIndex
from ..catalog_index.lexicon import Lexicon, Terms
from ..language.english.synonyms import Synonyms
from ..language.english.terms import terms_of
from ..language.english.things import AUDIENCES
from ..language.wish import Wish
from ..settings import Settings
from .limits import Fits, judge_of
from .offers import Offer
from .word_evidence import WordEvidence, word_evidence

CACHED_OFFERS = 8192
CACHED_WISHES = 128
CACHED_LIMITS = 512  # room for a shop's usual sizes, colours and brands among the budgets, which seldom recur
CACHED_FITS = 2048  # for each of those limits


class ShopVocabulary(NamedTuple):
    """What is known of the shop as a whole, without reading each product."""

    currency: str = ""
    brands: Sequence[str] = ()
    sizes: Sequence[str] = ()


class Judged(dict[int, Fits]):
    """One limit's fits, by product. Products that fit alike share one record, which keeps many limits small."""

    def __init__(self, judge: Callable[[int], Fits]) -> None:
        self._judge = judge
        self._distinct: dict[Fits, Fits] = {}

    def __missing__(self, product: int) -> Fits:
        fits = self._judge(product)
        if len(self) < CACHED_FITS:
            self[product] = self._distinct.setdefault(fits, fits)
        return fits


class Stock:
    """Everything that a conversation reads. It never changes, so threads may share it."""

    def __init__(self, index: CatalogIndex, settings: Settings, synonyms: Synonyms = ()) -> None:
        self.index = index
        self.settings = settings
        self.lexicon = Lexicon(index, settings, synonyms)
        self.vocabulary = ShopVocabulary(**index.store.shop_vocabulary())
        self.offer = lru_cache(CACHED_OFFERS)(self._offer)
        self.judge = lru_cache(CACHED_LIMITS)(self._judge)
        self._evidence = lru_cache(CACHED_WISHES)(self._fresh_evidence)

    @cached_property
    def brands(self) -> dict[Terms, str]:
        return {terms: brand for brand in self.vocabulary.brands if (terms := tuple(terms_of(brand)))}

    @cached_property
    def types(self) -> dict[Terms, str]:
        return {terms: shelf.name for shelf in self.index.shelves if (terms := tuple(terms_of(shelf.name)))}

    @cached_property
    def shelves_of(self) -> dict[str, list[range]]:
        """By the noun that says what they hold: "Ski Boots" holds boots, and "Coats & Jackets" both."""
        table: dict[str, list[range]] = {}
        for shelf in self.index.shelves:
            for part in re.split(r"[&,/]| and ", shelf.name):
                for head in [term for term in terms_of(part) if term not in AUDIENCES][-1:]:
                    table.setdefault(head, []).append(range(shelf.start, shelf.stop))
        return table

    def evidence(self, wish: Wish) -> WordEvidence:
        """What a wish's words say about each product. It is kept, as every later turn needs it again."""
        return self._evidence(wish._replace(words="", negated=False))

    def _fresh_evidence(self, wish: Wish) -> WordEvidence:
        return word_evidence(wish, self.lexicon, self.shelves_of)

    def _judge(self, wish: Wish, today: date) -> Callable[[int], Fits]:
        judge = judge_of(wish, self.settings, today)
        return Judged(lambda product: judge(self.offer(product))).__getitem__

    def _offer(self, product: int) -> Offer:
        return Offer(self.index.store.products([product])[0], self.index.shelf_of(product).name)
