"""A shop's index, built from its products as named blocks of bytes: the same in memory and on disk."""

from __future__ import annotations

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from ...catalogs.product import Product
from ...language.language import Language
from ...language.shared.titles import TitleParts
from ...language.wish import AUDIENCE, BRAND, COLOR, SIZE, TYPE
from .entries import KNOWN, Background
from .facets import facet_key
from .fields import SLOT_BYTES, Field, packed_array, product_key, variant_key
from .memo import memoised
from .names import name_blocks
from .nouns import nouns_of_titles
from .parts import Batch, Part, PartMaker
from .passages import notices_among
from .senses import Synonyms, synonym_table
from .terms import Terms

BATCH_SIZE = 4000  # products
USUAL_FACETS = (TYPE, AUDIENCE, COLOR, SIZE, BRAND)
OTHER_FACETS = 32  # the commonest, which can be asked about too

# The blocks that are not sets. Those with braces are one for each dimension or facet.
SUMMARY, STARTS, PRICES, POPULARITY, SKUS = "summary", "starts", "prices", "popularity", "skus"
LENGTHS = "lengths"  # how many different terms each listing has
BOOSTED = "boosted"  # the products that the owner favours
AMOUNTS, AMOUNT_SLOTS, COLUMN = "amounts of {}", "slots of {}", "column of {}"

Tables = dict[str, bytes]
Parts = Callable[[Language, Background, Sequence[Batch]], Iterable[Part]]  # gives the part of each batch, in order
Key = TypeVar("Key")
Value = TypeVar("Value")


class ShopVocabulary(NamedTuple):
    """What is known of the shop as a whole."""

    currency: str
    counts: dict[str, int]  # how many products have each term
    heading_terms: list[str]  # sorted: the terms of titles, types, brands and options
    titles: list[str]  # for each product, the telling terms of its title and then, after a tab, of its type
    title_nouns: list[str]
    type_nouns: list[str]
    sizes: list[str]
    labels: dict[str, list[str]]  # for each facet that can be asked about, a label for each of its values
    sales: list[list[Any]]  # a slot, its former price, and its sale's price, first day and last day


def on_offer(products: Iterable[Product]) -> list[Product]:
    """In the order in which they are numbered: best-selling first, and then plainest. Row order plays no part."""
    distinct = {product.id: product for product in products if any(v.available for v in product.variants)}
    return sorted(distinct.values(), key=lambda product: (-(product.popularity or 0), len(product.title), product.id))


def one_by_one(language: Language, background: Background, batches: Sequence[Batch]) -> Iterable[Part]:
    return map(PartMaker(language, background), batches)


def tables_of(products: Sequence[Product], language: Language, synonyms: Synonyms, parts: Parts = one_by_one) -> Tables:
    terms = Terms(language)
    titles = list(map(memoised(language.titles.parts), (product.title for product in products)))
    title_nouns = nouns_of_titles(titles, language.titles.noun_comes_first)
    types = {name for product in products for name in product.categories[-1:]}
    type_nouns = {noun for name in types for noun in language.titles.type_nouns(name)}
    phrases = [phrase for phrase in synonym_table(language, terms, synonyms) if " " in phrase]
    background = Background({*title_nouns, *type_nouns, *language.nouns}, phrases, notices_among(products))
    starts = array("I", accumulate(map(_slots_taken, products), initial=0))
    whole = _Whole(starts)
    for part in parts(language, background, list(_batches(products, titles, starts))):
        whole.add(part)
    tables = dict(whole.blocks(whole.vocabulary(_usual_currency(products), title_nouns, type_nouns)))
    tables[POPULARITY] = bytes(array("d", [product.popularity or 0.0 for product in products]))
    tables.update(name_blocks(products, terms))
    return tables


def _slots_taken(product: Product) -> int:
    """One for each variant on offer, and a spare one."""
    return len([variant for variant in product.variants if variant.available]) + 1


def _batches(products: Sequence[Product], titles: Sequence[TitleParts], starts: Sequence[int]) -> Iterator[Batch]:
    for first in range(0, len(products), BATCH_SIZE):
        yield Batch(starts[first], products[first : first + BATCH_SIZE], titles[first : first + BATCH_SIZE])


def _usual_currency(products: Iterable[Product]) -> str:
    currencies = Counter(sorted(product.currency for product in products))
    return max(currencies, key=currencies.__getitem__, default="")


class _Whole:
    """Joins parts, in order."""

    def __init__(self, starts: array[int]) -> None:
        self._starts = starts
        self._of_products: dict[Field, dict[str, bytes]] = defaultdict(dict)
        self._of_variants: dict[Field, dict[str, bytes]] = defaultdict(dict)
        self._amounts: dict[str, dict[float, bytes]] = defaultdict(dict)
        self._labels: dict[str, dict[str, str]] = defaultdict(dict)  # by facet and value
        self._coverage: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()
        self._prices, self._lengths = array("d"), array("I")
        self._sales: list[list[Any]] = []
        self._titles: list[str] = []

    def add(self, part: Part) -> None:
        _extend(self._of_products, part.of_products)
        _extend(self._of_variants, part.of_variants)
        _extend(self._amounts, part.amounts)
        for facet, labels in part.labels.items():
            for value, label in labels.items():
                self._labels[facet].setdefault(value, label)
        self._coverage.update(part.coverage)
        self._counts.update(part.counts)
        self._prices += part.prices
        self._lengths += part.lengths
        self._sales += part.sales
        self._titles += part.titles

    def vocabulary(self, currency: str, title_nouns: Iterable[str], type_nouns: Iterable[str]) -> ShopVocabulary:
        headings = [self._of_products[field] for field in (Field.TITLE, Field.TYPE, Field.BRAND)]
        others = [facet for facet in sorted(self._labels) if facet not in USUAL_FACETS and len(self._labels[facet]) > 1]
        commonest = sorted(others, key=lambda facet: -self._coverage[facet])[:OTHER_FACETS]
        return ShopVocabulary(
            currency=currency,
            counts={term: self._counts[term] for term in sorted(self._counts)},
            heading_terms=sorted(set(self._of_variants[Field.OPTION]).union(*headings)),
            titles=self._titles,
            title_nouns=sorted(title_nouns),
            type_nouns=sorted(type_nouns),
            sizes=sorted(self._of_variants[Field.SIZE].keys() - {KNOWN}),
            labels={facet: list(self._labels[facet].values()) for facet in (*USUAL_FACETS, *sorted(commonest))},
            sales=self._sales,
        )

    def blocks(self, vocabulary: ShopVocabulary) -> Iterator[tuple[str, bytes]]:
        yield SUMMARY, json.dumps(vocabulary, default=str).encode()
        yield SKUS, json.dumps(sorted(self._of_variants[Field.SKU])).encode()
        yield STARTS, bytes(self._starts)
        yield PRICES, bytes(self._prices)
        yield LENGTHS, bytes(self._lengths)
        for dimension, holders in self._amounts.items():
            yield from _scale_blocks(dimension, holders)
        for facet in vocabulary.labels:
            yield COLUMN.format(facet), bytes(self._column(facet))
        for key_of, by_field in (product_key, self._of_products), (variant_key, self._of_variants):
            for field in Field:
                prefix, sets = key_of(field, ""), by_field.pop(field, {})
                yield from zip(map(prefix.__add__, sets), map(packed_array, sets.values()), strict=True)

    def _column(self, facet: str) -> array[int]:
        """For each slot, the place of its value among the facet's labels, counted from 1. It is 0 for none."""
        column = array("I", [0]) * self._starts[-1]
        for place, value in enumerate(self._labels[facet], 1):
            for slot in array("I", self._of_variants[Field.FACET][facet_key(facet, value)]):
                column[slot] = column[slot] or place
        return column


def _extend(whole: Mapping[Key, dict[Value, bytes]], part: Mapping[Key, Mapping[Value, bytes]]) -> None:
    for key, holders in part.items():
        earlier = whole[key]
        joined = {value: earlier[value] + holders[value] for value in earlier.keys() & holders.keys()}
        earlier.update(holders)
        earlier.update(joined)


def _scale_blocks(dimension: str, holders: Mapping[float, bytes]) -> Iterator[tuple[str, bytes]]:
    """The amounts, rising, and the slot that has each."""
    rising = sorted(holders)
    repeated = (array("d", [amount]) * (len(holders[amount]) // SLOT_BYTES) for amount in rising)
    yield AMOUNTS.format(dimension), b"".join(repeated)
    yield AMOUNT_SLOTS.format(dimension), b"".join(map(holders.__getitem__, rising))
