"""Fitting the prior's settings to the targets of labelled sessions, and deciding which changes to keep."""

from __future__ import annotations

import hashlib
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import stdev
from typing import NamedTuple

from starter.catalog_index.prior import Traits, prior_weights
from starter.settings import DEFAULTS

from .likelihood import Observation, Sample, Vector

EXPONENT = "prior_exponent"
TUNED = (EXPONENT, "price_factor", "age_factor")
FOLDS = 5

# To be kept, a change must win on held-out products in all three ways.
MIN_GAIN = 5.0  # nats in all: the targets are 150 times likelier, which luck seldom gives
MIN_GAIN_A_TARGET = 0.01  # nats; with enough sessions, differences too small to matter pass the first test
MIN_FOLDS_WON = 3

Choice = tuple[int, ...]  # the places in TUNED of the settings that may change


class Gain(NamedTuple):
    """How much likelier one prior makes held-out targets than another does."""

    nats: float  # a target
    error: float  # its standard error, from the spread of the folds
    folds_won: int


class Change(NamedTuple):
    """One setting's fit, and what it adds to the other changes that were kept."""

    setting: str
    default: float
    fitted: float
    gain: Gain
    kept: bool


class Tuning(NamedTuple):
    targets: int
    repeats: bool  # whether they were taken to be drawn with repeats
    changes: list[Change]
    gain: Gain  # of all the kept changes, over the defaults

    @property
    def kept(self) -> dict[str, float]:
        return {change.setting: change.fitted for change in self.changes if change.kept}


def tuned(products: Mapping[str, Traits], targets: Sequence[str]) -> Tuning:
    """If no target repeats, they are taken to have been drawn without repeats, as the challenge's are."""
    draws = Counter(targets)
    repeats = len(draws) < len(targets)
    features = dict(zip(products, _features(list(products.values())), strict=True))
    folds: list[list[Observation]] = [[] for _ in range(FOLDS)]
    # Products are held out rather than sessions: a random part of a draw without repeats is not itself such a draw.
    # Targets are dealt first, so that each fold has its share.
    for place, product in enumerate(sorted(products, key=lambda product: (product not in draws, _digest(product)))):
        folds[place % FOLDS].append(Observation(features[product], draws[product]))
    trials = Trials(folds, repeats, len(targets))
    kept = trials.best_choice()
    changes = [trials.change(place, kept) for place in range(len(TUNED))]
    return Tuning(len(targets), repeats, changes, trials.gain(kept, ()))


class Trials:
    """Every choice of settings to change, fitted on all folds but one and judged on that one."""

    def __init__(self, folds: list[list[Observation]], repeats: bool, targets: int) -> None:
        def sample(kept: Sequence[list[Observation]]) -> Sample:
            return Sample((observation for fold in kept for observation in fold), repeats)

        self._targets = targets
        self._whole = sample(folds)
        self._start = tuple(_coefficient(name, getattr(DEFAULTS, name)) for name in TUNED)
        splits = [(sample(folds[:n] + folds[n + 1 :]), sample([fold])) for n, fold in enumerate(folds)]
        self._held_out = {
            choice: [test.log_likelihood(self._fitted(train, choice)) for train, test in splits]
            for size in range(len(TUNED) + 1)
            for choice in combinations(range(len(TUNED)), size)
        }

    def best_choice(self) -> Choice:
        """The likeliest of those in which every change earns its place, given the others."""
        earned = [c for c in self._held_out if all(self._wins(self.gain(c, _without(c, place))) for place in c)]
        return max(earned, key=lambda choice: sum(self._held_out[choice]))

    def change(self, place: int, kept: Choice) -> Change:
        name, choice = TUNED[place], tuple(sorted({*kept, place}))
        coefficient = self._fitted(self._whole, choice)[place]
        value = float(f"{coefficient if name == EXPONENT else math.exp(coefficient):.4g}")
        return Change(name, getattr(DEFAULTS, name), value, self.gain(choice, _without(choice, place)), place in kept)

    def gain(self, choice: Choice, rival: Choice) -> Gain:
        gains = [ours - theirs for ours, theirs in zip(self._held_out[choice], self._held_out[rival], strict=True)]
        error = stdev(gains) * math.sqrt(FOLDS)
        return Gain(sum(gains) / self._targets, error / self._targets, sum(gain > 0 for gain in gains))

    def _fitted(self, sample: Sample, choice: Choice) -> Vector:
        """The exponent, which comes first, stops at 0: no setting is negative."""
        coefficients = sample.fitted(self._start, choice)
        return coefficients if coefficients[0] >= 0 else sample.fitted((0.0, *self._start[1:]), _without(choice, 0))

    def _wins(self, gain: Gain) -> bool:
        return gain.nats >= max(MIN_GAIN / self._targets, MIN_GAIN_A_TARGET) and gain.folds_won >= MIN_FOLDS_WON


def _features(products: Sequence[Traits]) -> list[Vector]:
    """What each setting's coefficient multiplies in the logarithm of the prior, read off the agent's own formula."""
    flat = DEFAULTS._replace(prior_exponent=0.0, price_factor=1.0, age_factor=1.0)
    units = (flat._replace(prior_exponent=1.0), flat._replace(price_factor=math.e), flat._replace(age_factor=math.e))
    return list(zip(*(map(math.log, prior_weights(products, unit)) for unit in units), strict=True))


def _coefficient(name: str, value: float) -> float:
    return value if name == EXPONENT else math.log(value)


def _without(choice: Choice, place: int) -> Choice:
    return tuple(other for other in choice if other != place)


def _digest(product: str) -> bytes:
    return hashlib.sha256(ascii(product).encode()).digest()
