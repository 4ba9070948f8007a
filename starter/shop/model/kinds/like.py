"""Likeness to one product: the same kind of thing, with its rarer words, its colour and a price near its own."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from heapq import nsmallest
from operator import or_

from ....bit_sets import without
from ....catalogs.product import Product
from ....language.wish import AUDIENCE, BRAND, COLOR, LIKE, TYPE, Wish
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.stock import Stock
from ..kind import Gain, Judgement, Kind, Scene, worth

MOST_TERMS = 24  # of its listing, the rarest that another product has too
IN_A_TITLE, FURTHER_DOWN = 0.5, 0.1  # of a shared word's rarity
SAME_LABEL = {AUDIENCE: 2.0, BRAND: 0.5, COLOR: 0.5}
PRICE_RATIOS, NEAR_IN_PRICE = (1.25, 2.0), 0.5


def judge(wish: Wish, scene: Scene) -> Judgement:
    """Once the product has left the shop, the wish says nothing."""
    stock = scene.stock
    number = stock.store.number_of(wish.product)
    if number is None:
        return Judgement(stock.layout.all)
    others = scene.all_but(stock.layout.of_products([number]))
    slot, record = stock.layout.starts[number], stock.record(number)
    meets = others & _of_its_kind(record, slot, stock)
    gains = [*_shared_words(record, stock), *_shared_labels(slot, stock), *_near_in_price(slot, scene)]
    firm = worth(scene.settings.limit_slip)
    return Judgement(meets, [(meets, firm), (others, firm), *((variants & others, gain) for variants, gain in gains)])


def _of_its_kind(record: Product, slot: int, stock: Stock) -> Variants:
    """Those of its type that go by its noun too. A type such as "Accessories" holds many kinds of thing."""
    itself = stock.layout.of_products([stock.layout.owners[slot]])
    nouns = [stock.words.one(term) for term in stock.terms.telling(record.title) if stock.is_noun(term)]
    named = reduce(or_, [noun.head for noun in nouns if noun.head & itself], 0)
    shelved = stock.with_label(TYPE, stock.label(TYPE, slot)) if record.categories else 0
    return without(named & shelved, itself) or without(shelved, itself) or named


def _shared_words(record: Product, stock: Stock) -> Iterator[Gain]:
    counts = stock.vocabulary.counts
    for term in dict.fromkeys(stock.terms.telling(record.title)[:MOST_TERMS]):
        yield stock.having(Field.TITLE, term), IN_A_TITLE * stock.words.one(term).rarity
    text = " ".join([record.title, *record.tags, record.description])
    shared = {term for term in stock.terms.telling(text) if counts.get(term, 0) > 1 and stock.speller.is_listed(term)}
    for term in nsmallest(MOST_TERMS, shared, key=lambda term: (counts[term], term)):
        yield stock.having(Field.ANYWHERE, term), FURTHER_DOWN * stock.words.one(term).rarity


def _shared_labels(slot: int, stock: Stock) -> Iterator[Gain]:
    for facet, gain in SAME_LABEL.items():
        if label := stock.label(facet, slot):
            yield stock.with_label(facet, label), gain


def _near_in_price(slot: int, scene: Scene) -> Iterator[Gain]:
    prices = scene.stock.prices(scene.today)
    if price := prices.of(slot):
        yield from ((prices.scale.between(price / ratio, price * ratio), NEAR_IN_PRICE) for ratio in PRICE_RATIOS)


KINDS = [Kind(LIKE, judge, is_well_formed=lambda wish: bool(wish.product), describes=True, is_single=True)]
