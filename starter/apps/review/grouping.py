"""Grouping more records than memory should hold."""

from __future__ import annotations

import marshal
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, TypeVar

BATCH = 2000  # records

Key = TypeVar("Key", int, str)
Record = tuple[Any, ...]  # a plain tuple of texts and numbers


class Groups(Generic[Key]):
    """Records by key, in SQLite's private database: in memory while it is small, and then in a temporary file."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute("PRAGMA journal_mode = OFF")  # nothing is ever rolled back
        self._database.execute("CREATE TABLE records (key, record)")
        self._waiting: list[tuple[Key, bytes]] = []

    def add(self, key: Key, record: Record) -> None:
        self._waiting.append((key, marshal.dumps(record)))
        if len(self._waiting) == BATCH:
            self._store()

    def __iter__(self) -> Iterator[tuple[Key, Iterator[Record]]]:
        """Each key in rising order, with its records in the order in which they were added."""
        self._store()
        rows = self._database.execute("SELECT key, record FROM records ORDER BY key, rowid")
        for key, group in groupby(rows, itemgetter(0)):
            yield key, map(marshal.loads, map(itemgetter(1), group))

    def close(self) -> None:
        self._database.close()

    def _store(self) -> None:
        self._database.executemany("INSERT INTO records VALUES (?, ?)", self._waiting)
        self._waiting.clear()
