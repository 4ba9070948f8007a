"""Where a saved index lies, and the stamp by which it is known to be up to date."""

from __future__ import annotations

import hashlib
import os
import sys
from functools import lru_cache

from ..catalogs.listings import FilePath

INDEX_VERSION = 1
END_BYTES = 65_536  # digested at each end of the catalog; a digest of it all would cost as much as the first reply
LIBRARY_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def index_path(catalog: FilePath, settings: object) -> str:
    """One file for each catalog and settings. The next index of a changed catalog replaces the last."""
    key = hashlib.sha256(ascii((os.path.realpath(catalog), settings)).encode()).hexdigest()[:24]
    return os.path.join(_cache_folder(), "indexes", f"{key}.sqlite")


def stamp_of(settings: object, *files: FilePath) -> str:
    """All that an index depends on: the files, the settings, the code and the machine's way with numbers."""
    return ascii(
        (INDEX_VERSION, sys.byteorder, source_digest(LIBRARY_FOLDER), settings, [_fingerprint(file) for file in files])
    )


def _cache_folder() -> str:
    home = os.path.expanduser("~")
    usual = {"win32": os.environ.get("LOCALAPPDATA") or home, "darwin": os.path.join(home, "Library", "Caches")}
    base = os.environ.get("XDG_CACHE_HOME") or usual.get(sys.platform, os.path.join(home, ".cache"))
    return os.path.join(os.path.abspath(base), "whittle")


def _fingerprint(path: FilePath) -> tuple[int, int, str]:
    with open(path, "rb") as file:
        status, start = os.fstat(file.fileno()), file.read(END_BYTES)
        file.seek(max(status.st_size - END_BYTES, 0))
        return status.st_size, status.st_mtime_ns, hashlib.sha256(start + file.read()).hexdigest()


@lru_cache(maxsize=1)
def source_digest(library: str) -> str:
    """A digest of every module in the library's folder, at any depth, so that edited code never gets an old index.

    Where that folder is not the library, as for a one-file snapshot, there is no telling what the code is. That is an
    error, and no index is then used or built.
    """
    if not all(os.path.isfile(os.path.join(library, name)) for name in ("agent.py", "policy.py")):
        raise FileNotFoundError(f"Whittle's source is not in {library}")
    paths = [os.path.join(folder, name) for folder, _, names in os.walk(library) for name in names]
    digest = hashlib.sha256()
    for path in sorted(path for path in paths if path.endswith(".py")):
        with open(path, "rb") as file:
            digest.update(os.fsencode(path.removeprefix(library)) + b"\0" + file.read())
    return digest.hexdigest()
