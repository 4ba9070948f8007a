"""The noisy channel between a shopper's words and a catalog's terms: spelling, word forms and synonyms."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..language.english.common_words import FILLER_WORDS
from ..language.english.spelling import relatives, slips
from ..language.english.synonyms import SYNONYMS, Synonyms
from ..language.english.terms import singular, term_of, terms_of
from ..language.english.things import PRODUCT_NOUNS
from ..language.words import words_of
from ..settings import Settings
from .index import CatalogIndex

LONGEST_PHRASE = 3
CACHED_WORDS = 2048

Terms = tuple[str, ...]


class Sense(NamedTuple):
    """Something that a word may stand for. A product has it if it has all the terms."""

    terms: Terms
    chance: float  # relative to the exact word


class Word(NamedTuple):
    text: str
    term: str  # empty for a stop word
    senses: tuple[Sense, ...]  # only those that the catalog uses
    joined: bool = False  # whether it shares a sense with a neighbour

    @property
    def is_filler(self) -> bool:
        return self.text in FILLER_WORDS or self.term in FILLER_WORDS


class Lexicon:
    def __init__(self, index: CatalogIndex, settings: Settings, synonyms: Synonyms = ()) -> None:
        self.index = index
        self.settings = settings
        self._groups = (*SYNONYMS, *synonyms)
        self._senses = lru_cache(CACHED_WORDS)(self._senses_alone)

    def read(self, text: str, most: int | None = None) -> list[Word]:
        """Each word with its senses, including those it shares with its neighbours, as "polo neck" or "seat post"."""
        texts = words_of(text)[:most]
        senses = [dict(self._senses(word)) if term_of(word) else {} for word in texts]
        joined: set[int] = set()
        for start in range(len(texts)):
            for stop in range(start + 2, min(start + LONGEST_PHRASE, len(texts)) + 1):
                for terms, chance in self._senses_together(texts[start:stop]):
                    joined.update(range(start, stop))
                    for known in senses[start:stop]:
                        known[terms] = max(known.get(terms, 0.0), chance)
        return [
            Word(word, term_of(word), tuple(map(Sense._make, known.items())) if term_of(word) else (), place in joined)
            for place, (word, known) in enumerate(zip(texts, senses, strict=True))
        ]

    def has_synonyms(self, word: Word) -> bool:
        return (word.term,) in self._synonyms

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
        settings, term = self.settings, term_of(word)
        senses = dict.fromkeys(self._synonyms.get((term,), ()), settings.synonym_chance)
        if word not in FILLER_WORDS and term not in FILLER_WORDS:
            senses |= {(form,): settings.word_form_chance for form in sorted(relatives(term))}
            if (term,) not in self._synonyms and term not in PRODUCT_NOUNS:
                senses = self._corrections(word, known=any(map(self._is_used, [(term,), *senses]))) | senses
        senses[term,] = 1.0
        return {terms: chance for terms, chance in senses.items() if chance and self._is_used(terms)}

    def _corrections(self, word: str, known: bool) -> dict[Terms, float]:
        """A slip is believed as far as the word it would stand for is commoner than the word as written."""
        settings, vocabulary = self.settings, self.index.vocabulary
        written = len(self.index.postings(term_of(word))) if known else 0
        if known and written * settings.words_per_slip > len(self.index):
            return {}
        spellings = sorted(set(map(singular, slips(word))))
        meant: list[Terms] = [(term,) for term in spellings if term in vocabulary]
        if known:
            meant = [t for t in meant if len(self.index.postings(t[0])) > settings.words_per_slip * max(written, 1)]
        elif word.isalpha() and not meant:
            meant = [(singular(word[:at]), singular(word[at:])) for at in range(1, min(len(word), 20) - 2)]
            meant = [terms for terms in meant if len(terms[0]) != 2]
        synonyms = [] if known else [terms for term in spellings for terms in self._synonyms.get((term,), ())]
        second_hand = dict.fromkeys(synonyms, settings.typo_chance * settings.synonym_chance)
        return second_hand | dict.fromkeys(meant, settings.typo_chance)

    def _senses_together(self, words: Sequence[str]) -> Iterator[Sense]:
        for terms in self._synonyms.get(tuple(map(singular, words)), ()):
            if self._is_used(terms):
                yield Sense(terms, self.settings.synonym_chance)
        is_compound = len(words) == 2 and all(word.isalpha() and term_of(word) for word in words)
        if is_compound and self._is_used(joined := (singular("".join(words)),)) and joined[0] not in FILLER_WORDS:
            yield Sense(joined, 1.0)

    def _is_used(self, terms: Terms) -> bool:
        return all(term in self.index.vocabulary for term in terms)
