"""The challenge's rewards, and the move that the posterior and the planner make of a dialogue."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from .belief import Belief
from .dialogue import Trace
from .policy import Crowd, Customer, Rewards

LAST_TURN = 10
SCORED_RANKS = 10
SLOTS = LAST_TURN * SCORED_RANKS  # no more products than this can ever be shown, so the rest cannot matter


class Inference(Protocol):
    """A customer model, inverted on one dialogue."""

    def candidates(self, count: int) -> dict[int, Trace]: ...

    def customer(self) -> Customer: ...

    def belief(self) -> Belief: ...


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])


def counting_chance(priors: Sequence[float], candidates: Mapping[int, Trace]) -> float:
    """The probability that a list shown now can end the session."""
    weights = [(priors[product] * account.likelihood, account.counts) for product, account in candidates.items()]
    return sum(weight * counts for weight, counts in weights) / sum(weight for weight, _ in weights) if weights else 1.0


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace], negligible: float) -> Crowd:
    """Each candidate in its likeliest state of mind.

    A list matters only if it counts, so the plan supposes that it does, unless that chance is negligible.
    """
    counting = counting_chance(priors, candidates) > negligible
    crowd = []
    for product, account in candidates.items():
        if minds := {mind: chance for mind, chance in account.minds.items() if (mind.override is None) == counting}:
            weight = priors[product] * account.likelihood * sum(minds.values())
            crowd.append((weight, product, max(minds, key=minds.__getitem__)))
    return tuple(sorted(crowd, key=lambda hypothesis: (-hypothesis[0], hypothesis[1])))
