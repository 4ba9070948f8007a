"""Which question to ask: the one that does most to bring the wanted product into view."""

from __future__ import annotations

from collections.abc import Iterator

from ...language.wish import TYPE
from ...policy import Crowd, Move, Planner, Rewards, weight_of
from ...settings import Settings
from .shopper import Shopper


class ViewPlanner(Planner):
    """In a shop the list is simply the posterior's top, and showing a product does not rule it out.

    So a turn earns the weight that is in view. An answer may be "don't know", which leaves the view as it was, or
    wrong, which loses the target for the turns planned.
    """

    customer: Shopper

    def __init__(self, shopper: Shopper, settings: Settings) -> None:
        # Being first seen after n questions is worth discount ** n. That is the sum of these from turn n + 1 on.
        worth = [settings.discount**asked for asked in range(settings.planned_questions + 1)]
        each_turn = [now - later for now, later in zip(worth, [*worth[1:], 0.0], strict=True)]
        super().__init__(shopper, Rewards([[reward] * settings.in_view for reward in each_turn]), settings)
        self._truthful = 1 - settings.dont_know_chance - settings.wrong_answer_chance
        self._from = dict(enumerate([*worth, 0.0], 1))

    def silence(self, crowd: Crowd, turn: int) -> float:
        """The value of asking nothing more."""
        return self._in_view(crowd) * self._from[turn]

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """The questions that do most at once are searched to the end, best first."""
        splits = {facet: self.customer.groups(crowd, facet).values() for facet in self._questions(crowd)}
        views = {
            facet: list(map(self._in_view, groups)) for facet, groups in splits.items() if len(groups) > 1 or turn == 1
        }
        seen, weight = self._in_view(crowd), weight_of(crowd)
        breadth = self.settings.contenders if turn == 1 else 1
        for facet in sorted(views, key=lambda facet: -round(sum(views[facet]), 12))[:breadth]:
            helped = sum([self._worth(*pair, turn + 1) for pair in zip(splits[facet], views[facet], strict=True)])
            later = self._truthful * helped + (1 - self._truthful) * seen * self._from[turn + 1]
            yield Move(seen * self.rewards.on[turn][0] + later, facet, (), weight)

    def _worth(self, crowd: Crowd, seen: float, turn: int) -> float:
        silence = seen * self._from[turn]
        if turn == self.rewards.last_turn or weight_of(crowd) - seen < self.settings.unseen_share:
            return silence
        return max([silence, *(move.value for move in self.moves(crowd, turn))])

    def ceiling(self, crowd: Crowd, turn: int) -> float:
        """No question beats one that brings everything into view."""
        seen = self._in_view(crowd)
        return seen * self._from[turn] + self._truthful * (weight_of(crowd) - seen) * self._from[turn + 1]

    def _in_view(self, crowd: Crowd) -> float:
        if len(crowd) <= self.rewards.ranks:
            return weight_of(crowd)
        weights: dict[int, float] = {}
        for weight, product, _ in crowd:
            weights[product] = weights.get(product, 0.0) + weight
        return sum(sorted(weights.values())[-self.rewards.ranks :])

    def facet_to_ask(self) -> str | None:
        """None where no question raises the chance of being in view by enough to be worth the shopper's time."""
        crowd = self.customer.crowd
        enough = self.silence(crowd, 1) + self.settings.least_gain * weight_of(crowd)
        if not self.customer.columns or self.ceiling(crowd, 1) < enough:
            return None
        move = self.best_move(crowd, 1)
        return str(move.question) if move.value >= enough else None


def best_facet(shopper: Shopper, settings: Settings) -> str | None:
    """Someone who has not yet said what they want cannot be expected to know its size or brand."""
    return TYPE if shopper.is_blank and TYPE in shopper.columns else ViewPlanner(shopper, settings).facet_to_ask()
