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
    """P(product | evidence). Its cost grows with the products that the factors name, not with the catalog."""

    def __init__(self, priors: Sequence[float], factors: Iterable[Factor]) -> None:
        self.priors = priors
        self.factors = list(factors)
        logs, rest = _log_likelihoods(self.factors)
        peak = max(max(logs.values(), default=rest), rest)
        if peak == -math.inf:
            peak = 0.0
        self._weights = {product: priors[product] * math.exp(log - peak) for product, log in logs.items()}
        self._rest = math.exp(rest - peak) if len(logs) < len(priors) else 0.0
        unnamed_prior = max(1 - math.fsum(map(priors.__getitem__, logs)), 0.0) if self._rest else 0.0
        self._total = math.fsum(self._weights.values()) + self._rest * unnamed_prior

    def probability(self, product: int) -> float:
        """Zero for every product once the evidence has ruled them all out."""
        weight = self._weights.get(product, self._rest * self.priors[product])
        return weight / self._total if weight else 0.0

    def top(self, count: int) -> list[int]:
        """The likeliest products that are still possible, best first. Ties go to the lower number."""
        weights = self._weights
        best = nlargest(count, sorted(weights), key=weights.__getitem__)
        if self._rest and count and (len(best) < count or weights[best[-1]] <= self._rest):
            unnamed = filterfalse(weights.__contains__, range(len(self.priors)))
            best = nlargest(count, sorted(best + nlargest(count, unnamed, self.priors.__getitem__)), self.probability)
        return [product for product in best if self.probability(product)]


def _log_likelihoods(factors: Sequence[Factor]) -> tuple[dict[int, float], float]:
    """For each product that some factor names, and for all the rest. Logarithms, since long dialogues overflow."""
    ratios: dict[int, float] = {}
    for factor in factors:
        scale = factor.rest or 1.0
        for product, value in factor.values.items():
            ratios[product] = ratios.get(product, 0.0) + (math.log(value / scale) if value else -math.inf)
    exhaustive = [factor.values for factor in factors if not factor.rest]
    for named in exhaustive:
        ratios = {product: log for product, log in ratios.items() if product in named}
    return ratios, -math.inf if exhaustive else 0.0
