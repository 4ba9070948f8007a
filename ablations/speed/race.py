"""The `race` action: whole turns on large shops with real titles, beside other engines and on the hardest messages."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from evaluator.terminal import printable, table, with_progress
from starter import Finder, InputError, Product

from ..options import count
from ..shop.labelled import load_folder, set_folders
from ..shop.peers.roster import missing_peers, skipped_lines
from .large_shops import recombined, with_variants
from .probe import Figures
from .turn_times import ROUND_TRIP, ROW_NAMES, Turn, loaded_finder, played, raced, timed, times_of
from .workloads import Script, conversations, hardest, real_queries

PEERS, VARIANTS = "peers", "variants"  # the two parts
NAME_WIDTH = 60


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="a labelled set, or a folder of them, for titles and queries")
    add("--only", choices=(PEERS, VARIANTS), help="run one of the two parts")
    add("--products", type=count, default=50_000, metavar="N", help="beside the peers (default: %(default)s)")
    add("--variant-products", type=count, default=100_000, metavar="N", help="of four variants (default: %(default)s)")
    add("--queries", type=count, metavar="N", help="say at most N of the real queries")
    add("--conversations", type=count, default=50, metavar="N", help="with limits (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    sets = [load_folder(folder) for folder in set_folders(args.folder)]
    queries = real_queries(sets, args.queries)
    if not queries:
        raise InputError("every query is longer than a message may be", args.folder)
    figures = {}
    if args.only != VARIANTS:
        figures[PEERS] = _peer_figures(recombined(sets, args.products), queries)
    if args.only != PEERS:
        products = with_variants(recombined(sets, args.variant_products))
        figures[VARIANTS] = _variant_figures(products, queries, args.conversations)
    if args.json:
        return json.dumps(figures, indent=2)
    writers = {PEERS: _peer_lines, VARIANTS: _variant_lines}
    return "\n\n".join("\n".join(map(str.rstrip, writers[part](figures[part]))) for part in figures)


def _peer_figures(products: Sequence[Product], queries: Sequence[str]) -> Figures:
    missing = missing_peers(list(ROW_NAMES))
    race = raced(products, queries, [peer for peer in ROW_NAMES if peer not in missing])
    times = {name: times_of(turns) for name, turns in race.turns.items()}
    meilisearch = times.get(ROUND_TRIP)
    engines = {
        name: {
            **own._asdict(),
            "load_seconds": race.load_seconds.get(name),
            "median_ratio": own.median_ms / meilisearch.median_ms if meilisearch else None,
            "p99_ratio": own.p99_ms / meilisearch.p99_ms if meilisearch else None,
        }
        for name, own in times.items()
    }
    return {"products": len(products), "queries": len(queries), "engines": engines, "skipped": missing}


def _variant_figures(products: Sequence[Product], queries: Sequence[str], talks: int) -> Figures:
    finder, load_seconds = timed(loaded_finder, products)
    hard = {script.name: _turns(finder, script.name, [script]) for script in hardest(products)}
    workloads = {
        "real queries": _turns(finder, "Query", [Script(query, (query,)) for query in queries]),
        "conversations with limits": _turns(finder, "Conversation", conversations(queries[:talks])),
        "hardest messages": [turn for turns in hard.values() for turn in turns],
    }
    return {
        "products": len(products),
        "variants": sum(len(product.variants) for product in products),
        "load_seconds": load_seconds,
        "workloads": {name: times_of(turns)._asdict() for name, turns in workloads.items()},
        "hardest_ms": {name: times_of(turns).slowest_ms for name, turns in hard.items()},
    }


def _turns(finder: Finder, label: str, scripts: Sequence[Script]) -> list[Turn]:
    return [turn for script in with_progress(scripts, len(scripts), label) for turn in played(finder, script)]


def _peer_lines(figures: Figures) -> Iterator[str]:
    rows = [["Engine", "Load", "Median", "Ratio", "99th percentile", "Ratio"]]
    for name, own in figures["engines"].items():
        median = [_ms(own["median_ms"]), _if_known("{:.2f}", own["median_ratio"])]
        p99 = [_ms(own["p99_ms"]), _if_known("{:.2f}", own["p99_ratio"])]
        rows.append([name, _if_known("{:,.1f} s", own["load_seconds"]), *median, *p99])
    yield f"{figures['products']:,} products and {figures['queries']:,} real queries."
    yield from table(rows)
    if ROUND_TRIP in figures["engines"]:
        yield "Ratios are to Meilisearch's round trip. Its own count is in whole milliseconds, rounded down."
    yield from skipped_lines(figures["skipped"])


def _variant_lines(figures: Figures) -> Iterator[str]:
    rows = [["Messages", "Turns", "Median", "99th percentile", "Slowest"]]
    for name, own in figures["workloads"].items():
        rows.append([name, f"{own['turns']:,}", _ms(own["median_ms"]), _ms(own["p99_ms"]), _ms(own["slowest_ms"])])
    sizes = f"{figures['products']:,} products with {figures['variants']:,} variants"
    yield f"{sizes}, loaded in {figures['load_seconds']:,.1f} s."
    yield from table(rows)
    for name, own in figures["workloads"].items():
        yield f"Slowest of the {name}: {printable(own['slowest'], NAME_WIDTH)}"
    yield ""
    slowest_first = sorted(figures["hardest_ms"].items(), key=lambda item: -item[1])
    yield from table([["Hardest messages", "Slowest turn"], *([name, _ms(taken)] for name, taken in slowest_first)])


def _ms(milliseconds: float) -> str:
    return f"{milliseconds:,.1f} ms"


def _if_known(form: str, value: float | None) -> str:
    return "" if value is None else form.format(value)
