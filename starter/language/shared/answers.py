"""Whole messages that answer a question: a yes or no, an option's place, or a wish for none of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..wish import Wish
from ..words import folded
from .money import around_wish


class Answers(NamedTuple):
    """Patterns for folded text, but for `places` and `amount_in`."""

    yes: str  # of words parted by single spaces, as `no` is
    no: str
    another: str  # "something else"
    please: str
    place: str  # it has a group `digit`, or a group `place` for one of `places`
    places: Mapping[str, int]  # from 0, or from the end if negative
    amount: str  # of money
    amount_in: Callable[[str], float]

    def yes_or_no(self, message: str) -> bool | None:
        words = " ".join(re.findall(r"\w+", folded(message)))
        if re.fullmatch(f"(?:(?:{self.yes}) ?)+", words):
            return True
        return False if re.fullmatch(f"(?:(?:{self.no}) ?)+", words) else None

    def place_named(self, message: str) -> int | None:
        """The second option is at 1."""
        found = re.fullmatch(self.place, self.bare(message))
        if not found:
            return None
        return int(found["digit"]) - 1 if found["digit"] else self.places[found["place"]]

    def wants_another(self, message: str) -> bool:
        return bool(re.fullmatch(self.another, self.bare(message)))

    def price(self, message: str, currency: str) -> Wish | None:
        """A figure alone, said when a price was asked for."""
        text = self.bare(message)
        return around_wish(self.amount_in(text), currency) if re.fullmatch(self.amount, text) else None

    def bare(self, message: str) -> str:
        """Folded, and without its courtesies."""
        return re.sub(f"(?:{self.please})$", "", folded(message).strip(" .!")).strip(" ,")
