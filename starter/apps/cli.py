"""The `whittle` command. Each action is a module of `commands/`, with `add_arguments` and `run`."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from ..catalogs.text import without_controls
from ..errors import InputError
from .version import VERSION

ACTIONS = {
    "chat": "talk to a shop in the terminal",
    "find": "answer one request",
    "check": "report what was read from an export, and what was left out",
    "serve": "serve the shopper's page and the HTTP API",
    "mcp": "serve an assistant, by the Model Context Protocol on standard input and output",
    "index": "save a catalog's index, so that it opens at once",
    "review": "report what shoppers asked and where they failed, from a journal",
    "memory": "show, export or forget what is remembered of a shopper",
}
USER_ERROR, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        _run(sys.argv[1:] if argv is None else list(argv))
    except InputError as error:
        return _failure(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `whittle check | head`
        _discard_output()
    except OSError as error:  # a fault in any other file has become an `InputError`
        _discard_output()
        return _failure(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
    return 0


def _run(words: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title that the terminal cannot show must not end the program
    try:
        args = _parser(words).parse_args(words)
        args.run(args)
    finally:
        if sys.stdout:
            sys.stdout.flush()  # so that a full disk is met here, and not as Python exits


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="whittle", description="Find the product that a customer has in mind.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, purpose in ACTIONS.items():
        action = actions.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if words[:1] == [name]:  # only the chosen action is imported
            module = import_module(f".commands.{name}", __package__)
            module.add_arguments(action)
            action.set_defaults(run=module.run)
    return parser


def _failure(cause: str) -> int:
    print(f"whittle: {without_controls(cause)}", file=sys.stderr)
    return USER_ERROR


def _discard_output() -> None:
    """Or Python tries to write the rest as it exits, and complains again."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
