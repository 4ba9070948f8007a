"""Where a shopper's compound is better taken as its parts: "Damenjacke" asks for a jacke, and for damen."""

from __future__ import annotations

from functools import partial

from ...language.message import Message
from ..stock.stock import Stock

SHORTEST_SURE_PART = 4  # letters, where the rest of the word gives no sign of a joint
LONGEST_ENDING = 3


def message_of(text: str, stock: Stock) -> Message:
    language, most_words = stock.language, stock.settings.max_words
    if not language.compounding:
        return Message(text, most_words, language.elisions)
    return Message(text, most_words, language.elisions, partial(parts_of, stock=stock))


def parts_of(word: str, stock: Stock) -> list[str]:
    """The word alone, unless the shop's products are better found by its parts."""
    language = stock.language
    if word in language.talk_words or language.colors.name(word) or language.term_of(word) in language.nouns:
        return [word]
    for first, last in stock.speller.compounds.cuts(word):
        if _is_a_joint(first, last, stock):
            return [*parts_of(first, stock), last]
    return [word]


def _is_a_joint(first: str, last: str, stock: Stock) -> bool:
    """Whom it is for and what it is made of always stand apart. Otherwise a word that the shop uses stays whole."""
    language, compounds = stock.language, stock.speller.compounds
    whole, start, end = map(language.term_of, (first + last, first, last))
    if language.compounding and end in language.compounding.free_ends:
        return stock.is_surely_a_noun(start) or first in language.filler_words
    is_a_thing = _is_a_thing(end, stock)
    if is_a_thing and (start in language.materials or _is_an_audience(first, stock)):
        return True
    if compounds.is_in_headings(whole) or whole in stock.speller.synonyms:
        return False
    if whole in stock.vocabulary.counts:
        return is_a_thing and compounds.is_in_headings(end)
    if any(slip in stock.vocabulary.counts for slip in language.slips(whole)):
        return False
    if compounds.is_a_word(first):
        return is_a_thing or len(last) >= SHORTEST_SURE_PART and compounds.is_a_word(last)
    return stock.is_a_known_noun(end) and len(first) >= SHORTEST_SURE_PART


def _is_a_thing(term: str, stock: Stock) -> bool:
    """A noun, or a known word and a noun."""
    compounds, term_of = stock.speller.compounds, stock.language.term_of
    endings = [term_of(last) for first, last in compounds.cuts(term) if compounds.is_a_word(first)]
    return any(map(stock.is_a_known_noun, [term, *endings]))


def _is_an_audience(text: str, stock: Stock) -> bool:
    """The word itself, and no longer one that starts with it."""
    audiences, term_of = stock.language.audiences, stock.language.term_of
    shorter = [term_of(text[:length]) for length in range(len(text) - LONGEST_ENDING)]
    return bool(audiences([term_of(text)])) and not audiences(shorter)
