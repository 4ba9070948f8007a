"""The noisy channel between a shopper's words and a catalog's terms: spelling, word forms and synonyms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..language.english.common_words import FILLER_WORDS
from ..language.english.spelling import KEYBOARD, relatives
from ..language.english.synonyms import LOOSE_SYNONYMS, SYNONYMS
from ..language.english.terms import singular, term_of, terms_of
from ..language.english.things import PRODUCT_NOUNS
from ..language.shared.synonyms import Synonyms
from ..language.words import words_of
from ..settings import Settings
from .index import CatalogIndex

LONGEST_PHRASE = 3
LONGEST_SPLIT = 20  # letters of a word in which a missing space is looked for
CACHED_WORDS = 2048

Terms = tuple[str, ...]


class Sense(NamedTuple):
    """Something that a word may stand for. A product has it if it has all the terms."""

    terms: Terms
    chance: float  # relative to the exact word


class Word(NamedTuple):
    """A word as it was written, and all that it may stand for."""

    text: str
    term: str  # empty for a stop word
    senses: tuple[Sense, ...]  # only those that the catalog uses
    is_filler: bool  # heard so often in any conversation that it tells little

    @property
    def is_telling(self) -> bool:
        return bool(self.term) and not self.is_filler


class Lexicon:
    """Reads text as words, each with the senses that this catalog has."""

    def __init__(self, index: CatalogIndex, settings: Settings, synonyms: Synonyms = ()) -> None:
        self.index = index
        self.settings = settings
        self._groups = (*SYNONYMS, *LOOSE_SYNONYMS, *synonyms)
        self._senses = lru_cache(CACHED_WORDS)(self._senses_alone)

    def read(self, text: str, most: int | None = None) -> list[Word]:
        """Each word with its senses, including those it shares with its neighbours, as "polo neck" or "seat post"."""
        texts = words_of(text)[:most]
        shared: list[dict[Terms, float]] = [{} for _ in texts]
        for places, (terms, chance) in self._phrases_in(texts):
            for place in places:
                shared[place][terms] = max(shared[place].get(terms, 0.0), chance)
        return list(map(self._word, texts, shared))

    def _word(self, text: str, shared: dict[Terms, float]) -> Word:
        term = term_of(text)
        if not term:
            return Word(text, term, (), is_filler=False)
        is_filler = text in FILLER_WORDS or term in FILLER_WORDS
        compounds = [Sense(terms, chance) for terms, chance in shared.items() if chance == 1]
        if is_filler and compounds:  # the "non" of "non-slip" tells as much as the whole does
            return Word(text, term, tuple(compounds), is_filler=False)
        own = self._senses(text)
        senses = own | {terms: max(chance, own.get(terms, 0.0)) for terms, chance in shared.items()}
        return Word(text, term, tuple(map(Sense._make, senses.items())), is_filler)

    @cached_property
    def _synonyms(self) -> dict[Terms, list[Terms]]:
        """From a phrase, stop words and all, to the terms of each phrase that means the same."""
        table: dict[Terms, list[Terms]] = {}
        for group in self._groups:
            for phrase in group:
                others = [tuple(terms_of(other)) for other in group if other != phrase]
                table.setdefault(tuple(map(singular, words_of(phrase))), []).extend(filter(None, others))
        return table

    def _senses_alone(self, word: str) -> dict[Terms, float]:
        """What one word may stand for: itself, a synonym, another form of it, or a word that it is a slip for."""
        settings, term = self.settings, term_of(word)
        senses = dict.fromkeys(self._synonyms.get((term,), ()), settings.synonym_chance)
        if word not in FILLER_WORDS and term not in FILLER_WORDS:
            senses |= {(form,): settings.word_form_chance for form in sorted(relatives(term))}
            if (term,) not in self._synonyms and term not in PRODUCT_NOUNS:  # a word in those tables is no slip
                is_known = any(map(self._is_used, [(term,), *senses]))
                corrections = self._corrections_of_known(word) if is_known else self._corrections_of_unknown(word)
                senses = corrections | senses
        senses[term,] = 1.0
        return {terms: chance for terms, chance in senses.items() if chance and self._is_used(terms)}

    def _corrections_of_known(self, word: str) -> dict[Terms, float]:
        """A word that the catalog has is taken as a slip only for one that is far commoner."""
        holders = self.index.count(term_of(word))
        if holders * self.settings.words_per_slip > len(self.index):
            return {}
        enough = self.settings.words_per_slip * max(holders, 1)
        listed = [term for term in _respellings(word) if term in self.index.vocabulary]
        return {(term,): self.settings.typo_chance for term in listed if self.index.count(term) > enough}

    def _corrections_of_unknown(self, word: str) -> dict[Terms, float]:
        """Any listed word one slip away, or a synonym of such a spelling; failing a listed word, two run together."""
        settings, spellings = self.settings, _respellings(word)
        meant: list[Terms] = [(term,) for term in spellings if term in self.index.vocabulary]
        synonyms = [terms for term in spellings for terms in self._synonyms.get((term,), ())]
        second_hand = dict.fromkeys(synonyms, settings.typo_chance * settings.synonym_chance)
        return second_hand | dict.fromkeys(meant or _splits(word), settings.typo_chance)

    def _phrases_in(self, words: Sequence[str]) -> Iterator[tuple[range, Sense]]:
        """The places of each run of words that has a sense as a whole, with that sense."""
        for start in range(len(words)):
            for stop in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
                for sense in self._senses_together(words[start:stop]):
                    yield range(start, stop), sense

    def _senses_together(self, words: Sequence[str]) -> Iterator[Sense]:
        for terms in self._synonyms.get(tuple(map(singular, words)), ()):
            if self._is_used(terms):
                yield Sense(terms, self.settings.synonym_chance)
        if len(words) == 2 and all(word.isalpha() and term_of(word) for word in words):
            compound = singular("".join(words))
            if compound in self.index.vocabulary and compound not in FILLER_WORDS:
                yield Sense((compound,), 1.0)

    def _is_used(self, terms: Terms) -> bool:
        return all(term in self.index.vocabulary for term in terms)


def _respellings(word: str) -> list[str]:
    return sorted(set(map(singular, KEYBOARD.slips(word))))


def _splits(word: str) -> list[Terms]:
    """The word as two with the space left out, as "vneck" or "woolsocks". The first never has just two letters."""
    cuts = range(1, min(len(word), LONGEST_SPLIT) - 2) if word.isalpha() else ()
    pairs = [(singular(word[:cut]), singular(word[cut:])) for cut in cuts]
    return [(first, second) for first, second in pairs if len(first) != 2]
