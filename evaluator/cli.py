"""The command line: `whittle-eval`, or `python3 -m evaluator`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path

from . import commands
from .customers import CUSTOMERS, WORDINGS
from .datasets import DATA_FOLDER, DEMO_PRODUCTS, DEMO_SESSIONS
from .synthetic import TRADES
from .terminal import Parser, exit_status

VERSION = "1.1.0"  # the harness shares no code with `starter/`, so a test holds the two alike
MAX_COUNT = 100_000_000
_ACTIONS = {
    "score": (commands.score, "score an agent (the default action)"),
    "replay": (commands.replay, "print one session turn by turn"),
    "generate": (commands.generate, "make a synthetic catalog, or sessions for any catalog"),
    "fetch": (commands.fetch, "download the official files and check their digests"),
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "score")
    options = _parser().parse_args(arguments)
    command, _ = _ACTIONS[options.action]
    return exit_status(lambda: command(options))


def _parser() -> ArgumentParser:
    parser = Parser(
        prog="whittle-eval",
        description="Score a conversational search agent against simulated customers.",
        epilog="`whittle-eval score --help` lists the options of the default action, such as --agent and --customer.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    actions = parser.add_subparsers(dest="action", required=True)
    made = {
        name: actions.add_parser(name, help=summary, description=summary) for name, (_, summary) in _ACTIONS.items()
    }
    _add_score_options(made["score"])
    _add_replay_options(made["replay"])
    _add_generate_options(made["generate"])
    _add_fetch_options(made["fetch"])
    return parser


def _add_play_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--agent", help="a file, folder or module that exports Agent (default: starter/ here, else the installed one)")
    add("--catalog", type=Path, help="the products (default: those in data/, else a synthetic demonstration)")
    add("--dataset", type=Path, help="the sessions (default: likewise)")
    add("--customer", choices=CUSTOMERS, default="scripted", help="who talks to the agent (default: %(default)s)")
    add("--wordings", choices=WORDINGS, default="dev", help="sentences of unscripted customers (default: %(default)s)")
    add("--seed", type=int, default=0, help="for unscripted customers (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def _add_score_options(parser: ArgumentParser) -> None:
    _add_play_options(parser)
    parser.add_argument("--limit", type=_count, metavar="N", help="play only the first N sessions")
    parser.add_argument("--output", type=Path, help="also write the kit's results.json here")


def _add_replay_options(parser: ArgumentParser) -> None:
    parser.add_argument("sample_id", nargs="?", help="the session to play (default: the first)")
    _add_play_options(parser)


def _add_generate_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="where catalog.jsonl and sessions.jsonl go")
    add("--size", type=_count, default=DEMO_PRODUCTS, metavar="N", help="products (default: %(default)s)")
    add("--trade", choices=TRADES, default="clothing", help="what the shop sells (default: %(default)s)")
    add("--categories", type=_count, metavar="N", help="how many (default: grows with the size)")
    add("--catalog", type=Path, help="make only sessions, for this catalog")
    add("--sessions", type=_count, metavar="N", help=f"how many (default: {DEMO_SESSIONS}, or one a product if fewer)")
    add(
        "--targets",
        choices=("popular", "weighted", "uniform"),
        default="popular",
        help="by rating count without repeats (the default), by rating count, or all alike",
    )
    add("--seed", type=int, default=0, help="the same seed gives the same files (default: %(default)s)")
    add("--force", action="store_true", help="replace files that exist")


def _add_fetch_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=DATA_FOLDER, help="where to save (default: data)")
    parser.add_argument("--mirror", metavar="URL", help="an address that serves catalog.jsonl.gz and public_set.jsonl")


def _count(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or not 1 <= int(digits) <= MAX_COUNT:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MAX_COUNT:,}")
    return int(digits)
