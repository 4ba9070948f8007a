"""What a request as a whole says for a title: its words in order, how much of it they cover, and its company."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from heapq import nlargest
from itertools import pairwise, repeat
from operator import or_

from ...bit_sets import without
from ...language.wish import TYPE, Wish
from ..stock.fields import Field
from .kind import Gain, Scene
from .kinds import KINDS
from .scoring import Column, Table

LEADERS = 10  # whose titles show what the request is about
MOST_TERMS = 24  # of a long conversation, the latest
USUAL_TITLE = 8  # terms
SHORTEST_LISTING = 20  # terms, added to every length
HALVING_PLACE = 4  # a word this far into a title counts half as much as the first


class TitleFit:
    def __init__(self, wishes: Sequence[Wish], scene: Scene) -> None:
        self._settings, self._stock = scene.settings, scene.stock
        said = [wish for wish in wishes if KINDS[wish.kind].is_in_titles and not wish.negated]
        if all(wish.facet == TYPE for wish in said):  # the name of a shelf says nothing of the titles on it
            said = []
        self._terms = self._stock.terms.in_order(" ".join(wish.value for wish in said))[-MOST_TERMS:]
        self._words = list(map(self._stock.words.one, dict.fromkeys(self._terms)))
        self._rarities = {term: word.rarity for word in self._words for term in sorted(word.terms)}  # of every sense
        self._naming = 1 / math.sqrt(len(self._words) or 1)  # a long request describes a product more than it names it
        # Words that were taken for filler may be part of a name after all, and cost nothing if they are not.
        typed = self._stock.terms.telling(" ".join(dict.fromkeys(wish.words for wish in said)))[-MOST_TERMS:]
        self._asked = {*self._terms, *typed, *self._rarities}

    def gains(self) -> Iterator[Gain]:
        """For a word that says what the title names, and for each two that are neighbours there too."""
        stock = self._stock
        yield reduce(or_, [stock.having(Field.LEAD, term) for term in self._rarities], 0), self._settings.lead_weight
        for pair in dict.fromkeys(pairwise(self._terms)):
            yield stock.words.in_a_row(pair), self._settings.order_weight

    def forecast(self) -> Iterator[Gain]:
        """About what `closeness` will add for each word in a title, so that the shortlist can allow for it."""
        settings = self._settings
        shared = settings.letters_weight / max(len(self._words), 1) + settings.coverage_weight / USUAL_TITLE
        for word in self._words:
            yield word.title, shared + settings.early_weight * word.rarity * self._naming / 2

    def brevity(self, table: Table) -> Column:
        """A long listing has more words by chance, so each that is not in its title says less."""
        passing = table.rows.sums((without(word.anywhere, word.title), 1.0) for word in self._words)
        if not any(passing):
            return passing
        lengths = [math.log(self._stock.lengths[product] + SHORTEST_LISTING) for product in table.products]
        usual, weight = math.fsum(lengths) / len(lengths), self._settings.brevity_weight
        return [weight * count * (usual - length) for count, length in zip(passing, lengths, strict=True)]

    def closeness(self, products: Sequence[int], so_far: Sequence[float]) -> list[float]:
        """A log-likelihood for each product, given what the other evidence makes of them."""
        if not self._terms:
            return [0.0] * len(products)
        settings = self._settings
        parts = [self._stock.vocabulary.titles[product].partition("\t") for product in products]
        titles = [title.split() for title, _, _ in parts]
        headings = [terms + kind.split() for terms, (_, _, kind) in zip(titles, parts, strict=True)]
        letters = self._shared_letters(title for title, _, _ in parts)
        return [
            settings.coverage_weight * self._coverage(terms)
            + settings.early_weight * self._earliness(terms)
            + settings.letters_weight * shared
            + settings.likeness_weight * like
            for terms, shared, like in zip(titles, letters, self._likeness(headings, so_far), strict=True)
        ]

    def _coverage(self, title: Sequence[str]) -> float:
        return len(self._asked.intersection(title)) / (len(title) or 1)

    def _earliness(self, title: list[str]) -> float:
        found = self._rarities.keys() & title
        total = math.fsum([self._rarities[term] / (1 + title.index(term) / HALVING_PLACE) for term in found])
        return total * self._naming

    def _shared_letters(self, titles: Iterable[str]) -> list[float]:
        """Runs of three letters find what whole words miss: "brush" shares four of its five with "hairbrush"."""
        spaced = [f" {term} " for term in self._terms if term not in self._stock.language.stop_words]
        triples = {term[start : start + 3] for term in spaced for start in range(len(term) - 2)}
        return [sum(map(f" {title} ".__contains__, triples)) / (len(triples) + 1) for title in titles]

    def _likeness(self, headings: Sequence[Sequence[str]], so_far: Sequence[float]) -> list[float]:
        """How much of its heading each product shares with the other leaders, rare words counting for more."""
        leaders = nlargest(LEADERS, range(len(so_far)), key=so_far.__getitem__)
        counts, products = self._stock.vocabulary.counts, len(self._stock)
        holders = Counter(term for leader in leaders for term in set(headings[leader]))
        rarity = {term: math.log(products / counts.get(term, 1)) / len(leaders) for term in holders}
        weights = {term: rarity[term] * count for term, count in holders.items()}
        sums = [sum(map(weights.get, terms, repeat(0.0))) for terms in headings]
        for leader in leaders:  # a title is no evidence for itself
            sums[leader] -= sum(map(rarity.__getitem__, headings[leader]))
        return [total / math.sqrt(len(terms) + 1) for total, terms in zip(sums, headings, strict=True)]
