"""What earlier shoppers chose, by what they asked for, and what that says of a new request."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from ...language.language import Language
from .senses import Speller
from .similar_requests import SimilarRequests
from .spellings import request_words, spelling_of

DAMPING = 2 / 3  # n clicks after another request count as n to this power, so that a common one swamps no rare one
MOST_SIMILAR = 30  # requests that lend their clicks to one
MUCH_ALIKE = 0.1  # the likeness from which another request's products may be shown for their clicks alone
SUBJECT_ALONE = 0.5  # of the likeness counts where it leaves out a colour, brand, audience or measure
FEWEST_TO_SHOW = 1.0  # clicks after a request, before its products are shown for their clicks alone
FEWEST_FOR_A_FAVOURITE = 4.0  # `whittle review` counts one click as 3.2 at most
CACHED_REQUESTS = 256

Counts = Mapping[int, float]  # clicks, by product


class Precedents(NamedTuple):
    """What the log says of one request."""

    same: Counts  # the clicks after this very request
    similar: Counts  # those after others, each worth less the less alike the request is
    chosen: frozenset[int]  # the products chosen after it, or after one that is much like it
    favourites: frozenset[int]  # those of them that had more clicks than any one shopper gives


NO_PRECEDENTS = Precedents({}, {}, frozenset(), frozenset())


class ClickLog:
    """Made from (query, product, count). Queries that differ only in case, spaces and punctuation are one request."""

    def __init__(self, clicks: Iterable[tuple[str, int, float]], language: Language, speller: Speller) -> None:
        self._language = language
        self._counts: dict[str, dict[int, float]] = defaultdict(dict)  # by spelling
        self._totals: dict[str, float] = defaultdict(float)
        words: dict[str, tuple[str, ...]] = {}  # of the commonest way to type each
        for query, counts in _commonest_first(clicks):
            if spelling := spelling_of(query):
                self._add(spelling, counts)
                if spelling not in words:
                    words[spelling] = request_words(query, language)
        self._similar = SimilarRequests(words, speller)
        self.precedents = lru_cache(CACHED_REQUESTS)(self._precedents)

    def __len__(self) -> int:
        return len(self._counts)

    def __contains__(self, request: str) -> bool:
        return spelling_of(request) in self._counts

    def _add(self, spelling: str, counts: Counts) -> None:
        held = self._counts[spelling]
        for product, count in counts.items():
            held[product] = held.get(product, 0.0) + count
            self._totals[spelling] += count

    def _precedents(self, request: str, description: str, subject: str) -> Precedents:
        """Of "red lid under $50", the `description` is "red lid" and the `subject` "lid". Both find similar ones."""
        spelling = spelling_of(request)
        same = self._counts.get(spelling, {})
        likeness = self._likeness_to(description)
        for other, like in self._likeness_to(subject).items() if subject != description else ():
            likeness[other] = max(likeness.get(other, 0.0), SUBJECT_ALONE * like)
        worth = {other: like * self._totals[other] ** DAMPING for other, like in likeness.items() if other != spelling}
        similar: dict[int, float] = defaultdict(float)
        lenders = nlargest(MOST_SIMILAR, sorted(worth), key=worth.__getitem__)
        for other in lenders:
            for product, count in self._counts[other].items():
                similar[product] += worth[other] * count / self._totals[other]
        alike = {other: likeness[other] for other in lenders if likeness[other] >= MUCH_ALIKE}
        support = self._support(alike | {spelling: 1.0} if same else alike)
        favourites = frozenset(product for product in support if support[product] >= FEWEST_FOR_A_FAVOURITE)
        return Precedents(same, dict(similar), frozenset(support), favourites)

    def _support(self, likeness: Mapping[str, float]) -> Counts:
        """The clicks after these requests, each times the request's likeness."""
        support: dict[int, float] = defaultdict(float)
        for request, like in likeness.items():
            if self._totals[request] >= FEWEST_TO_SHOW:
                for product, count in self._counts[request].items():
                    support[product] += like * count
        return support

    def _likeness_to(self, text: str) -> dict[str, float]:
        likeness = self._similar.likeness_to(request_words(text, self._language))
        return likeness | {spelling_of(text): 1.0} if text in self else likeness


def _commonest_first(clicks: Iterable[tuple[str, int, float]]) -> list[tuple[str, Counts]]:
    """Each query with its clicks. The order of the rows plays no part."""
    queries: dict[str, dict[int, float]] = defaultdict(dict)
    for query, product, count in sorted(clicks):
        queries[query][product] = queries[query].get(product, 0.0) + count
    return sorted(queries.items(), key=lambda query: -math.fsum(query[1].values()))
