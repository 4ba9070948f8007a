"""A listing as text: all at once for an index, and passage by passage for a close reading."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ..catalogs.product import Listing
from .cards import entries_of

SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def indexed_text(row: Listing) -> tuple[str, str]:
    """What is the listing's own, and what many share: its category path and the names of its details."""
    own: list[Any] = []
    shared: list[Any] = []
    for field in ("title", "features", "details", "description", "store", "price", "categories"):
        value = row.get(field)
        if isinstance(value, list):
            (shared if field == "categories" else own).extend(value)
        elif isinstance(value, dict):
            shared += value
            own += value.values()
        elif value is not None:
            own.append(str(value))
    return _spaced(own), _spaced(shared)


def passages_by_field(row: Listing) -> list[list[str]]:
    """What someone might quote, from each field that has anything. The category path counts among the details."""
    title, store, features, details, description, categories = (
        list(entries_of(row.get(field)))
        for field in ("title", "store", "features", "details", "description", "categories")
    )
    sentences = [sentence for paragraph in description for sentence in SENTENCE_END.split(paragraph)]
    return list(filter(None, (title, store, features, sentences, details + categories)))


def _spaced(pieces: Sequence[Any]) -> str:
    try:
        return " ".join(pieces)
    except TypeError:
        return " ".join([str(piece) for piece in pieces if piece is not None])
