"""A message, and where the conversation stood when it was said."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from ....language.message import Message
from ....language.readings import Reading
from ....language.wish import WORDS, Wish
from ...model.judging import scene_of
from ...model.kind import Scene
from ...model.posterior import Posterior
from ...stock.sold_out import SoldOut
from ..gone import sold_out_product
from ..history import History
from ..ranking import posterior_after

SINGLED_OUT = 0.6  # a first product this likely is the one that the talk is of


class Situation:
    """`old` are the wishes in force. Products are given by number."""

    def __init__(self, message: Message, old: Sequence[Wish], history: History, scene: Scene) -> None:
        self.message, self.old, self.history = message, old, history
        self.stock, self.open_scene = scene.stock, scene
        self.scene = scene_of(old, scene)  # with those products in play that the wishes describe

    @cached_property
    def shown(self) -> list[int | None]:
        """By place. None stands for a product that has left the shop since."""
        return list(map(self.stock.store.number_of, self.history.shown))

    @cached_property
    def about(self) -> list[int]:
        """The products last spoken of."""
        return [number for number in map(self.stock.store.number_of, self.history.about) if number is not None]

    @cached_property
    def in_view(self) -> list[int]:
        """Those last spoken of, and then those shown."""
        return list(dict.fromkeys(number for number in (*self.about, *self.shown) if number is not None))

    @property
    def focus(self) -> tuple[int, ...]:
        """What "it" means, if anything: the product last spoken of, or else the first shown."""
        return tuple(number for number in (self.about if self.history.about else self.shown)[:1] if number is not None)

    @cached_property
    def gone_focus(self) -> SoldOut | None:
        """The sold-out product that the wishes ask for. It is what "it" means, and the list only stands in for it."""
        return sold_out_product(self.posterior) if self.old and not self.history.about else None

    @property
    def has_lost_a_product(self) -> bool:
        """Whether one that was shown or spoken of has left the shop since."""
        return None in self.shown or len(self.about) < len(self.history.about)

    @cached_property
    def posterior(self) -> Posterior:
        return posterior_after(self.history, self.old, self.open_scene)

    @cached_property
    def has_one_in_mind(self) -> bool:
        """Whether the talk is of one product, and not of a list."""
        if not self.focus:
            return False
        if self.about or self.posterior.total == 1:
            return True
        return max(self.posterior.probabilities(self.focus).values()) >= SINGLED_OUT

    def has_a_wish_on(self, topic: str) -> bool:
        return any(wish.topic == topic for wish in self.old)

    def text_of(self, reading: Reading) -> str:
        return self.message.text[reading.start : reading.end]

    def terms_of(self, reading: Reading) -> tuple[str, ...]:
        return self.stock.terms.telling(self.text_of(reading))

    def is_a_noun(self, reading: Reading) -> bool:
        """Whether it is plain words that name a kind of product."""
        is_plain = reading.wish is not None and reading.wish.kind == WORDS
        return is_plain and any(map(self.stock.is_noun, self.terms_of(reading)[-1:]))

    def is_new(self, reading: Reading) -> bool:
        """Whether it is a wish that is not in force already, as "jackets" is in "more jackets"."""
        if reading.wish is None or reading.wish.meaning in [wish.meaning for wish in self.old]:
            return False
        senses = [self.stock.words.one(term).terms | {term} for term in self.terms_of(reading)]
        return not all(sense & self._terms_in_force for sense in senses)

    def is_telling(self, reading: Reading, in_descriptions: bool = False) -> bool:
        """Whether it is surely a new wish. Plain words are if they name a thing, or are in the titles in play."""
        if reading.wish is None or not self.is_new(reading):
            return False
        if reading.wish.kind != WORDS or reading.wish.negated or self.is_a_noun(reading):
            return True
        words = map(self.stock.words.one, self.terms_of(reading))
        return any(self.scene.in_play & (word.anywhere if in_descriptions else word.named) for word in words)

    @cached_property
    def _terms_in_force(self) -> set[str]:
        return {term for wish in self.old if not wish.negated for term in self.stock.terms.telling(wish.value)}
