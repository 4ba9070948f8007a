"""Denials and budgets, found in a clause by the rules that a shop uses."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...catalog_index.lexicon import Word
from ...language.english.numbers import SPELT
from ...language.english.rules.negation import FACET_WORDS, NEGATION_RULES
from ...language.english.rules.prices import PRICE_RULES
from ...language.readings import Cue, Reading, Rule, proposals
from ...language.wish import AROUND
from ...language.words import words_of
from ...user_model import ATTRIBUTES

LONGEST_THING = 3  # words, as in "no long puffed sleeves"
NEARNESS = 1.25  # "around 40" is from 40 / 1.25 to 40 × 1.25
PHRASE_END = re.compile(r"[,;:()]|[.!?](?!\d)| - |\b(?:and|but)\b|$")
DETERMINERS = frozenset({"a", "an", "the", "any", "too"})
ALTERNATIVES = frozenset({"or", "nor"})
NEGATIVE_CUES = frozenset({Cue.NEGATES, Cue.DISMISSES})
RIVAL_CUES = frozenset({Cue.RETRACTS, Cue.SHRUGS, Cue.OWNS})  # "don't mind leather" denies nothing


class Limit(NamedTuple):
    """Words that rule products out: a thing denied, or a range of prices."""

    places: range  # of its words in the clause
    denied: tuple[Word, ...] = ()
    prices: tuple[float, float] | None = None


def limits_in(text: str, words: Sequence[Word], kinds: Container[str]) -> list[Limit]:
    """`text` is the clause, folded. `kinds` holds the terms that end a category's name."""
    text = _first_words(text, len(words))
    budgets = _budgets(text, words)
    taken = {place for budget in budgets for place in budget.places}
    return [*budgets, *(denial for denial in _denials_in(text, words, kinds) if taken.isdisjoint(denial.places))]


def _budgets(text: str, words: Sequence[Word]) -> list[Limit]:
    """Where readings overlap, the longest stands: "no more than 30" is not "more than 30"."""
    readings = [reading for rule in _price_rules_for(text) for reading in proposals(rule, text)]
    budgets: list[Limit] = []
    taken: set[int] = set()
    for reading in sorted(readings, key=lambda reading: (reading.start - reading.end, -reading.floor)):
        places, wish = _places_of(text, reading.start, reading.end), reading.wish
        if wish and taken.isdisjoint(places) and _is_about_money(reading, text, words):
            spread = NEARNESS if wish.kind == AROUND else 1.0
            high = math.inf if wish.high is None else wish.high
            budgets.append(Limit(places, prices=((wish.low or 0.0) / spread, high * spread)))
            taken.update(places)
    return budgets


def _price_rules_for(text: str) -> Sequence[Rule]:
    """Most of their patterns is numbers in words. Leaving those out where none is used saves compiling them."""
    if re.search(SPELT, text):
        return PRICE_RULES
    return _rules_for_digits() if any(map(str.isdigit, text)) else ()


@cache
def _rules_for_digits() -> list[Rule]:
    return [rule._replace(pattern=rule.pattern.replace(SPELT, "(?!)")) for rule in PRICE_RULES]


def _is_about_money(reading: Reading, text: str, words: Sequence[Word]) -> bool:
    """With no word of money, only a ceiling is, and only if no word says what it counts: not "up to 30 washes"."""
    if reading.floor == 1:
        return True
    following = _places_of(text, reading.end, _phrase_end(text, reading.end))
    is_counting = any(words[place].is_telling for place in following[:1])
    return reading.wish is not None and reading.wish.low is None and not is_counting


def _denials_in(text: str, words: Sequence[Word], kinds: Container[str]) -> Iterator[Limit]:
    readings = [reading for rule in NEGATION_RULES for reading in proposals(rule, text)]
    rivals = [reading for reading in readings if RIVAL_CUES.intersection(reading.cues)]
    # A negative that denies nothing turns the next one round: "I can't do without leather".
    idle_until = -1
    for reading in sorted(readings, key=lambda reading: (reading.start, -reading.end)):
        if any(rival.start <= reading.start and reading.end <= rival.end for rival in rivals):
            continue
        cue = _places_of(text, reading.start, reading.end)
        found: list[Limit] = []
        if reading.wish:  # "leather-free" and "non-leather" hold their own thing
            things = [words[place] for place in cue if words[place].text == reading.wish.value]
            found = [Limit(cue, (thing,)) for thing in things if _can_be_denied(thing)]
        elif Cue.NEGATES in reading.cues and reading.start > idle_until:
            phrase = _places_of(text, reading.end, _phrase_end(text, reading.end))
            found = list(_things_denied(cue, phrase, words, kinds))
        if not found and NEGATIVE_CUES.intersection(reading.cues) and not _denies_within(reading, readings):
            idle_until = _phrase_end(text, reading.end)
        yield from found


def _denies_within(reading: Reading, readings: Sequence[Reading]) -> bool:
    """Whether it is only part of a longer cue, as "don't" is of "don't want"."""
    others = (other for other in readings if other is not reading and Cue.NEGATES in other.cues)
    return any(other.start <= reading.start and reading.end <= other.end for other in others)


def _things_denied(cue: range, phrase: range, words: Sequence[Word], kinds: Container[str]) -> Iterator[Limit]:
    """The run of telling words after the cue, and each further run after an "or"."""
    place = phrase.start
    while True:
        while place in phrase and words[place].text in DETERMINERS:
            place += 1
        thing: list[Word] = []
        while place + len(thing) in phrase and _can_be_denied(words[place + len(thing)]):
            thing.append(words[place + len(thing)])
        del thing[LONGEST_THING:]
        if len(thing) > 1 and thing[-1].term in kinds:  # "no leather belts" still asks for belts
            thing.pop()
        if not thing:
            return
        place += len(thing)
        yield Limit(range(cue.start, place), tuple(thing))
        if place not in phrase or words[place].text not in ALTERNATIVES:
            return
        place += 1


def _can_be_denied(word: Word) -> bool:
    """Not the name of a question: "no colour" has no preference, and "nothing on features" has no more."""
    return word.is_telling and word.term not in FACET_WORDS and word.term not in ATTRIBUTES


def _first_words(text: str, count: int) -> str:
    """Only so many words of a message are read."""
    return text[: bisect_right(range(1, len(text) + 1), count, key=lambda end: len(words_of(text[:end])))]


def _phrase_end(text: str, start: int) -> int:
    return next(PHRASE_END.finditer(text, start)).start()


def _places_of(text: str, start: int, end: int) -> range:
    """The words that lie between two characters."""
    return range(len(words_of(text[:start])), len(words_of(text[:end])))
