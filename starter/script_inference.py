"""Which products would have made the scripted customer say this?"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from .belief import Belief
from .catalog_index import CatalogIndex, Shelf
from .dialogue import Trace, Turn, factors_of, trace
from .user_model import (
    ASIDE,
    EXPLORES,
    HAS_NO_MORE,
    SENTENCES,
    SEPARATOR,
    Mind,
    Outcome,
    ScriptedCustomer,
    openings,
    replies,
    sentence,
)

OPENER = SENTENCES[EXPLORES].partition("{")[0]
CATEGORY_END = re.compile(r"[.,] ")


class Frame(NamedTuple):
    """A message as one of the script's sentences, whatever fills it."""

    act: str
    told: str


def frames_of(message: str, category: str = "") -> list[Frame]:
    """The script's sentences that fit a message, the most particular first."""
    found = []
    for act, template in SENTENCES.items():
        head, slot, tail = template.replace("{category}", category).partition("{")
        name, _, tail = tail.partition("}")
        if message.startswith(head) and message.endswith(tail) and (slot or message == head):
            found.append(Frame(act, message[len(head) : len(message) - len(tail)] if name == "told" else ""))
    return found


def shelves_opened(index: CatalogIndex, message: str) -> list[Shelf]:
    """The categories that a scripted opening could name. There can be several, since a name may hold a full stop."""
    if not message.startswith(OPENER):
        return []
    names = (message[len(OPENER) : end.start()] for end in CATEGORY_END.finditer(message))
    return [index.shelf_named[name] for name in names if name in index.shelf_named]


def _has_no_more(turn: Turn) -> bool:
    return any(act == HAS_NO_MORE for act, _ in frames_of(turn.message))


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
        return ScriptedCustomer({asked.ask for asked, turn in pairwise(self.turns) if asked.ask and _has_no_more(turn)})

    def belief(self) -> Belief:
        """The whole posterior, with the factor that felled each product of the category."""
        traces = {p: self._trace(p, shelf) for shelf in self.shelves for p in range(shelf.start, shelf.stop)}
        kinds = ["negative" if _has_no_more(turn) else "positive" for turn in self.turns]
        return Belief(self.index.priors, factors_of(self.turns, traces, kinds))

    def _survivors(self, shelf: Shelf) -> Iterator[tuple[int, Trace]]:
        for product in self.index.holders(shelf, self._fragments(shelf)):
            account = self._trace(product, shelf)
            if account.likelihood:
                yield product, account

    def _fragments(self, shelf: Shelf) -> list[str]:
        """Text that a card must contain, however the messages are split into constraints. It only saves work."""
        told = [frame.told for turn in self.turns for frame in frames_of(turn.message, shelf.name)[:1]]
        return [piece.rstrip(";") for text in told for piece in text.split(SEPARATOR) if piece]

    def _trace(self, product: int, shelf: Shelf) -> Trace:
        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            if mind and place in self.asides:
                return [(1.0, (ASIDE, ()), mind)]
            ask = self.turns[place - 1].ask
            outcomes = replies(mind, ask, self.turns[place].number) if mind else openings(self.index.card(product))
            return [outcome for outcome in outcomes if self._is_heard(place, sentence(outcome[1], shelf.name, ask))]

        return trace(product, self.turns, explain)

    def _is_heard(self, place: int, predicted: str) -> bool:
        return predicted == self.turns[place].message
