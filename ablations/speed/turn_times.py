"""Timing whole turns of the finder, alone or query by query beside other engines."""

from __future__ import annotations

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import date
from typing import NamedTuple, TypeVar

from evaluator.terminal import show_status, with_progress
from starter import Finder, Product

from ..shop.labelled import DEPTH
from ..shop.peers.meilisearch import Meilisearch
from ..shop.peers.roster import PEERS, Engine
from .runs import percentile
from .workloads import Script

Argument = TypeVar("Argument")
Result = TypeVar("Result")

WHITTLE, FTS5, ROUND_TRIP, PROCESSING = "Whittle", "SQLite FTS5", "Meilisearch, round trip", "Meilisearch, own count"
ROW_NAMES = {"meilisearch": ROUND_TRIP, "bm25": FTS5}  # by peer
FIRST_QUERY = "a first search"  # Loading includes it, so that work which an engine puts off is counted there.
DAY = date(2026, 1, 1)


class Turn(NamedTuple):
    name: str
    seconds: float


class Times(NamedTuple):
    turns: int
    median_ms: float
    p99_ms: float
    slowest_ms: float
    slowest: str  # that turn's name


class Race(NamedTuple):
    """Both by engine."""

    load_seconds: dict[str, float]
    turns: dict[str, list[Turn]]


def times_of(turns: Sequence[Turn]) -> Times:
    milliseconds = [1000 * turn.seconds for turn in turns]
    slowest = max(turns, key=lambda turn: turn.seconds)
    median, p99 = statistics.median(milliseconds), percentile(milliseconds, 0.99)
    return Times(len(turns), median, p99, max(milliseconds), slowest.name)


def timed(work: Callable[[Argument], Result], argument: Argument) -> tuple[Result, float]:
    """The result, and the seconds that it took."""
    start = time.perf_counter()
    result = work(argument)
    return result, time.perf_counter() - start


def loaded_finder(products: Sequence[Product]) -> Finder:
    show_status(f"Whittle: indexing {len(products):,} products")
    finder = Finder(products, config={}, today=DAY)
    finder.start().say(FIRST_QUERY, DEPTH)
    return finder


def played(finder: Finder, script: Script) -> Iterator[Turn]:
    """Each turn of a new conversation."""
    chat = finder.start()
    for number, message in enumerate(script.messages, 1):
        _, seconds = timed(lambda text: chat.say(text, DEPTH), message)
        yield Turn(f"{script.name} (turn {number})" if len(script.messages) > 1 else script.name, seconds)


def raced(products: Sequence[Product], queries: Sequence[str], peers: Sequence[str]) -> Race:
    """Every engine answers a query before any gets the next, and each goes first in turn.

    A shared machine's speed drifts, and this way it drifts for all alike.
    """
    finder, seconds = timed(loaded_finder, products)
    load_seconds = {WHITTLE: seconds}
    engines: dict[str, Finder | Engine] = {WHITTLE: finder}
    turns = defaultdict(list)
    with ExitStack() as stack:
        for peer in peers:
            name = ROW_NAMES[peer]
            engines[name], load_seconds[name] = _loaded_peer(peer, products, stack)
        order = list(engines)
        for query in with_progress(queries, len(queries), "Racing: query"):
            for name in order:
                for row, seconds in _seconds(name, engines[name], query).items():
                    turns[row].append(Turn(query, seconds))
            order.append(order.pop(0))
    return Race(load_seconds, dict(turns))


def _loaded_peer(peer: str, products: Sequence[Product], stack: ExitStack) -> tuple[Engine, float]:
    show_status(f"{peer}: indexing {len(products):,} products")
    start = time.perf_counter()
    engine = stack.enter_context(closing(PEERS[peer].start(products)))
    engine.search(FIRST_QUERY)
    return engine, time.perf_counter() - start


def _seconds(name: str, engine: Finder | Engine, query: str) -> dict[str, float]:
    """One query's time, by row. Meilisearch has two rows."""
    if isinstance(engine, Finder):
        return {name: next(played(engine, Script(query, (query,)))).seconds}
    if isinstance(engine, Meilisearch):
        answer = engine.answer(query)
        return {name: answer.round_trip, PROCESSING: answer.processing}
    return {name: timed(engine.search, query)[1]}
