"""How English writes measures: 1,200 W, half a pound, pack of 3."""

from __future__ import annotations

import re

from ..shared.measures import Measures, MeasureWords
from ..shared.numbers import FRACTION, Numbers, fraction_in
from .numbers import ANY_NUMBER, FEW, NUMBER, number_in
from .units import UNITS

FIGURE = rf"(?:{FRACTION}|[1-9]\d{{0,2}}(?:,\d{{3}})+(?![.,]?\d)|\d{{1,7}}(?:[.,]\d{{1,4}})?|\.\d{{1,3}})"
GROUP_OF = r"(?:(?:pack(?:age|et)?|set|case|bag|bundle|pk)s?|box(?:es)?|lot|count) of"
ASPECT = r"(?:wide|long|high|tall|deep|thick|(?:in )?(?:width|length|height|depth|diameter))"
_IMPLIED_UNITS = {"wattage": "w", "voltage": "v", "amperage": "amp", "quantity": "pack", "pack size": "pack"}
_WORDED = {"one": 1.0, "a": 1.0, "an": 1.0, "half": 0.5, "quarter": 0.25, "dozen": 12.0}


def figure_in(text: str) -> float:
    """The value of text that matches `FIGURE`, or of a number in words."""
    if (fraction := fraction_in(text)) is not None:
        return fraction
    if text[-1].isalpha():
        worded = [_WORDED[word] for word in text.split() if word in _WORDED and word not in ("a", "an")]
        is_plain = all(word in _WORDED or word == "of" for word in text.split())
        return (worded[0] if worded else 1.0) if is_plain else number_in(text)
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+", text)
    return float(text.replace(",", "" if is_grouped else "."))


def in_digits(figure: str) -> str:
    return f"{figure_in(figure):g}" if re.search("[a-z]", figure) else figure


NUMBERS = Numbers(NUMBER, number_in, FIGURE, figure_in, FEW, in_digits, "{:g}".format, ANY_NUMBER.search)
MEASURES = Measures(NUMBERS, UNITS, MeasureWords(GROUP_OF, ASPECT, "by", "to", _IMPLIED_UNITS, initials="bceflnopst"))
BY = MEASURES.by
