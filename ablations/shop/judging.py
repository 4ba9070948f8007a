"""Engines' rankings of a labelled set, scored query by query and compared in pairs."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from statistics import fmean
from typing import NamedTuple

from evaluator.terminal import show_status, with_progress
from starter import Finder, InputError

from ..scoring.estimates import Estimate, estimate
from .labelled import DEPTH, LabelledSet, Query, ndcg, reciprocal_rank
from .peers.roster import PEERS


class Outcome(NamedTuple):
    """How one engine did on one query."""

    query: Query
    ndcg: float
    reciprocal_rank: float
    shown: int


class Standing(NamedTuple):
    """How one engine did on a set. The differences are its own scores less the reference's, query by query."""

    ndcg: float
    ndcg_difference: Estimate
    mrr: float
    mrr_difference: Estimate
    nothing_shown: float  # a share of the queries


class Change(NamedTuple):
    """One query's nDCG under the reference, and under another engine."""

    query: Query
    before: float
    after: float


def whittle_ranking(finder: Finder, query: Query) -> list[str]:
    return shown_after(finder, query.turns)


def shown_after(finder: Finder, turns: Sequence[str], depth: int = DEPTH) -> list[str]:
    """What a new conversation shows after the last turn. A message that is refused shows nothing."""
    chat = finder.start()
    try:
        replies = [chat.say(turn, depth) for turn in turns]
    except InputError:
        return []
    return [match.id for match in replies[-1].products]


def whittle_outcomes(finder: Finder, labelled: LabelledSet) -> list[Outcome]:
    queries = with_progress(labelled.queries, len(labelled.queries), "Whittle: query")
    return [outcome(query, whittle_ranking(finder, query)) for query in queries]


def peer_outcomes(name: str, labelled: LabelledSet) -> list[Outcome]:
    show_status(f"{name}: indexing {len(labelled.products):,} products")
    with closing(PEERS[name].start(labelled.products)) as engine:
        queries = with_progress(labelled.queries, len(labelled.queries), f"{name}: query")
        return [outcome(query, engine.search(query.text)) for query in queries]


def outcome(query: Query, ranking: Sequence[str]) -> Outcome:
    return Outcome(query, ndcg(ranking, query.gains), reciprocal_rank(ranking, query.gains), len(ranking))


def standing(outcomes: Sequence[Outcome], reference: Sequence[Outcome]) -> Standing:
    pairs = list(zip(outcomes, reference, strict=True))
    return Standing(
        ndcg=fmean(own.ndcg for own in outcomes),
        ndcg_difference=estimate([own.ndcg - other.ndcg for own, other in pairs]),
        mrr=fmean(own.reciprocal_rank for own in outcomes),
        mrr_difference=estimate([own.reciprocal_rank - other.reciprocal_rank for own, other in pairs]),
        nothing_shown=fmean(not own.shown for own in outcomes),
    )


def gains_and_losses(outcomes: Sequence[Outcome], reference: Sequence[Outcome]) -> tuple[list[Change], list[Change]]:
    """The queries whose nDCG rose, and those whose nDCG fell, each with the largest change first."""
    changes = [Change(own.query, other.ndcg, own.ndcg) for own, other in zip(outcomes, reference, strict=True)]
    changes.sort(key=lambda change: -abs(change.after - change.before))
    gained = [change for change in changes if change.after > change.before]
    lost = [change for change in changes if change.after < change.before]
    return gained, lost
