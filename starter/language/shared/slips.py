"""Slips of the finger."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import ascii_lowercase
from typing import NamedTuple

SHORTEST_RESPELLED = 4
LONGEST_RESPELLED = 20
SHORTEST_WITH_ANY_SLIP = 6


class Keyboard(NamedTuple):
    rows: tuple[str, ...]
    sound_alike: tuple[str, ...]  # groups of letters
    endings: tuple[str, ...]  # that many words share

    def slips(self, word: str) -> set[str]:
        """The spellings one slip away. Numbers and short words are never respelled: there a slip is another word."""
        if not (SHORTEST_RESPELLED <= len(word) <= LONGEST_RESPELLED and word.isalpha()):
            return set()
        cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
        return {
            *(head + tail[1:] for head, tail in cuts if tail),
            *(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1),
            *(head + letter + tail[1:] for head, tail in cuts if tail for letter in self._confusable(tail[0])),
            *(head + letter + tail for head, tail in cuts for letter in ascii_lowercase),
        } - {word}

    def careful_slips(self, word: str, names_a_thing: Callable[[str], bool]) -> set[str]:
        """Fewer for the shortest words, since most of their neighbours are other words: Bier is no slip for "hier"."""
        slips = self.slips(word)
        if len(word) > SHORTEST_RESPELLED:
            return slips
        return {slip for slip in slips if self.is_a_likely_slip(word, slip) or names_a_thing(slip)}

    def is_a_likely_slip(self, typed: str, word: str) -> bool:
        """For a word one slip away, whether that is likelier than another real word: "rice" is no slip for "price".

        It is so where two letters are swapped, or a sound has a letter more or less, as in "helo" and "stok". In a long
        word any inner slip is, unless the word has an ending that many share: "talking" is no slip for "taking".
        """
        if typed[0] != word[0]:
            return False
        is_long = len(typed) >= SHORTEST_WITH_ANY_SLIP and typed[-1] == word[-1] and not typed.endswith(self.endings)
        return is_long or sorted(typed) == sorted(word) or _sounds(typed) == _sounds(word)

    def _confusable(self, letter: str) -> str:
        """Letters that sound like this one, or lie beside it."""
        alike = "".join(group for group in self.sound_alike if letter in group)
        for row, keys in enumerate(self.rows):
            if (at := keys.find(letter)) >= 0:
                return alike + "".join(near[max(at - 1, 0) : at + 2] for near in self.rows[max(row - 1, 0) : row + 2])
        return alike


def _sounds(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word).replace("ck", "k")
