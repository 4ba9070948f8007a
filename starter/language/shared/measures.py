"""The amounts that listings and shoppers write with units: 18W, 0,75 l, 1-1/2 inch, 5' x 7'."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..wish import LENGTH
from ..words import folded
from .numbers import Numbers
from .units import METRES_IN_A_FOOT, PLAYERS, Unit, Units

DIMENSIONS = "dimensions"  # several lengths at once, such as 5 x 7 ft
INCHES_IN_A_FOOT = 12
MEMORY_SIZES = (8, 16, 32, 64, 128, 256, 512)  # a listing's "128G" may be gigabytes
SYMBOLS = (
    *("mm", "cm", "m", "in", "ft", "yd", "mg", "g", "kg", "oz", "lb", "ml", "cl", "L", "pint", "qt", "gal"),
    *("W", "kW", "V", "amp", "mAh", "Ah", "MB", "GB", "TB", "lm", "pack"),
)
FEET_AND_INCHES = (
    r"\d\d?(?:' ?| ?(?:ft\.?|feet|foot) )(?:1[01]|\d)(?: ?(?:\"|''|”|inch(?:es)?\b|in\b)|(?<='\d)(?![\d'/]))"
)

_START = r"(?<![\d.,/a-wyz])"
_FEET_AND_INCHES = re.compile(_START + FEET_AND_INCHES)
_FEET_HINT = re.compile(r"\d(?:'| ?f)")


class Quantity(NamedTuple):
    """An amount of one dimension: "2 ft" is Quantity("length", 0.6096, 2)."""

    dimension: str
    amount: float  # in the dimension's base unit, such as metres
    number: float  # as it was written


class Shape(NamedTuple):
    """The sides of "5 x 7 ft", shortest first."""

    numbers: tuple[float, ...]
    metres: tuple[float, ...]  # empty if no unit was given


class MeasureWords(NamedTuple):
    """Patterns, but for the last two."""

    group_of: str  # "pack of"
    aspect: str  # "wide"
    by: str  # between two sides, besides a cross
    to: str  # between the ends of a range
    implied_units: Mapping[str, str]  # by the name of an attribute: a bare "Wattage" is in "w"
    own_symbols: tuple[str, ...] = ()  # that questions use, where the usual symbol is not the language's
    initials: str = "a-z"  # of `group_of` and the small numbers. It only turns most places in a text away sooner


class Measures:
    """Reads folded text."""

    def __init__(self, numbers: Numbers, units: Units, words: MeasureWords) -> None:
        self.numbers, self.units, self.words = numbers, units, words
        self.by = rf" ?(?:x|×|\*|{words.by}) ?"
        self._quantity = re.compile(
            rf"{_START}(?=[\d.{words.initials}])"
            rf"(?:({numbers.figure}|{numbers.few}(?=[ -][a-z]{{4}}))[ -]?({units.any}|(?<=\d)a\b)"
            rf"|\b{words.group_of} (\d{{1,5}}|{numbers.few})\b(?![./]\d))"
        )
        self._shape = re.compile(_START + r"(?=[wlhd]?[\d.])" + self.shape_pattern(numbers.figure))
        self._cross = re.compile(rf"(?:x|×|\*|{words.by}) ?[wlhd]?\.?\d")
        self._player_range = re.compile(rf"\b(\d\d?) ?(?:-|{words.to}) ?(\d\d?)[ -](?:{units.players})")
        self.units_spelt = lru_cache(512)(self._units_spelt)
        self._written = lru_cache(1 << 12)(self._quantities_written)
        self._shape_of = lru_cache(1 << 12)(self._fresh_shape)

    def shape_pattern(self, figure: str, before_unit: str = "") -> str:
        """Two or three sides, each with a group for its figure and one for its unit. `before_unit` is a lookahead."""
        by, aspect = self.by, rf" ?(?:[wlhd]\b|[wlhd](?=x)|\([wlhd]\)|{self.words.aspect})"
        unit = rf"[ -]?{before_unit}({self.units.length})(?:\.(?={by}|{aspect}))?"
        side = rf"[wlhd]?({FEET_AND_INCHES}|{figure})(?:{unit})?(?:{aspect})?"
        return rf"{side}{by}{side}(?:{by}{side})?(?![\d/%]|[.,]\d| ?{before_unit}{self.units.any})"

    def figure_in(self, text: str) -> float:
        """Feet and inches are given in feet."""
        if _FEET_AND_INCHES.fullmatch(text):
            feet, inches = map(int, re.findall(r"\d+", text))
            return feet + inches / INCHES_IN_A_FOOT
        return self.numbers.figure_in(text)

    def unit_symbol(self, dimension: str, size: float) -> str:
        """How to write the unit of this size: a length of 0.01 is "cm". Nothing, if it is in no question."""
        for symbol in (*self.words.own_symbols, *SYMBOLS):
            units = self.units_spelt(folded(symbol))
            if any(unit.dimension == dimension and math.isclose(unit.size, size) for unit in units):
                return symbol
        return ""

    def quantities(self, text: str) -> list[Quantity]:
        """Every amount with a unit, each side of a shape included."""
        found = [quantity for parts in self._quantity.findall(text) for quantity in self._written(*parts)]
        if found and PLAYERS in [quantity.dimension for quantity in found]:
            for fewest, most in self._player_range.findall(text):  # a game for 2-4 is one for 3 as well
                found += [Quantity(PLAYERS, count, count) for count in range(int(fewest), int(most))]
        if found and _FEET_HINT.search(text):
            in_feet = map(self.figure_in, _FEET_AND_INCHES.findall(text))
            found += [Quantity(LENGTH, feet * METRES_IN_A_FOOT, feet) for feet in in_feet]
        for shape in self.shapes(text):
            found += [Quantity(LENGTH, *side) for side in zip(shape.metres, shape.numbers, strict=False)]
        return found

    def shapes(self, text: str) -> list[Shape]:
        return [self._shape_of(sides) for sides in self._shape.findall(text)] if self._cross.search(text) else []

    def with_unit(self, name: str, value: str) -> str:
        """A value, folded. A bare number gets the unit that its name gives, as "Length (cm)" and "Wattage" do."""
        text = folded(value)
        if not text[-1:].isdigit():
            return text
        name = folded(name)
        last_word = re.split(r"[\W_]+", name.strip(" )]"))[-1]
        return f"{text} {last_word if self.units_spelt(last_word) else self.words.implied_units.get(name, '')}".strip()

    def _units_spelt(self, spelling: str) -> list[Unit]:
        """An ounce has two."""
        return [unit for unit in self.units.all if re.fullmatch(unit.spellings, spelling)]

    def _quantities_written(self, figure: str, spelling: str, count: str) -> tuple[Quantity, ...]:
        """For one match. Its unit may have two meanings."""
        number = self.figure_in(figure or count)
        units = self.units_spelt({"": "pack", "a": "amp"}.get(spelling, spelling))
        if spelling == "g" and number in MEMORY_SIZES:
            units = units + self.units_spelt("gb")
        return tuple([Quantity(unit.dimension, number * unit.size, number) for unit in units])

    def _fresh_shape(self, parts: tuple[str, ...]) -> Shape:
        """A side with no unit of its own takes the last one given."""
        sides = [
            (self.figure_in(figure), "ft" if _FEET_AND_INCHES.fullmatch(figure) else spelling)
            for figure, spelling in zip(parts[::2], parts[1::2], strict=True)
            if figure
        ]
        shared = next((spelling for _, spelling in reversed(sides) if spelling), "")
        metres = [number * self.units_spelt(own or shared)[0].size for number, own in sides] if shared else []
        return Shape(tuple(sorted(number for number, _ in sides)), tuple(sorted(metres)))
