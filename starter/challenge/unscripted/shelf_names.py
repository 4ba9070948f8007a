"""How well a message names each shelf: in full, in part or by its last words, and with slips."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ...catalog_index.index import CatalogIndex, Shelf
from ...catalog_index.lexicon import CACHED_WORDS, Terms, Word
from ...language.english.terms import singular, term_of
from ...language.words import words_of
from ...settings import Settings
from .categories import Naming
from .places import runs_of
from .points import surprise

SHORTEST_SLIP = 3  # letters
LONGEST_SLIP = 20
POSITION, FIT = attrgetter("position"), attrgetter("fit")


class Hit(NamedTuple):
    """A word of the message, taken for a term of a name."""

    position: int  # among the words that could name something
    place: int  # among all the words
    term: str
    chance: float  # of the word for that term, next to the term itself
    ratio: float  # how much likelier the word is as that term than in the language at large


class ShelfNames:
    """A catalog's shelves, by the terms of their names."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self._index = index
        self._settings = settings
        self._shelves: dict[Terms, list[Shelf]] = {}
        spellings: set[str] = set()
        for shelf in index.shelves:
            words = words_of(shelf.name)
            self._shelves.setdefault(_name_of(words), []).append(shelf)
            spellings.update(words)
        self._names_with: dict[str, list[Terms]] = {}
        for name in self._shelves:
            for term in dict.fromkeys(name):
                self._names_with.setdefault(term, []).append(name)
        self.kinds = frozenset(name[-1] for name in self._shelves if name)
        self._spelt_like: dict[str, list[str]] = {}
        for word in sorted(spellings):
            for shortened in _less_a_letter(word):
                self._spelt_like.setdefault(shortened, []).append(singular(word))
        self._ratios = lru_cache(CACHED_WORDS)(self._ratios_of)

    def namings(self, words: Sequence[Word], ignored: Container[int]) -> dict[Shelf, Naming]:
        """For each shelf with any of the words in its name, but for those at the `ignored` places."""
        usable = [place for place, word in enumerate(words) if word.term or word.text in self.kinds]
        hits: dict[Terms, list[Hit]] = {}
        for position, place in enumerate(usable):
            for term, (chance, ratio) in () if place in ignored else self._ratios(words[place]).items():
                hit = Hit(position, place, term, chance, ratio)
                for name in self._names_with[term]:
                    hits.setdefault(name, []).append(hit)
        namings: dict[Shelf, Naming] = {}
        for name, found in hits.items():
            naming = max((self._naming(name, run) for run in runs_of(found, POSITION)), key=FIT)
            namings |= dict.fromkeys(self._shelves[name], naming)
        return namings

    def _ratios_of(self, word: Word) -> dict[str, tuple[float, float]]:
        """Names have few words between them, so any word may be a slip for one, even a word that listings use."""
        settings = self._settings
        if not word.term:
            return {word.text: (1.0, 1.0)}
        chances: dict[str, float] = {}
        if word.is_telling:
            slip_chance = settings.listed_slip_chance if word.senses else settings.typo_chance
            near = (term for shortened in _less_a_letter(word.text) for term in self._spelt_like.get(shortened, ()))
            chances = dict.fromkeys(near, slip_chance)
        for terms, chance in word.senses:
            chances |= {term: max(chance, chances.get(term, 0.0)) for term in terms}
        strength = surprise(word, self._index, settings)
        return {term: (chance, chance * strength) for term, chance in chances.items() if term in self._names_with}

    def _naming(self, name: Terms, run: Sequence[Hit]) -> Naming:
        """The customer says the name as it is, or only its last words, or keeps each word with some chance."""
        settings = self._settings
        unsaid = list(name)
        ratios: dict[int, float] = {}  # a word counts once, however many terms it could be
        said: list[Hit] = []
        for hit in sorted(run, key=lambda hit: -hit.chance) if len(run) > 1 else run:
            if hit.term in unsaid and ratios.setdefault(hit.place, hit.ratio) == hit.ratio:
                unsaid.remove(hit.term)
                said.append(hit)
        terms = tuple([hit.term for hit in sorted(said, key=lambda hit: (hit.place, name.index(hit.term)))])
        fit = settings.unsaid_word_chance ** len(set(unsaid).difference(terms))
        if terms == name:
            fit = settings.verbatim_name_ratio
        elif terms == name[-len(terms) :]:
            fit += settings.cut_name_ratio
        for ratio in ratios.values():
            fit *= ratio
        return Naming(1 + fit / settings.unnamed_category_chance, frozenset(ratios))


def _name_of(words: Sequence[str]) -> Terms:
    """Its terms. A stop word counts at the end, where it is all that tells "For Him" from "For Her"."""
    return (*filter(None, map(term_of, words[:-1])), *map(singular, words[-1:]))


def _less_a_letter(word: str) -> list[str]:
    """The word, and the word with each letter left out. Two spellings that are one slip apart share one of these."""
    if not (SHORTEST_SLIP <= len(word) <= LONGEST_SLIP and word.isalpha()):
        return []
    shortened = [word[:at] + word[at + 1 :] for at in range(len(word))] if len(word) > SHORTEST_SLIP else []
    return [word, *shortened]
