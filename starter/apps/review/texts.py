"""A shopper's text as the review holds it: one short line, with nothing in it that a terminal or a page would obey."""

from __future__ import annotations

from ...catalogs.text import without_controls

LONGEST_TEXT = 200  # characters
CUT = "[…]"


def tidied(text: str) -> str:
    """With single spaces and no controls. A text that is too long ends in `CUT`."""
    if len(text) > LONGEST_TEXT:
        text = f"{text[: LONGEST_TEXT - len(CUT) - 1]} {CUT}"
    if not text.isprintable():
        return " ".join(without_controls(text).split())
    return " ".join(text.split()) if "  " in text else text.strip()


def is_whole(text: str) -> bool:
    """Whether it says something, and was not cut."""
    return bool(text) and not text.endswith(CUT)
