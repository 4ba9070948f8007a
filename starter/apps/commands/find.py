"""`whittle find`: one request, one reply."""

from __future__ import annotations

import argparse
import json

from ..api.wire import reply_json
from ..options import add_memory_arguments, add_shop_arguments, finder_from, shopper_from
from ..terminal import reply_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    add_memory_arguments(parser)
    parser.add_argument("request", nargs="+", help='what to look for, such as "black boots under 200"')
    parser.add_argument("--top-k", type=int, default=10, metavar="N", help="how many products (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON, with a history that can be resumed")


def run(args: argparse.Namespace) -> None:
    shopper = shopper_from(args)
    chat = finder_from(args).start(shopper=shopper)
    reply = chat.say(" ".join(args.request), args.top_k)
    if args.json:
        print(json.dumps(reply_json(reply) | {"history": chat.history}, indent=2))
    else:
        print(*reply_lines(reply, links=True), sep="\n")
