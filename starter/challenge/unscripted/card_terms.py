"""Which cards use each term. Cards are costly to build, so only those of the plausible shelves are read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from ...bit_sets import BitSet, range_set
from ...catalog_index.index import CatalogIndex, Shelf
from ...language.english.terms import indexed_terms

ShelfCards = dict[str, BitSet]  # for each term, the products whose cards have it, numbered from the shelf's start


def shelf_cards(index: CatalogIndex, shelf: Shelf, count: int) -> ShelfCards:
    """Of the shelf's likeliest `count` products."""
    with_constraint: dict[str, BitSet] = defaultdict(int)
    for place in range(count):
        for constraint in index.card(shelf.start + place):
            with_constraint[constraint] |= 1 << place
    with_term: ShelfCards = defaultdict(int)
    for constraint, products in with_constraint.items():
        for term in indexed_terms(constraint):
            with_term[term] |= products
    return dict(with_term)


class CardTerms:
    """The cards of the first few shelves, until there are `most`. Of a larger shelf, only its likeliest `most`."""

    def __init__(self, shelves: Iterable[Shelf], most: int, cards_of: Callable[[Shelf, int], ShelfCards]) -> None:
        self.products: BitSet = 0  # whose cards are read
        self._counts: dict[Shelf, int] = {}
        self._cards_of = cards_of
        room = most
        for shelf in shelves:
            if room <= 0:
                break
            count = min(shelf.stop - shelf.start, most)
            self._counts[shelf] = count
            self.products |= range_set(shelf.start, shelf.start + count)
            room -= count

    def having(self, term: str) -> BitSet:
        return sum([cards[term] << start for start, cards in self._shelves if term in cards])

    @cached_property
    def _shelves(self) -> list[tuple[int, ShelfCards]]:
        return [(shelf.start, self._cards_of(shelf, count)) for shelf, count in self._counts.items()]
