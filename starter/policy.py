"""The dynamic program that chooses a question and a list together.

    V(crowd, t) = max over question and list of [reward of the list now + sum over answers of V(who is left, t + 1)]

A crowd's weights are not normalised, so its value already carries the chance of reaching it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from .settings import Settings

Hypothesis = tuple[float, int, Any]  # a weight, a product, and the state of a customer who wants it
Crowd = tuple[Hypothesis, ...]  # likeliest first; `Planner` needs each product once, and lists counting for all or none
Shown = tuple[int, ...]

TOLERANCE = 1e-12  # relative; a move must win by more than rounding error to displace an earlier one


class Customer(Protocol):
    """What the planner needs of a customer model."""

    def questions(self, states: Iterable[Any]) -> Sequence[str]:
        """At least one question, the safest first."""

    def answers(self, state: Any, question: str, turn: int) -> Iterable[tuple[float, Hashable, Any]]:
        """The answers that may come on that turn, each with its chance and the state that it leaves."""

    def accepts_guesses(self, state: Any) -> bool:
        """Whether showing this customer their product ends the search."""


class Rewards:
    """What a hit is worth at each turn and rank, both counted from 1."""

    def __init__(self, table: Sequence[Sequence[float]]) -> None:
        self.last_turn = len(table)
        self.ranks = len(table[0])
        self.on = dict(enumerate(table, 1))
        slots = sorted((-round(value, 12), turn) for turn, row in self.on.items() for value in row)
        # From each turn on, the (reward, turn) of every place in every list still to come, best first.
        self.slots = {now: [(-value, turn) for value, turn in slots if turn >= now] for now in range(1, len(table) + 2)}

    def nth_best(self, n: int, turn: int) -> float:
        slots = self.slots[turn]
        return slots[n - 1][0] if n <= len(slots) else 0.0


class Move(NamedTuple):
    value: float
    question: str
    shown: Shown
    weight: float  # of the crowd that was planned for, by which `value` divides to give an expectation


def weight_of(crowd: Iterable[Hypothesis]) -> float:
    return sum([weight for weight, _, _ in crowd])


class Planner:
    """One decision's search. It is exact for small crowds, and narrows for large ones as `Settings` says."""

    def __init__(self, customer: Customer, rewards: Rewards, settings: Settings) -> None:
        self.customer = customer
        self.rewards = rewards
        self.settings = settings
        self._work = 0
        self._values: dict[tuple[Crowd, int], float] = {}
        self._answers: dict[tuple[str, int], dict[Any, Any]] = {}

    def best_move(self, crowd: Crowd, turn: int) -> Move:
        return self._best(self.moves(crowd, turn), crowd, turn)

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """The best list for each question worth asking."""
        if self._is_settled(crowd, turn):
            value, shown = self._allocation(crowd, turn)
            return iter([Move(value, self._questions(crowd)[0], shown, weight_of(crowd))])
        crowd = crowd[: self.settings.planned_candidates]
        return (self._move(crowd, question, turn, self.settings.contenders) for question in self._questions(crowd))

    def value(self, crowd: Crowd, turn: int) -> float:
        if not crowd or turn > self.rewards.last_turn:
            return 0.0
        if len(crowd) == 1 and self.customer.accepts_guesses(crowd[0][2]):
            return crowd[0][0] * self.rewards.on[turn][0]
        if (known := self._values.get((crowd, turn))) is None:
            known = self._values[crowd, turn] = self._searched_value(crowd, turn)
        return known

    def split(self, crowd: Crowd, question: str, turn: int) -> list[Crowd]:
        """The crowd, divided by what each would answer on the next turn."""
        self._work += len(crowd)
        known = self._answers.setdefault((question, turn), {})
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, product, state in crowd:
            if (answers := known.get(state)) is None:
                answers = known[state] = self.customer.answers(state, question, turn + 1)
            for chance, answer, after in answers:
                groups.setdefault(answer, []).append((weight * chance, product, after))
        return [tuple(group) for group in groups.values()]

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        if self._is_settled(crowd, turn):
            return self._allocation(crowd, turn)[0]
        questions = self._questions(crowd)
        tried = questions if self._is_small(crowd) else questions[:1]
        return self._best((self._move(crowd, question, turn, 1) for question in tried), crowd, turn).value

    def _best(self, moves: Iterator[Move], crowd: Crowd, turn: int) -> Move:
        best, ceiling = next(moves), self._ceiling(crowd, turn)
        while best.value < ceiling * (1 - TOLERANCE) and (move := next(moves, None)):
            if move.value > best.value * (1 + TOLERANCE):
                best = move
        return best

    def _ceiling(self, crowd: Crowd, turn: int) -> float:
        """No move beats guessing the likeliest now and giving everyone else the next best slot."""
        first, second = self.rewards.nth_best(1, turn), self.rewards.nth_best(2, turn)
        likeliest = max(self._stakes(crowd).values(), default=0.0)
        return likeliest * (first - second) + second * weight_of(crowd)

    def _questions(self, crowd: Crowd) -> Sequence[str]:
        return self.customer.questions([state for _, _, state in crowd])

    def _is_small(self, crowd: Crowd) -> bool:
        return len(crowd) <= self.settings.exact_candidates and self._work < self.settings.planning_work

    def _stakes(self, crowd: Crowd) -> dict[int, float]:
        """For each product, the weight that showing it now would win."""
        return {product: weight for weight, product, _ in crowd} if self.customer.accepts_guesses(crowd[0][2]) else {}

    def _is_settled(self, crowd: Crowd, turn: int) -> bool:
        """Whether no answer can help any more."""
        state = crowd[0][2]
        return turn == self.rewards.last_turn or (
            self.customer.accepts_guesses(state) and all(h[2] == state for h in crowd)
        )

    def _allocation(self, crowd: Crowd, turn: int) -> tuple[float, Shown]:
        """With nothing left to learn, the best slot goes to the likeliest product, the next to the next, and so on."""
        stakes = self._stakes(crowd)
        pairs = list(zip(sorted(stakes, key=stakes.__getitem__, reverse=True), self.rewards.slots[turn], strict=False))
        value = sum([stakes[product] * reward for product, (reward, _) in pairs])
        return value, tuple([product for product, (_, when) in pairs if when == turn])

    def _move(self, crowd: Crowd, question: str, turn: int, contenders: int) -> Move:
        lists = ListSearch(self, self._stakes(crowd), self.split(crowd, question, turn), turn)
        value, shown = lists.best_of_all() if self._is_small(crowd) else lists.grown(contenders)
        return Move(value, question, shown, weight_of(crowd))


class ListSearch:
    """The best list to show, given the groups into which a question will divide the crowd."""

    def __init__(self, planner: Planner, stakes: dict[int, float], groups: list[Crowd], turn: int) -> None:
        self.planner = planner
        self.stakes = stakes
        self.groups = groups
        self.turn = turn
        self.rewards = planner.rewards.on[turn]
        self.later = [planner.value(group, turn + 1) for group in groups]
        # A product left out can always have one of the n best slots of its group of n, at no cost to the others.
        # So it is worth at least this much unshown, and a place that pays no more need not be tried.
        self.unshown = dict.fromkeys(stakes, 0.0)
        self.homes: dict[int, list[int]] = {product: [] for product in stakes}
        for home, group in enumerate(groups if stakes else ()):
            slot = planner.rewards.nth_best(len(group), turn + 1)
            for weight, product, _ in group:
                self.unshown[product] += weight * slot
                self.homes[product].append(home)

    def best_of_all(self) -> tuple[float, Shown]:
        best: tuple[float, Shown] = (sum(self.later), ())
        for shown in self._lists((), sorted(self.stakes, key=self.stakes.__getitem__, reverse=True)):
            if (value := self._value(shown)) > best[0] * (1 + TOLERANCE):
                best = value, shown
        return best

    def grown(self, contenders: int) -> tuple[float, Shown]:
        """Add the product that gains most, for as long as one gains."""
        best: tuple[float, Shown] = (sum(self.later), ())
        for rank in range(len(self.rewards)):
            before, shown = best
            hopes = {product: self._hope(product, rank) for product in self.stakes if product not in shown}
            for product in sorted(hopes, key=hopes.__getitem__, reverse=True)[:contenders]:
                if before + hopes[product] <= best[0]:
                    break
                longer = tuple(sorted((*shown, product), key=self.stakes.__getitem__, reverse=True))
                if (value := self._value(longer)) > best[0] * (1 + TOLERANCE):
                    best = value, longer
            if best[1] == shown:
                break
        return best

    def _lists(self, shown: Shown, lighter: list[int]) -> Iterator[Shown]:
        """Every list that could be the best, each in order of weight."""
        for place, product in enumerate(lighter if len(shown) < len(self.rewards) else []):
            if self._hope(product, len(shown)) > 0:
                yield (*shown, product)
                yield from self._lists((*shown, product), lighter[place + 1 :])

    def _hope(self, product: int, rank: int) -> float:
        """The most that putting a product at this rank can gain."""
        return self.stakes[product] * self.rewards[rank] - self.unshown[product]

    def _value(self, shown: Shown) -> float:
        value = sum(self.later) + sum([self.stakes[p] * reward for p, reward in zip(shown, self.rewards, strict=False)])
        for home in sorted({home for product in shown for home in self.homes[product]}):
            left = tuple([h for h in self.groups[home] if h[1] not in shown])
            value += self.planner.value(left, self.turn + 1) - self.later[home]
        return value
