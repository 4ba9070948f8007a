"""`whittle index`: save a catalog's index in the cache."""

from __future__ import annotations

import argparse
import json

from ..options import add_shop_arguments, config_from, saved_index


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    parser.add_argument("--agent-only", action="store_true", help="leave out the shop's part, which costs the most")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    path = saved_index(args.catalog, config_from(args), args.agent_only)
    size = path.stat().st_size
    print(json.dumps({"index": str(path), "bytes": size}) if args.json else f"Saved {path} ({size / 1e6:,.1f} MB).")
