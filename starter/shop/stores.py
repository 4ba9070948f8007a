"""Where a shop's index gets its contents."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from ..catalog_index.index import PAGE_SIZE, Page, Store
from ..catalog_index.postings import Postings, build_postings
from ..catalog_index.prior import Traits
from ..catalog_index.saved import SavedStore, saved_store
from ..catalog_index.stores import InMemoryStore, ListingStore
from ..catalogs.config import Config
from ..catalogs.listings import FilePath
from ..catalogs.product import Pairs, Product, Sale, Variant
from ..catalogs.shop import read_shop
from ..language.english.sizes import sizes_of
from ..language.wish import SIZE, TYPE
from ..settings import Settings
from .offers import Offer, facet_value
from .stock import ShopVocabulary

NOTICE_SHARE, FEWEST_NOTICES = 0.5, 10  # a line on this share of the listings, and this many, is about the shop
SENTENCE_BREAK = re.compile(r"(?<=[.!?]) +|\n")
ABOUT_SOMETHING_ELSE = re.compile(
    r"\balso (?:available|comes) in\b|\b(?:is wearing|wears) (?:an? |the )?size\b|\b(?:is wearing|wears) an? \w+[. ]*$"
    r"|\bmodel (?:is|wears)\b|\bis \d['’] ?\d|\b(?:shown|pictured|styled) (?:here )?with\b",
    re.IGNORECASE,
)


class Source(NamedTuple):
    """What a catalog's saved index is made from."""

    is_listings: bool  # the challenge's format with nothing added, whose index the agent shares
    key: object
    files: tuple[FilePath, ...]


def source_of(path: FilePath, config: Config, settings: Settings) -> Source:
    adds = config.sales or config.address or config.currency
    if not adds and os.fspath(path).lower().endswith((".jsonl", ".jsonl.gz")):
        return Source(True, settings, (path,))
    return Source(False, (settings, config._replace(synonyms=())), (path, config.sales) if config.sales else (path,))


def saved_shop_store(path: FilePath, config: Config, settings: Settings) -> Store | None:
    source = source_of(path, config, settings)
    return saved_store(SavedStore if source.is_listings else SavedProductStore, source.key, *source.files)


def shop_store(path: FilePath, config: Config, settings: Settings) -> Store:
    return saved_shop_store(path, config, settings) or fresh_store(path, config, settings)


def fresh_store(path: FilePath, config: Config, settings: Settings) -> ListingStore | ProductStore:
    if source_of(path, config, settings).is_listings:
        return ListingStore(path, settings)
    return ProductStore(read_shop(path, config).products, settings)


class SavedProductStore(SavedStore):
    """An export cannot be read one product at a time, so its index holds the records too."""

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return [_record(self._row("SELECT record FROM records WHERE number = ?", number)[0]) for number in numbers]


def record_json(product: Product) -> str:
    return json.dumps(product, default=date.isoformat)


def _record(text: str) -> Product:
    def pairs(rows: Iterable[Sequence[str]]) -> Pairs:
        return tuple([(name, value) for name, value in rows])

    def sale(price: float, *days: str | None) -> Sale:
        return Sale(price, *(date.fromisoformat(day) if day else None for day in days))

    def _restored(v: Any) -> Any:
        return v._replace(options=pairs(v.options), codes=tuple(v.codes), sale=v.sale and sale(*v.sale))

    product = Product(*json.loads(text))
    variants = map(Variant._make, product.variants)
    return product._replace(
        categories=tuple(product.categories),
        tags=tuple(product.tags),
        attributes=pairs(product.attributes),
        variants=tuple([_restored(v) for v in variants]),
    )


class ProductStore(InMemoryStore):
    """`Product` records as an index's store. Those with nothing to sell are left out."""

    def __init__(self, products: Iterable[Product], settings: Settings) -> None:
        self.settings = settings
        self.records = _about_themselves([p for p in products if any(variant.available for variant in p.variants)])
        types = Counter(_type_of(product) for product in self.records)
        spelling = {facet_value(TYPE, name): name for name in sorted(types, key=lambda name: (types[name], name))}
        entries = (
            (p.id, spelling[facet_value(TYPE, _type_of(p))], Traits(p.popularity or 0.0), place)
            for place, p in enumerate(self.records)
        )
        super().__init__(entries, settings)

    def page(self, number: int) -> Page:
        ids = self.ids[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        return Page(ids, [""] * len(ids))

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return [self.records[self.places[number]] for number in numbers]

    def shop_vocabulary(self) -> dict[str, Any]:
        offers = [Offer(product, "") for product in self.records]
        labels = {label for offer in offers for choice in offer.choices for label in choice.facets.get(SIZE, ())}
        currencies = Counter(sorted(product.currency for product in self.records))
        return ShopVocabulary(
            currency=max(currencies, key=currencies.__getitem__, default=""),
            brands=sorted({product.brand for product in self.records} - {""}),
            sizes=sorted({size for label in labels for size in sizes_of(label)}),
        )._asdict()

    @cached_property
    def _postings(self) -> Postings:
        return build_postings(0, ((product, "") for product in self.products(range(len(self.ids)))), self.settings)


def _type_of(product: Product) -> str:
    return product.categories[-1] if product.categories else ""


def _about_themselves(products: Sequence[Product]) -> list[Product]:
    """Without the text that misleads a search: shop-wide notices, other colours, and what the model wears."""
    lines = Counter(line for product in products for line in set(product.description.split("\n")))
    notices = {line for line, count in lines.items() if count >= max(NOTICE_SHARE * len(products), FEWEST_NOTICES)}

    def description(product: Product) -> str:
        own = "\n".join(line for line in product.description.split("\n") if line not in notices)
        return "\n".join(text for text in SENTENCE_BREAK.split(own) if not ABOUT_SOMETHING_ELSE.search(text))

    return [product._replace(description=description(product)) for product in products]
