"""A generated problem for `Search`, greedy information gain to set beside it, and what each earns on it exactly."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from starter import Search

Weights = dict[int, float]  # for each item: the chance that it is the hidden one, and the search has come this far


class Game(NamedTuple):
    """Items and yes-or-no questions, both by number."""

    prior: Weights
    truths: list[list[bool]]  # by question, and then by item
    noise: float  # the chance that an answer is wrong
    rewards: Sequence[Sequence[float]]

    def answers(self, item: int, question: int) -> Mapping[bool, float]:
        truth = self.truths[question][item]
        return {truth: 1 - self.noise, not truth: self.noise}

    def search(self) -> Search:
        return Search(self.prior, range(len(self.truths)), self.answers, self.rewards)

    def reward(self, weights: Weights, turn: int, guesses: Sequence[int]) -> float:
        return sum(weights.get(item, 0.0) * worth for item, worth in zip(guesses, self.rewards[turn], strict=False))

    def outcomes(self, weights: Weights, turn: int, guesses: Sequence[int], question: int) -> dict[bool, Weights]:
        """Who is left for the next turn, if there is one, by their answer."""
        groups: dict[bool, Weights] = {}
        for item, weight in weights.items() if turn + 1 < len(self.rewards) else ():
            for answer, chance in self.answers(item, question).items():
                if chance and item not in guesses:
                    groups.setdefault(answer, {})[item] = weight * chance
        return groups


def generated_game(
    items: int, questions: int, skew: float, noise: float, rewards: Sequence[Sequence[float]], seed: int = 0
) -> Game:
    """The n-th item weighs 1 / n ** skew. Each question is true of its own share of the items, from 5% to 50%."""
    rng = Random(seed)
    shares = [rng.uniform(0.05, 0.5) for _ in range(questions)]
    truths = [[rng.random() < share for _ in range(items)] for share in shares]
    weights = [1 / (item + 1) ** skew for item in range(items)]
    total = math.fsum(weights)
    return Game({item: weight / total for item, weight in enumerate(weights)}, truths, noise, rewards)


def earned_by_search(game: Game) -> float:
    """The exact expected reward of following every plan, over every run of answers."""

    def earned(search: Search, weights: Weights, turn: int) -> float:
        move = search.plan()
        outcomes = game.outcomes(weights, turn, move.guesses, move.question)
        later = sum(earned(search.after(move, answer), left, turn + 1) for answer, left in outcomes.items())
        return game.reward(weights, turn, move.guesses) + later

    return earned(game.search(), game.prior, 0)


def earned_greedily(game: Game, guesses_a_turn: int) -> float:
    """The same for guessing the likeliest few, and asking whatever tells most. The last turn's list is full."""

    def earned(weights: Weights, turn: int) -> float:
        ranks = len(game.rewards[turn])
        is_last = turn + 1 == len(game.rewards)
        guesses = sorted(weights, key=weights.__getitem__, reverse=True)[
            : ranks if is_last else min(guesses_a_turn, ranks)
        ]
        others = {item: weight for item, weight in weights.items() if item not in guesses}
        outcomes = game.outcomes(weights, turn, guesses, 0 if is_last else most_informative(game, others))
        return game.reward(weights, turn, guesses) + sum(earned(left, turn + 1) for left in outcomes.values())

    return earned(game.prior, 0)


def most_informative(game: Game, weights: Weights) -> int:
    """All questions are equally noisy, so the one that tells most is the one nearest to an even split."""
    half = sum(weights.values()) / 2
    true_of = [sum([weight for item, weight in weights.items() if truth[item]]) for truth in game.truths]
    return min(range(len(true_of)), key=lambda question: abs(true_of[question] - half))
