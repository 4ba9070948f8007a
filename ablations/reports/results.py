"""The `results` action: every experiment on the benchmark data, written between the markers of a Markdown page."""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from evaluator import load_catalog, load_sessions
from evaluator.sessions import Session, session_from
from evaluator.synthetic import draw_sessions, target_weights
from starter import InputError

from ..agents.contestants import WHITTLE
from ..bound.expect import USUAL, expectation, expectation_rows
from ..matches import Suite, local_processes
from ..options import add_run_options
from ..release.library import installed_notice
from .report import publishing
from .report_page import ablation_chart, report_html
from .study import Material, Sizes, Study, releases, studied
from .tables import SECTIONS, Table, study_tables

NOTICE = (
    "The stand-in catalog and all sessions and customers are synthetic; the listings are real. "
    "No figure here is a score on the official catalog."
)
EXPECTED = "expected"
BLOCK = re.compile(r"^(<!-- table: (\w+) -->\n)(?:(?!<!-- ).*\n)*(<!-- end -->)$", re.MULTILINE)
MARKUP = re.compile(r"[\\`*_\[\]<>|&]")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="the benchmark data: standin.jsonl.gz, listings.jsonl.gz and their sessions")
    add("--page", type=Path, default=Path("docs", "results.md"), metavar="FILE", help="default: %(default)s")
    add("--report", type=Path, metavar="FILE", help="also write the same experiments as an HTML report")
    add_run_options(parser)


def run(args: Namespace) -> str:
    _page_text(args.page)  # Now, so that a missing marker is not found out at the end.
    material = _material(args.folder, Sizes().capped(args.limit))
    versions = releases(args.snapshots) or [WHITTLE]

    def page(study: Study) -> str:
        tables = {**study_tables(study), EXPECTED: [_expected(material.large.catalog.path, args.workers)]}
        return with_tables(_page_text(args.page), tables)  # Read again, in case its prose was edited meanwhile.

    chart = args.page.parent / "images" / "ablations.svg"
    with publishing({args.page: page, chart: ablation_chart, args.report: report_html}) as publish:
        with local_processes(args.workers) as executor:
            study = studied(material, versions, "test", Sizes().capped(args.limit), executor)
        return "\n".join([*installed_notice("the rows named whittle, and the ablations, are of"), publish(study)])


def _material(folder: Path, sizes: Sizes) -> Material:
    popular, weighted, uniform, drawn = _suites(
        folder, "standin", "Stand-in", ("popular", "weighted", "uniform"), sizes
    )
    *listed, drawn_listings = _suites(folder, "listings", "Listings", ("weighted", "uniform"), sizes)
    large = replace(weighted, title="Synthetic stand-in, weighted targets")  # The chart stands alone, so it must say.
    return Material([popular, weighted, uniform, *listed], [drawn, drawn_listings], large, NOTICE)


def _suites(folder: Path, stem: str, title: str, kinds: tuple[str, ...], sizes: Sizes) -> list[Suite]:
    """A suite for each file of sessions, then one of popular targets drawn afresh. They share one catalog."""
    path = (folder / f"{stem}.jsonl.gz").absolute()
    weights = target_weights(path)
    sessions = {kind: _sessions(folder / f"{stem}_{kind}.jsonl", weights) for kind in kinds}
    drawn = draw_sessions(weights, min(sizes.customer, len(weights)), repeats=False)
    sessions["drawn popular"] = [session_from(row) for row in drawn]
    catalog = load_catalog(path, keep={session.target for group in sessions.values() for session in group})
    return [Suite(f"{title} {kind}", catalog, group) for kind, group in sessions.items()]


def _sessions(path: Path, products: Mapping[str, float]) -> list[Session]:
    sessions = load_sessions(path)
    if stray := next((session for session in sessions if session.target not in products), None):
        raise InputError(f"the target {stray.target!r} is not in its catalog", path, stray.line)
    return sessions


def _expected(catalog: Path, workers: int | None) -> Table:
    result = expectation(catalog, method=USUAL._replace(workers=workers or USUAL.workers))
    return Table(f"Every session of the stand-in's {result.products:,} products.", expectation_rows(result))


def _page_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read: {error.strerror}", path) from error
    except UnicodeDecodeError as error:
        raise InputError("not UTF-8 text", path) from error
    marked = {block[2] for block in BLOCK.finditer(text)}
    if missing := [name for name in (*SECTIONS, EXPECTED) if name not in marked]:
        raise InputError(f"needs the line <!-- table: {missing[0]} --> and, after it, <!-- end -->", path)
    return text


def with_tables(page: str, tables: Mapping[str, list[Table]]) -> str:
    """The page with these tables between their markers, and all else as it was."""

    def filled(block: re.Match[str]) -> str:
        opening, name, closing = block.groups()
        return f"{opening}{''.join(map(_markdown, tables[name]))}\n{closing}" if name in tables else block[0]

    return BLOCK.sub(filled, page)


def _markdown(table: Table) -> str:
    rows = [[MARKUP.sub(r"\\\g<0>", cell) for cell in row] for row in table.rows]
    if rows:
        rows.insert(1, ["---" if place < table.text_columns else "--:" for place in range(len(rows[0]))])
    grid = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return f"\n{table.caption}\n" + (f"\n{grid}" if grid else "")
