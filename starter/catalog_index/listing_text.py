"""A listing as text: all at once for an index, and passage by passage for a close reading."""

from __future__ import annotations

import re
from string import ascii_lowercase, ascii_uppercase, punctuation

from ..catalogs.product import Listing
from ..language.english.terms import chunk_terms
from .cards import SEARCHED_FIELDS, entries_of

SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_BETWEEN_TERMS = "".join(mark for mark in punctuation if mark not in "'`.-_")  # the others can be part of a term
_PLAINER = bytes.maketrans(
    (ascii_uppercase + _BETWEEN_TERMS).encode(), (ascii_lowercase + " " * len(_BETWEEN_TERMS)).encode()
)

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


def chunks_of(text: str) -> list[bytes]:
    """What lies between spaces and most punctuation, in lower case. Bytes are far quicker to work on than text."""
    return text.encode("utf-8", "surrogatepass").translate(_PLAINER).split()


def terms_of_chunk(chunk: bytes) -> tuple[str, ...]:
    return chunk_terms(chunk.decode("utf-8", "surrogatepass"))


def passages_by_field(row: Listing) -> list[list[str]]:
    """What someone might quote, from each field that has anything. The category path counts among the details."""
    title, store, features, details, description, categories = (
        list(entries_of(row.get(field)))
        for field in ("title", "store", "features", "details", "description", "categories")
    )
    sentences = [sentence for paragraph in description for sentence in SENTENCE_END.split(paragraph)]
    return list(filter(None, (title, store, features, sentences, details + categories)))
