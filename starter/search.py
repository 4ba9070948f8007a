"""`Search`: the posterior and the planner, for a problem of your own."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from copy import copy
from typing import Any, NamedTuple

from .belief import Belief, Factor
from .errors import InputError
from .policy import Rewards
from .problem.answer_table import AnswerTable
from .problem.checks import amount, checked_prior, checked_rewards
from .problem.planning import best_plan
from .problem.quick_play import likeliest_first


class Plan(NamedTuple):
    """This turn's move: make the guesses, and if all are wrong, ask the question."""

    guesses: tuple[Any, ...]  # best first
    question: Any  # None only if the search has no questions
    value: float  # the reward to expect from here on
    exact: bool  # whether no way of playing can expect more; if not, the search was narrowed


class Search:
    """A search for one hidden item, on one turn. It never changes: `after` gives the next turn's."""

    def __init__(
        self,
        prior: Mapping[Any, float],
        questions: Iterable[Any],
        answers: Callable[[Any, Any], Mapping[Any, float]],
        rewards: Iterable[Iterable[float]],
    ) -> None:
        """`prior` gives each item a weight, on any scale. `answers(item, question)` gives each answer's probability.

        `rewards` has a row for each turn, with what a hit is worth at each rank. A miss is worth 0.
        """
        weights = checked_prior(prior)
        rows = checked_rewards(rewards)
        if isinstance(questions, str) or not isinstance(questions, Iterable):
            raise InputError("the questions must be a list")
        if not callable(answers):
            raise InputError("answers must be a function of an item and a question")
        self._items = list(weights)
        self._numbers = {item: number for number, item in enumerate(self._items)}
        self._questions = sorted(questions, key=repr) if isinstance(questions, Set) else list(questions)
        if not self._questions:
            self._questions, answers = [None], _no_answer
        self._table = AnswerTable(self._items, self._questions, answers)
        self._best_reward = rows[0][0]  # the planner works in shares of it, as its tolerances are absolute
        self._rewards = Rewards([[reward / self._best_reward for reward in row] for row in rows])
        self._belief = Belief(list(weights.values()), [])
        self._turn = 1

    @property
    def turns_left(self) -> int:
        """Counting this one."""
        return max(self._rewards.last_turn + 1 - self._turn, 0)

    def probability(self, item: Hashable) -> float:
        """That this is the hidden item, given all the answers and wrong guesses so far."""
        return self._belief.probability(self._number(item))

    def plan(self, effort: float = 1.0) -> Plan:
        """The best move that can be found. More `effort` allows that many times the work, so more plans are exact."""
        if not self.turns_left:
            raise InputError(f"no turn is left to plan: the rewards end with turn {self._rewards.last_turn}")
        candidates = zip(self._probabilities(), range(len(self._items)), self._table.states, strict=True)
        crowd = likeliest_first([candidate for candidate in candidates if candidate[0]])
        move, is_exact = best_plan(crowd, self._turn, self._table, self._rewards, amount(effort, "effort"))
        guesses = tuple(self._items[number] for number in move.shown)
        return Plan(guesses, self._questions[move.question], move.value * self._best_reward, is_exact)

    def after(self, move: Plan, answer: Hashable) -> Search:
        """The search on the next turn, given that the move's guesses were wrong and its question got this answer."""
        if not hasattr(move, "question") or not isinstance(getattr(move, "guesses", None), Iterable):
            raise InputError("a move needs a list of `guesses` and a `question`, as `plan` gives them")
        column = self._table.columns[self._question_number(move.question)]
        chances = column.chances_of(answer)
        if not any(chances):
            known = list(column.possible_answers())
            raise InputError(
                f"no item could answer {answer!r:.50} to {move.question!r:.50}; its answers are {known!r:.200}"
            )
        wrong = Factor("guesses", "", dict.fromkeys(map(self._number, move.guesses), 0.0), rest=1.0)
        answered = Factor("answer", "", dict(enumerate(chances)), rest=0.0)
        belief = Belief(self._probabilities(), [wrong, answered])
        if not belief.top(1):
            raise InputError(f"no item is left that could answer {answer!r:.50} to {move.question!r:.50}")
        later = copy(self)
        later._belief = belief
        later._turn += 1
        return later

    def _probabilities(self) -> list[float]:
        return list(map(self._belief.probability, range(len(self._items))))

    def _question_number(self, question: object) -> int:
        for is_same in operator.is_, operator.eq:  # identity first, since arrays cannot say whether they are equal
            for number, known in enumerate(self._questions):
                if is_same(known, question):
                    return number
        raise InputError(f"{question!r:.50} is not one of the questions")

    def _number(self, item: Hashable) -> int:
        if not isinstance(item, Hashable) or item not in self._numbers:
            raise InputError(f"{item!r:.50} is not an item of the prior")
        return self._numbers[item]


def _no_answer(item: object, question: object) -> dict[None, float]:
    return {None: 1.0}
