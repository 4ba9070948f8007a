"""The `bench` action: start-up, turn times and memory, each in a fresh process, as ratios to P."""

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

from .bench_probe import Figures, agent_class
from .bench_runs import WHITTLE, cache_at, measured, percentile, recorded
from .bench_scale import endurance, scaling, shop_scaling
from .options import add_data_options, add_snapshots_option, count, data_files
from .snapshots import snapshot_agents

REPEATS = 3  # of P and of Whittle's rows; the run with the median total is kept
PEERS = [("the kit's BM25", "ablations.baselines:KitBm25", "scripted")]
BM25S = ("bm25s", "ablations.baselines.peer:Bm25s", "loose")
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
    path = data.catalog.path
    unit = statistics.median(measured("parsing", catalog=path)["seconds"] for _ in range(REPEATS))
    customers = ("scripted", "loose")
    plain = {
        customer: _played(WHITTLE, customer, data, REPEATS if customer == "scripted" else 1) for customer in customers
    }
    built = measured("indexing", catalog=path)
    indexed = {customer: _played(WHITTLE, customer, data, REPEATS) for customer in customers}
    rows = [_row("Whittle, no index", customer, plain[customer], unit) for customer in customers]
    rows += [_row("Whittle, with an index", customer, indexed[customer], unit) for customer in customers]
    others = [(f"snapshot {name}", str(file.resolve()), "scripted") for name, file in snapshots.items()]
    for name, agent, customer in [*others, *PEERS, *([BM25S] if find_spec("bm25s") else [])]:
        rows.append(_row(name, customer, _played(agent, customer, data, 1), unit))
    same = all(plain[customer]["replies"] == indexed[customer]["replies"] for customer in customers)
    yield f"{len(data.catalog.ids):,} products and {len(data.sessions):,} sessions. P is {unit:.3f} s."
    yield from table([HEADINGS, *rows])
    yield f"Indexing took {built['seconds'] / unit:.0f} P, for a file of {built['bytes'] / 1e6:.0f} MB."
    yield f"Replies with and without the index are {'identical' if same else 'DIFFERENT'}."


def _played(agent: str, customer: str, data: Dataset, repeats: int) -> Figures:
    dialogues, score = recorded(agent_class(agent)(data.catalog.path), data.catalog, data.sessions, customer)
    runs = [measured("replaying", agent=agent, catalog=data.catalog.path, dialogues=dialogues) for _ in range(repeats)]
    return sorted(runs, key=lambda figures: figures["all"])[repeats // 2] | {"score": score}


def _row(name: str, customer: str, figures: Figures, unit: float) -> list[str]:
    totals = [f"{figures[key] / unit:.2f} P" for key in ("first", "all")]
    turns = [f"{percentile(figures['turns'], share) / unit:.4f} P" for share in (0.5, 0.99)]
    return [name, customer, f"{figures['score']:.4f}", *totals, *turns, f"{figures['megabytes']:.0f} MB"]
