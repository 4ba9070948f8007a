"""The `freeze` action."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from evaluator.terminal import printable
from starter import InputError, Settings
from starter.catalog_index.prior import prior_weights

from ..options import add_data_options, add_snapshots_option, data_files
from ..tuning.settings_file import read_settings
from .snapshots import drafted, freeze, frozen_source, new_home
from .submission import lay_out


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="such as v2.1")
    add("--settings", type=Path, metavar="FILE", help="bake in these settings, as `tune` writes them")
    add("--submission", type=Path, metavar="DIR", help="also lay out a challenge entry, measured on the data below")
    add_data_options(parser)
    add_snapshots_option(parser)


def run(args: Namespace) -> str:
    settings = _usable_settings(args.settings) if args.settings else Settings()
    home = new_home(args.name, args.snapshots)
    if args.submission and (args.submission.exists() or args.submission.resolve() == home.resolve()):
        raise InputError("is taken; name a new folder for the entry", args.submission)
    # The entry is measured first, so that bad data does not use up the snapshot's name.
    with drafted(args.submission) if args.submission else nullcontext() as entry:
        if entry:
            lay_out(entry, args.name, frozen_source(args.name, settings), data_files(args))
        agent = freeze(args.name, settings, args.snapshots)
    return "\n".join(f"Wrote {printable(path)}" for path in (agent, args.submission) if path)


def _usable_settings(path: Path) -> Settings:
    """A snapshot never changes, so settings that the agent would refuse must be refused now."""
    settings = read_settings(path)
    try:
        prior_weights([], settings)
    except InputError as error:
        raise InputError(error.cause, path) from error
    return settings
