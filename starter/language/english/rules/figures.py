"""What the rules for measures and shapes share: how a figure is spelt."""

from __future__ import annotations

from ..colors import SHADE_WORDS, SPOKEN_COLORS
from ..measures import FIGURE
from ..numbers import NUMBER
from .phrases import NEAR

NOT_IN_DIGITS = rf"(?=[a-z]|\d+ and (?:a )?half){NUMBER}"  # "forty", or "31 and a half"
PREPOSITION = rf"in (?:an?|the|my|size|stock|total|{'|'.join(sorted({*SPOKEN_COLORS, *SHADE_WORDS}))})\b"

OF_THE_BODY = (
    rf"(?:(?:i|s?he|who) weighs?|i'?m|i am|s?he(?:'s| is)) (?:{NEAR} )?{FIGURE}"
    r" ?(?:kgs?|kilos|lbs?|pounds|cm tall)"
)
