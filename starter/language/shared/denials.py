"""What a listing says that its product is not, or lacks."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..words import Denials
from .accents import compiled


def denial_reader(labels: str, others: str, hint: str, telling: Callable[[str], list[str]]) -> Callable[[str], Denials]:
    """For folded text. In each alternative of the patterns, the last group has the words denied.

    `labels` are those that products are sought by, such as "glutenfrei". Every denial holds a `hint`, which is many
    times quicker to look for.
    """
    label, other, has_a_hint = compiled(labels), compiled(others), compiled(hint).search

    def denials(text: str) -> Denials:
        if not has_a_hint(text):
            return Denials(set(), set(), text)
        free_of, rest = _struck_out(label, text, telling)
        denied, rest = _struck_out(other, rest, telling)
        return Denials(denied | free_of, free_of, rest)

    return denials


def _struck_out(denial: re.Pattern[str], text: str, telling: Callable[[str], list[str]]) -> tuple[set[str], str]:
    """The terms denied, and the text without them."""
    terms: set[str] = set()

    def without_them(found: re.Match[str]) -> str:
        words = found[found.lastindex or 0]
        terms.update(telling(words))
        return found[0].replace(words, " ")

    return terms, denial.sub(without_them, text)
