"""A conversation as the journal sees it. Nothing here changes it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...language.readings import Cue, Rule, proposals
from ...language.words import folded
from ..model.kind import Scene
from ..model.posterior import Posterior
from ..stock.fields import Field
from ..stock.terms import sku_key
from .gist import Gist
from .history import MAX_SHOWN, MAX_START, History
from .pages import length_of_the_list


class Observed(NamedTuple):
    scene: Scene
    history: History
    gist: Gist  # of the last message
    posterior: Callable[[], Posterior]

    def request(self) -> str:
        """As the last reply gave it."""
        return self.posterior().outside.request

    def is_about_the_shopper(self, message: str) -> bool:
        """Whether the last message, which this is, touches a lasting fact.

        Its frames count even where they were not taken up, as in "is it safe if I'm allergic to nickel?".
        """
        frames = filter(_is_a_personal_frame, self.scene.stock.language.rules)
        text = folded(self.scene.stock.language.spelt_out(message))
        return self.gist.is_personal or any(True for rule in frames for _ in proposals(rule, text))

    def is_a_code(self, text: str) -> bool:
        """Whether it is the SKU, barcode or model number of a product, on offer or sold out."""
        stock, key = self.scene.stock, sku_key(text)
        return bool(stock.having(Field.SKU, key) or stock.having(Field.SOLD_OUT_SKU, key) or stock.sold_out.coded(text))

    def place_of(self, product_id: str) -> int | None:
        """A product's place in the whole list, from 1. None if no page of the list has it."""
        shown, start = self.history.shown, self.history.last.start
        if product_id in shown and not start:
            return shown.index(product_id) + 1
        posterior = self.posterior()
        length = length_of_the_list(posterior)
        if product_id in shown:
            start = start if start < length else max(length - len(shown), 0)  # the list has shrunk
            return start + shown.index(product_id) + 1
        slots = posterior.leaders(min(length, MAX_START + MAX_SHOWN)) if length else []
        products = [posterior.layout.owners[slot] for slot in slots]
        product = self.scene.stock.store.number_of(product_id)
        return products.index(product) + 1 if product in products else None


def _is_a_personal_frame(rule: Rule) -> bool:
    """Words of time, such as "currently" and "any more", have other uses. They count only where they were taken up."""
    is_of_time = Cue.PERIOD in rule.cues or Cue.CHANGED in rule.cues
    return not is_of_time and (Cue.HABIT in rule.cues or Cue.ALLERGY in rule.cues)
