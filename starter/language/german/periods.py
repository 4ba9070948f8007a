"""How long a shopper says that something will hold: "bis Juni", "für die nächsten zwei Wochen"."""

from __future__ import annotations

from ..shared.accents import spelt
from ..shared.periods import DAY, MONTH, WEEK, YEAR, Calendar
from .measures import NUMBERS

_MONTHS = "januar|jänner februar märz april mai juni juli august september oktober november dezember"
_WEEKDAYS = "montag dienstag mittwoch donnerstag freitag samstag|sonnabend sonntag"
_UNITS = {"tage?n?": DAY, "wochen?": WEEK, "monate?[ns]?": MONTH, "jahre?[ns]?": YEAR}

_UNIT = f"(?:{'|'.join(_UNITS)})"
_WHEN = "|".join([*_MONTHS.split(), *_WEEKDAYS.split(), "weihnachten|silvester|neujahr|ostern|morgen|jahresende"])
PERIOD = rf"""
    bis (?:zum |zur |einschließlich |ende |mitte |nach |nächste[nr]? |des |der ){{0,3}}
    (?:\d\d?\.\d\d?\.(?:\d{{4}})?|(?:\d\d?\.? )?(?:{_WHEN})(?: \d{{4}})?|{_UNIT}|\d{{4}}-\d\d-\d\d|geburt)
    |für (?:die nächsten |das nächste |den nächsten )?(?:{NUMBERS.number} |eine?n? |(?:ein )?paar )?{_UNIT}(?<!tage)
    |für (?:die nächsten )?(?:{NUMBERS.number}|(?:ein )?paar) tage|diese[ns]? (?:woche|monat|jahr)|vorübergehend
    |(?:{NUMBERS.number}|eine?n?) {_UNIT} lang
"""
CALENDAR = Calendar(
    NUMBERS,
    months=list(map(spelt, _MONTHS.split())),
    weekdays=_WEEKDAYS.split(),
    holidays={"weihnachten": (12, 25), "silvester|neujahr|jahresende": (1, 1)},
    units=_UNITS,
    rough_counts={"paar": 3},
    tomorrow="morgen",
    ordinal="",
    includes=spelt("ende|einschließlich|nach"),
    to_its_end="^bis|^diese",
    puts_the_day_first=True,
)
