"""`whittle mcp`: an MCP server on standard input and output, one JSON message a line."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

from ..api.schemas import MAX_REQUEST_BYTES
from ..live import LiveFinder
from ..mcp.protocol import Protocol
from ..mcp.tools import Toolbox
from ..options import add_journal_argument, add_memory_arguments, add_shop_arguments, journal_from, shopper_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser, demo=True)
    add_memory_arguments(parser)
    add_journal_argument(parser)


def run(args: argparse.Namespace) -> None:
    shopper, journal = shopper_from(args), journal_from(args)
    with closing(LiveFinder(args)) as finder:
        finder().start(shopper=shopper)  # so that an unusable id is refused at launch
        _answer_all(Protocol(Toolbox(finder, shopper, journal)))


def _answer_all(protocol: Protocol) -> None:
    for line in _lines(sys.stdin.buffer):
        if line.strip() and (answer := protocol.answer(line)):
            sys.stdout.buffer.write(json.dumps(answer).encode() + b"\n")
            sys.stdout.buffer.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line, only enough to show that it is."""
    while line := stream.readline(MAX_REQUEST_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_REQUEST_BYTES)
