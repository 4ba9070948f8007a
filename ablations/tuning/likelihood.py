"""The likelihood of the targets seen, under a prior whose logarithm is linear in a product's features.

Each product is drawn a Poisson number of times, at the rate exp(intercept + coefficients . features). With the
intercept free, that gives the same coefficients as independent draws from the prior. Where no target can repeat, all
that is seen is whether a product was drawn at all, which has the chance 1 - exp(-rate).
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

Vector = tuple[float, ...]

RIDGE = 0.1  # a weak pull to the start, which keeps a coefficient finite when, say, every target has a price
MAX_STEPS, MAX_STEP_SIZE, TOLERANCE = 100, 2.0, 1e-7
MAX_LOG_RATE = 200.0  # either way; it keeps every rate a float above zero


class Observation(NamedTuple):
    features: Vector
    draws: int


class Slope(NamedTuple):
    """A log-likelihood with its derivative and its negated second derivative, in the logarithm of the rate."""

    value: float
    gradient: float
    curvature: float


class Sample:
    """Products, pooled by their features. Coefficients are the intercept, then one for each feature."""

    def __init__(self, observations: Iterable[Observation], repeats: bool) -> None:
        products: Counter[Vector] = Counter()
        draws: Counter[Vector] = Counter()
        for features, count in observations:
            products[features] += 1
            draws[features] += count
        cells = sorted(products)  # So that no sum depends on the order of the catalog's rows.
        self._columns: list[Sequence[float]] = [[1.0] * len(cells), *zip(*cells, strict=True)]
        self._products = [products[cell] for cell in cells]
        self._draws = [draws[cell] for cell in cells]
        self._slope = _counted if repeats else _seen_or_not

    def fitted(self, start: Vector, free: Sequence[int]) -> Vector:
        """The likeliest coefficients of the features, when only those numbered in `free` may leave `start`."""
        return self._climbed(start, free)[0][1:]

    def log_likelihood(self, coefficients: Vector) -> float:
        """At the best intercept, so that it judges which products were drawn and not how many."""
        return self._climbed(coefficients, ())[1]

    def _climbed(self, start: Vector, free: Sequence[int]) -> tuple[Vector, float]:
        """Newton's method on a concave function, halving any step that overshoots."""
        if not any(self._draws):
            return (0.0, *start), 0.0
        mass = sum(map(mul, self._products, self._rates((0.0, *start))))
        origin = point = (math.log(sum(self._draws) / mass), *start)
        moving = [0, *(feature + 1 for feature in free)]
        height, slopes = self._height(point, origin)
        for _ in range(MAX_STEPS):
            step, promised = self._newton_step(slopes, point, origin, moving)
            size = MAX_STEP_SIZE / max(MAX_STEP_SIZE, *map(abs, step.values()))
            while size * promised > TOLERANCE:
                trial = tuple(value + size * step.get(place, 0.0) for place, value in enumerate(point))
                if (found := self._height(trial, origin))[0] > height:
                    point, (height, slopes) = trial, found
                    break
                size /= 2
            else:
                break
        return point, height

    def _rates(self, point: Vector) -> list[float]:
        logs = [0.0] * len(self._products)
        for coefficient, column in zip(point, self._columns, strict=True):
            if coefficient:
                logs = [log + coefficient * feature for log, feature in zip(logs, column, strict=True)]
        return [math.exp(log if abs(log) < MAX_LOG_RATE else math.copysign(MAX_LOG_RATE, log)) for log in logs]

    def _height(self, point: Vector, origin: Vector) -> tuple[float, list[Slope]]:
        slopes = list(map(self._slope, self._rates(point), self._products, self._draws))
        return sum([slope[0] for slope in slopes]) - RIDGE / 2 * math.dist(point[1:], origin[1:]) ** 2, slopes

    def _newton_step(
        self, slopes: list[Slope], point: Vector, origin: Vector, moving: list[int]
    ) -> tuple[dict[int, float], float]:
        """The step for each moving coefficient, and the rise that the gradient promises for it."""
        _, gradients, curvatures = zip(*slopes, strict=True)
        gradient, hessian = [], []
        for i in moving:
            pull = RIDGE * (point[i] - origin[i]) if i else 0.0
            gradient.append(sum(map(mul, gradients, self._columns[i])) - pull)
            weighted = list(map(mul, curvatures, self._columns[i]))
            hessian.append([sum(map(mul, weighted, self._columns[j])) + RIDGE * (i == j) for j in moving])
        step = _solution(hessian, gradient)
        return dict(zip(moving, step, strict=True)), sum(map(mul, step, gradient))


def _counted(rate: float, products: int, draws: int) -> Slope:
    return Slope(draws * math.log(rate) - products * rate, draws - products * rate, products * rate)


def _seen_or_not(rate: float, products: int, seen: int) -> Slope:
    unseen = (products - seen) * rate
    if not seen:
        return Slope(-unseen, -unseen, unseen)
    chance = -math.expm1(-rate)
    gradient = rate * math.exp(-rate) / chance
    curvature = gradient * (rate / chance - 1)
    return Slope(seen * math.log(chance) - unseen, seen * gradient - unseen, seen * curvature + unseen)


def _solution(matrix: list[list[float]], values: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero."""
    rows = [[*row, value] for row, value in zip(matrix, values, strict=True)]
    for place in range(len(rows)):
        pivot = [cell / rows[place][place] for cell in rows[place]]
        rows = [[cell - row[place] * unit for cell, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]
