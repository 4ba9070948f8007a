"""A `Finder` that follows its files, so that a server picks up a new export without a restart."""

from __future__ import annotations

import argparse
import math
import os
import threading
import time
import weakref
from contextlib import suppress

from ..catalogs.config import Config
from ..errors import InputError
from ..finder import Finder
from ..indexing.files import remove_if_possible
from .notices import report
from .options import config_from, finder_from, settings_path_from, today_from
from .replacement import why_unfit
from .shop_files import ACCEPT_SUFFIX, ShopFiles, is_a_stream
from .watcher import Watcher

SETTLING_SECONDS = 0.25  # a file that changes within this time is still being written
PATIENCE_SECONDS = 2.0  # requests wait for a new catalog until its loading has taken this long
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 2.0, 300.0  # after a failure that is not the files' fault; it doubles


class LiveFinder:
    """Call it for the latest good catalog. A new one loads in the background while the old one serves."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.problem = ""  # why the files on disk are not being served. It is public, so it quotes nothing of theirs
        self._args = args
        self._seen = ShopFiles.now(self._paths())  # as they were when last tried
        self._served = self._seen  # as they were when the catalog in use was read
        self._follows = not any(map(is_a_stream, self._seen.stamps))
        self._tried_on = today_from(args)
        self._finder = self._opened(in_use="")
        self._damage_is_seen = False
        self._retry_at, self._retry_seconds = math.inf, FIRST_RETRY_SECONDS
        self._starting = threading.Lock()
        self._loader, self._loading_began = threading.Thread(), 0.0
        self._watcher = Watcher(self._look)
        self._watch()

    def __call__(self) -> Finder:
        self._watch()  # again, as a fork pauses the watcher
        self._reload_if_due()
        self._await_loading()
        return self._finder

    @property
    def stale(self) -> bool:
        return bool(self.problem)

    def close(self) -> None:
        """Stop following the files. Dropping it does so too."""
        self._follows = False
        self._watcher.close()

    def _paths(self) -> list[str]:
        """The export, the settings and the files that they name. Those on a pipe are left for `finder_from`."""
        settings = settings_path_from(self._args)
        config = Config() if settings and is_a_stream(settings) else config_from(self._args)
        return [os.fspath(path) for path in (self._args.catalog, settings, config.sales, config.clicks) if path]

    def _watch(self) -> None:
        if self._follows:
            self._watcher.start()

    def _look(self) -> None:
        """A missing export leaves nothing to load, and is most often about to be replaced. A request reports it."""
        if self._follows and os.path.exists(self._args.catalog):
            self._reload_if_due()

    def _reload_if_due(self) -> None:
        with self._starting:
            if self._follows and not self._loader.is_alive() and self._is_due():
                loader = threading.Thread(target=self._reload, name="whittle loader", daemon=True)
                loader.start()
                self._loader, self._loading_began = loader, time.monotonic()

    def _is_due(self) -> bool:
        has_news = self._seen.have_changed() or self._has_new_damage() or self._has_new_expiries()
        return has_news or time.monotonic() >= self._retry_at

    def _has_new_expiries(self) -> bool:
        today = today_from(self._args)
        return today != self._tried_on and not self._finder.export.holds_on(today)

    def _has_new_damage(self) -> bool:
        index = self._finder.saved_index
        return index is not None and index.spare.was_needed and not self._damage_is_seen

    def _await_loading(self) -> None:
        if self._loader.is_alive():
            self._loader.join(self._loading_began + PATIENCE_SECONDS - time.monotonic())

    def _reload(self) -> None:
        if self._has_new_damage():
            report("the saved index was damaged, and has been set aside; building another")
            self._damage_is_seen = True
        files = self._files()
        time.sleep(SETTLING_SECONDS)
        if files.have_changed():
            return
        self._retry_at, self._tried_on = math.inf, today_from(self._args)
        try:
            self._replace_from(files)
        except Exception as error:  # noqa: BLE001 (whatever it is, the old catalog must go on, and say so)
            if not files.have_changed():
                self._note_failure(error, files)
        self._seen = files

    def _note_failure(self, error: Exception, files: ShopFiles) -> None:
        """Broken files are tried once. A lack of memory, or a busy memory file, may pass."""
        if isinstance(error, InputError) and not self._is_of_the_memory_file(error):
            self._keep_the_old(_public_reason(error, files), error)
            return
        cause = error if isinstance(error, InputError) else repr(error)
        self._keep_the_old("loading the new catalog failed, and will be tried again", cause)
        self._retry_at = time.monotonic() + self._retry_seconds
        self._retry_seconds = min(2 * self._retry_seconds, LAST_RETRY_SECONDS)

    def _is_of_the_memory_file(self, error: InputError) -> bool:
        memory = getattr(self._args, "memory", None)
        return memory is not None and error.path == str(memory)

    def _files(self) -> ShopFiles:
        """New settings may name other files. Broken ones are reported when the catalog is opened."""
        with suppress(InputError):
            return ShopFiles.now(self._paths())
        return ShopFiles.now(self._seen.stamps)

    def _replace_from(self, files: ShopFiles) -> None:
        if streams := list(filter(is_a_stream, files.stamps)):
            raise InputError("it is no longer a regular file", streams[0])
        old_index = _index_path(self._finder)
        finder = self._opened(in_use=old_index)
        if files.have_changed():  # half an export can look like a whole one
            return
        if fault := self._fault_of(finder, files):
            advice = f"To serve it all the same, touch {files.export}{ACCEPT_SUFFIX}"
            self._keep_the_old(f"the new export was refused: {fault}", f"{files.export}: {fault}. {advice}")
            return
        self._finder, self._served = finder, files
        self.problem, self._damage_is_seen = "", False
        self._retry_seconds = FIRST_RETRY_SECONDS
        if old_index not in ("", _index_path(finder)):
            remove_if_possible(old_index)

    def _fault_of(self, finder: Finder, files: ShopFiles) -> str:
        if files.are_accepted(since=self._served):
            return ""
        is_the_same_export = files.stamps[files.export] == self._served.stamps[files.export]
        return why_unfit(self._finder, finder, is_the_same_export)

    def _opened(self, in_use: str) -> Finder:
        """Its index closes once neither this object nor any request holds it."""
        finder = finder_from(self._args, in_use)
        if finder.saved_index:
            weakref.finalize(finder, finder.saved_index.close).atexit = False
        return finder

    def _keep_the_old(self, reason: str, cause: object) -> None:
        report(f"keeping the old catalog: {cause}")
        self.problem = reason


def _index_path(finder: Finder) -> str:
    return finder.saved_index.file.path if finder.saved_index else ""


def _public_reason(error: InputError, files: ShopFiles) -> str:
    """An error's own words may quote a path, a header or a cell."""
    others = [path for path in files.stamps if path != files.export]
    what = "the settings, or a file that they name," if error.path in others else "the new catalog"
    where = f" at line {error.line:,}" if error.line else ""
    return f"{what} cannot be used{where}; the server's log has the cause"
