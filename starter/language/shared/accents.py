"""Tables and patterns are written with their accents. They match folded text, however people type those."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from ..readings import Rule, any_of
from ..words import folded, word_set

Value = TypeVar("Value")
# Each is a group, so that a repeat such as "ä+" applies to all of it.
_EITHER_WAY = {"ä": "(?:ae?)", "ö": "(?:oe?)", "ü": "(?:ue?)", "œ": "(?:œ|oe)"}


def spelt(pattern: str) -> str:
    """A pattern for folded text: "größe" finds `grosse` and `groesse`. It may be laid out over several lines."""
    return re.sub(r"[À-ÖØ-öø-œ]", lambda letter: _EITHER_WAY.get(letter[0]) or folded(letter[0]), any_of(pattern))


def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(spelt(pattern))


def spelt_rules(rules: Iterable[Rule]) -> list[Rule]:
    return [rule._replace(pattern=spelt(rule.pattern)) for rule in rules]


def by_word(table: Mapping[Value, str]) -> dict[str, Value]:
    """Turns {"green": "grün oliv"} into a look-up from each spelling of each word."""
    return {word: value for value, words in table.items() for word in sorted(word_set(words))}


def one_of(words: Iterable[str]) -> str:
    """A pattern that tries the longest first."""
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"
