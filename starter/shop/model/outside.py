"""Evidence from outside the listings: earlier shoppers' clicks, and the owner's scorers.

It orders products, and finds some that no word would. It lifts none past a limit, and is no proof that a product has
what was asked for. Only words of taste and occasion, which no listing could prove either, are met by clicks.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from heapq import nlargest
from operator import and_

from ...language.wish import WORDS, Wish
from ..stock.bits import Variants
from ..stock.click_log import NO_PRECEDENTS, Precedents
from .bafflement import says_only_taste
from .judging import describes, judgement_of
from .kind import Gain, Judgement, Scene
from .request import is_in_words, request_of
from .scorers import Scores
from .scoring import Column, Table
from .shortlist import STEPS_PER_UNIT

MOST_CLICKED = 20  # full matches that are examined for their clicks alone, and as many near misses


class OutsideEvidence:
    """Nothing is looked up, and no scorer called, until it is needed."""

    def __init__(self, wishes: Sequence[Wish], scene: Scene) -> None:
        self._wishes, self._scene, self._stock, self._layout = wishes, scene, scene.stock, scene.stock.layout

    @cached_property
    def request(self) -> str:
        return request_of(self._wishes, self._scene)

    @cached_property
    def precedents(self) -> Precedents:
        if not (self._stock.clicks and self.request):
            return NO_PRECEDENTS
        description = request_of(filter(is_in_words, self._wishes), self._scene)
        return self._stock.clicks.precedents(self.request, description, self._unlisted_subject() or description)

    @cached_property
    def scores(self) -> Scores:
        return self._scene.scores_for(self.request) if self.request else {}

    @cached_property
    def found(self) -> Variants:
        """What shoppers chose after such a request, and what the scorers favour."""
        favoured = [product for product, log in self.scores.items() if log > 0]
        return self._layout.of_products([*self.precedents.chosen, *favoured])

    def _unlisted_subject(self) -> str:
        """What is asked for, without its colour, brand and the like, where only clicks could know it."""
        subject = list(filter(describes, self._wishes))
        is_listed = any(judgement_of(wish, self._scene).meets for wish in subject)
        return "" if is_listed else " ".join(wish.value for wish in subject)

    def scored(self, table: Table, within_limits: Variants) -> Column:
        logs = [self.scores.get(product, 0.0) for product in table.products]
        return [
            log if is_in else min(log, 0.0) for log, is_in in zip(logs, table.rows.within(within_limits), strict=True)
        ]

    def gains(self, within_limits: Variants) -> Iterator[Gain]:
        """The scores as a shortlist takes them: rounded, raised to 0 or more, and a set for each binary digit."""
        steps = {product: round(log * STEPS_PER_UNIT) for product, log in self.scores.items()}
        lowest = min([0, *steps.values()])
        if lowest:
            yield self._scene.all_but(self._layout.of_products(steps) & within_limits), -lowest / STEPS_PER_UNIT
        for digit in range((max(steps.values(), default=0) - lowest).bit_length()):
            having = [product for product, step in steps.items() if (step - lowest) >> digit & 1]
            yield self._layout.of_products(having) & within_limits, (1 << digit) / STEPS_PER_UNIT

    def most_clicked(self, among: Variants) -> Variants:
        """The products with the most clicks."""
        same, similar = self.precedents.same, self.precedents.similar
        if not (same or similar):
            return 0
        clicked = self._layout.products(among & self._layout.of_products([*same, *similar]), len(self._stock))
        most = nlargest(MOST_CLICKED, clicked, key=lambda product: same.get(product, 0.0) + similar.get(product, 0.0))
        return among & self._layout.of_products(most)


def with_tastes_learnt(judged: dict[Wish, Judgement], among: Variants, scene: Scene) -> dict[Wish, Judgement]:
    """What several shoppers chose for "a summer wedding" suits one, whatever its listing says.

    It goes by those words alone, so that an answer to a question cannot change what suits. If none of it meets the
    other wishes, the words are left as unexplained as they were.
    """
    if not scene.stock.clicks:
        return judged
    words = [wish for wish in judged if wish.kind == WORDS and not wish.negated]
    tastes = [wish for wish in words if says_only_taste([wish], scene.stock)]
    suiting = scene.stock.layout.of_products(OutsideEvidence(tastes, scene).precedents.favourites)
    if not reduce(and_, [judged[wish].meets for wish in judged if wish not in tastes], suiting & among):
        return judged
    return judged | {wish: judged[wish]._replace(meets=judged[wish].meets | suiting) for wish in tastes}
