"""What a shopper's word may stand for in this shop: itself, a synonym, another form, or a word mistyped."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import takewhile
from typing import NamedTuple

from ...language.language import Language
from ...settings import Settings
from .compounds import Compounds
from .terms import Terms

SHORTEST_PREFIX = 4
SHORTEST_ABBREVIATION = 3
SHORTEST_PART = 5  # of a compound, as "pfanne" is of "gusseisenpfanne"
SHORTEST_WITH_TWO_SLIPS = 7
LONGEST_GUESSED = 30
MOST_GUESSES = 8
MOST_MISSPELT = 3  # a word in more listings than this is no slip

Synonyms = Sequence[Sequence[str]]
Sense = tuple[str, ...]  # a product has it if it has all these terms


class Senses(NamedTuple):
    meant: list[Sense]  # the word itself or, if the shop lacks it, what was probably meant
    forms: list[Sense]  # "striped" for "stripe"
    synonyms: list[Sense]


def synonym_table(language: Language, terms: Terms, own: Synonyms) -> dict[str, list[str]]:
    """From a phrase to those that mean the same. Each is its terms joined by spaces, stop words and all."""
    table: dict[str, list[str]] = {}
    for group in (*language.synonyms, *own):
        phrases = [" ".join(terms.in_order(phrase)) for phrase in group]
        for phrase in filter(None, phrases):
            table.setdefault(phrase, []).extend(other for other in phrases if other not in (phrase, ""))
    for term, kinds in language.narrower.items():
        table.setdefault(term, []).extend(kinds)
    return table


class Speller:
    """`counts` says how many products have each term, and `heading_terms` are the sorted terms of their headings."""

    def __init__(
        self,
        language: Language,
        settings: Settings,
        synonyms: Mapping[str, list[str]],
        counts: Mapping[str, int],
        heading_terms: Sequence[str],
    ) -> None:
        self._language, self._settings = language, settings
        self._known_words = (synonyms, language.nouns, language.talk_words)  # so they are no slips
        self.synonyms, self._counts, self._heading_terms = synonyms, counts, heading_terms
        self.compounds = Compounds(language, counts, heading_terms)

    def senses(self, term: str) -> Senses:
        """Only those that the shop uses, whether alone or in compounds."""
        if not self._language.compounding:
            return self._senses_alone(term)
        term = self._spelt_as_in_compounds(term)
        senses, holders = self._senses_alone(term), self.compounds.holding(term)
        of_synonyms = map(self.compounds.holding, self.synonyms.get(term, ()))
        alike = self._listed(word for found in of_synonyms for word in found.kinds)
        if not any(holders):
            return senses._replace(synonyms=senses.synonyms + alike)
        forms = self._listed([*self._language.relatives(term), *holders.described])
        return Senses([(term,), *self._listed(holders.kinds)], forms, self._listed(self.synonyms.get(term, ())) + alike)

    def over(self, counts: Mapping[str, int]) -> Speller:
        """The same, for another vocabulary."""
        return Speller(self._language, self._settings, self.synonyms, counts, sorted(counts))

    def is_listed(self, term: str) -> bool:
        return term in self._counts and term not in self._language.filler_words

    def starting_with(self, prefix: str, words: Sequence[str] | None = None) -> Iterator[str]:
        """Of sorted words, by default the headings'."""
        words = self._heading_terms if words is None else words
        later = (words[place] for place in range(bisect_left(words, prefix), len(words)))
        return takewhile(lambda word: word.startswith(prefix), later)

    def _spelt_as_in_compounds(self, term: str) -> str:
        """The term, or else the word that it is a slip for, if compounds hold that."""
        is_a_word = term in self._counts or any(term in known for known in self._known_words)
        if is_a_word or any(self.compounds.holding(term)):
            return term
        tables = (self._counts, self._language.nouns, self._language.materials)
        words = sorted(word for word in self._spellings(term) if any(word in table for table in tables))
        return next((word for word in words if any(self.compounds.holding(word))), term)

    def _senses_alone(self, term: str) -> Senses:
        is_filler = term in self._language.filler_words or term in self._language.stop_words
        forms = self._listed(() if is_filler else self._language.relatives(term))
        synonyms = self._listed(self.synonyms.get(term, ()))
        is_a_word = is_filler or any(term in known for known in self._known_words)
        if term in self._counts:
            return Senses([(term,)], forms + ([] if is_a_word else self._far_commoner(term)), synonyms)
        if is_a_word or forms or not term.isalpha() or len(term) > LONGEST_GUESSED:
            return Senses([], forms, synonyms)
        spellings = self._spellings(term)
        meant = self._guesses(term, spellings)
        respelt = [other for spelling in spellings for other in self.synonyms.get(spelling, ())]
        second_hand = [other for sense in meant[:1] for other in self.synonyms.get(" ".join(sense), ())]
        return Senses(meant, [], self._listed(second_hand if meant else respelt))

    def _guesses(self, term: str, spellings: Iterable[str]) -> list[Sense]:
        """The likeliest kind of explanation that the shop has any words for."""
        return (
            self._listed([re.sub("([aou])e", r"\1", term)])  # "oel" for "öl"
            or self._commonest(spellings)
            or self._commonest(self.starting_with(term) if len(term) >= SHORTEST_PREFIX else ())
            or self._commonest(self._compounds_of(term))
            or self._commonest(self._two_slips_away(term))
            or self._splits(term)
            or self._commonest(self._spelt_out(term))[:1]
        )

    def _far_commoner(self, term: str) -> list[Sense]:
        """A word that the shop has is taken as a slip only for one that is far commoner."""
        enough = self._counts[term] * self._settings.words_per_slip
        if self._counts[term] > MOST_MISSPELT or enough > len(self._heading_terms):
            return []
        return self._listed(word for word in self._spellings(term) if self._counts.get(word, 0) > enough)

    def _spellings(self, term: str) -> set[str]:
        slips = set(self._language.slips(term))
        return slips.union(map(self._language.term_of, [slip for slip in slips if slip[-1] in "se"]))

    def _compounds_of(self, term: str) -> list[str]:
        """The longer words that end with it."""
        if len(term) < SHORTEST_PART:
            return []
        text = self._all_heading_terms
        ends = (found.end() - 1 for found in re.finditer(re.escape(term) + "\n", text))
        words = (text[text.rfind("\n", 0, end) + 1 : end] for end in ends)
        return [word for word in words if len(word) > len(term) + 2]

    def _two_slips_away(self, term: str) -> list[str]:
        """People seldom miss the first letter, which keeps the search short."""
        if len(term) < SHORTEST_WITH_TWO_SLIPS:
            return []
        letters = set(term)
        alike = (word for word in self.starting_with(term[0]) if abs(len(word) - len(term)) <= 2)
        return [word for word in alike if len(letters.symmetric_difference(word)) <= 3 and _within(term, word, 2)]

    def _spelt_out(self, term: str) -> list[str]:
        """The nouns that it may abbreviate, with letters left out from the middle: "jkt" for "jacket"."""
        if len(term) < SHORTEST_ABBREVIATION or re.search("[aeiou]", term[1:]):
            return []
        pattern = re.compile(".{0,3}".join(term))
        return [
            word for word in self.starting_with(term[0]) if word in self._language.nouns and pattern.fullmatch(word)
        ]

    def _splits(self, term: str) -> list[Sense]:
        """The word as two with the space left out, as "vneck" or "blueox"."""
        pairs = [
            (self._language.term_of(term[:cut]), self._language.term_of(term[cut:])) for cut in range(1, len(term))
        ]
        return [pair for pair in pairs if len(pair[1]) > 1 and all(part in self._counts for part in pair)]

    def _listed(self, terms: Iterable[str]) -> list[Sense]:
        return [(term,) for term in sorted({term for term in terms if term in self._counts})]

    def _commonest(self, terms: Iterable[str]) -> list[Sense]:
        telling = [sense for sense in self._listed(terms) if sense[0] not in self._language.stop_words]
        return nlargest(MOST_GUESSES, telling, key=lambda sense: self._counts[sense[0]])

    @cached_property
    def _all_heading_terms(self) -> str:
        return "\n".join(["", *self._heading_terms, ""])


def _within(word: str, other: str, slips: int) -> bool:
    """Whether so many letters dropped, added, changed or swapped turn one word into the other."""
    same = 0
    while same < min(len(word), len(other)) and word[same] == other[same]:
        same += 1
    word, other = word[same:], other[same:]
    if not word or not other:
        return len(word) + len(other) <= slips
    if not slips:
        return False
    rests = [(word[1:], other), (word, other[1:]), (word[1:], other[1:])]
    if word[:2] == other[1::-1]:
        rests.append((word[2:], other[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
