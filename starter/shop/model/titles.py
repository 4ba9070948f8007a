"""What a request as a whole says for a title: its words in order, how much of it they cover, and its company."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import repeat

from ...language.wish import Wish
from .kind import Gain, Scene
from .kinds import KINDS

LEADERS = 10  # whose titles show what the request is about
MOST_TERMS = 24  # of a long conversation, the latest


class TitleFit:
    def __init__(self, wishes: Sequence[Wish], scene: Scene) -> None:
        self._scene, self._stock = scene, scene.stock
        said = [wish.value for wish in wishes if KINDS[wish.kind].is_in_titles and not wish.negated]
        self._terms = self._stock.terms.in_order(" ".join(said))[-MOST_TERMS:]

    def order_gains(self) -> Iterator[Gain]:
        """For each two neighbours in the request that are neighbours in the title, type or brand."""
        for pair in dict.fromkeys(zip(self._terms, self._terms[1:], strict=False)):
            yield self._stock.words.in_a_row(pair), self._scene.settings.order_weight

    def closeness(self, products: Sequence[int], so_far: Sequence[float]) -> list[float]:
        """A log-likelihood for each product, given what the other evidence makes of them."""
        if not self._terms:
            return [0.0] * len(products)
        settings, titles = self._scene.settings, self._stock.vocabulary.titles
        asked = set(self._terms).union(*(self._stock.words.one(term).terms for term in self._terms))
        parts = [titles[product].partition("\t") for product in products]
        own = [title.split() for title, _, _ in parts]
        coverage = [len(asked.intersection(terms)) / (len(terms) or 1) for terms in own]
        headings = [terms + kind.split() for terms, (_, _, kind) in zip(own, parts, strict=True)]
        likeness = self._likeness(headings, so_far, asked)
        return [
            settings.coverage_weight * covered + settings.likeness_weight * like
            for covered, like in zip(coverage, likeness, strict=True)
        ]

    def _likeness(self, headings: Sequence[Sequence[str]], so_far: Sequence[float], asked: set[str]) -> list[float]:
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
