"""Grouping more records than memory should hold."""

from __future__ import annotations

import marshal
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, TypeVar

BATCH = 30_000  # records. Those of one key are stored as one row, since each row has its cost

Key = TypeVar("Key", int, str)
Record = tuple[Any, ...]  # a plain tuple of texts and numbers


class Groups(Generic[Key]):
    """Records by key, in SQLite's private database: in memory while it is small, and then in a temporary file."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute("PRAGMA journal_mode = OFF")  # nothing is ever rolled back
        self._database.execute("CREATE TABLE records (key, batch)")
        self._waiting: dict[Key, list[Record]] = defaultdict(list)
        self._count = 0

    def add(self, key: Key, record: Record) -> None:
        self._waiting[key].append(record)
        self._count += 1
        if self._count % BATCH == 0:
            self._store()

    def __iter__(self) -> Iterator[tuple[Key, Iterator[Record]]]:
        """Each key in rising order, with its records in the order in which they were added."""
        self._store()
        rows = self._database.execute("SELECT key, batch FROM records ORDER BY key, rowid")
        for key, group in groupby(rows, itemgetter(0)):
            yield key, (record for _, batch in group for record in marshal.loads(batch))

    def close(self) -> None:
        self._database.close()

    def _store(self) -> None:
        rows = zip(self._waiting, map(marshal.dumps, self._waiting.values()), strict=True)
        self._database.executemany("INSERT INTO records VALUES (?, ?)", rows)
        self._waiting.clear()
