"""`whittle index`: save a catalog's index in the cache."""

from __future__ import annotations

import argparse
import json
from contextlib import closing

from ...finder import warnings_on_language
from ...indexing.build import build_index
from ...language.known import language_for
from ...settings import DEFAULTS
from ...shop.stock.stores import saved_shop, summary_in
from ..notices import progress_line, warn_of
from ..options import add_shop_arguments, config_from, today_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    parser.add_argument("--agent-only", action="store_true", help="leave out the shop's part, which costs the most")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    config, today = config_from(args), today_from(args)
    with progress_line() as progress:
        path = build_index(args.catalog, config, progress=progress, agent_only=args.agent_only, today=today)
    if shop := saved_shop(args.catalog, config, DEFAULTS, language_for(config.language), today):
        with closing(shop):
            warn_of((*summary_in(shop).warnings, *warnings_on_language(config.language)))
    size = path.stat().st_size
    print(json.dumps({"index": str(path), "bytes": size}) if args.json else f"Saved {path} ({size / 1e6:,.1f} MB).")
