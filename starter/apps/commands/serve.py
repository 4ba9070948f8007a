"""`whittle serve`: the page and the HTTP API, on the standard library's server."""

from __future__ import annotations

import argparse

from ...errors import InputError
from ..live import LiveFinder
from ..options import add_journal_argument, add_shop_arguments, journal_path_from
from ..web import Application
from ..web.server import Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser, demo=True)
    parser.add_argument("--memory", metavar="FILE", help="remember, in this file, the shoppers who opt in")
    add_journal_argument(parser)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="URL",
        help="another site that may embed the page and call the API; may be repeated",
    )


def application_from(args: argparse.Namespace) -> Application:
    journal, remembers = journal_path_from(args), args.memory is not None
    return Application(LiveFinder(args), allow_origins=args.allow_origin, remembers=remembers, journal=journal)


def run(args: argparse.Namespace) -> None:
    application = application_from(args)
    try:
        server = Server(args.host, args.port, application)
    except (OSError, OverflowError, TypeError) as error:  # the last two: no such port, no such host name
        raise InputError(f"cannot listen on {args.host} port {args.port}: {error}") from None
    with server:
        print(f"Serving on {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
