"""Shapes: the lengths of two or more sides, as in "5x7 ft"."""

from __future__ import annotations

import re

from ...readings import Found
from ...shared.measure_rules import MeasureRules
from ...wish import Wish
from ..measures import ASPECT, FIGURE, MEASURES, in_digits
from ..numbers import SPELT
from ..units import LENGTH_UNIT
from .counting import counts_things
from .figures import NOT_IN_DIGITS, PREPOSITION

_MEASURES = MeasureRules(MEASURES, counts_things)


def _shape(found: Found) -> list[Wish]:
    return _shape_wishes(found.match[0])


def _shape_in_parts(found: Found) -> list[Wish]:
    return _shape_wishes(f"{found.part('first')} x {found.part('second')}")


def _shape_in_feet(found: Found) -> list[Wish]:
    return _shape_wishes("{}'{}\" x {}'{}\"".format(*re.findall(r"\d+", found.match[0])))


def _shape_wishes(text: str) -> list[Wish]:
    return _MEASURES.shape_wishes(re.sub(rf"\b{NOT_IN_DIGITS}", lambda number: in_digits(number[0]), text))


def _side(name: str) -> str:
    return rf"(?P<{name}>(?:{FIGURE}|{SPELT})(?:[ -]?(?!in {ASPECT}(?<!long)(?<!wide)){LENGTH_UNIT})?) {ASPECT}"


RULES = (
    _MEASURES.shape(
        "dimensions",
        MEASURES.shape_pattern(rf"{FIGURE}|{NOT_IN_DIGITS}", before_unit=f"(?!(?<= ){PREPOSITION})"),
        {"a 5x7 ft rug": "5x7 ft", "twelve by 16 inch": "12 by 16 inch", "a 5x7 in blue": "5x7"},
        _shape,
    ),
    _MEASURES.shape(
        "dimensions one by one",
        rf"{_side('first')}(?:,| and|, and)? {_side('second')}",
        {"52 wide and 63 in length": "52 x 63", "2 ft long, 10 inches wide": "2 ft x 10 inches"},
        _shape_in_parts,
    ),
    _MEASURES.shape(
        "dimensions in feet and inches with no marks",
        r"\d\d? (?:1[01]|\d) (?:x|by) \d\d? (?:1[01]|\d)(?![./]\d)",
        {"a 5 3 x 7 6 rug": "5'3\" x 7'6\""},
        _shape_in_feet,
    ),
)
