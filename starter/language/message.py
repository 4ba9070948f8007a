"""A message as the rules see it: folded, and cut into tokens."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .words import LETTERS, UNSPACED, folded

TOKEN = re.compile(rf"{LETTERS}(?:'{LETTERS})*|\d+(?:[.,]\d+)*|[{UNSPACED}]|(?<= )-(?= )|[,.;:!?|()\n]")


class Token(NamedTuple):
    """A word, a number, or a mark that ends a phrase."""

    text: str
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()

    def cut(self, parts_of: Callable[[str], Sequence[str]]) -> Iterator[Token]:
        start = self.start
        for part in parts_of(self.text):
            yield Token(part, start, start + len(part))
            start += len(part)


class Elisions(NamedTuple):
    """A short word that loses its vowel before another is read in full: "l'huile" as "le huile"."""

    mark: re.Pattern[str]  # finds the apostrophe
    stands_for: str

    def spelt_out(self, text: str) -> str:
        return self.mark.sub(self.stands_for, text)


class Message:
    """A message's first `most_words` words, folded for the rules. It can still give any span as it was typed.

    `parts_of` cuts a compound into its words. Those are tokens of their own, though the text stays whole.
    """

    def __init__(
        self,
        message: str,
        most_words: int,
        elisions: Elisions | None = None,
        parts_of: Callable[[str], Sequence[str]] = lambda word: (word,),
    ) -> None:
        self.original = unicodedata.normalize("NFC", re.sub(r"[^\S\n]+", " ", message).strip())
        pieces = [folded(letter) for letter in self.original]
        if elisions:
            for found in elisions.mark.finditer(self.original):
                pieces[found.start()] = elisions.stands_for
        self._origins = [place for place, piece in enumerate(pieces) for _ in piece]
        text = "".join(pieces)
        tokens = [Token(found[0], *found.span()) for found in TOKEN.finditer(text)]
        unread = [token for token in tokens if token.is_word][most_words:]
        self.is_cut = bool(unread)
        self.text = text[: unread[0].start] if unread else text
        self.tokens = [part for token in tokens if token.end <= len(self.text) for part in token.cut(parts_of)]

    def typed(self, start: int, end: int) -> str:
        return self.original[self._origins[start] : self._origins[end - 1] + 1].strip()
