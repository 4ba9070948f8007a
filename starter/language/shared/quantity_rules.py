"""The usual rules for prices, measures and sizes, made from a language's small words.

English has many more ways to say each, and so writes its own.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..readings import Found, Rule
from ..wish import LENGTH, MEASURE, Wish
from .accents import compiled, spelt
from .measure_rules import MeasureRules
from .measures import Measures
from .numbers import WITH_CENTS
from .price_rules import CURRENCY_SIGNS, PriceRules
from .size_rules import SizeWishes
from .sizes import EXTRA, LEG, WAIST, Sizes

_A_YEAR = re.compile(r"\b(?:19[6-9]|20[0-3])(?!(?<=200)0)\d\b")  # "ab 2022" is a vintage, and no price


class QuantityWords(NamedTuple):
    """Patterns, and then an example for each rule."""

    at_most: str  # before an amount
    at_least: str
    near: str
    or_less: str  # after it
    or_more: str
    or_so: str
    denied: str  # "not", and what may lie between it and a bound
    between: str
    and_: str
    from_: str
    to: str
    smaller: str  # "shorter than"
    larger: str
    cheaper: str  # "cheaper than"
    dearer: str
    budget: str  # before the most that can be spent
    costs: str  # before a rough price
    link: str  # a small word between any of those and the amount
    currency: str
    cents: str
    money_talk: str
    counted: str  # these follow a number as units do, but no product is measured in them
    numbered: str  # these come before a number that is no amount, as "age" does
    one_of_a_unit: str  # "a" or "half a", before a litre
    no_unit: str  # what only looks like a unit
    size: str  # the word, with any that lead up to it
    wears: str  # before a figure or a letter, they make it a size
    size_ends: str  # a lookahead for what may follow such a size
    no_size: str  # what only looks like a size
    examples: Mapping[str, tuple[str, str]]  # by the name of a rule: a sentence, and the wish that it finds


class QuantityRules:
    def __init__(self, words: QuantityWords, measures: Measures, sizes: Sizes) -> None:
        self._words, self._measures, self._sizes = words, measures, sizes
        self._number, self._units = measures.numbers.number, measures.units
        self._unit = rf"(?!{words.no_unit})(?!(?<=[a-z][ -])[a-z]\b)(?![wl]{measures.by}\d){measures.units.any}"
        self._is_numbered = compiled(rf"\b(?:{words.numbered}):? $").search

    def all(self) -> list[Rule]:
        return [*self._prices(), *self._with_units(), *self._bare_figures(), *self._of_sizes()]

    def amount(self, name: str) -> str:
        """A number that no unit follows, with any currency. "1 500" is one amount only after a word."""
        words, signs = self._words, CURRENCY_SIGNS
        digits = rf"(?<=[a-z] )[1-9] \d\d0(?![.,]?\d)|{WITH_CENTS}(?![.,]?\d| ?{self._unit})|{self._number}"
        digits += f"|{words.one_of_a_unit}"
        other = rf"[ -]?(?:{self._unit}|(?:{words.counted})\b)|{self._measures.by}\d|/\d"
        currency = rf"(?:,-+)?(?: ?(?:{signs}|(?:{words.currency}|{words.cents})\b))?"
        return rf"(?:(?:{signs}|eur|chf) ?)?(?P<{name}>{digits})(?!{other}){currency}"

    def _example(self, name: str) -> dict[str, str]:
        return dict([self._words.examples[name]])

    def _counts_things(self, found: Found) -> bool:
        start = found.match.start()
        return bool(self._is_numbered(found.match.string, max(start - 16, 0), start) or _A_YEAR.search(found.match[0]))

    def _prices(self) -> Iterator[Rule]:
        words, link = self._words, rf"(?::|\s|(?:{self._words.link})\b|{self._words.near}){{0,8}}"
        low, high, near = map(self.amount, ("low", "high", "near"))
        below, above = f"(?:{words.at_most}|{words.cheaper})", f"(?:{words.at_least}|{words.dearer})"
        talk = compiled(rf"{CURRENCY_SIGNS}|,-|(?<![a-z])(?:{words.currency})\b|{words.money_talk}")
        rules = PriceRules(self._measures.numbers.number_in, "budget", talk, spelt(words.cents), self._counts_things)
        patterns = {
            "price between": rf"(?:{words.between}|{words.from_}) {low} ?(?:-|{words.to}|{words.and_}) ?{high}",
            "price at most": f"(?:{words.denied} {above}|{below}|{words.budget}){link}{high}",
            "price or less": rf"(?:{words.near} )?{high},? ?(?:{words.or_less})(?! ?\d)",
            "price at least": f"(?:{words.denied} {below}|{above}){link}{low}",
            "price or more": rf"{low} ?(?:{words.or_more}|\+(?! ?\d))",
            "price around": f"(?:{words.near}|{words.costs}){link}{near}",
            "price or so": rf"{near} (?:{words.or_so})(?! ?\d)",
        }
        for name, pattern in patterns.items():
            yield from rules.limit(name, pattern, self._example(name))
        # In "no TV over 300" the denial is of the price, and not of the noun between them.
        noun = r"(?: \w{1,2})? [a-z]{3,}(?: \w{1,4})?"
        yield from rules.limit(
            "price denied", f"{words.denied}{noun} (?P<it>{above}{link}{high})", self._example("price denied"), 0.6
        )
        denial = f"{words.denied}(?={noun} {above}{link}{self._number})"
        sentence, _ = words.examples["price denied"]
        opening = "".join(compiled(f"^(?:{words.denied})").findall(sentence))
        yield Rule("denial of a price", denial, {sentence: opening}, chance=0.6, needs_number=True)
        a_range = rf"(?<![/-]){low} ?(?:-|{words.to}) ?{high}(?![/-]\d)"
        yield from rules.ranges(a_range, self._example("range of money"), {"300-400": "300 to 400"})
        has_a_currency = rf"(?={CURRENCY_SIGNS}|{self._number}(?:,-| ?{CURRENCY_SIGNS}| ?(?:{words.currency})\b))"
        yield rules.amount(has_a_currency + near, {"19,90 €": "around 19.90"})

    def _figure(self, name: str) -> str:
        numbers = self._measures.numbers
        return rf"(?<![.,/])(?P<{name}>{numbers.figure}|(?=[a-z]){numbers.number}|{self._words.one_of_a_unit})"

    def _measure(self, name: str) -> str:
        return rf"{self._figure(name)}[ -]?(?P<unit>{self._unit})(?: {self._measures.words.aspect})?"

    def _with_units(self) -> Iterator[Rule]:
        words, measures, rules = self._words, self._measures, MeasureRules(self._measures, self._counts_things)
        low, high = self._measure("low"), self._measure("high")
        less, more = f"(?:{words.at_most}|{words.smaller})", f"(?:{words.at_least}|{words.larger})"
        patterns = {
            "measure": self._measure("exact"),
            "measure at most": f"(?:{words.denied} {more}|{less}) ?{high}",
            "measure at least": f"(?:{words.denied} {less}|{more}) ?{low}",
            "measure or less": rf"{high} (?:{words.or_less})(?! ?\d)",
            "measure or more": rf"{low}(?: (?:{words.or_more})(?! ?\d)|\+)",
            "measure between": (
                rf"(?:(?P<between>{words.between}) |(?:{words.from_}) )?{self._figure('low')}"
                rf"(?: ?(?P<first_unit>{self._unit}))?(?P<link> ?- ?| (?:{words.to}) |(?(between) {words.and_} |(?!)))"
                + high
            ),
            "measure around": f"{words.near} ?{self._measure('near')}",
        }
        yield from (rules.with_unit(name, pattern, self._example(name)) for name, pattern in patterns.items())
        group = rf"{measures.words.group_of} {self._figure('exact')}(?![ -]?{self._unit}|[.,]\d)"
        yield rules.group_of(group, self._example("group of"))
        spoken = r"(?P<metres>[1-9]) ?m ?(?P<centimetres>\d\d)(?![.,]?\d)"
        yield Rule("metres and centimetres", spoken, {"1m50": "1.5 m"}, wishes=_in_metres, floor=0.2, needs_number=True)
        shape = measures.shape_pattern(measures.numbers.figure)
        yield rules.shape("dimensions", shape, {"140x200 cm": "140x200 cm"}, lambda f: rules.shape_wishes(f.match[0]))

    def _bare_figures(self) -> Iterator[Rule]:
        words, rules = self._words, MeasureRules(self._measures, self._counts_things)
        no_more = rf"(?![.,]\d|[ -]?(?:{CURRENCY_SIGNS}|(?:{words.counted}|{words.currency})\b))"
        patterns = {
            "figure at most": f"(?:{words.at_most}|{words.smaller}) {self._figure('high')}",
            "figure at least": f"(?:{words.at_least}|{words.larger}) {self._figure('low')}",
            "figure around": f"{words.near} {self._figure('near')}",
        }
        yield from (rules.bare(name, pattern + no_more, self._example(name)) for name, pattern in patterns.items())

    def _of_sizes(self) -> Iterator[Rule]:
        words, sizes, wishes, by = self._words, self._sizes, SizeWishes(self._sizes), self._measures.by
        money = rf"{CURRENCY_SIGNS}|(?:{words.currency})\b"
        no_unit = rf"(?![ -]?(?:{self._unit}|{money})|[.,/-]\d|{by}\d)(?<![cm]m)"
        pair = rf"(?:w ?)?{WAIST} ?(?:x ?l?|/? ?l|/) ?{LEG}(?!\d)"
        size = rf"(?!{pair}|0\d\d|{words.no_size})(?P<sizes>{sizes.several}){no_unit}"
        word = rf"(?:{words.size})[:.]? ?"
        span = rf"(?P<first>{self._number}) (?:{words.to}) (?P<last>{self._number}){no_unit}"
        yield Rule("size", rf"(?:(?P<system>{sizes.system}) )?{word}{size}", self._example("size"), wishes=wishes.size)
        yield Rule("size range", word + span, self._example("size range"), wishes=wishes.between, needs_number=True)
        worn = rf"(?:{words.wears}) (?P<it>{size}){words.size_ends}"
        yield Rule("wears a size", worn, self._example("wears a size"), wishes=wishes.size)
        plainly = rf"(?=(?:us|uk|eu) ?\d|[34]\d[.,]5\b|{EXTRA}\b(?<!\dx)){size}"
        yield Rule("plainly a size", plainly, {"2XL": "size XXL"}, wishes=wishes.size, floor=0.2)
        waist, leg = f"(?:{word})?(?:w ?)?(?P<waist>{WAIST}) ?", f" ?(?P<leg>{LEG}){no_unit}"
        jeans, slashed = f"{waist}(?:x ?l?|/? ?l){leg}", f"{waist}/{leg}"
        yield Rule(
            "waist and leg", jeans, {"W32 L30": "size 32x30"}, wishes=wishes.waist_and_leg, chance=1, floor=0.075
        )
        # With a slash they are a waist and a leg where the shop has that pair, and otherwise may be a double size.
        yield Rule("slashed pair", slashed, {"34/32": "size 34x32"}, wishes=wishes.waist_and_leg, chance=1, floor=0.001)
        yield Rule("double size", slashed, {"34/36": "size 34 or 36"}, wishes=wishes.double, chance=0.02, floor=0.0)
        yield Rule("bare size", rf"(?<![./-]){size}", {"41,5": "size 41.5"}, wishes=wishes.bare, chance=0.5, floor=0.0)


def _in_metres(found: Found) -> list[Wish]:
    metres = float(f"{found.part('metres')}.{found.part('centimetres')}")
    return [Wish(MEASURE, f"{metres:g} m", low=metres, high=metres, facet=LENGTH)]
