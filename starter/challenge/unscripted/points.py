"""How much a word tells. Likelihood ratios are kept as whole points, so that sets of products can add them up."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterable
from functools import reduce
from operator import and_

from ...bit_sets import BitSet, Tally, without
from ...catalog_index.index import CatalogIndex
from ...catalog_index.lexicon import Terms, Word
from ...settings import Settings

POINTS_PER_NAT = 2  # so that a point is a ratio of 1.65
LEAST_RATIO = 1e-30  # stands for 0, which has no logarithm

Gains = tuple[tuple[int, Terms], ...]  # the points that a word gives a text with each of its senses, best first


def points_of(ratio: float) -> int:
    return round(POINTS_PER_NAT * math.log(max(ratio, LEAST_RATIO)))


def ratio_of(points: int) -> float:
    return math.exp(points / POINTS_PER_NAT)


def surprise(word: Word, index: CatalogIndex, settings: Settings) -> float:
    """How much likelier a word is within a wish drawn from a text that has it, than in the language at large."""
    if word.is_filler:
        return settings.word_chance / settings.filler_word_chance
    # No more products can have all of a sense's terms than have its rarest.
    holders = max((min(map(index.count, terms)) * chance for terms, chance in word.senses), default=0)
    share = holders / max(len(index), settings.fewest_listings)
    return settings.word_chance / (settings.rare_word_chance + settings.common_word_chance * share)


def gains_of(word: Word, index: CatalogIndex, settings: Settings) -> Gains:
    strength = surprise(word, index, settings)
    return tuple(sorted(((points_of(1 + chance * strength), terms) for terms, chance in word.senses), reverse=True))


def points_in(vocabulary: Container[str], words: Iterable[Gains]) -> int:
    """What the words give one text."""
    total = 0
    for gains in words:
        for points, terms in gains:
            if terms[0] in vocabulary and terms[-1] in vocabulary:
                total += points
                break
    return total


def tally_of(words: Iterable[Gains], having: Callable[[str], BitSet]) -> Tally:
    """What the words give every text, where `having` gives the texts with a term."""
    tally = Tally()
    for gains in words:
        credited = 0
        for points, terms in gains:
            holders = without(having_sense(terms, having), credited)
            tally.add(holders, points)
            credited |= holders
    return tally


def having_sense(terms: Terms, having: Callable[[str], BitSet]) -> BitSet:
    return reduce(and_, map(having, terms))
