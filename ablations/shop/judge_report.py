"""What `judge` found on one labelled set, as text or as JSON-ready data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from evaluator.terminal import printable, table

from ..scoring.estimates import Estimate
from .judging import Change, Outcome, gains_and_losses, standing
from .labelled import LabelledSet

HEADINGS = ["Engine", "nDCG@10", "Difference", "MRR@10", "Difference", "Nothing shown"]
QUERY_WIDTH = 80


class Verdict(NamedTuple):
    labelled: LabelledSet
    outcomes: dict[str, list[Outcome]]  # by engine
    reference: str  # the engine that the others are compared with


def verdict_text(verdict: Verdict, detailed: Sequence[str], most: int) -> str:
    """The table of engines. For those that are `detailed`, the queries that gained and lost most follow it."""
    rows = [_row(name, verdict) for name in verdict.outcomes]
    lines = [*_heading(verdict), *table([HEADINGS, *rows])]
    for name in detailed:
        if name != verdict.reference:
            lines += ["", *_change_lines(name, verdict, most)]
    return "\n".join(line.rstrip() for line in lines)


def verdict_data(verdict: Verdict) -> dict[str, object]:
    labelled = verdict.labelled
    return {
        "name": labelled.name,
        "products": len(labelled.products),
        "queries": len(labelled.queries),
        "left_out": labelled.left_out,
        "gains": labelled.gains or "grade",
        "reference": verdict.reference,
        "engines": {name: _engine_data(name, verdict) for name in verdict.outcomes},
    }


def _heading(verdict: Verdict) -> Iterator[str]:
    labelled = verdict.labelled
    queries = "1 query" if len(labelled.queries) == 1 else f"{len(labelled.queries):,} queries"
    sizes = f"{queries}, {len(labelled.products):,} products"
    gains = ", ".join(f"{gain:g}" for gain in labelled.gains)
    worth = f"Grades from 0 up gain {gains}" if gains else "The gain is the grade"
    yield f"{printable(labelled.name)}: {sizes}. {worth}."
    if labelled.left_out:
        names = printable(", ".join(labelled.left_out), QUERY_WIDTH)
        yield f"Left out {len(labelled.left_out):,} with no relevant product on offer: {names}"
    yield f"Differences are from {printable(verdict.reference)}, with paired 95% intervals."


def _row(name: str, verdict: Verdict) -> list[str]:
    own = standing(verdict.outcomes[name], verdict.outcomes[verdict.reference])
    is_reference = name == verdict.reference
    return [
        printable(name),
        f"{own.ndcg:.3f}",
        "" if is_reference else _interval(own.ndcg_difference),
        f"{own.mrr:.3f}",
        "" if is_reference else _interval(own.mrr_difference),
        f"{own.nothing_shown:.1%}",
    ]


def _interval(difference: Estimate) -> str:
    margin = "" if difference.margin is None else f" ± {difference.margin:.3f}"
    return f"{difference.mean:+.3f}{margin}"


def _change_lines(name: str, verdict: Verdict, most: int) -> Iterator[str]:
    gained, lost = gains_and_losses(verdict.outcomes[name], verdict.outcomes[verdict.reference])
    same = len(verdict.labelled.queries) - len(gained) - len(lost)
    yield printable(f"From {verdict.reference} to {name}: {len(gained):,} gained, {len(lost):,} lost, {same:,} level.")
    yield from map(_change_line, [*gained[:most], *lost[:most]])


def _change_line(change: Change) -> str:
    scores = f"{change.after - change.before:+.3f}  {change.before:.3f} to {change.after:.3f}"
    return f"  {scores}  {printable(change.query.text, QUERY_WIDTH)}"


def _engine_data(name: str, verdict: Verdict) -> dict[str, object]:
    outcomes = verdict.outcomes[name]
    own = standing(outcomes, verdict.outcomes[verdict.reference])
    return {
        "ndcg": own.ndcg,
        "ndcg_difference": own.ndcg_difference._asdict(),
        "mrr": own.mrr,
        "mrr_difference": own.mrr_difference._asdict(),
        "nothing_shown": own.nothing_shown,
        "queries": [_outcome_data(outcome) for outcome in outcomes],
    }


def _outcome_data(outcome: Outcome) -> dict[str, object]:
    return {
        "id": outcome.query.id,
        "query": outcome.query.text,
        "ndcg": outcome.ndcg,
        "reciprocal_rank": outcome.reciprocal_rank,
        "shown": outcome.shown,
    }
