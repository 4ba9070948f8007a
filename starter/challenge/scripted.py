"""Which products would have made the scripted customer say this?"""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from heapq import nlargest
from itertools import islice, pairwise

from ..belief import Belief
from ..catalog_index.index import CatalogIndex, Shelf
from ..user_model import (
    ASIDE,
    HAS_NO_MORE,
    SEPARATOR,
    Mind,
    Outcome,
    ScriptedCustomer,
    openings,
    replies,
    sentence,
)
from .sentences import sentences_fitting, shelves_opened
from .traces import Trace, factors_of, trace_of
from .turns import Turn

NEAR_MISS_PRODUCTS = 500  # the likeliest of a shelf, among which near misses are looked for
MISTAKE_CHANCE = 0.03  # of saying a constraint that the card lacks, next to one that it has


def _has_no_more(turn: Turn) -> bool:
    return any(act == HAS_NO_MORE for act, _ in sentences_fitting(turn.message))


class ScriptInference:
    """Predicts each candidate's messages and compares them with those heard."""

    def __init__(self, index: CatalogIndex, turns: Sequence[Turn], asides: Container[int] = ()) -> None:
        """`asides` holds the places of messages to pass over."""
        self.asides = asides
        self.index = index
        self.turns = turns
        self.shelves = shelves_opened(index, turns[0].message)

    def candidates(self, count: int) -> dict[int, Trace]:
        """The likeliest products that explain everything. A shelf is in order of prior, so the search stops early."""
        return dict(pair for shelf in self.shelves for pair in islice(self._survivors(shelf), count))

    def customer(self) -> ScriptedCustomer:
        spent = {asked.ask for asked, answer in pairwise(self.turns) if asked.ask and _has_no_more(answer)}
        return ScriptedCustomer(spent)

    def belief(self) -> Belief:
        """The whole posterior, with the factor that felled each product of the category."""
        traces = {p: self._trace(p, shelf) for shelf in self.shelves for p in range(shelf.start, shelf.stop)}
        kinds = ["negative" if _has_no_more(turn) else "positive" for turn in self.turns]
        return self.index.belief(factors_of(self.turns, traces, kinds))

    def near_misses(self, count: int, candidates: Container[int]) -> tuple[int, ...]:
        """The likeliest other products of the category that have not been shown, if some wishes were mistakes."""
        shown = {product for turn in self.turns for product in turn.shown}
        weights = {}
        for shelf in self.shelves:
            fragments = self._fragments(shelf)
            for product in range(shelf.start, shelf.stop)[:NEAR_MISS_PRODUCTS]:
                if product not in candidates and product not in shown:
                    card = "\t".join(self.index.card(product))
                    mistakes = sum([fragment not in card for fragment in fragments])
                    weights[product] = self.index.priors[product] * MISTAKE_CHANCE**mistakes
        return tuple(nlargest(count, weights, weights.__getitem__))

    def _survivors(self, shelf: Shelf) -> Iterator[tuple[int, Trace]]:
        for product in self.index.holders(shelf, self._fragments(shelf)):
            trace = self._trace(product, shelf)
            if trace.likelihood:
                yield product, trace

    def _fragments(self, shelf: Shelf) -> list[str]:
        """Text that a card must contain, however the messages are split into constraints. It only saves work."""
        told = [found.told for turn in self.turns for found in sentences_fitting(turn.message, shelf.name)[:1]]
        return [piece.rstrip(";") for text in told for piece in text.split(SEPARATOR) if piece]

    def _trace(self, product: int, shelf: Shelf) -> Trace:
        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            ask = self.turns[place - 1].ask
            if mind is None:
                outcomes = openings(self.index.card(product))
            elif place in self.asides:
                return [(1.0, (ASIDE, ()), mind)]
            else:
                outcomes = replies(mind, ask, self.turns[place].number)
            return [outcome for outcome in outcomes if self._is_heard(place, sentence(outcome[1], shelf.name, ask))]

        return trace_of(product, self.turns, explain)

    def _is_heard(self, place: int, predicted: str) -> bool:
        return predicted == self.turns[place].message
