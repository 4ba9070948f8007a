"""The questions that a person can answer, and the planner that picks one."""

from __future__ import annotations

import math
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ..language.english.prices import money
from ..language.english.sizes import size_order
from ..language.wish import ANSWER, AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE, WORDS, Wish
from ..policy import Crowd, Hypothesis, Move, Planner, Rewards, weight_of
from ..settings import Settings
from .history import MAX_OPTIONS, MAX_TEXT
from .offers import Choice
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
        self.currency = posterior.stock.vocabulary.currency
        self.is_blank = not any(wish.topic in (TYPE, WORDS) and not wish.negated for wish in posterior.wishes)
        self._choices: list[Choice] = []
        rows: list[dict[str, str]] = []
        crowd: list[Hypothesis] = []
        for product in _planned_products(posterior):
            probability, offer = posterior.belief.probability(product), posterior.stock.offer(product)
            for choice, row, share in zip(offer.choices, offer.answers, posterior.verdict(product).shares, strict=True):
                if share * len(offer.choices) > settings.negligible_share and len(crowd) < settings.planned_variants:
                    crowd.append((probability * share, product, len(rows)))
                    rows.append(row)
                    self._choices.append(choice)
        self.crowd: Crowd = tuple(crowd)
        facets = [*NATURAL_ORDER, *sorted(set().union(*rows) - set(NATURAL_ORDER))]
        columns: dict[str, list[Any]] = {facet: [row.get(facet) for row in rows] for facet in facets}
        columns[PRICE] = [choice.variant.price_on(posterior.today) for choice in self._choices]
        self.columns = {f: column for f, column in columns.items() if f not in answered and len({*column} - {None}) > 1}

    def questions(self, states: Iterable[int]) -> list[str]:
        return list(self.columns)

    def answers(self, state: int, question: str, turn: int) -> list[tuple[float, Hashable, int]]:
        return [(1.0, self.columns[question][state], state)]

    def accepts_guesses(self, state: int) -> bool:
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
        labels = [self._choices[groups[value][0][2]].facets[facet][0] for value in by_weight]
        options = [
            Wish(ANSWER, label, facet=facet) for label in (sorted(labels, key=size_order) if facet == SIZE else labels)
        ]
        others = Wish(ANSWER, "\t".join(labels)[:MAX_TEXT], negated=True, facet=facet)
        return [*options, others] if SOMETHING_ELSE in groups else options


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


def question_for(options: Sequence[Wish]) -> Question:
    facet = options[0].facet
    text = WORDING.get(facet, f"Which {facet} would you like?")
    return Question(text, [SOMETHING_ELSE if option.negated else option.value for option in options], facet)


def _planned_products(posterior: Posterior) -> list[int]:
    """Questions are about the kind of thing that was asked for, so no option comes from another kind."""
    belief, settings = posterior.belief, posterior.stock.settings
    leaders = posterior.right_kind(posterior.leaders[: settings.planned_products])
    faint = belief.probability(leaders[0]) * settings.negligible_share
    return [product for product in leaders if belief.probability(product) >= faint]


def _commonest(weights: dict[str, float]) -> dict[str, str]:
    named = sorted(weights, key=weights.__getitem__, reverse=True)[: MAX_OPTIONS - 1]
    return dict.fromkeys(weights, SOMETHING_ELSE) | {value: value for value in named}


def _bands(weights: dict[float, float]) -> dict[float, int]:
    """Each price's band, with the bands as equal in weight as the prices allow."""
    bands, band, held, left = {}, 0, 0.0, sum(weights.values())
    count = min(max(len(weights) // 2, 2), MAX_OPTIONS)  # a band for each price would only be the list again
    for price in sorted(weights):
        if held and band < count - 1 and held + weights[price] / 2 >= left / (count - band):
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
