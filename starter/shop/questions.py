"""The questions that a person can answer, and the planner that picks one."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..language.prices import money
from ..language.sizes import size_order
from ..language.wish import ANSWER, AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE, Wish
from ..policy import Crowd, Hypothesis, Move, Planner, Rewards, weight_of
from ..settings import Settings
from .history import MAX_OPTIONS, MAX_TEXT
from .offers import facet_value
from .posterior import Posterior

SOMETHING_ELSE = "Something else"
WORDING = {
    TYPE: "What kind of thing are you after?",
    COLOR: "Which colour would you like?",
    SIZE: "What size do you need?",
    BRAND: "Do you have a brand in mind?",
    PRICE: "How much would you like to spend?",
    AUDIENCE: "Who is it for?",
}
NATURAL_ORDER = (TYPE, AUDIENCE, COLOR, SIZE, BRAND, PRICE)  # among questions that are equally good


class Question(NamedTuple):
    text: str
    options: list[str]
    facet: str


class Shopper:
    """The variants that a shopper may have in mind. Each is a state: its place in the columns of answers."""

    def __init__(self, posterior: Posterior, answered: Collection[str]) -> None:
        settings = posterior.stock.settings
        self.currency = posterior.stock.facts.currency
        self.labels: dict[str, dict[Any, str]] = {PRICE: {}}
        rows: list[dict[str, Any]] = []
        crowd: list[Hypothesis] = []
        for product in posterior.belief.top(settings.planned_products):
            probability = posterior.belief.probability(product)
            for choice, share in zip(
                posterior.stock.offer(product).choices, posterior.verdict(product).shares, strict=True
            ):
                if not crowd or probability * share > crowd[0][0] * settings.negligible_share:
                    crowd.append((probability * share, product, len(rows)))
                    rows.append(self._row(choice.facets) | {PRICE: choice.variant.price_on(posterior.today)})
        self.crowd: Crowd = tuple(crowd[: settings.planned_variants])
        facets = [*NATURAL_ORDER, *sorted(self.labels.keys() - set(NATURAL_ORDER))]
        columns: dict[str, list[Any]] = {
            facet: [row.get(facet) for row in rows] for facet in facets if facet not in answered
        }
        self.columns = {facet: column for facet, column in columns.items() if len(set(column) - {None}) > 1}

    def questions(self, states: Iterable[int]) -> list[str]:
        return list(self.columns)

    def answers(self, state: int, question: str, turn: int) -> list[tuple[float, Hashable, int]]:
        return [(1.0, self.columns[question][state], state)]

    def counts(self, state: int) -> bool:
        return True

    def groups(self, crowd: Crowd, facet: str) -> dict[Any, Crowd]:
        """The crowd by the option that each would pick. Those under None have no value for the facet."""
        column = self.columns[facet]
        groups: dict[Any, list[Any]] = {}
        for hypothesis in crowd:
            groups.setdefault(column[hypothesis[2]], []).append(hypothesis)
        unknown = groups.pop(None, None)
        if len(groups) > MAX_OPTIONS or facet == PRICE:
            weights = {value: weight_of(group) for value, group in groups.items()}
            option = _bands(weights) if facet == PRICE else _commonest(weights)
            merged: dict[Any, list[Any]] = {}
            for value, group in groups.items():
                merged.setdefault(option[value], []).extend(group)
            groups = merged
        return {value: tuple(group) for value, group in (groups | ({None: unknown} if unknown else {})).items()}

    def options(self, facet: str) -> list[Wish]:
        """What each option would mean, in the order in which they are offered."""
        groups = self.groups(self.crowd, facet)
        groups.pop(None, None)
        if facet == PRICE:
            prices = [[self.columns[PRICE][state] for _, _, state in groups[band]] for band in sorted(groups)]
            return _price_options(
                [_roundest(max(a), min(b)) for a, b in zip(prices, prices[1:], strict=False)], self.currency
            )
        by_weight = sorted(
            groups.keys() - {SOMETHING_ELSE}, key=lambda value: (-round(weight_of(groups[value]), 12), value)
        )
        labels = [self.labels[facet][value] for value in by_weight]
        options = [
            Wish(ANSWER, label, facet=facet) for label in (sorted(labels, key=size_order) if facet == SIZE else labels)
        ]
        others = Wish(ANSWER, "\t".join(labels)[:MAX_TEXT], negated=True, facet=facet)
        return [*options, others] if SOMETHING_ELSE in groups else options

    def _row(self, facets: dict[str, tuple[str, ...]]) -> dict[str, Any]:
        row = {}
        for facet, labels in facets.items():
            value = row[facet] = facet_value(facet, labels[0])
            self.labels.setdefault(facet, {}).setdefault(value, labels[0])
        return row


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
        self._from = dict(enumerate([*worth, 0.0], 1))

    def silence(self, crowd: Crowd, turn: int) -> float:
        """The value of asking nothing more."""
        return self._in_view(crowd) * self._from[turn]

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        return (self._move(crowd, facet, turn, 0) for facet in self._questions(crowd))

    def value(self, crowd: Crowd, turn: int) -> float:
        if turn == self.rewards.last_turn or len({product for _, product, _ in crowd}) <= self.rewards.ranks:
            return self.silence(crowd, turn)
        return max([self.silence(crowd, turn), *(move.value for move in self.moves(crowd, turn))])

    def _move(self, crowd: Crowd, question: str, turn: int, contenders: int) -> Move:
        settings, seen = self.settings, self._in_view(crowd)
        groups = self.customer.groups(crowd, question)
        truthful = sum([self.value(group, turn + 1) for group in groups.values()]) if len(groups) > 1 else 0.0
        later = (1 - settings.dont_know_chance - settings.wrong_answer_chance) * truthful
        later += (settings.dont_know_chance + settings.wrong_answer_chance) * seen * self._from[turn + 1]
        return Move(seen * self.rewards.on[turn][0] + later, question, (), weight_of(crowd))

    def _in_view(self, crowd: Crowd) -> float:
        weights: dict[int, float] = {}
        for weight, product, _ in crowd:
            weights[product] = weights.get(product, 0.0) + weight
        return sum(sorted(weights.values())[-self.rewards.ranks :])


def best_facet(shopper: Shopper, settings: Settings) -> str | None:
    """None where no question raises the chance of being in view by enough to be worth the shopper's time."""
    if not shopper.columns:
        return None
    planner = ViewPlanner(shopper, settings)
    move = max(planner.moves(shopper.crowd, 1), key=lambda move: round(move.value, 12))
    gain = (move.value - planner.silence(shopper.crowd, 1)) / move.weight
    return move.question if gain >= settings.least_gain else None


def question_for(options: Sequence[Wish]) -> Question:
    facet = options[0].facet
    text = WORDING.get(facet, f"Which {facet} would you like?")
    return Question(text, [SOMETHING_ELSE if option.negated else option.value for option in options], facet)


def _commonest(weights: dict[str, float]) -> dict[str, str]:
    named = sorted(weights, key=weights.__getitem__, reverse=True)[: MAX_OPTIONS - 1]
    return dict.fromkeys(weights, SOMETHING_ELSE) | {value: value for value in named}


def _bands(weights: dict[float, float]) -> dict[float, int]:
    """Each price's band, with the bands as equal in weight as the prices allow."""
    bands, band, held, left = {}, 0, 0.0, sum(weights.values())
    for price in sorted(weights):
        if held and band < MAX_OPTIONS - 1 and held + weights[price] / 2 > left / (MAX_OPTIONS - band):
            band, held, left = band + 1, 0.0, left - held
        bands[price] = band
        held += weights[price]
    return bands


def _roundest(below: float, above: float) -> float:
    """The roundest amount that is over the first price and not over the second."""
    for step in (1000, 500, 100, 50, 10, 5, 1):
        if (cut := math.floor(above / step) * step) > below:
            return float(cut)
    return above


def _price_options(cuts: Sequence[float], currency: str) -> list[Wish]:
    options = []
    for low, high in zip([None, *cuts], [*cuts, None], strict=True):
        start, end = money(low or 0, currency), money(high or 0, currency)
        label = f"Under {end}" if low is None else f"{start} or more" if high is None else f"{start} to {end}"
        options.append(Wish(ANSWER, label, low=low, high=high and high - 1e-3, facet=PRICE))
    return options
