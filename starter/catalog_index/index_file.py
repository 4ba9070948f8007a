"""A saved index's file: SQLite tables of numbered rows, each checked as it is read.

A checksum cannot vouch for a row that is not found, and damage makes SQLite overlook rows. So only rows that must
exist are ever asked for. A mapping is kept as a hash table: its keys are shared among buckets, a row to each, and a
key is absent only if its bucket is sound and lacks it.
"""

from __future__ import annotations

import marshal
import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ..errors import InputError

KEYS_IN_A_BUCKET = 8  # on average
LONGEST_IN_A_BUCKET = 256  # bytes; a longer value has a row of its own, so that it does not slow its neighbours
MARSHAL_VERSION = 4  # which every supported Python reads
SET_ASIDE = ".damaged"  # ends the name of a file that failed a check

Bucket = dict[str, bytes | int]  # a key's value, or the number of the row that holds it

_damaged_files: set[tuple[int, int]] = set()  # by inode and time, as a busy or read-only file cannot be renamed


class DamagedIndex(InputError):
    """A saved index does not hold what was written to it."""


def write_rows(database: sqlite3.Connection, table: str, rows: Iterable[bytes]) -> None:
    """A table for `IndexFile.row`, numbered from 0."""
    database.execute(f"CREATE TABLE {table} (number INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)")
    checked = ((number, _row_checksum(table, number, data), data) for number, data in enumerate(rows))
    database.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", checked)


def write_mapping(database: sqlite3.Connection, table: str, mapping: Mapping[str, bytes]) -> None:
    """A table for `IndexFile.value`. Row 0 says how many buckets follow it, and the long values come after those."""
    count = len(mapping) // KEYS_IN_A_BUCKET + 1
    buckets: list[Bucket] = [{} for _ in range(count)]
    long_values: list[bytes] = []
    for key, value in mapping.items():
        bucket = buckets[_key_hash(key) % count]
        if len(value) <= LONGEST_IN_A_BUCKET:
            bucket[key] = value
        else:
            bucket[key] = 1 + count + len(long_values)
            long_values.append(value)
    packed = (marshal.dumps(bucket, MARSHAL_VERSION) for bucket in buckets)
    write_rows(database, table, [b"%d" % count, *packed, *long_values])


class IndexFile:
    """Opened read-only. The file is only ever replaced whole, so it needs no locks and survives a fork."""

    def __init__(self, path: str) -> None:
        from pathlib import Path  # here, as an agent with no index would start 4 ms later for it

        self.path = path
        self._status = os.stat(path)
        self._is_damaged = _file_identity(self._status) in _damaged_files
        self._bucket_counts: dict[str, int] = {}
        self._lock = threading.Lock()
        address = f"{Path(path).as_uri()}?mode=ro&immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._close = weakref.finalize(self, self._database.close)

    def close(self) -> None:
        with self._lock:
            self._close()

    def is_whole(self) -> bool:
        """Whether the file is as long as its own header says."""
        (pages,) = self._fetch("PRAGMA page_count")
        (page_bytes,) = self._fetch("PRAGMA page_size")
        return bool(pages * page_bytes == self._status.st_size)

    def row(self, table: str, number: int) -> bytes:
        checksum, data = self._fetch(f"SELECT checksum, data FROM {table} WHERE number = ?", number)
        if not isinstance(data, bytes) or checksum != _row_checksum(table, number, data):
            raise self._damage()
        return data

    def value(self, table: str, key: str) -> bytes:
        """What a mapping has for the key, or nothing."""
        if table not in self._bucket_counts:
            self._bucket_counts[table] = int(self.row(table, 0))
        bucket: Bucket = marshal.loads(self.row(table, 1 + _key_hash(key) % self._bucket_counts[table]))
        found = bucket.get(key, b"")
        return self.row(table, found) if isinstance(found, int) else found

    def set_aside(self) -> None:
        """Keep a damaged file from being opened again. One that has taken its place meanwhile is left alone."""
        with self._lock, suppress(OSError):
            if not self._close.alive:
                return
            try:
                status = os.stat(self.path)  # while it is open, no other file can have its inode
            finally:
                self._close()
            if os.path.samestat(status, self._status):
                _damaged_files.add(_file_identity(status))
                os.replace(self.path, self.path + SET_ASIDE)

    def _fetch(self, query: str, *values: object) -> tuple[Any, ...]:
        with self._lock:
            if self._is_damaged:
                raise self._damage()
            if not self._close.alive:
                raise InputError("this saved index has been closed", self.path)
            try:
                found = self._database.execute(query, values).fetchone()
            except (sqlite3.DatabaseError, UnicodeDecodeError):  # the second, where SQLite's message quotes the damage
                raise self._damage() from None
        if found is None:
            raise self._damage()
        return tuple(found)

    def _damage(self) -> DamagedIndex:
        """From now on nothing in the file is trusted."""
        self._is_damaged = True
        return DamagedIndex("this saved index is damaged", self.path)


def _row_checksum(table: str, number: int, data: bytes) -> int:
    """It covers the row's place too, since damage can lead SQLite to another row that is sound."""
    return zlib.crc32(data, zlib.crc32(table.encode(), number))


def _key_hash(key: str) -> int:
    return zlib.crc32(key.encode(errors="surrogatepass"))


def _file_identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_ino, status.st_mtime_ns
