"""The challenge's scripted customer, byte for byte, as pure functions.

`openings` and `replies` give everything the customer might say next, with its chance. The posterior compares
that with what was heard, and the planner looks ahead through it.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from .catalog_index.cards import CARD_MATERIALS, Card

Ask = str | None

OTHER = "other"
ATTRIBUTES = (OTHER, "feature", "material", "color", "style", "size", "use_case", "budget", "brand", "category")
ATTRIBUTE_PATTERNS = {
    "budget": re.compile(r"budget|(?:\$|<=|under)\s*\d"),
    "material": re.compile("|".join(CARD_MATERIALS)),
    "color": re.compile("color|black|white|blue|red|pink|green"),
    "size": re.compile("size|sizing|width|wide|narrow"),
    "style": re.compile("department|style|fit|sleeve|neck"),
    "use_case": re.compile("hiking|running|gym|winter|outdoor|work"),
}

# What a message does, and the script's sentence for it.
REQUIRES, PREFERS, EXPLORES = "requires", "prefers", "explores"
TELLS, HAS_NO_MORE, SHRUGS, OVERRIDES, NUDGES = "tells", "has no more", "shrugs", "overrides", "nudges"
ASIDE = "aside"  # never scripted: a message that is no part of the dialogue, and changes nothing
SENTENCES = {
    REQUIRES: "I'm looking for {category}. A key requirement is: {told}.",
    EXPLORES: "I'm looking for {category}, but I'm still exploring.",
    PREFERS: "I'm looking for {category}. {told}",
    TELLS: "For that, what matters is: {told}.",
    HAS_NO_MORE: "I don't have an additional preference for {attribute}.",
    SHRUGS: "I don't have a preference for {ask}; please use your judgment.",
    OVERRIDES: "Actually, ignore my earlier preference. What I need is: {told}.",
    NUDGES: "Those options are not quite right yet. Ask me about one specific attribute.",
}
SEPARATOR = "; "
TOLD_AT_ONCE = 2

# The official mix of scenarios. Browsing and boundary sessions open alike, and part at the first question.
BUYING_SHARE, BROWSING_SHARE, OVERRIDE_SHARE, BOUNDARY_SHARE = 0.40, 0.40, 0.15, 0.05
SHRUG_CHANCE = BOUNDARY_SHARE / (BROWSING_SHARE + BOUNDARY_SHARE)
OVERRIDE_CHANCES = {3: 0.5, 4: 1.0}  # on each turn, given that it has not come yet


class Mind(NamedTuple):
    """All that decides what the customer says from here on."""

    untold: Card  # the constraints not yet told
    may_shrug: bool = False  # whether the first question may get "use your judgment"
    override: str | None = None  # the constraint of a change of mind that is still to come

    @property
    def accepts_guesses(self) -> bool:
        """Whether a list that holds the product ends the session. None does before a change of mind."""
        return self.override is None


Utterance = tuple[str, Card]  # what a message does, and the constraints it tells
Outcome = tuple[float, Utterance, Mind]  # its chance, and the mind that it leaves


def openings(card: Card) -> list[Outcome]:
    """The three ways in which a session for this card may open."""
    return [
        (BUYING_SHARE, (REQUIRES, card[:1]), Mind(_without(card, card[:1]))),
        (BROWSING_SHARE + BOUNDARY_SHARE, (EXPLORES, ()), Mind(card, may_shrug=True)),
        (OVERRIDE_SHARE, (PREFERS, card[-1:]), Mind(card, override=card[0])),
    ]


def replies(mind: Mind, ask: Ask, turn: int, override_chances: Mapping[int, float] = OVERRIDE_CHANCES) -> list[Outcome]:
    """What may be said on `turn`, when the agent has just asked `ask`."""
    untold, may_shrug, override = mind
    if not ask:
        answer: Utterance = (NUDGES, ())
        after = mind
    else:
        told = _told(untold, ask)
        answer = (TELLS if told else HAS_NO_MORE, told)
        after = Mind(_without(untold, told), may_shrug=False, override=override)
    # An override takes the answer's place. A shrug may too, but only for the first question.
    if override is not None and (chance := override_chances.get(turn, 0.0)):
        overriding: Outcome = (chance, (OVERRIDES, (override,)), Mind(_without(untold, (override,))))
        return [overriding] if chance == 1 else [overriding, (1 - chance, answer, after)]
    if may_shrug and ask:
        return [(SHRUG_CHANCE, (SHRUGS, ()), Mind(untold)), (1 - SHRUG_CHANCE, answer, after)]
    return [(1.0, answer, after)]


def sentence(utterance: Utterance, category: str = "", ask: Ask = None) -> str:
    """The script's exact words for an utterance."""
    act, told = utterance
    attribute = ask if ask in ATTRIBUTES else OTHER
    return SENTENCES[act].format(category=category, told=SEPARATOR.join(told), ask=ask, attribute=attribute)


@lru_cache(maxsize=8192)
def attribute_of(constraint: str) -> str:
    """The question that draws this constraint out, besides `other`."""
    text = constraint.lower()
    return next((name for name, pattern in ATTRIBUTE_PATTERNS.items() if pattern.search(text)), "feature")


def _told(untold: Card, ask: str) -> Card:
    if ask == OTHER or ask not in ATTRIBUTES:
        return untold[:TOLD_AT_ONCE]
    return tuple([constraint for constraint in untold if attribute_of(constraint) == ask][:TOLD_AT_ONCE])


def _without(card: Card, told: Card) -> Card:
    return tuple([constraint for constraint in card if constraint not in told]) if told else card


class ScriptedCustomer:
    """The script as the planner sees it."""

    def __init__(self, spent: Container[str] = (), override_chances: Mapping[int, float] = OVERRIDE_CHANCES) -> None:
        self.unspent = [attribute for attribute in ATTRIBUTES if attribute not in spent] or [OTHER]
        self.override_chances = override_chances

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        """Those worth trying, the safest first."""
        cards = {mind.untold for mind in minds}
        constraints = {constraint for card in cards for constraint in card}
        if max(map(len, cards)) <= TOLD_AT_ONCE and not any(SEPARATOR in text for text in constraints):
            return self.unspent[:1]  # `other` draws out all that is left, and no two cards can join into one message
        answerable = {self.unspent[0], *map(attribute_of, constraints)}
        return [attribute for attribute in self.unspent if attribute in answerable]

    def answers(self, mind: Mind, question: str, turn: int) -> list[tuple[float, object, Mind]]:
        """Each answer as it is heard, since different constraints can join into one message."""
        return [
            (chance, (act, SEPARATOR.join(told)), after)
            for chance, (act, told), after in replies(mind, question, turn, self.override_chances)
        ]

    def accepts_guesses(self, mind: Mind) -> bool:
        return mind.accepts_guesses


class OffScriptCustomer(ScriptedCustomer):
    """A customer whose wishes the script only guesses at. A narrow question might draw nothing, so none is tried."""

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        return self.unspent[:1]
