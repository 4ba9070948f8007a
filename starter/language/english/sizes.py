"""The words around a size."""

from __future__ import annotations

from ..shared.sizes import Sizes, SizeWords
from .measures import NUMBERS

_EUROPEAN = ("eu", "eur", "euro", "european", "italian", "french", "german")
SIZING = Sizes(NUMBERS, SizeWords({"us": "US", "uk": "UK"} | dict.fromkeys(_EUROPEAN, "EU"), "size", " or (?:an? )?"))
SYSTEM, ONE, SIZES = SIZING.system, SIZING.one, SIZING.several
