"""The `fit` action: one set of word weights for several labelled sets, and its score on unseen queries."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from evaluator import HarnessError
from evaluator.terminal import printable, show_status, with_progress
from starter import Finder, Settings

from ..options import count
from ..tuning.settings_file import write_settings
from .fixed_requests import OWN_REQUESTS, read_requests
from .judge import labelled_sets
from .judging import whittle_outcomes
from .labelled import GRADE_GAINS, NO_CONFIG, LabelledSet, Query, digest, load_products
from .pairwise import Example, fitted_weights
from .shops import EXPORTS
from .word_features import Candidate, candidates_for

Weights = dict[str, float]


class Case(NamedTuple):
    labelled: LabelledSet
    query: Query
    candidates: list[Candidate]
    fold: int  # the part that it is held out with


class Score(NamedTuple):
    """Mean nDCG@10 on one set, from the finder itself."""

    name: str
    queries: int
    present: float  # under the default weights
    held_out: float  # each query under the weights fitted without its fold


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", type=Path, nargs="+", metavar="PATH", help="a catalog and its queries, or folders that hold both")
    add("--requests", type=Path, metavar="FOLDER", help="shop data, as for `shops`: fit to its requests as well")
    add("--folds", type=count, default=5, metavar="N", help="parts to hold out in turn (default: %(default)s)")
    add("--by-set", action="store_true", help="hold out each whole set in turn, to see what carries over")
    add("--output", type=Path, metavar="FILE", help="write the weights fitted to everything, as a settings file")
    add("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> str:
    sets = labelled_sets(args.paths, None, NO_CONFIG)
    sets += _request_sets(args.requests) if args.requests else []
    if args.by_set and len(sets) < 2:
        raise HarnessError("--by-set", "needs two or more sets")
    if not args.by_set and not 2 <= args.folds <= min(len(labelled.queries) for labelled in sets):
        raise HarnessError("--folds", "must be at least 2, and at most the number of queries in the smallest set")
    cases = [case for labelled in sets for case in _cases(labelled, args.folds)]
    if args.by_set:
        cases = [case._replace(fold=sets.index(case.labelled)) for case in cases]
    folds = sorted({case.fold for case in cases})
    without = {fold: _fitted([case for case in cases if case.fold != fold]) for fold in folds}
    scores = [_score(labelled, [case for case in cases if case.labelled is labelled], without) for labelled in sets]
    weights = _fitted(cases)
    if args.output:
        write_settings(args.output, weights)
    if args.json:
        return json.dumps({"sets": [score._asdict() for score in scores], "weights": weights}, indent=2)
    return _report(scores, weights, list(without.values()))


def _request_sets(folder: Path) -> list[LabelledSet]:
    """One for each export. The requests of `test.jsonl` are kept out, to judge the result by."""
    requests = [*read_requests(folder / "requests.jsonl"), *read_requests(OWN_REQUESTS / "dev.jsonl")]
    sets = []
    for name in sorted({request.catalog for request in requests}):
        own = [request for request in requests if request.catalog == name]
        queries = tuple(Query(r.target, " ".join(r.says), tuple(r.says), {digest(r.target): 1.0}) for r in own)
        export = folder / EXPORTS / name
        sets.append(LabelledSet(name, load_products(export), queries, GRADE_GAINS, (), export))
    return sets


def _cases(labelled: LabelledSet, folds: int) -> list[Case]:
    """The folds are dealt in the order of the queries' digests, so the file's own order plays no part."""
    show_status(f"Indexing {len(labelled.products):,} products")
    finder = Finder(labelled.products, config=NO_CONFIG)
    queries = sorted(labelled.queries, key=lambda query: digest(query.text))
    return [
        Case(labelled, query, candidates_for(query, finder), place % folds)
        for place, query in enumerate(with_progress(queries, len(queries), f"{labelled.name}: query"))
    ]


def _fitted(cases: Sequence[Case]) -> Weights:
    """Each set counts the same, however many queries it has."""
    show_status(f"Fitting to {len(cases):,} queries")
    sizes = [1 / len(case.labelled.queries) for case in cases]
    total = sum(sizes)
    return fitted_weights([Example(case.candidates, size / total) for case, size in zip(cases, sizes, strict=True)])


def _score(labelled: LabelledSet, cases: Sequence[Case], without: dict[int, Weights]) -> Score:
    held_out = []
    for fold in sorted({case.fold for case in cases}):
        held_out += _ndcgs(labelled, [case.query for case in cases if case.fold == fold], without[fold])
    return Score(labelled.name, len(cases), fmean(_ndcgs(labelled, labelled.queries, {})), fmean(held_out))


def _ndcgs(labelled: LabelledSet, queries: Sequence[Query], weights: Weights) -> list[float]:
    finder = Finder(labelled.products, config=NO_CONFIG, settings=Settings(**weights))
    return [outcome.ndcg for outcome in whittle_outcomes(finder, labelled._replace(queries=tuple(queries)))]


def _report(scores: Sequence[Score], weights: Weights, of_folds: Sequence[Weights]) -> str:
    lines = [f"{'nDCG@10':20} {'Queries':>8} {'Present':>8} {'Held out':>9}"]
    lines += [f"{printable(s.name):20} {s.queries:8,} {s.present:8.3f} {s.held_out:9.3f}" for s in scores]
    lines += ["", f"{'Weight':20} {'Present':>8} {'Fitted':>8}  Over the folds"]
    for name, weight in weights.items():
        spread = [fold[name] for fold in of_folds]
        lines.append(
            f"{name:20} {getattr(Settings(), name):8.2f} {weight:8.2f}  {min(spread):.2f} to {max(spread):.2f}"
        )
    return "\n".join(lines)
