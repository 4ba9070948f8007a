"""Finding a table's headers among the translations of a column's name."""

from __future__ import annotations

from collections.abc import Iterable

from ..accents import spellings, unaccented
from ..table import column_key


def translation_key(header: str) -> str:
    """The same whatever the case, accents, spaces and punctuation."""
    return unaccented(column_key(header))


def header_for(translations: Iterable[str], headers: dict[str, str]) -> str:
    """Of headers by their `translation_key`, the one that is the earliest of the translations, or nothing."""
    keys = (key for name in translations for key in sorted(spellings([column_key(name)])))
    return next((headers[key] for key in keys if key in headers), "")
