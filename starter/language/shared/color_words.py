"""The colours of a language other than English, as words for the names of the palette."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from ..readings import Found
from ..wish import COLOR, Wish
from ..words import folded, words_of
from .accents import by_word, one_of, spelt
from .colors import FAMILIES_OF, Color, Colors, color_among

# Shops and shoppers everywhere use these.
LOANWORDS = {name: name for name in ("black", "white", "blue", "green", "red", "yellow", "brown", "purple", "navy")}
LOANWORDS |= {"gray": "gray", "grey": "gray"}

Words = Mapping[str, str]  # by a name of the palette. The first word is the one that replies use


class ColorWords:
    """The `spoken` words are colours in any sentence, and the `shop_only` just in the name of a colour.

    A shade is "dark", "light" or "bright". `endings` is a pattern, and `joined` makes one label of several words.
    """

    def __init__(
        self,
        spoken: Words,
        shop_only: Words,
        shades: Words,
        *,
        endings: str,
        term_of: Callable[[str], str],
        joined: Callable[[list[str]], str],
    ) -> None:
        self._spoken, self._joined = LOANWORDS | by_word(spoken), joined
        self._names = by_word(shop_only) | by_word(shades) | self._spoken
        self._by_term = {term_of(word): name for word, name in self._spoken.items()}
        self._labels = {name: words.split()[0] for name, words in {**shop_only, **shades, **spoken}.items()}
        self._shades = {name: name for name in shades}
        self.spoken, self.any, self.shade = one_of(self._spoken), one_of(self._names), one_of(by_word(shades))
        self.ending = spelt(endings)
        self._compound = re.compile(f"({self.any})??({self.spoken}){self.ending}|({self.any}){self.ending}")
        self._names_in = lru_cache(4096)(self._fresh_names)
        self.colors = Colors(self._name, lru_cache(4096)(self._of), self._in_passing, self._label)

    def wishes(self, found: Found) -> list[Wish]:
        """For a rule with a group named `color`. The value has the palette's names, shade first: "dark blue"."""
        names = [name for word in words_of(found.part("color")) for name in self._names_in(word)]
        return [Wish(COLOR, " ".join(sorted(dict.fromkeys(names), key=lambda name: name not in self._shades)))]

    def _fresh_names(self, word: str) -> tuple[str, ...]:
        """Those of "dunkelblaue" are dark and blue."""
        found = self._compound.fullmatch(word)
        return tuple(self._names[part] for part in found.groups() if part) if found else ()

    def _name(self, word: str) -> str:
        word = folded(word)
        found = self._compound.fullmatch(word)
        return " ".join(self._names_in(word)) if found and found[2] else self._by_term.get(word, "")

    def _of(self, text: str) -> Color:
        """An unknown start is passed over, as the "sturm" of "sturmgrau" is."""
        names: list[str] = []
        for word in words_of(text):
            last = None if word in FAMILIES_OF else re.search(rf"(?<=\w{{4}}){self.spoken}$", word)
            names += self._names_in(word) or [self._spoken[last[0]] if last else word]
        return color_among(*names)

    def _in_passing(self, words: Iterable[str]) -> Color:
        return color_among(*(name for word in words for name in self._name(word).split()))

    def _label(self, value: str) -> str:
        return self._joined([self._labels.get(name, name) for word in value.split() for name in self._parts(word)])

    def _parts(self, word: str) -> list[str]:
        return [word] if word in self._labels else self._name(word).split() or [word]
