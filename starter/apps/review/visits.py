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
    """A request, as it stood when the conversation first came to it."""

    found_nothing: bool
    earlier_clicks: int  # how many products had been clicked by then


class FirstClick(NamedTuple):
    id: str
    request: str
    place: int
    failed_request: str  # the request just before, if that found nothing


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
        self._failed_before: dict[str, str] = {}
        self._request = self._last_request = self._asked = ""  # the last request is the last that was not empty
        self._start = 0

    def add_turn(self, message: str, request: str, total: int, start: int, asked: str, answer: str) -> None:
        turn = (message, request, total, start, asked, answer)
        if turn not in self._turns and len(self._turns) < MOST_TURNS:
            self._turns.add(turn)
            is_a_change = bool(answer) or request != self._request
            self._note_message(message, is_a_change or start != self._start)
            self._note_question(asked, answer, is_a_change)
            if request and request not in self.requests:
                self.requests[request] = Asking(total == 0, len(self.clicks))
        if request != self._last_request and request in self.requests:
            has_failed = self._last_request and self.requests[self._last_request].found_nothing
            self._failed_before[request] = self._last_request if has_failed else ""
            self._last_request = request
        self._request, self._start = request, start

    def add_click(self, request: str, product: str, place: int) -> None:
        if product in self.clicks or len(self.clicks) == MOST_PRODUCTS:
            return
        if request and request not in self.requests:  # its turn is in a file that was not given
            self.requests[request] = Asking(False, len(self.clicks))
        self.clicks[product] = FirstClick(product, request, place, self._failed_before.get(request, ""))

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
