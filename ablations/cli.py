"""The command line: `whittle-lab`, or `python3 -m ablations`.

An action is the module of its name, imported only when chosen. It offers `add_arguments(parser)`, and `run(args)`,
which returns the text to print or raises `InputError` or `HarnessError`.
"""

from __future__ import annotations

import importlib
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from evaluator import HarnessError
from evaluator.terminal import BAD_INPUT, INTERRUPTED, exit_status, printable
from starter import InputError

PROGRAM = "whittle-lab"
ACTIONS = {
    "bench": "measure start-up, turn times and memory in fresh processes",
    "compare": "play agents, snapshots, baselines and ablations on the same sessions",
    "expect": "work out the exact expected score, and a bound for any agent",
    "freeze": "write the agent as one file that never changes",
    "load": "hold many conversations through nginx and gunicorn on loopback, and kill a worker",
    "report": "write the experiments as one HTML page",
    "results": "run every experiment, and rewrite the tables of docs/results.md",
    "returning": "simulate shoppers who come back, with memory and without",
    "shops": "measure the finder on real exports: requests, questions and speed",
    "tune": "fit the prior to labelled sessions, keeping what wins on held-out folds",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)}\n")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    action = _chosen_action(words[:1] or ["--help"])
    module = importlib.import_module(f"{__package__}.{action}")
    parser = _Parser(prog=f"{PROGRAM} {action}", description=ACTIONS[action])
    module.add_arguments(parser)
    args = parser.parse_args(words[1:])
    status = exit_status(lambda: _output(module.run, args))
    if status == INTERRUPTED:
        print("Interrupted. Earlier results are as they were.", file=sys.stderr)
    return status


def _chosen_action(words: list[str]) -> str:
    parser = _Parser(prog=PROGRAM, description="Experiments on Whittle and other agents.")
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, summary in ACTIONS.items():
        actions.add_parser(name, help=summary)
    return str(parser.parse_args(words).action)


def _output(run: Callable[[Namespace], str], args: Namespace) -> str:
    try:
        return run(args)
    except InputError as error:
        raise HarnessError(error.path or PROGRAM, error.cause, error.line) from error
