"""How long a shopper says that something will hold: "jusqu'en juin", "pendant deux semaines"."""

from __future__ import annotations

from ..shared.accents import spelt
from ..shared.periods import DAY, MONTH, WEEK, YEAR, Calendar
from .measures import NUMBERS

_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_WEEKDAYS = "lundi mardi mercredi jeudi vendredi samedi dimanche"
_UNITS = {"jours?": DAY, "semaines?": WEEK, "mois": MONTH, "ans?|annees?": YEAR}

_UNIT = f"(?:{'|'.join(_UNITS)})"
_WHEN = "|".join([*_MONTHS.split(), *_WEEKDAYS.split(), "noël|pâques|nouvel an|demain"])
PERIOD = rf"""
    jusqu'(?:à|au|en|à la|après) (?:fin |de |du |mois |le |la ){{0,4}}
    (?:\d\d?/\d\d?(?:/\d{{4}})?|(?:\d\d?(?:er)? )?(?:{_WHEN})(?: \d{{4}})?|{_UNIT}|\d{{4}}-\d\d-\d\d|naissance)
    |(?:pendant|durant|pour les) (?:les )?(?:(?:{NUMBERS.number}|une?|quelques) )?(?:prochaine?s? )?{_UNIT}
    |ce mois-ci|cette (?:semaine|année)
"""
CALENDAR = Calendar(
    NUMBERS,
    months=list(map(spelt, _MONTHS.split())),
    weekdays=_WEEKDAYS.split(),
    holidays={"noel": (12, 25), "nouvel an": (1, 1)},
    units=_UNITS,
    rough_counts={"quelques": 3},
    tomorrow="demain",
    ordinal="er",
    includes="fin|apres",
    to_its_end="^jusqu|^ce",
    puts_the_day_first=True,
)
