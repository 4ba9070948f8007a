"""Which kind of product a conversation is about, and which kind a size belongs to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from heapq import nsmallest

from ..language.english.scopes import CLOTHES, GARMENTS, SCOPE_OF, SHOES, scope_named
from ..language.english.sizes import ONE_SIZE, same_size, sizes_of
from ..language.english.terms import terms_of
from ..language.english.things import MATERIALS, PRODUCT_NOUNS
from ..language.wish import ANYTHING, EITHER, SIZE, TYPE, WORDS, Wish
from .stock import Stock

SAMPLED = 40  # products of a kind, to learn how it is sized
SAMPLED_SHELVES = 80  # the largest
SCALE_RATIO, SCALE_STEPS = 1.2, 4  # two sizes are on one scale if they are within either of these
TABLED = frozenset(SCOPE_OF.values())


class Subject:
    """What is being looked for. Its scope is empty until the shopper has said."""

    def __init__(self, wishes: Sequence[Wish], stock: Stock) -> None:
        wanted = [wish for wish in wishes if not wish.negated and wish.value]
        nouns = [w for w in wanted if w.kind == WORDS and w.value not in MATERIALS and scope_named(w.value) in TABLED]
        self._noun = next(reversed([wish for wish in wanted if wish.topic == TYPE] or nouns), None)
        self._stock = stock
        self.scope = self._scope(self._noun) if self._noun else ""

    def is_within(self, wish: Wish) -> bool:
        """Whether a standing wish is about this. A size of no one kind fits whatever is sized that way."""
        if wish.scope == self.scope:
            return True
        covers = wish.scope == ANYTHING or (wish.scope == CLOTHES and self.scope in GARMENTS)
        return covers and (wish.kind != SIZE or self.is_sized_like(wish))

    def is_sized_like(self, size: Wish) -> bool:
        stocked = {label for product in self._products() for label in _sizes_sold(product, self._stock)}
        return any(on_one_scale(size.value, label) for label in stocked)

    def _products(self) -> list[int]:
        if self._noun is None:
            return []
        found = self._stock.evidence(self._noun._replace(kind=TYPE))
        products = sorted(found.shelved or found.in_heading or found.mentioned)
        return products[:: len(products) // SAMPLED + 1]

    def _scope(self, noun: Wish) -> str:
        """A word that no table has, such as a misspelt one, goes by the shelf that its products are on."""
        if (named := scope_named(noun.value)) in TABLED:
            return named
        shelves = Counter(scope_named(self._stock.index.shelf_of(product).name) for product in self._products())
        commonest = max(shelves, key=shelves.__getitem__, default="")
        return commonest if commonest and PRODUCT_NOUNS.isdisjoint(terms_of(noun.value)) else named


def likeliest_scope(size: Wish, known: Collection[Wish], stock: Stock) -> str:
    """For a size given with no product: that of a size already `known` on its scale, or else the shop's best guess."""
    alike = {wish.scope for wish in known if wish.kind == SIZE and on_one_scale(wish.value, size.value)}
    if len(alike) == 1:
        return alike.pop()
    if _number_of(size.value) is None:
        return CLOTHES
    sellers = sellers_of(size, stock)
    return max(sorted(sellers), key=lambda scope: (scope in alike, scope == SHOES, sellers[scope]), default=SHOES)


def sellers_of(size: Wish, stock: Stock) -> Counter[str]:
    """The kinds of product that come in a size, by how many of a sample do."""
    sellers: Counter[str] = Counter()
    for shelf in nsmallest(SAMPLED_SHELVES, stock.index.shelves, key=lambda shelf: shelf.start - shelf.stop):
        for product in range(shelf.start, shelf.stop)[:SAMPLED]:
            sold = _sizes_sold(product, stock)
            if shelf.name and any(same_size(one, label) for one in size.value.split(EITHER) for label in sold):
                sellers[scope_named(shelf.name)] += 1
    return sellers


def on_one_scale(size: str, other: str) -> bool:
    """Both are letters, or they are numbers not far apart."""
    first, second = _number_of(size), _number_of(other)
    if first is None or second is None:
        return first is second
    return max(first, second) <= max(min(first, second) * SCALE_RATIO, min(first, second) + SCALE_STEPS)


def _number_of(size: str) -> float | None:
    number = re.search(r"\d+(?:\.\d+)?", size)
    return float(number[0]) if number else None


def _sizes_sold(product: int, stock: Stock) -> Iterable[str]:
    labels = {label for choice in stock.offer(product).choices for label in choice.facets.get(SIZE, ())}
    return {size for label in labels for size in sizes_of(label)} - {ONE_SIZE}
