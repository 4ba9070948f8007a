"""A request's words, in a form that its many spellings share."""

from __future__ import annotations

import re

from ...language.language import Language
from ...language.words import folded, words_of

DENIED = "-"  # marks a word that the request denies, so that "no leather" is not "leather"
_SPACE_BESIDE_A_LETTER = re.compile(r"(?<!\d) | (?!\d)")


def request_words(request: str, language: Language) -> tuple[str, ...]:
    """Its terms, each once and in the order typed: "Show me PS5 Games" is ("ps", "5", "game").

    Words that only carry a conversation are left out, unless there are no others.
    """
    words = words_of(request)
    terms = [word if word in language.stop_words else language.term_of(word) for word in words]
    is_talk = [word in language.stop_words or word in language.filler_words for word in words]
    telling = [term for term, talks in zip(terms, is_talk, strict=True) if not talks]
    denied = language.denials(folded(request)).denied
    return tuple(dict.fromkeys(DENIED + term if term in denied else term for term in telling or terms))


def request_key(request: str, language: Language) -> str:
    """The same for two requests that differ only in case, punctuation, plurals, small words and word order."""
    return " ".join(sorted(request_words(request, language)))


def spelling_of(request: str) -> str:
    """The same however it is cased, spaced or punctuated: "Battle Field 3!" is `battlefield3`. 1/2 is not 12."""
    return _SPACE_BESIDE_A_LETTER.sub("", " ".join(words_of(request)))
