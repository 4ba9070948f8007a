"""The agent's part of a saved index: cards, prices, each term's products and the opening moves."""

from __future__ import annotations

import json
import sqlite3
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from typing import Any, NamedTuple

from ..catalog_index.cache import Origin
from ..catalog_index.index import PAGE_SIZE, Shelf, card_line
from ..catalog_index.index_file import write_mapping, write_rows
from ..catalog_index.postings import Postings, build_postings, packed_postings
from ..catalog_index.stores import ListingStore
from ..catalogs.listings import ListingFile, price_or_nan
from ..settings import Settings
from .files import writing
from .openings import OpeningPlanner
from .workers import in_parallel

CHUNK = 128 * PAGE_SIZE  # products in one job
SHELF_JOBS = 32

Progress = Callable[[str], object]
ChunkJob = tuple[int, Sequence[int]]  # its first number, and offsets into the file


class Chunk(NamedTuple):
    """What one job finds for its run of products."""

    cards: list[str]
    prices: list[float]
    postings: Postings


def write_catalog(draft: str, store: ListingStore, progress: Progress, cores: int) -> None:
    """All that the agent needs in order to play."""
    jobs: list[ChunkJob] = [(start, store.places[start : start + CHUNK]) for start in range(0, len(store.ids), CHUNK)]
    chunks = in_parallel(partial(_chunk_task, store.file), jobs, cores)
    with writing(draft) as database:
        _write_chunks(database, store, _counted(chunks, len(jobs), "Indexing words", progress))


def write_moves(
    draft: str, origin: Origin, shelves: list[Shelf], settings: Settings, progress: Progress, cores: int
) -> None:
    """Play on the draft, and add the moves to it. A small catalog is done sooner than a worker could start."""
    jobs = [shelves[start::SHELF_JOBS] for start in range(SHELF_JOBS)]
    is_small = shelves[-1].stop <= CHUNK
    planned = in_parallel(partial(_planning_task, draft, origin, settings), jobs, 1 if is_small else cores)
    counted = _counted(planned, len(jobs), "Planning openings", progress)
    moves = {dialogue: move.encode() for rows in counted for dialogue, move in rows}
    with writing(draft) as database:
        write_mapping(database, "moves", moves)


def _planning_task(draft: str, origin: Origin, settings: Settings) -> AbstractContextManager[OpeningPlanner]:
    return closing(OpeningPlanner(draft, origin, settings))


def _chunk_task(file: ListingFile) -> AbstractContextManager[Callable[[ChunkJob], Chunk]]:
    return nullcontext(partial(_chunk, file))


def _chunk(file: ListingFile, job: ChunkJob) -> Chunk:
    first, places = job
    rows = file.rows_at(places)
    return Chunk(list(map(card_line, rows)), list(map(price_or_nan, rows)), build_postings(first, rows))


def _write_chunks(database: sqlite3.Connection, store: ListingStore, chunks: Iterator[Chunk]) -> None:
    postings: Postings = {}
    prices = array("d")

    def pages() -> Iterator[bytes]:
        """They are written as they come, and the rest of each chunk is gathered on the way."""
        for first, chunk in zip(range(0, len(store.ids), CHUNK), chunks, strict=True):
            prices.extend(chunk.prices)
            _add_postings(postings, chunk.postings)
            yield from _pages(store.ids[first : first + CHUNK], chunk.cards)

    write_rows(database, "pages", pages())
    parts = {
        "shelves": json.dumps(store.shelves).encode(),
        "priors": store.priors.tobytes(),
        "places": store.places.tobytes(),
        "prices": prices.tobytes(),
        "words": " ".join(sorted(filter(str.isalpha, postings))).encode(),
    }
    write_mapping(database, "parts", parts)
    write_mapping(database, "postings", {term: packed_postings(postings.pop(term)) for term in sorted(postings)})
    write_mapping(database, "numbers", {product_id: b"%d" % number for number, product_id in enumerate(store.ids)})


def _add_postings(postings: Postings, later: Postings) -> None:
    for term, found in later.items():
        if term in postings:
            postings[term].extend(found)
        else:
            postings[term] = found


def _pages(ids: list[str], cards: list[str]) -> Iterator[bytes]:
    """Each is a line of ids, and then a line for each card."""
    for start in range(0, len(ids), PAGE_SIZE):
        span = slice(start, start + PAGE_SIZE)
        yield "\n".join([json.dumps(ids[span]), *cards[span]]).encode(errors="surrogatepass")


def _counted(results: Iterator[Any], total: int, task: str, progress: Progress) -> Iterator[Any]:
    for done, result in enumerate(results, 1):
        progress(f"{task}: {done / total:.0%}")
        yield result
