"""From an inference to a crowd: the weighted candidates that the planner plans for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol

from ..belief import Belief
from ..policy import Crowd, Customer
from .traces import Trace


class Inference(Protocol):
    """A customer model, inverted on one dialogue."""

    def candidates(self, count: int) -> dict[int, Trace]:
        """The likeliest products that explain the dialogue, each with its trace."""

    def customer(self) -> Customer:
        """The customer, as the planner should expect them to go on."""

    def belief(self) -> Belief:
        """The whole posterior, which costs more than the candidates do."""


def acceptance_chance(priors: Sequence[float], candidates: Mapping[int, Trace]) -> float:
    """The probability that the customer accepts guesses, so that a list shown now can end the session."""
    if not candidates:
        return 1.0
    weights = {product: priors[product] * trace.likelihood for product, trace in candidates.items()}
    accepting = sum(weights[product] * trace.acceptance_chance for product, trace in candidates.items())
    return accepting / sum(weights.values())


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace], negligible: float) -> Crowd:
    """Each candidate in its likeliest state of mind, the likeliest candidate first.

    A list matters only if the customer accepts guesses, so the plan supposes that they do, unless that chance is
    negligible.
    """
    accepts = acceptance_chance(priors, candidates) > negligible
    crowd = []
    for product, trace in candidates.items():
        minds = {mind: chance for mind, chance in trace.minds.items() if mind.accepts_guesses == accepts}
        if minds:
            weight = priors[product] * trace.likelihood * sum(minds.values())
            crowd.append((weight, product, max(minds, key=minds.__getitem__)))
    return tuple(sorted(crowd, key=lambda hypothesis: (-hypothesis[0], hypothesis[1])))
