"""Whole messages that answer a question: a yes or no, an option's place, or a wish for none of them."""

from __future__ import annotations

import re

from ..wish import Wish
from ..words import folded
from .prices import AMOUNT, amount_in, around_wish

PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1}
ANOTHER = re.compile("something else|other|another(?: one)?|none|neither")
_BY_NUMBER = re.compile(rf"(?:option |number |no\.? ?|#)?([1-9])|(?:the )?({'|'.join(PLACES)})(?: one| option)?")
_YES = re.compile(r"(?:(?:yes|yeah|yep|y|sure|ok|okay|1|please|do|from now on|it has|remember(?: it| that)?) ?)+")
_NO = re.compile(r"(?:(?:no|nope|nah|n|2|thanks|(?:just|only) (?:this time|this once|today)|keep (?:it|that)) ?)+")


def yes_or_no(message: str) -> bool | None:
    words = " ".join(re.findall(r"\w+", folded(message)))
    if _YES.fullmatch(words):
        return True
    return False if _NO.fullmatch(words) else None


def place_named(message: str) -> int | None:
    """Counted from 0, or from the end if negative."""
    found = _BY_NUMBER.fullmatch(bare_answer(message))
    if not found:
        return None
    return int(found[1]) - 1 if found[1] else PLACES[found[2]]


def wants_another(message: str) -> bool:
    return bool(ANOTHER.fullmatch(bare_answer(message)))


def bare_price(message: str, currency: str) -> Wish | None:
    """A figure alone, said when a price was asked for."""
    text = bare_answer(message)
    return around_wish(amount_in(text), currency) if re.fullmatch(AMOUNT, text) else None


def bare_answer(message: str) -> str:
    """Folded, and without its courtesies."""
    return folded(message).strip(" .!").removesuffix("please").strip(" ,")
