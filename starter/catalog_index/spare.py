"""What answers in place of a saved index that turns out to be damaged: the catalog itself, read afresh."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from ..errors import InputError
from .cache import Origin
from .index_file import IndexFile

SpareStore = TypeVar("SpareStore")


class Spare(Generic[SpareStore]):
    """Call it for the store. The same files give the same numbers, so it can take over in the middle of a turn."""

    def __init__(self, file: IndexFile, origin: Origin, read: Callable[[], SpareStore]) -> None:
        self.was_needed = False  # set once the catalog has been read, or could not be
        self._file, self._origin, self._read = file, origin, read
        self._store: SpareStore | None = None
        self._lock = threading.Lock()

    def __call__(self) -> SpareStore:
        with self._lock:
            if self._store is None:
                self._store = self._take_over()
            return self._store

    def _take_over(self) -> SpareStore:
        self._file.set_aside()
        try:
            self._check_origin()
            store = self._read()
            self._check_origin()
        finally:
            self.was_needed = True
        return store

    def _check_origin(self) -> None:
        if not self._origin.is_current():
            cause = "this saved index is damaged, and its catalog has changed since; load that again"
            raise InputError(cause, self._file.path)
