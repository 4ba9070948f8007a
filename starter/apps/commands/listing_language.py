"""Which language a shop's listings are in, told by the stop words of each language that has rules."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ...catalogs.product import Product
from ...language.words import folded

OTHER = "other"  # plainly none of those that have rules

SAMPLED_PRODUCTS, SAMPLED_CHARACTERS = 300, 1000
FEWEST_WORDS, FEWEST_TO_RULE_OUT = 60, 150  # of running text: to name a language by, and to rule them all out
FEWEST_LETTERS = 60  # of another script
WORDS_IN_A_PHRASE, WORDS_IN_A_SENTENCE = 4, 9
SHORT, COMMONEST = 3, 12  # the letters of a short word, and how many such words are looked at
# Running text is plainly in a language whose stop words are this much of its words, and of its commonest short ones.
PLAIN_SHARE, PLAIN_SHORT_SHARE = 0.12, 0.75
# Below either of these it is plainly not.
LEAST_SHARE, LEAST_SHORT_SHARE = 0.06, 0.6
LEAST_ENGLISH_SHARE = 0.08  # which is enough alone, as many short words of English name products: tee, top, mug
ACCENTED_SHARE = 0.2  # of its words: a text with more is surely not English

_ACCENTED = re.compile(r"[^\W\d_a-zA-Z]")
_PIECE_END = re.compile(r"(?<=[.!?])\s|\n")
_WORD = re.compile(r"(?<!\w)(?<!\d )[^\W\d_]{2,}(?!\w)")  # Units, and the l of l'huile, say little of the language.


class Fit(NamedTuple):
    """How much of a text is one language's stop words.

    The short words tell neighbours apart: Spanish has "de", "la" and "en" as French does, but also "el" and "con".
    """

    share: float
    short_share: float

    @property
    def is_plain(self) -> bool:
        return self.share >= PLAIN_SHARE and self.short_share >= PLAIN_SHORT_SHARE

    @property
    def is_possible(self) -> bool:
        return self.share >= LEAST_SHARE and self.short_share >= LEAST_SHORT_SHARE


def language_of(products: Sequence[Product], stop_words: Mapping[str, Collection[str]]) -> str:
    """A code in `stop_words`, the earliest of equals; or `OTHER`; or nothing where that is not plain."""
    listings = list(map(_pieces, products[:: len(products) // SAMPLED_PRODUCTS + 1]))
    pieces = list(dict.fromkeys(chain.from_iterable(listings)))  # A notice under every product counts once.
    if _is_in_another_script(pieces, stop_words.values()):
        return OTHER
    titles = {listing[0] for listing in listings}  # A short one may be a name in any language: Château de la Tour.
    fewest = dict.fromkeys(titles, WORDS_IN_A_SENTENCE)
    phrases = [piece for piece in pieces if _is_running_text(piece, fewest.get(piece, WORDS_IN_A_PHRASE))]
    running = set(phrases)
    if 3 * sum(not running.isdisjoint(listing) for listing in listings) < len(listings):
        return ""  # A few listings do not speak for the shop.
    fits = _fits(phrases, stop_words, FEWEST_WORDS)
    if plain := [name for name, fit in fits.items() if fit.is_plain]:
        return max(plain, key=fits.__getitem__)
    fits = _fits(_prose([piece for piece in phrases if piece not in titles]), stop_words, FEWEST_TO_RULE_OUT)
    if not fits or fits["en"].share >= LEAST_ENGLISH_SHARE or any(fit.is_possible for fit in fits.values()):
        return ""
    return OTHER


def _pieces(product: Product) -> list[str]:
    """Its title, and its first sentences."""
    text = f"{product.title}\n{product.description}"[:SAMPLED_CHARACTERS]
    return [piece.strip() for piece in _PIECE_END.split(text)]


def _is_in_another_script(pieces: Iterable[str], stop_words: Iterable[Collection[str]]) -> bool:
    known = {_script(letter) for words in stop_words for word in words for letter in word}
    is_foreign = [_script(letter) not in known for letter in folded(" ".join(pieces)) if letter.isalpha()]
    return sum(is_foreign) >= max(FEWEST_LETTERS, len(is_foreign) / 2)


def _script(letter: str) -> str:
    """Such as LATIN, CYRILLIC or CJK."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_running_text(piece: str, fewest: int) -> bool:
    """Unlike a Title In Capitals, or a list of ingredients."""
    words = _WORD.findall(piece)
    return len(words) >= max(fewest, 4 * piece.count(",")) and 3 * sum(map(str.islower, words)) >= len(words)


def _prose(phrases: list[str]) -> list[str]:
    """Those that would have stop words. English descriptions are often mere keywords, so they need whole sentences."""
    words = " ".join(phrases).split()
    if _share(words, {word for word in words if _ACCENTED.search(word)}) >= ACCENTED_SHARE:
        return phrases
    return [piece for piece in phrases if piece[-1] in ".!?" and _is_running_text(piece, WORDS_IN_A_SENTENCE)]


def _fits(pieces: Iterable[str], stop_words: Mapping[str, Collection[str]], fewest: int) -> dict[str, Fit]:
    """Empty where there are too few words."""
    words = [word for piece in pieces for word in _WORD.findall(piece)]
    if len(words) < fewest:
        return {}
    counts = Counter(folded(word) for word in words if len(word) <= SHORT and word.islower())
    short = [word for word, _ in counts.most_common(COMMONEST)]
    words = list(map(folded, words))
    return {name: Fit(_share(words, known), _share(short, known)) for name, known in stop_words.items()}


def _share(words: Sequence[str], known: Collection[str]) -> float:
    return sum(word in known for word in words) / max(len(words), 1)
