"""`expect`: exact expected scores under the prior, beside the bound that no agent can pass."""

from __future__ import annotations

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import starter
from evaluator import default_files, load_agent
from evaluator.agents import Agent
from evaluator.terminal import printable, show_status, table
from starter import InputError, Settings
from starter.settings import DEFAULTS

from .bound import DEPTH, upper_bound
from .expect_targets import OPENINGS, Score, read_shelves
from .expect_walk import walked_score
from .settings_file import read_settings

OUR_AGENT = "whittle"
MAX_DEPTH = 8


class Expectation(NamedTuple):
    """Each agent's expected score, and the bound."""

    products: int
    agents: dict[str, Score]
    bound: Score


class Method(NamedTuple):
    """How the figures are worked out. Only `depth` can change one."""

    workers: int = os.cpu_count() or 1
    depth: int = DEPTH
    play_all: bool = False


USUAL = Method()


def expectation(
    catalog: Path, agents: Sequence[str] = (OUR_AGENT,), settings: Settings = DEFAULTS, method: Method = USUAL
) -> Expectation:
    """Targets follow the prior of `settings`, which our agent plays with too. Other agents are files or modules."""
    for source in agents:
        if source != OUR_AGENT:
            load_agent(source)  # So that a wrong path is found out before a long run rather than after.
    show_status("Reading the catalog")
    shelves = read_shelves(catalog, settings)
    scores = {}
    for source in dict.fromkeys(agents):
        show_status(f"Playing every dialogue with {printable(source, 30)}")
        start = partial(_started, source, settings)
        scores[source] = walked_score(start, catalog, shelves, method.workers, play_all=method.play_all)
    show_status("Proving the bound")
    return Expectation(sum(map(len, shelves)), scores, upper_bound(shelves, method.workers, method.depth))


def expectation_rows(result: Expectation) -> list[list[str]]:
    """A table's cells, with its header first."""

    def row(name: str, score: Score) -> list[str]:
        gap = round(result.bound.overall - score.overall, 6) + 0.0  # Adding zero drops the sign of -0.0.
        return [name, *(f"{value:.6f}" for value in (*score.by_opening.values(), score.overall, gap))]

    rows = [row(printable(name), score) for name, score in result.agents.items()]
    return [["agent", *OPENINGS, "expected score", "below the bound"], *rows, row("bound for any agent", result.bound)]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("agents", nargs="*", metavar="AGENT", help=f"{OUR_AGENT} (the default), or an agent's file, folder or module")
    add("--catalog", type=Path, metavar="FILE", help="default: the official catalog in data/, else a synthetic one")
    add("--settings", type=Path, metavar="FILE", help=f"from `tune`: the targets' prior, and {OUR_AGENT}'s settings")
    add("--depth", type=int, default=USUAL.depth, metavar="N", help="questions the bound searches (%(default)s)")
    add("--play-all", action="store_true", help="play every session from its start, as agents other than ours need")
    add("--workers", type=int, default=USUAL.workers, metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    if args.workers < 1:
        raise InputError(f"--workers must be 1 or more, not {args.workers}")
    if not 0 <= args.depth <= MAX_DEPTH:
        raise InputError(f"--depth must be from 0 to {MAX_DEPTH}, not {args.depth}")
    settings = read_settings(args.settings) if args.settings else DEFAULTS
    catalog, _, synthetic = (args.catalog, None, False) if args.catalog else default_files()
    result = expectation(catalog, args.agents or [OUR_AGENT], settings, Method(args.workers, args.depth, args.play_all))
    if args.json:
        agents = {name: score._asdict() for name, score in result.agents.items()}
        about = {"catalog": str(catalog), "synthetic": synthetic, "products": result.products}
        return json.dumps({**about, "agents": agents, "bound": result.bound._asdict()}, indent=2)
    name = "a synthetic catalog" if synthetic else printable(catalog)
    heading = f"Every session of {name} ({result.products:,} products), weighted by the prior and the official mix."
    return "\n".join([heading, "", *table(expectation_rows(result))])


def _started(source: str, settings: Settings, catalog: str | Path) -> Agent:
    return starter.Agent(catalog, settings=settings) if source == OUR_AGENT else load_agent(source)(catalog)
