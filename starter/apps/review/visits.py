"""A journal's entries, gathered into conversations. Whatever a conversation repeats, its `Visit` holds once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple
from zlib import crc32

from ...catalogs.text import without_controls
from ...journal.entries import CLICK, DOES_NOT_MATTER, PICKED, SOMETHING_ELSE, TURN, Click, Turn
from .grouping import Groups, Record
from .texts import tidied

MOST_TURNS = 200  # different ones, in a conversation. No shopper comes near either limit
MOST_PRODUCTS = 1000
LOTS = 1024  # into which the conversations are dealt. Only one lot is in memory at a time

PASSED_BY, LEFT = "passed by", "left"
OUTCOMES = (PICKED, SOMETHING_ELSE, DOES_NOT_MATTER, PASSED_BY, LEFT)  # of a question, from the fullest answer down


class Asking(NamedTuple):
    """A request that the shopper made, as it stood when the conversation first came to it."""

    found_nothing: bool
    earlier_clicks: int  # how many products had been clicked by then


class Origin(NamedTuple):
    """How a conversation came to a request."""

    asked: str  # the request without the answers to the finder's questions
    opening: str  # the one that began its run of refinements, or the first in that run which found nothing


class FirstClick(NamedTuple):
    id: str
    request: str
    place: int
    origin: Origin


class Visit:
    """One conversation, summed up."""

    def __init__(self) -> None:
        self.day = ""  # its first
        self.requests: dict[str, Asking] = {}  # in the order in which they came
        self.clicks: dict[str, FirstClick] = {}  # by product, likewise
        self.questions: dict[str, str] = {}  # the outcome, by facet
        self.asides: list[str] = []  # the messages that changed no request
        self._turns: set[Record] = set()
        self._messages: set[str] = set()
        self._origins: dict[str, Origin] = {}
        self._request = self._last_request = self._asked = ""  # the last request is the last that was not empty
        self._start = 0

    def add_turn(self, message: str, request: str, total: int, start: int, asked: str, answer: str) -> None:
        turn = (message, request, total, start, asked, answer)
        if turn not in self._turns and len(self._turns) < MOST_TURNS:
            self._turns.add(turn)
            is_a_change = bool(answer) or request != self._request
            self._note_message(message, is_a_change or start != self._start)
            self._note_question(asked, answer, is_a_change)
            if request and request not in self._origins:
                self._note_request(request, found_nothing=total == 0, is_an_answer=bool(answer))
        if request in self._origins:
            self._last_request = request
        self._request, self._start = request, start

    def add_click(self, request: str, product: str, place: int) -> None:
        if product in self.clicks or len(self.clicks) == MOST_PRODUCTS:
            return
        origin = self._origins.get(request, Origin(request, request))  # its turn may be in a file that was not given
        if origin.asked and origin.asked not in self.requests:
            self.requests[origin.asked] = Asking(False, len(self.clicks))
        self.clicks[product] = FirstClick(product, request, place, origin)

    def has_failed(self, request: str) -> bool:
        return request in self.requests and self.requests[request].found_nothing

    def _note_request(self, request: str, found_nothing: bool, is_an_answer: bool) -> None:
        """A refinement keeps all the words of the request before. Whatever follows a failure may be a rewording."""
        last = self._last_request
        asked = opening = request
        if last:
            origin, before, words = self._origins[last], set(last.casefold().split()), set(request.casefold().split())
            if is_an_answer and not found_nothing and before & words:
                asked = origin.asked
            if before <= words:
                opening = last if self.has_failed(last) and not self.has_failed(origin.opening) else origin.opening
            elif self.has_failed(last):
                opening = last
        self._origins[request] = Origin(asked, opening)
        self.requests.setdefault(asked, Asking(found_nothing, len(self.clicks)))

    def _note_message(self, message: str, is_a_change: bool) -> None:
        """A request that is typed again changes nothing, but is no aside."""
        spelling = message.casefold()
        if message and not is_a_change and spelling not in self._messages:
            self.asides.append(message)
        self._messages.add(spelling)

    def _note_question(self, asked: str, answer: str, is_a_change: bool) -> None:
        """A question stands through an aside or another page. One that is asked again keeps its fullest answer."""
        if self._asked and (is_a_change or asked != self._asked):
            outcome = answer if answer in OUTCOMES else PASSED_BY
            self.questions[self._asked] = min(self.questions[self._asked], outcome, key=OUTCOMES.index)
        if asked:
            self.questions.setdefault(asked, LEFT)
        self._asked = asked


def visits_in(entries: Iterable[Turn | Click]) -> Iterator[Visit]:
    """Each conversation, in an order that is always the same and as good as random, so any start is a fair sample."""
    lots: Groups[int] = Groups()
    with closing(lots):
        for entry in entries:
            lot = crc32(entry.conversation.encode(errors="surrogatepass")) % LOTS
            lots.add(lot, _record(entry))
        for _, records in lots:
            yield from _visits(records)


def _record(entry: Turn | Click) -> Record:
    request = tidied(entry.request)
    if isinstance(entry, Click):
        product = entry.id if entry.id.isprintable() else without_controls(entry.id)
        return entry.conversation, CLICK, entry.day, (request, product, entry.place)
    message = request if entry.message == entry.request else tidied(entry.message)
    fields = (message, request, entry.total, entry.start, tidied(entry.asked), entry.answer)
    return entry.conversation, TURN, entry.day, fields


def _visits(records: Iterable[Record]) -> list[Visit]:
    visits: dict[str, Visit] = defaultdict(Visit)
    for conversation, event, day, fields in records:
        visit = visits[conversation]
        if not visit.day or day < visit.day:
            visit.day = day
        if event == TURN:
            visit.add_turn(*fields)
        else:
            visit.add_click(*fields)
    return [visits[conversation] for conversation in sorted(visits)]
