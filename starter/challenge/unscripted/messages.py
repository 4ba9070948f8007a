"""Taking a message apart: what it does, and which of its words may be wishes."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from ...catalog_index.cards import Card
from ...catalog_index.lexicon import Lexicon, Terms, Word
from ...language.english.cues import BROWSING_CUES, CHANGE_CUES, FIRM_CUES, NO_MORE_CUES, SHRUG_CUES, TENTATIVE_CUES
from ...language.words import folded
from ...settings import Settings
from ...user_model import ASIDE, EXPLORES, HAS_NO_MORE, OVERRIDES, PREFERS, REQUIRES, SENTENCES, SHRUGS
from ..sentences import sentences_fitting
from .budgets import budgets_in
from .exclusions import Exclusions
from .limits import Limit, Verdict
from .passages import terms_in_order
from .places import Places, first_words, runs_of

CUES = {
    REQUIRES: FIRM_CUES,
    PREFERS: TENTATIVE_CUES,
    EXPLORES: BROWSING_CUES,
    HAS_NO_MORE: NO_MORE_CUES,
    SHRUGS: SHRUG_CUES,
    OVERRIDES: CHANGE_CUES,
}
ACTS = (*SENTENCES, ASIDE)
CLAUSE_END = re.compile(r"[;.!?]\s|\n")
NO_CATEGORY = "\0"  # a name that no opening has

Words = tuple[Word, ...]


class ParsedMessage(NamedTuple):
    """A message as words."""

    act: str | None  # known only for the script's own sentences
    words: Words
    clauses: tuple[range, ...]  # the places of each
    limits: tuple[Verdict, ...]


class DividedMessage(NamedTuple):
    """A message's words, grouped into the runs that may be wishes."""

    wishes: list[Words]
    unquoted: list[Word]  # the words outside any constraint, where cues to the act are looked for


class KnownConstraints:
    """The constraints on some cards, to be recognised word for word."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._by_first_term: dict[str, set[Terms]] = {}
        for card in cards:
            for terms in filter(None, map(terms_in_order, card)):
                self._by_first_term.setdefault(terms[0], set()).add(terms)

    def __contains__(self, terms: Terms) -> bool:
        return terms in self._by_first_term.get(terms[0], ())

    def spans_in(self, words: Sequence[Word]) -> list[range]:
        """Where the words quote a constraint, longest first. Stop words, which have no term, may come between."""
        places = [place for place, word in enumerate(words) if word.term]
        terms = tuple(words[place].term for place in places)
        spans = []
        for start, term in enumerate(terms):
            for constraint in self._by_first_term.get(term, ()):
                stop = start + len(constraint)
                if terms[start:stop] == constraint:
                    spans.append(range(places[start], places[stop - 1] + 1))
        return sorted(spans, key=lambda span: (-len(span), span.start))


def parse_message(lexicon: Lexicon, kinds: Container[str], message: str, category: str) -> ParsedMessage:
    """The words that may hold a wish: in one of the script's sentences only its slot, and in any other all of them."""
    sentences = sentences_fitting(message, category)
    act, text = sentences[0] if sentences else (None, message)
    words: list[Word] = []
    clauses, limits = [], []
    for part in CLAUSE_END.split(folded(text)):
        start, clause = len(words), lexicon.read(part, lexicon.settings.max_words - len(words))
        if not clause:
            continue
        words += clause
        clauses.append(range(start, len(words)))
        if len(words) == lexicon.settings.max_words:  # the rest of the clause may not have been read
            part = first_words(part, len(clause))
        for limit in _limits_in(part, clause, kinds):
            places = range(start + limit.places.start, start + limit.places.stop)
            limits.append(Verdict(limit._replace(places=places), words, lexicon.index, lexicon.settings))
    return ParsedMessage(act, tuple(words), tuple(clauses), tuple(limits))


def _limits_in(text: str, words: Sequence[Word], kinds: Container[str]) -> list[Limit]:
    budgets = budgets_in(text, words)
    taken = {place for budget in budgets for place in budget.places}
    denials = [denial for denial in Exclusions(text, words, kinds) if taken.isdisjoint(denial.places)]
    return sorted([*budgets, *denials], key=lambda limit: limit.places.start)


def with_limits_lifted(messages: Sequence[ParsedMessage]) -> list[ParsedMessage]:
    """The latest word stands: a budget lasts until the next one, and a denial until its thing is named again."""
    result = []
    later_limits: list[Limit] = []
    later_terms: set[str] = set()
    for message in reversed(messages):
        limits = []
        for verdict in reversed(message.limits):
            denied = {word.term for word in verdict.limit.denied}
            is_lifted = denied <= later_terms if denied else any(map(verdict.is_replaced_by, later_limits))
            limits.append(verdict.lifted if is_lifted else verdict)
            later_limits.append(verdict.limit)
        later_terms.update(word.term for word in message.words)
        result.append(message._replace(limits=tuple(reversed(limits))))
    return result[::-1]


def divided(message: ParsedMessage, aside: Places, constraints: KnownConstraints) -> DividedMessage:
    """A message as the catalog explains it: each quoted constraint is a wish, and so is each other run of words.

    The words at the places `aside` are part of no wish. In the script's own sentences every clause is a quotation.
    """
    words = message.words
    spans = constraints.spans_in(words)
    if message.act:
        spans = [span for span in spans if not any(span[0] in c and span[-1] in c for c in message.clauses)]
        spans += message.clauses
    quoted: set[int] = set()
    wishes = []
    for span in spans:
        if quoted.isdisjoint(span) and aside.isdisjoint(span):
            quoted.update(span)
            wishes.append(tuple([words[place] for place in span if words[place].term]))
    for clause in message.clauses:
        rest = [place for place in clause if place not in quoted and place not in aside and words[place].is_telling]
        for run in runs_of(rest, int):
            wishes.append(tuple({words[place].term: words[place] for place in run if words[place].senses}.values()))
    unquoted = [word for place, word in enumerate(words) if place not in quoted]
    return DividedMessage(list(filter(None, wishes)), unquoted)


def act_likelihoods(act: str | None, words: Iterable[Word], settings: Settings) -> dict[str, float]:
    """How well each act fits the words around the wishes."""
    if act:
        return {other: 1.0 if other == act else settings.misread_sentence_chance for other in ACTS}
    said = {word.text for word in words}
    return {other: 1.0 if said.isdisjoint(CUES.get(other, ())) else settings.cue_ratio for other in ACTS}
