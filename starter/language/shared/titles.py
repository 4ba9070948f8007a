"""What a title or a type names, and what only describes that."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..words import folded

NAMING_PHRASES = 4  # later in a title come only details
PIECE_END = r",(?!\d{3})|[;:|()\[\]]| -+ "


class TitleParts(NamedTuple):
    """Of "Slim Case for Pixel, Black": the terms of each phrase that may name the product, and what it is for."""

    phrases: list[list[str]]  # [["slim", "case"]]. In any language, each ends in its noun
    made_for: list[str]  # ["pixel"]
    leading: int  # how many of the phrases come before the details begin


class Titles(NamedTuple):
    """The patterns and functions take folded text."""

    piece_end: re.Pattern[str]  # a comma or the like
    phrase_end: re.Pattern[str]  # a full stop, or a measure
    dependent: re.Pattern[str]  # "with". Its first group matches a word such as "for", which gives a purpose
    joined: re.Pattern[str]  # "and"
    joined_types: re.Pattern[str]  # the same, in the name of a type
    noun_phrase: Callable[[str], list[str]]  # a phrase's terms, ending in its noun
    telling: Callable[[str], list[str]]  # a text's terms, without the stop words
    serves_another: Callable[[str], bool]  # after a noun it names the product, as the case of "phone case" does
    noun_comes_first: bool = False  # as in "robe longue"

    def parts(self, title: str) -> TitleParts:
        """The details begin after the first piece, up to a comma or the like, in which one word describes another."""
        phrases: list[list[str]] = []
        made_for: list[str] = []
        leading = 0
        for piece in self.piece_end.split(folded(title)):
            for text in self.phrase_end.split(piece):
                dependent = self.dependent.search(text)
                if dependent and dependent[1]:
                    made_for += self.telling(text[dependent.end() :])
                own = text[: dependent.start()] if dependent else text
                phrases += filter(None, map(self.noun_phrase, self.joined.split(own)))
            if not leading and any(len(phrase) > 1 for phrase in phrases):
                leading = len(phrases)
        del phrases[NAMING_PHRASES:]
        if leading and self.noun_comes_first:  # what follows "Savon doux" is in it, and no other name for it
            del phrases[leading:]
        made_for += [phrase[-2] for phrase in phrases if len(phrase) > 1 and self.serves_another(phrase[-1])]
        return TitleParts(phrases, made_for, leading)

    def type_nouns(self, name: str) -> list[str]:
        """What a type holds: "Ski Boots" holds boots, and "Coats & Jackets" both."""
        phrases = map(self.noun_phrase, self.joined_types.split(name))
        return [phrase[-1] for phrase in phrases if phrase]
