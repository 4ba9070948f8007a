"""The best plan that a budget of work allows: exact, or else the quick move, improved where that can be shown."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..policy import Crowd, Move, Planner, Rewards, beats, left_after, weight_of
from ..settings import Settings
from .answer_table import LOOKS_PER_QUESTION, AnswerTable
from .quick_play import LOOKS_PER_ITEM, QuickMove, QuickPlay, likeliest_first

# The looks allowed for each step of `best_plan`. A million take about a tenth of a second.
VALUING_WORK = 1_000_000
ESTIMATING_WORK = 1_500_000
EXACT_WORK = 3_000_000
SMALL_EXACT_WORK = 30_000_000  # for a small problem, which is worth a wait to have solved outright
IMPROVING_WORK = 2_000_000

LOOKS_PER_VALUE = 30  # to find or look up one crowd's value, besides its items
FORESEEN_TURNS = 4
SMALL_ITEMS = 8
SMALL_RUNS = 5_000  # of questions and answers, up to the last turn
MOST_EXACT_ITEMS = 50  # with more, only a settled crowd has an exact plan
EXHAUSTIVE = Settings(planned_candidates=sys.maxsize, exact_candidates=sys.maxsize, planning_work=sys.maxsize)
NARROWED = Settings(planned_candidates=sys.maxsize, exact_candidates=0)


class OverBudget(Exception):
    """A search has used up its work. Work, unlike time, is the same on every machine, so plans repeat."""


def best_plan(crowd: Crowd, turn: int, table: AnswerTable, rewards: Rewards, effort: float) -> tuple[Move, bool]:
    """A move, and whether it is exact."""
    plain = Planner(table, rewards, EXHAUSTIVE)
    if plain.is_settled(crowd, turn):
        return plain.best_move(crowd, turn), True

    # The quick move is the one to beat. If even its runs of answers are too many to follow, so are any search's.
    quick = QuickPlay(table, rewards)
    first = quick.move(crowd, turn)
    lookahead = Lookahead(quick, effort * VALUING_WORK)
    try:
        best = Move(lookahead.value_of(first, crowd, turn), first.question, first.shown, weight_of(crowd))
    except OverBudget:
        estimate = quick.estimate(crowd, turn, first, effort * ESTIMATING_WORK)
        return Move(estimate, first.question, first.shown, weight_of(crowd)), False

    if len(crowd) <= MOST_EXACT_ITEMS:
        work = SMALL_EXACT_WORK if _is_worth_a_wait(crowd, rewards.last_turn - turn, table) else EXACT_WORK
        with suppress(OverBudget):
            return ExactPlanner(table, rewards, effort * work).best_move(crowd, turn), True

    return lookahead.improved(best, crowd, turn, effort * IMPROVING_WORK), False


def _is_worth_a_wait(crowd: Crowd, answers_to_come: int, table: AnswerTable) -> bool:
    outcomes = len(table.questions(state for _, _, state in crowd)) * table.most_answers
    return len(crowd) <= SMALL_ITEMS and bool(outcomes**answers_to_come <= SMALL_RUNS)


class BudgetedPlanner(Planner):
    """A planner that gives up, rather than narrows, when its work runs out."""

    customer: AnswerTable

    def __init__(self, table: AnswerTable, rewards: Rewards, settings: Settings, work: float) -> None:
        super().__init__(table, rewards, settings)
        self.work_left = work

    def value(self, crowd: Crowd, turn: int) -> float:
        self._spend(LOOKS_PER_VALUE + LOOKS_PER_ITEM * len(crowd))
        return super().value(crowd, turn)

    def _spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise OverBudget


class ExactPlanner(BudgetedPlanner):
    """Tries every question and every list that could be the best, on every turn."""

    def __init__(self, table: AnswerTable, rewards: Rewards, work: float) -> None:
        super().__init__(table, rewards, EXHAUSTIVE, work)

    def ceiling(self, crowd: Crowd, turn: int) -> float:
        """The value if every answer were true, and divided the crowd just as one would wish."""
        self._spend(LOOKS_PER_VALUE + LOOKS_PER_ITEM * len(crowd))
        weights = sorted([weight for weight, _, _ in crowd], reverse=True)
        value, dealt = 0.0, 0
        for reward, when in self.rewards.slots[turn]:
            room = self.customer.most_answers ** (when - turn)  # each run of answers leads to a list of its own
            value += reward * sum(weights[dealt : dealt + room])
            dealt += room
            if dealt >= len(weights):
                break
        return value

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        self._spend(len(self.customer.columns) * (len(crowd) + LOOKS_PER_QUESTION))
        return super()._searched_value(crowd, turn)


class Lookahead(BudgetedPlanner):
    """Tries the most informative few questions and several lists now, and supposes quick moves afterwards.

    Its values are exact for that way of playing, so a move that it prefers really does earn more than the quick one.
    """

    def __init__(self, quick: QuickPlay, work: float) -> None:
        super().__init__(quick.table, quick.rewards, NARROWED, work)
        self._quick = quick

    def improved(self, best: Move, crowd: Crowd, turn: int, more_work: float) -> Move:
        """The best of this move and the others that can be valued with so much more work."""
        self.work_left += more_work
        with suppress(OverBudget):
            for move in self._alternatives(crowd, turn):
                if move.shown and beats(move.value, best.value):
                    best = move
        return best

    def value_of(self, move: QuickMove, crowd: Crowd, turn: int) -> float:
        groups = self.split(left_after(crowd, move.shown), move.question, turn)
        return move.reward + sum([self.value(group, turn + 1) for group in groups])

    def _alternatives(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """A full list of the likeliest, which a search by one guess at a time can miss; then the planner's moves."""
        full = self._quick.move_showing(crowd[: len(self.rewards.on[turn])], crowd, turn)
        yield Move(self.value_of(full, crowd, turn), full.question, full.shown, weight_of(crowd))
        yield from self.moves(crowd, turn)

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        work = self._quick.work(len(crowd))
        if work * min(self.rewards.last_turn - turn, FORESEEN_TURNS) > self.work_left:
            raise OverBudget  # now rather than later, since its groups will cost as much again on each turn
        self._spend(work)
        crowd = likeliest_first(crowd)
        return self.value_of(self._quick.move(crowd, turn), crowd, turn)

    def _questions(self, crowd: Crowd) -> Sequence[int]:
        ranked = self.customer.by_information(crowd[1:])  # the likeliest will be guessed, so no question is for it
        return [question for question, _ in ranked[: self.settings.contenders]]
