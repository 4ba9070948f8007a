"""The arguments that say which shop to open, shared by every action."""

from __future__ import annotations

import argparse
import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from ..catalog_index.cache import cached_files, family_of
from ..catalogs.config import Config, load_config
from ..catalogs.listings import FilePath
from ..errors import InputError
from ..finder import Finder
from ..indexing.build import BuildInterrupted, build_index
from ..journal.file import JournalFile
from ..language.known import language_for
from ..settings import DEFAULTS
from ..shop.stock.stores import saved_shop, source_of
from .notices import progress_line, report, warn_of

DEMO_SHOP = Path(__file__).with_name("demo_shop.csv")
INDEXED_BYTES = 4_000_000  # a smaller catalog opens within a second or two as it is


def add_shop_arguments(parser: argparse.ArgumentParser, demo: bool = False) -> None:
    """With `demo`, the catalog may be left out."""
    purpose = "a shop's export, a Google Merchant feed, or a plain CSV, workbook or JSON"
    if demo:
        parser.add_argument("catalog", nargs="?", default=DEMO_SHOP, help=f"{purpose} (default: an invented shop)")
    else:
        parser.add_argument("catalog", help=purpose)
    parser.add_argument("--config", metavar="FILE", help="the shop's settings (default: $WHITTLE_CONFIG)")
    parser.add_argument("--encoding", help="the export's text encoding (default: UTF-8)")
    parser.add_argument("--language", metavar="CODE", help="of the shop and its shoppers, such as de (default: en)")
    parser.add_argument("--today", type=day, metavar="YYYY-MM-DD", help="the date, for sales (default: today)")


def add_memory_arguments(parser: argparse.ArgumentParser) -> None:
    """For an action that serves one shopper."""
    parser.add_argument("--memory", metavar="FILE", help="remember sizes, exclusions and a budget in this file")
    parser.add_argument("--shopper", metavar="ID", help="whom to remember; it goes with --memory")


def add_journal_argument(parser: argparse.ArgumentParser) -> None:
    purpose = "note in this file what shoppers ask, for `whittle review` (default: $WHITTLE_JOURNAL, or none)"
    parser.add_argument("--journal", metavar="FILE", help=purpose)


def journal_path_from(args: argparse.Namespace) -> str | None:
    """The flag wins over the variable, so an empty one turns the journal off."""
    path: str | None = os.environ.get("WHITTLE_JOURNAL") if args.journal is None else args.journal
    if not path:
        return None
    others = args.catalog, settings_path_from(args), args.memory
    if any(os.path.realpath(path) == os.path.realpath(other) for other in others if other):
        raise InputError("the journal needs a file of its own: its lines would damage this one", path)
    return path


def journal_from(args: argparse.Namespace) -> JournalFile | None:
    path = journal_path_from(args)
    return None if path is None else JournalFile(path)


def shopper_from(args: argparse.Namespace) -> str | None:
    if (args.memory is None) != (args.shopper is None):
        raise InputError("--memory and --shopper go together")
    return None if args.shopper is None else str(args.shopper)


def day(text: str) -> date:
    return date.fromisoformat(text)


def today_from(args: argparse.Namespace) -> date:
    return args.today or date.today()


def settings_path_from(args: argparse.Namespace) -> str | None:
    return args.config or os.environ.get("WHITTLE_CONFIG")


def config_from(args: argparse.Namespace) -> Config:
    is_the_demo = args.catalog is DEMO_SHOP and not args.config
    config = Config(currency="USD") if is_the_demo else load_config(args.config)
    encoding = config.encoding if is_the_demo else args.encoding or config.encoding
    return load_config(config._replace(encoding=encoding, language=args.language or config.language))


def finder_from(args: argparse.Namespace, in_use: str = "", config: Config | None = None) -> Finder:
    """`in_use` is the path of an index that must outlast the building of another. `config` replaces the arguments'."""
    config, today = config or config_from(args), today_from(args)
    if _lacks_an_index(args.catalog, config, today):
        _try_to_index(args.catalog, config, today, in_use)
    finder = Finder(args.catalog, config=config, memory=getattr(args, "memory", None), today=args.today or date.today)
    warn_of(finder.export.warnings)
    return finder


def _lacks_an_index(catalog: FilePath, config: Config, today: date) -> bool:
    """Whether it has none to use, though it is large or has had one. A pipe can have none."""
    if not os.path.isfile(catalog):
        return False
    if saved := saved_shop(catalog, config, DEFAULTS, language_for(config.language), today):
        saved.close()
        return False
    with suppress(OSError):
        family = family_of(catalog, source_of(catalog, config, DEFAULTS).key)
        return os.path.getsize(catalog) >= INDEXED_BYTES or bool(cached_files(family))
    return False


def _try_to_index(catalog: FilePath, config: Config, today: date, in_use: str) -> None:
    """An index only saves time. So if one cannot be built, opening the catalog goes on, and reports any fault in it."""
    with suppress(InputError):
        try:
            _index(catalog, config, today, in_use)
        except BuildInterrupted as error:
            report(f"{error}; trying again")
            _index(catalog, config, today, in_use)


def _index(catalog: FilePath, config: Config, today: date, in_use: str) -> None:
    with progress_line() as progress:
        build_index(catalog, config, progress=progress, reuse=True, in_use=in_use, today=today)
