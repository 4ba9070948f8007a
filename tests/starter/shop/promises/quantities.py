"""The oracle's own reading of measures, in metres, grams, litres, watts, volts, gigabytes and pieces."""

import re
from functools import cache

UNITS = {
    "length": {"mm": 0.001, "cm": 0.01, "m": 1, "inch": 0.0254, "in": 0.0254, '"': 0.0254, "ft": 0.3048},
    "weight": {"mg": 0.001, "g": 1, "kg": 1000, "oz": 28.3495, "lb": 453.592},
    "volume": {"ml": 0.001, "cl": 0.01, "l": 1, "oz": 0.0295735, "gal": 3.78541},
    "power": {"w": 1, "kw": 1000},
    "voltage": {"v": 1, "kv": 1000},
    "storage": {"mb": 0.001, "gb": 1, "tb": 1000},
    "count": {"pack": 1, "pcs": 1},
}
_ANY_UNIT = "|".join(sorted({unit for units in UNITS.values() for unit in units}, key=lambda unit: (-len(unit), unit)))
_AMOUNT = r"(?:\d+[- ])?\d+/[1-9]\d*|\d+(?:[.,]\d+)?"
MEASURE = re.compile(rf"(?<![\w.,/-])({_AMOUNT}) ?({_ANY_UNIT})(?![\w/-])", re.IGNORECASE)


@cache
def stated(text, dimension):
    """The quantities that the text gives with a unit of this dimension."""
    units = UNITS[dimension]
    return [_amount(amount) * units[unit] for amount, unit in MEASURE.findall(text.lower()) if unit in units]


@cache
def conceivable(text, dimension):
    """Those, and every other number in every unit: "158" may be centimetres, and "18 vatios" watts."""
    rest = MEASURE.sub(lambda measure: measure[1] if _is_list(*measure.groups()) else " ", text)
    numbers = [*re.findall(_AMOUNT, rest), *re.findall(r"\d+", rest), *(f"0{n}" for n in re.findall(r"\.\d+", rest))]
    guesses = [_amount(number) * unit for number in numbers for unit in UNITS[dimension].values()]
    return stated(text, dimension) + guesses


def _is_list(amount, unit):
    """Whether a slash may part two amounts, as in 12/24V."""
    return "/" in amount and unit.lower() not in ("inch", "in", '"')


def _amount(text):
    if "/" not in text:
        return float(text.replace(",", "."))
    *whole, above, below = map(int, re.findall(r"\d+", text))
    return sum(whole) + above / below
