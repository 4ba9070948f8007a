"""The units that products are measured in, under their international symbols. A language adds their names."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..wish import LENGTH, VOLUME, WEIGHT

COUNT, PLAYERS = "count", "players"
METRES_IN_A_FOOT = 0.3048


class Unit(NamedTuple):
    dimension: str
    size: float  # in metres, grams, litres, watts, volts or gigabytes, and so on
    spellings: str


_BY_SYMBOL = {
    "mm": Unit(LENGTH, 0.001, "mm"),
    "cm": Unit(LENGTH, 0.01, "cm"),
    "m": Unit(LENGTH, 1, "m"),
    "in": Unit(LENGTH, 0.0254, "inch(?:es)?|\\\"|''|”|″"),
    "ft": Unit(LENGTH, METRES_IN_A_FOOT, r"ft|'(?!'|s\b)|′"),
    "yd": Unit(LENGTH, 0.9144, "yds?"),
    "mg": Unit(WEIGHT, 0.001, "mg"),
    "g": Unit(WEIGHT, 1, r"(?<!(?<![\w.,])[2-5])g|gr"),  # 4G and 5G are networks
    "kg": Unit(WEIGHT, 1000, "kgs?|kilos?"),
    "oz": Unit(WEIGHT, 28.349523, "oz"),
    "lb": Unit(WEIGHT, 453.59237, "lbs?"),
    "ml": Unit(VOLUME, 0.001, "ml|cc"),
    "cl": Unit(VOLUME, 0.01, "cl"),
    "l": Unit(VOLUME, 1, "l|ltr"),
    "fl oz": Unit(VOLUME, 0.02957353, r"(?:fl\.? ?)?oz"),  # a bare ounce may be either
    "pint": Unit(VOLUME, 0.473176, "pints?"),
    "qt": Unit(VOLUME, 0.946353, "qts?"),
    "gal": Unit(VOLUME, 3.785412, "gal"),
    "w": Unit("power", 1, "w(?!/)|watts?"),
    "kw": Unit("power", 1000, "kw|kilowatts?"),
    "v": Unit("voltage", 1, "v|volts?|vac|vdc"),
    "amp": Unit("current", 1, "amps?|amperes?"),
    "mah": Unit("charge", 0.001, "mah"),
    "ah": Unit("charge", 1, "ah"),
    "mb": Unit("storage", 0.001, "mb|megabytes?"),
    "gb": Unit("storage", 1, "gb|gigabytes?"),
    "tb": Unit("storage", 1000, "tb|terabytes?"),
    "lm": Unit("brightness", 1, "lm|lumens?"),
    "psi": Unit("pressure", 1, "psi"),
    "hz": Unit("frequency", 1, "hz"),
    "mhz": Unit("frequency", 1e6, "mhz"),
    "ghz": Unit("frequency", 1e9, "ghz"),
    "mp": Unit("resolution", 1, r"mp(?!\d)|megapixels?"),
    "dpi": Unit("density", 1, "dpi"),
    "wh": Unit("energy", 1, "wh"),
    "btu": Unit("heat", 1, "btus?"),
    "rpm": Unit("rotation", 1, "rpm"),
    "ohm": Unit("resistance", 1, "ohms?"),
    "min": Unit("time", 1, "min"),
    "hr": Unit("time", 60, "hrs?"),
    "%": Unit("percentage", 1, "%"),
    "player": Unit(PLAYERS, 1, "players?"),
    "pack": Unit(COUNT, 1, "packs?|pcs?"),
    "dozen": Unit(COUNT, 12, "dozen"),
}


class Units:
    """`names` has, by symbol, a pattern for the language's further spellings."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.all = [
            unit._replace(spellings=f"{unit.spellings}|{names[symbol]}") if symbol in names else unit
            for symbol, unit in _BY_SYMBOL.items()
        ]
        self.players = "|".join(unit.spellings for unit in self.all if unit.dimension == PLAYERS)
        lengths = "|".join(unit.spellings for unit in self.all if unit.dimension == LENGTH)
        self.any = "(?:" + "|".join(unit.spellings for unit in self.all) + r")(?![a-wyz]|x[a-z])"
        self.length = f"(?:{lengths})(?![a-wyz])"
