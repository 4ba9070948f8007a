"""Which kind of product a conversation is about, and which kind a size belongs to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import reduce
from operator import or_

from ...language.shared.scopes import CLOTHES, GARMENTS, LISTED_SCOPES, SHOES
from ...language.shared.sizes import ONE_SIZE
from ...language.wish import ANYTHING, SIZE, TYPE, WORDS, Wish
from ..model.judging import judgement_of
from ..model.kind import Scene
from ..model.kinds.size import stocked_in
from ..stock.bits import Variants
from ..stock.fields import Field

SAMPLED = 200  # products, to learn what kinds they are
SCALE_RATIO, SCALE_STEPS = 1.2, 4  # two sizes are on one scale if they are within either of these


class Subject:
    """What is being looked for. Its scope is empty until the shopper has said."""

    def __init__(self, wishes: Sequence[Wish], scene: Scene) -> None:
        self._scene, self._language = scene, scene.stock.language
        wanted = [wish for wish in wishes if not wish.negated and wish.value]
        nouns = [
            w for w in wanted if w.kind == WORDS and w.value not in self._language.materials and self._is_listed(w)
        ]
        self._noun = next(reversed([wish for wish in wanted if wish.topic == TYPE] or nouns), None)
        self.scope = self._scope(self._noun) if self._noun else ""

    def is_within(self, wish: Wish) -> bool:
        """Whether a standing wish is about this. A size of no one kind fits whatever is sized that way."""
        if wish.scope == self.scope:
            return True
        covers = wish.scope == ANYTHING or (wish.scope == CLOTHES and self.scope in GARMENTS)
        return covers and (wish.kind != SIZE or self.is_sized_like(wish))

    def is_sized_like(self, size: Wish) -> bool:
        stock, variants = self._scene.stock, self._variants()
        alike = (label for label in stock.vocabulary.sizes if label != ONE_SIZE and on_one_scale(size.value, label))
        return any(stock.having(Field.SIZE, label) & variants for label in alike)

    def _is_listed(self, noun: Wish) -> bool:
        return self._language.scope_of(noun.value) in LISTED_SCOPES

    def _variants(self) -> Variants:
        """Where the shop sells no such thing, those that mention it are shown, and so stand for it."""
        if self._noun is None:
            return 0
        judgement = judgement_of(self._noun, self._scene)
        return judgement.meets or reduce(or_, judgement.signs, 0)

    def _scope(self, noun: Wish) -> str:
        """A word that no table has, such as a misspelt one, goes by the type of its products."""
        named = self._language.scope_of(noun.value)
        if self._is_listed(noun) or any(t in self._language.nouns for t in self._scene.stock.terms.telling(noun.value)):
            return named
        scopes = _scopes_of(self._variants(), self._scene)
        return max(scopes, key=scopes.__getitem__, default=named)


def filed(wish: Wish, known: Collection[Wish], scene: Scene) -> Wish:
    """As it is stored: a size always belongs to a kind of product."""
    if wish.kind != SIZE or wish.scope != ANYTHING:
        return wish
    return wish._replace(scope=likeliest_scope(wish, known, scene))


def likeliest_scope(size: Wish, known: Collection[Wish], scene: Scene) -> str:
    """For a size given with no product: that of a size already `known` on its scale, or else the shop's best guess."""
    alike = {wish.scope for wish in known if wish.kind == SIZE and on_one_scale(wish.value, size.value)}
    if len(alike) == 1:
        return alike.pop()
    if _number_of(size.value) is None:
        return CLOTHES
    sellers = sellers_of(size, scene)
    return max(sorted(sellers), key=lambda s: (s in alike, s == SHOES, sellers[s]), default=SHOES)


def sellers_of(size: Wish, scene: Scene) -> Counter[str]:
    """The kinds of product that come in a size, by how many of a sample do."""
    return _scopes_of(stocked_in(size, scene), scene)


def on_one_scale(size: str, other: str) -> bool:
    """Both are letters, or they are numbers not far apart."""
    first, second = _number_of(size), _number_of(other)
    if first is None or second is None:
        return first is second
    return max(first, second) <= max(min(first, second) * SCALE_RATIO, min(first, second) + SCALE_STEPS)


def _number_of(size: str) -> float | None:
    number = re.search(r"\d+(?:\.\d+)?", size)
    return float(number[0]) if number else None


def _scopes_of(variants: Variants, scene: Scene) -> Counter[str]:
    stock = scene.stock
    types = (stock.label(TYPE, stock.layout.starts[product]) for product in stock.layout.spread(variants, SAMPLED))
    return Counter(stock.language.scope_of(name) for name in types if name)
