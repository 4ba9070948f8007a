"""The requests of a journal, each under one key whatever its spelling, with the conversations that made them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...language.language import Language
from ...language.words import words_of
from ...shop.stock.spellings import DENIED, request_key
from ...shop.stock.stock import Stock
from .visits import Visit

MOST_SPELLINGS = 100_000
MOST_CHARACTERS = 6_000_000  # in all the spellings and their keys
MOST_STRANGE_TERMS = 5  # of one request
WORDS_BEFORE_A_FIGURE = 2  # as in "less than 50"
_DIGIT = re.compile(r"\d")


@dataclass(slots=True, eq=False)
class Request:
    """All the spellings of one key. Conversations are known by number, so that requests can be added up."""

    key: str
    text: str  # its commonest spelling
    strange_terms: tuple[str, ...]  # those that no listing has
    conversations: int = 0
    clicked: int = 0  # those with a click on it, or on a refinement of it
    found_nothing: list[int] = field(default_factory=list)
    unclicked: list[int] = field(default_factory=list)  # those in which it found something, and got no click


class Requests:
    """It has room for only so many spellings. Conversations come in random order, so those left out are rare ones."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._by_key: dict[str, Request] = {}
        self._by_spelling: dict[str, Request] = {}
        self._times_spelt: dict[str, int] = {}
        self._characters = 0
        self.is_full = False

    def __iter__(self) -> Iterator[Request]:
        return iter(self._by_key.values())

    def get(self, spelling: str) -> Request | None:
        return self._by_spelling.get(spelling)

    def add(self, visit: Visit, number: int) -> None:
        made: dict[Request, list[str]] = {}
        for spelling in visit.requests:
            if request := self._by_spelling.get(spelling) or self._admit(spelling):
                made.setdefault(request, []).append(spelling)
                self._count_spelling(spelling, request)
        clicked = self._clicked(visit) if made and visit.clicks else set()
        for request, spellings in made.items():
            request.conversations += 1
            if visit.requests[spellings[0]].found_nothing:
                request.found_nothing.append(number)
            elif clicked.isdisjoint(spellings):
                request.unclicked.append(number)
            else:
                request.clicked += 1

    def _admit(self, spelling: str) -> Request | None:
        if len(self._by_spelling) >= MOST_SPELLINGS or self._characters >= MOST_CHARACTERS:
            self.is_full = True
            return None
        key = key_of(spelling, self._stock.language)
        self._characters += len(spelling) + len(key)
        if key not in self._by_key:
            self._by_key[key] = Request(key, spelling, self._strange_terms(key))
        self._by_spelling[spelling] = self._by_key[key]
        return self._by_key[key]

    def _strange_terms(self, key: str) -> tuple[str, ...]:
        listed, language = self._stock.vocabulary.counts, self._stock.language
        terms = [term for term in key.split() if term not in listed and term.isalpha()]
        telling = [term for term in terms if term not in language.stop_words and term not in language.filler_words]
        return tuple(telling[:MOST_STRANGE_TERMS])

    def _count_spelling(self, spelling: str, request: Request) -> None:
        """Of two that are as common, the shorter is shown."""
        times = self._times_spelt[spelling] = self._times_spelt.get(spelling, 0) + 1
        shown = request.text
        if (-times, len(spelling), spelling) < (-self._times_spelt[shown], len(shown), shown):
            request.text = spelling

    def _clicked(self, visit: Visit) -> set[str]:
        """The spellings in each run of refinements that had a click. A refinement shares a word with the one before."""
        under = {click.origin.asked for click in visit.clicks.values()}
        if under.issuperset(visit.requests):
            return under
        runs: list[list[str]] = []
        earlier: set[str] = set()
        for spelling in visit.requests:
            request = self.get(spelling)
            words = set((request.key if request else spelling.casefold()).split())
            if words.isdisjoint(earlier):
                runs.append([])
            runs[-1].append(spelling)
            earlier = words
        return {spelling for run in runs if not under.isdisjoint(run) for spelling in run}


def key_of(spelling: str, language: Language) -> str:
    """`request_key`, with the small words that tell "under 50" from "over 50"."""
    marks = _bounds_in(spelling, language) if _DIGIT.search(spelling) else set()
    return " ".join([request_key(spelling, language), *sorted(marks)]).strip() or spelling


def _bounds_in(text: str, language: Language) -> set[str]:
    """Each is marked as a denied word is, so that none is taken for a word about the product."""
    words = words_of(text)
    figures = [place for place, word in enumerate(words) if word[0].isdigit()]
    before = {word for place in figures for word in words[max(place - WORDS_BEFORE_A_FIGURE, 0) : place]}
    return {DENIED + word for word in before if word in language.filler_words}
