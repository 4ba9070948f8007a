"""A message as the rules see it: folded, and cut into tokens."""

from __future__ import annotations

import re
import unicodedata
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


class Message:
    """A message's first `most_words` words, folded for the rules. It can still give any span as it was typed."""

    def __init__(self, message: str, most_words: int) -> None:
        self.original = unicodedata.normalize("NFC", re.sub(r"[^\S\n]+", " ", message).strip())
        pieces = [folded(letter) for letter in self.original]
        self._origins = [place for place, piece in enumerate(pieces) for _ in piece]
        text = "".join(pieces)
        tokens = [Token(found[0], *found.span()) for found in TOKEN.finditer(text)]
        unread = [token for token in tokens if token.is_word][most_words:]
        self.is_cut = bool(unread)
        self.text = text[: unread[0].start] if unread else text
        self.tokens = [token for token in tokens if token.end <= len(self.text)]

    def typed(self, start: int, end: int) -> str:
        return self.original[self._origins[start] : self._origins[end - 1] + 1].strip()
