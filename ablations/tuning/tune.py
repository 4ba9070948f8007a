"""`tune`: fit the prior's settings to labelled sessions, and keep what wins on held-out folds."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from evaluator import load_sessions
from evaluator.datasets import DataFiles
from evaluator.terminal import printable, show_status, table
from starter import InputError
from starter.catalog_index.prior import traits_of
from starter.catalogs.listings import ListingFile

from ..options import add_data_options, check_outputs, data_files
from ..release.library import installed_notice
from .fit import FOLDS, Change, Gain, Tuning, tuned
from .settings_file import write_settings


def tuning(catalog: Path, sessions_path: Path, *, once: bool = False) -> Tuning:
    """With `once`, a target counts once however many sessions have it."""
    sessions = load_sessions(sessions_path)
    show_status("Reading the catalog")
    products = {str(row["parent_asin"]): traits_of(row) for _, row in ListingFile(catalog).rows()}
    for session in sessions:
        if session.target not in products:
            raise InputError(f"the target {session.target!r} is not in {catalog}", sessions_path, session.line)
    targets = [session.target for session in sessions]
    if (distinct := len(set(targets))) < FOLDS:
        raise InputError(f"{FOLDS} folds need at least {FOLDS} different targets, not {distinct}", sessions_path)
    show_status("Fitting")
    return tuned(products, sorted(set(targets)) if once else targets)


def add_arguments(parser: ArgumentParser) -> None:
    add_data_options(parser)
    add = parser.add_argument
    add("--output", type=Path, metavar="FILE", help="write the kept settings here, for `freeze --settings`")
    add(
        "--once",
        action="store_true",
        help="count each target once, as for several sets that were each drawn without repeats",
    )
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    files = data_files(args)
    check_outputs([args.output], files)
    result = tuning(files.catalog, files.sessions, once=args.once)
    if args.output:
        write_settings(args.output, result.kept)
    if args.json:
        changes = [change._asdict() | {"gain": change.gain._asdict()} for change in result.changes]
        details = {"changes": changes, "gain": result.gain._asdict(), "settings": result.kept}
        return json.dumps(result._asdict() | details | {"synthetic": files.synthetic}, indent=2)
    written = [f"Wrote {printable(args.output)}"] if args.output else []
    return "\n".join([*installed_notice("the defaults are those of"), *_lines(result, files), *written])


def _lines(result: Tuning, files: DataFiles) -> list[str]:
    source = "in a synthetic catalog" if files.synthetic else f"of {printable(files.sessions)}"
    heading = f"{result.targets:,} targets {source}, taken as drawn {'with' if result.repeats else 'without'} repeats."
    header = ["setting", "default", "fitted", "held-out gain, nats a target", "folds won", "kept"]
    verdict = (
        f"Together, the kept changes gain {_nats(result.gain)} nats a target on held-out folds."
        if result.kept
        else "No change clearly wins on held-out folds: keep the defaults."
    )
    return [heading, "", *table([header, *map(_row, result.changes)]), "", verdict]


def _row(change: Change) -> list[str]:
    setting, default, fitted, gain, kept = change
    return [
        setting,
        f"{default:g}",
        f"{fitted:g}",
        _nats(gain),
        f"{gain.folds_won} of {FOLDS}",
        "yes" if kept else "no",
    ]


def _nats(gain: Gain) -> str:
    return f"{gain.nats:+.3f} ± {gain.error:.3f}"
