"""French words to terms, the forms under which they are matched: "les manteaux" is `manteau`."""

from __future__ import annotations

import re
from functools import lru_cache

from ..message import Elisions
from ..shared.glossary import Glossary
from ..shared.slips import Keyboard
from .common_words import STOP_WORDS, TALK_WORDS
from .things import THINGS

KEYBOARD = Keyboard(("azertyuiop", "qsdfghjklm", "wxcvbn"), ("aeiouy", "cks", "sz", "mn"), ("er", "ez", "e", "s"))
# Every elided word is read with an "e": "l'huile" as "le huile", and "s'il" as "se il".
ELISIONS = Elisions(re.compile(r"(?:(?<=\b[cdjlmnst])|(?<=qu))['’`´](?=\w)", re.IGNORECASE), stands_for="e ")
LONGEST_UNCHANGED = 3  # letters, as in "bas" and "jus"

# The endings of a masculine term and of its feminine. A term has lost any final s or x, so "gris" is `gri`.
_GENDERS = [
    tuple(pair.split("/"))
    for pair in [
        "/e",
        "/se",
        "/sse",
        "g/gue",
        "f/ve",
        "n/nne",
        "l/lle",
        "t/tte",
        "c/che",
        "ou/ouce",
        "eur/euse",
        "teur/trice",
        "eau/elle",
        "ai/aiche",
    ]
]


@lru_cache(maxsize=1 << 14)
def term_of(word: str) -> str:
    """Its singular. A feminine form is a term of its own, and a relative of the masculine."""
    word = word.replace("œ", "oe").replace("æ", "ae")
    if (
        len(word) <= LONGEST_UNCHANGED
        or word in TALK_WORDS
        or word[-1] not in "sx"
        or word.endswith(("ss", "ex", "ox"))
    ):
        return word
    if word.endswith("aux") and not word.endswith(("eaux", "yaux", "faux", "chaux")):
        return word[:-3] + "al"
    return word if word[:-1] in STOP_WORDS else word[:-1]


def slips(word: str) -> set[str]:
    return KEYBOARD.careful_slips(word, GLOSSARY.nouns.__contains__)


def relatives(term: str) -> set[str]:
    """Its other gender, and its participle: those of "parfum" include `parfume`. Most are not words at all."""
    if len(term) < LONGEST_UNCHANGED or not term.isalpha():
        return set()
    roots = {term, *(term.removesuffix(female) + male for male, female in _GENDERS if term.endswith(female))}
    roots = {root for root in roots if len(root) >= LONGEST_UNCHANGED}
    forms = {root.removesuffix(male) + female for root in roots for male, female in _GENDERS if root.endswith(male)}
    return (roots | forms | {term + "ee"}) - TALK_WORDS - GLOSSARY.nouns - {term}


GLOSSARY = Glossary(THINGS, term_of, STOP_WORDS, ELISIONS.spelt_out)
