"""The SQLite file, and transactions on it."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..errors import InputError
from .schema import APPLICATION_ID, VERSION, has_readable_wishes, is_sound, upgrade

SMALLEST_DATABASE = 512  # bytes; SQLite would take some shorter files for empty, and overwrite them
LOCK_WAIT = 30.0  # seconds
OWNER_ONLY = 0o600
FOREIGN = "this is not a Whittle memory file"
PRAGMAS = (
    "secure_delete = ON",
    "synchronous = EXTRA",  # a commit is the journal's removal, which only this setting waits for
    "fullfsync = ON",  # on macOS a plain sync stops at the drive's cache
)


class UnusableMemory(InputError):
    """The file is damaged, foreign, locked or cannot be written. That is no fault of the shopper's."""


class MemoryFile:
    """No connection outlives a transaction, so threads and forked workers may share one of these."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        """Create the file if there is none, and refuse one that cannot be trusted."""
        self.name = os.fspath(path)
        self._path = Path(path).absolute()
        with self.transaction() as database:
            if not is_sound(database):
                raise self.damaged()

    def damaged(self) -> UnusableMemory:
        return UnusableMemory("the memory file is damaged; restore a copy, or move it away to start afresh", self.name)

    @contextmanager
    def transaction(self, writes: bool = False, wait: float = LOCK_WAIT) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk by the time that it ends. It waits `wait` seconds for another's lock."""
        with self._connection(wait) as database:
            self._bring_up_to_date(database)
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield database
            database.execute("COMMIT")

    @contextmanager
    def _connection(self, wait: float) -> Iterator[sqlite3.Connection]:
        try:
            with suppress(FileExistsError):
                os.close(os.open(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, OWNER_ONLY))
            if not self._path.is_file() or 0 < self._path.stat().st_size < SMALLEST_DATABASE:
                raise UnusableMemory(FOREIGN, self.name)
            with closing(sqlite3.connect(self._path, timeout=wait, isolation_level=None)) as database:
                for pragma in PRAGMAS:
                    database.execute(f"PRAGMA {pragma}")
                yield database
        except OSError as error:
            raise UnusableMemory(f"cannot open the memory file: {error.strerror}", self.name) from None
        except sqlite3.OperationalError as error:
            raise UnusableMemory(f"cannot use the memory file: {error}", self.name) from None
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:  # its other subclasses mean a bug here
                raise
            raise (UnusableMemory(FOREIGN, self.name) if "not a database" in str(error) else self.damaged()) from None

    def _bring_up_to_date(self, database: sqlite3.Connection) -> None:
        """Only a sound file is rewritten."""
        version = self._version(database)
        if version == VERSION:
            return
        if version and not (is_sound(database) and has_readable_wishes(database)):
            raise self.damaged()
        upgrade(database)

    def _version(self, database: sqlite3.Connection) -> int:
        """0 if it has no tables yet. One that has must be ours, and of a version that we read."""
        marks = "SELECT * FROM pragma_application_id, pragma_user_version, pragma_schema_version"
        ((application, version, changes),) = database.execute(marks).fetchall()
        if not (application or version or changes):
            return 0
        if application != APPLICATION_ID or version < 1:
            raise UnusableMemory(FOREIGN, self.name)
        if version > VERSION:
            cause = f"the memory file is of version {version}, and this Whittle reads up to {VERSION}: upgrade it"
            raise UnusableMemory(cause, self.name)
        return int(version)
