"""The files that a shop is served from, as they stand at one moment."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import NamedTuple

ACCEPT_SUFFIX = ".accept"  # of the marker beside the export, which the owner touches to have an unfit one served


class FileStamp(NamedTuple):
    inode: int
    size: int
    written: int  # in nanoseconds
    placed: int  # when it was last written or renamed; on Windows, when it was made


class ShopFiles(NamedTuple):
    stamps: dict[str, FileStamp | None]  # by path, with the export first; None for one that is missing
    marker: FileStamp | None

    @classmethod
    def now(cls, paths: Iterable[str]) -> ShopFiles:
        stamps = {path: _stamp(path) for path in paths}
        export = next(iter(stamps))
        return cls(stamps, _stamp(export + ACCEPT_SUFFIX))

    @property
    def export(self) -> str:
        return next(iter(self.stamps))

    def have_changed(self) -> bool:
        return self != ShopFiles.now(self.stamps)

    def are_accepted(self, since: ShopFiles) -> bool:
        """Whether the marker has been touched since then, and with these very files in place."""
        if self.marker is None or self.marker == since.marker:
            return False
        touched = max(self.marker.placed, self.marker.written)
        return all(stamp is not None and stamp.placed <= touched for stamp in self.stamps.values())


def is_a_stream(path: str) -> bool:
    """Whether it is a pipe or the like, which can be read once only."""
    return os.path.exists(path) and not os.path.isfile(path)


def _stamp(path: str) -> FileStamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return FileStamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
