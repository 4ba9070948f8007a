"""`whittle-lab load`: many conversations at once through nginx and gunicorn, with a worker killed halfway."""

from __future__ import annotations

import json
import os
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from evaluator import HarnessError
from evaluator.terminal import show_status, table
from starter import Product
from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop

from ..options import count
from .load_clients import Turn, turns_until
from .load_stack import Stack, running_stack

LIMITS = {"clients": 200, "seconds": 600, "workers": 64}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("catalog", type=Path, help="a shop's export")
    add("--clients", type=count, default=32, metavar="N", help="shoppers at once (default: %(default)s)")
    add("--seconds", type=count, default=60, metavar="N", help="how long they talk (default: %(default)s)")
    add("--workers", type=count, default=2, metavar="N", help="gunicorn's processes (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    for name, most in LIMITS.items():
        if getattr(args, name) > most:
            raise HarnessError(f"--{name}", f"must be at most {most}")
    if not (products := read_shop(args.catalog, load_config()).products):
        raise HarnessError(args.catalog, "has no product on offer")
    with running_stack(args.catalog, args.workers) as stack:
        busy = os.getloadavg()[0]
        began = time.monotonic()
        turns = _turns(stack, products, args.clients, args.seconds)
        figures = _figures(turns, time.monotonic() - began)
        figures["workers_replaced"] = len(stack.workers()) - args.workers
    figures |= {"cores": os.cpu_count(), "load_average_before": round(busy, 1)}
    figures["load_average_after"] = round(os.getloadavg()[0], 1)
    if args.json:
        return json.dumps(figures, indent=2)
    return "\n".join(table([(name.replace("_", " "), str(value or 0)) for name, value in figures.items()]))


def _turns(stack: Stack, products: Sequence[Product], clients: int, seconds: int) -> list[Turn]:
    deadline = time.monotonic() + seconds
    show_status(f"{clients} clients are talking for {seconds} s")
    with ThreadPoolExecutor(clients) as pool:
        talks = pool.map(lambda seed: list(turns_until(deadline, stack.port, products, seed)), range(clients))
        time.sleep(seconds / 2)
        stack.kill_a_worker()
        return [turn for talk in talks for turn in talk]


def _figures(turns: Sequence[Turn], seconds: float) -> dict[str, object]:
    waits = sorted(turn.seconds for turn in turns)
    answered = sum(not turn.error for turn in turns)
    return {
        "conversations": sum(turn.opens for turn in turns),
        "turns": answered,
        "errors": dict(Counter(turn.error for turn in turns if turn.error)),
        "turns_a_second": round(answered / seconds, 1),
        "median_ms": round(1000 * waits[len(waits) // 2]),
        "99th_percentile_ms": round(1000 * waits[len(waits) * 99 // 100]),
    }
