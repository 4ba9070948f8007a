"""Shapes: the lengths of two or more sides, as in "5x7 ft"."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...language import DIMENSIONS
from ...readings import Found, Rule
from ...wish import MEASURE, Wish
from ..measures import ASPECT, FIGURE, shape_pattern, shapes
from ..numbers import SPELT
from ..units import LENGTH_UNIT
from .figures import NOT_IN_DIGITS, PREPOSITION, in_digits


def _shape(found: Found) -> list[Wish]:
    return _shape_wishes(found.match[0])


def _shape_in_parts(found: Found) -> list[Wish]:
    return _shape_wishes(f"{found.part('first')} x {found.part('second')}")


def _shape_in_feet(found: Found) -> list[Wish]:
    return _shape_wishes("{}'{}\" x {}'{}\"".format(*re.findall(r"\d+", found.match[0])))


def _shape_wishes(text: str) -> list[Wish]:
    """Its value is in digits, as a listing's shapes are."""
    value = re.sub(rf"\b{NOT_IN_DIGITS}", lambda number: in_digits(number[0]), text)
    return [Wish(MEASURE, value, facet=DIMENSIONS) for shape in shapes(value)[:1] if all(shape.numbers)]


def _shape_rule(name: str, pattern: str, examples: dict[str, str], wishes: Callable[[Found], list[Wish]]) -> Rule:
    return Rule(name, rf"(?<![.,/]){pattern}", examples, wishes=wishes, chance=0.4, floor=0.15, needs_number=True)


def _side(name: str) -> str:
    return rf"(?P<{name}>(?:{FIGURE}|{SPELT})(?:[ -]?(?!in {ASPECT}(?<!long)(?<!wide)){LENGTH_UNIT})?) {ASPECT}"


RULES = (
    _shape_rule(
        "dimensions",
        shape_pattern(rf"{FIGURE}|{NOT_IN_DIGITS}", before_unit=f"(?!(?<= ){PREPOSITION})"),
        {"a 5x7 ft rug": "5x7 ft", "twelve by 16 inch": "12 by 16 inch", "a 5x7 in blue": "5x7"},
        _shape,
    ),
    _shape_rule(
        "dimensions one by one",
        rf"{_side('first')}(?:,| and|, and)? {_side('second')}",
        {"52 wide and 63 in length": "52 x 63", "2 ft long, 10 inches wide": "2 ft x 10 inches"},
        _shape_in_parts,
    ),
    _shape_rule(
        "dimensions in feet and inches with no marks",
        r"\d\d? (?:1[01]|\d) (?:x|by) \d\d? (?:1[01]|\d)(?![./]\d)",
        {"a 5 3 x 7 6 rug": "5'3\" x 7'6\""},
        _shape_in_feet,
    ),
)
