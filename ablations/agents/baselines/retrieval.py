"""Retrieval with dialogue state: several rankings fused by reciprocal rank, ten products at a time."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from .bm25 import KeywordIndex
from .stateful import Notes, StatefulBaseline
from .text import keywords

FUSION_OFFSET = 60  # The usual constant of reciprocal rank fusion.
KEYWORD_HITS = 50
RAREST_WORDS = 6  # Commoner words add time to a keyword query, and little else.
LEADING_WEIGHT = 2  # For keywords when the customer is buying, and for the category when they are browsing.
BUYING_QUESTIONS = ("feature", "other", "other")
BROWSING_QUESTIONS = ("other", "other", "feature")


class StatefulRetrieval(StatefulBaseline):
    def __init__(self, catalog_path: str | Path) -> None:
        super().__init__(catalog_path)
        self._index = KeywordIndex(self.rows)
        self._idf = {word: math.log(1 + len(self.rows) / n) for word, n in self._index.document_counts().items()}
        self._vector = cache(lambda product: self._unit_vector(self.text(product)))

    def question(self, notes: Notes, turn: int) -> str:
        questions = BUYING_QUESTIONS if notes.is_buying else BROWSING_QUESTIONS
        return questions[(turn - 1) % len(questions)]

    def ranking(self, notes: Notes) -> list[str]:
        query = self._unit_vector(" ".join(notes.phrases))
        rarest = sorted(query, key=self._idf.__getitem__, reverse=True)[:RAREST_WORDS]
        by_keyword = self._index.search(tuple(rarest), KEYWORD_HITS)
        by_category = self.shelves[notes.category]
        pool = dict.fromkeys([*by_category, *by_keyword])
        routes = [
            (LEADING_WEIGHT if notes.is_buying else 1, by_keyword),
            (1 if notes.is_buying else LEADING_WEIGHT, by_category),
            (1, _ranked(pool, lambda product: _cosine(query, self._vector(product)))),
            # Exact phrases weigh more with each one disclosed.
            (len(notes.phrases), _ranked(pool, lambda product: sum(p in self.text(product) for p in notes.phrases))),
        ]
        fused = dict.fromkeys(pool, 0.0)
        for weight, route in routes:
            for rank, product in enumerate(route, 1):
                fused[product] += weight / (FUSION_OFFSET + rank)
        return _ranked(pool, fused.__getitem__)

    def _unit_vector(self, text: str) -> dict[str, float]:
        weights = {word: n * self._idf[word] for word, n in Counter(keywords(text)).items() if word in self._idf}
        length = math.hypot(*weights.values())
        return {word: weight / length for word, weight in weights.items()}


def _cosine(query: dict[str, float], product: dict[str, float]) -> float:
    return math.fsum([query[word] * product[word] for word in query.keys() & product.keys()])


def _ranked(pool: Iterable[str], score: Callable[[str], float]) -> list[str]:
    """Those that score at all, the best first. Ties keep their order."""
    scores = {product: score(product) for product in pool}
    return sorted(filter(scores.__getitem__, scores), key=scores.__getitem__, reverse=True)
