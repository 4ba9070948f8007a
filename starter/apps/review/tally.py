"""All that is counted in one pass over the conversations. Each part has a limit, so that memory has one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...shop.stock.stock import Stock
from .requests import Requests
from .visits import Visit

MOST_FACETS = 200
MOST_ASIDES = 50_000
MOST_SEQUELS = 100_000
SEQUELS_OF_A_TERM = 100


class Sequel(NamedTuple):
    """A request with a strange word, and the next click in its conversation."""

    request: str
    clicked_request: str
    id: str


class Tally:
    """Every count is of conversations."""

    def __init__(self, stock: Stock) -> None:
        self.conversations = self.with_a_request = self.with_a_click = self.found_nothing = 0
        self.days: Counter[str] = Counter()
        self.days_with_a_click: Counter[str] = Counter()
        self.requests = Requests(stock)
        self.strange_terms: dict[str, int] = defaultdict(int)
        self.sequels: dict[str, list[Sequel]] = defaultdict(list)  # by strange term
        self.questions: dict[str, Counter[str]] = defaultdict(Counter)  # outcomes, by facet
        self.asides: Counter[str] = Counter()
        self._sequel_count = 0

    def add(self, visit: Visit) -> None:
        self.conversations += 1
        self.days[visit.day] += 1
        if visit.clicks:
            self.with_a_click += 1
            self.days_with_a_click[visit.day] += 1
        if visit.requests:
            self.with_a_request += 1
            self.found_nothing += any(asking.found_nothing for asking in visit.requests.values())
            self.requests.add(visit, self.conversations)
            self._add_strange_terms(visit)
        for facet, outcome in visit.questions.items():
            if facet in self.questions or len(self.questions) < MOST_FACETS:
                self.questions[facet][outcome] += 1
        if visit.asides:
            self._add_asides(visit.asides)

    def _add_strange_terms(self, visit: Visit) -> None:
        first_spellings: dict[str, str] = {}
        for spelling in visit.requests:
            if request := self.requests.get(spelling):
                for term in request.strange_terms:
                    first_spellings.setdefault(term, spelling)
        for term, spelling in first_spellings.items():
            self.strange_terms[term] += 1
            if self._has_room_for_a_sequel(term):
                self._add_sequel(term, spelling, visit)

    def _has_room_for_a_sequel(self, term: str) -> bool:
        """When room runs out it is kept for the terms that recur, since only those can have agreement."""
        if self._sequel_count >= MOST_SEQUELS // 2 and self.strange_terms[term] == 1:
            return False
        return self._sequel_count < MOST_SEQUELS and len(self.sequels.get(term, ())) < SEQUELS_OF_A_TERM

    def _add_sequel(self, term: str, spelling: str, visit: Visit) -> None:
        earlier_clicks = visit.requests[spelling].earlier_clicks
        if earlier_clicks < len(visit.clicks):
            click = list(visit.clicks.values())[earlier_clicks]
            self.sequels[term].append(Sequel(spelling, click.request, click.id))
            self._sequel_count += 1

    def _add_asides(self, messages: Sequence[str]) -> None:
        for message in dict.fromkeys(message.casefold().strip(" .,!?") for message in messages):
            if message and (message in self.asides or len(self.asides) < MOST_ASIDES):
                self.asides[message] += 1
