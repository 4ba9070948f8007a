"""Measures: exact, bounded, between two figures, or rough."""

from __future__ import annotations

from collections.abc import Iterator

from ...readings import Found, Rule
from ...shared.measure_rules import MeasureRules
from ...shared.measures import FEET_AND_INCHES
from ...shared.units import METRES_IN_A_FOOT
from ...wish import LENGTH, MEASURE, Wish
from ..measures import ASPECT, BY, FIGURE, GROUP_OF, MEASURES
from ..numbers import TENS
from ..things import MATERIALS
from ..units import UNIT
from .counting import COUNTED, counts_things
from .figures import NOT_IN_DIGITS, PREPOSITION
from .phrases import AT_LEAST, AT_MOST, DENIED, NEAR, OR_LESS, OR_MORE

_LESS = rf"(?:{AT_MOST}|(?:shorter|smaller|lighter|narrower|thinner) than)"
_MORE = rf"(?:{AT_LEAST}|(?:longer|larger|bigger|heavier|wider|taller|thicker) than)"
_OR_LESS = rf"(?:{OR_LESS}(?<!max)|or (?:shorter|smaller|lighter|narrower))"
_OR_MORE = rf"(?:{OR_MORE}|or (?:longer|larger|bigger|wider|taller))"
_WORDED = (
    rf"(?:{NOT_IN_DIGITS}|one(?![ -]piece)"
    r"|(?<!and )(?<!and a )(?:half an?|(?:a )?half|(?:a )?quarter(?: of an?)?)"
    r"|an?(?= (?:lit|gallon|kilo|met|dozen)))"
)
_UNIT = (
    r"(?!(?<= )in (?!x |long\b|wide\b|tall\b|deep\b)\w)"  # "a 9 in black", "4 in 12 oz jars"
    r"(?!w and \d+ ?l)"  # a waist
    r"(?!(?<=[a-z][ -])(?:[a-z]|in|pc)\b)"  # "two l", "all in one pc"
    rf"(?!% (?:[a-z]+ )?(?:{'|'.join(sorted(MATERIALS))}))"  # "100% linen" is no share of just anything
    rf"(?![wl]{BY}\d|lt\b){UNIT}"  # "30w x 36"; "4lt" may be four lights
)
_ASPECT = rf"(?: (?:{ASPECT}|in (?:size|weight)))?"
_RESTATED = rf"(?: \({FIGURE} ?(?!pack|pk|count|ct|pc|piece){UNIT}\))?"  # "at least 24 oz (710 ml)" is one bound
_MEASURES = MeasureRules(MEASURES, counts_things)
_DOUBTFUL_UNITS = {"in": "in", "a": "amp", "lt": "l", "": "inch"}  # as written, and as labelled


def _figure(name: str) -> str:
    return rf"(?<![.,/])(?P<{name}>{FIGURE}|{_WORDED})"


def _measure(name: str) -> str:
    return rf"{_figure(name)}[ -]?(?P<unit>{_UNIT}){_ASPECT}"


def _one_unit(found: Found) -> Iterator[Wish]:
    for unit in MEASURES.units_spelt(found.part("unit")):
        yield Wish(MEASURE, f"1 {found.part('unit')}", low=unit.size, high=unit.size, facet=unit.dimension)


def _doubtful_measures(found: Found) -> Iterator[Wish]:
    return _MEASURES.in_units(found, [_DOUBTFUL_UNITS[found.part("unit")]])


def _feet_and_inches(found: Found) -> list[Wish]:
    metres = MEASURES.figure_in(found.match[0]) * METRES_IN_A_FOOT
    return [Wish(MEASURE, found.match[0], low=metres, high=metres, facet=LENGTH)]


def _doubtful_rule(name: str, pattern: str, examples: dict[str, str]) -> Rule:
    """It is a measure only where products in play have that measure."""
    return Rule(name, pattern, examples, wishes=_doubtful_measures, chance=0.01, floor=0.0, needs_number=True)


def _bare_rule(name: str, pattern: str, examples: dict[str, str]) -> Rule:
    return _MEASURES.bare(name, rf"{pattern}(?<!one)(?![.,]\d|[ -]?{COUNTED}| of\b)", examples)


RULES = (
    _MEASURES.with_unit(
        "measure",
        _measure("exact"),
        {"18W": "18 W", "one litre of oil": "1 litre", "1-1/2 inch": "1-1/2 inch", "half a pound": "0.5 pound"},
    ),
    _MEASURES.with_unit(
        "measure at most",
        rf"(?:{DENIED} {_MORE}|(?!max\b){_LESS}) ?{_measure('high')}{_RESTATED}",
        {"under 500 ml": "up to 500 ml", "no longer than 2m": "up to 2 m"},
    ),
    _MEASURES.with_unit(  # "max" is also part of names, as in "Pro Max 6.7 inch", and titles that have it outweigh this
        "measure after max", rf"max(?: of)? ?{_measure('high')}", {"max 2 kg": "up to 2 kg"}, chance=0.06
    ),
    _MEASURES.with_unit(
        "measure at least",
        rf"(?:{DENIED} {_LESS}|{_MORE}|from) ?{_measure('low')}{_RESTATED}",
        {"at least 16GB": "from 16 GB", "from 160 cm": "from 160 cm", "not lighter than 2 kg": "from 2 kg"},
    ),
    _MEASURES.with_unit(
        "measure or less",
        rf"{_measure('high')} {_OR_LESS}",
        {"2 kg or less": "up to 2 kg"},
    ),
    _MEASURES.with_unit(
        "measure or more",
        rf"{_measure('low')}(?: {_OR_MORE}|\+)",
        {"110 psi or more": "from 110 psi"},
    ),
    _MEASURES.with_unit(
        "measure between",
        rf"(?:(?P<between>between )|from )?(?!\d+-\d+/\d|(?:{'|'.join(TENS.split())})-)"
        rf"{_figure('low')}(?: ?(?P<first_unit>{UNIT}))?"
        rf"(?P<link>(?<!ty)-| - | to |(?(between) and |(?!))){_measure('high')}",
        {"between 160 and 170 cm": "160 to 170 cm", "10-12 inch": "10 to 12 inch"},
    ),
    _MEASURES.with_unit("measure around", rf"{NEAR} ?{_measure('near')}{_RESTATED}", {"about 2 kg": "around 2 kg"}),
    Rule(
        "one of a unit",
        r"(?P<unit>(?:gallon|lit(?:er|re)|pint|quart|kilo|pound)(?= of\b)|dozen)",
        {"gallon of milk": "1 gallon", "dozen eggs": "1 dozen"},
        wishes=_one_unit,
        floor=0.0,
    ),
    _doubtful_rule(
        "measure with a doubtful unit",
        rf"(?![a-z]){_figure('exact')} ?(?!{PREPOSITION})(?P<unit>in(?= \w)|lt|(?<=\d)a)",
        {"a 3 in socket": "3 in", "16A fuse": "16 amp", "5 lt": "5 L"},
    ),
    Rule(
        "mixed fraction",
        r"(?P<exact>\d\d?[ -]\d\d?/(?:16|[248]))",
        {"1 1/8 headset": "1 1/8 inch"},
        wishes=_doubtful_measures,
        floor=0.01,
        needs_number=True,
    ),
    Rule(
        "feet and inches",
        rf"(?<![.,/]){FEET_AND_INCHES}",
        {"a 6'2 surfboard": "6'2", "5 ft 3 inches": "5 ft 3 inches"},
        wishes=_feet_and_inches,
        chance=0.6,
        floor=0.2,
        needs_number=True,
    ),
    _MEASURES.group_of(
        rf"(?P<group>{GROUP_OF}) (?!\d*[.,/]\d){_figure('exact')}(?![ -]?(?:{_UNIT}|{COUNTED}))",
        {"a pack of 3": "pack of 3", "set of two": "set of 2"},
    ),
    Rule(
        "to a pack",
        rf"{_figure('exact')} (?:in count|(?:to a|in a|per) (?:pack|box|case|set))",
        {"48 in count": "pack of 48", "10 to a box": "pack of 10"},
        wishes=_MEASURES.group,
        needs_number=True,
    ),
)

BARE_RULES = (
    _bare_rule("figure at most", rf"{_LESS} {_figure('high')}", {"shorter than 150": "up to 150 cm"}),
    _bare_rule("figure at least", rf"{_MORE} {_figure('low')}", {"at least 160": "from 160 cm"}),
    _bare_rule("figure or less", rf"{_figure('high')} {_OR_LESS}", {"150 or shorter": "up to 150 cm"}),
    _bare_rule("figure or more", rf"{_figure('low')} {_OR_MORE}", {"160 or longer": "from 160 cm"}),
    _bare_rule("figure around", rf"{NEAR} {_figure('near')}", {"around 160": "around 160 cm"}),
    _bare_rule(
        "figure between",
        rf"(?P<between>between )?{_figure('low')}(?P<link>(?(between) and |(?: to |-)))(?=\d\d){_figure('high')}",
        {"between 160 and 170": "160 to 170 cm", "150-155": "150 to 155 cm"},
    ),
)
