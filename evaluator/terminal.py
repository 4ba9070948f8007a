"""What every command does alike: safe text, tables, progress and exit status."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NoReturn, TypeVar

from .errors import HarnessError

Item = TypeVar("Item")

MAX_SHOWN_CHARACTERS = 600
BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141
PROGRESS_STEPS = 200


class Parser(ArgumentParser):
    """Reports a mistake on one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)}\n")


def printable(text: object, limit: int = MAX_SHOWN_CHARACTERS) -> str:
    """Text cut to `limit` on one line, with control characters spelt out so that they cannot drive the terminal."""
    whole = str(text)
    shown = whole if len(whole) <= limit else whole[: limit - 3] + "..."
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in shown)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Aligned lines: the first column to the left, the rest to the right."""
    first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], rest)]) for row in rows]


def show_status(text: str = "") -> None:
    """Replace the line of progress, if there is a terminal to see it."""
    if sys.stderr.isatty():
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    step = max(total // PROGRESS_STEPS, 1)
    for done, item in enumerate(items):
        if done % step == 0:
            show_status(f"{label} {done + 1:,} of {total:,}")
        yield item


def exit_status(command: Callable[[], str]) -> int:
    """Run a command, and print its result or one line on what stopped it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            result = command()
        finally:
            show_status()
        print(result, flush=True)
    except HarnessError as error:
        print(printable(error), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return BROKEN_PIPE
    except OSError as error:  # such as a full disk
        _discard_output()
        print(printable(f"{error.filename or 'cannot write the output'}: {error.strerror or error}"), file=sys.stderr)
        return BAD_INPUT
    return 0


def _discard_output() -> None:
    """Or Python complains again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
