"""The arguments that say which shop to open, shared by every action."""

from __future__ import annotations

import argparse
import sys
from datetime import date
from pathlib import Path

from ..catalogs.config import Config, load_config
from ..finder import Finder

DEMO_SHOP = Path(__file__).with_name("demo_shop.csv")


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


def day(text: str) -> date:
    return date.fromisoformat(text)


def config_from(args: argparse.Namespace) -> Config:
    if args.catalog is DEMO_SHOP and not args.config:
        return Config(currency="USD")
    config = load_config(args.config)
    return load_config(config._replace(encoding=args.encoding)) if args.encoding else config


def finder_from(args: argparse.Namespace) -> Finder:
    return Finder(args.catalog, config=config_from(args), today=args.today or date.today)


def progress(text: str) -> None:
    """Rewrite one line of a terminal. Nothing goes to a pipe or a log."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
