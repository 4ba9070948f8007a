"""A saved index: one SQLite file in the cache. It is disposable, so one that does not check out is simply not used."""

from __future__ import annotations

import json
import os
import sqlite3
import threading
import weakref
from array import array
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from ..bit_sets import BitSet
from ..catalogs.listings import FilePath, ListingFile, product_from_listing
from ..catalogs.product import Listing, Product
from ..errors import InputError
from .cache import index_path, stamp_of
from .index import Page, Shelf
from .postings import unpacked_postings

SCHEMA = """
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE pages (number INTEGER PRIMARY KEY, ids TEXT, cards BLOB);
    CREATE TABLE postings (term TEXT PRIMARY KEY, products BLOB);
    CREATE TABLE numbers (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
    CREATE TABLE moves (dialogue TEXT PRIMARY KEY, move TEXT);
"""

Saved = TypeVar("Saved", bound="SavedStore")


def saved_store(kind: type[Saved], settings: object, catalog: FilePath, *others: FilePath) -> Saved | None:
    """The catalog's index, if the cache has one that is whole and up to date."""
    path = index_path(catalog, settings)
    try:
        if not os.path.isfile(path):
            return None
        store = kind(path, catalog)
        is_usable = store.is_whole() and store.stamp() == stamp_of(settings, catalog, *others)
    except (InputError, OSError, sqlite3.Error):
        return None
    return store if is_usable else None


class SavedStore:
    """Opened read-only. The file is only ever replaced whole, so it needs no locks and survives a fork."""

    def __init__(self, path: str, catalog: FilePath) -> None:
        self.path = path
        self._file = ListingFile(catalog)
        address = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23").replace(os.sep, "/")
        self._database = sqlite3.connect(f"file:{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._lock = threading.Lock()

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [Shelf(*fields) for fields in json.loads(self._part("shelves"))]

    @cached_property
    def priors(self) -> Sequence[float]:
        return array("d", self._part("priors"))

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def is_whole(self) -> bool:
        """Whether the file is as long as its own header says."""
        (pages,) = self._row("PRAGMA page_count")
        (page_bytes,) = self._row("PRAGMA page_size")
        return bool(pages * page_bytes == os.path.getsize(self.path))

    def stamp(self) -> str:
        return str(self._part("stamp"))

    def page(self, number: int) -> Page:
        ids, cards = self._row("SELECT ids, cards FROM pages WHERE number = ?", number)
        return Page(json.loads(ids), cards.decode(errors="surrogatepass").split("\n"))

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return list(map(product_from_listing, self.listings(numbers)))

    def listings(self, numbers: Iterable[int]) -> list[Listing]:
        return self._file.rows_at([self._places[number] for number in numbers])

    def having(self, term: str) -> BitSet:
        return next(map(unpacked_postings, self._row("SELECT products FROM postings WHERE term = ?", term)), 0)

    def prices(self) -> Sequence[float]:
        return array("d", self._part("prices"))

    def vocabulary(self) -> Container[str]:
        return SavedVocabulary(frozenset(self._part("words").split()), self)

    def number_of(self, product_id: str) -> int | None:
        return next(iter(self._row("SELECT number FROM numbers WHERE id = ?", json.dumps(product_id))), None)

    def move(self, dialogue: str) -> Any:
        """What the agent decided for this dialogue when the index was built, if it did."""
        return next(map(json.loads, self._row("SELECT move FROM moves WHERE dialogue = ?", dialogue)), None)

    @cached_property
    def _places(self) -> Sequence[int]:
        return array("q", self._part("places"))

    def _part(self, name: str) -> Any:
        return next(iter(self._row("SELECT data FROM parts WHERE name = ?", name)), None)

    def _row(self, query: str, *values: object) -> tuple[Any, ...]:
        try:
            with self._lock:
                return tuple(self._database.execute(query, values).fetchone() or ())
        except sqlite3.DatabaseError as error:
            raise InputError(f"this saved index is damaged ({error}); delete it", self.path) from None


class SavedVocabulary:
    """Words are held in memory, since spelling tries hundreds at a time. Numbers, which are many, are looked up."""

    def __init__(self, words: frozenset[str], store: SavedStore) -> None:
        self._words = words
        self._store = store

    def __contains__(self, term: object) -> bool:
        return term in self._words or (isinstance(term, str) and not term.isalpha() and bool(self._store.having(term)))
