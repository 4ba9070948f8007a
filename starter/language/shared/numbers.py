"""How a language writes numbers, and the whole of that for the languages that have a decimal comma."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..words import word_set
from .accents import one_of, spelt

FRACTION = r"(?:\d{1,3}[ -])?\d{1,2}/(?:64|32|16|[2348])(?!\d)"
_GROUPED = r"[1-9]\d{0,2}(?:(?:[.']\d{3}){1,3}| 000)"  # 1.500, 1'500 or 2 000
_DIGITS = rf"(?:{_GROUPED}(?:,\d\d?)?|\d{{1,9}}(?:[.,]\d\d?)?)(?![.,]?\d)"
WITH_CENTS = r"\d{1,4}(?:€| euros? )\d\d"  # 19€90
HUNDRED = 100


class Numbers(NamedTuple):
    """Each pattern is followed by the function that gives the value of what it matches."""

    number: str  # as a shopper types one, in digits or in words
    number_in: Callable[[str], float]
    figure: str  # before a unit, as listings write it: 0.75, 1-1/2
    figure_in: Callable[[str], float]  # which reads numbers in words too
    few: str  # one to twelve, in words
    in_digits: Callable[[str], str]  # a figure, as a wish's value keeps it
    written: Callable[[float], str]  # as a reply gives it
    has_any: Callable[[str], object]


def fraction_in(text: str) -> float | None:
    found = re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", text)
    return int(found[1] or 0) + int(found[2]) / int(found[3]) if found else None


def with_a_decimal_comma(values: Mapping[str, float], joint: str, articles: str, half: str) -> Numbers:
    """`values` has the words that numbers are made of, and `joint` is the pattern between two of them.

    The `articles` are no number when alone, and `half` is the pattern for half of a unit.
    """
    spellings = {
        spelling.replace("_", " "): value
        for words, value in values.items()
        for spelling in word_set(words.replace(" ", "_"))
    }
    part = one_of(spellings).replace(" ", "[ -]")
    in_words = rf"(?!{spelt(articles)}\b){part}(?:{joint}{part}){{0,7}}\b"
    parts, is_a_half = re.compile(part).findall, re.compile(spelt(half)).fullmatch

    def number_in(text: str) -> float:
        if text[0].isdigit():
            return _digits_in(text)
        return 0.5 if is_a_half(text) else _sum_of([spellings[found.replace("-", " ")] for found in parts(text)])

    return Numbers(
        number=rf"(?<!\w)(?<!\d[.,])(?:{_DIGITS}(?: 1/2)?|{in_words})",
        number_in=number_in,
        figure=rf"(?:{FRACTION}|{_GROUPED}(?![.,]?\d)|\d{{1,7}}(?:[.,]\d{{1,4}})?)",
        figure_in=number_in,
        few=rf"\b{one_of(word for word, value in spellings.items() if value in range(2, 13) and ' ' not in word)}\b",
        in_digits=lambda figure: f"{number_in(figure):g}",
        written=lambda number: f"{number:g}".replace(".", ","),
        has_any=re.compile(rf"\d|\b(?:{part}|{spelt(half)})").search,
    )


def _digits_in(text: str) -> float:
    """A dot or a space before three digits groups thousands, except after a zero: 0.750 l is no 750 litres."""
    fraction = fraction_in(text)
    if fraction is not None:
        return fraction
    whole, has_a_half = re.subn(" 1/2$", "", re.sub("€| euros? ", ",", text))
    if not whole.startswith("0"):
        whole = re.sub(r"[.' ](?=\d{3}\b)", "", whole)
    return float(whole.replace(",", ".")) + has_a_half / 2


def _sum_of(values: list[float]) -> float:
    """Of 2, 100 and 50, it is 250: a hundred or a thousand multiplies what has come since the last thousand."""
    total = 0.0
    for value in values:
        rest = total % 1000
        total += max(rest, 1) * value - rest if value >= HUNDRED else value
    return total
