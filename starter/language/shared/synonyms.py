"""Groups of words that mean the same."""

from __future__ import annotations

Synonyms = tuple[tuple[str, ...], ...]


def synonym_groups(text: str) -> Synonyms:
    """From members parted by commas, and groups by semicolons."""
    return tuple(tuple(word.strip() for word in group.split(",")) for group in text.split(";") if group.strip())
