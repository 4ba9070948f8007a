"""The `search` action: how fast `Search` plans, and what it earns beside greedy information gain."""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from evaluator.terminal import show_status, table
from starter.challenge.rewards import LAST_TURN, SCORED_RANKS, hit_reward

from ..options import add_workers_option, count
from .guessing_game import Game, earned_by_search, earned_greedily, generated_game, most_informative

SKEWS = {"flat": 0.0, "1/n": 1.0}
NOISES = (0.0, 0.1)
TIMES = ["Set-up", "First plan", "Next to a greedy choice"]
EARNINGS = ["Value stated", "Earned", "Greedy, one guess", "Greedy, full lists"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--items", type=count, default=10_000, metavar="N", help="how many (default: %(default)s)")
    add("--questions", type=count, default=50, metavar="N", help="how many (default: %(default)s)")
    add("--turns", type=int, choices=range(1, LAST_TURN + 1), default=LAST_TURN, help="each doubles the time it takes")
    add_workers_option(parser)


def run(args: Namespace) -> str:
    rewards = [[hit_reward(rank, turn) for rank in range(1, SCORED_RANKS + 1)] for turn in range(1, args.turns + 1)]
    make_game = partial(generated_game, args.items, args.questions, rewards=rewards)
    games = {(prior, f"{noise:.0%}"): make_game(SKEWS[prior], noise) for prior, noise in product(SKEWS, NOISES)}
    show_status("Timing")
    timings = [_first_plan(game) for game in games.values()]  # before the workers start, and take the cores
    show_status("Playing every run of answers")
    with ProcessPoolExecutor(args.workers) as pool:
        earnings = list(pool.map(_earnings, games.values()))
    rows = [[*names, *timed, *earned] for names, timed, earned in zip(games, timings, earnings, strict=True)]
    heading = (
        f"{args.items:,} items, {args.questions:,} questions and {args.turns} turns, with the challenge's rewards."
    )
    return "\n".join([heading, "", *table([["Prior", "Wrong answers", *TIMES, *EARNINGS], *rows])])


def _first_plan(game: Game) -> list[str]:
    """Its times, and the value that it states."""
    start = time.perf_counter()
    search = game.search()
    ready = time.perf_counter()
    plan = search.plan()
    planned = time.perf_counter()
    most_informative(game, game.prior)
    ratio = (planned - ready) / (time.perf_counter() - planned)
    return [
        f"{1000 * (ready - start):,.0f} ms",
        f"{1000 * (planned - ready):,.0f} ms",
        f"{ratio:.0f} times",
        f"{plan.value:.4f}",
    ]


def _earnings(game: Game) -> list[str]:
    earned = earned_by_search(game), earned_greedily(game, 1), earned_greedily(game, SCORED_RANKS)
    return [f"{value:.4f}" for value in earned]
