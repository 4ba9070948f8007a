"""Units, and the amounts that listings and shoppers write with them: 18W, 1-1/2 inch, pack of 3, 5' x 7'."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from ..language import Quantity, Shape
from ..words import folded
from .numbers import number_in

LENGTH, WEIGHT, VOLUME, COUNT = "length", "weight", "volume", "count"


class Unit(NamedTuple):
    dimension: str
    size: float  # in metres, grams, litres, watts, volts or gigabytes, and so on
    spellings: str


INCH = Unit(LENGTH, 0.0254, r"inch(?:es)?|in\b(?! ?\d|-\d| one\b)|\"|''|”|″")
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
    Unit(WEIGHT, 1, r"(?<!\b[2-5])g|gr|gms?|grams?"),  # 4G and 5G are networks
    Unit(WEIGHT, 1000, r"kgs?|kilo(?:gram)?s?"),
    Unit(WEIGHT, 28.349523, OUNCES),
    Unit(WEIGHT, 453.59237, r"lbs?|pounds?"),
    Unit(VOLUME, 0.001, r"ml|cc|millilit(?:er|re)s?"),
    Unit(VOLUME, 0.01, r"cl"),
    Unit(VOLUME, 1, r"l|ltr?s?|lit(?:er|re)s?"),
    Unit(VOLUME, 0.02957353, rf"(?:fl(?:uid)?\.? ?)?(?:{OUNCES})"),  # a bare ounce may be either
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
    Unit(COUNT, 1, r"packs?|pks?|count|ct|pcs?|pieces?"),
)
UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS) + r")(?![a-wyz]|x[a-z])"
LENGTH_UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS if unit.dimension == LENGTH) + ")(?![a-wyz])"

_FRACTION = r"(?:\d{1,3}[ -])?\d{1,2}/(?:64|32|16|[2348])(?!\d)"
FIGURE = rf"(?:{_FRACTION}|[1-9]\d{{0,2}}(?:,\d{{3}})+(?![.,]?\d)|\d{{1,7}}(?:[.,]\d{{1,4}})?|\.\d{{1,3}})"
GROUP_OF = r"(?:pack|set|box|case|bag|lot|bundle|count|pk) of"
_SIDE = rf"({FIGURE})(?:[ -]?({LENGTH_UNIT})\.?)?(?: ?(?:[wlhd]\b|[wlhd](?=x)|wide|long|high|tall|deep))?"
_BY = r" ?(?:x|×|\*|by) ?"
SHAPE = rf"{_SIDE}{_BY}{_SIDE}(?:{_BY}{_SIDE})?(?![\d/]|[.,]\d| ?{UNIT})"

_START = r"(?<![\d.,/])(?<![a-wyz])"
_QUANTITY = re.compile(rf"{_START}(?:({FIGURE})[ -]?({UNIT})|\b{GROUP_OF} (\d{{1,5}})\b(?![./]\d))")
_SHAPE = re.compile(_START + SHAPE)
_NAMED_UNITS = {"wattage": "w", "voltage": "v", "quantity": "pack", "pack size": "pack"}
_WORDED = {"one": 1.0, "a": 1.0, "an": 1.0, "half": 0.5, "quarter": 0.25, "dozen": 12.0}


def figure_in(text: str) -> float:
    """The value of text that matches `FIGURE`, or of a number in words."""
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if text[0].isalpha():
        worded = [_WORDED[word] for word in text.split() if word in _WORDED and word not in ("a", "an")]
        is_plain = all(word in _WORDED or word == "of" for word in text.split())
        return (worded[0] if worded else 1.0) if is_plain else number_in(text)
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+", text)
    return float(text.replace(",", "" if is_grouped else "."))


@lru_cache(maxsize=512)
def units_spelt(spelling: str) -> list[Unit]:
    """An ounce has two."""
    return [unit for unit in UNITS if re.fullmatch(unit.spellings, spelling)]


def quantities(text: str) -> list[Quantity]:
    """Every amount with a unit in folded text, each side of a shape included."""
    found = []
    for figure, spelling, count in _QUANTITY.findall(text):
        number = figure_in(figure or count)
        found += [Quantity(unit.dimension, number * unit.size, number) for unit in units_spelt(spelling or "pack")]
    for shape in shapes(text):
        found += [Quantity(LENGTH, *side) for side in zip(shape.metres, shape.numbers, strict=False)]
    return found


def shapes(text: str) -> list[Shape]:
    has_a_cross = re.search(r"(?:x|×|\*|by) ?\.?\d", text)
    return [_shape(sides) for sides in _SHAPE.findall(text)] if has_a_cross else []


def with_unit(name: str, value: str) -> str:
    """A value, folded. A bare number gets the unit that its name gives, as "Length (cm)" and "Wattage" do."""
    text = folded(value)
    if not text[-1:].isdigit():
        return text
    name = folded(name)
    last_word = re.split(r"[\W_]+", name.strip(" )]"))[-1]
    return f"{text} {last_word if units_spelt(last_word) else _NAMED_UNITS.get(name, '')}".strip()


def _shape(parts: tuple[str, ...]) -> Shape:
    """A side with no unit of its own takes the last one given."""
    sides = [(figure_in(figure), spelling) for figure, spelling in zip(parts[::2], parts[1::2], strict=True) if figure]
    shared = next((spelling for _, spelling in reversed(sides) if spelling), "")
    metres = [number * units_spelt(spelling or shared)[0].size for number, spelling in sides] if shared else []
    return Shape(tuple(sorted(number for number, _ in sides)), tuple(sorted(metres)))
