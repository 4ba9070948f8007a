"""Where a shop's products and tables are kept: in memory, or in a saved index."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

from ...catalog_index.saved import SavedStore, saved_store
from ...catalogs.config import Config
from ...catalogs.listings import FilePath
from ...catalogs.product import Pairs, Product, Sale, Variant
from ...catalogs.records import Summary
from ...catalogs.shop import read_shop
from ...language.language import Language
from ...settings import Settings
from .collector import collector_paused
from .senses import Synonyms
from .sold_out import sold_out_among, sold_out_blocks
from .tables import Parts, on_offer, one_by_one, tables_of
from .terms import Terms

SCHEMA = """
    CREATE TABLE blocks (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE records (number INTEGER PRIMARY KEY, id TEXT UNIQUE, record TEXT);
"""
EXPORT = "export"  # the block that holds the export's summary
NO_EXPORT = Summary()


class ShopStore(Protocol):
    def block(self, name: str) -> bytes:
        """One of the tables' blocks, or nothing."""

    def record(self, number: int) -> Product:
        """The whole product, with what only the owner may see."""

    def close(self) -> None:
        """Let go of any open file."""

    def number_of(self, product_id: str) -> int | None: ...


class Source(NamedTuple):
    """What a shop's saved index is made from."""

    is_listings: bool  # the challenge's format with nothing added, whose index the agent shares
    key: object
    files: tuple[FilePath, ...]


class InMemoryShop:
    """Products with nothing to sell are kept only in the table of what is sold out."""

    @collector_paused()
    def __init__(
        self,
        products: Iterable[Product],
        language: Language,
        synonyms: Synonyms,
        summary: Summary = NO_EXPORT,
        parts: Parts = one_by_one,
    ) -> None:
        products = list(products)
        self.records = on_offer(products)
        self.tables = tables_of([product.public() for product in self.records], language, synonyms, parts)
        self.tables[EXPORT] = json.dumps(summary).encode()
        self._numbers = {product.id: number for number, product in enumerate(self.records)}
        self.tables.update(sold_out_blocks(sold_out_among(products, self._numbers), Terms(language)))

    def block(self, name: str) -> bytes:
        return self.tables.get(name, b"")

    def record(self, number: int) -> Product:
        return self.records[number]

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)

    def close(self) -> None:
        """It holds no file."""

    def save(self, database: sqlite3.Connection, with_records: bool) -> None:
        """Names and ids are written in ASCII, since SQLite takes no half of a surrogate pair."""
        database.executescript(SCHEMA)
        database.executemany(
            "INSERT INTO blocks VALUES (?, ?)", ((ascii(n), self.tables[n]) for n in sorted(self.tables))
        )
        for number, product in enumerate(self.records):
            record = json.dumps(product, default=date.isoformat) if with_records else None
            database.execute("INSERT INTO records VALUES (?, ?, ?)", (number, json.dumps(product.id), record))


class SavedShop(SavedStore):
    """An export cannot be read one product at a time, so its index holds the records too. Listings can be."""

    def is_whole(self) -> bool:
        """An index built for the agent alone lacks the shop's tables."""
        return super().is_whole() and bool(self._row("SELECT 1 FROM sqlite_master WHERE name = 'blocks'"))

    def block(self, name: str) -> bytes:
        return bytes(*self._row("SELECT data FROM blocks WHERE name = ?", ascii(name)))

    def record(self, number: int) -> Product:
        product_id, record = self._row("SELECT id, record FROM records WHERE number = ?", number)
        if record is None:
            return self.products(self._row("SELECT number FROM numbers WHERE id = ?", product_id))[0]
        return _product(record)

    def number_of(self, product_id: str) -> int | None:
        return next(iter(self._row("SELECT number FROM records WHERE id = ?", json.dumps(product_id))), None)


@collector_paused()
def exported_shop(path: FilePath, config: Config, language: Language, parts: Parts = one_by_one) -> InMemoryShop:
    shop = read_shop(path, config)
    return InMemoryShop(shop.published, language, config.synonyms, shop.summary, parts)


def summary_in(store: ShopStore) -> Summary:
    summary = Summary(*json.loads(store.block(EXPORT)))
    return summary._replace(warnings=tuple(summary.warnings))


def source_of(path: FilePath, config: Config, settings: Settings) -> Source:
    adds = config.sales or config.address or config.currency or config.synonyms
    if not adds and os.fspath(path).lower().endswith((".jsonl", ".jsonl.gz")):
        return Source(True, settings, (path,))
    return Source(False, config.for_index(), (path, config.sales) if config.sales else (path,))


def saved_shop(path: FilePath, config: Config, settings: Settings) -> SavedShop | None:
    source = source_of(path, config, settings)
    return saved_store(SavedShop, source.key, *source.files)


def _product(text: str) -> Product:
    product = Product(*json.loads(text))
    return product._replace(
        categories=tuple(product.categories),
        tags=tuple(product.tags),
        private=tuple(product.private),
        attributes=_pairs(product.attributes),
        variants=tuple(map(_variant, product.variants)),
    )


def _variant(fields: Sequence[Any]) -> Variant:
    variant = Variant(*fields)
    return variant._replace(
        options=_pairs(variant.options),
        codes=tuple(variant.codes),
        sale=sale_from(variant.sale) if variant.sale else None,
    )


def sale_from(fields: Sequence[Any]) -> Sale:
    """From its price and its days as JSON has them."""
    price, *days = fields
    return Sale(price, *(date.fromisoformat(day) if day else None for day in days))


def _pairs(rows: Iterable[Sequence[str]]) -> Pairs:
    return tuple([(name, value) for name, value in rows])
