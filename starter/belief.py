"""The posterior: the prior times a list of factors, over the whole catalog but stored sparsely."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import filterfalse
from typing import NamedTuple


class Factor(NamedTuple):
    """How well each product explains one piece of evidence. Only the ratios between products matter."""

    kind: str
    evidence: str
    values: Mapping[int, float]
    rest: float  # for every product not in `values`
    turn: int = 0

    def of(self, product: int) -> float:
        return self.values.get(product, self.rest)


class Belief:
    """P(product | evidence), for products numbered from 0. The priors may have any scale.

    Given `prior_total`, their sum, its cost grows with the products that the factors name, not with the catalog.
    """

    def __init__(self, priors: Sequence[float], factors: Iterable[Factor], prior_total: float | None = None) -> None:
        self.priors = priors
        self.factors = list(factors)
        self._prior_total = math.fsum(priors) if prior_total is None else prior_total
        logs, rest_log = _log_likelihoods(self.factors)
        if len(logs) >= len(priors):  # there is no rest
            rest_log = -math.inf
        peak = max(max(logs.values(), default=rest_log), rest_log)  # taken off each, so that none overflows
        if peak == -math.inf:
            peak = 0.0
        # A weight is a prior times a likelihood. The products that no factor names share one likelihood, `_rest`.
        self._weights = {product: priors[product] * math.exp(log - peak) for product, log in logs.items()}
        self._rest = math.exp(rest_log - peak)
        self._total = math.fsum(self._weights.values())
        if self._rest:
            named_prior = math.fsum(map(priors.__getitem__, logs))
            self._total += self._rest * max(self._prior_total - named_prior, 0.0)

    def probability(self, product: int) -> float:
        """Zero for every product once the evidence has ruled them all out."""
        weight = self._weights.get(product, self._rest * self.priors[product])
        return weight / self._total if weight else 0.0

    def top(self, count: int) -> list[int]:
        """The likeliest products that are still possible, best first. Ties go to the lower number."""
        weights = self._weights
        best = nlargest(count, sorted(weights), key=weights.__getitem__)
        most_unnamed = self._rest * self._prior_total  # no product that the factors leave out can weigh more
        if most_unnamed and count and (len(best) < count or weights[best[-1]] <= most_unnamed):
            unnamed = filterfalse(weights.__contains__, range(len(self.priors)))
            best += nlargest(count, unnamed, key=self.priors.__getitem__)
            best = nlargest(count, sorted(best), key=self.probability)
        return [product for product in best if self.probability(product)]


def multiplied(tables: Iterable[Mapping[int, float]]) -> dict[int, float]:
    """Tables of ratios, multiplied product by product. One that a table leaves out has 1 there."""
    result: dict[int, float] = {}
    for table in tables:
        both = {product: result[product] * table[product] for product in result.keys() & table.keys()} if result else {}
        result |= table
        result |= both
    return result


def _log_likelihoods(factors: Sequence[Factor]) -> tuple[dict[int, float], float]:
    """For each product that some factor names, and for all the rest. Logarithms, since long dialogues overflow."""
    logs: dict[int, float] = {}
    for factor in factors:
        scale = factor.rest or 1.0
        for product, value in factor.values.items():
            logs[product] = logs.get(product, 0.0) + (math.log(value / scale) if value else -math.inf)
    exhaustive = [factor.values for factor in factors if not factor.rest]  # these rule out all that they do not name
    for named in exhaustive:
        logs = {product: log for product, log in logs.items() if product in named}
    return logs, -math.inf if exhaustive else 0.0
