"""Budgets, found in a clause by the rules that a shop uses."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache

from ...catalog_index.lexicon import Word
from ...language.english.numbers import SPELT
from ...language.english.rules.prices import PRICE_RULES
from ...language.readings import Reading, Rule, proposals
from ...language.wish import AROUND, Wish
from .limits import Limit
from .places import places_between, rest_of_phrase

NEARNESS = 1.25  # "around 40" is from 40 / 1.25 to 40 × 1.25
TOO_DEAR = r"(?:'s| is| would be) (?:\w+ ){0,2}?too (?:much|dear|expensive|pricey|steep|high)"
ANY_PRICE = r"(?:forget|never ?mind|ignore|drop|no|any)(?: about)?(?: the| my)? (?:budget|price)\b"


def budgets_in(text: str, words: Sequence[Word]) -> list[Limit]:
    """Where readings overlap, the longest stands: "no more than 30" is not "more than 30"."""
    readings = [reading for rule in _price_rules_for(text) for reading in proposals(rule, text)]
    lifted = re.finditer(rf"\b{ANY_PRICE}", text) if not readings else ()
    budgets = [Limit(places_between(text, *found.span()), prices=(0.0, math.inf)) for found in lifted]
    taken: set[int] = set()
    for reading in sorted(readings, key=lambda reading: (reading.start - reading.end, -reading.floor)):
        too_dear = re.match(TOO_DEAR, text[reading.end :])
        places = places_between(text, reading.start, reading.end + (too_dear.end() if too_dear else 0))
        if reading.wish and taken.isdisjoint(places) and _is_about_money(reading, text, words):
            prices = _prices_in(reading.wish, is_too_dear=bool(too_dear))
            budgets.append(Limit(places, prices=prices, names_money=reading.floor == 1))
            taken.update(places)
    return budgets


def _prices_in(wish: Wish, is_too_dear: bool) -> tuple[float, float]:
    low, high = wish.low or 0.0, math.inf if wish.high is None else wish.high
    if is_too_dear:  # "over $80 is too much" allows $80, and "$80 is too much" does not
        return 0.0, low if high == math.inf else math.nextafter(low or high, 0)
    return (low / NEARNESS, high * NEARNESS) if wish.kind == AROUND else (low, high)


def _is_about_money(reading: Reading, text: str, words: Sequence[Word]) -> bool:
    """With no word of money, only a ceiling is, and only if no word says what it counts: not "up to 30 washes"."""
    if reading.floor == 1:
        return True
    is_counting = any(words[place].is_telling for place in rest_of_phrase(text, reading.end)[:1])
    return reading.wish is not None and reading.wish.low is None and not is_counting


def _price_rules_for(text: str) -> Sequence[Rule]:
    """Most of their patterns is numbers in words. Leaving those out where none is used saves compiling them."""
    if re.search(SPELT, text):
        return PRICE_RULES
    return _rules_for_digits() if any(map(str.isdigit, text)) else ()


@cache
def _rules_for_digits() -> list[Rule]:
    return [rule._replace(pattern=rule.pattern.replace(SPELT, "(?!)")) for rule in PRICE_RULES]
