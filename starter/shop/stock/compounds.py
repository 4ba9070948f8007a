"""The shop's words that hold another, in a language that writes several as one: "winterjacke" holds "jacke".

No dictionary says where the joints are. A cut is likely if the other side of it is a word too.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import NamedTuple

from ...language.language import Language

SHORTEST_PART = 3
SURE_LENGTH = 5  # a word this long is seldom part of another by chance
LONGEST_LINK = 3  # letters between two parts, as the "en" of "seidenbluse"
LONGEST_COMPOUND = 40
MOST_COMPOUNDS = 200  # of one word, the commonest
CACHED_WORDS = 1024


class Holders(NamedTuple):
    kinds: Sequence[str] = ()  # they end with it: a winterjacke is a jacke
    described: Sequence[str] = ()  # they have it earlier: a lederjacke has leder, and is none


class Compounds:
    """`counts` says how many products have each term. In a language with no compounds, it finds none."""

    def __init__(self, language: Language, counts: Mapping[str, int], heading_terms: Collection[str]) -> None:
        self._language, self._counts, self._heading_terms = language, counts, heading_terms
        self.holding = lru_cache(CACHED_WORDS)(self._holding)

    def having(self, term: str) -> list[str]:
        """Those that hold it anywhere."""
        return [word for words in self.holding(term) for word in words]

    def possibly_having(self, term: str) -> list[str]:
        """With the doubtful cuts too, so that nothing to be avoided is missed: the milch of "vollmilchpulver"."""
        if len(term) <= SHORTEST_PART or not self._language.compounding:
            return self.having(term)
        stem = self._inner_stem(term)
        cuts = [(word, (start, start + len(stem))) for word, start in self._places_of(stem)]
        loose = {word for word, ends in cuts if all(self._may_be_a_joint(word, end) for end in ends)}
        return self._commonest(loose.union(self.having(term)) - {term})

    def cuts(self, word: str) -> Iterator[tuple[str, str]]:
        """Each way to part a word in two, with the longest ending first."""
        if self._language.compounding and word.isalpha() and len(word) <= LONGEST_COMPOUND:
            for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
                if _has_a_vowel(word[:cut]) and not self._is_opaque(word, cut):
                    yield word[:cut], word[cut:]

    def is_a_word(self, text: str) -> bool:
        """Whether the shop or the language knows it as one that says something of a product."""
        language, term = self._language, self._language.term_of(text)
        tables = (self._counts, language.nouns, language.materials, language.soft_words)
        is_known = any(term in table for table in tables) or language.colors.name(text) or language.audiences([term])
        return len(text) >= SHORTEST_PART and bool(is_known) and text not in language.talk_words

    def is_in_headings(self, term: str) -> bool:
        return not self._headings.isdisjoint([term, *self.holding(term).kinds])

    def _holding(self, term: str) -> Holders:
        language = self._language
        if not (language.compounding and term.isalpha()) or len(term) < 2 or term in language.talk_words:
            return Holders()
        stem = self._inner_stem(term)
        kinds, described = set(), set()
        for word, start in self._places_of(stem):
            ends = start + len(stem) == len(word) or word[start:] == term
            if start and ends and self._may_follow(word, start, term):
                kinds.add(word)
            elif not ends and self._may_come_before(word, start, start + len(stem), term):
                described.add(word)
        return Holders(self._commonest(kinds - {term}), self._commonest(described - {term}))

    def _inner_stem(self, term: str) -> str:
        """The term as it stands in a longer word: "jack", for "jacke"."""
        return self._language.term_of("xxx" + term)[3:] or term

    def _may_be_a_joint(self, word: str, cut: int) -> bool:
        shorter_side = min(cut, len(word) - cut)
        return not shorter_side or shorter_side >= SHORTEST_PART and not self._is_opaque(word, cut)

    def _places_of(self, stem: str) -> Iterator[tuple[str, int]]:
        text = self._all_terms
        for found in re.finditer(re.escape(stem), text):
            first = text.rfind("\n", 0, found.start()) + 1
            yield text[first : text.index("\n", found.end())], found.start() - first

    def _may_follow(self, word: str, cut: int, term: str) -> bool:
        before = word[:cut]
        if cut < SHORTEST_PART or not _has_a_vowel(before) or self._is_opaque(word, cut):
            return False
        is_plain_in_a_heading = len(term) > SHORTEST_PART or term in self._language.nouns
        is_sure = len(term) >= SURE_LENGTH or term in self._language.materials
        return is_sure or is_plain_in_a_heading and word in self._headings or self.is_a_word(before)

    def _may_come_before(self, word: str, start: int, stop: int, term: str) -> bool:
        if start and (not self.is_a_word(word[:start]) or self._is_opaque(word, start)):
            return False
        for cut in range(stop, min(stop + LONGEST_LINK, len(word) - SHORTEST_PART) + 1):
            if self._language.term_of(word[start:cut]) == term and not self._is_opaque(word, cut):
                is_sure = len(term) > SHORTEST_PART and len(word) - cut >= SURE_LENGTH
                if is_sure or self.is_a_word(word[cut:]):
                    return True
        return False

    def _is_opaque(self, word: str, cut: int) -> bool:
        compounding = self._language.compounding
        return (
            any(found.start() < cut < found.end() for found in compounding.opaque.finditer(word))
            if compounding
            else True
        )

    def _commonest(self, words: Collection[str]) -> list[str]:
        return nlargest(MOST_COMPOUNDS, sorted(words), key=self._counts.__getitem__)

    @cached_property
    def _headings(self) -> frozenset[str]:
        return frozenset(self._heading_terms)

    @cached_property
    def _all_terms(self) -> str:
        return "\n".join(["", *(term for term in self._counts if term.isalpha() and len(term) <= LONGEST_COMPOUND), ""])


def _has_a_vowel(text: str) -> bool:
    return not set(text).isdisjoint("aeiouy")
