"""How long a shopper says that something will hold: "until June", "for the next two weeks"."""

from __future__ import annotations

import re
from datetime import date, timedelta

from .numbers import NUMBER, number_in

MONTHS = "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)?"
MONTHS += " nov(?:ember)? dec(?:ember)?"
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
HOLIDAYS = {"christmas": (12, 25), "xmas": (12, 25), "new year": (1, 1)}
DAYS_IN = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
UNDATED = timedelta(90)  # for an end that no calendar gives, as in "until the baby comes"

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


def end_of(period: str, today: date) -> date:
    """The first day on which it no longer holds. "Until June" ends as June begins, and "through June" as it ends."""
    try:
        return _by_date(period, today) or _by_count(period, today) or today + UNDATED
    except (ValueError, OverflowError):  # no such day
        return today + min(UNDATED, date.max - today)


def _by_date(period: str, today: date) -> date | None:
    if iso := re.search(r"\d{4}-\d\d-\d\d", period):
        return date.fromisoformat(iso[0]) + timedelta(1)
    year, day = re.search(r"\b\d{4}\b", period), re.search(r"\b(\d\d?)(?:st|nd|rd|th)?\b", period)
    years = [int(year[0])] if year else [today.year, today.year + 1]
    is_included = re.search(r"\b(?:through|thru|end of|after|for|during)\b", period)
    ends = [date(y, *when) for name, when in HOLIDAYS.items() if name in period for y in years]
    for month, name in enumerate(MONTHS.split(), 1):
        if re.search(rf"\b{name}\b", period):
            last_month = month if is_included else month - 1
            ends = [date(y, month, int(day[1])) + timedelta(1) if day else _month_after(y, last_month) for y in years]
    if year and not ends:
        ends = [date(years[0] + bool(is_included), 1, 1)]
    return next((end for end in ends if end > today or year), None)


def _by_count(period: str, today: date) -> date | None:
    for weekday, name in enumerate(WEEKDAYS):
        if name in period:
            return today + timedelta((weekday - today.weekday() - 1) % 7 + 2)
    if "tomorrow" in period:
        return today + timedelta(2)
    unit = re.search(rf"\b({_UNIT})s?\b", period)
    if not unit:
        return None
    if not period.startswith("for") or "this" in period or "rest" in period:
        ends = {"week": today + timedelta(7 - today.weekday()), "month": _month_after(today.year, today.month)}
        return (ends | {"year": date(today.year + 1, 1, 1)}).get(unit[1])
    number = re.search(NUMBER, period)
    count = number_in(number[0]) if number else 3 if "few" in period else 2 if "couple" in period else 1
    return today + timedelta(round(count * DAYS_IN[unit[1]]))


def _month_after(year: int, month: int) -> date:
    return date(year + month // 12, month % 12 + 1, 1)
