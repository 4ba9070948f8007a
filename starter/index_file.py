"""A saved index: one SQLite file in the cache. It is disposable, so one that does not check out is simply not used."""

from __future__ import annotations

import hashlib
import json
import os
import sqlite3
import sys
import threading
import weakref
from array import array
from collections.abc import Container, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from .catalog_index import Page, Shelf
from .catalogs.listings import FilePath, ListingFile
from .catalogs.product import Product
from .errors import InputError

INDEX_VERSION = 1
END_BYTES = 65_536  # digested at each end of the catalog; a digest of it all would cost as much as the first reply
CACHED_POSTINGS = 1024
LIBRARY_FOLDER = os.path.dirname(os.path.abspath(__file__))

SCHEMA = """
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE pages (number INTEGER PRIMARY KEY, ids TEXT, cards BLOB);
    CREATE TABLE postings (term TEXT PRIMARY KEY, products BLOB);
    CREATE TABLE numbers (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
    CREATE TABLE records (number INTEGER PRIMARY KEY, record TEXT);
    CREATE TABLE moves (dialogue TEXT PRIMARY KEY, move TEXT);
"""

Saved = TypeVar("Saved", bound="SavedStore")


def index_path(catalog: FilePath, settings: object) -> str:
    """One file for each catalog and settings. The next index of a changed catalog replaces the last."""
    key = hashlib.sha256(ascii((os.path.realpath(catalog), settings)).encode()).hexdigest()[:24]
    return os.path.join(_cache_folder(), "indexes", f"{key}.sqlite")


def stamp_of(settings: object, *files: FilePath) -> str:
    """All that an index depends on: the files, the settings, the code and the machine's way with numbers."""
    return ascii(
        (INDEX_VERSION, sys.byteorder, source_digest(LIBRARY_FOLDER), settings, [_fingerprint(file) for file in files])
    )


def saved_store(kind: type[Saved], settings: object, catalog: FilePath, *others: FilePath) -> Saved | None:
    """The catalog's index, if the cache has one that is whole and up to date."""
    path = index_path(catalog, settings)
    try:
        store = kind(path, catalog) if os.path.isfile(path) else None
        return store if store and store.is_whole() and store.stamp() == stamp_of(settings, catalog, *others) else None
    except (InputError, OSError, sqlite3.Error):
        return None


class SavedStore:
    """Opened read-only. The file is only ever replaced whole, so it needs no locks and survives a fork."""

    def __init__(self, path: str, catalog: FilePath) -> None:
        self.path = path
        self._file = ListingFile(catalog)
        address = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23").replace(os.sep, "/")
        self._database = sqlite3.connect(f"file:{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._lock = threading.Lock()
        self._postings = lru_cache(CACHED_POSTINGS)(self._read_postings)

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [Shelf(*fields) for fields in json.loads(self._part("shelves"))]

    @cached_property
    def priors(self) -> Sequence[float]:
        return array("d", self._part("priors"))

    def is_whole(self) -> bool:
        return bool(self._row("PRAGMA page_count")[0] * self._row("PRAGMA page_size")[0] == os.path.getsize(self.path))

    def stamp(self) -> str:
        return str(self._part("stamp"))

    def page(self, number: int) -> Page:
        ids, cards = self._row("SELECT ids, cards FROM pages WHERE number = ?", number)
        return Page(json.loads(ids), cards.decode(errors="surrogatepass").split("\n"))

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return self._file.products([self._places[number] for number in numbers])

    def postings(self, term: str) -> Sequence[int]:
        return self._postings(term)

    def vocabulary(self) -> Container[str]:
        return SavedVocabulary(frozenset(self._part("words").split()), self)

    def number_of(self, product_id: str) -> int | None:
        return next(iter(self._row("SELECT number FROM numbers WHERE id = ?", json.dumps(product_id))), None)

    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self._part("facts")))

    def move(self, dialogue: str) -> Any:
        """What the agent decided for this dialogue when the index was built, if it did."""
        return next(map(json.loads, self._row("SELECT move FROM moves WHERE dialogue = ?", dialogue)), None)

    @cached_property
    def _places(self) -> Sequence[int]:
        return array("q", self._part("places"))

    def _read_postings(self, term: str) -> Sequence[int]:
        return array("I", *self._row("SELECT products FROM postings WHERE term = ?", term))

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
        return term in self._words or (
            isinstance(term, str) and not term.isalpha() and bool(self._store.postings(term))
        )


def _cache_folder() -> str:
    home = os.path.expanduser("~")
    usual = {"win32": os.environ.get("LOCALAPPDATA") or home, "darwin": os.path.join(home, "Library", "Caches")}
    base = os.environ.get("XDG_CACHE_HOME") or usual.get(sys.platform, os.path.join(home, ".cache"))
    return os.path.join(os.path.abspath(base), "whittle")


def _fingerprint(path: FilePath) -> tuple[int, int, str]:
    with open(path, "rb") as file:
        status, start = os.fstat(file.fileno()), file.read(END_BYTES)
        file.seek(max(status.st_size - END_BYTES, 0))
        return status.st_size, status.st_mtime_ns, hashlib.sha256(start + file.read()).hexdigest()


@lru_cache(maxsize=1)
def source_digest(library: str) -> str:
    """A digest of every module in the library's folder, at any depth, so that edited code never gets an old index.

    Where that folder is not the library, as for a one-file snapshot, there is no telling what the code is. That is an
    error, and no index is then used or built.
    """
    if not all(os.path.isfile(os.path.join(library, name)) for name in ("agent.py", "policy.py")):
        raise FileNotFoundError(f"Whittle's source is not in {library}")
    paths = [os.path.join(folder, name) for folder, _, names in os.walk(library) for name in names]
    digest = hashlib.sha256()
    for path in sorted(path for path in paths if path.endswith(".py")):
        with open(path, "rb") as file:
            digest.update(os.fsencode(path.removeprefix(library)) + b"\0" + file.read())
    return digest.hexdigest()
