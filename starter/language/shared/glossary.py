"""A language's tables of things, brought to the terms under which a shop matches them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from ..wish import ANIMAL_MATERIALS, KIDS, MEN, WOMEN
from ..words import folded, word_set, words_of
from .facets import AUDIENCES

_ENGLISH_AUDIENCES = AUDIENCES | {"womens": WOMEN, "ladies": WOMEN, "mens": MEN, KIDS: KIDS}


class Things(NamedTuple):
    """Words as the language writes them, parted by spaces."""

    nouns: str  # kinds of product
    parts: str  # with another noun these name the product: a phone case is no phone
    materials: str
    kinds_of: Mapping[str, str]  # excluding the first excludes the rest
    narrower: Mapping[str, str]  # asking for the first finds the rest too
    from_animals: str  # what a vegan avoids
    in_english: Mapping[str, str]  # so that "no wool" still holds, if it was remembered before a change of language
    soft: str  # of taste, season and occasion
    audiences: Mapping[str, str]
    relations: Mapping[str, str]  # someone a gift is for, by audience. A son may be a man or a child
    scopes: Mapping[str, str]  # the nouns of each kind of product within which a person has one size

    @property
    def spellings(self) -> list[str]:
        """Of the words that a reply may have to write."""
        return " ".join([self.nouns, self.parts, self.materials, *self.scopes.values()]).split()


class Glossary:
    """`spelt_out` gives a text with any elided words in full."""

    def __init__(
        self,
        things: Things,
        term_of: Callable[[str], str],
        stop_words: Collection[str],
        spelt_out: Callable[[str], str] = str,
    ) -> None:
        self._term_of, self._stop_words, self._spelt_out = term_of, stop_words, spelt_out
        self.parts, self.materials = self.term_set(things.parts), self.term_set(things.materials)
        self.nouns, self.soft_words = self.term_set(things.nouns), self.term_set(things.soft)
        self.audiences = {term_of(word): name for word, name in _ENGLISH_AUDIENCES.items()}
        self.audiences |= self._by_term(things.audiences)
        self.scopes = self._by_term(things.scopes)
        self.kinds_of = {self._key(name): self.telling(kinds) for name, kinds in things.kinds_of.items()}
        self.narrower = {self._key(name): self.telling(kinds) for name, kinds in things.narrower.items()}
        for name, words in {**things.in_english, ANIMAL_MATERIALS: things.from_animals}.items():
            terms = self.telling(words)
            self.kinds_of[self._key(name)] = [kind for term in terms for kind in (term, *self.kinds_of.get(term, ()))]
        self._spellings = {term_of(folded(word)): word for word in [*things.soft.split(), *things.spellings]}

    def terms(self, text: str) -> list[str]:
        """A term for each word, stop words included."""
        return [word if word in self._stop_words else self._term_of(word) for word in words_of(self._spelt_out(text))]

    def telling(self, text: str) -> list[str]:
        return [term for term in self.terms(text) if term not in self._stop_words]

    def term_set(self, table: str) -> frozenset[str]:
        return frozenset(map(self._term_of, word_set(table)))

    def written(self, word: str) -> str:
        """A term or a folded word as the language writes it, if a table has it."""
        return self._spellings.get(self._term_of(word), word)

    def _key(self, name: str) -> str:
        return " ".join(self.telling(name))

    def _by_term(self, table: Mapping[str, str]) -> dict[str, str]:
        return {term: value for value, words in table.items() for term in sorted(self.term_set(words))}


def inflected(stems: str, endings: str) -> frozenset[str]:
    """Each stem with each ending. A hyphen among the endings stands for none."""
    return word_set(" ".join(stem + ending.strip("-") for stem in stems.split() for ending in endings.split()))
