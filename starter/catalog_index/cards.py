"""What the challenge's customer knows of a listing: its category, and its card, the few phrases that they ask for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from ..catalogs.product import Listing

Card = tuple[str, ...]  # the hard constraints, then the soft preferences

CARD_MATERIALS = ("cotton", "polyester", "nylon", "leather", "wool", "spandex", "silk", "rayon", "fabric")
CARD_COLORS = ("black", "white", "blue", "red", "pink", "green", "brown", "gray", "grey", "purple", "yellow", "orange")
SEARCHED_FIELDS = ("title", "features", "details", "description", "categories", "store")
ROOT_CATEGORIES = ("clothing", "clothing shoes & jewelry")
ODDLY_CASED = "\u0130\u0131\u017f"  # the pattern takes these for i and s, and `str.lower` does not
CARD_LENGTH = 4
CONSTRAINT_LENGTH = 180


def category_of(row: Listing) -> str:
    """The name that the customer gives the product's category: the last two parts of its path."""
    path = row.get("categories") or []
    try:
        return _category_named(",".join([] + path))
    except TypeError:
        return _category_named(",".join(map(str, path if isinstance(path, list) else [path])))


def card_of(row: Listing) -> Card:
    """Up to four constraints. A short card repeats its first as the soft preference."""
    card: list[str] = []
    for constraint in map(_cleaned, _candidates(row)):
        if constraint and constraint not in card:
            card.append(constraint)
            if len(card) == CARD_LENGTH:
                break
    card = card or [_cleaned(str(row.get("title") or "product"))]
    return tuple(card if len(card) > 2 else [*card, card[0]])


@lru_cache(maxsize=4096)
def _category_named(path: str) -> str:
    parts = [part.strip() for part in path.split(",")]
    return " ".join([part for part in parts if part and part.lower() not in ROOT_CATEGORIES][-2:]) or "clothing item"


def _candidates(row: Listing) -> Iterator[str]:
    """What may go on the card, in order: a material, a colour, the features, the details and the price."""
    text = " ".join([_searched_text(row[field]) for field in SEARCHED_FIELDS if row.get(field) is not None])
    entries = chain(entries_of(row.get("features")), entries_of(row.get("details")))
    lowered = text.lower()
    material, color = _leftmost(CARD_MATERIALS, text, lowered), _leftmost(CARD_COLORS, text, lowered)
    first = material or next(entries, None)
    if first is not None:
        yield first
    if color:
        yield f"color: {color}"
    yield from entries
    if row.get("price") not in (None, ""):
        yield f"budget around ${row['price']}"


def entries_of(value: Any) -> Iterator[str]:
    """A field's entries as the customer would quote them."""
    if isinstance(value, dict):
        return (f"{key}: {item}" for key, item in value.items() if item not in (None, "", []))
    return (str(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, ""))


def _searched_text(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join([f"{key} {item}" for key, item in value.items()])
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _leftmost(choices: tuple[str, ...], text: str, lowered: str) -> str | None:
    """The first of these words in the text. Plain search is far quicker than the pattern, which only confirms."""
    pattern = _any_word(choices)
    if not text.isascii() and any(letter in text for letter in ODDLY_CASED):
        found = pattern.search(text)
        return found[0].lower() if found else None
    first, end = None, len(text)
    for word in choices:
        at = lowered.find(word, 0, end)
        while at >= 0 and not pattern.match(text, at):
            at = lowered.find(word, at + 1, end)
        if at >= 0:
            first, end = word, at
    return first


@lru_cache(maxsize=2)
def _any_word(choices: tuple[str, ...]) -> re.Pattern[str]:
    initials = "".join(sorted({word[0] for word in choices}))  # looking at one letter first halves the search
    return re.compile(rf"\b(?=[{initials}])(?:{'|'.join(choices)})\b", re.IGNORECASE)


def _cleaned(text: str) -> str:
    return " ".join(text.split()).strip(" -;,.")[:CONSTRAINT_LENGTH].rstrip()
