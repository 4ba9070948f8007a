"""Pieces that every language's rules are put together from."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..readings import Found, Rule, any_of
from ..wish import MEASURE, ORDER, RATING, Wish
from ..words import word_set

LIST_LETTERS = tuple("abcdefghijkl")  # by which a terminal lists products


class Clauses(NamedTuple):
    """Where a clause opens and ends, courtesies aside."""

    opens: str
    ends: str  # a lookahead

    @classmethod
    def between(cls, lead_in: str, trailing: str) -> Clauses:
        """Given patterns for the small words that may come before a clause, and after it."""
        opens = rf"(?:^|(?<=[,.;:!?\n])|(?<=[,.;:!?-] ))(?:{any_of(lead_in)} ){{0,3}}"
        return cls(opens, rf"(?= *(?:$|[,.;:!?\n)]|{any_of(trailing)}\b))")

    def opening(self, pattern: str) -> str:
        """At the start of a clause."""
        return rf"{self.opens}(?P<it>{any_of(pattern)})"

    def alone(self, pattern: str) -> str:
        """As a whole clause."""
        return self.opening(pattern) + self.ends


def by_detail(rule: Rule, patterns: Mapping[str, str]) -> Rule:
    """The rule, with a pattern for each of its details. Where two start at one word, the earlier wins."""
    groups = [f"(?P<is_{detail.replace(' ', '_')}>{any_of(pattern)})" for detail, pattern in patterns.items()]
    return rule._replace(pattern="|".join(groups), detail=_named_group)


def place_reader(*series: Sequence[str], others: Mapping[str, int]) -> Callable[[Found], str]:
    """The detail of a pointer. Its group `place` has a figure, a letter, a word of some series, or one of `others`."""
    in_order = (*series, LIST_LETTERS)
    places = {word: at for words in in_order for at, text in enumerate(words) for word in word_set(text)} | dict(others)

    def place_of(found: Found) -> str:
        text = found.part("place")
        return str(places[text] if text in places else max(int(re.sub(r"\D", "", text)) - 1, 0))

    return place_of


def order_rule(value: str, pattern: str, example: str) -> Rule:
    """An order's own name, as `Finder.orders` gives it, asks for it in any language."""
    return Rule(value, f"{pattern}|^{value}$", {example: value}, wishes=lambda found: [Wish(ORDER, value)])


def stars_wish(stars: float) -> Wish:
    return Wish(MEASURE, f"{stars:g} stars and up", low=stars, facet=RATING)


def _named_group(found: Found) -> str:
    return next(name for name, text in found.match.groupdict().items() if text).removeprefix("is_").replace("_", " ")
