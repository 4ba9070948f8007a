"""Sizes, as shops spell them and as shoppers do, brought to one form: `XL`, `41.5`, `UK 8`, `32x30`."""

from __future__ import annotations

import re
from functools import lru_cache

from ..language import ONE_SIZE
from ..wish import EITHER, SIZE, Wish
from ..words import folded
from .numbers import NUMBER, number_in

LETTER_ORDER = ("XXXS", "XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL", "XXXXL", "XXXXXL", "XXXXXXL")
SYSTEMS = {"us": "US", "uk": "UK"} | dict.fromkeys(
    ("eu", "eur", "euro", "european", "italian", "french", "german"), "EU"
)

EXTRA = r"(?:(?:[2-6] ?x|x{1,6}|double (?:x|extra)|(?:extra[ -]?){1,3})[ -]?(?:small|large|s|l)|[2-6]x(?! ?\d))"
_PLAIN = r"(?:small|medium|large|med|sm|lg|s|m|l)"
LETTERS = rf"(?<![\w'])(?:{EXTRA}|{_PLAIN})(?![\w'])"
SYSTEM = rf"\b(?:{'|'.join(SYSTEMS)})"
PAIR = r"(?<![\w.])(?:w?\d\d ?(?:x ?l?|/? ?l) ?\d\d|\d\d ?w ?(?:x|/|by)? ?\d\d ?l)(?!\w|\.\d)"
_TODDLER = r"(?<![\w.])[2-6]t\b"
_NUMERIC = rf"(?:{SYSTEM} ?(?:size )?)?{NUMBER}(?: ?(?:cm|mm)\b| {SYSTEM}\b)?"
ONE = rf"(?:{PAIR}|{_TODDLER}|{LETTERS}|{_NUMERIC})"
SIZES = rf"{ONE}(?:(?: or (?:an? )?| ?/ ?|-){ONE}){{0,3}}"
BARE_SIZE = re.compile(rf"{SIZES}(?: (?:waist|long|frame|tall))?")
ANY_SIZE = re.compile(ONE)
SPELT_OUT = {"S": "small", "M": "medium", "L": "large"}


def size_wish(text: str) -> Wish:
    return Wish(SIZE, EITHER.join(sizes_of(text)))


@lru_cache(maxsize=4096)
def sizes_of(label: str) -> tuple[str, ...]:
    """The sizes that a label such as "Large/XLarge" or "Italian 48" covers."""
    text = folded(label)
    if re.search(r"\b(?:one[ -]?size|o/?s|osfa|osfm|universal)\b", text):
        return (ONE_SIZE,)
    return tuple(dict.fromkeys(_canonical(found[0]) for found in ANY_SIZE.finditer(text)))


def is_only_a_size(label: str) -> bool:
    return bool(BARE_SIZE.fullmatch(folded(label))) or sizes_of(label) == (ONE_SIZE,)


def size_words(size: str) -> list[str]:
    """How a title may give a size: `XL` as "xl" or "x large"."""
    size = size.rpartition(" ")[2]
    if size not in LETTER_ORDER:
        waist, _, leg = size.partition("x")
        return [size, f"{waist}w x {leg}l"] if leg else [size.lower()]
    name = SPELT_OUT[size[-1]]
    return [name, f"size {size.lower()}"] if len(size) == 1 else [size.lower(), f"{size[:-1].lower()} {name}"]


def same_size(wanted: str, stocked: str) -> bool:
    """Numbers are never converted between systems. A size that names no system may be in any."""
    (system, _, size), (other_system, _, other) = wanted.rpartition(" "), stocked.rpartition(" ")
    is_alike = size in (other, other.partition("x")[0], other.removesuffix("T"))
    return is_alike and (system == other_system or not system or not other_system)


def size_order(size: str) -> tuple[int, float, str]:
    first = next(iter(sizes_of(size)), "")
    number = re.search(r"\d+(?:\.\d+)?", first)
    return (
        (0, LETTER_ORDER.index(first), size) if first in LETTER_ORDER else (1, float(number[0]) if number else 0, size)
    )


def _canonical(text: str) -> str:
    if re.fullmatch(PAIR, text):
        return "x".join(re.findall(r"\d+", text))
    if re.fullmatch(_TODDLER, text):
        return text.upper()
    if re.fullmatch(LETTERS, text):
        extras = int(text[0]) if text[0].isdigit() else text.count("x") + text.count("double")
        letter = "S" if re.search("s$|sm|small", text) else "M" if text[0] == "m" else "L"
        return "X" * extras + letter
    system, number = re.search(rf"{SYSTEM}(?![a-z])", text), re.search(NUMBER, re.sub(r"(?<=[a-z])(?=\d)", " ", text))
    return f"{SYSTEMS[system[0]] if system else ''} {number_in(number[0]) if number else 0:g}".strip()
