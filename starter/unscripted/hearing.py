"""What a message does, and which of its words may be wishes."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..language.cues import BROWSING_CUES, CHANGE_CUES, FIRM_CUES, NO_MORE_CUES, SHRUG_CUES, TENTATIVE_CUES
from ..lexicon import Lexicon, Terms, Word
from ..script_inference import frames_of
from ..settings import Settings
from ..user_model import ASIDE, EXPLORES, HAS_NO_MORE, OVERRIDES, PREFERS, REQUIRES, SENTENCES, SHRUGS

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

Clause = list[Word]


class Heard(NamedTuple):
    """A message, taken apart."""

    act: str | None  # known only for the script's own sentences
    clauses: list[Clause]


def hear(lexicon: Lexicon, message: str, category: str | None) -> Heard:
    """In one of the script's sentences only the slot can hold a wish. In any other, every word may."""
    frames = frames_of(message, category or "\0")
    act, text = frames[0] if frames else (None, message)
    clauses, room = [], lexicon.settings.max_words
    for part in CLAUSE_END.split(text):
        if room > 0 and (words := lexicon.read(part, room)):
            clauses.append(words)
            room -= len(words)
    return Heard(act, clauses)


def wishes_in(
    clauses: Sequence[Clause], constraints: Mapping[str, Collection[Terms]]
) -> tuple[list[Clause], list[Word]]:
    """Divide a message as the catalog explains it: whole constraints, longest first, then the rest of each clause.

    `constraints` lists those of the plausible products by first term. Also returns the words outside any of them.
    """
    words = [word for clause in clauses for word in clause]
    places = [place for place, word in enumerate(words) if word.term]
    terms = tuple(words[place].term for place in places)
    spans = [
        range(places[start], places[start + len(constraint) - 1] + 1)
        for start, term in enumerate(terms)
        for constraint in constraints.get(term, ())
        if terms[start : start + len(constraint)] == constraint
    ]
    taken: set[int] = set()
    wishes = []
    for span in sorted(spans, key=lambda span: (-len(span), span.start)):
        if taken.isdisjoint(span):
            taken.update(span)
            wishes.append([words[place] for place in span if words[place].term])
    start = 0
    for clause in clauses:
        rest = {
            word.term: word
            for place, word in enumerate(clause, start)
            if word.senses and not word.is_filler and place not in taken
        }
        wishes.append(list(rest.values()))
        start += len(clause)
    return [wish for wish in wishes if wish], [word for place, word in enumerate(words) if place not in taken]


def act_likelihoods(act: str | None, words: Iterable[Word], settings: Settings) -> dict[str, float]:
    """How well each act fits the words around the wishes."""
    if act:
        return {other: 1.0 if other == act else settings.misread_sentence_chance for other in ACTS}
    said = {word.text for word in words}
    return {other: 1.0 if said.isdisjoint(CUES.get(other, ())) else settings.cue_ratio for other in ACTS}
