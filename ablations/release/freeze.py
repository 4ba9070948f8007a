"""The `freeze` action."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from evaluator.terminal import printable
from starter import InputError

from ..options import add_data_options, add_snapshots_option, data_files
from .frozen import frozen_agent
from .library import library_origin, working_library
from .snapshots import drafted, new_home, write_snapshot
from .submission import lay_out


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="such as v2.1")
    add("--settings", type=Path, metavar="FILE", help="bake in these settings, as `tune` writes them")
    add("--submission", type=Path, metavar="DIR", help="also lay out a challenge entry, measured on the data below")
    add_data_options(parser)
    add_snapshots_option(parser)


def run(args: Namespace) -> str:
    home = new_home(args.name, args.snapshots)
    if args.submission and (args.submission.exists() or args.submission.resolve() == home.resolve()):
        raise InputError("is taken; name a new folder for the entry", args.submission)
    frozen = frozen_agent(args.name, working_library(), args.settings)
    # The entry is measured first, so that bad data does not use up the snapshot's name.
    with drafted(args.submission) if args.submission else nullcontext() as entry:
        if entry:
            lay_out(entry, args.name, frozen.source, data_files(args))
        agent = write_snapshot(args.name, frozen, args.snapshots)
    written = [f"Wrote {printable(path)}" for path in (agent, args.submission) if path]
    advice = ["Its README.md describes Whittle: add what you have changed."] if args.submission else []
    return "\n".join([f"Froze {library_origin()}", *written, *advice])
