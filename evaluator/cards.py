"""What the scripted customer knows about a product: its category, its intent card and each wish's attribute."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .files import Row

MAX_WISH_LENGTH = 180
MATERIALS = "cotton|polyester|nylon|leather|wool|spandex|silk|rayon|fabric"
ASKABLE = ("category", "material", "color", "size", "style", "brand", "budget", "feature", "use_case", "other")

_MATERIAL = re.compile(rf"\b({MATERIALS})\b", re.IGNORECASE)
_COLOR = re.compile(r"\b(black|white|blue|red|pink|green|brown|gray|grey|purple|yellow|orange)\b", re.IGNORECASE)
_SEARCHED_FIELDS = ("title", "features", "details", "description", "categories", "store")
_ROOT_CATEGORIES = ("", "clothing", "clothing shoes & jewelry")
_ATTRIBUTE_PATTERNS = {
    "budget": re.compile(r"budget|(\$|<=|under)\s*\d"),
    "material": re.compile(MATERIALS),
    "color": re.compile("color|black|white|blue|red|pink|green"),
    "size": re.compile("size|sizing|width|wide|narrow"),
    "style": re.compile("department|style|fit|sleeve|neck"),
    "use_case": re.compile("hiking|running|gym|winter|outdoor|work"),
}


class Card(NamedTuple):
    """The wishes that a customer can disclose."""

    hard: tuple[str, ...]
    soft: tuple[str, ...]

    @property
    def wishes(self) -> tuple[str, ...]:
        return self.hard + self.soft


def category_of(row: Row) -> str:
    """The category as the customer names it."""
    parts = [part.strip() for entry in _items(row.get("categories") or []) for part in str(entry).split(",")]
    return " ".join([part for part in parts if part.lower() not in _ROOT_CATEGORIES][-2:]) or "clothing item"


def card_of(row: Row) -> Card:
    """The card that the official harness derives."""
    candidates = entries(row.get("features")) + entries(row.get("details"))
    text = searched_text(row)
    if material := _MATERIAL.search(text):
        candidates.insert(0, material[1].lower())
    if color := _COLOR.search(text):
        candidates.insert(1, f"color: {color[1].lower()}")
    if row.get("price") not in (None, ""):
        candidates.append(f"budget around ${row['price']}")
    return card_from(cleaned_wishes(candidates) or [_cleaned(str(row.get("title") or "product"))])


def searched_text(row: Row) -> str:
    """All of a listing in which the official harness looks for a material and a colour."""
    return " ".join(piece for field in _SEARCHED_FIELDS for piece in _searched(row.get(field)))


def card_words(text: str) -> list[str]:
    """The material and the colour that a card would take from this text."""
    return [found[1].lower() for found in (_MATERIAL.search(text), _COLOR.search(text)) if found]


def card_from(wishes: list[str]) -> Card:
    """The card made of the first four of at least one wish."""
    return Card(tuple(wishes[:2]), tuple(wishes[2:4] or wishes[:1]))


def attribute_of(wish: str) -> str:
    """The question, besides `other`, that draws this wish."""
    lowered = wish.lower()
    return next((name for name, pattern in _ATTRIBUTE_PATTERNS.items() if pattern.search(lowered)), "feature")


def entries(field: object) -> list[str]:
    """The text of each entry of a field that is not empty."""
    if isinstance(field, dict):
        return [f"{key}: {value}" for key, value in field.items() if value not in (None, "", [])]
    return [str(item) for item in _items(field) if item not in (None, "")]


def cleaned_wishes(candidates: Iterable[str]) -> list[str]:
    """The candidates cleaned, without blanks and repeats."""
    return list(dict.fromkeys(filter(None, map(_cleaned, candidates))))


def _cleaned(text: str) -> str:
    return " ".join(text.split()).strip(" -;,.")[:MAX_WISH_LENGTH].rstrip()


def _searched(field: object) -> list[str]:
    if isinstance(field, dict):
        return [f"{key} {value}" for key, value in field.items()]
    return [] if field is None else [str(item) for item in _items(field)]


def _items(field: object) -> list[object]:
    return field if isinstance(field, list) else [field]
