"""Names as they are typed with accents or without, so that Größe, Grösse, Groesse and GROSSE are one name."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

_MARKS = re.compile("[\u0300-\u036f]")
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def unaccented(text: str) -> str:
    """In lower case too."""
    text = text.casefold()
    return text if text.isascii() else _MARKS.sub("", unicodedata.normalize("NFD", text)).replace("œ", "oe")


def spellings(names: Iterable[str]) -> frozenset[str]:
    """All that `unaccented` may make of these names: `grosse` and `groesse` for Größe."""
    return frozenset(unaccented(each) for name in names for each in (name, name.lower().translate(_UMLAUTS_SPELT_OUT)))
