"""The challenge's rewards, and the move that the posterior and the planner make of a dialogue."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from .belief import Belief
from .dialogue import Trace
from .policy import Crowd, Rewards

LAST_TURN = 10
SCORED_RANKS = 10
SLOTS = LAST_TURN * SCORED_RANKS  # no more products than this can ever be shown, so the rest cannot matter


class Inference(Protocol):
    """A customer model, inverted on one dialogue."""

    def candidates(self, count: int) -> dict[int, Trace]: ...

    def belief(self) -> Belief: ...


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace]) -> Crowd:
    """Each candidate in each state of mind that it allows, likeliest first."""
    crowd = [
        (priors[product] * account.likelihood * chance, product, mind)
        for product, account in candidates.items()
        for mind, chance in account.minds.items()
    ]
    return tuple(sorted(crowd, key=lambda hypothesis: (-hypothesis[0], hypothesis[1])))
