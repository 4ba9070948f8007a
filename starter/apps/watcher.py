"""A thread that has an object look at its files several times a second, for as long as the object lives."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable

POLL_SECONDS = 0.25

_watchers: weakref.WeakSet[Watcher] = weakref.WeakSet()


class Watcher:
    """`look` is a bound method, which is held weakly. It must return quickly."""

    def __init__(self, look: Callable[[], None]) -> None:
        self._look = weakref.WeakMethod(look)
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread()
        _watchers.add(self)

    def start(self) -> None:
        """Unless it is running or closed."""
        with self._lock:
            if self in _watchers and not self._thread.is_alive():
                self._stopping.clear()
                self._thread = threading.Thread(target=self._watch, name="whittle watcher", daemon=True)
                self._thread.start()

    def pause(self) -> None:
        with self._lock:
            self._stopping.set()
            if self._thread.is_alive():
                self._thread.join()

    def close(self) -> None:
        _watchers.discard(self)
        self.pause()

    def _watch(self) -> None:
        while not self._stopping.wait(POLL_SECONDS) and (look := self._look()):
            look()
            del look  # or its object would live through the wait


def _pause_all() -> None:
    for watcher in list(_watchers):
        watcher.pause()


def _start_all() -> None:
    for watcher in list(_watchers):
        watcher.start()


# Threads do not survive a fork, as by gunicorn's --preload. The children watch, and the parent only if it serves too.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_pause_all, after_in_child=_start_all)
