"""English words to terms, the forms under which shoppers' words and listings are matched: "The Boots" is `boot`."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import chain

from ..words import LETTERS, UNSPACED, folded, words_of
from .common_words import PLURAL_ONLY, STOP_WORDS, UNUSUAL_PLURALS

ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:\.[0-9]+)?")  # what `words_of` finds in plain text
COMPOUND = re.compile(rf"\b({LETTERS})-(?=({LETTERS}))|([{UNSPACED}])(?=([{UNSPACED}]))")


@lru_cache(maxsize=1 << 14)
def term_of(word: str) -> str:
    """The form under which a word is indexed, or nothing for a word that says nothing about a product."""
    return "" if word in STOP_WORDS else singular(word)


def singular(word: str) -> str:
    if word in UNUSUAL_PLURALS:
        return UNUSUAL_PLURALS[word]
    if len(word) <= 3 or word in PLURAL_ONLY:
        return word
    if len(word) > 4 and word.endswith(("ie", "ies")):
        return word[: word.rindex("ie")] + "y"  # so that hoodie meets hoodies, as battery meets batteries
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if word[-1] == "s" and word[-2] not in "su" else word


def terms_of(text: str) -> list[str]:
    return list(filter(None, map(term_of, words_of(text))))


@lru_cache(maxsize=1 << 14)
def listed_term(word: str) -> str:
    """Its singular. "Slip ons" has its plural on a word otherwise too short for one, and "mans" is "man's"."""
    term = word[:-1] if word in ("ons", "ins") else singular(word)
    return UNUSUAL_PLURALS.get(term, term)


def listed_terms(text: str) -> list[str]:
    return [listed_term(word) for word in words_of(text) if word not in STOP_WORDS]


def indexed_terms(text: str) -> set[str]:
    """A text's terms, and its compounds joined up: "T-Shirt" is also `tshirt`."""
    return set(chain.from_iterable(map(_remembered_chunk_terms, text.split())))


def chunk_terms(chunk: str) -> tuple[str, ...]:
    """The `indexed_terms` of what lies between two spaces."""
    if chunk.isascii() and "-" not in chunk and "'" not in chunk:  # most are, and this is quicker
        words = ASCII_WORD.findall(chunk.lower())
        return tuple([singular(word) if word.isalpha() else word for word in words if word not in STOP_WORDS])
    return (*terms_of(chunk), *(singular("".join(parts)) for parts in COMPOUND.findall(folded(chunk))))


_remembered_chunk_terms = lru_cache(maxsize=1 << 16)(chunk_terms)  # catalogs repeat themselves
