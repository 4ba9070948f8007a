"""`whittle memory`: see, export or erase what is remembered of a shopper."""

from __future__ import annotations

import argparse
import json
from datetime import date
from pathlib import Path

from ...errors import InputError
from ...memory.file import MemoryFile
from ...memory.store import Memory
from ..api.wire import fact_json
from ..options import day
from ..terminal import printable

EXPORT_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=("show", "export", "forget"), help="export prints JSON")
    parser.add_argument("file", type=Path, help="the memory file")
    parser.add_argument("--shopper", required=True, metavar="ID", help="whose facts")
    parser.add_argument("--fact", type=int, metavar="N", help="forget only this one, as numbered by show")
    parser.add_argument("--today", type=day, metavar="YYYY-MM-DD", help="the date, for expiry (default: today)")


def run(args: argparse.Namespace) -> None:
    if args.fact is not None and args.task != "forget":
        raise InputError("--fact goes with forget")
    if not args.file.exists():
        raise InputError("there is no such memory file", args.file)
    memory, today = Memory(MemoryFile(args.file), args.shopper), args.today or date.today()
    if args.task == "forget":
        erased = memory.forget(today, args.fact)
        if args.fact is not None and not erased:
            raise InputError(f"this shopper has no fact {args.fact}", args.file)
        print(f"Erased {erased} fact{'s' * (erased != 1)}.")
        return
    with memory.opened(today) as ledger:
        facts, days = ledger.facts(), ledger.tallied_days()
    if args.task == "export":
        print(json.dumps({"version": EXPORT_VERSION, "facts": list(map(fact_json, facts)), "tallies": days}, indent=2))
    else:
        tallies = [f"Choices counted, without their words, in case they become a preference: {len(days)}."]
        lines = [printable(f"{fact.id:>4}  {fact}") for fact in facts] or ["Nothing is remembered."]
        print(*lines, *(tallies if days else ()), sep="\n")
