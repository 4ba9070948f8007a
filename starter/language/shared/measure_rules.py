"""What the rules for measures make of their matches.

Their groups `exact`, `low`, `high` and `near` hold the figures, and `unit` the unit. A range may have a `first_unit`,
and has a `link` between its ends.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..readings import Found, Rule
from ..wish import MEASURE, Wish
from .measures import DIMENSIONS, Measures
from .units import COUNT

ROUGHLY = 1.1  # "around 10 kg" is from 10 / 1.1 to 10 × 1.1
USUAL_UNITS = ("cm", "mm", "inch", "ml", "l", "g", "kg", "w", "gb")  # what a bare figure may be in
_OF_MEMORY = re.compile(r" (?:of )?(?:ram|rom|ssd|memory|storage)\b")
_CAPITALS = {"w": "W", "v": "V", "l": "L", "gb": "GB", "tb": "TB", "mb": "MB", "mah": "mAh"}


class MeasureRules(NamedTuple):
    measures: Measures
    counts_things: Callable[[Found], bool]  # whether the words around a bare figure say what it is of

    def with_unit(self, name: str, pattern: str, examples: Mapping[str, str], chance: float = 0.6) -> Rule:
        return Rule(name, pattern, examples, wishes=self._measures, chance=chance, floor=0.2, needs_number=True)

    def bare(self, name: str, pattern: str, examples: Mapping[str, str]) -> Rule:
        """A figure with no unit is a price, unless the products' measures lie around it and their prices do not."""
        return Rule(name, pattern, examples, wishes=self._bare_measures, chance=0.1, floor=0.0, needs_number=True)

    def group_of(self, pattern: str, examples: Mapping[str, str]) -> Rule:
        return Rule("group of", pattern, examples, wishes=self.group, chance=0.6, floor=0.2, needs_number=True)

    def shape(
        self, name: str, pattern: str, examples: Mapping[str, str], wishes: Callable[[Found], Iterable[Wish]]
    ) -> Rule:
        return Rule(name, rf"(?<![.,/]){pattern}", examples, wishes=wishes, chance=0.4, floor=0.15, needs_number=True)

    def shape_wishes(self, value: str) -> list[Wish]:
        """The value must be in digits, as a listing's shapes are."""
        shapes = self.measures.shapes(value)[:1]
        return [Wish(MEASURE, value, facet=DIMENSIONS) for shape in shapes if all(shape.numbers)]

    def group(self, found: Found) -> list[Wish]:
        count = self.measures.figure_in(found.part("exact"))
        return [Wish(MEASURE, f"{found.part('group') or 'pack of'} {count:g}", low=count, high=count, facet=COUNT)]

    def in_units(self, found: Found, spellings: Sequence[str]) -> Iterator[Wish]:
        """One for each unit that may be meant."""
        texts = {name: text for name in ("low", "high", "near", "exact") if (text := found.part(name))}
        figures = {name: self.measures.figure_in(text) for name, text in texts.items()}
        written = {name: self.measures.numbers.in_digits(text) for name, text in texts.items()}
        if not any(figures.values()):
            return  # "0g sugar" is a claim, and not an amount
        if "-" in found.part("link") and figures["low"] > figures["high"]:
            return  # "12-2 ft" is twelve of them
        for spelling in spellings:
            for unit in self.measures.units_spelt(spelling):
                low, high = _bounds({name: figure * unit.size for name, figure in figures.items()})
                yield Wish(MEASURE, _value(written, spelling), low=low, high=high, facet=unit.dimension)

    def _measures(self, found: Found) -> Iterator[Wish]:
        spelling, first, units_spelt = found.part("unit"), found.part("first_unit"), self.measures.units_spelt
        if first and units_spelt(first) != units_spelt(spelling):
            return  # "12V to 5 amp" is no range
        yield from self.in_units(found, _meant_by_g(found) if spelling == "g" else [spelling])

    def _bare_measures(self, found: Found) -> Iterator[Wish]:
        return self.in_units(found, () if self.counts_things(found) else USUAL_UNITS)


def _meant_by_g(found: Found) -> list[str]:
    """Grams come before the gigabytes of "128G", and so win a tie."""
    return ["gb"] if _OF_MEMORY.match(found.match.string, found.match.end()) else ["g", "gb"]


def _bounds(amounts: dict[str, float]) -> tuple[float | None, float | None]:
    if "exact" in amounts:
        return amounts["exact"], amounts["exact"]
    if "near" in amounts:
        return amounts["near"] / ROUGHLY, amounts["near"] * ROUGHLY
    if len(amounts) == 2:
        return min(amounts.values()), max(amounts.values())
    return amounts.get("low"), amounts.get("high")


def _value(written: dict[str, str], spelling: str) -> str:
    unit = _CAPITALS.get(spelling, spelling)
    lead = {"low": "from ", "high": "up to ", "near": "around "}.get(" ".join(written), "")
    return f"{lead}{' to '.join(written.values())}{' ' if unit[0].isalpha() else ''}{unit}"
