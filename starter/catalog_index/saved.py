"""A saved index: one SQLite file in the cache. It is disposable, so one that does not check out is simply not used."""

from __future__ import annotations

import json
import os
import sqlite3
from array import array
from collections.abc import Container, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from typing import Any

from ..bit_sets import BitSet
from ..catalogs.listings import FilePath, ListingFile, product_from_listing
from ..catalogs.product import Listing, Product
from ..errors import InputError
from ..settings import Settings
from .cache import INDEX_SUFFIX, Origin, cached_files, family_of, origin_of
from .index import Page, Shelf
from .index_file import DamagedIndex, IndexFile
from .postings import unpacked_postings
from .spare import Spare
from .stores import ListingStore

STAMPS = "stamps"  # the table that has the origin's stamp for each part that the index holds
AGENT_PART, SHOP_PART = "agent", "shop"


def saved_index_of(part: str, settings: object, *files: FilePath) -> tuple[IndexFile, Origin] | None:
    """The catalog's newest index, if it has this part, and is whole and up to date."""
    with suppress(InputError, OSError, sqlite3.Error), ExitStack() as unless_usable:
        if not cached_files(family_of(files[0], settings)):  # which is known sooner than the stamp
            return None
        origin = origin_of(settings, *files)
        paths = [path for path in cached_files(origin.name) if path.endswith(INDEX_SUFFIX)]
        if not paths:
            return None
        file = IndexFile(max(paths, key=os.path.getmtime))
        unless_usable.callback(file.close)
        if file.is_whole() and file.value(STAMPS, part) == origin.stamp.encode():
            unless_usable.pop_all()
            return file, origin
    return None


def saved_store(catalog: FilePath, settings: Settings) -> SavedStore | None:
    found = saved_index_of(AGENT_PART, settings, catalog)
    return SavedStore(*found, settings) if found else None


class SavedStore:
    """The agent's part of a saved index. Whatever a damaged one cannot give comes from the catalog."""

    def __init__(self, file: IndexFile, origin: Origin, settings: Settings) -> None:
        self._file = file
        self._catalog = ListingFile(origin.files[0])
        self._spare = Spare(file, origin, partial(ListingStore, origin.files[0], settings))

    @cached_property
    def shelves(self) -> list[Shelf]:
        with suppress(DamagedIndex):
            return [Shelf(*fields) for fields in json.loads(self._part("shelves"))]
        return self._spare().shelves

    @cached_property
    def priors(self) -> Sequence[float]:
        with suppress(DamagedIndex):
            return array("d", self._part("priors"))
        return self._spare().priors

    def close(self) -> None:
        self._file.close()

    def page(self, number: int) -> Page:
        with suppress(DamagedIndex):
            ids, *cards = self._file.row("pages", number).decode(errors="surrogatepass").split("\n")
            return Page(json.loads(ids), cards)
        return self._spare().page(number)

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return list(map(product_from_listing, self.listings(numbers)))

    def listings(self, numbers: Iterable[int]) -> list[Listing]:
        return self._catalog.rows_at([self._places[number] for number in numbers])

    def having(self, term: str) -> BitSet:
        with suppress(DamagedIndex):
            postings = self._file.value("postings", term)
            return unpacked_postings(postings) if postings else 0
        return self._spare().having(term)

    def prices(self) -> Sequence[float]:
        with suppress(DamagedIndex):
            return array("d", self._part("prices"))
        return self._spare().prices()

    def vocabulary(self) -> Container[str]:
        with suppress(DamagedIndex):
            return SavedVocabulary(frozenset(self._part("words").decode().split()), self)
        return self._spare().vocabulary()

    def number_of(self, product_id: str) -> int | None:
        with suppress(DamagedIndex):
            number = self._file.value("numbers", product_id)
            return int(number) if number else None
        return self._spare().number_of(product_id)

    def move(self, dialogue: str) -> Any:
        """What the agent decided for this dialogue when the index was built, if that is known."""
        try:
            move = self._file.value("moves", dialogue)
        except DamagedIndex:
            self._file.set_aside()
            return None
        return json.loads(move) if move else None

    @cached_property
    def _places(self) -> Sequence[int]:
        with suppress(DamagedIndex):
            return array("q", self._part("places"))
        return self._spare().places

    def _part(self, name: str) -> bytes:
        return self._file.value("parts", name)


class SavedVocabulary:
    """Words are held in memory, since spelling tries hundreds at a time. Numbers, which are many, are looked up."""

    def __init__(self, words: frozenset[str], store: SavedStore) -> None:
        self._words = words
        self._store = store

    def __contains__(self, term: object) -> bool:
        return term in self._words or (isinstance(term, str) and not term.isalpha() and bool(self._store.having(term)))
