"""The `shops` action: real shoppers' words, planned questions and speed, on real exports."""

from __future__ import annotations

import statistics
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path

from evaluator.terminal import show_status, table
from starter import Finder, Product
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop

from ..options import count
from .fixed_requests import OWN_REQUESTS, Request, found_by_keywords, found_by_whittle, read_requests, standing
from .simulated_shopper import CHOOSERS, QUESTIONS, questions_to_see

EXPORTS = "shopify-partners-2017"
SIMULATED = "fashion.csv"
DAY = date(2026, 1, 1)  # these exports have no dated sales, so any day gives the same


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help=f"the shop data: requests.jsonl, and {EXPORTS}/")
    parser.add_argument("--seeds", type=count, default=5, metavar="N", help="for the simulated shopper (default: 5)")


def run(args: Namespace) -> str:
    files = [args.folder / "requests.jsonl", OWN_REQUESTS / "dev.jsonl", OWN_REQUESTS / "test.jsonl"]
    requests = {path.name: read_requests(path) for path in files}
    export = args.folder / EXPORTS / SIMULATED
    speed = _speed(export, [request for request in chain(*requests.values()) if request.catalog == SIMULATED])
    tables = [list(_request_rows(args.folder / EXPORTS, requests)), list(_question_rows(export, args.seeds))]
    return "\n\n".join([*("\n".join(table(rows)) for rows in tables), speed])


def _products(export: Path) -> Sequence[Product]:
    return read_shop(export, Config()).products


def _request_rows(folder: Path, requests: dict[str, list[Request]]) -> Iterator[list[str]]:
    shops = {name: _products(folder / name) for name in {request.catalog for request in chain(*requests.values())}}
    finders = {name: Finder(products, config=Config(), today=DAY) for name, products in shops.items()}
    yield ["Requests", "Finder", "First", "Top five", "MRR@10"]
    for name, asked in requests.items():
        show_status(f"Playing {name}")
        whittle = standing((request, found_by_whittle(finders[request.catalog], request)) for request in asked)
        keywords = standing((request, found_by_keywords(shops[request.catalog], request)) for request in asked)
        for finder, (first, top_five, mrr) in ("Whittle", whittle), ("stemmed BM25", keywords):
            yield [name, finder, str(first), str(top_five), f"{mrr:.3f}"]


def _question_rows(export: Path, seeds: int) -> Iterator[list[str]]:
    yield ["Questions chosen by", "Sessions", *(f"In view within {asked}" for asked in range(QUESTIONS + 1))]
    with ProcessPoolExecutor() as pool:
        for name in CHOOSERS:
            show_status(f"Simulating shoppers: {name}")
            needed = list(chain(*pool.map(partial(_simulated, export, name), range(seeds))))
            within = [sum(n is not None and n <= asked for n in needed) / len(needed) for asked in range(QUESTIONS + 1)]
            yield [name, f"{len(needed):,}", *(f"{share:.1%}" for share in within)]


def _simulated(export: Path, chooser: str, seed: int) -> list[int | None]:
    products = _products(export)
    finder = Finder(products, config=Config(), today=DAY)
    return [questions_to_see(finder, product, CHOOSERS[chooser], seed, DAY) for product in products]


def _speed(export: Path, requests: Sequence[Request]) -> str:
    start = time.perf_counter()
    finder = Finder(export, config=Config(), today=DAY)
    finder.start().say(requests[0].says[0])
    loading, turns = time.perf_counter() - start, []
    for request in requests:
        chat = finder.start()
        for line in request.says:
            start = time.perf_counter()
            chat.say(line)
            turns.append(1000 * (time.perf_counter() - start))
    median, slowest = statistics.median(turns), statistics.quantiles(turns, n=100)[-1]
    return (
        f"{export.name}: {loading:.2f} s to load and give a first reply. "
        f"Over {len(turns)} turns, {median:.1f} ms at the median and {slowest:.0f} ms at the 99th percentile."
    )
