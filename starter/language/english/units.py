"""The names of units."""

from __future__ import annotations

from ..shared.units import Units

UNITS = Units(
    {
        "mm": "millimet(?:er|re)s?",
        "cm": "cms|centimet(?:er|re)s?",
        "m": "mts?|met(?:er|re)s?",
        "in": r"in\b(?![ -]?(?:1\b(?![./-]\d)|\d{4})| one\b)",
        "ft": "feet|foot",
        "yd": "yards?",
        "mg": "milligrams?",
        "g": "gms?|grams?",
        "kg": "kilograms?",
        "oz": "ounces?",
        "lb": "pounds?",
        "ml": "millilit(?:er|re)s?",
        "l": "ltr?s?|lit(?:er|re)s?",
        "fl oz": r"(?:fl(?:uid)?\.? ?)?(?:oz|ounces?)|fz",
        "qt": "quarts?",
        "gal": "gallons?",
        "gb": "gigs?",
        "min": "min(?:ute)?s?",
        "hr": "hours?",
        "%": "percent",
        "pack": "pks?|count|ct|pieces?",
    }
)
UNIT, LENGTH_UNIT = UNITS.any, UNITS.length
