"""Which category was meant. The doubt is kept: each shelf gets a factor, and the plausible ones are searched."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import NamedTuple

from ...catalog_index.index import CatalogIndex, Shelf
from ...catalog_index.lexicon import Terms, Word
from ...language.english.terms import terms_of
from ...settings import Settings
from .messages import Clause
from .word_matches import ProductRange, ScoredProducts, surprise

CACHED_OPENINGS = 32  # each turn of a session needs its opening again
FEWEST_CUT = 64  # products dropped at a time from those to be scored


class CategoryEvidence(NamedTuple):
    """What a dialogue says about the category, and so which products are worth scoring."""

    fits: Mapping[Shelf, float]  # how much likelier each shelf makes the words than one with none of them in its name
    plausible: list[Shelf]  # likeliest first
    scored: ScoredProducts

    def fit(self, shelf: Shelf) -> float:
        return self.fits.get(shelf, 1.0)


class Categories:
    """A catalog's shelves, by the words of their names."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.fits = lru_cache(CACHED_OPENINGS)(self._fits)

    def evidence(self, fits: Mapping[Shelf, float]) -> CategoryEvidence:
        """With the shelves worth searching: those near the likeliest. No fits means that no category was named."""
        settings = self.settings
        weights = {shelf: shelf.mass * fits.get(shelf, 1.0) for shelf in fits or self.index.shelves}
        best = nlargest(settings.searched_shelves, weights, weights.__getitem__)
        plausible = [shelf for shelf in best if weights[shelf] >= settings.negligible_share * weights[best[0]]]
        scored = ScoredProducts(
            likeliest=self._likeliest(plausible, fits),
            shelves=[(shelf.start, shelf.stop) for shelf in plausible],
            most_on_shelves=settings.telling_word_products,
            most_in_catalog=settings.rare_word_products if fits else settings.searched_products,
        )
        return CategoryEvidence(fits, plausible, scored)

    def without_name(self, clauses: Sequence[Clause], shelf: Shelf) -> list[Clause]:
        """The message less the words that name the shelf, so that they do not count again as a wish."""
        words = [word for clause in clauses for word in clause if word.term]
        named = {id(word) for word in _naming_words(words, self._names[shelf])}  # an equal word elsewhere stays
        return [[word for word in clause if id(word) not in named] for clause in clauses]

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
        best_words = self._best_words(words)
        word_fits: dict[Shelf, dict[str, float]] = {}
        for term, (fit, word_term) in sorted(best_words.items(), key=lambda item: item[1]):
            for shelf in self._shelves_with.get(term, ()):
                word_fits.setdefault(shelf, {})[word_term] = fit  # a word counts once, however many terms it could be
        said = f" {' '.join(word.term for word in words if word.term)} "
        fits = {}
        for shelf, found in word_fits.items():
            name = self._names[shelf]
            unsaid = len(set(name).difference(best_words))
            fit = settings.unsaid_word_chance**unsaid / settings.unnamed_category_chance
            for word_fit in found.values():
                fit *= word_fit
            if not unsaid and f" {' '.join(name)} " in said:
                fit *= settings.verbatim_name_ratio
            fits[shelf] = 1 + fit
        return fits

    def _best_words(self, words: Sequence[Word]) -> dict[str, tuple[float, str]]:
        """For each term that the words may stand for: the fit of the word that does so best, and that word's term."""
        best: dict[str, tuple[float, str]] = {}
        for word in words:
            strength = surprise(word, self.index, self.settings)
            for terms, chance in word.senses:
                for term in terms:
                    best[term] = max(best.get(term, (0.0, "")), (1 + chance * strength, word.term))
        return best

    def _likeliest(self, shelves: Sequence[Shelf], fits: Mapping[Shelf, float]) -> list[ProductRange]:
        """The start of each shelf, no more than `searched_products` in all. The least likely tail is cut each time."""
        most = self.settings.searched_products
        kept = {shelf: min(shelf.stop - shelf.start, most) for shelf in shelves}

        def last_weight(shelf: Shelf) -> float:
            return fits.get(shelf, 1.0) * self.index.priors[shelf.start + kept[shelf] - 1]

        while (excess := sum(kept.values()) - most) > 0:
            weakest = min(filter(kept.get, shelves), key=last_weight)
            kept[weakest] -= min(max(kept[weakest] // 2, FEWEST_CUT), kept[weakest], excess)
        return [(shelf.start, shelf.start + count) for shelf, count in kept.items()]


def _naming_words(words: Sequence[Word], name: Terms) -> list[Word]:
    """The words that say a shelf's name: one for each of its terms, from the run of words that covers it best."""
    meanings = [{term for sense in word.senses for term in sense.terms}.intersection(name) for word in words]
    width = len(name) + 1  # a synonym may take two words

    def coverage(start: int) -> tuple[int, int, bool]:
        covered = set().union(*meanings[start : start + width])
        exact = sum(word.term == term for word, term in zip(words[start:], name, strict=False))
        return len(covered), exact, bool(meanings[start])

    start = max(range(len(words)), key=coverage, default=0)
    unsaid = list(name)
    naming = []
    for word, meaning in zip(words[start : start + width], meanings[start:], strict=False):
        if terms := [term for term in unsaid if term in meaning]:
            unsaid.remove(word.term if word.term in terms else terms[0])
            naming.append(word)
    return naming
