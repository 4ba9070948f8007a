"""The guessing game: one question and one guess a turn. Its optimum, from above, by best-first search.

Every number held here is an upper bound on what it stands for, so the search may stop anywhere and stay valid.
docs/bound.md has the proof.
"""

from __future__ import annotations

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from starter.user_model import Mind, ScriptedCustomer

CUSTOMER = ScriptedCustomer()
CONTENDERS = 64  # guesses of a crowd whose consequences are searched; the rest are bounded by `Question.hope`

Member = tuple[float, int]  # a product's weight, and the number of its customer's mind
Crowd = tuple[Member, ...]  # heaviest first
Answer = tuple[object, float]  # what is heard, and its chance, which is the same for all who can say it


class Minds:
    """The customers' states by number, which is much quicker to hash, with their answers remembered."""

    def __init__(self) -> None:
        self.states: list[Mind] = []
        self._numbers: dict[Mind, int] = {}
        self._answers: dict[tuple[int, str, int], list[tuple[Answer, int]]] = {}

    def number(self, mind: Mind) -> int:
        if mind not in self._numbers:
            self._numbers[mind] = len(self.states)
            self.states.append(mind)
        return self._numbers[mind]

    def questions(self, crowd: Crowd) -> list[str]:
        return CUSTOMER.questions([self.states[mind] for _, mind in crowd])

    def answers(self, mind: int, question: str, turn: int = 0) -> list[tuple[Answer, int]]:
        """The turn on which the answer comes matters only while an override is awaited."""
        if (known := self._answers.get((mind, question, turn))) is None:
            outcomes = CUSTOMER.answers(self.states[mind], question, turn)
            known = [((heard, chance), self.number(after)) for chance, heard, after in outcomes]
            self._answers[mind, question, turn] = known
        return known

    def split(self, crowd: Crowd, question: str, turn: int = 0) -> dict[Answer, Crowd]:
        groups: dict[Answer, list[Member]] = {}
        for weight, mind in crowd:
            for answer, after in self.answers(mind, question, turn):
                groups.setdefault(answer, []).append((weight, after))
        return {answer: tuple(group) for answer, group in groups.items()}


class Option(NamedTuple):
    """A question with a guess. Options order so that a heap yields the most promising."""

    negated_bound: float
    steps_left: int  # refinements to come: two for each depth, first by `hope`, then by searching the guess
    question: int
    guess: int


class Game:
    """`prizes[n]` is what a right guess wins after n turns have passed."""

    def __init__(self, minds: Minds, prizes: Sequence[float]) -> None:
        self.minds = minds
        self._prizes = prizes
        self._bounds: dict[tuple[Crowd, int, int], float] = {}

    def prize(self, turn: int) -> float:
        return self._prizes[turn] if turn < len(self._prizes) else 0.0

    def bound(self, crowd: Crowd, turn: int, depth: int) -> float:
        """At least the optimum, when `depth` more questions are asked for real and the next reveals the card."""
        if len(crowd) <= 1 or turn >= len(self._prizes):
            return crowd[0][0] * self.prize(turn) if crowd else 0.0
        if len(crowd) == 2 or not depth:  # Of two products, the second is known once the first has been tried.
            return self._revealed(crowd, turn)
        if (known := self._bounds.get((crowd, turn, depth))) is None:
            known = self._bounds[crowd, turn, depth] = self._searched(crowd, turn, depth)
        return known

    def _revealed(self, crowd: Crowd, turn: int) -> float:
        """Each set of twins is guessed in order from the next turn on, except the one that gains by starting now."""
        later = 0.0
        places: dict[int, int] = {}
        head_start: dict[int, float] = {}
        for weight, mind in crowd:
            place = places[mind] = places.get(mind, turn) + 1
            prize = self.prize(place)
            later += weight * prize
            head_start[mind] = head_start.get(mind, 0.0) + weight * (self.prize(place - 1) - prize)
        return later + max(head_start.values())

    def _searched(self, crowd: Crowd, turn: int, depth: int) -> float:
        """Tighten the most promising option until it can be tightened no more. It then bounds all the others."""
        ceiling = self.bound(crowd, turn, depth - 1)
        heaviest_twins = {mind: (weight, mind) for weight, mind in reversed(crowd)}
        guesses = sorted(heaviest_twins.values(), reverse=True)
        asks = self.minds.questions(crowd)
        if len(guesses) == 1 or len(asks) == 1:  # There is nothing to learn, or one question does reveal the card.
            return ceiling
        questions = [Question(self, self.minds.split(crowd, ask), ask, turn) for ask in asks]
        heap = [Option(-ceiling, 2 * depth, q, g) for q in range(len(asks)) for g in range(len(guesses))]
        while (best := heap[0]).steps_left:
            question, guess = questions[best.question], guesses[best.guess]
            level = depth - (best.steps_left + 1) // 2
            is_searched = best.steps_left % 2 and best.guess < CONTENDERS
            bound = question.value(guess, level) if is_searched else question.hope(guess, level)
            heapq.heapreplace(heap, Option(max(best.negated_bound, -bound), best.steps_left - 1, *best[2:]))
        return -best.negated_bound


class Question:
    """One question put to one crowd, and bounds on what it is worth together with each guess."""

    def __init__(self, game: Game, groups: dict[Answer, Crowd], ask: str, turn: int) -> None:
        self._game = game
        self._groups = groups
        self._ask = ask
        self._turn = turn
        self._unguessed: dict[int, float] = {}

    def hope(self, guess: Member, depth: int) -> float:
        """Left unguessed, a product could have been tried last in its group at no cost to the others."""
        weight, mind = guess
        last = sum(
            answer[1] * self._game.prize(self._turn + len(self._groups[answer]))
            for answer, _ in self._game.minds.answers(mind, self._ask)
        )
        return self._without_a_guess(depth) + weight * (self._game.prize(self._turn) - last)

    def value(self, guess: Member, depth: int) -> float:
        """With the guess taken out of the groups that it would have joined."""
        weight, mind = guess
        value = self._without_a_guess(depth) + weight * self._game.prize(self._turn)
        for answer, after in self._game.minds.answers(mind, self._ask):
            group = self._groups[answer]
            place = group.index((weight, after))
            value += answer[1] * (self._later(group[:place] + group[place + 1 :], depth) - self._later(group, depth))
        return value

    def _without_a_guess(self, depth: int) -> float:
        if depth not in self._unguessed:
            groups = self._groups.items()
            self._unguessed[depth] = sum([chance * self._later(group, depth) for (_, chance), group in groups])
        return self._unguessed[depth]

    def _later(self, group: Crowd, depth: int) -> float:
        return self._game.bound(group, self._turn + 1, depth)
