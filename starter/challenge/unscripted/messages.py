"""Taking a message apart: what it does, and which of its words may be wishes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...catalog_index.cards import Card
from ...catalog_index.lexicon import Lexicon, Terms, Word
from ...language.english.cues import BROWSING_CUES, CHANGE_CUES, FIRM_CUES, NO_MORE_CUES, SHRUG_CUES, TENTATIVE_CUES
from ...language.english.terms import terms_of
from ...settings import Settings
from ...user_model import ASIDE, EXPLORES, HAS_NO_MORE, OVERRIDES, PREFERS, REQUIRES, SENTENCES, SHRUGS
from ..sentences import sentences_fitting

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

Clause = list[Word]


class ParsedMessage(NamedTuple):
    """A message as clauses of words."""

    act: str | None  # known only for the script's own sentences
    clauses: list[Clause]


class DividedMessage(NamedTuple):
    """A message's words, grouped into the runs that may be wishes."""

    wishes: list[Clause]
    unquoted: list[Word]  # the words outside any constraint, where cues to the act are looked for


class KnownConstraints:
    """The constraints on some cards, to be recognised word for word."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._by_first_term: dict[str, set[Terms]] = {}
        for card in cards:
            for terms in filter(None, map(constraint_terms, card)):
                self._by_first_term.setdefault(terms[0], set()).add(terms)

    def __contains__(self, wish: Clause) -> bool:
        return tuple(word.term for word in wish) in self._by_first_term.get(wish[0].term, ())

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


@lru_cache(maxsize=8192)
def constraint_terms(constraint: str) -> Terms:
    return tuple(terms_of(constraint))


def parse_message(lexicon: Lexicon, message: str, category: str) -> ParsedMessage:
    """The words that may hold a wish: in one of the script's sentences only its slot, and in any other all of them."""
    sentences = sentences_fitting(message, category)
    act, text = sentences[0] if sentences else (None, message)
    clauses = []
    room = lexicon.settings.max_words
    for part in CLAUSE_END.split(text):
        if room > 0 and (words := lexicon.read(part, room)):
            clauses.append(words)
            room -= len(words)
    return ParsedMessage(act, clauses)


def divided(clauses: Sequence[Clause], constraints: KnownConstraints) -> DividedMessage:
    """A message as the catalog explains it: each quoted constraint is a wish, and so is the rest of each clause."""
    words = [word for clause in clauses for word in clause]
    quoted: set[int] = set()
    wishes = []
    for span in constraints.spans_in(words):
        if quoted.isdisjoint(span):
            quoted.update(span)
            wishes.append([words[place] for place in span if words[place].term])
    start = 0
    for clause in clauses:
        rest = [word for place, word in enumerate(clause, start) if place not in quoted]
        distinct = {word.term: word for word in rest if word.senses and not word.is_filler}
        if distinct:
            wishes.append(list(distinct.values()))
        start += len(clause)
    return DividedMessage(wishes, [word for place, word in enumerate(words) if place not in quoted])


def act_likelihoods(act: str | None, words: Iterable[Word], settings: Settings) -> dict[str, float]:
    """How well each act fits the words around the wishes."""
    if act:
        return {other: 1.0 if other == act else settings.misread_sentence_chance for other in ACTS}
    said = {word.text for word in words}
    return {other: 1.0 if said.isdisjoint(CUES.get(other, ())) else settings.cue_ratio for other in ACTS}
