"""The amounts that listings and shoppers write with units: 18W, 1-1/2 inch, pack of 3, 5' x 7'."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from ..language import Quantity, Shape
from ..wish import LENGTH
from ..words import folded
from .numbers import FEW, number_in
from .units import FOOT, LENGTH_UNIT, PLAYERS, UNIT, UNITS, Unit

INCHES_IN_A_FOOT = 12
MEMORY_SIZES = (8, 16, 32, 64, 128, 256, 512)  # a listing's "128G" may be gigabytes


SYMBOLS = (
    *("mm", "cm", "m", "in", "ft", "yd", "mg", "g", "kg", "oz", "lb", "ml", "cl", "L", "pint", "qt", "gal"),
    *("W", "kW", "V", "amp", "mAh", "Ah", "MB", "GB", "TB", "lm", "pack"),
)

_FRACTION = r"(?:\d{1,3}[ -])?\d{1,2}/(?:64|32|16|[2348])(?!\d)"
FIGURE = rf"(?:{_FRACTION}|[1-9]\d{{0,2}}(?:,\d{{3}})+(?![.,]?\d)|\d{{1,7}}(?:[.,]\d{{1,4}})?|\.\d{{1,3}})"
GROUP_OF = r"(?:(?:pack(?:age|et)?|set|case|bag|bundle|pk)s?|box(?:es)?|lot|count) of"
FEET_AND_INCHES = (
    r"\d\d?(?:' ?| ?(?:ft\.?|feet|foot) )(?:1[01]|\d)(?: ?(?:\"|''|”|inch(?:es)?\b|in\b)|(?<='\d)(?![\d'/]))"
)
ASPECT = r"(?:wide|long|high|tall|deep|thick|(?:in )?(?:width|length|height|depth|diameter))"
BY = r" ?(?:x|×|\*|by) ?"


def shape_pattern(figure: str, before_unit: str = "") -> str:
    """Two or three sides, each with a group for its figure and one for its unit. `before_unit` is a lookahead."""
    aspect = rf" ?(?:[wlhd]\b|[wlhd](?=x)|\([wlhd]\)|{ASPECT})"
    unit = rf"[ -]?{before_unit}({LENGTH_UNIT})(?:\.(?={BY}|{aspect}))?"
    side = rf"[wlhd]?({FEET_AND_INCHES}|{figure})(?:{unit})?(?:{aspect})?"
    return rf"{side}{BY}{side}(?:{BY}{side})?(?![\d/%]|[.,]\d| ?{before_unit}{UNIT})"


_START = r"(?<![\d.,/a-wyz])"
_INITIALS = "bceflnopst"  # of the words of FEW and GROUP_OF
# The lookaheads after `_START` change nothing, but turn most places in a text away at one step.
_QUANTITY = re.compile(
    rf"{_START}(?=[\d.{_INITIALS}])(?:({FIGURE}|{FEW}(?=[ -][a-z]{{4}}))[ -]?({UNIT}|(?<=\d)a\b)"
    rf"|\b{GROUP_OF} (\d{{1,5}}|{FEW})\b(?![./]\d))"
)
_SHAPE = re.compile(_START + r"(?=[wlhd]?[\d.])" + shape_pattern(FIGURE))
_FEET_AND_INCHES = re.compile(_START + FEET_AND_INCHES)
_PLAYER_RANGE = re.compile(r"\b(\d\d?) ?(?:-|to) ?(\d\d?)[ -]players?")
_CROSS = re.compile(r"(?:x|×|\*|by) ?[wlhd]?\.?\d")
_FEET_HINT = re.compile(r"\d(?:'| ?f)")
_NAMED_UNITS = {"wattage": "w", "voltage": "v", "amperage": "amp", "quantity": "pack", "pack size": "pack"}
_WORDED = {"one": 1.0, "a": 1.0, "an": 1.0, "half": 0.5, "quarter": 0.25, "dozen": 12.0}


def figure_in(text: str) -> float:
    """The value of text that matches `FIGURE`, or of a number in words. Feet and inches are given in feet."""
    if _FEET_AND_INCHES.fullmatch(text):
        feet, inches = map(int, re.findall(r"\d+", text))
        return feet + inches / INCHES_IN_A_FOOT
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    if text[-1].isalpha():
        worded = [_WORDED[word] for word in text.split() if word in _WORDED and word not in ("a", "an")]
        is_plain = all(word in _WORDED or word == "of" for word in text.split())
        return (worded[0] if worded else 1.0) if is_plain else number_in(text)
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+", text)
    return float(text.replace(",", "" if is_grouped else "."))


@lru_cache(maxsize=512)
def units_spelt(spelling: str) -> list[Unit]:
    """An ounce has two."""
    return [unit for unit in UNITS if re.fullmatch(unit.spellings, spelling)]


def unit_symbol(dimension: str, size: float) -> str:
    """How to write the unit of this size: a length of 0.01 is "cm". Nothing, if it is in no question."""
    for symbol in SYMBOLS:
        if any(unit.dimension == dimension and math.isclose(unit.size, size) for unit in units_spelt(symbol.lower())):
            return symbol
    return ""


def quantities(text: str) -> list[Quantity]:
    """Every amount with a unit in folded text, each side of a shape included."""
    found = [quantity for parts in _QUANTITY.findall(text) for quantity in _quantities_written(*parts)]
    if found and "player" in text:
        for fewest, most in _PLAYER_RANGE.findall(text):  # a game for 2-4 is one for 3 as well
            found += [Quantity(PLAYERS, count, count) for count in range(int(fewest), int(most))]
    if found and _FEET_HINT.search(text):
        found += [Quantity(LENGTH, feet * FOOT.size, feet) for feet in map(figure_in, _FEET_AND_INCHES.findall(text))]
    for shape in shapes(text):
        found += [Quantity(LENGTH, *side) for side in zip(shape.metres, shape.numbers, strict=False)]
    return found


def shapes(text: str) -> list[Shape]:
    return [_shape(sides) for sides in _SHAPE.findall(text)] if _CROSS.search(text) else []


def with_unit(name: str, value: str) -> str:
    """A value, folded. A bare number gets the unit that its name gives, as "Length (cm)" and "Wattage" do."""
    text = folded(value)
    if not text[-1:].isdigit():
        return text
    name = folded(name)
    last_word = re.split(r"[\W_]+", name.strip(" )]"))[-1]
    return f"{text} {last_word if units_spelt(last_word) else _NAMED_UNITS.get(name, '')}".strip()


@lru_cache(maxsize=1 << 12)
def _quantities_written(figure: str, spelling: str, count: str) -> tuple[Quantity, ...]:
    """For one match of `_QUANTITY`. Its unit may have two meanings."""
    number = figure_in(figure or count)
    units = units_spelt({"": "pack", "a": "amp"}.get(spelling, spelling))
    if spelling == "g" and number in MEMORY_SIZES:
        units = units + units_spelt("gb")
    return tuple([Quantity(unit.dimension, number * unit.size, number) for unit in units])


@lru_cache(maxsize=1 << 12)
def _shape(parts: tuple[str, ...]) -> Shape:
    """A side with no unit of its own takes the last one given."""
    sides = [
        (figure_in(figure), "ft" if _FEET_AND_INCHES.fullmatch(figure) else spelling)
        for figure, spelling in zip(parts[::2], parts[1::2], strict=True)
        if figure
    ]
    shared = next((spelling for _, spelling in reversed(sides) if spelling), "")
    metres = [number * units_spelt(spelling or shared)[0].size for number, spelling in sides] if shared else []
    return Shape(tuple(sorted(number for number, _ in sides)), tuple(sorted(metres)))
