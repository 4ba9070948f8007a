"""Slips in the words of the conversation itself, such as "thnaks". The shop's speller knows only the shop's words."""

from __future__ import annotations

import re

from ...language.words import LETTERS, folded
from ..stock.stock import Stock

SHORTEST_MENDED, LONGEST_MENDED = 4, 12


def mended(text: str, stock: Stock) -> str:
    """A product's title or code is left as it is."""
    if stock.named(text):
        return text
    return re.sub(rf"(?<![\w'’-]){LETTERS}(?![\w'’-])", lambda found: _meant(found[0], stock), text)


def _meant(typed: str, stock: Stock) -> str:
    """A word that the shop or the language knows is no slip, nor is one that may be a slip for a heading's."""
    language, word = stock.language, folded(typed)
    term = language.term_of(word)
    tables = (
        language.talk_words,
        language.filler_words,
        stock.vocabulary.counts,
        language.nouns,
        stock.speller.synonyms,
        language.soft_words,
    )
    if not SHORTEST_MENDED <= len(word) <= LONGEST_MENDED or any(word in table or term in table for table in tables):
        return typed
    meant = sorted(other for other in language.slips(word) if other in language.talk_words)
    meant = [other for other in meant if language.is_a_likely_slip(word, other)]
    is_a_figure = language.measures.numbers.has_any(word) or language.measures.quantities(f"1 {word}")
    if not meant or is_a_figure or language.colors.name(word) or term in language.materials:
        return typed
    guess = stock.words.one(term)
    return typed if guess.heading and guess.meant not in map(language.term_of, meant) else meant[0]
