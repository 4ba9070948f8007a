"""Which category was meant. The doubt is kept: each shelf gets a factor, and the plausible ones are searched."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import NamedTuple

from ..catalog_index import CatalogIndex, Shelf
from ..language.words import terms_of
from ..lexicon import Terms, Word
from ..settings import Settings
from ..shopper_model import Scope, surprise
from .hearing import Clause

CACHED_OPENINGS = 32  # each turn of a session needs its opening again
FEWEST_CUT = 64  # products dropped from the scope at a time


class Naming(NamedTuple):
    """What a message says about the category."""

    fits: Mapping[Shelf, float]  # relative to a shelf with none of its words said
    plausible: list[Shelf]  # likeliest first
    scope: Scope


class Categories:
    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.fits = lru_cache(CACHED_OPENINGS)(self._fits)

    @cached_property
    def _names(self) -> dict[Shelf, Terms]:
        return {shelf: tuple(terms_of(shelf.name)) for shelf in self.index.shelves}

    @cached_property
    def _shelves_with(self) -> dict[str, list[Shelf]]:
        table: dict[str, list[Shelf]] = {}
        for shelf, name in self._names.items():
            for term in dict.fromkeys(name):
                table.setdefault(term, []).append(shelf)
        return table

    def _fits(self, words: tuple[Word, ...]) -> dict[Shelf, float]:
        """The customer says the name as it is, or keeps each of its words with some chance."""
        settings = self.settings
        said = f" {' '.join(word.term for word in words if word.term)} "
        best: dict[str, tuple[float, str]] = {}  # for each term of a name, the word that best stands for it
        for word in words:
            strength = surprise(word, self.index, settings)
            for terms, chance in word.senses:
                for term in terms:
                    best[term] = max(best.get(term, (0.0, "")), (1 + chance * strength, word.term))
        heard: dict[Shelf, dict[str, float]] = {}
        for term, (fit, word_term) in sorted(best.items(), key=lambda item: item[1]):
            for shelf in self._shelves_with.get(term, ()):
                heard.setdefault(shelf, {})[word_term] = fit  # one word counts once, however many terms it could be
        fits = {}
        for shelf, found in heard.items():
            name = self._names[shelf]
            unsaid = len(set(name).difference(best))
            fit = settings.unsaid_word_chance**unsaid / settings.unnamed_category_chance
            for word_fit in found.values():
                fit *= word_fit
            if not unsaid and f" {' '.join(name)} " in said:
                fit *= settings.verbatim_name_ratio
            fits[shelf] = 1 + fit
        return fits

    def naming(self, fits: Mapping[Shelf, float]) -> Naming:
        """The shelves worth searching: those near the likeliest."""
        settings = self.settings
        weights = {shelf: shelf.mass * fits.get(shelf, 1.0) for shelf in fits or self.index.shelves}
        best = nlargest(settings.searched_shelves, weights, weights.__getitem__)
        plausible = [shelf for shelf in best if weights[shelf] >= settings.negligible_share * weights[best[0]]]
        rare = settings.rare_word_products if fits else settings.searched_products
        whole = [(shelf.start, shelf.stop) for shelf in plausible]
        return Naming(
            fits, plausible, Scope(self._likeliest(plausible, fits), whole, settings.telling_word_products, rare)
        )

    def _likeliest(self, shelves: Sequence[Shelf], fits: Mapping[Shelf, float]) -> list[tuple[int, int]]:
        """The start of each shelf, down to a probability that leaves no more than `searched_products` in all."""
        priors, most = self.index.priors, self.settings.searched_products
        ranges = [(shelf.start, min(shelf.stop, shelf.start + most)) for shelf in shelves]
        ratios = [fits.get(shelf, 1.0) for shelf in shelves]
        while (excess := sum(stop - start for start, stop in ranges) - most) > 0:
            filled = [place for place, (start, stop) in enumerate(ranges) if stop > start]
            place = min(filled, key=lambda place: ratios[place] * priors[ranges[place][1] - 1])
            start, stop = ranges[place]
            ranges[place] = start, stop - min(excess, max((stop - start) // 2, min(stop - start, FEWEST_CUT)))
        return ranges

    def without_name(self, clauses: Sequence[Clause], shelf: Shelf) -> list[Clause]:
        """The message less the words that name the shelf, so that they do not count again as a wish."""
        name = self._names[shelf]
        words = [word for clause in clauses for word in clause if word.term]
        meanings = [{term for sense in word.senses for term in sense.terms}.intersection(name) for word in words]
        width = len(name) + 1  # a synonym may take two words

        def explained(start: int) -> tuple[int, int, bool]:
            exact = sum(word.term == term for word, term in zip(words[start:], name, strict=False))
            return len(set().union(*meanings[start : start + width])), exact, bool(meanings[start])

        start = max(range(len(words)), key=explained, default=0)
        left, named = list(name), set()
        for word, meaning in zip(words[start : start + width], meanings[start:], strict=False):
            if term := next((term for term in (word.term, *left) if term in left and term in meaning), None):
                left.remove(term)
                named.add(id(word))
        return [[word for word in clause if id(word) not in named] for clause in clauses]
