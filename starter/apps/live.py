"""A `Finder` that follows its files, so that a server picks up a new export without a restart."""

from __future__ import annotations

import argparse
import os
import sys
import threading
import time

from ..errors import InputError
from ..finder import Finder
from .options import config_from, finder_from
from .terminal import printable

SETTLING_SECONDS = 0.25  # a file that changes within this time is still being written
PATIENCE_SECONDS = 2.0  # how long the request that notices a change waits for the new catalog

Stamp = tuple[int, int, int] | None


class LiveFinder:
    """Call it for the latest good catalog. A new one loads in the background while the old one serves."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.problem = ""  # why the files on disk are not being served, if they are not
        self._args = args
        self._loading = threading.Lock()
        self._seen = _stamps(self._sources())
        self._finder = finder_from(args)

    def __call__(self) -> Finder:
        if self._has_changed() and self._loading.acquire(blocking=False):
            loader = threading.Thread(target=self._reload, daemon=True)
            loader.start()
            loader.join(PATIENCE_SECONDS)
        return self._finder

    @property
    def stale(self) -> bool:
        return bool(self.problem)

    def _sources(self) -> list[str]:
        settings = self._args.config or os.environ.get("WHITTLE_CONFIG")
        return [path for path in (self._args.catalog, settings, config_from(self._args).sales) if path]

    def _has_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self._seen.items())

    def _reload(self) -> None:
        try:
            self._seen = _stamps(list(self._seen))  # first, so that broken files are tried only once
            self._seen = _stamps(self._sources())
            time.sleep(SETTLING_SECONDS)
            finder = finder_from(self._args)
            if not self._has_changed():  # half an export can look like a whole one
                self._finder, self.problem = finder, ""
        except InputError as error:
            self.problem = error.cause
            print(printable(f"whittle: keeping the old catalog: {error}"), file=sys.stderr, flush=True)
        finally:
            self._loading.release()


def _stamps(paths: list[str]) -> dict[str, Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
