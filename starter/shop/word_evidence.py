"""How likely each product makes a shopper's words: query likelihood over its listing, smoothed by the shop's."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from ..belief import multiplied
from ..catalog_index.lexicon import Lexicon, Word
from ..catalog_index.postings import CHANCE_AT, IN_HEADING, LOW_BYTE, PRODUCT_SHIFT
from ..language.english.terms import terms_of
from ..language.wish import TYPE, Wish


class WordEvidence(NamedTuple):
    values: Mapping[int, float]  # relative to a product with none of the words
    mentioned: Set[int]  # the products that have them all
    in_heading: Set[int]  # of those, the ones that have them in their title or type
    shelved: Set[int] = frozenset()  # for a type, those on a shelf named after it


def word_evidence(wish: Wish, lexicon: Lexicon, shelves_of: Mapping[str, Sequence[range]]) -> WordEvidence:
    words = [word for word in lexicon.read(wish.value) if word.term]
    if not words:
        return WordEvidence({}, set(), set())
    found = [_one_word(word, lexicon) for word in words]
    telling = [one for one, word in zip(found, words, strict=True) if not word.is_filler] or found
    mentioned = set.intersection(*(set(one.mentioned) for one in telling))
    evidence = WordEvidence(multiplied(one.values for one in found), mentioned, mentioned & telling[-1].in_heading)
    if wish.kind != TYPE:
        return evidence
    shelves = [shelf for terms, _ in words[-1].senses for shelf in shelves_of.get(terms[-1], ())]
    return _as_a_type(wish, evidence._replace(shelved={p for shelf in shelves for p in shelf} & mentioned), lexicon)


def _one_word(word: Word, lexicon: Lexicon) -> WordEvidence:
    settings, index = lexicon.settings, lexicon.index
    chances: dict[int, float] = {}
    in_heading: set[int] = set()
    for terms, channel in word.senses:
        lows, *others = ({p >> PRODUCT_SHIFT: p & LOW_BYTE for p in index.postings(term)} for term in terms)
        for other in others:  # a phrase is as prominent as its least prominent word
            lows = {p: min(low, other[p], key=CHANCE_AT.__getitem__) for p, low in lows.items() if p in other}
        for product, low in lows.items():
            if (chance := channel * CHANCE_AT[low]) > chances.get(product, 0.0):
                chances[product] = chance
        in_heading.update([product for product, low in lows.items() if low & IN_HEADING])
    elsewhere = settings.other_listing_share * math.fsum(chances.values()) / len(index)
    floor = elsewhere + settings.unlisted_word_chance * (settings.filler_ratio if word.is_filler else 1)
    values = {product: 1 + chance / floor for product, chance in chances.items()}
    return WordEvidence(values, chances.keys(), in_heading)


def _as_a_type(wish: Wish, evidence: WordEvidence, lexicon: Lexicon) -> WordEvidence:
    """A shopper is surer of the kind of thing than of any detail, and surest when they use the shop's name for it."""
    settings = lexicon.settings
    ratios = dict.fromkeys(evidence.in_heading, settings.right_type_ratio)
    ratios |= dict.fromkeys(evidence.shelved, settings.right_type_ratio * settings.right_shelf_ratio)
    values = multiplied([evidence.values, ratios])
    named = lexicon.index.shelf_named.get(wish.value) if wish.facet else None
    if not named:
        return evidence._replace(values=values)
    # "Dresses" names that shelf, but "Women's Dresses" hardly less.
    name, best = set(terms_of(named.name)), max(values.values(), default=1.0) * settings.named_shelf_ratio
    narrower = [s for s in lexicon.index.shelves if s.start in evidence.shelved and name <= set(terms_of(s.name))]
    shelved = {p: best * settings.narrower_shelf_chance for shelf in narrower for p in range(shelf.start, shelf.stop)}
    shelved |= dict.fromkeys(range(named.start, named.stop), best)
    mentioned, in_heading = {*evidence.mentioned, *shelved}, {*evidence.in_heading, *shelved}
    return WordEvidence(values | shelved, mentioned, in_heading, shelved.keys())
