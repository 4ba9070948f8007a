"""`whittle find`: one request, one reply."""

from __future__ import annotations

import argparse
import json

from ..api.recording import SAY, Recorder
from ..api.wire import reply_json
from ..options import (
    add_journal_argument,
    add_memory_arguments,
    add_shop_arguments,
    finder_from,
    journal_from,
    shopper_from,
)
from ..terminal import reply_lines
from ..terminal_words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    add_memory_arguments(parser)
    add_journal_argument(parser)
    parser.add_argument("request", nargs="+", help='what to look for, such as "black boots under 200"')
    parser.add_argument("--top-k", type=int, default=10, metavar="N", help="how many products (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON, with a history that can be resumed")


def run(args: argparse.Namespace) -> None:
    shopper, journal = shopper_from(args), journal_from(args)
    finder = finder_from(args)
    chat = finder.start(shopper=shopper)
    message = " ".join(args.request)
    reply = chat.say(message, args.top_k)
    recorder = Recorder(chat, journal)
    recorder.turn(SAY, reply, message)
    if args.json:
        print(json.dumps(reply_json(reply) | {"history": recorder.history}, indent=2))
    else:
        print(*reply_lines(reply, Words(finder.floor.stock.language.interface), links=True), sep="\n")
