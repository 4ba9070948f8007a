"""Sizes, as shops spell them and as shoppers do, brought to one form: `XL`, `41.5`, `UK 8`, `32x30`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ..wish import EITHER, SIZE, Wish
from ..words import folded
from .numbers import NUMBER, number_in
from .prices import Span, blanked

ONE_SIZE = "one size"
LETTER_ORDER = ("XXXS", "XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL", "XXXXL", "XXXXXL")
SYSTEMS = {"us": "US", "uk": "UK"} | dict.fromkeys(
    ("eu", "eur", "euro", "european", "italian", "french", "german"), "EU"
)

_EXTRA = r"(?:(?:[2-5] ?x|x{1,5}|double (?:x|extra)|(?:extra[ -]?){1,3})[ -]?(?:small|large|s|l)|[2-5]x(?! ?\d))"
_PLAIN = r"(?:small|medium|large|med|sm|lg|s|m|l)"
_LETTERS = rf"(?<![\w'])(?:{_EXTRA}|{_PLAIN})(?![\w'])"
_SYSTEM = rf"\b(?:{'|'.join(SYSTEMS)})"
_PAIR = r"(?<![\w.])w?\d\d ?(?:x|/? ?l) ?\d\d(?![\w.])"
_NUMERIC = rf"(?:{_SYSTEM} ?(?:size )?)?{NUMBER}(?: ?(?:cm|mm)\b| {_SYSTEM}\b)?"
_ONE = rf"(?:{_PAIR}|{_LETTERS}|{_NUMERIC})"
_SIZES = rf"(?P<sizes>{_ONE}(?:(?: or (?:an? )?| ?/ ?|-){_ONE}){{0,3}})"
_USUALLY = r"(?:(?:usually|normally|always|generally|typically|now|actually|probably|about) ){0,2}"
_ENDS = r"(?= *(?:$|[^\w ]|(?:please|in|and|or|but|if|for|now|these|usually|normally|i|under|with|instead|until)\b))"
PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:(?P<system>{_SYSTEM}) )?\b(?:sizes?|sz)\b[:.]? ?(?:(?:is|of|to|now|has|changed|an?) ){{0,4}}{_SIZES}",
        rf"(?:\bi'?m|\bi am|'s|\bis) {_USUALLY}an? {_SIZES}{_ENDS}",
        rf"\b(?:wears?|takes?|rides?) {_USUALLY}(?:an? )?{_SIZES}{_ENDS}",
        rf"\b(?:in|need|make (?:it|that)) an? {_SIZES}{_ENDS}",
        rf"\bin (?={_LETTERS}){_SIZES}{_ENDS}",
        rf"(?=\b(?:us|uk|eu) ?\d|{NUMBER} (?:us|uk|eu)\b|(?<![\w']){_EXTRA}\b|{_PAIR}){_SIZES}",
        rf"(?<![\w.]){_SIZES} (?:size|in size)\b",
        r"(?<![\w.])(?P<sizes>\d\d)(?:\"| inch)? waist\b",
    )
]
BARE_SIZE = re.compile(rf"{_SIZES}(?: (?:waist|long|frame|tall))?")
ANY_SIZE = re.compile(_ONE)


def sizes_in(text: str) -> Iterator[tuple[Span, Wish]]:
    """The sizes that folded text plainly gives. A bare "9" or "medium" may be one too, but only a catalog can tell."""
    for pattern in PATTERNS:
        for found in pattern.finditer(text):
            text = blanked(text, found.span())
            yield found.span(), size_wish(f"{found.groupdict().get('system') or ''} {found['sizes']}")


def size_wish(text: str) -> Wish:
    return Wish(SIZE, EITHER.join(sizes_of(text)))


@lru_cache(maxsize=4096)
def sizes_of(label: str) -> tuple[str, ...]:
    """The sizes that a label such as "Large/XLarge" or "Italian 48" covers."""
    text = folded(label)
    if re.search(r"\b(?:one[ -]?size|o/?s|osfa|osfm|universal)\b", text):
        return (ONE_SIZE,)
    return tuple(dict.fromkeys(_canonical(found[0]) for found in ANY_SIZE.finditer(text)))


def same_size(wanted: str, stocked: str) -> bool:
    """Numbers are never converted between systems. A size that names no system may be in any."""
    (system, _, size), (other_system, _, other) = wanted.rpartition(" "), stocked.rpartition(" ")
    return size in (other, other.partition("x")[0]) and (system == other_system or not system or not other_system)


def size_order(size: str) -> tuple[int, float, str]:
    first = next(iter(sizes_of(size)), "")
    number = re.search(r"\d+(?:\.\d+)?", first)
    return (
        (0, LETTER_ORDER.index(first), size) if first in LETTER_ORDER else (1, float(number[0]) if number else 0, size)
    )


def _canonical(text: str) -> str:
    if re.fullmatch(_PAIR, text):
        return "x".join(re.findall(r"\d+", text))
    if re.fullmatch(_LETTERS, text):
        extras = int(text[0]) if text[0].isdigit() else text.count("x") + text.count("double")
        letter = "S" if re.search("s$|sm|small", text) else "M" if text[0] == "m" else "L"
        return "X" * extras + letter
    system, number = re.search(rf"{_SYSTEM}(?![a-z])", text), re.search(NUMBER, re.sub(r"(?<=[a-z])(?=\d)", " ", text))
    return f"{SYSTEMS[system[0]] if system else ''} {number_in(number[0]) if number else 0:g}".strip()
