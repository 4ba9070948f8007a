"""The variants that a shopper may have in mind, and how each facet would divide them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from ...language.wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE, Wish
from ...policy import Crowd, weight_of
from ..model.judging import describes
from ..model.kinds import KINDS
from ..model.posterior import Posterior
from ..stock.bits import slots_in
from .history import MAX_OPTIONS

NATURAL_ORDER = (TYPE, AUDIENCE, COLOR, SIZE, BRAND, PRICE)  # among questions that are equally good
OTHERS = -1  # the group of all the values that are too rare to be offered


class Shopper:
    """Only full matches count, so that every option leads to one. Each is a state: its place in the columns.

    A column holds a price, or the place of a label among its facet's, or None.
    """

    def __init__(self, posterior: Posterior, wishes: Sequence[Wish]) -> None:
        stock = posterior.stock
        self.is_blank = not any(map(describes, wishes))
        self.crowd, slots = _crowd(posterior, self.is_blank)
        answered = {wish.topic for wish in wishes if _answers_its_topic(wish)}
        self.columns: dict[str, list[Any]] = {}
        for facet in dict.fromkeys([*NATURAL_ORDER, *stock.vocabulary.labels]):
            if facet in answered:
                continue
            if facet == PRICE:
                column: list[Any] = list(map(stock.prices(posterior.scene.today).of, slots))
            else:
                column = [place or None for place in map(stock.column(facet).__getitem__, slots)]
            if len({*column} - {None}) > 1:
                self.columns[facet] = column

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


def _answers_its_topic(wish: Wish) -> bool:
    """A noun leaves the type open, unless it is the very name of one."""
    return not wish.negated and not wish.inferred and (KINDS[wish.kind].is_asked_for or wish.facet == TYPE)


def _crowd(posterior: Posterior, is_blank: bool) -> tuple[Crowd, list[int]]:
    """With the slot of each state. Before anything is described, a sample of the whole shop joins the best-selling."""
    layout, settings = posterior.layout, posterior.scene.settings
    variants = posterior.examined
    if is_blank:
        variants |= layout.of_products(layout.spread(posterior.full, settings.planned_products))
    slots = list(slots_in(variants & posterior.full))
    counts = Counter(map(layout.owners.__getitem__, slots))
    weights = posterior.probabilities(list(counts))
    faint = max(weights.values(), default=0.0) * settings.negligible_share
    slots = [slot for slot in slots if weights[layout.owners[slot]] >= faint]
    slots.sort(key=lambda slot: -weights[layout.owners[slot]])
    del slots[settings.planned_variants :]
    owners = map(layout.owners.__getitem__, slots)
    return tuple((weights[product] / counts[product], product, state) for state, product in enumerate(owners)), slots


def _commonest(weights: dict[int, float]) -> dict[int, int]:
    named = sorted(weights, key=weights.__getitem__, reverse=True)[: MAX_OPTIONS - 1]
    return dict.fromkeys(weights, OTHERS) | {value: value for value in named}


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
