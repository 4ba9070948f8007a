"""Where words stand in a message. A word's place is its number, from 0."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ...language.words import words_of

WIDEST_GAP = 1  # other words that may stand between two of a wish, or of a category's name
# A comma does not end a phrase within a list of alternatives: "leather, suede or brass".
PHRASE_END = r",(?!(?: ?[\w-]+,){0,5} ?(?:[\w-]+ )?n?or )|[;:()]|[.!?](?!\d)| - |\b(?:and|but)\b|$"

Places = frozenset[int]
Placed = TypeVar("Placed")


def runs_of(items: Sequence[Placed], place_of: Callable[[Placed], int]) -> Iterator[Sequence[Placed]]:
    """The items, parted wherever there is a wider gap between two."""
    start = 0
    for stop in range(1, len(items)):
        if place_of(items[stop]) - place_of(items[stop - 1]) > WIDEST_GAP + 1:
            yield items[start:stop]
            start = stop
    yield items[start:]


def places_between(text: str, start: int, end: int) -> range:
    """Of the words that lie between two characters."""
    return range(len(words_of(text[:start])), len(words_of(text[:end])))


def places_after(text: str, marks: str) -> set[int]:
    """Of the words that follow any of these marks."""
    return {len(words_of(text[:at])) for at, character in enumerate(text) if character in marks}


def rest_of_phrase(text: str, start: int) -> range:
    """The places of the words from this character to the end of its phrase."""
    return places_between(text, start, start + next(re.finditer(PHRASE_END, text[start:])).start())


def first_words(text: str, count: int) -> str:
    """The text, up to where its next word would begin."""
    return text[: bisect_right(range(1, len(text) + 1), count, key=lambda end: len(words_of(text[:end])))]
