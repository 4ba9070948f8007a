"""Write a catalog's index into the cache, whole or not at all."""

from __future__ import annotations

import json
import os
import sqlite3
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..catalog_index.cache import index_path, stamp_of
from ..catalog_index.index import PAGE_SIZE, Shelf, card_line
from ..catalog_index.postings import MAX_PRODUCTS, Postings, build_postings, packed_postings
from ..catalog_index.saved import SCHEMA
from ..catalog_index.stores import ListingStore
from ..catalogs.config import Config
from ..catalogs.listings import FilePath, ListingFile, price_or_nan
from ..errors import InputError
from ..language.english.definition import ENGLISH
from ..settings import DEFAULTS, Settings
from ..shop.stock.stores import InMemoryShop, exported_shop, source_of
from .openings import OpeningPlanner
from .shop_parts import parts_on
from .workers import in_parallel

CHUNK = 128 * PAGE_SIZE  # products in one job
SHELF_JOBS = 32
ABANDONED_SECONDS = 24 * 3600  # a draft this old was left by a builder that was killed

Progress = Callable[[str], object]
ChunkJob = tuple[int, Sequence[int]]  # its first number, and offsets into the file


class Chunk(NamedTuple):
    """What one job finds for its run of products."""

    cards: list[str]
    prices: list[float]
    postings: Postings


def build_index(
    catalog: FilePath,
    config: Config,
    settings: Settings = DEFAULTS,
    progress: Progress = str,
    cores: int | None = None,
    agent_only: bool = False,
) -> Path:
    """Index a catalog for `Agent` and, unless `agent_only`, for `Finder`. Return where the index lies."""
    source = source_of(catalog, config, settings)
    if agent_only and not source.is_listings:
        raise InputError("the agent's index needs the challenge's .jsonl format, with no shop settings", catalog)
    cores = cores or os.cpu_count() or 1
    path = Path(index_path(catalog, source.key))
    ListingFile(catalog)  # so that a missing catalog is reported as such, and not as a fault of the cache
    try:
        with _draft_of(path) as draft:
            stamp = stamp_of(source.key, *source.files)  # taken first, so that a change while reading shows as stale
            progress("Reading the catalog")
            with _writing(draft) as database:
                database.executescript(SCHEMA)
            if source.is_listings:
                _write_for_agent(draft, catalog, settings, progress, cores)
            with _writing(draft) as database:
                if not agent_only:
                    _shop(catalog, config, progress, cores).save(database, with_records=not source.is_listings)
                database.execute("INSERT INTO parts VALUES ('stamp', ?)", (stamp,))
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"cannot save the index: {getattr(error, 'strerror', None) or error}", path.parent) from None
    return path


def _shop(catalog: FilePath, config: Config, progress: Progress, cores: int) -> InMemoryShop:
    progress("Indexing the shop")
    shop = exported_shop(catalog, config, ENGLISH, partial(parts_on, cores))
    _check_count(len(shop.records), catalog)
    return shop


def _check_count(products: int, catalog: FilePath) -> None:
    if not 0 < products <= MAX_PRODUCTS:
        raise InputError(f"an index needs from 1 to {MAX_PRODUCTS:,} products on offer", catalog)


def _write_for_agent(draft: str, catalog: FilePath, settings: Settings, progress: Progress, cores: int) -> None:
    store = ListingStore(catalog, settings)
    _check_count(len(store.ids), catalog)
    jobs: list[ChunkJob] = [(start, store.places[start : start + CHUNK]) for start in range(0, len(store.ids), CHUNK)]
    with _writing(draft) as database:
        chunks = in_parallel(partial(_chunk_task, store.file), jobs, cores)
        _write_chunks(database, store, _counted(chunks, len(jobs), "Indexing words", progress))
    moves = _opening_moves(draft, catalog, store.shelves, settings, progress, cores)
    with _writing(draft) as database:
        database.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?)", moves)


def _opening_moves(
    draft: str, catalog: FilePath, shelves: list[Shelf], settings: Settings, progress: Progress, cores: int
) -> list[tuple[str, str]]:
    """Rows for the table of moves. A small catalog is done sooner than a worker could start."""
    jobs = [shelves[start::SHELF_JOBS] for start in range(SHELF_JOBS)]
    is_small = shelves[-1].stop <= CHUNK
    planned = in_parallel(partial(OpeningPlanner, draft, catalog, settings), jobs, 1 if is_small else cores)
    return [row for rows in _counted(planned, len(jobs), "Planning openings", progress) for row in rows]


def _chunk_task(file: ListingFile) -> Callable[[ChunkJob], Chunk]:
    return partial(_chunk, file)


def _chunk(file: ListingFile, job: ChunkJob) -> Chunk:
    first, places = job
    rows = file.rows_at(places)
    return Chunk(list(map(card_line, rows)), list(map(price_or_nan, rows)), build_postings(first, rows))


def _write_chunks(database: sqlite3.Connection, store: ListingStore, chunks: Iterator[Chunk]) -> None:
    postings: Postings = {}
    prices = array("d")
    for number, chunk in enumerate(chunks):
        prices.extend(chunk.prices)
        for at in range(0, len(chunk.cards), PAGE_SIZE):
            first = number * CHUNK + at
            cards = "\n".join(chunk.cards[at : at + PAGE_SIZE]).encode(errors="surrogatepass")
            ids = json.dumps(store.ids[first : first + PAGE_SIZE])
            database.execute("INSERT INTO pages VALUES (?, ?, ?)", (first // PAGE_SIZE, ids, cards))
        for term, found in chunk.postings.items():
            if term in postings:
                postings[term].extend(found)
            else:
                postings[term] = found
    by_term = ((term, packed_postings(postings[term])) for term in sorted(postings))
    database.executemany("INSERT INTO postings VALUES (?, ?)", by_term)
    by_id = sorted(range(len(store.ids)), key=store.ids.__getitem__)
    database.executemany("INSERT INTO numbers VALUES (?, ?)", ((json.dumps(store.ids[n]), n) for n in by_id))
    parts = {
        "shelves": json.dumps(store.shelves),
        "priors": array("d", store.priors),
        "places": store.places,
        "prices": prices,
        "words": " ".join(sorted(filter(str.isalpha, postings))),
    }
    database.executemany("INSERT INTO parts VALUES (?, ?)", parts.items())


def _counted(results: Iterator[Any], total: int, task: str, progress: Progress) -> Iterator[Any]:
    for done, result in enumerate(results, 1):
        progress(f"{task}: {done / total:.0%}")
        yield result


@contextmanager
def _writing(draft: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(draft)) as database:
        database.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away, so nothing rolls back
        yield database
        database.commit()


@contextmanager
def _draft_of(path: Path) -> Iterator[str]:
    """A file of this builder's own, which takes the index's place only once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for old in path.parent.glob("*.draft"):
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                old.unlink()
    handle, draft = tempfile.mkstemp(".draft", dir=path.parent)
    os.close(handle)
    try:
        yield draft
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
