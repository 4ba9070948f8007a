"""A table's ratings, out of 5."""

from __future__ import annotations

import re

from ..product import BEST_RATING
from ..table import Row, Table

RATING = ("Average rating", "Avg rating", "Customer rating", "Review rating", "Star rating", "Rating", "Stars")
_STARS = re.compile(r"(\d(?:[.,]\d+)?)(?: ?/ ?5| out of 5)?(?: stars?)?", re.IGNORECASE)


def rating_columns(table: Table) -> list[str]:
    """Those that hold nothing but ratings. A "Rating" of IP67, 16 A or 92 points is an attribute like any other."""
    present = filter(table.has, RATING)
    return [name for name in present if all(stars_in(row.text(name) or "0") is not None for row in table.rows)]


def rating_in(row: Row, columns: list[str]) -> float | None:
    """Shops write 0 for a product that nobody has rated."""
    return stars_in(row.text(*columns)) or None


def stars_in(text: str) -> float | None:
    found = _STARS.fullmatch(text)
    if not found:
        return None
    stars = float(found[1].replace(",", "."))
    return stars if stars <= BEST_RATING else None
