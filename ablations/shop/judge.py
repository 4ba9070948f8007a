"""The `judge` action: the finder on labelled queries, under one or more settings files, beside other engines."""

from __future__ import annotations

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from evaluator import HarnessError
from evaluator.terminal import show_status
from starter import Finder, Settings
from starter.catalogs.config import Config, load_config

from ..options import count
from ..tuning.settings_file import read_settings
from .digested_settings import for_digests
from .judge_report import Verdict, verdict_data, verdict_text
from .judging import Outcome, peer_outcomes, whittle_outcomes
from .labelled import ESCI_GAINS, GRADE_GAINS, Gains, LabelledSet, load_folder, load_products, load_set, set_folders
from .peers.roster import PEERS, missing_peers, peer_names, skipped_lines

WHITTLE = "whittle"
NAMED_GAINS = {"grade": GRADE_GAINS, "esci": ESCI_GAINS}
_GAIN = re.compile(r"\s*\d{1,9}(\.\d+)?\s*")


class Setup(NamedTuple):
    """What one run of the finder is given: the shop's settings, and the model's."""

    config: Config
    settings: Settings


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="a catalog and its queries, or folders that hold both")
    add("--current", type=Path, metavar="FILE", help="the shop's present settings (default: $WHITTLE_CONFIG)")
    add("--config", type=Path, action="append", default=[], metavar="FILE", help="shop settings to try; repeatable")
    add("--settings", type=Path, action="append", default=[], metavar="FILE", help="model settings to try; repeatable")
    add("--gains", type=_gains, help="grade, esci, or a list from grade 0 up (default: grade; esci in a folder esci*)")
    add("--peers", type=peer_names, default=list(PEERS), help=f"some of {','.join(PEERS)}, or none (default: all)")
    add("--against", default=WHITTLE, metavar="ENGINE", help="the row to compare with (default: %(default)s)")
    add("--changes", type=count, default=5, metavar="N", help="the gains and losses to list (default: %(default)s)")
    add("--today", type=_day, default=date.today(), metavar="YYYY-MM-DD", help="which sales are on (default: today's)")
    add("--json", action="store_true", help="print JSON, with every query's scores")


def run(args: Namespace) -> str:
    current = Setup(load_config(args.current), Settings())
    setups = _setups(current, args.config, args.settings)
    missing = missing_peers(args.peers)
    peers = [name for name in args.peers if name not in missing]
    _check_reference(args.against, [*setups, *peers], missing)
    verdicts = []
    for labelled in labelled_sets(args.paths, args.gains, current.config):
        outcomes = {name: _outcomes(labelled, setup, current, args.today) for name, setup in setups.items()}
        outcomes |= {name: peer_outcomes(name, labelled) for name in peers}
        verdicts.append(Verdict(labelled, outcomes, args.against))
    if args.json:
        return json.dumps({"sets": list(map(verdict_data, verdicts)), "skipped": missing}, indent=2)
    sections = [verdict_text(verdict, list(setups), args.changes) for verdict in verdicts]
    return "\n\n".join([*sections, "\n".join(skipped_lines(missing))]).rstrip()


def _setups(current: Setup, configs: Sequence[Path], settings: Sequence[Path]) -> dict[str, Setup]:
    """Each run by name. A file takes the place of the current settings of its own kind, and leaves the other kind."""
    setups = {WHITTLE: current}
    setups |= {f"{WHITTLE}+{path}": current._replace(config=load_config(path)) for path in configs}
    setups |= {f"{WHITTLE}+{path}": current._replace(settings=read_settings(path)) for path in settings}
    return setups


def _check_reference(name: str, engines: Sequence[str], missing: dict[str, str]) -> None:
    if name in missing:
        raise HarnessError("--against", f"{name} is not installed: {missing[name]}")
    if name not in engines:
        raise HarnessError("--against", f"{name!r} is not in this run, which has {', '.join(engines)}")


def labelled_sets(paths: Sequence[Path], gains: Gains | None, config: Config) -> list[LabelledSet]:
    """All are read before any is judged, so that a mistake in the last costs no wait."""
    if len(paths) == 2 and not any(path.is_dir() for path in paths):
        catalog, queries = paths
        return [load_set(catalog, queries, gains or GRADE_GAINS, config)]
    return [load_folder(folder, gains, config) for path in paths for folder in set_folders(path)]


def _outcomes(labelled: LabelledSet, setup: Setup, current: Setup, today: date) -> list[Outcome]:
    show_status(f"Whittle: indexing {len(labelled.products):,} products")
    products = labelled.products if setup.config == current.config else load_products(labelled.catalog, setup.config)
    with for_digests(setup.config, labelled.catalog) as config:
        finder = Finder(products, config=config, settings=setup.settings, today=today)
    return whittle_outcomes(finder, labelled)


def _gains(text: str) -> Gains:
    if text in NAMED_GAINS:
        return NAMED_GAINS[text]
    parts = text.split(",")
    if len(parts) < 2 or not all(map(_GAIN.fullmatch, parts)):
        raise ArgumentTypeError(f"{text!r} is not grade, esci, or the gains of grades 0, 1, 2..., such as 0,1,3")
    return tuple(map(float, parts))


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a day such as 2026-01-31") from None
