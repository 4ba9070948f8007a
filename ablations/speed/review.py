"""The `review` action: the time and memory that `whittle review` needs for a long journal, in each of its shapes."""

from __future__ import annotations

import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from evaluator.terminal import show_status, table
from starter import Product
from starter.apps.options import DEMO_SHOP
from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop

from ..options import count
from .journals import SHAPES, write_journal
from .runs import cache_at, measured

LINES = 1_000_000
HEADINGS = ["Shape", "Journal", "Conversations", "Review", "CPU", "Memory", "Parsing", "Ratio"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--catalog", type=Path, default=DEMO_SHOP, help="the shop's export (default: the invented shop)")
    add("--lines", type=count, default=LINES, metavar="N", help="in each journal (default: %(default)s)")
    add("--only", choices=list(SHAPES), action="append", help="measure this shape, and not all. Repeatable")


def run(args: Namespace) -> str:
    products = read_shop(args.catalog, load_config()).products
    rows = [_row(shape, args.lines, args.catalog, products) for shape in args.only or SHAPES]
    heading = f"{args.lines:,} lines and a torn one, for {len(products):,} products."
    return "\n".join([heading, *table([HEADINGS, *rows])])


def _row(shape: str, lines: int, catalog: Path, products: Sequence[Product]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder, cache_at(Path(folder, "cache")):
        journal = Path(folder, "journal.jsonl")
        show_status(f"Writing the journal: {shape}")
        write_journal(shape, lines, products, journal)
        parsing = measured("streaming", catalog=journal)
        review = measured("reviewing", catalog=catalog, journal=journal, folder=folder)
        megabytes = journal.stat().st_size / 1e6
    return [
        shape,
        f"{megabytes:,.0f} MB",
        f"{review['conversations']:,}",
        f"{review['seconds']:,.1f} s",
        f"{review['cpu']:,.1f} s",
        f"{review['megabytes']:,.0f} MB",
        f"{parsing['seconds']:,.1f} s",
        f"{review['seconds'] / parsing['seconds']:.1f}",
    ]
