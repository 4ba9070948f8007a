"""Sizes, from those that the words settle to those that only the catalog can."""

from __future__ import annotations

from ...readings import Found, Rule
from ...wish import Wish
from ..measures import UNIT
from ..numbers import NUMBER
from ..sizes import EXTRA, LETTERS, SIZES, SYSTEM, size_wish
from .phrases import ADVERBS, FROM_NOW, HABITUALLY

# A figure with a unit is a measure, and two with a cross between them may be dimensions.
_NO_UNIT = rf"(?![ -]?(?!in [a-z]|feet){UNIT}|[./-]\d| ?(?:x|by) ?\d|[ -](?:years?|months?)\b)(?<![cm]m)"
_SIZE = rf"(?!\d+ ?x ?\d)(?P<sizes>{SIZES}){_NO_UNIT}"
_NEXT = "please|in|and|or|but|so|if|for|now|i|i'm|under|with|instead|until|till|not|today|this|feet|though|too|show"
SIZE_ENDS = rf"(?= *(?:$|[^\w '\"%-]|- |(?:{_NEXT}|{HABITUALLY}|{FROM_NOW})\b))"
_WEARER = rf"(?:i'?m|i am|s?he's|is|was|be|wears?|takes?|buy|get|order|need|in|make (?:it|that)) {ADVERBS}"


def _size(found: Found) -> list[Wish]:
    return [size_wish(f"{found.part('system')} {found.part('sizes')}")]


RULES = (
    Rule(
        "size",
        rf"(?:(?P<system>{SYSTEM}) )?(?:sizes?|sz)\b[:.]? ?(?:of )?{_SIZE}",
        {"size 9 1/2": "size 9.5", "UK size 8": "size UK 8", "size XL or XXL": "size XL or XXL"},
        wishes=_size,
    ),
    Rule(
        "size is",
        rf"(?:size(?: (?:in|for) \w+)?|feet)(?:'s| (?:is|are|to|has|changed|gone|up|down|should be))+ {ADVERBS}"
        rf"(?:an? )?(?P<it>{_SIZE})",
        {"my size is now 11": "size 11"},
        wishes=_size,
    ),
    Rule(
        "wears a size",
        rf"(?:{_WEARER}(?:about )?an?|(?:gone|went|moved|sized) (?:up|down) to(?: an?)?|wears?|takes?)"
        rf" (?:(?:wo)?men'?s )?(?P<it>{_SIZE}){SIZE_ENDS}",
        {"I'm usually a 6": "size 6", "he takes a medium": "size M"},
        wishes=_size,
    ),
    Rule(
        "a size in",
        rf"(?:(?<=, )|(?<=and )|(?<=but ))an? (?P<it>{_SIZE}) in",
        {"a 9 in boots and a 32 in jeans": "size 32"},
        wishes=_size,
    ),
    Rule("in a lettered size", rf"in (?={LETTERS})(?P<it>{_SIZE}){SIZE_ENDS}", {"in large": "size L"}, wishes=_size),
    Rule(
        "plainly a size",
        rf"(?=(?:us|uk|eu) ?\d|{NUMBER} (?:us|uk|eu)\b|{EXTRA}\b(?<!\dx)){_SIZE}",
        {"UK 8": "size UK 8", "an x-large tee": "size XL", "2XL": "size XXL"},
        wishes=_size,
        floor=0.2,
    ),
    Rule("size last", rf"(?<![./]){_SIZE} (?:size|in size)(?! \d)", {"9 in size": "size 9"}, wishes=_size, floor=0.1),
    Rule(
        "waist",
        r"(?P<sizes>\d\d)(?:\"| inch)? waist",
        {"32 waist": "size 32"},
        wishes=_size,
        needs_number=True,
    ),
    Rule(
        "waist and leg",
        r"(?:size )?(?P<sizes>w?(?:2[6-9]|3\d|4[0-4]) ?(?:x|/? ?l) ?(?:2[89]|3[0-6]))(?! ?x)" + _NO_UNIT,
        {"32x30": "size 32x30", "w32 l30": "size 32x30"},
        wishes=_size,
        floor=0.25,
        needs_number=True,
    ),
    Rule(
        "bare size",
        rf"(?<![./-]){_SIZE}",
        {"boots 9": "size 9", "a large shirt": "size L"},
        wishes=_size,
        chance=0.5,
        floor=0.0,
    ),
)
