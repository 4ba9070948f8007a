"""The units that products are measured in, and their spellings."""

from __future__ import annotations

from typing import NamedTuple

from ..wish import LENGTH, VOLUME, WEIGHT

COUNT, PLAYERS = "count", "players"


class Unit(NamedTuple):
    dimension: str
    size: float  # in metres, grams, litres, watts, volts or gigabytes, and so on
    spellings: str


INCH = Unit(LENGTH, 0.0254, r"inch(?:es)?|in\b(?![ -]?(?:1\b(?![./-]\d)|\d{4})| one\b)|\"|''|”|″")
FOOT = Unit(LENGTH, 0.3048, r"ft|feet|foot|'(?!'|s\b)|′")
OUNCES = r"oz|ounces?"
UNITS = (
    Unit(LENGTH, 0.001, r"mm|millimet(?:er|re)s?"),
    Unit(LENGTH, 0.01, r"cms?|centimet(?:er|re)s?"),
    Unit(LENGTH, 1, r"m|mts?|met(?:er|re)s?"),
    INCH,
    FOOT,
    Unit(LENGTH, 0.9144, r"yds?|yards?"),
    Unit(WEIGHT, 0.001, r"mg|milligrams?"),
    Unit(WEIGHT, 1, r"(?<!(?<![\w.,])[2-5])g|gr|gms?|grams?"),  # 4G and 5G are networks
    Unit(WEIGHT, 1000, r"kgs?|kilo(?:gram)?s?"),
    Unit(WEIGHT, 28.349523, OUNCES),
    Unit(WEIGHT, 453.59237, r"lbs?|pounds?"),
    Unit(VOLUME, 0.001, r"ml|cc|millilit(?:er|re)s?"),
    Unit(VOLUME, 0.01, r"cl"),
    Unit(VOLUME, 1, r"l|ltr?s?|lit(?:er|re)s?"),
    Unit(VOLUME, 0.02957353, rf"(?:fl(?:uid)?\.? ?)?(?:{OUNCES})|fz"),  # a bare ounce may be either
    Unit(VOLUME, 0.473176, r"pints?"),
    Unit(VOLUME, 0.946353, r"qts?|quarts?"),
    Unit(VOLUME, 3.785412, r"gal|gallons?"),
    Unit("power", 1, r"w(?!/)|watts?"),
    Unit("power", 1000, r"kw|kilowatts?"),
    Unit("voltage", 1, r"v|volts?|vac|vdc"),
    Unit("current", 1, r"amps?|amperes?"),
    Unit("charge", 0.001, r"mah"),
    Unit("charge", 1, r"ah"),
    Unit("storage", 0.001, r"mb|megabytes?"),
    Unit("storage", 1, r"gb|gigs?|gigabytes?"),
    Unit("storage", 1000, r"tb|terabytes?"),
    Unit("brightness", 1, r"lm|lumens?"),
    Unit("pressure", 1, r"psi"),
    Unit("frequency", 1, r"hz"),
    Unit("frequency", 1e6, r"mhz"),
    Unit("frequency", 1e9, r"ghz"),
    Unit("resolution", 1, r"mp(?!\d)|megapixels?"),
    Unit("density", 1, r"dpi"),
    Unit("energy", 1, r"wh"),
    Unit("heat", 1, r"btus?"),
    Unit("rotation", 1, r"rpm"),
    Unit("resistance", 1, r"ohms?"),
    Unit("time", 1, r"min(?:ute)?s?"),
    Unit("time", 60, r"hours?|hrs?"),
    Unit("percentage", 1, r"%|percent"),
    Unit(PLAYERS, 1, r"players?"),
    Unit(COUNT, 1, r"packs?|pks?|count|ct|pcs?|pieces?"),
    Unit(COUNT, 12, r"dozen"),
)
UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS) + r")(?![a-wyz]|x[a-z])"
LENGTH_UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS if unit.dimension == LENGTH) + ")(?![a-wyz])"
