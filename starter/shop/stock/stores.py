"""Where a shop's products and tables are kept: in memory, or in a saved index."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

from ...catalog_index.saved import SavedStore, saved_store
from ...catalogs.config import Config
from ...catalogs.listings import FilePath
from ...catalogs.product import Pairs, Product, Sale, Variant
from ...language.language import Language
from .senses import Synonyms
from .tables import on_offer, tables_of


class ShopStore(Protocol):
    def block(self, name: str) -> bytes:
        """One of the tables' blocks, or nothing."""

    def record(self, number: int) -> Product: ...

    def number_of(self, product_id: str) -> int | None: ...


class Source(NamedTuple):
    """What a shop's saved index is made from."""

    key: object
    files: tuple[FilePath, ...]


class InMemoryShop:
    """Products with nothing to sell are left out."""

    def __init__(self, products: Iterable[Product], language: Language, synonyms: Synonyms) -> None:
        self.records = on_offer(products)
        self.tables = tables_of(self.records, language, synonyms)
        self._numbers = {product.id: number for number, product in enumerate(self.records)}

    def block(self, name: str) -> bytes:
        return self.tables.get(name, b"")

    def record(self, number: int) -> Product:
        return self.records[number]

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)


class SavedShop(SavedStore):
    """An export cannot be read one product at a time, so its index holds the records too."""

    def block(self, name: str) -> bytes:
        return bytes(self._part(ascii(name)) or b"")

    def record(self, number: int) -> Product:
        return _product(self._row("SELECT record FROM records WHERE number = ?", number)[0])


def source_of(path: FilePath, config: Config) -> Source:
    return Source(config, (path, config.sales) if config.sales else (path,))


def saved_shop(path: FilePath, config: Config) -> SavedShop | None:
    source = source_of(path, config)
    return saved_store(SavedShop, source.key, *source.files)


def record_json(product: Product) -> str:
    return json.dumps(product, default=date.isoformat)


def _product(text: str) -> Product:
    product = Product(*json.loads(text))
    return product._replace(
        categories=tuple(product.categories),
        tags=tuple(product.tags),
        attributes=_pairs(product.attributes),
        variants=tuple(map(_variant, product.variants)),
    )


def _variant(fields: Sequence[Any]) -> Variant:
    variant = Variant(*fields)
    return variant._replace(
        options=_pairs(variant.options), codes=tuple(variant.codes), sale=sale_from(variant.sale) if variant.sale else None
    )


def sale_from(fields: Sequence[Any]) -> Sale:
    """From its price and its days as JSON has them."""
    price, *days = fields
    return Sale(price, *(date.fromisoformat(day) if day else None for day in days))


def _pairs(rows: Iterable[Sequence[str]]) -> Pairs:
    return tuple([(name, value) for name, value in rows])
