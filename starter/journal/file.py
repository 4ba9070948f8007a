"""The journal's file. Many processes may append to it, and no fault of it reaches a shopper."""

from __future__ import annotations

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import InputError
from .entries import Click, Turn, line_of

LOG = logging.getLogger("whittle")  # to standard error, unless the application says otherwise
OWNER_ONLY = 0o600
MAX_LINE_BYTES = 16_384
MAX_TEXT = 500  # characters. Each may take 12 bytes in JSON, and a message and a request must both fit in a line
MAX_SHOWN = 100
# Windows would turn "\n" into "\r\n", and elsewhere a full pipe would hold up the turn.
OPENING = os.O_RDWR | os.O_APPEND | os.O_CREAT | getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)


class JournalFile:
    """It is opened anew for each line, so it can be renamed or emptied at any time. Threads may share it."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        """Create the file if there is none, and refuse a path that cannot be opened."""
        self._path = os.path.abspath(path)
        self._lock = threading.Lock()
        self._is_failing = False
        try:
            os.close(os.open(self._path, OPENING, OWNER_ONLY))
        except OSError as error:
            raise InputError(f"cannot open the journal: {error.strerror}", os.fspath(path)) from None

    def append(self, entry: Turn | Click) -> None:
        """A line that cannot be written is lost. That is reported once, and again only after one has been written."""
        line = line_of(_shortened(entry)).encode("ascii")
        if len(line) > MAX_LINE_BYTES:  # only a catalog's id or facet can be so long, and part of one is no use
            return
        with self._lock:
            try:
                self._write(line)
            except OSError as error:
                self._report(error)
            else:
                self._is_failing = False

    def _write(self, line: bytes) -> None:
        """In one call, since the system then keeps it apart from the lines of other processes."""
        with _opened(self._path) as descriptor:
            data = b"\n" + line if _ends_in_a_torn_line(descriptor) else line
            if os.write(descriptor, data) < len(data):
                raise OSError("there was room for only part of a line")

    def _report(self, error: OSError) -> None:
        if not self._is_failing:
            LOG.warning("whittle: going on without the journal: %s: %s", self._path, error.strerror or error)
        self._is_failing = True


@contextmanager
def _opened(path: str) -> Iterator[int]:
    descriptor = os.open(path, OPENING, OWNER_ONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _ends_in_a_torn_line(descriptor: int) -> bool:
    """The file itself is asked, since it may be another process that ran out of room, or an earlier run."""
    size = os.fstat(descriptor).st_size
    if not size:
        return False
    os.lseek(descriptor, size - 1, os.SEEK_SET)
    if os.read(descriptor, 1) == b"\n":
        return False
    # Linux can show half of a line that another process is still writing. An empty write waits for that one to end.
    os.write(descriptor, b"")
    return os.fstat(descriptor).st_size == size


def _shortened(entry: Turn | Click) -> Turn | Click:
    """With its texts cut, and with no more of the ids shown than a line has room for."""
    request = entry.request[:MAX_TEXT]
    if isinstance(entry, Click):
        return entry._replace(request=request)
    turn = entry._replace(message=entry.message[:MAX_TEXT], request=request, shown=entry.shown[:MAX_SHOWN])
    while turn.shown and len(line_of(turn)) > MAX_LINE_BYTES:
        turn = turn._replace(shown=turn.shown[:-1])
    return turn
