"""What the commands and servers tell the shop's owner, on standard error."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from .terminal import printable


def report(text: object) -> None:
    """One line. A log that cannot be written, as on a full disk, must not stop a server."""
    with suppress(OSError):
        sys.stderr.write(f"whittle: {printable(str(text))}\n")
        sys.stderr.flush()


def warn_of(warnings: Iterable[str]) -> None:
    for warning in warnings:
        report(f"warning: {warning}")


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """A way to show progress, which is wiped at the end."""
    try:
        yield _show_progress
    finally:
        _show_progress("")


def _show_progress(text: str) -> None:
    """Rewrite one line of a terminal. Nothing goes to a pipe or a log."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
