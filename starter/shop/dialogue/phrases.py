"""A phrase's readings to wishes: plain words are gathered into runs, and one noun among them gives the type."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...language.message import Message
from ...language.readings import Cue, Reading
from ...language.wish import EITHER, TYPE, WORDS, Wish
from ...language.words import UNSPACED
from ..model.kinds import KINDS
from ..stock.stock import Stock
from .reader import PLAIN

LONGEST_RUN = 6
_BETWEEN_UNSPACED = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")


def wishes_of(readings: Sequence[Reading], message: Message, stock: Stock, may_name_type: bool) -> list[Wish]:
    """The first noun phrase gives the type. Later nouns only describe, as the bike does in "a stand for my bike"."""
    wishes: list[Wish] = []
    for describes, group in groupby(readings, _is_descriptive):
        piece = list(group)
        if describes:
            wishes += _described(piece, message, stock, may_name_type)
            may_name_type &= all(wish.kind != TYPE for wish in wishes)
        else:
            wishes += [r.wish._replace(words=message.typed(r.start, r.end)) for r in piece if r.wish]
    return wishes


def noun_in(readings: Sequence[Reading], stock: Stock) -> tuple[Reading, int] | None:
    """The reading that holds the noun of a phrase, and the noun's place among its words.

    It is the last noun, but one that the language or the shop's types know comes before one that only titles show.
    In a language that puts the noun first, it is simply the first.
    """
    words = [
        (r, at, text) for r in readings if r.rule == PLAIN and r.wish for at, text in enumerate(r.wish.value.split())
    ]
    terms = [_likely_term(text, stock) for _, _, text in words]
    denied = stock.language.denials(" ".join(text for _, _, text in words)).denied  # as in the title "Not Alone"
    nouns = [place for place, term in enumerate(terms) if stock.is_noun(term) and term not in denied]
    nouns = [place for place in nouns if terms[place] == stock.language.term_of(words[place][2])] or nouns  # as spelt
    sure = [place for place in nouns if stock.is_surely_a_noun(terms[place])]
    if not nouns:
        return None
    if stock.language.titles.noun_comes_first:
        return words[nouns[0]][:2]
    place = (sure or nouns)[-1]
    while place + 1 < len(words) and _describes_the_next(words[place], words[place + 1], readings, stock):
        place += 1
    return words[place][:2]


def _describes_the_next(
    word: tuple[Reading, int, str], following: tuple[Reading, int, str], readings: Sequence[Reading], stock: Stock
) -> bool:
    """A singular noun can describe the next: a phone case is a case, and boot laces are laces."""
    (reading, _, text), (next_reading, _, next_text) = word, following
    language, term = stock.language, _likely_term(next_text, stock)
    between = readings[readings.index(reading) + 1 : readings.index(next_reading)]
    is_plural = language.term_of(next_text) != next_text and stock.speller.is_listed(language.term_of(next_text))
    stands_for_a_type = not stock.type_nouns.isdisjoint(stock.speller.synonyms.get(term, ()))  # a seat is a saddle
    is_a_noun = stock.is_noun(term) or language.titles.serves_another(term) or is_plural or stands_for_a_type
    return language.term_of(text) == text and is_a_noun and all(other.wish for other in between)


def _likely_term(text: str, stock: Stock) -> str:
    """The word's own term, or the one meant if it is misspelt or only a synonym is listed. "Bigger" is no "big"."""
    term = stock.language.term_of(text)
    if stock.is_noun(term) or term in stock.vocabulary.counts:
        return term
    meant = stock.words.one(term).meant.rpartition(" ")[2]
    return meant if meant and meant not in stock.language.relatives(term) else term


def _is_descriptive(reading: Reading) -> bool:
    """Whether it may be part of a noun phrase, as a price, a size or "gluten-free" is not."""
    return reading.wish is None or KINDS[reading.wish.kind].is_in_titles and not reading.wish.negated


def _described(piece: list[Reading], message: Message, stock: Stock, may_name_type: bool) -> list[Wish]:
    said = [reading for reading in piece if reading.wish or reading.rule != "stop word" and not reading.cues]
    if not any(reading.wish for reading in piece):
        return []
    words = message.typed(piece[0].start, piece[-1].end)
    core = message.text[said[0].start : said[-1].end]  # without a lead-in such as "show me"
    terms = stock.terms.telling(core)
    is_whole = all(reading.wish for reading in said) and any(reading.rule == PLAIN for reading in said)
    name = stock.types.get(terms) if may_name_type and is_whole else None
    if name and stock.terms.in_order(name)[0] in stock.terms.in_order(words):  # "over ear" is not "In-Ear"
        is_in_a_sentence = stock.terms.telling(words) != terms  # so the shopper's wording is kept
        is_spelt_alike = stock.facets.value(TYPE, core) == stock.facets.value(TYPE, name)
        return [Wish(TYPE, core if is_in_a_sentence and is_spelt_alike else name, words, facet=TYPE)]
    noun = noun_in(_first_noun_phrase(piece), stock) if may_name_type else None
    wishes: list[Wish] = []
    follows_or = False
    for is_plain, group in groupby(piece, lambda reading: reading.rule == PLAIN):
        if is_plain:
            wishes += _run_wishes(list(group), noun, stock)
            continue
        for reading in group:
            if reading.wish:
                _append(wishes, reading.wish, follows_or)
            follows_or = Cue.OR in reading.cues or follows_or and not reading.wish
    return [wish._replace(words=words) for wish in wishes]


def _append(wishes: list[Wish], wish: Wish, is_an_alternative: bool) -> None:
    if is_an_alternative and wishes and wishes[-1].kind == wish.kind and KINDS[wish.kind].has_alternatives:
        wish = wish._replace(value=wishes.pop().value + EITHER + wish.value)
    wishes.append(wish)


def _first_noun_phrase(piece: Sequence[Reading]) -> Sequence[Reading]:
    """Up to the first small word that follows some plain words."""
    for place, reading in enumerate(piece):
        has_begun = any(earlier.rule == PLAIN for earlier in piece[:place])
        if has_begun and Cue.ENDS_PHRASE in reading.cues:
            return piece[:place]
    return piece


def _run_wishes(run: Sequence[Reading], noun: tuple[Reading, int] | None, stock: Stock) -> Iterator[Wish]:
    """The noun stands apart, with any words that share its sense. So does a word that nothing explains."""
    texts = [text for reading in run if reading.wish for text in reading.wish.value.split()]
    terms = ["".join(stock.terms.in_order(text)) for text in texts]
    roles = [WORDS if word.terms else "" for word in stock.words.each(terms)]
    for place, text in enumerate(texts[:-1]):
        if text.isdigit():  # "3 speed" is one description
            roles[place] = roles[place + 1]
    if noun and noun[0] in run:
        last = sum(len(r.wish.value.split()) for r in run[: run.index(noun[0])] if r.wish) + noun[1]
        for place in _one_sense_around(last, terms, stock):
            roles[place] = TYPE
    for role, pairs in groupby(zip(roles, texts, strict=True), lambda pair: pair[0]):
        part = [text for _, text in pairs]
        for start in range(0, len(part), LONGEST_RUN):
            yield Wish(role or WORDS, _BETWEEN_UNSPACED.sub("", " ".join(part[start : start + LONGEST_RUN])))


def _one_sense_around(place: int, terms: Sequence[str], stock: Stock) -> range:
    """The places of "rain boots", "t shirt" or "slip ons", given that of the noun."""
    if place + 1 < len(terms) and stock.words.together(terms[place : place + 2])[1]:
        return range(place, place + 2)
    for first in range(max(place - 2, 0), place):
        if any(stock.words.together(terms[first : place + 1])):
            return range(first, place + 1)
    return range(place, place + 1)
