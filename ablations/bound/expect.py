"""`expect`: exact expected scores under the prior, beside the bound that no agent can pass."""

from __future__ import annotations

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from evaluator import HarnessError, default_files
from evaluator.datasets import DataFiles
from evaluator.terminal import printable, show_status, table
from starter import Settings
from starter.settings import DEFAULTS

from ..agents.contestants import BUILT_IN, WHITTLE, Contestant, contestant, origin_lines
from ..matches import Match, Suite, load_suite, local_processes, play_matches
from ..options import MAX_WORKERS, add_snapshots_option, count
from ..release.library import working_library
from ..scoring.estimates import Estimate, mean_score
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
    add("--dataset", type=Path, help="also give each agent's score on these sessions")
    add("--limit", type=count, metavar="N", help="play at most the first N of them")
    add("--prior", type=Path, metavar="FILE", help="draw the targets by these settings, as `tune` writes them")
    add("--depth", type=int, choices=range(MAX_DEPTH + 1), default=DEPTH, help="questions that the bound searches")
    add("--play-all", action="store_true", help="take no short cut: play every session from its start")
    add_snapshots_option(parser)
    add("--workers", type=count, default=USUAL.workers, metavar="N", help="processes (default: one a core)")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    if args.limit and not args.dataset:
        raise HarnessError("--limit", "needs --dataset; the expected score is over every session")
    agents = [contestant(name, args.snapshots) for name in args.agents]
    prior = read_settings(args.prior) if args.prior else DEFAULTS
    files = DataFiles(args.catalog, args.dataset) if args.catalog else default_files()
    workers = min(args.workers, MAX_WORKERS)
    played = _played(agents, load_suite(files.catalog, args.dataset), args.limit, workers) if args.dataset else {}
    result = expectation(files.catalog, agents, prior, Method(workers, args.depth, args.play_all))
    if args.json:
        document = {
            "catalog": str(files.catalog),
            "synthetic": files.synthetic,
            "products": result.products,
            "library": str(working_library()),
            "agents": {name: score._asdict() for name, score in result.agents.items()},
            "bound": result.bound._asdict(),
            "dataset": {name: score._asdict() for name, score in played.items()},
        }
        return json.dumps(document, indent=2)
    name = "a synthetic catalog" if files.synthetic else printable(files.catalog)
    heading = f"Every session of {name} ({result.products:,} products), weighted by the prior and the official mix."
    lines = [heading, *origin_lines(args.agents), "", *table(expectation_rows(result))]
    if played:
        rows = [[printable(name), score.text(".6f")] for name, score in played.items()]
        lines += ["", *table([["agent", f"score on {printable(args.dataset.name)}, 95%"], *rows])]
    return "\n".join(lines)


def _played(agents: Sequence[Contestant], suite: Suite, limit: int | None, workers: int) -> dict[str, Estimate]:
    """Each agent's score on a sample of sessions, to set beside what it can expect."""
    with local_processes(workers) as executor:
        outcomes = play_matches([Match(agent, suite, limit=limit) for agent in agents], executor)
    return {match.agent.name: mean_score(records) for match, records in outcomes.items()}
