"""What the challenge pays for a hit."""

from __future__ import annotations

from functools import lru_cache

from ..policy import Rewards

LAST_TURN = 10
SCORED_RANKS = 10
SLOTS = LAST_TURN * SCORED_RANKS  # no more products than this can ever be shown, so the rest cannot matter


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])
