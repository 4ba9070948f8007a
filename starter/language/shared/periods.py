"""How long a shopper says that something will hold: "until June", "for the next two weeks"."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .numbers import Numbers

UNDATED = timedelta(90)  # for an end that no calendar gives, as in "until the baby comes"
DAY, WEEK, MONTH, YEAR = 1, 7, 30, 365  # in days
_DAY_FIRST = re.compile(r"\b(\d\d?)[./](\d\d?)(?:[./](\d{4}))?\b")


class Calendar(NamedTuple):
    """A language's words for times, as patterns."""

    numbers: Numbers
    months: Sequence[str]
    weekdays: Sequence[str]  # from Monday
    holidays: Mapping[str, tuple[int, int]]  # each with its month and day
    units: Mapping[str, int]  # each with its days
    rough_counts: Mapping[str, int]  # "few" is 3
    tomorrow: str
    ordinal: str  # the ending of "3rd"
    includes: str  # "through": the month or year named is part of the period
    to_its_end: str  # "this week": it ends with the calendar's week, and not seven days on
    puts_the_day_first: bool = False  # so that 3.4. is the third of April

    def end_of(self, period: str, today: date) -> date:
        """The first day on which it no longer holds. "Until June" ends as June begins, "through June" as it ends."""
        try:
            return self._by_date(period, today) or self._by_count(period, today) or today + UNDATED
        except (ValueError, OverflowError):  # no such day
            return today + min(UNDATED, date.max - today)

    def _by_date(self, period: str, today: date) -> date | None:
        if iso := re.search(r"\d{4}-\d\d-\d\d", period):
            return date.fromisoformat(iso[0]) + timedelta(1)
        year, day = re.search(r"\b\d{4}\b", period), re.search(rf"\b(\d\d?)(?:{self.ordinal})?\b", period)
        years = [int(year[0])] if year else [today.year, today.year + 1]
        is_included = re.search(rf"\b(?:{self.includes})\b", period)
        ends = [date(y, *when) for name, when in self.holidays.items() if re.search(name, period) for y in years]
        for month, name in enumerate(self.months, 1):
            if re.search(rf"\b(?:{name})\b", period):
                last = month if is_included else month - 1
                ends = [date(y, month, int(day[1])) + timedelta(1) if day else _month_after(y, last) for y in years]
        if self.puts_the_day_first and (digits := _DAY_FIRST.search(period)):
            ends = [date(y, int(digits[2]), int(digits[1])) + timedelta(1) for y in years]
        if year and not ends:
            ends = [date(years[0] + bool(is_included), 1, 1)]
        return next((end for end in ends if end > today or year), None)

    def _by_count(self, period: str, today: date) -> date | None:
        for weekday, name in enumerate(self.weekdays):
            if re.search(name, period):
                return today + timedelta((weekday - today.weekday() - 1) % 7 + 2)
        if re.search(self.tomorrow, period):
            return today + timedelta(2)
        days = next((days for unit, days in self.units.items() if re.search(rf"\b(?:{unit})\b", period)), None)
        if days is None:
            return None
        if re.search(self.to_its_end, period):
            ends = {WEEK: today + timedelta(7 - today.weekday()), MONTH: _month_after(today.year, today.month)}
            return (ends | {YEAR: date(today.year + 1, 1, 1)}).get(days)
        number = re.search(self.numbers.number, period)
        roughly = next((count for word, count in self.rough_counts.items() if re.search(word, period)), 1)
        return today + timedelta(round((self.numbers.number_in(number[0]) if number else roughly) * days))


def _month_after(year: int, month: int) -> date:
    return date(year + month // 12, month % 12 + 1, 1)
