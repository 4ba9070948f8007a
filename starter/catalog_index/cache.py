"""Where a saved index lies, and the stamp by which it is known to be up to date."""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..catalogs.listings import FilePath

INDEX_VERSION = 2
INDEX_SUFFIX = ".sqlite"
END_BYTES = 65_536  # digested at each end of the catalog; a digest of it all would cost as much as the first reply
LIBRARY_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class Origin(NamedTuple):
    """What an index is made from, as it stood at one moment."""

    settings: object
    files: tuple[str, ...]  # the catalog first
    stamp: str

    @property
    def name(self) -> str:
        """How the names of its files begin. A changed catalog gets another, so its index disturbs none in use."""
        return f"{family_of(self.files[0], self.settings)}-{_digest(self.stamp.encode())}"

    def is_current(self) -> bool:
        try:
            return stamp_of(self.settings, *self.files) == self.stamp
        except OSError:
            return False


def origin_of(settings: object, *files: FilePath) -> Origin:
    return Origin(settings, tuple(map(os.path.abspath, files)), stamp_of(settings, *files))


def family_of(catalog: FilePath, settings: object) -> str:
    """How the names begin of all the indexes that a catalog has had with these settings."""
    return _digest(ascii((os.path.realpath(catalog), settings)).encode())


def index_folder() -> str:
    return os.path.join(cache_folder(), "indexes")


def cached_files(start: str) -> list[str]:
    """The paths in the folder of indexes whose names begin so."""
    folder = index_folder()
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return [os.path.join(folder, name) for name in names if name.startswith(start)]


def stamp_of(settings: object, *files: FilePath) -> str:
    """All that an index depends on: the files, the settings, the code and the machine's way with numbers."""
    return ascii(
        (INDEX_VERSION, sys.byteorder, source_digest(LIBRARY_FOLDER), settings, [_fingerprint(file) for file in files])
    )


def cache_folder() -> str:
    home = os.path.expanduser("~")
    usual = {"win32": os.environ.get("LOCALAPPDATA") or home, "darwin": os.path.join(home, "Library", "Caches")}
    base = os.environ.get("XDG_CACHE_HOME") or usual.get(sys.platform, os.path.join(home, ".cache"))
    return os.path.join(os.path.abspath(base), "whittle")


def _digest(data: bytes) -> str:
    """It guards only against accidents, and `hashlib` would add 3 ms to the agent's start."""
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def _fingerprint(path: FilePath) -> tuple[int, int, str]:
    if not os.path.isfile(path):  # a pipe can be read once only, and merely opening one may wait for ever
        raise FileNotFoundError(f"{path} is not a regular file")
    with open(path, "rb") as file:
        status, start = os.fstat(file.fileno()), file.read(END_BYTES)
        file.seek(max(status.st_size - END_BYTES, 0))
        return status.st_size, status.st_mtime_ns, _digest(start + file.read())


@lru_cache(maxsize=1)
def source_digest(library: str) -> str:
    """A digest of every module in the library's folder, at any depth, so that edited code never gets an old index.

    Where that folder is not the library, as for a one-file snapshot, there is no telling what the code is. That is an
    error, and no index is then used or built.
    """
    if not all(os.path.isfile(os.path.join(library, name)) for name in ("agent.py", "policy.py")):
        raise FileNotFoundError(f"Whittle's source is not in {library}")
    digests = []
    for path in sorted(_source_files(library)):
        with open(path, "rb", buffering=0) as file:
            digests.append((path.removeprefix(library), zlib.crc32(file.read())))
    return _digest(ascii(digests).encode())


def _source_files(folder: str) -> Iterator[str]:
    """Every start with an index waits for this, so it passes over the folders of compiled modules."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.name != "__pycache__" and entry.is_dir(follow_symlinks=False):
                yield from _source_files(entry.path)
