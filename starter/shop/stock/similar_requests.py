"""How alike a new request is to each of those in a log.

Two requests are alike by the share of each one's words that the other has, rare words counting for more:

    likeness = (share of the new one's words × share of the logged one's words) ** 3

So "oak desk" is a sixty-fourth like "oak shelf", if the three words are equally rare, and an eighth like "oak".
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from .senses import Speller

RESPELT = 0.85  # the credit for a word in another spelling or form, or for a synonym; the word itself has 1
STEEPNESS = 3
LEAST_LIKENESS = 0.01  # it is taken off every likeness, so that a word in common by chance changes nothing
FEWEST_REQUESTS = 10  # added to their number, as every word of a tiny log is rare
# The bounds on a turn's work.
MOST_WORDS = 24
SEARCHED_WORDS = 4  # the rarest; a logged request must have one of them
MOST_HOLDERS = 300  # of one word: the commonest requests that have it

Senses = dict[str, float]  # the words of the log that a word may stand for, each with its credit


class SimilarRequests:
    """`words` has those of each logged request, commonest first, and `speller` is the shop's."""

    def __init__(self, words: Mapping[str, Sequence[str]], speller: Speller) -> None:
        holders: dict[str, list[str]] = defaultdict(list)
        for request, its_words in words.items():
            for word in its_words:
                holders[word].append(request)
        self._words, self._holders = words, dict(holders)
        # Shoppers use words that no listing does, so the log has a speller too.
        self._spellers = speller, speller.over({word: len(requests) for word, requests in holders.items()})
        self._synonyms = speller.synonyms
        self._rarities = {word: self._rarity(len(requests)) for word, requests in holders.items()}

    def likeness_to(self, words: Sequence[str]) -> dict[str, float]:
        """For the logged requests that are at all alike."""
        words = words[-MOST_WORDS:]
        senses = self._senses(words)
        weights = list(map(self._weight, words, senses))
        likeness = {other: self._likeness(senses, weights, self._words[other]) for other in self._near(senses, weights)}
        return {other: like - LEAST_LIKENESS for other, like in likeness.items() if like > LEAST_LIKENESS}

    def _near(self, senses: Sequence[Senses], weights: Sequence[float]) -> set[str]:
        known = [place for place in range(len(senses)) if senses[place]]
        rarest = sorted(known, key=lambda place: -weights[place])[:SEARCHED_WORDS]
        return {other for place in rarest for word in senses[place] for other in self._holders[word][:MOST_HOLDERS]}

    def _likeness(self, senses: Sequence[Senses], weights: Sequence[float], logged: Sequence[str]) -> float:
        credits = dict.fromkeys(logged, 0.0)  # for each of the logged words
        shared = 0.0
        for its_senses, weight in zip(senses, weights, strict=True):
            best = 0.0
            for word in its_senses.keys() & credits.keys():
                credits[word] = max(credits[word], its_senses[word])
                best = max(best, its_senses[word])
            shared += weight * best
        of_logged = sum(self._rarities[word] * credit for word, credit in credits.items())
        return (shared / sum(weights) * of_logged / sum(map(self._rarities.__getitem__, credits))) ** STEEPNESS

    def _senses(self, words: Sequence[str]) -> list[Senses]:
        """With those that a word shares with its neighbour: "battle field" is `battlefield`."""
        others = [list(self._respellings(word)) for word in words]
        for place, pair in enumerate(pairwise(words)):
            together = " ".join(["".join(pair), *self._synonyms.get(" ".join(pair), ())]).split()
            others[place] += together
            others[place + 1] += together
        senses = [
            dict.fromkeys(its_others, RESPELT) | {word: 1.0} for word, its_others in zip(words, others, strict=True)
        ]
        return [{word: credit for word, credit in each.items() if word in self._holders} for each in senses]

    def _respellings(self, word: str) -> Iterator[str]:
        for speller in self._spellers:
            for senses in speller.senses(word):
                yield from (term for sense in senses for term in sense)
        for phrase in self._synonyms.get(word, ()):
            yield from phrase.split()

    def _weight(self, word: str, senses: Senses) -> float:
        """A word that the log lacks is as rare as the commonest that it may stand for."""
        return self._rarities.get(word) or min(map(self._rarities.__getitem__, senses), default=self._rarity(0))

    def _rarity(self, holders: int) -> float:
        return math.log((len(self._words) + FEWEST_REQUESTS) / (holders + 1))
