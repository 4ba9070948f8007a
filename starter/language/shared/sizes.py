"""Sizes, as shops spell them and as shoppers do, brought to one form: `XL`, `41.5`, `UK 8`, `32x30`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ..wish import EITHER, SIZE, Wish
from ..words import folded
from .numbers import Numbers

ONE_SIZE = "one size"
LETTER_ORDER = ("XXXS", "XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL", "XXXXL", "XXXXXL", "XXXXXXL")
SPELT_OUT = {"S": "small", "M": "medium", "L": "large"}

EXTRA = r"(?:(?:[2-6] ?x|x{1,6}|double (?:x|extra)|(?:extra[ -]?){1,3})[ -]?(?:small|large|s|l)|[2-6]x(?! ?\d))"
_PLAIN = r"(?:small|medium|large|med|sm|lg|s|m|l)"
LETTERS = rf"(?<![\w'])(?:{EXTRA}|{_PLAIN})(?![\w'])"
PAIR = r"(?<![\w.])(?:w?\d\d ?(?:x ?l?|/? ?l) ?\d\d|\d\d ?w ?(?:x|/|by)? ?\d\d ?l)(?!\w|\.\d)"
WAIST, LEG = r"(?:2[6-9]|3\d|4[0-4])", r"(?:2[89]|3[0-6])"
DOUBLE_SIZE_STEP = 2  # 34/36 may be two dress sizes, where 34/32 can only be a waist and a leg
_TODDLER = r"(?<![\w.])[2-6]t\b"
_SLASHED_PAIR = re.compile(rf"(?<![\w.])w?({WAIST}) ?/ ?({LEG})(?!\w)")
_ONE_SIZE = "one[ -]?size|o/?s|osfa|osfm|universal"


class SizeWords(NamedTuple):
    systems: Mapping[str, str]  # "european" is `EU`
    size: str  # the word itself
    either: str  # a pattern for what parts two alternatives
    one_size: str = _ONE_SIZE  # a pattern for its names besides the international ones
    after: str = "waist|long|frame|tall"  # a pattern for the words that may end the label of a size
    slashes_pairs: bool = False  # whether "32/30" is a waist and a leg


class Sizes:
    """Its patterns are for the rules: `one` finds a size, and `several` some alternatives."""

    def __init__(self, numbers: Numbers, words: SizeWords) -> None:
        self.numbers, self._words = numbers, words
        self.system = rf"\b(?:{'|'.join(words.systems)})"
        numeric = rf"(?:{self.system} ?(?:{words.size} )?)?{numbers.number}(?: ?(?:cm|mm)\b| {self.system}\b)?"
        self.one = rf"(?:{PAIR}|{_TODDLER}|{LETTERS}|{numeric})"
        self.several = rf"{self.one}(?:(?:{words.either}| ?/ ?|-){self.one}){{0,3}}"
        self._bare, self._any = re.compile(rf"{self.several}(?: (?:{words.after}))?"), re.compile(self.one)
        self._one_size = re.compile(rf"\b(?:{_ONE_SIZE}|{words.one_size})\b")
        self.of = lru_cache(4096)(self._of)

    def wish(self, text: str) -> Wish:
        return Wish(SIZE, EITHER.join(self.of(text)))

    def is_only_a_size(self, label: str) -> bool:
        return bool(self._bare.fullmatch(folded(label))) or self.of(label) == (ONE_SIZE,)

    def in_titles(self, size: str) -> list[str]:
        """How a title may give a size: `XL` as "xl" or "x large"."""
        size = size.rpartition(" ")[2]
        if size not in LETTER_ORDER:
            waist, _, leg = size.partition("x")
            return [size, f"{waist}w x {leg}l"] if leg else [size.lower()]
        name, letters = SPELT_OUT[size[-1]], size.lower()
        return [name, f"{self._words.size} {letters}"] if len(size) == 1 else [letters, f"{letters[:-1]} {name}"]

    def order(self, size: str) -> tuple[int, float, str]:
        first = next(iter(self.of(size)), "")
        if first in LETTER_ORDER:
            return 0, LETTER_ORDER.index(first), size
        number = re.search(r"\d+(?:\.\d+)?", first)
        return 1, float(number[0]) if number else 0, size

    def _of(self, label: str) -> tuple[str, ...]:
        """The sizes that a label such as "Large/XLarge" or "Italian 48" covers."""
        text = folded(label)
        if self._one_size.search(text):
            return (ONE_SIZE,)
        if self._words.slashes_pairs:
            text = _SLASHED_PAIR.sub(_unslashed, text)
        return tuple(dict.fromkeys(self._canonical(found[0]) for found in self._any.finditer(text)))

    def _canonical(self, text: str) -> str:
        if re.fullmatch(PAIR, text):
            return "x".join(re.findall(r"\d+", text))
        if re.fullmatch(_TODDLER, text):
            return text.upper()
        if re.fullmatch(LETTERS, text):
            extras = int(text[0]) if text[0].isdigit() else text.count("x") + text.count("double")
            letter = "S" if re.search("s$|sm|small", text) else "M" if text[0] == "m" else "L"
            return "X" * extras + letter
        system = re.search(rf"{self.system}(?![a-z])", text)
        number = re.search(self.numbers.number, re.sub(r"(?<=[a-z])(?=\d)|(?<=\d)(?=[cm]m)", " ", text))
        value = self.numbers.number_in(number[0]) if number else 0
        return f"{self._words.systems[system[0]] if system else ''} {value:g}".strip()


def same_size(wanted: str, stocked: str) -> bool:
    """Numbers are never converted between systems. A size that names no system may be in any."""
    (system, _, size), (other_system, _, other) = wanted.rpartition(" "), stocked.rpartition(" ")
    is_alike = size in (other, other.partition("x")[0], other.removesuffix("T"))
    return is_alike and (system == other_system or not system or not other_system)


def _unslashed(pair: re.Match[str]) -> str:
    waist, leg = pair.groups()
    return f"{waist}x{leg} {waist} {leg}" if int(leg) - int(waist) == DOUBLE_SIZE_STEP else f"{waist}x{leg}"
