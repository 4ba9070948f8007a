"""`Stock`: everything that a conversation reads of a shop. It never changes, so threads may share it."""

from __future__ import annotations

import json
import math
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property, lru_cache

from ...bit_sets import members, set_of
from ...catalogs.clicks import Clicked
from ...catalogs.product import Product, Variant
from ...language.language import Language
from ...language.wish import BRAND, TYPE, Wish
from ...settings import Settings
from . import tables
from .bits import Layout, Variants
from .click_log import ClickLog
from .facets import Facets, facet_key
from .fields import Field, product_key, unpacked, variant_key
from .names import Names
from .parts import STEADY_DISCOUNT, STEADY_PRICE, discount_of
from .scales import Scale
from .senses import Speller, Synonyms, synonym_table
from .sold_out import SoldOutProducts
from .stores import ShopStore, sale_from
from .terms import LONGEST_BRAND, LONGEST_NAME, name_key, sku_key
from .type_names import TypeNames
from .words import Words

CACHED_BITS = 1 << 29  # in each cache of sets, which is 64 MB
CACHED_KEYS = 1 << 15
CACHED_RECORDS = 4096
CACHED_SCALES = 32
MOST_NAMESAKES = 200


class Prices:
    """What each variant costs on one day. `discounts` holds only those that are reduced, by the share taken off."""

    def __init__(self, by_slot: Sequence[float], scale: Scale, discounts: Scale) -> None:
        self._by_slot, self.scale, self.discounts = by_slot, scale, discounts

    def of(self, slot: int) -> float | None:
        price = self._by_slot[slot]
        return None if math.isnan(price) else price


class Stock:
    def __init__(
        self,
        store: ShopStore,
        language: Language,
        settings: Settings,
        synonyms: Synonyms = (),
        clicks: Iterable[Clicked] = (),
    ) -> None:
        self.store, self.language, self.settings = store, language, settings
        self.vocabulary = vocabulary = tables.ShopVocabulary(*json.loads(store.block(tables.SUMMARY)))
        self.layout = Layout(array("I", store.block(tables.STARTS)))
        self.facets = Facets(language)
        self.terms = self.facets.terms
        popularity = array("d", store.block(tables.POPULARITY))
        self.priors = _priors(popularity, settings)
        self.has_sales_figures = popularity[:1] != popularity[-1:]  # they fall, so the ends differ if any do
        self.names = Names(store.block)
        self.popularity: Sequence[float] = popularity
        self.sold_out = SoldOutProducts(store.block)
        self.lengths = array("I", store.block(tables.LENGTHS))
        cached_sets = min(CACHED_BITS // max(self.layout.size, 1), 1 << 14)
        self._set = lru_cache(cached_sets)(self._fresh_set)
        self._is_indexed = lru_cache(CACHED_KEYS)(lambda field, value: any(self._blocks(field, value)))
        table = synonym_table(language, self.terms, synonyms)
        self.speller = Speller(language, settings, table, vocabulary.counts, vocabulary.heading_terms)
        self.words = Words(self.having, self.speller, self.layout, cached_sets)
        self.boosted = self.layout.of_products(array("I", store.block(tables.BOOSTED)))
        self.clicks = ClickLog(self._on_offer(clicks), language, self.speller)
        self.title_nouns, self.type_nouns = frozenset(vocabulary.title_nouns), frozenset(vocabulary.type_nouns)
        joined_up = {(self.facets.value(BRAND, label),): label for label in vocabulary.labels[BRAND]}
        self.brands, self.types = joined_up | self._by_terms(BRAND), self._by_terms(TYPE)
        self.record = lru_cache(CACHED_RECORDS)(lambda number: store.record(number).public())
        self.prices = lru_cache(2)(self._prices)
        self.scale = lru_cache(CACHED_SCALES)(self._scale)
        self.column = lru_cache(None)(self._column)

    def __len__(self) -> int:
        return len(self.priors)

    def having(self, field: Field, value: str) -> Variants:
        """Most sets asked for are empty, and those are kept from crowding the others out of their cache."""
        return self._set(field, value) if self._is_indexed(field, value) else 0

    def variant(self, slot: int) -> tuple[Product, Variant]:
        number = self.layout.owners[slot]
        product = self.record(number)
        offered = [variant for variant in product.variants if variant.available]
        return product, offered[slot - self.layout.starts[number]]

    def label(self, facet: str, slot: int) -> str:
        """What a shopper who wants the variant would answer, or nothing."""
        place = self.column(facet)[slot]
        return self.vocabulary.labels[facet][place - 1] if place else ""

    def with_label(self, facet: str, label: str) -> Variants:
        return self.having(Field.FACET, facet_key(facet, self.facets.value(facet, label)))

    def is_noun(self, term: str) -> bool:
        """Whether it can name a kind of product. A title that ends in "Bratpfanne" shows that "Pfanne" can."""
        if term in self.title_nouns or self.is_surely_a_noun(term):
            return True
        return any(self.having(Field.LEAD, kind) for kind in self.speller.compounds.holding(term).kinds)

    def is_surely_a_noun(self, term: str) -> bool:
        """Whether it is a known noun or a compound of one, and not only a noun by its place in some titles."""
        if self.is_a_known_noun(term) or not self.language.compounding:
            return self.is_a_known_noun(term)
        return any(self.is_a_known_noun(self.language.term_of(end)) for _, end in self.speller.compounds.cuts(term))

    def is_a_known_noun(self, term: str) -> bool:
        """Whether the language or the shop's types say so."""
        return term in self.type_nouns or term in self.language.nouns

    def labelled(self, wish: Wish) -> Wish:
        """An equal wish that prints in the shop's language."""
        return self.language.labels.labelled(wish, self.vocabulary.currency)

    def wish_label(self, wish: Wish) -> str:
        return str(self.labelled(wish))

    def value_label(self, wish: Wish) -> str:
        """Without any "no" or "size"."""
        return self.language.labels.of_value(wish, self.vocabulary.currency)

    def quoted(self, wishes: Iterable[Wish]) -> list[str]:
        return [self.language.quoted(self.wish_label(wish)) for wish in wishes]

    def named(self, text: str) -> Variants:
        """Those whose title or code this is. The code of a variant that is sold out names the product's others."""
        return self.titled(text) | (self.coded(text) or self.having(Field.SOLD_OUT_SKU, sku_key(text)))

    def titled(self, text: str) -> Variants:
        """Those whose title this is, or else whose brand and then title.

        Where titles differ only in punctuation, as X4 and X4+ do, it decides.
        """
        alike = self.having(Field.NAME, name_key(text)) if text.strip() else 0
        if not alike:
            return self._branded(text)
        products = self.layout.products(alike, MOST_NAMESAKES)
        exact = [product for product in products if _spelling(self.record(product).title) == _spelling(text)]
        return self.layout.of_products(exact) if 0 < len(exact) < len(products) else alike

    def coded(self, text: str) -> Variants:
        """Those whose SKU, barcode or model number this is, with punctuation deciding as it does for titles."""
        alike = self.having(Field.SKU, sku_key(text))
        if not 1 < alike.bit_count() <= MOST_NAMESAKES:
            return alike
        codes = {slot: (v.id, *v.codes) for slot in members(alike) for v in self.variant(slot)[1:]}
        return set_of([slot for slot in codes if _spelling(text) in map(_spelling, codes[slot])]) or alike

    @cached_property
    def type_names(self) -> TypeNames:
        return TypeNames(self)

    @cached_property
    def skus(self) -> list[str]:
        """Their keys, sorted."""
        return list(json.loads(self.store.block(tables.SKUS)))

    def _on_offer(self, clicks: Iterable[Clicked]) -> Iterator[tuple[str, int, float]]:
        number_of = cache(self.store.number_of)
        for query, product_id, count in clicks:
            if (number := number_of(product_id)) is not None:
                yield query, number, count

    def _branded(self, text: str) -> Variants:
        words, found = text.split(), 0
        for cut in range(1, min(len(words), LONGEST_BRAND + 1)):
            if branded := self.with_label(BRAND, " ".join(words[:cut])):
                found |= branded & self.having(Field.NAME, name_key(" ".join(words[cut:])))
        return found

    def _blocks(self, field: Field, value: str) -> tuple[bytes, bytes]:
        return self.store.block(product_key(field, value)), self.store.block(variant_key(field, value))

    def _fresh_set(self, field: Field, value: str) -> Variants:
        of_products, of_variants = self._blocks(field, value)
        whole = self.layout.whole(unpacked(of_products)) if of_products else 0
        return whole | unpacked(of_variants) if of_variants else whole

    def _by_terms(self, facet: str) -> dict[tuple[str, ...], str]:
        labels = reversed(self.vocabulary.labels[facet])
        return {terms: label for label in labels if (terms := self.terms.telling(label))}

    def _prices(self, today: date) -> Prices:
        by_slot = array("d", self.store.block(tables.PRICES))
        prices, discounts = {}, {}  # by slot, of the variants that have a sale on some day
        for slot, former_price, *sale in self.vocabulary.sales:
            regular = None if math.isnan(by_slot[slot]) else by_slot[slot]
            variant = Variant(price=regular, sale=sale_from(sale), former_price=former_price)
            if (price := variant.price_on(today)) is not None:
                by_slot[slot] = prices[slot] = price
            if (discount := discount_of(variant, today)) is not None:
                discounts[slot] = discount
        scale = self._scale_with(STEADY_PRICE, prices)
        return Prices(by_slot, scale, self._scale_with(STEADY_DISCOUNT, discounts))

    def _scale_with(self, dimension: str, further: Mapping[int, float]) -> Scale:
        """The dimension's scale, with the amounts of further slots."""
        amounts, slots = self._amounts(dimension)
        amounts.extend(further.values())
        slots.extend(further)
        return Scale.of(amounts, slots) if further else Scale(amounts, slots)

    def _scale(self, dimension: str) -> Scale:
        return Scale(*self._amounts(dimension))

    def _amounts(self, dimension: str) -> tuple[array[float], array[int]]:
        amounts, slots = (self.store.block(name.format(dimension)) for name in (tables.AMOUNTS, tables.AMOUNT_SLOTS))
        return array("d", amounts), array("I", slots)

    def _column(self, facet: str) -> Sequence[int]:
        return array("I", self.store.block(tables.COLUMN.format(facet)))


def _priors(counts: Sequence[float], settings: Settings) -> Sequence[float]:
    weights = [(max(count, 0.0) + 1) ** (settings.prior_exponent * settings.popularity_power) for count in counts]
    total = math.fsum(weights)
    return array("d", [weight / total for weight in weights])


def _spelling(text: str) -> str:
    return " ".join(text.split())[:LONGEST_NAME].casefold()
