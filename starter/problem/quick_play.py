"""The quick move, which needs no search, and an estimate of what playing it on every turn earns."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import accumulate
from operator import itemgetter
from random import Random
from typing import NamedTuple

from ..policy import Crowd, Hypothesis, Rewards, Shown, weight_of, without
from .answer_table import AnswerTable

SAMPLED_ITEMS = 64  # a rough choice of question is made for a sample of this many
FAINT_SHARE = 0.003  # and the lightest items, with up to this share of a crowd's weight, are let go
NEGLIGIBLE_WEIGHT = 1e-4  # the estimate ends when the search is this unlikely to be still going
LOOKS_PER_ITEM = 12  # the work of sorting an item and passing it on to the next turn


class QuickMove(NamedTuple):
    question: int
    shown: Shown
    reward: float  # of the list


class QuickPlay:
    """Asks the most informative question, and shows the items that later turns will have no better slot for."""

    def __init__(self, table: AnswerTable, rewards: Rewards) -> None:
        self.table = table
        self.rewards = rewards
        self._asking_work = cache(lambda items: sum([column.looks(items) for column in table.columns]))

    def move(self, crowd: Crowd, turn: int, is_rough: bool = False) -> QuickMove:
        """The crowd must be in order, likeliest first.

        The list depends on how much an answer will tell, and the best question on who is left after the list. So a
        rough choice of question comes first, and then the list, and then the question again unless `is_rough`.
        """
        sample = _sample(crowd[1:], SAMPLED_ITEMS)
        question, information = self.table.by_information(sample)[0]
        guesses = self._guesses(crowd, turn, groups=math.exp(information))
        shown = tuple([item for _, item, _ in guesses])
        if not is_rough and (left := without(crowd, shown)) != sample:
            question, _ = self.table.by_information(left)[0]
        reward = sum([weight * worth for (weight, _, _), worth in zip(guesses, self.rewards.on[turn], strict=False)])
        return QuickMove(question, shown, reward)

    def work(self, items: int, is_rough: bool = False) -> int:
        """The most looks that a move for so many items takes."""
        rough_work = items * LOOKS_PER_ITEM + self._asking_work(min(items, SAMPLED_ITEMS))
        return rough_work if is_rough else rough_work + self._asking_work(items)

    def estimate(self, crowd: Crowd, turn: int, first: QuickMove, work: float) -> float:
        """The value of a move and quick moves after it, from as many of the possible answers as `work` allows."""
        chance = Random(0)
        value = first.reward
        crowds = self._groups(crowd, first)
        for now in range(turn + 1, self.rewards.last_turn + 1):
            weights = list(map(weight_of, crowds))
            if sum(weights) < NEGLIGIBLE_WEIGHT:
                break
            costs = [self.work(len(crowd), is_rough=True) for crowd in crowds]
            affordable = work / (self.rewards.last_turn + 1 - now) / sum(costs) * len(crowds)
            groups = []
            for place, weight in _followed(weights, max(int(affordable), 1), chance).items():
                followed = _trimmed(crowds[place], weight)
                move = self.move(followed, now, is_rough=True)
                value += move.reward
                work -= costs[place]
                groups += self._groups(followed, move)
            crowds = groups
        return value

    def _guesses(self, crowd: Crowd, turn: int, groups: float) -> list[Hypothesis]:
        """Deal the slots out, the best to the likeliest, and return those who get one of this turn's.

        Each answer is taken to divide the crowd into so many `groups`, each with its own lists. So if that is 2, a
        slot three turns from now has room for 8 items.
        """
        guesses: list[Hypothesis] = []
        dealt, first_free = 0.0, 0
        for _, when in self.rewards.slots[turn]:
            if round(dealt) >= len(crowd) or len(guesses) == len(self.rewards.on[turn]):
                break
            if when == turn:
                weight, _, _ = crowd[round(dealt)]
                place = bisect_left(crowd, -weight, first_free, key=lambda other: -other[0])  # the first of equals
                guesses.append(crowd[place])
                first_free = place + 1
            dealt += groups ** (when - turn)
        return guesses

    def _groups(self, crowd: Crowd, move: QuickMove) -> list[Crowd]:
        """Who is left after a move, by their answer."""
        column = self.table.columns[move.question]
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, item, state in without(crowd, move.shown):
            for answer, chance in column.distributions[column.kinds[item]]:
                if chance:
                    groups.setdefault(answer, []).append((weight * chance, item, state))
        return [tuple(group) for group in groups.values()]


def likeliest_first(crowd: Sequence[Hypothesis]) -> Crowd:
    return tuple(sorted(crowd, key=itemgetter(0), reverse=True))


def _drawn(weights: Sequence[float], count: int, offset: float) -> Counter[int]:
    """How often each place is drawn, in `count` evenly spaced draws by weight."""
    totals = list(accumulate(weights))
    return Counter(bisect_left(totals, (draw + offset) / count * totals[-1]) for draw in range(count))


def _sample(crowd: Crowd, size: int) -> Crowd:
    """A crowd of at most this size that stands for the whole."""
    if len(crowd) <= size:
        return crowd
    drawn = _drawn([weight for weight, _, _ in crowd], size, offset=0.5)
    return tuple([(float(times), *crowd[place][1:]) for place, times in drawn.items()])


def _followed(weights: Sequence[float], count: int, chance: Random) -> dict[int, float]:
    """The places of at most `count` crowds, each with the weight that it stands for."""
    if len(weights) <= count:
        return {place: weight for place, weight in enumerate(weights) if weight}
    share = sum(weights) / count
    return {place: times * share for place, times in _drawn(weights, count, chance.random()).items()}


def _trimmed(crowd: Crowd, total: float) -> Crowd:
    """In order, without its faint tail, and scaled to weigh `total`."""
    crowd = likeliest_first(crowd)
    totals = list(accumulate([weight for weight, _, _ in crowd]))
    last = bisect_left(totals, totals[-1] * (1 - FAINT_SHARE))
    return tuple([(weight / totals[last] * total, item, state) for weight, item, state in crowd[: last + 1]])
