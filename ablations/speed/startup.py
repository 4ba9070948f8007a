"""The `startup` action: the time to read and index a large Shopify export, here and in an earlier checkout."""

from __future__ import annotations

import statistics
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from evaluator.terminal import show_status, table
from starter import InputError

from ..options import count
from .large_export import write_export
from .probe import Figures
from .runs import ROOT, cache_at, measured

PRODUCTS = 100_000
TASKS = {"Reading alone": "reading", "Finder(FILE), first reply": "opening", "whittle index FILE": "saving"}
HEADINGS = ["Task", "Earlier", "CPU", "Memory", "This", "CPU", "Memory", "Ratio", "CPU ratio"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("export", type=Path, help="a real Shopify export, whose products are recombined")
    add("earlier", type=Path, help="the folder of an earlier checkout, which holds its starter/")
    add("--products", type=count, default=PRODUCTS, metavar="N", help="in the generated export (default: %(default)s)")
    add("--repeats", type=count, default=1, metavar="N", help="give the medians of N runs (default: %(default)s)")


def run(args: Namespace) -> str:
    if not (args.earlier / "starter" / "finder.py").is_file():
        raise InputError("is not a checkout of Whittle: it has no starter/finder.py", args.earlier)
    with tempfile.TemporaryDirectory() as name:
        catalog = Path(name, "export.csv")
        show_status("Writing the export")
        write_export(args.export, args.products, catalog)
        roots = [args.earlier.resolve(), ROOT]
        rows = [_row(title, *_runs(task, catalog, roots, args.repeats)) for title, task in TASKS.items()]
        heading = f"{args.products:,} products, in {catalog.stat().st_size / 1e6:,.1f} MB."
    return "\n".join([heading, *table([HEADINGS, *rows])])


def _runs(task: str, catalog: Path, roots: Sequence[Path], repeats: int) -> Iterator[Sequence[Figures]]:
    """For each checkout. They take turns, since a shared machine's speed drifts."""
    rounds = [[_with_no_index(task, catalog, root) for root in roots] for _ in range(repeats)]
    return zip(*rounds, strict=True)


def _with_no_index(task: str, catalog: Path, root: Path) -> Figures:
    with tempfile.TemporaryDirectory() as cache, cache_at(Path(cache)):
        return measured(task, catalog=catalog, root=root)


def _row(title: str, earlier: Sequence[Figures], this: Sequence[Figures]) -> list[str]:
    ratios = (_median(this, key) / _median(earlier, key) for key in ("seconds", "cpu"))
    return [title, *_costs(earlier), *_costs(this), *(f"{ratio:.2f}" for ratio in ratios)]


def _costs(runs: Sequence[Figures]) -> list[str]:
    seconds, cpu, megabytes = (_median(runs, key) for key in ("seconds", "cpu", "megabytes"))
    return [f"{seconds:,.1f} s", f"{cpu:,.1f} s", f"{megabytes:,.0f} MB"]


def _median(runs: Sequence[Figures], key: str) -> float:
    return float(statistics.median(run[key] for run in runs))
