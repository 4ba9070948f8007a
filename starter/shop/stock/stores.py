"""Where a shop's products and tables are kept: in memory, or in a saved index."""

from __future__ import annotations

import json
import sqlite3
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple, Protocol

from ...catalog_index.index_file import DamagedIndex, IndexFile, write_mapping, write_rows
from ...catalog_index.saved import SHOP_PART, saved_index_of
from ...catalog_index.spare import Spare
from ...catalogs.config import Config
from ...catalogs.formats.challenge import is_listing_file
from ...catalogs.listings import FilePath
from ...catalogs.product import Pairs, Product, Sale, Variant
from ...catalogs.records import Summary
from ...catalogs.selection import selector
from ...catalogs.shop import read_shop
from ...language.language import Language
from ...settings import Settings
from .collector import collector_paused
from .sold_out import sold_out_among, sold_out_blocks
from .tables import BOOSTED, Parts, on_offer, one_by_one, tables_of
from .terms import Terms

RECORD_ENCODER = json.JSONEncoder(check_circular=False, separators=(",", ":"), default=date.isoformat)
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
        config: Config,
        summary: Summary = NO_EXPORT,
        parts: Parts = one_by_one,
    ) -> None:
        products = list(products)
        self.records = on_offer(products)
        self.tables = tables_of([product.public() for product in self.records], language, config.synonyms, parts)
        is_boosted = selector(config.boost)
        boosted = (number for number, product in enumerate(self.records) if is_boosted(product))
        self.tables[BOOSTED] = array("I", boosted).tobytes()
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

    def save(self, database: sqlite3.Connection) -> None:
        write_mapping(database, "blocks", self.tables)
        write_rows(database, "records", (RECORD_ENCODER.encode(product).encode() for product in self.records))
        write_mapping(database, "record_numbers", {key: b"%d" % number for key, number in self._numbers.items()})


class SavedShop:
    """It holds its own records, so it outlasts its export. Only if it is damaged is the export read again."""

    def __init__(self, file: IndexFile, spare: Spare[ShopStore]) -> None:
        self.file, self.spare = file, spare

    def block(self, name: str) -> bytes:
        with suppress(DamagedIndex):
            return self.file.value("blocks", name)
        return self.spare().block(name)

    def record(self, number: int) -> Product:
        with suppress(DamagedIndex):
            return _product(self.file.row("records", number).decode())
        return self.spare().record(number)

    def number_of(self, product_id: str) -> int | None:
        with suppress(DamagedIndex):
            number = self.file.value("record_numbers", product_id)
            return int(number) if number else None
        return self.spare().number_of(product_id)

    def close(self) -> None:
        self.file.close()


@collector_paused()
def exported_shop(
    path: FilePath, config: Config, language: Language, today: date, parts: Parts = one_by_one
) -> InMemoryShop:
    shop = read_shop(path, config, today)
    return InMemoryShop(shop.published, language, config, shop.summary, parts)


def summary_in(store: ShopStore) -> Summary:
    summary = Summary(*json.loads(store.block(EXPORT)))
    return summary._replace(warnings=tuple(summary.warnings), expiries=tuple(summary.expiries))


def source_of(path: FilePath, config: Config, settings: Settings) -> Source:
    if config.for_index() == Config() and is_listing_file(path):
        return Source(True, settings, (path,))
    return Source(False, config.for_index(), (path, config.sales) if config.sales else (path,))


def saved_shop(path: FilePath, config: Config, settings: Settings, language: Language, today: date) -> SavedShop | None:
    """The export's saved index, unless there is none, or an item of a feed has expired since it was made."""
    source = source_of(path, config, settings)
    found = saved_index_of(SHOP_PART, source.key, *source.files)
    if not found:
        return None
    file, origin = found
    catalog = origin.files[0]

    def reopened() -> ShopStore:
        """Another process may have rebuilt the index already."""
        return saved_shop(catalog, config, settings, language, today) or exported_shop(catalog, config, language, today)

    shop = SavedShop(file, Spare(file, origin, reopened))
    if summary_in(shop).holds_on(today):
        return shop
    shop.close()
    return None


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
