"""A shopper's text as the review holds it: one short line, with nothing in it that a terminal or a page would obey."""

from __future__ import annotations

import re

from ...catalogs.text import without_controls

LONGEST_TEXT = 200  # characters
CUT = "[…]"
PLACEHOLDER = re.compile(r"\[(?:[a-z][a-z ]{0,30}|…)\]")  # for what the journal left out, such as [email], or a cut


def tidied(text: str) -> str:
    """With single spaces and no controls. A text that is too long ends in a placeholder."""
    if len(text) > LONGEST_TEXT:
        text = f"{text[: LONGEST_TEXT - len(CUT) - 1]} {CUT}"
    if not text.isprintable():
        return " ".join(without_controls(text).split())
    return " ".join(text.split()) if "  " in text else text.strip()


def is_whole(text: str) -> bool:
    """Whether it says something, and no part of it was left out."""
    return bool(text) and not ("[" in text and PLACEHOLDER.search(text))
