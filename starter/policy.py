"""The dynamic program that chooses a question and a list of guesses together.

A crowd is the candidates that are still possible, each with a weight. Its value on turn t is

    V(crowd, t) = max over question and list of [reward of the list now + sum over answers of V(who is left, t + 1)]

Weights are not normalised, so a crowd's value already carries the chance of reaching it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, Protocol

from .settings import Settings

Hypothesis = tuple[float, int, Any]  # a weight, a product, and the state of a customer who wants it
# Likeliest first. `Planner` needs each product to be there once, and either all or none to accept guesses.
Crowd = tuple[Hypothesis, ...]
Shown = tuple[int, ...]  # a list of guesses, best first

TOLERANCE = 1e-12  # relative; a move must win by more than rounding error to displace an earlier one
REWARD_PLACES = 12  # rewards that agree to this many places are equal


class Customer(Protocol):
    """What the planner needs of a customer model. Its states and its questions may be any hashable values."""

    def questions(self, states: Iterable[Any]) -> Sequence[Any]:
        """At least one question, the safest first."""

    def answers(self, state: Any, question: Any, turn: int) -> Iterable[tuple[float, Hashable, Any]]:
        """The answers that may come on that turn, each with its chance and the state that it leaves."""

    def accepts_guesses(self, state: Any) -> bool:
        """Whether showing this customer their product ends the search."""


class Rewards:
    """What a hit is worth at each turn and rank, both counted from 1. A slot is one rank on one turn.

    The planner's short cuts hold only if no reward is negative, and none rises with the turn or with the rank.
    """

    def __init__(self, table: Sequence[Sequence[float]]) -> None:
        self.last_turn = len(table)
        self.ranks = len(table[0])
        self.on = dict(enumerate(table, 1))
        slots = [(round(reward, REWARD_PLACES), turn) for turn, row in self.on.items() for reward in row]
        slots.sort(key=lambda slot: -slot[0])  # of equal rewards, the earlier stays first
        # From each turn on, the (reward, turn) of every slot still to come, best first.
        self.slots = {now: [slot for slot in slots if slot[1] >= now] for now in range(1, self.last_turn + 2)}

    def nth_best(self, n: int, turn: int) -> float:
        """The reward of the n-th best slot from this turn on, or 0 if there are not so many."""
        slots = self.slots[turn]
        return slots[n - 1][0] if n <= len(slots) else 0.0


class Move(NamedTuple):
    """A list to show and a question to ask, with the value of playing them and then playing on."""

    value: float
    question: Any
    shown: Shown
    weight: float  # of the crowd that was planned for, by which `value` divides to give an expectation


def weight_of(crowd: Iterable[Hypothesis]) -> float:
    return sum([weight for weight, _, _ in crowd])


def left_after(crowd: Crowd, shown: Shown) -> Crowd:
    """Who is left once these guesses have proved wrong."""
    return tuple([hypothesis for hypothesis in crowd if hypothesis[1] not in shown])


def beats(value: float, other: float) -> bool:
    return value > other * (1 + TOLERANCE)


class Planner:
    """One decision's search. It is exact for small crowds, and narrows for large ones as `Settings` says."""

    def __init__(self, customer: Customer, rewards: Rewards, settings: Settings) -> None:
        self.customer = customer
        self.rewards = rewards
        self.settings = settings
        self._work = 0  # answers predicted so far
        self._values: dict[tuple[Crowd, int], float] = {}
        self._answers: dict[tuple[Any, int], dict[Any, Any]] = {}

    def best_move(self, crowd: Crowd, turn: int) -> Move:
        return self._best(self.moves(crowd, turn), crowd, turn)

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """The best list for each question worth asking."""
        if self.is_settled(crowd, turn):
            value, shown = self._allocation(crowd, turn)
            return iter([Move(value, self._questions(crowd)[0], shown, weight_of(crowd))])
        crowd = crowd[: self.settings.planned_candidates]
        return (self._move(crowd, question, turn, self.settings.contenders) for question in self._questions(crowd))

    def value(self, crowd: Crowd, turn: int) -> float:
        """V(crowd, turn)."""
        if not crowd or turn > self.rewards.last_turn:
            return 0.0
        weight, _, state = crowd[0]
        if len(crowd) == 1 and self.customer.accepts_guesses(state):
            return weight * self.rewards.on[turn][0]
        if (known := self._values.get((crowd, turn))) is None:
            is_settled = self.is_settled(crowd, turn)
            known = self._allocation(crowd, turn)[0] if is_settled else self._searched_value(crowd, turn)
            self._values[crowd, turn] = known
        return known

    def split(self, crowd: Crowd, question: Any, turn: int) -> list[Crowd]:
        """The crowd, divided by what each would answer on the next turn. One who may answer either way is in both."""
        self._work += len(crowd)
        known = self._answers.setdefault((question, turn), {})
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, product, state in crowd:
            if (answers := known.get(state)) is None:
                answers = known[state] = self.customer.answers(state, question, turn + 1)
            for chance, answer, after in answers:
                groups.setdefault(answer, []).append((weight * chance, product, after))
        return [tuple(group) for group in groups.values()]

    def is_settled(self, crowd: Crowd, turn: int) -> bool:
        """Whether no answer can help any more: the turn is the last, or all would answer alike."""
        if turn == self.rewards.last_turn:
            return True
        _, _, first = crowd[0]
        return self.customer.accepts_guesses(first) and all(state == first for _, _, state in crowd)

    def ceiling(self, crowd: Crowd, turn: int) -> float:
        """A value that no move can pass: the likeliest is guessed now, and all others have the next best slot."""
        first, second = self.rewards.nth_best(1, turn), self.rewards.nth_best(2, turn)
        likeliest = max(self._stakes(crowd).values(), default=0.0)
        return likeliest * (first - second) + second * weight_of(crowd)

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        safest, *others = self._questions(crowd)
        tries_others = bool(others) and self._is_small(crowd)
        most = self._move(crowd, safest, turn, contenders=1).value
        if tries_others:
            ceiling = self.ceiling(crowd, turn)
            for question in others:
                if not beats(ceiling, most):
                    break
                value = self._move(crowd, question, turn, contenders=1, to_beat=most).value
                if beats(value, most):
                    most = value
        return most

    def _best(self, moves: Iterator[Move], crowd: Crowd, turn: int) -> Move:
        """Moves are worked out as they are needed, and none is needed once one has reached the ceiling."""
        best = next(moves)
        ceiling = self.ceiling(crowd, turn)
        while beats(ceiling, best.value) and (move := next(moves, None)):
            if beats(move.value, best.value):
                best = move
        return best

    def _questions(self, crowd: Crowd) -> Sequence[Any]:
        return self.customer.questions([state for _, _, state in crowd])

    def _is_small(self, crowd: Crowd) -> bool:
        """Whether to try every question and every list."""
        return len(crowd) <= self.settings.exact_candidates and self._work < self.settings.planning_work

    def _stakes(self, crowd: Crowd) -> dict[int, float]:
        """For each product, the weight that showing it now would win."""
        _, _, state = crowd[0]
        return {product: weight for weight, product, _ in crowd} if self.customer.accepts_guesses(state) else {}

    def _allocation(self, crowd: Crowd, turn: int) -> tuple[float, Shown]:
        """With nothing left to learn, the best slot goes to the likeliest product, the next to the next, and so on."""
        stakes = self._stakes(crowd)
        likeliest_first = sorted(stakes, key=stakes.__getitem__, reverse=True)
        pairs = list(zip(likeliest_first, self.rewards.slots[turn], strict=False))
        value = sum([stakes[product] * reward for product, (reward, _) in pairs])
        return value, tuple([product for product, (_, when) in pairs if when == turn])

    def _move(self, crowd: Crowd, question: Any, turn: int, contenders: int, to_beat: float = 0.0) -> Move:
        lists = ListSearch(self, self._stakes(crowd), self.split(crowd, question, turn), turn)
        value, shown = lists.best_of_all(to_beat) if self._is_small(crowd) else lists.grown(contenders)
        return Move(value, question, shown, weight_of(crowd))


class ListSearch:
    """The best list to show, given the groups into which a question will divide the crowd."""

    def __init__(self, planner: Planner, stakes: dict[int, float], groups: list[Crowd], turn: int) -> None:
        self.planner = planner
        self.stakes = stakes
        self.groups = groups
        self.turn = turn
        self.rewards = planner.rewards.on[turn]
        # A product left out can always have one of the n best slots of its group of n, at no cost to the others.
        # So it is worth at least this much unshown, and a place that pays no more need not be tried.
        self.unshown = dict.fromkeys(stakes, 0.0)
        self.homes: dict[int, list[int]] = {product: [] for product in stakes}  # the groups that each is in
        for home, group in enumerate(groups if stakes else ()):
            slot = planner.rewards.nth_best(len(group), turn + 1)
            for weight, product, _ in group:
                self.unshown[product] += weight * slot
                self.homes[product].append(home)

    def best_of_all(self, to_beat: float) -> tuple[float, Shown]:
        """The value of the best list, and that list. If none is worth more than `to_beat`, that is the value given."""
        likeliest_first = self._by_weight(self.stakes)
        first = likeliest_first[:1]  # guessing the likeliest is never worse than guessing nothing
        others = (shown for shown in self._lists((), likeliest_first) if shown != first)
        most, best = to_beat, first
        for shown in chain([first], others):
            reward = self._reward(shown)
            groups = [left for group in self.groups if (left := left_after(group, shown))]
            if most and not beats(reward + self._sum(self.planner.ceiling, groups), most):
                continue
            value = reward + self._sum(self.planner.value, groups)
            if beats(value, most):
                most, best = value, shown
        return most, best

    def grown(self, contenders: int) -> tuple[float, Shown]:
        """A good list with its value: add the product that gains most, for as long as one gains."""
        best: Shown = ()
        unguessed = [self.planner.value(group, self.turn + 1) for group in self.groups]
        most = sum(unguessed)
        for rank in range(len(self.rewards)):
            before, shown = most, best
            hopes = self._hopes([product for product in self.stakes if product not in shown], rank)
            for product in sorted(hopes, key=hopes.__getitem__, reverse=True)[:contenders]:
                if before + hopes[product] <= most:
                    break
                longer = self._by_weight([*shown, product])
                if beats(value := self._value(longer, unguessed), most):
                    most, best = value, longer
            if best == shown:
                break
        return most, best

    def _lists(self, shown: Shown, lighter: Shown) -> Iterator[Shown]:
        """Every list that begins as `shown` does and could be the best, each in order of weight."""
        if len(shown) == len(self.rewards):
            return
        hopes = self._hopes(lighter, len(shown))
        for place, product in enumerate(lighter):
            if hopes[product] > 0:
                yield (*shown, product)
                yield from self._lists((*shown, product), lighter[place + 1 :])

    def _sum(self, worth: Callable[[Crowd, int], float], groups: list[Crowd]) -> float:
        """What the groups are worth on the next turn, by some measure."""
        return sum([worth(group, self.turn + 1) for group in groups])

    def _by_weight(self, products: Iterable[int]) -> Shown:
        return tuple(sorted(products, key=self.stakes.__getitem__, reverse=True))

    def _hopes(self, products: Iterable[int], rank: int) -> dict[int, float]:
        """For each product, the most that putting it at this rank can gain."""
        reward = self.rewards[rank]
        return {product: self.stakes[product] * reward - self.unshown[product] for product in products}

    def _reward(self, shown: Shown) -> float:
        return sum([self.stakes[product] * reward for product, reward in zip(shown, self.rewards, strict=False)])

    def _value(self, shown: Shown, unguessed: list[float]) -> float:
        """A list's value, given each group's with no guess. Only the groups that it takes from are worked out again."""
        value = sum(unguessed) + self._reward(shown)
        for home in sorted({home for product in shown for home in self.homes[product]}):
            value += self.planner.value(left_after(self.groups[home], shown), self.turn + 1) - unguessed[home]
        return value
