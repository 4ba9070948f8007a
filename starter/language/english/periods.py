"""How long a shopper says that something will hold: "until June", "for the next two weeks"."""

from __future__ import annotations

from ..shared.periods import Calendar
from .measures import NUMBERS
from .numbers import NUMBER

MONTHS = "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)?"
MONTHS += " nov(?:ember)? dec(?:ember)?"
DAYS_IN = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}

_MONTH = rf"(?:{'|'.join(MONTHS.split())})\b"
_UNIT = rf"(?:{'|'.join(DAYS_IN)})"
_COUNT = rf"(?:{NUMBER}|an?|one|(?:a )?(?:few|couple of))"
_WORD = r"(?!(?:and|but|so|i|show|please)\b)[\w'/-]+"
PERIOD = (
    rf"(?:(?:up )?(?:until|till|til|(?:through|thru)(?= (?:the end of )?(?:{_MONTH}|\d|the |next )))"
    rf" {_WORD}(?: {_WORD}){{0,4}}(?:, \d{{4}}\b)?"
    rf"|for (?:(?:the next|another)(?: {_COUNT})?|{_COUNT}) (?:more )?{_UNIT}s?|(?:for )?(?:the rest of )?this {_UNIT}"
    rf"|for the rest of the {_UNIT}|(?:for|during) (?:{_MONTH}|lent|a while|the time being))"
)

CALENDAR = Calendar(
    NUMBERS,
    months=MONTHS.split(),
    weekdays=("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    holidays={"christmas": (12, 25), "xmas": (12, 25), "new year": (1, 1)},
    units={f"{unit}s?": days for unit, days in DAYS_IN.items()},
    rough_counts={"few": 3, "couple": 2},
    tomorrow="tomorrow",
    ordinal="st|nd|rd|th",
    includes="through|thru|end of|after|for|during",
    to_its_end="^(?!for)|this|rest",
)
