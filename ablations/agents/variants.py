"""Whittle with one mechanism taken out. Each replaces one step of `Agent`, and shares all the rest."""

from __future__ import annotations

import math

from starter.agent import Agent, Situation
from starter.challenge.crowds import Inference
from starter.challenge.scripted import ScriptInference
from starter.challenge.sentences import sentences_fitting, shelves_opened
from starter.challenge.turns import Turn
from starter.policy import Crowd, Customer, Move, Planner, Shown, weight_of
from starter.user_model import HAS_NO_MORE, OTHER, OVERRIDES, REQUIRES, TELLS, sentence

ENTROPY_PLACES = 9  # Questions whose answers differ only by rounding error are tied, and the first is asked.


class NoElimination(Agent):
    def _situation(self, turns: tuple[Turn, ...]) -> Situation:
        return super()._situation(tuple(turn._replace(shown=()) for turn in turns))


class NoNegativeEvidence(Agent):
    def _script(self, turns: tuple[Turn, ...]) -> Inference:
        return _DeafToNothingMore(self._index, turns)


class _DeafToNothingMore(ScriptInference):
    def _is_heard(self, place: int, predicted: str) -> bool:
        """Having no more to say is as likely from a product that would have had an answer."""
        excused = HAS_NO_MORE in _acts(self.turns[place].message) and TELLS in _acts(predicted)
        return excused or super()._is_heard(place, predicted)


def _acts(message: str) -> dict[str, str]:
    return dict(sentences_fitting(message))


class TenAtATime(Agent):
    def _planner(self, customer: Customer, top_k: int) -> Planner:
        return _FullLists(customer, super()._planner(customer, top_k).rewards, self._settings)


class _FullLists(Planner):
    def best_move(self, crowd: Crowd, turn: int) -> Move:
        likeliest = tuple(product for _, product, _ in crowd)[: self.rewards.ranks]
        return super().best_move(crowd, turn)._replace(shown=likeliest)


class OneGuess(Agent):
    def _decide(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown]:
        return super()._decide(turns, min(top_k, 1))


class AlwaysOther(Agent):
    def _planner(self, customer: Customer, top_k: int) -> Planner:
        return _OnlyOther(customer, super()._planner(customer, top_k).rewards, self._settings)


class _OnlyOther(Planner):
    def _questions(self, crowd: Crowd) -> list[str]:
        return [OTHER]


class InformationGain(Agent):
    def _planner(self, customer: Customer, top_k: int) -> Planner:
        return _MostInformative(customer, super()._planner(customer, top_k).rewards, self._settings)


class _MostInformative(Planner):
    def best_move(self, crowd: Crowd, turn: int) -> Move:
        """The question whose answer is hardest to predict, with the best list for it."""
        return max(self.moves(crowd, turn), key=lambda move: _entropy(self.split(crowd, move.question, turn)))


def _entropy(groups: list[Crowd]) -> float:
    weights = [weight for weight in map(weight_of, groups) if weight]
    total = sum(weights)
    return round(-sum(weight / total * math.log2(weight / total) for weight in weights), ENTROPY_PLACES)


class WipeOnOverride(Agent):
    def _heard(self, turns: tuple[Turn, ...], message: object, number: object) -> tuple[Turn, ...]:
        """An override starts the dialogue again, as though it had opened with the category and the new wish."""
        heard = super()._heard(turns, message, number)
        wish, shelves = _acts(heard[-1].message).get(OVERRIDES), shelves_opened(self._index, heard[0].message)
        if wish is None or not shelves:
            return heard
        return (heard[-1]._replace(message=sentence((REQUIRES, (wish,)), shelves[-1].name)),)
