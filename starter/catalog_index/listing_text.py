"""A listing as text: all at once for an index, and passage by passage for a close reading."""

from __future__ import annotations

import re

from ..catalogs.product import Listing
from .cards import SEARCHED_FIELDS, entries_of

SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

# A listing's own text, and two that many share: its category path, and the names of its details.
ListingText = tuple[str, str, str]


def indexed_text(row: Listing) -> ListingText:
    get = row.get
    try:  # for a row of the usual shape, this is twice as quick as what follows
        details = row["details"]
        own = [get("title") or "", get("store") or "", *details.values()] + row["features"] + row["description"]
        return f"{' '.join(own)} {get('price') or ''}", " ".join([] + row["categories"]), " ".join(details)
    except (KeyError, TypeError, AttributeError):
        return " ".join([text for field in (*SEARCHED_FIELDS, "price") for text in entries_of(get(field))]), "", ""


def passages_by_field(row: Listing) -> list[list[str]]:
    """What someone might quote, from each field that has anything. The category path counts among the details."""
    title, store, features, details, description, categories = (
        list(entries_of(row.get(field)))
        for field in ("title", "store", "features", "details", "description", "categories")
    )
    sentences = [sentence for paragraph in description for sentence in SENTENCE_END.split(paragraph)]
    return list(filter(None, (title, store, features, sentences, details + categories)))
