"""The `compare` action."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

from evaluator import Customer, session_score, summarise
from evaluator.customers import CUSTOMERS, WORDINGS
from evaluator.files import Row, replacing
from evaluator.play import Record
from evaluator.report import error_lines, heading
from evaluator.scoring import by_scenario, kit_results
from evaluator.terminal import printable, table

from ..agents.contestants import BUILT_IN, origin_lines
from ..comparison import Standing, compare
from ..matches import BATCH_SESSIONS, load_suite, local_processes
from ..options import add_data_options, add_run_options, check_outputs, count, data_files
from ..release.library import working_library

VERSION = 1
SHOWN_SESSIONS = 5


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = f"Agents known by name: {', '.join(BUILT_IN)}."
    kinds = "a name below, a snapshot, a settings file, or an agent's file, folder or module"
    add("agents", nargs="+", metavar="AGENT", help=f"{kinds}; the first is the reference")
    add_data_options(parser)
    add("--customer", choices=CUSTOMERS, default="scripted", help="who talks to them (default: %(default)s)")
    add("--wordings", choices=WORDINGS, default="dev", help="for unscripted customers (default: %(default)s)")
    add("--seed", type=int, default=0, help="likewise (default: %(default)s)")
    add_run_options(parser)
    add("--batch", type=count, default=BATCH_SESSIONS, metavar="N", help="sessions a task (default: %(default)s)")
    add("--json", action="store_true", help="print JSON, with every session")
    add("--output", type=Path, metavar="FILE", help="also write that JSON here")


def run(args: Namespace) -> str:
    files, customer = data_files(args), Customer(args.customer, args.wordings, args.seed)
    check_outputs([args.output], files)
    with replacing(args.output) if args.output else nullcontext() as stream, local_processes(args.workers) as executor:
        standings = compare(
            args.agents,
            load_suite(files.catalog, files.sessions),
            customer=customer,
            limit=args.limit,
            executor=executor,
            batch_size=args.batch,
            snapshots=args.snapshots,
        )
        about = {"version": VERSION, "synthetic": files.synthetic, "customer": asdict(customer)}
        about["library"] = str(working_library())
        document = json.dumps({**about, "agents": [_data(standing) for standing in standings]}, indent=2)
        if stream:
            stream.write(document.encode() + b"\n")
    if args.json:
        return document
    return "\n".join([*heading(files, customer), *origin_lines(args.agents), *_lines(standings)]).rstrip()


def _data(standing: Standing) -> Row:
    scenarios = by_scenario(standing.records)
    return {
        "name": standing.name,
        "score": summarise(standing.records).score,
        "difference": standing.difference._asdict(),
        "scenarios": {
            name: {"score": summary.score, "difference": standing.in_scenario(name).difference._asdict()}
            for name, summary in scenarios.items()
        },
        "differing": [record.session.sample_id for record, _ in standing.differing],
        "errors": summarise(standing.records).errors,
        "results": kit_results(standing.records),
    }


def _lines(standings: list[Standing]) -> Iterator[str]:
    first = standings[0]
    headings = ("Agent", "Score", "Hit@10", "MRR", "MTTC", "Difference, 95%", "Better", "Worse")
    yield from ["", *table([headings, *(_overall_row(standing, standing is first) for standing in standings)]), ""]
    scenarios = [f"{printable(name)} ({summary.sessions:,})" for name, summary in by_scenario(first.records).items()]
    yield from [*table([("By scenario", *scenarios), *map(_scenario_row, standings)]), ""]
    for standing in standings:
        if failures := error_lines(summarise(standing.records)):
            yield from [f"{printable(standing.name)}: {failures[0]}", *failures[1:]]
        if differing := standing.differing:
            title = f"Widest gaps of {len(differing):,}"
            rows = [(printable(a.session.sample_id), _outcome(b), _outcome(a)) for a, b in differing[:SHOWN_SESSIONS]]
            yield from [*table([(title, printable(first.name), printable(standing.name)), *rows]), ""]


def _overall_row(standing: Standing, is_reference: bool) -> list[str]:
    total = summarise(standing.records)
    better = sum(session_score(own) > session_score(other) for own, other in standing.differing)
    against = [standing.difference.text(), f"{better:,}", f"{len(standing.differing) - better:,}"]
    figures = [f"{total.score:.4f}", f"{total.hit_rate:.4f}", f"{total.mrr:.4f}", f"{total.mttc:.2f}"]
    return [printable(standing.name), *figures, *(["reference", "", ""] if is_reference else against)]


def _scenario_row(standing: Standing) -> list[str]:
    return [printable(standing.name), *(f"{summary.score:.4f}" for summary in by_scenario(standing.records).values())]


def _outcome(record: Record) -> str:
    return f"turn {record.turns_to_hit}, rank {record.rank}" if record.hit else "missed"
