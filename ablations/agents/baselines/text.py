"""Words and replies, as the kit's baseline makes them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

WORD = re.compile(r"[a-zA-Z0-9]+")
STOP_WORDS = {
    *("a", "an", "and", "are", "as", "at", "be", "but", "by", "for", "from", "i", "in", "is", "it", "looking"),
    *("me", "my", "of", "on", "or", "please", "some", "that", "the", "this", "to", "want", "with", "would", "you"),
}
FIELD_WEIGHTS = {"title": 6, "categories": 4, "features": 2.5, "details": 2.5, "store": 1.5, "description": 1}


def keywords(text: str) -> list[str]:
    return [word for word in map(str.lower, WORD.findall(text)) if len(word) > 1 and word not in STOP_WORDS]


def field_text(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} {item}" for key, item in value.items())
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def reply(ask: str | None, ids: Iterable[str]) -> dict[str, Any]:
    return {
        "message": "Here are the closest matches.",
        "ask_attribute": ask,
        "recommendations": [{"parent_asin": product} for product in ids],
    }
