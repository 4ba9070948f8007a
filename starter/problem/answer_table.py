"""How each item answers each question, worked out once, and how much each question would tell."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from ..errors import InputError
from ..policy import Crowd

Answers = Callable[[Any, Any], Mapping[Any, float]]  # from an item and a question, each answer's probability
Distribution = tuple[tuple[Hashable, float], ...]  # answers, each with its chance

SUM_TOLERANCE = 1e-6  # probabilities may miss 1 by this much
INFORMATION_PLACES = 12  # questions that differ only by rounding error are tied, and the earlier is asked

# Work is counted in looks. A look is about what it takes to find how one item answers one question.
LOOKS_PER_QUESTION = 20
LOOKS_PER_ANSWER = 2


class Column:
    """One question. Items that answer it alike are of one kind, and share a distribution."""

    def __init__(self, items: Sequence[Any], question: Any, answers: Answers) -> None:
        self.kinds: list[int] = []  # for each item
        self._noise: list[float] = []  # for each kind, the entropy of its answer
        kind_of: dict[Distribution, int] = {}
        for item in items:
            given = answers(item, question)
            try:
                distribution = tuple(given.items())
                kind = kind_of.setdefault(distribution, len(kind_of))
                if kind == len(self._noise):
                    self._noise.append(_checked_entropy(distribution))
            except (AttributeError, TypeError, ValueError):
                raise InputError(
                    f"answers({item!r:.50}, {question!r:.50}) must map answers to probabilities of 0 or more"
                    f" that sum to 1, not {given!r:.100}"
                ) from None
            self.kinds.append(kind)
        self.distributions = list(kind_of)  # for each kind
        self.width = max(map(len, self.distributions))  # the most answers that one item has

    def possible_answers(self) -> Collection[Hashable]:
        return dict(chain.from_iterable(self.distributions)).keys()

    def chances_of(self, answer: Hashable) -> list[float]:
        """For each item, the chance that it gives this answer."""
        by_kind = [sum([chance for given, chance in pairs if given == answer]) for pairs in self.distributions]
        return [by_kind[kind] for kind in self.kinds]

    def looks(self, items: int) -> int:
        """The work of `information` for so many items."""
        return LOOKS_PER_QUESTION + items + min(items, len(self.distributions)) * LOOKS_PER_ANSWER * self.width

    def information(self, crowd: Crowd) -> float:
        """What the answer is expected to tell, in nats: how hard it is to predict, less what is only noise.

        The crowd's weights must sum to 1.
        """
        kinds = self.kinds
        kind_weights: dict[int, float] = {}
        for weight, item, _ in crowd:
            kind = kinds[item]
            kind_weights[kind] = kind_weights.get(kind, 0.0) + weight
        answer_chances: dict[Hashable, float] = {}
        noise = 0.0
        for kind, weight in kind_weights.items():
            noise += weight * self._noise[kind]
            for answer, chance in self.distributions[kind]:
                answer_chances[answer] = answer_chances.get(answer, 0.0) + weight * chance
        return round(_entropy(answer_chances.items()) - noise, INFORMATION_PLACES)


class AnswerTable:
    """The planner's `Customer`. Items and questions go by number.

    Twins are items that answer every question alike. An item's state is the number of its first twin.
    """

    def __init__(self, items: Sequence[Any], questions: Sequence[Any], answers: Answers) -> None:
        self.columns = [Column(items, question, answers) for question in questions]
        first_twins: dict[tuple[int, ...], int] = {}
        rows = zip(*(column.kinds for column in self.columns), strict=True)
        self.states = [first_twins.setdefault(row, item) for item, row in enumerate(rows)]

    @cached_property
    def most_answers(self) -> int:
        """The most different answers that any question has."""
        return max(len(column.possible_answers()) for column in self.columns)

    def questions(self, states: Iterable[int]) -> list[int]:
        """Those that not all answer alike. Of several that all answer in the same way, the first."""
        distinct = list(dict.fromkeys(states))
        useful: dict[tuple[Distribution, ...], int] = {}
        for question, column in enumerate(self.columns):
            kinds = [column.kinds[state] for state in distinct]
            if len(set(kinds)) > 1:
                useful.setdefault(tuple([column.distributions[kind] for kind in kinds]), question)
        return list(useful.values()) or [0]

    def answers(self, state: int, question: int, turn: int) -> list[tuple[float, Hashable, int]]:
        column = self.columns[question]
        return [(chance, answer, state) for answer, chance in column.distributions[column.kinds[state]] if chance]

    def accepts_guesses(self, state: int) -> bool:
        return True

    def by_information(self, crowd: Crowd) -> list[tuple[int, float]]:
        """Each question with its information about this crowd, the most informative first."""
        total = sum([weight for weight, _, _ in crowd]) or 1.0
        shares = tuple([(weight / total, item, state) for weight, item, state in crowd])
        gains = [column.information(shares) for column in self.columns]
        return sorted(enumerate(gains), key=lambda pair: -pair[1])


def _checked_entropy(distribution: Distribution) -> float:
    """Its entropy. It raises `ValueError` for a negative chance, or chances that do not sum to 1."""
    total = entropy = 0.0
    for _, chance in distribution:
        total += chance
        if chance:
            entropy -= chance * math.log(chance)
    if not abs(total - 1) <= SUM_TOLERANCE:
        raise ValueError(total)
    return entropy


def _entropy(distribution: Iterable[tuple[Hashable, float]]) -> float:
    return -sum([chance * math.log(chance) for _, chance in distribution if chance])
