"""Candidates for a dialogue that the script cannot explain: the category named, ranked by the words heard."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .belief import Belief, Factor
from .catalog_index import CatalogIndex
from .dialogue import Trace, Turn
from .user_model import Mind

WORD_RATIO = 10.0  # how much likelier a word is from a product whose card has it
DOUBT = 1e-6  # what a product keeps on being shown, since the list may not have counted


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


class FallbackInference:
    def __init__(self, index: CatalogIndex, turns: Sequence[Turn]) -> None:
        heard = _words(" ".join(turn.message for turn in turns))
        shelf = max(index.shelves, key=lambda s: (2 * len(_words(s.name) & heard) - len(_words(s.name)), s.mass))
        cards = {product: _words(" ".join(index.card(product))) for product in range(shelf.start, shelf.stop)}
        factors = []
        for turn in turns:
            said = _words(turn.message)
            fits = {product: WORD_RATIO ** min(len(card & said), 20) for product, card in cards.items()}
            factors.append(Factor("words", turn.message, fits, DOUBT, turn.number))
            if turn.shown:
                factors.append(Factor("elimination", "shown", dict.fromkeys(turn.shown, DOUBT), 1.0, turn.number))
        self._belief = Belief(index.priors, factors)

    def candidates(self, count: int) -> dict[int, Trace]:
        belief = self._belief
        return {p: Trace({Mind(()): 1.0}, [], [], belief.probability(p) / belief.priors[p]) for p in belief.top(count)}

    def belief(self) -> Belief:
        return self._belief
