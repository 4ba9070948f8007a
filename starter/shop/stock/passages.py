"""What is read off one line of a listing. Shops repeat their tags and many paragraphs, so each is read only once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, filterfalse
from typing import NamedTuple

from ...catalogs.product import Product
from ...language.language import Language
from ...language.words import Denials, folded
from .memo import memoised
from .terms import Terms

NOTICE_SHARE, FEWEST_NOTICES = 0.5, 10  # a line on this share of the listings, and this many, is about the shop
CACHED_LINES = 1 << 13
_DIGIT = re.compile(r"\d")


class Passage(NamedTuple):
    """A label, or a line of a description."""

    text: str  # folded
    affirmed: str  # the same, without what it denies
    terms: Sequence[str]  # of that
    denials: Denials | None  # if it has any
    figures: Sequence[str]  # its sentences that have a digit


class Passages:
    """`notices` are the lines of descriptions that are about the shop."""

    def __init__(self, language: Language, terms: Terms, notices: Collection[str]) -> None:
        self._language, self._terms, self._notices = language, terms, notices
        self.of_label = memoised(self._passage)
        self._of_line = memoised(self._fresh_line, CACHED_LINES)

    def of_description(self, description: str) -> list[Passage]:
        """Without the text that misleads a search: shop-wide notices, other colours, and what the model wears."""
        return [self._of_line(line) for line in description.split("\n") if line not in self._notices]

    def _fresh_line(self, line: str) -> Passage:
        own = list(filterfalse(self._language.is_about_something_else, sentences_of(line)))
        return self._passage("\n".join(own), list(filter(_DIGIT.search, own)))

    def _passage(self, text: str, figures: Sequence[str] = ()) -> Passage:
        text = folded(text)
        denials = self._language.denials(text)
        terms = self._terms.each_indexed(denials.rest)
        return Passage(text, denials.rest, terms, denials if denials.denied or denials.free_of else None, figures)


def notices_among(products: Sequence[Product]) -> set[str]:
    lines = Counter(chain.from_iterable(set(product.description.split("\n")) for product in products))
    enough = max(NOTICE_SHARE * len(products), FEWEST_NOTICES)
    return {line for line, count in lines.items() if count >= enough}


def figures_in(passages: Iterable[Passage]) -> str:
    """The sentences that have a digit, one a line."""
    return "\n".join([sentence for passage in passages for sentence in passage.figures])


def sentences_of(text: str) -> list[str]:
    """Split at line breaks, and after each stop that a space follows. A pattern would take several times as long."""
    return text.replace(". ", ".\n").replace("! ", "!\n").replace("? ", "?\n").split("\n")
