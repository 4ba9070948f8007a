"""The engine of every language's rules. Each proposes what a span of a message may mean, and nothing is chosen here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from .acts import Act
from .wish import Wish


class Cue(Enum):
    """What words do, other than state a wish."""

    # Between phrases
    PAUSE = auto()  # a comma
    STOP = auto()  # a full stop, or "but"
    AND = auto()
    OR = auto()
    ENDS_PHRASE = auto()  # "in", "that", "please"
    ATTACHES = auto()  # "with", "has": what follows is a detail of the product, and not a new one
    # On the wishes that follow, or those of the clause
    NEGATES = auto()
    FOLLOWS = auto()  # it is said of the words before it: the "nicht" of "Wolle mag ich nicht", or "est-il"
    OWNS = auto()  # "already has": it negates a kind of thing, and not a word
    RETRACTS = auto()  # "forget"
    DISMISSES = auto()  # "that doesn't slip": there is nothing in it to look for
    SHRUGS = auto()  # "doesn't matter"
    ALLOWS = auto()  # "is fine"
    WIDENS = auto()  # "too"
    ADDS = auto()
    CORRECTS = auto()
    INTRODUCES = auto()  # "show me"
    ASKS_IF_SOLD = auto()  # "do you sell"
    NAMES_FACET = auto()  # "the colour"; the reading's detail says which
    # On the list shown
    RESTARTS = auto()
    REJECTS = auto()  # the detail is a place in the list, or nothing for all of it
    CHEAPER = auto()
    DEARER = auto()
    # Frames around a wish
    HABIT = auto()  # "I always wear"
    BUYS = auto()  # "I always buy", which may be for someone else
    PERIOD = auto()  # "until June"
    ONCE = auto()  # "just this time"
    CHANGED = auto()  # "these days"
    CEASES = auto()  # "no longer"
    FORGETS = auto()  # "forget my shoe size": it is to be erased from memory
    FORGETS_ALL = auto()
    ALLERGY = auto()
    NEVER = auto()  # "grundsätzlich nicht": so firm that it lasts, whatever it rules out
    FOR_SELF = auto()
    FOR_OTHER = auto()


class Found(NamedTuple):
    """What a rule's pattern matched, in a shop with this currency."""

    match: re.Match[str]
    currency: str

    def part(self, name: str) -> str:
        """The text of a named group, or nothing if the pattern or the match lacks it."""
        return self.match.groupdict().get(name) or ""


class Rule(NamedTuple):
    """One way of saying something. Its pattern is matched against folded text, in whole words.

    A group named `it` marks the words that are read, and the rest of the pattern is then only their context.
    A reading's likelihood is `chance × (floor + the share of the products in play that bear its wish out)`.
    """

    name: str
    pattern: str
    examples: Mapping[str, str]  # a sentence, and the label of a wish, or else the words, that the rule finds in it
    cues: tuple[Cue, ...] = ()
    wishes: Callable[[Found], Iterable[Wish]] | None = None  # alternatives
    detail: Callable[[Found], str] | None = None
    chance: float = 0.3
    floor: float = 1.0  # 1 where the words settle it, and 0 where only the catalog can
    needs_number: bool = False
    act: Act | None = None


class Reading(NamedTuple):
    """What the characters from `start` up to `end` of the folded message may mean."""

    start: int
    end: int
    rule: str
    chance: float
    wish: Wish | None = None
    cues: tuple[Cue, ...] = ()
    detail: str = ""
    floor: float = 1.0
    act: Act | None = None


def proposals(rule: Rule, text: str, currency: str = "") -> Iterator[Reading]:
    """Every reading that one rule finds in folded text."""
    pattern = _compiled(rule.pattern)
    read = "it" if "it" in pattern.groupindex else 0
    position = 0
    while match := pattern.search(text, position):
        found = Found(match, currency)
        start, end = match.span(read)
        detail = rule.detail(found) if rule.detail else ""
        wishes: Iterable[Wish | None] = rule.wishes(found) if rule.wishes else [None]
        for wish in wishes:
            yield Reading(start, end, rule.name, rule.chance, wish, rule.cues, detail, rule.floor, rule.act)
        position = end


def compile_all(rules: Iterable[Rule]) -> None:
    """Otherwise each is compiled when a message first needs it, which for all of them takes a third of a second."""
    for rule in rules:
        _compiled(rule.pattern)


def any_of(alternatives: str) -> str:
    """A pattern for alternatives that are laid out over several lines, each line but the first led by its bar."""
    return "(?:" + "".join(line.strip() for line in alternatives.splitlines()) + ")"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?<!\w')(?:{pattern})(?!\w|'\w)")
