"""How much each word of a request says for the products that have it. Several kinds of wish are made of words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...language.words import folded
from ..stock.bits import Variants
from ..stock.stock import Stock
from ..stock.words import Word
from .kind import Gain, Judgement, Scene


def words_in(text: str, stock: Stock) -> dict[str, Word]:
    """By term. A stop word counts only as part of a name, as in "vitamin A" and "slip on", or where it is alone."""
    terms = stock.terms.in_order(text)
    words = dict(zip(terms, stock.words.each(terms, stock.language.denials(folded(text)).denied), strict=True))
    stop_words = stock.language.stop_words
    in_a_name = {pair[1] for pair in pairwise(terms) if pair[1] in stop_words and stock.words.in_a_row(pair)}
    telling = {
        term: word for term, word in words.items() if term not in stop_words or len(term) == 1 or term in in_a_name
    }
    return telling or words


def holding_all(words: Sequence[Word], stock: Stock) -> Variants:
    found = stock.layout.all
    for word in words:
        found &= word.anywhere
    return found


def word_gains(word: Word, scene: Scene) -> Iterator[Gain]:
    """A rarer word says more, and so does one that stands in a more prominent place."""
    settings = scene.settings
    weight = word.rarity + settings.common_word_weight
    yield word.anywhere, weight * settings.listed_weight
    yield word.exactly, weight * settings.exact_weight
    yield word.title, weight * settings.title_weight
    yield word.label, weight * settings.label_weight
    yield word.type, weight * settings.type_weight


def judged_by_words(words: Sequence[Word], meets: Variants, scene: Scene, *more: Gain) -> Judgement:
    gains = [gain for word in words for gain in word_gains(word, scene)]
    signs = [sign for word in words for sign in (word.anywhere, word.named | word.type & word.exactly)]
    return Judgement(meets, [*gains, *more], signs)
