"""Refusing a prior or rewards that the planner cannot solve, with the reason."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from itertools import accumulate, islice, pairwise
from typing import Any, TypeVar

from ..errors import InputError
from ..policy import beats

Item = TypeVar("Item")

MAX_TURNS = 100
MAX_RANKS = 100


def amount(value: Any, what: str) -> float:
    """A finite number of 0 or more, as a float. `what` names it in the error."""
    try:
        if 0 <= value < math.inf:
            return float(value)
    except (TypeError, ValueError, ArithmeticError):
        pass
    raise InputError(f"{what} must be a finite number, 0 or more, not {value!r:.50}")


def checked_prior(prior: Mapping[Item, float]) -> dict[Item, float]:
    """The weights relative to the greatest, so that no scale overflows."""
    if not isinstance(prior, Mapping):
        raise InputError("the prior must map each item to a weight; for equal weights, use dict.fromkeys(items, 1)")
    weights = {item: amount(weight, f"the weight of {item!r:.50}") for item, weight in prior.items()}
    greatest = max(weights.values(), default=0.0)
    if not greatest:
        raise InputError("the prior needs an item with a weight above 0")
    return {item: weight / greatest for item, weight in weights.items()}


def checked_rewards(rewards: Iterable[Iterable[float]]) -> list[list[float]]:
    """A row for each turn. The planner takes it that a hit is never worth more for coming later or lower."""
    rows = [_row(row, turn) for turn, row in enumerate(_listed(rewards, MAX_TURNS, "the rewards", "turns"), 1)]
    for turn, (earlier, row) in enumerate(pairwise(rows), 2):
        for rank, reward in enumerate(row, 1):
            before = earlier[rank - 1] if rank <= len(earlier) else 0.0
            if beats(reward, before):
                raise InputError(
                    f"rewards must not rise with the turn: rank {rank} is worth {before} on turn {turn - 1}"
                    f" and {reward} on turn {turn}"
                )
            row[rank - 1] = min(reward, before)
    if not rows[0][0]:
        raise InputError("the rewards are all 0, so there is nothing to plan for")
    return rows


def _row(row: Any, turn: int) -> list[float]:
    listed = _listed(row, MAX_RANKS, f"the rewards of turn {turn}", "ranks")
    rewards = [amount(reward, f"the reward for turn {turn}, rank {rank}") for rank, reward in enumerate(listed, 1)]
    for rank, (above, reward) in enumerate(pairwise(rewards), 2):
        if beats(reward, above):
            raise InputError(
                f"rewards must not rise with the rank: turn {turn} gives {above} at rank {rank - 1}"
                f" and {reward} at rank {rank}"
            )
    return list(accumulate(rewards, min))  # a rise that is only rounding error is levelled


def _listed(values: Any, most: int, what: str, unit: str) -> list[Any]:
    is_a_list = isinstance(values, Iterable) and not isinstance(values, (str, Mapping))
    listed = list(islice(values, most + 1)) if is_a_list else []
    if not 1 <= len(listed) <= most:
        raise InputError(f"{what} must be a list of 1 to {most} {unit}, as in [[1.0, 0.5], [0.8, 0.4]]")
    return listed
