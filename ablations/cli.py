"""The command line: `whittle-lab`, or `python3 -m ablations`.

An action is the module of its name in its job's folder, imported only when chosen. It offers `add_arguments(parser)`,
and `run(args)`, which returns the text to print or raises `InputError` or `HarnessError`.
"""

from __future__ import annotations

import importlib
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple

from evaluator import HarnessError
from evaluator.terminal import INTERRUPTED, Parser, exit_status
from starter import InputError
from starter.apps.version import VERSION

PROGRAM = "whittle-lab"


class Action(NamedTuple):
    folder: str
    summary: str


ACTIONS = {
    "bench": Action("speed", "measure start-up, turn times and memory in fresh processes"),
    "compare": Action("scoring", "play agents, snapshots, baselines and ablations on the same sessions"),
    "expect": Action("bound", "work out the exact expected score, and a bound for any agent"),
    "fit": Action("shop", "fit the weights of a shopper's words to labelled queries, and cross-validate them"),
    "freeze": Action("release", "write the agent as one file that never changes"),
    "judge": Action("shop", "score the finder on labelled queries, under settings files and beside other engines"),
    "learn": Action("shop", "simulate clicks on labelled queries, and score learning from them beside a table"),
    "load": Action("speed", "hold many conversations through nginx and gunicorn on loopback, and kill a worker"),
    "race": Action("speed", "time the finder's turns on large shops, beside Meilisearch and SQLite's FTS5"),
    "report": Action("reports", "write the experiments as one HTML page"),
    "results": Action("reports", "run every experiment, and rewrite the tables of docs/results.md"),
    "returning": Action("shop", "simulate shoppers who come back, with memory and without"),
    "review": Action("speed", "time `whittle review` on long journals, beside merely parsing them"),
    "search": Action("speed", "time `Search` on a large problem, and set what it earns beside greedy information gain"),
    "shops": Action("shop", "measure the finder on real exports: requests, questions and speed"),
    "startup": Action("speed", "time reading and indexing a large Shopify export, beside an earlier checkout"),
    "tune": Action("tuning", "fit the prior to labelled sessions, keeping what wins on held-out folds"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    action = _chosen_action(words[:1] or ["--help"])
    module = importlib.import_module(f"{__package__}.{ACTIONS[action].folder}.{action}")
    parser = Parser(prog=f"{PROGRAM} {action}", description=ACTIONS[action].summary)
    module.add_arguments(parser)
    args = parser.parse_args(words[1:])
    status = exit_status(lambda: _output(module.run, args))
    if status == INTERRUPTED:
        print("Interrupted. Earlier results are as they were.", file=sys.stderr)
    return status


def _chosen_action(words: list[str]) -> str:
    parser = Parser(prog=PROGRAM, description="Experiments on Whittle and other agents.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, action in ACTIONS.items():
        actions.add_parser(name, help=action.summary)
    return str(parser.parse_args(words).action)


def _output(run: Callable[[Namespace], str], args: Namespace) -> str:
    try:
        return run(args)
    except InputError as error:
        raise HarnessError(error.path or PROGRAM, error.cause, error.line) from error
