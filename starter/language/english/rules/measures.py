"""Measures: exact, bounded, between two figures, or rough."""

from __future__ import annotations

from collections.abc import Iterator

from ...language import DIMENSIONS
from ...readings import Found, Rule
from ...wish import MEASURE, Wish
from ..measures import COUNT, FIGURE, GROUP_OF, SHAPE, UNIT, figure_in, units_spelt
from ..numbers import NUMBER
from .phrases import AT_LEAST, AT_MOST, DENIED, NEAR, OR_LESS, OR_MORE

ROUGHLY = 1.1  # "around 10 kg" is from 10 / 1.1 to 10 × 1.1
USUAL_UNITS = ("cm", "mm", "inch", "ml", "l", "g", "kg", "w", "gb")  # what a bare figure may be in

_LESS = rf"(?:{AT_MOST}|(?:shorter|smaller|lighter|narrower|thinner) than)"
_MORE = rf"(?:{AT_LEAST}|(?:longer|larger|bigger|heavier|wider|taller|thicker) than)"
_WORDED = rf"(?:(?=[a-z]){NUMBER}|one|half an?|(?:a )?half|(?:a )?quarter(?: of an?)?|an?(?= (?:lit|gallon|kilo|met)))"
# The "in" of "a 9 in black" is no unit, and "5 a" and "two l" are no measures.
_UNIT = rf"(?!(?<= )in (?!x )[a-z])(?!(?<=[a-z] )[a-z]\b){UNIT}"
_ASPECT = r"(?: (?:long|wide|tall|high|deep|thick|in (?:length|width|height|size|diameter|weight)))?"


def _figure(name: str) -> str:
    return rf"(?<![.,/])(?P<{name}>{FIGURE}|{_WORDED})"


def _measure(name: str) -> str:
    return rf"{_figure(name)}[ -]?(?P<unit>{_UNIT}){_ASPECT}"


def _measures(found: Found) -> Iterator[Wish]:
    """One for each unit that may be meant."""
    figures = {name: figure_in(text) for name in ("low", "high", "near", "exact") if (text := found.part(name))}
    written = {
        name: found.part(name) if found.part(name)[0] in "0123456789." else f"{figures[name]:g}" for name in figures
    }
    if found.part("first_unit") and units_spelt(found.part("first_unit")) != units_spelt(found.part("unit")):
        return  # "12V to 5 amp" is no range
    for spelling in [found.part("unit")] if found.part("unit") else USUAL_UNITS:
        for unit in units_spelt(spelling):
            low, high = _bounds({name: figure * unit.size for name, figure in figures.items()})
            yield Wish(MEASURE, _label(written, spelling), low=low, high=high, facet=unit.dimension)


def _bounds(amounts: dict[str, float]) -> tuple[float | None, float | None]:
    if "exact" in amounts:
        return amounts["exact"], amounts["exact"]
    if "near" in amounts:
        return amounts["near"] / ROUGHLY, amounts["near"] * ROUGHLY
    if len(amounts) == 2:
        return min(amounts.values()), max(amounts.values())
    return amounts.get("low"), amounts.get("high")


def _label(written: dict[str, str], spelling: str) -> str:
    unit = {"w": "W", "v": "V", "l": "L", "gb": "GB", "tb": "TB", "mb": "MB", "mah": "mAh"}.get(spelling, spelling)
    lead = {("low",): "from ", ("high",): "up to ", ("near",): "around "}.get(tuple(written), "")
    return f"{lead}{' to '.join(written.values())}{' ' if unit[0].isalpha() else ''}{unit}"


def _group(found: Found) -> list[Wish]:
    count = figure_in(found.part("exact"))
    return [Wish(MEASURE, f"{found.part('group')} {count:g}", low=count, high=count, facet=COUNT)]


def _shape(found: Found) -> list[Wish]:
    return [Wish(MEASURE, found.match[0], facet=DIMENSIONS)]


def _measure_rule(name: str, pattern: str, examples: dict[str, str]) -> Rule:
    return Rule(name, pattern, examples, wishes=_measures, chance=0.6, floor=0.2, needs_number=True)


def _bare_rule(name: str, pattern: str, examples: dict[str, str]) -> Rule:
    """A figure with no unit is a price, unless the products' measures lie around it and their prices do not."""
    return Rule(name, rf"{pattern}(?![.,]\d)", examples, wishes=_measures, chance=0.1, floor=0.0, needs_number=True)


RULES = (
    _measure_rule(
        "measure",
        _measure("exact"),
        {"18W": "18 W", "one litre of oil": "1 litre", "1-1/2 inch": "1-1/2 inch", "half a pound": "0.5 pound"},
    ),
    _measure_rule(
        "measure at most",
        rf"(?:{DENIED} {_MORE}|{_LESS}) ?{_measure('high')}",
        {"under 500 ml": "up to 500 ml", "no longer than 2m": "up to 2 m"},
    ),
    _measure_rule(
        "measure at least",
        rf"(?:{DENIED} {_LESS}|{_MORE}) ?{_measure('low')}",
        {"at least 16GB": "from 16 GB", "not lighter than 2 kg": "from 2 kg"},
    ),
    _measure_rule(
        "measure or less",
        rf"{_measure('high')} (?:{OR_LESS}(?<!max)|or (?:shorter|smaller|lighter))",
        {"2 kg or less": "up to 2 kg"},
    ),
    _measure_rule(
        "measure or more",
        rf"{_measure('low')}(?: {OR_MORE}| or (?:longer|larger|bigger)|\+)",
        {"110 psi or more": "from 110 psi"},
    ),
    _measure_rule(
        "measure between",
        rf"(?!\d+-\d+/\d)(?:(?P<between>between )|from )?{_figure('low')}(?: ?(?P<first_unit>{UNIT}))?"
        rf"(?:-| - | to |(?(between) and |(?!))){_measure('high')}",
        {"between 160 and 170 cm": "160 to 170 cm", "10-12 inch": "10 to 12 inch"},
    ),
    _measure_rule("measure around", rf"{NEAR} ?{_measure('near')}", {"about 2 kg": "around 2 kg"}),
    Rule(
        "group of",
        rf"(?P<group>{GROUP_OF}) {_figure('exact')}(?![ -]?{_UNIT})",
        {"a pack of 3": "pack of 3", "set of two": "set of 2"},
        wishes=_group,
        chance=0.6,
        floor=0.2,
        needs_number=True,
    ),
    Rule(
        "dimensions",
        rf"(?<![.,/]){SHAPE}",
        {"a 5x7 ft rug": "5x7 ft", "12 by 16 inch": "12 by 16 inch"},
        wishes=_shape,
        chance=0.6,
        floor=0.1,
        needs_number=True,
    ),
    _bare_rule("figure at most", rf"{_LESS} {_figure('high')}", {"shorter than 150": "up to 150 cm"}),
    _bare_rule("figure at least", rf"{_MORE} {_figure('low')}", {"at least 160": "from 160 cm"}),
    _bare_rule("figure or more", rf"{_figure('low')} {OR_MORE}", {"160 or more": "from 160 cm"}),
    _bare_rule("figure around", rf"{NEAR} {_figure('near')}", {"around 160": "around 160 cm"}),
    _bare_rule(
        "figure between",
        rf"between {_figure('low')} and {_figure('high')}",
        {"between 160 and 170": "160 to 170 cm"},
    ),
)
