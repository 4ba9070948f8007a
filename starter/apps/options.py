"""The arguments that say which shop to open, shared by every action."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path

from ..catalogs.config import Config, load_config
from ..catalogs.listings import FilePath
from ..errors import InputError
from ..finder import Finder
from ..indexing.build import build_index
from ..settings import DEFAULTS
from ..shop.stock.stores import saved_shop

DEMO_SHOP = Path(__file__).with_name("demo_shop.csv")
INDEXED_BYTES = 4_000_000  # a smaller catalog opens within a second or two as it is


def add_shop_arguments(parser: argparse.ArgumentParser, demo: bool = False) -> None:
    """With `demo`, the catalog may be left out."""
    purpose = "a Shopify, WooCommerce or Google Merchant export, a plain CSV, or JSON Lines"
    if demo:
        parser.add_argument("catalog", nargs="?", default=DEMO_SHOP, help=f"{purpose} (default: an invented shop)")
    else:
        parser.add_argument("catalog", help=purpose)
    parser.add_argument("--config", metavar="FILE", help="the shop's settings (default: $WHITTLE_CONFIG)")
    parser.add_argument("--encoding", help="the export's text encoding (default: UTF-8)")
    parser.add_argument("--today", type=day, metavar="YYYY-MM-DD", help="the date, for sales (default: today)")


def add_memory_arguments(parser: argparse.ArgumentParser) -> None:
    """For an action that serves one shopper."""
    parser.add_argument("--memory", metavar="FILE", help="remember sizes, exclusions and a budget in this file")
    parser.add_argument("--shopper", metavar="ID", help="whom to remember; it goes with --memory")


def shopper_from(args: argparse.Namespace) -> str | None:
    if (args.memory is None) != (args.shopper is None):
        raise InputError("--memory and --shopper go together")
    return None if args.shopper is None else str(args.shopper)


def day(text: str) -> date:
    return date.fromisoformat(text)


def config_from(args: argparse.Namespace) -> Config:
    if args.catalog is DEMO_SHOP and not args.config:
        return Config(currency="USD")
    config = load_config(args.config)
    return load_config(config._replace(encoding=args.encoding)) if args.encoding else config


def finder_from(args: argparse.Namespace) -> Finder:
    config = config_from(args)
    index_if_large(args.catalog, config)
    return Finder(args.catalog, config=config, memory=getattr(args, "memory", None), today=args.today or date.today)


def index_if_large(catalog: FilePath, config: Config) -> None:
    """An index only saves time. So if one cannot be built, opening the catalog goes on, and reports any fault in it."""
    with suppress(OSError, InputError):
        if os.path.getsize(catalog) >= INDEXED_BYTES and not saved_shop(catalog, config, DEFAULTS):
            saved_index(catalog, config)


def saved_index(catalog: FilePath, config: Config, agent_only: bool = False) -> Path:
    try:
        return build_index(catalog, config, progress=progress, agent_only=agent_only)
    finally:
        progress("")


def progress(text: str) -> None:
    """Rewrite one line of a terminal. Nothing goes to a pipe or a log."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
