"""The `bench` action: start-up, turn times and memory, each in a fresh process, as ratios to P and in ms."""

from __future__ import annotations

import gzip
import shutil
import statistics
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from evaluator import load_dataset
from evaluator.datasets import Dataset
from evaluator.terminal import table

from ..options import add_data_options, add_snapshots_option, count, data_files
from ..release.library import installed_notice
from ..release.snapshots import snapshot_agents
from .probe import Figures, agent_class
from .runs import WHITTLE, cache_at, measured, percentile, recorded
from .scale import endurance, scaling, shop_scaling

REPEATS = 5  # of Whittle's rows, whose medians are given
PEERS = [("the kit's BM25", "ablations.agents.baselines:KitBm25", "scripted")]
BM25S = ("bm25s", "ablations.agents.baselines.peer:Bm25s", "loose")
HEADINGS = ["Agent", "Customer", "Score", "First reply", "All sessions", "Median turn", "99th percentile", "Memory"]


def add_arguments(parser: ArgumentParser) -> None:
    add_data_options(parser)
    add_snapshots_option(parser)
    add = parser.add_argument
    add("--limit", type=count, metavar="N", help="play at most the first N sessions")
    add("--scale", type=count, nargs="+", metavar="N", help="instead, index and play generated catalogs of N products")
    add("--categories", type=count, metavar="N", help="with --scale, fix the number of categories")
    add("--variants", type=count, metavar="N", help="instead, a generated Shopify export of N variants, through Finder")
    add("--endure", type=count, metavar="N", help="instead, one agent's memory over N sessions")


def run(args: Namespace) -> str:
    return "\n".join([*installed_notice("this measures"), _measurements(args)])


def _measurements(args: Namespace) -> str:
    with tempfile.TemporaryDirectory() as name, cache_at(Path(name, "cache")):
        scratch = Path(name)
        if args.scale:
            return "\n".join(table(list(scaling(args.scale, args.categories, args.limit, scratch))))
        if args.variants:
            return "\n".join(table(list(shop_scaling(args.variants, scratch))))
        files = data_files(args)
        data = load_dataset(_unpacked(files.catalog, scratch), files.sessions)
        data = data._replace(sessions=data.sessions[: args.limit])
        if args.endure:
            return endurance(data.catalog.path, args.endure)
        return "\n".join(_comparison(data, snapshot_agents(args.snapshots)))


def _unpacked(catalog: Path, scratch: Path) -> Path:
    if catalog.suffix.lower() != ".gz":
        return catalog
    with gzip.open(catalog) as packed, open(scratch / catalog.stem, "wb") as plain:
        shutil.copyfileobj(packed, plain)
    return scratch / catalog.stem


def _comparison(data: Dataset, snapshots: dict[str, Path]) -> Iterator[str]:
    plain = {"scripted": _played(WHITTLE, "scripted", data, REPEATS), "loose": _played(WHITTLE, "loose", data, 1)}
    built = _beside_p("indexing", data.catalog.path, agent_only=True)
    indexed = {customer: _played(WHITTLE, customer, data, REPEATS) for customer in plain}
    rows = [_row("Whittle, no index", customer, figures) for customer, figures in plain.items()]
    rows += [_row("Whittle, with an index", customer, figures) for customer, figures in indexed.items()]
    others = [(f"snapshot {name}", str(file.resolve()), "scripted") for name, file in snapshots.items()]
    for name, agent, customer in [*others, *PEERS, *([BM25S] if find_spec("bm25s") else [])]:
        rows.append(_row(name, customer, _played(agent, customer, data, 1)))
    same = all(plain[customer][0]["replies"] == indexed[customer][0]["replies"] for customer in plain)
    units = [run["p"] for runs in (*plain.values(), *indexed.values()) for run in runs]
    yield f"{len(data.catalog.ids):,} products and {len(data.sessions):,} sessions."
    yield f"P was between {min(units):.2f} and {max(units):.2f} s."
    yield from table([HEADINGS, *rows])
    yield f"Indexing took {_time([built['seconds']], [built], places=0)}, for a file of {built['bytes'] / 1e6:.0f} MB."
    yield f"Replies with and without the index are {'identical' if same else 'DIFFERENT'}."


def _played(agent: str, customer: str, data: Dataset, repeats: int) -> list[Figures]:
    path = data.catalog.path
    dialogues, score = recorded(agent_class(agent)(path), data.catalog, data.sessions, customer)
    return [_beside_p("replaying", path, agent=agent, dialogues=dialogues) | {"score": score} for _ in range(repeats)]


def _beside_p(task: str, catalog: Path, **arguments: object) -> Figures:
    """P is measured just before and just after, since a shared machine's speed drifts."""
    before = measured("parsing", catalog=catalog)["seconds"]
    figures = measured(task, catalog=catalog, **arguments)
    return figures | {"p": (before + measured("parsing", catalog=catalog)["seconds"]) / 2}


def _row(name: str, customer: str, runs: list[Figures]) -> list[str]:
    totals = [_time([run[key] for run in runs], runs, places=2) for key in ("first", "all")]
    turns = [_time([percentile(run["turns"], share) for run in runs], runs, places=4) for share in (0.5, 0.99)]
    memory = f"{max(run['megabytes'] for run in runs):.0f} MB"
    return [name, customer, f"{runs[0]['score']:.4f}", *totals, *turns, memory]


def _time(seconds: list[float], runs: list[Figures], places: int) -> str:
    """The median of one time from each run: as a ratio to that run's P, and in milliseconds."""
    ratio = statistics.median(taken / run["p"] for taken, run in zip(seconds, runs, strict=True))
    milliseconds = 1000 * statistics.median(seconds)
    return f"{ratio:.{places}f} P ({milliseconds:,.{0 if milliseconds >= 10 else 1}f} ms)"
