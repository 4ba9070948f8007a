"""`whittle review`: what a journal shows of a shop's shoppers, and the files that learning and judging need."""

from __future__ import annotations

import argparse
import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from typing import TypeVar

from ...catalogs.config import Config
from ...errors import InputError
from ...finder import Finder
from ...journal.reading import Damage, read_journals
from ...shop.stock.collector import collector_paused
from ..notices import progress_line
from ..options import add_shop_arguments, config_from, finder_from
from ..review.counting import Counts, credits_of
from ..review.findings import Findings, as_json, findings_of
from ..review.labels import FEWEST_FOR_A_QUERY, Labels
from ..review.lines import review_lines
from ..review.outputs import check_outputs, write_lines, write_table
from ..review.page import page_lines
from ..review.tables import click_lines, label_lines
from ..review.tally import Tally
from ..review.visits import visits_in

ROWS = 15  # in each list, unless --top is given
PROGRESS_STEP = 20_000
CACHED_IDS = 1 << 16

Item = TypeVar("Item")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    add = parser.add_argument
    add("journals", nargs="+", metavar="journal", help="the journal's files, in any order; they may be gzipped")
    add("--html", metavar="FILE", help="also write the review as one page, with charts")
    add("--clicks", metavar="FILE", help='write the CSV that the "clicks" setting learns from')
    add("--labels", metavar="FILE", help="write labelled queries for `whittle-lab judge`")
    add("--top", type=int, default=ROWS, metavar="N", help=f"how many rows a list has (default: {ROWS})")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    if args.top < 1:
        raise InputError("--top must be 1 or more")
    config = config_from(args)
    check_outputs(_outputs(args), _inputs(args, config))
    untaught = config._replace(clicks="")  # that file may be about to be written for the first time
    try:
        with closing(finder_from(args, config=untaught)) as finder:
            findings = _review(args, finder, config)
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot sort the journal in the temporary folder: {error}") from None
    if args.html:
        write_lines(args.html, page_lines(findings))
    if args.json:
        print(json.dumps(as_json(findings), indent=2))
    else:
        print(*review_lines(findings), sep="\n")


def _review(args: argparse.Namespace, finder: Finder, config: Config) -> Findings:
    """Read the journal once, and write the tables that were asked for."""
    stock = finder.floor.stock
    is_on_offer = lru_cache(CACHED_IDS)(lambda product: stock.store.number_of(product) is not None)
    damage, tally = Damage(), Tally(stock)
    with closing(Counts()) as counts, closing(Labels(tally.requests)) as labels:
        with progress_line() as progress, collector_paused():
            entries = _with_progress(read_journals(args.journals, damage), "Lines read", progress)
            for visit in _with_progress(visits_in(entries), "Conversations counted", progress):
                tally.add(visit)
                if visit.clicks and (args.clicks or args.labels):
                    credits = credits_of(visit, is_on_offer)
                    counts.add(credits)
                    labels.add(credits)
            progress("Trying the requests that failed")
            findings = findings_of(tally, finder, config.synonyms, damage, args.top)
        if args.clicks:
            write_table(args.clicks, click_lines(counts), "there is no click to learn from")
        if args.labels:
            too_few = f"no request has clicks that agree, from {FEWEST_FOR_A_QUERY} conversations or more"
            write_table(args.labels, label_lines(labels), too_few)
    return findings


def _outputs(args: argparse.Namespace) -> dict[str, str]:
    paths = {"--html": args.html, "--clicks": args.clicks, "--labels": args.labels}
    return {option: path for option, path in paths.items() if path is not None}


def _inputs(args: argparse.Namespace, config: Config) -> dict[str, str]:
    inputs = dict.fromkeys(args.journals, "a journal")
    inputs[args.catalog] = "the catalog"
    inputs[config.sales] = "the sales file"
    for settings in (args.config, os.environ.get("WHITTLE_CONFIG")):
        inputs[settings] = "the settings"
    return {path: what for path, what in inputs.items() if path}


def _with_progress(items: Iterable[Item], label: str, progress: Callable[[str], None]) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        if count % PROGRESS_STEP == 0:
            progress(f"{label}: {count:,}")
        yield item
