"""What else a written word might have been meant for: slips of the finger, and other forms of the word."""

from __future__ import annotations

from ..shared.slips import Keyboard

KEYBOARD = Keyboard(("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("aeiouy", "cks", "sz"), ("ed", "ing", "er", "s"))
ENDINGS = ("ed", "ing", "y", "ly", "ish", "er", "s")


def relatives(word: str) -> set[str]:
    """Forms that may share the word's root, as stripe, striped and stripy do. Most are not words at all."""
    if len(word) < 3 or not word.isalpha():
        return set()
    stems = [word[: -len(ending)] for ending in ENDINGS if word.endswith(ending) and len(word) - len(ending) >= 3]
    roots = {word, *stems, *(stem + "e" for stem in stems), *(stem[:-1] for stem in stems if stem[-1] == stem[-2])}
    bases = {base for root in roots for base in (root.removesuffix("e"), root + root[-1])}
    return {*roots, word + "s", *(base + ending for base in bases for ending in ENDINGS[:3])} - {word}
