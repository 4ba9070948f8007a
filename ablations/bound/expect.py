"""`expect`: exact expected scores under the prior, beside the bound that no agent can pass."""

from __future__ import annotations

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from evaluator import default_files
from evaluator.terminal import printable, show_status, table
from starter import Settings
from starter.settings import DEFAULTS

from ..agents.contestants import BUILT_IN, WHITTLE, Contestant, contestant
from ..options import MAX_WORKERS, add_snapshots_option, count
from ..tuning.settings_file import read_settings
from .targets import OPENINGS, Score, read_shelves
from .upper_bound import DEPTH, upper_bound
from .walk import walked_score

MAX_DEPTH = 8
# The built-in agents that keep Whittle's inference whole. The rest break what `Walk` relies on.
WALKABLE = (WHITTLE.name, "uniform-prior", "ten-at-a-time", "one-guess", "always-other", "information-gain")


class Expectation(NamedTuple):
    """Each agent's expected score, and the bound."""

    products: int
    agents: dict[str, Score]
    bound: Score


class Method(NamedTuple):
    """How the figures are worked out. Only `depth` can change one."""

    workers: int = min(os.cpu_count() or 1, MAX_WORKERS)
    depth: int = DEPTH
    play_all: bool = False


USUAL = Method()


def expectation(
    catalog: Path, agents: Sequence[Contestant] = (WHITTLE,), prior: Settings = DEFAULTS, method: Method = USUAL
) -> Expectation:
    """Targets are drawn by the settings in `prior`, whatever each agent believes."""
    show_status("Reading the catalog")
    shelves = read_shelves(catalog, prior)
    scores = {}
    for agent in dict.fromkeys(agents):
        show_status(f"Playing every dialogue with {printable(agent.name, 30)}")
        play_all = method.play_all or (agent.name in BUILT_IN and agent.name not in WALKABLE)
        scores[agent.name] = walked_score(agent.start, catalog, shelves, method.workers, play_all=play_all)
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
    add("agents", nargs="*", default=[WHITTLE.name], metavar="AGENT", help="as for compare (default: whittle)")
    add("--catalog", type=Path, help="the products (default: those in data/, else synthetic ones)")
    add("--prior", type=Path, metavar="FILE", help="draw the targets by these settings, as `tune` writes them")
    add("--depth", type=int, choices=range(MAX_DEPTH + 1), default=DEPTH, help="questions that the bound searches")
    add("--play-all", action="store_true", help="take no short cut: play every session from its start")
    add_snapshots_option(parser)
    add("--workers", type=count, default=USUAL.workers, metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    agents = [contestant(name, args.snapshots) for name in args.agents]
    prior = read_settings(args.prior) if args.prior else DEFAULTS
    catalog, _, synthetic = (args.catalog, None, False) if args.catalog else default_files()
    result = expectation(catalog, agents, prior, Method(min(args.workers, MAX_WORKERS), args.depth, args.play_all))
    if args.json:
        scores = {name: score._asdict() for name, score in result.agents.items()}
        about = {"catalog": str(catalog), "synthetic": synthetic, "products": result.products}
        return json.dumps({**about, "agents": scores, "bound": result.bound._asdict()}, indent=2)
    name = "a synthetic catalog" if synthetic else printable(catalog)
    heading = f"Every session of {name} ({result.products:,} products), weighted by the prior and the official mix."
    return "\n".join([heading, "", *table(expectation_rows(result))])
