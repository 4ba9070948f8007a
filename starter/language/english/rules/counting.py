"""Figures that count things, and so are neither a price nor a measure."""

from __future__ import annotations

import re

from ...readings import Found
from ..numbers import FEW

COUNTED = (  # these follow a number as units do, but no product is measured in them
    r"(?:°|(?:years?|yrs?|months?|days?|weeks?|degrees?|people|persons?|stars?"
    r"|guests|servings|pages|calories?|k?cal|gauge|spf|db|mph|sq|square f[eo]+t)\b)"
)
_PLURAL = re.compile(
    r" (?!(?:wo)?mens|kids|ladies|boys|girls|thanks|perhaps|always|works|sounds|seems|suits|looks|tops|cheers|does)"
    r"[a-z]{2,}[^\Wsiu]s\b"
)
_NUMBERED = re.compile(r"\b(?:age[sd]?(?: of)?|spf|grades?|sizes?|rated|rating(?: of)?|version|series|gen):? $")


def counts_things(found: Found) -> bool:
    """Whether the words around a bare figure say what it is of, as in "up to 4 devices" and "ages 3 and up"."""
    text, (start, end) = found.match.string, found.match.span()
    if _NUMBERED.search(text, max(start - 12, 0), start):
        return True
    # "Under 5 drawers" counts them, but "under 50 shoes" is a budget.
    may_be_a_budget = found.part("high") and not re.fullmatch(rf"\d|1[0-2]|{FEW}", found.part("high"))
    return bool(_PLURAL.match(text, end)) and not may_be_a_budget
