"""Options that several actions share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from pathlib import Path

from evaluator import HarnessError, default_files
from evaluator.datasets import DataFiles

from .release.snapshots import SNAPSHOTS

MAX_WORKERS = 61  # The most that a process pool takes on Windows.


def add_data_options(parser: ArgumentParser) -> None:
    parser.add_argument("--catalog", type=Path, help="the products (default: those in data/, else synthetic ones)")
    parser.add_argument("--dataset", type=Path, help="the sessions (default: likewise)")


def add_snapshots_option(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--snapshots", type=Path, default=SNAPSHOTS, metavar="DIR", help="the frozen releases (default: %(default)s)")


def add_run_options(parser: ArgumentParser) -> None:
    add_snapshots_option(parser)
    parser.add_argument("--limit", type=count, metavar="N", help="play at most the first N sessions of a file")
    add_workers_option(parser)


def add_workers_option(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=_workers, metavar="N", help="processes (default: one a core)")


def data_files(args: Namespace) -> DataFiles:
    if args.catalog and not args.dataset:
        raise HarnessError("--catalog", "needs --dataset too; `whittle-eval generate` makes sessions for a catalog")
    files = DataFiles(args.catalog, args.dataset) if args.catalog else default_files()
    return files._replace(sessions=args.dataset or files.sessions)


def check_outputs(outputs: Iterable[Path | None], files: DataFiles) -> None:
    for output in filter(None, outputs):
        if output.resolve() in (files.catalog.resolve(), files.sessions.resolve()):
            raise HarnessError(output, "is an input of this run; choose another name")


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number, 1 or more")
    return int(text)


def _workers(text: str) -> int:
    if count(text) > MAX_WORKERS:
        raise ArgumentTypeError(f"at most {MAX_WORKERS} local processes; for more, pass an executor to compare()")
    return int(text)
