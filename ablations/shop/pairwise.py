"""Weights under which the better product of each pair is likeliest to come first.

A pair counts by how much nDCG would change if the two swapped places, as in LambdaRank (Burges, 2010).
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import mul, sub
from typing import NamedTuple

from .labelled import DEPTH
from .word_features import WEIGHTS, Candidate

# A rater who prefers one product is weaker evidence than a shopper who describes it: the rater's log-odds are the
# model's divided by this. It sets the scale of the words against the details and the popularity, which are not fitted.
RATER_NOISE = 1.4
RIDGE = 1e-4  # times a weight's square, so that one which few queries show stays small
LEAST = 0.03  # so that every weight still breaks ties
START = 0.2  # for every weight, so that no fold starts from what the others have seen
CONTENDERS = 30  # of a query's ranking, which are paired
ROUNDS = 8  # of ranking again, each with one step of Newton's method
SWEEPS = 200  # over the weights, to solve for that step


class Example(NamedTuple):
    candidates: Sequence[Candidate]
    share: float  # of the whole fit


class Pair(NamedTuple):
    differences: tuple[float, ...]  # the better product's features, less the other's
    margin: float  # and its score, less the other's
    importance: float


def fitted_weights(examples: Sequence[Example]) -> dict[str, float]:
    weights = [START] * len(WEIGHTS)
    for _ in range(ROUNDS):
        pairs = [pair for example in examples for pair in _pairs(example, weights)]
        target = _newton_step(pairs, weights)
        weights = [(old + new) / 2 for old, new in zip(weights, target, strict=True)]  # as the pairs will change too
    return {name: round(weight, 2) for name, weight in zip(WEIGHTS, weights, strict=True)}


def _pairs(example: Example, weights: Sequence[float]) -> Iterator[Pair]:
    """Full matches come first whatever the weights, so none is paired with a near miss."""
    scored = [(candidate.score(weights), candidate) for candidate in example.candidates]
    ranking = sorted(scored, key=lambda row: (not row[1].is_full, -row[0]))[:CONTENDERS]
    for (rank, (score, one)), (later, (other_score, other)) in combinations(enumerate(ranking), 2):
        if rank < DEPTH and one.gain != other.gain and one.is_full == other.is_full:
            importance = example.share * abs(one.gain - other.gain) * (_discount(rank) - _discount(later))
            better, worse = (one, other) if one.gain > other.gain else (other, one)
            margin = score - other_score if better is one else other_score - score
            yield Pair(tuple(map(sub, better.features, worse.features)), margin, importance)


def _discount(rank: int) -> float:
    return 1 / math.log2(rank + 2) if rank < DEPTH else 0.0


def _newton_step(pairs: Sequence[Pair], weights: Sequence[float]) -> list[float]:
    """The lowest point of a quadratic that has the slope and curvature of the logistic loss at these weights."""
    wrong = [(1 - math.tanh(pair.margin / RATER_NOISE / 2)) / 2 for pair in pairs]  # the chance of the other order
    pulls = [pair.importance * chance / RATER_NOISE for pair, chance in zip(pairs, wrong, strict=True)]
    bends = [pull * (1 - chance) / RATER_NOISE for pull, chance in zip(pulls, wrong, strict=True)]
    columns = [[pair.differences[place] for pair in pairs] for place in range(len(weights))]
    bent = [list(map(mul, column, bends)) for column in columns]
    slopes = [2 * RIDGE * weight - _dot(column, pulls) for weight, column in zip(weights, columns, strict=True)]
    curvature = [[_dot(row, column) for column in columns] for row in bent]
    for place, row in enumerate(curvature):
        row[place] += 2 * RIDGE
    steps = [0.0] * len(weights)
    for _ in range(SWEEPS):
        for place, row in enumerate(curvature):
            best = steps[place] - (slopes[place] + _dot(row, steps)) / row[place]
            steps[place] = max(best, LEAST - weights[place])
    return [weight + step for weight, step in zip(weights, steps, strict=True)]


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))
