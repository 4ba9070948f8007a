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

from ..policy import Crowd, Hypothesis, Rewards, Shown, left_after, weight_of
from .answer_table import LOOKS_PER_ANSWER, AnswerTable

SAMPLED_ITEMS = 64  # a rough choice of question is made for a sample of this many
FAINT_SHARE = 0.003  # and the lightest items, with up to this share of a crowd's weight, are let go
NEGLIGIBLE_WEIGHT = 1e-4  # the estimate ends when the search is this unlikely to be still going
LOOKS_PER_ITEM = 12  # the work of sorting an item and passing it on to the next turn, with up to two answers


class QuickMove(NamedTuple):
    question: int
    shown: Shown
    reward: float  # of the list


class QuickPlay:
    """Asks the most informative question, and shows the items that later turns will have no better slot for."""

    def __init__(self, table: AnswerTable, rewards: Rewards) -> None:
        self.table = table
        self.rewards = rewards
        self._item_work = LOOKS_PER_ITEM + LOOKS_PER_ANSWER * max(max(column.width for column in table.columns) - 2, 0)
        self._asking_work = cache(lambda items: sum([column.looks(items) for column in table.columns]))

    def move(self, crowd: Crowd, turn: int, is_rough: bool = False) -> QuickMove:
        """The crowd must be in order, likeliest first.

        The list depends on how much an answer will tell, and the best question on who is left after the list. So a
        rough choice of question comes first, and then the list, and then the question again unless `is_rough`.
        """
        sample = _sample(crowd[1:], SAMPLED_ITEMS)  # the likeliest is always guessed, so no question is for it
        question, information = self.table.by_information(sample)[0]
        groups = min(math.exp(information), self._even_groups(sample, question))
        guesses = self._guesses(crowd, turn, groups)
        if is_rough:
            return self._priced(guesses, question, turn)
        return self.move_showing(guesses, crowd, turn)

    def move_showing(self, guesses: Crowd, crowd: Crowd, turn: int) -> QuickMove:
        """These guesses, with the most informative question for the rest of the crowd."""
        left = left_after(crowd, _items(guesses))
        question, _ = self.table.by_information(left)[0]
        return self._priced(guesses, question, turn)

    def work(self, items: int, is_rough: bool = False) -> int:
        """The looks that a move for so many items takes."""
        rough_work = items * self._item_work + self._asking_work(min(items, SAMPLED_ITEMS))
        return rough_work if is_rough else rough_work + self._asking_work(items)

    def estimate(self, crowd: Crowd, turn: int, first: QuickMove, work: float) -> float:
        """The value of a move and quick moves after it, from as many of the possible answers as `work` allows."""
        chance = Random(0)
        value = first.reward
        crowds = self._groups(left_after(crowd, first.shown), first.question)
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
                groups += self._groups(left_after(followed, move.shown), move.question)
            crowds = groups
        return value

    def _priced(self, guesses: Crowd, question: int, turn: int) -> QuickMove:
        reward = sum([weight * worth for (weight, _, _), worth in zip(guesses, self.rewards.on[turn], strict=False)])
        return QuickMove(question, _items(guesses), reward)

    def _even_groups(self, crowd: Crowd, question: int) -> float:
        """How many equal groups would leave two items together as often as this question does.

        One that names a few items and leaves the rest in one group has much information, but is little help to most.
        """
        weights = list(map(weight_of, self._groups(crowd, question)))
        total = sum(weights)
        return max(1 / sum([(weight / total) ** 2 for weight in weights]), 1.0) if total else 1.0

    def _guesses(self, crowd: Crowd, turn: int, groups: float) -> Crowd:
        """Deal the slots out, the best to the likeliest, and return those who get one of this turn's.

        Each answer is taken to divide the crowd into so many `groups`, each with its own lists. So if that is 2, a
        slot three turns from now has room for 8 items.
        """
        places: list[int] = []
        dealt = 0.0  # how many items have a better slot than this one
        for _, when in self.rewards.slots[turn]:
            if round(dealt) >= len(crowd) or len(places) == len(self.rewards.on[turn]):
                break
            if when == turn:
                places.append(_first_as_likely(crowd, round(dealt), start=places[-1] + 1 if places else 0))
            dealt += groups ** (when - turn)
        return tuple([crowd[place] for place in places])

    def _groups(self, crowd: Crowd, question: int) -> list[Crowd]:
        """The crowd by its answers. Unlike `Planner.split` it caches nothing, as these crowds are large."""
        column = self.table.columns[question]
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, item, state in crowd:
            for answer, chance in column.distributions[column.kinds[item]]:
                if chance:
                    groups.setdefault(answer, []).append((weight * chance, item, state))
        return [tuple(group) for group in groups.values()]


def likeliest_first(crowd: Sequence[Hypothesis]) -> Crowd:
    return tuple(sorted(crowd, key=itemgetter(0), reverse=True))


def _items(crowd: Crowd) -> Shown:
    return tuple([item for _, item, _ in crowd])


def _first_as_likely(crowd: Crowd, place: int, start: int) -> int:
    """The first place from `start` on whose item is as likely as the one at `place`, so that ties go to the earlier."""
    weight, _, _ = crowd[place]
    return bisect_left(crowd, True, lo=start, key=lambda other: other[0] <= weight)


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
