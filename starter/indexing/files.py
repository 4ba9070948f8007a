"""A builder's dealings with the cache: waiting its turn, writing a draft, putting it in place and tidying up."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from collections.abc import Callable, Container, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from ..catalog_index.cache import INDEX_SUFFIX, cache_folder, cached_files, index_folder

LOCK_SECONDS = 0.2  # of one try for the lock, during which Ctrl+C is not heard


@contextmanager
def builder_lock(family: str, on_waiting: Callable[[], object]) -> Iterator[None]:
    """Held by one builder of a catalog at a time. The system frees SQLite's lock when its holder dies."""
    path = Path(cache_folder(), "locks", family)
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None)) as database:
        while not _takes_lock(database):
            on_waiting()
        yield


def _takes_lock(database: sqlite3.Connection) -> bool:
    try:
        database.execute("PRAGMA journal_mode = OFF")  # nothing is ever written
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if "locked" not in str(error):
            raise
        return False
    return True


@contextmanager
def new_draft(family: str) -> Iterator[str]:
    """An empty file, which is removed unless it has been published."""
    os.makedirs(index_folder(), exist_ok=True)
    handle, draft = tempfile.mkstemp(".draft", family, index_folder())
    os.close(handle)
    try:
        yield draft
    finally:
        remove_if_possible(draft)


@contextmanager
def writing(draft: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(draft)) as database:
        database.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away, so nothing rolls back
        database.execute("PRAGMA synchronous = OFF")  # what a power cut spoils fails its checksum
        yield database
        database.commit()


def publish(draft: str, name: str) -> Path:
    """Rename the draft into place. Windows cannot replace a file that is open, so then it takes the next name."""
    path, numbers = Path(index_folder(), name + INDEX_SUFFIX), count(2)
    while True:
        try:
            os.replace(draft, path)
            return path
        except PermissionError:
            if not path.exists():
                raise
        path = path.with_name(f"{name}-{next(numbers)}{INDEX_SUFFIX}")


def remove_all_but(kept: Container[str], family: str) -> None:
    """Clear away a catalog's earlier indexes, those set aside, and the drafts of builders that were killed."""
    for path in cached_files(family):
        if path not in kept:
            remove_if_possible(path)


def remove_if_possible(path: str) -> None:
    """A file that is still open on Windows stays until the next build."""
    with suppress(OSError):
        os.remove(path)
