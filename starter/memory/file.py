"""The SQLite file: its format, and transactions on it."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..errors import InputError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"WhtM", "big")
SMALLEST_DATABASE = 512  # bytes; SQLite would take some shorter files for empty, and overwrite them
LOCK_WAIT = 30.0  # seconds
OWNER_ONLY = 0o600
FOREIGN = "this is not a Whittle memory file"
SCHEMA = (
    """CREATE TABLE facts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, shopper BLOB NOT NULL, wish TEXT NOT NULL, words TEXT NOT NULL,
        said TEXT NOT NULL, expires TEXT NOT NULL, superseded INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX facts_by_shopper ON facts (shopper)",
    """CREATE TABLE tallies (
        shopper BLOB NOT NULL, choice BLOB NOT NULL, day TEXT NOT NULL, PRIMARY KEY (shopper, choice, day)
    ) WITHOUT ROWID""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


class MemoryFile:
    """No connection outlives a transaction, so threads and forked workers may share one of these."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        """Create the file if there is none, and refuse one that cannot be trusted."""
        self.name = os.fspath(path)
        self._path = Path(path).absolute()
        with self.transaction() as database:
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()

    def damaged(self) -> InputError:
        return InputError("the memory file is damaged; restore a copy, or move it away to start afresh", self.name)

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk by the time that it ends."""
        with self._connection() as database:
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if self._is_blank(database):
                database.execute("ROLLBACK")
                database.execute("BEGIN IMMEDIATE")
                for statement in SCHEMA if self._is_blank(database) else ():  # another process may have been first
                    database.execute(statement)
            yield database
            database.execute("COMMIT")

    def scrub(self) -> None:
        """Rewrite the file. Deleting zeroes a row, but not the copies left behind when SQLite moved it."""
        with self._connection() as database:
            database.execute("VACUUM")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with suppress(FileExistsError):
                os.close(os.open(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, OWNER_ONLY))
            if not self._path.is_file() or 0 < self._path.stat().st_size < SMALLEST_DATABASE:
                raise InputError(FOREIGN, self.name)
            with closing(sqlite3.connect(self._path, timeout=LOCK_WAIT, isolation_level=None)) as database:
                database.execute("PRAGMA secure_delete = ON")
                yield database
        except OSError as error:
            raise InputError(f"cannot open the memory file: {error.strerror}", self.name) from None
        except sqlite3.OperationalError as error:
            raise InputError(f"cannot use the memory file: {error}", self.name) from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:  # its other subclasses mean a bug here
                raise
            raise (InputError(FOREIGN, self.name) if "not a database" in str(error) else self.damaged()) from None

    def _is_blank(self, database: sqlite3.Connection) -> bool:
        """Whether it has no tables yet. One that has must be ours, and of a version that we read."""
        application, version, changes = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "schema_version")
        )
        if not (application or version or changes):
            return True
        if application != APPLICATION_ID:
            raise InputError(FOREIGN, self.name)
        if version > VERSION:
            cause = f"the memory file is of version {version}, and this Whittle reads up to {VERSION}: upgrade it"
            raise InputError(cause, self.name)
        return False
