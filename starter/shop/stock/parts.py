"""The index of one batch of products. A shop's tables are its parts joined, so batches may be indexed anywhere."""

from __future__ import annotations

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeVar

from ...catalogs.product import Product, Variant
from ...language.language import Language
from ...language.shared.measures import Quantity
from ...language.shared.titles import TitleParts
from ...language.wish import RATING
from .entries import Background, Entry, Indexer, Traits, sku_keys
from .facets import Facets, facet_key
from .fields import Field, Values

STEADY_PRICE = "price"  # a dimension: the prices of the variants that have no sale
STEADY_DISCOUNT = "discount"  # another: the share that those variants have off a former price

Key = TypeVar("Key")
Value = TypeVar("Value")


class Batch(NamedTuple):
    """Products that are numbered in a row."""

    first_slot: int
    products: Sequence[Product]
    titles: Sequence[TitleParts]


class Part(NamedTuple):
    """Slots are given rising, as the bytes of an `array("I")`, which are quick to send and to join."""

    of_products: dict[Field, dict[str, bytes]]  # by field and value, the first slots of the products that have it
    of_variants: dict[Field, dict[str, bytes]]
    amounts: dict[str, dict[float, bytes]]  # by dimension and amount
    labels: dict[str, dict[str, str]]  # by facet and value, its first spelling
    coverage: Counter[str]  # how many variants have each facet
    counts: Counter[str]  # how many products have each term
    prices: array[float]  # by slot
    sales: list[list[Any]]
    lengths: array[int]  # by product
    titles: list[str]


class PartMaker:
    """Indexes batches, and keeps for the next one what it has learnt of the shop's words and options."""

    def __init__(self, language: Language, background: Background) -> None:
        self._facets = Facets(language)
        self._indexer = Indexer(language, self._facets, background)

    def __call__(self, batch: Batch) -> Part:
        builder = _PartBuilder(self._facets, batch.first_slot)
        for product, title in zip(batch.products, batch.titles, strict=True):
            builder.add(product, self._indexer.entry(product, title))
        return builder.part()


class _PartBuilder:
    """Gathers entries, product by product."""

    def __init__(self, facets: Facets, first_slot: int) -> None:
        self._facets, self._first_slot = facets, first_slot
        self._of_products: dict[Field, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._of_variants: dict[Field, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._amounts: dict[str, dict[float, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._sharers: dict[Traits, list[int]] = defaultdict(list)  # so that shared traits are noted only once
        self._labels: dict[str, dict[str, str]] = defaultdict(dict)
        self._coverage: Counter[str] = Counter()
        self._only_in_options: list[str] = []  # a term for each product that has it nowhere else
        self._prices, self._lengths = array("d"), array("I")
        self._sales: list[list[Any]] = []
        self._titles: list[str] = []

    def add(self, product: Product, entry: Entry) -> None:
        start = self._first_slot + len(self._prices)
        slots = range(start, start + len(entry.variants))
        self._add_whole(entry.values, start)
        self._add_quantities(entry.quantities, slots)
        if product.rating is not None:
            self._amounts[RATING][product.rating] += slots
        for slot, (variant, own, inherited, weights) in enumerate(entry.variants, start):
            self._sharers[own].append(slot)
            self._sharers[inherited].append(slot)
            self._add_quantities(weights, (slot,))
            self._add_variant(variant, slot)
        self._prices.append(math.nan)  # for the spare slot
        self._lengths.append(len(entry.values[Field.ANYWHERE]))
        self._only_in_options += entry.only_in_options
        self._titles.append(entry.heading)

    def part(self) -> Part:
        for traits, slots in self._sharers.items():
            self._add_traits(traits, slots)
        counts = Counter({term: len(slots) for term, slots in self._of_products[Field.ANYWHERE].items()})
        counts.update(self._only_in_options)
        return Part(
            of_products=_as_bytes(self._of_products),
            of_variants=_as_bytes(self._of_variants),
            amounts=_as_bytes(self._amounts),
            labels=dict(self._labels),
            coverage=self._coverage,
            counts=counts,
            prices=self._prices,
            sales=self._sales,
            lengths=self._lengths,
            titles=self._titles,
        )

    def _add_whole(self, values: Values, start: int) -> None:
        for field, found in values.items():
            if found:
                holders = self._of_products[field]
                for value in found:
                    holders[value].append(start)

    def _add_variant(self, variant: Variant, slot: int) -> None:
        """What it shares with no other: its codes and its price."""
        for key in sku_keys((variant,)):
            self._of_variants[Field.SKU][key].append(slot)
        self._prices.append(math.nan if variant.price is None else variant.price)
        if variant.sale:
            self._sales.append([slot, variant.former_price, *variant.sale])
        elif variant.price is not None:
            self._amounts[STEADY_PRICE][variant.price].append(slot)
            if variant.former_price and (discount := discount_of(variant, date.min)) is not None:  # or on any day
                self._amounts[STEADY_DISCOUNT][discount].append(slot)

    def _add_traits(self, traits: Traits, slots: Sequence[int]) -> None:
        self._add_quantities(traits.quantities, slots)
        for field, values in traits.values.items():
            for value in values:
                self._of_variants[field][value] += slots
        for facet, labels in traits.labels.items():
            self._coverage[facet] += len(slots)
            for label in labels:
                value = self._facets.value(facet, label)
                self._labels[facet].setdefault(value, label)
                self._of_variants[Field.FACET][facet_key(facet, value)] += slots

    def _add_quantities(self, quantities: Iterable[Quantity], slots: Sequence[int]) -> None:
        for dimension, amount, _ in quantities:
            self._amounts[dimension][amount] += slots


def discount_of(variant: Variant, today: date) -> float | None:
    """The share taken off on that day, such as 0.25, if any is. It is rounded, so that 100 to 80 is just 0.2."""
    before, price = variant.reduced_from(today), variant.price_on(today)
    return round(1 - price / before, 9) if before and price is not None else None


def _as_bytes(lists: Mapping[Key, Mapping[Value, list[int]]]) -> dict[Key, dict[Value, bytes]]:
    return {
        key: {value: array("I", sorted(slots)).tobytes() for value, slots in holders.items()}
        for key, holders in lists.items()
    }
