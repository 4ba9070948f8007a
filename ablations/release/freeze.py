"""The `freeze` action."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path

from evaluator.report import error_lines
from evaluator.terminal import printable
from starter import InputError

from ..options import add_data_options, add_snapshots_option, data_files
from .frozen import frozen_agent
from .library import library_origin, working_library
from .snapshots import RELEASED, drafted, new_home, write_snapshot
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
        measured = lay_out(entry, args.name, frozen, data_files(args)) if entry else None
        agent = write_snapshot(args.name, frozen, args.snapshots)
    lines = [f"Froze {library_origin()}", f"Wrote {printable(agent)}"]
    if (RELEASED / args.name).is_dir() and (RELEASED / args.name) != home.resolve():
        lines.append(f"Note: with these snapshots, {args.name} now means yours, and not the released one.")
    if measured:
        lines.append(f"Wrote {printable(args.submission)}, which scores {measured.score:.4f}")
        lines += [*error_lines(measured), "Read its README.md, and describe your own work there."]
    return "\n".join(lines)
