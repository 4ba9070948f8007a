"""What a shop reads into a word's form, beyond the slips and relatives that it shares with the agent."""

from __future__ import annotations

import re

from .soft_words import SOFT_WORDS
from .spelling import relatives

SUPERLATIVE = re.compile(r"[a-z]{3,}est")


def forms(word: str) -> set[str]:
    """Its relatives, and the root of a superlative of taste: "warm" for "warmest", but no "fore" for "forest"."""
    roots = {word[:-3], word[:-2], word[:-4] + "y"} if SUPERLATIVE.fullmatch(word) else set()
    return relatives(word) | roots & SOFT_WORDS
