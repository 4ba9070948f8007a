"""Sizes, from those that the words settle to those that only the catalog can."""

from __future__ import annotations

from ...readings import Rule
from ...shared.size_rules import SizeWishes
from ...shared.sizes import EXTRA, LEG, LETTERS, WAIST
from ..measures import BY
from ..numbers import NUMBER
from ..sizes import SIZES, SIZING, SYSTEM
from ..units import UNIT
from .phrases import ADVERBS, FROM_NOW, HABITUALLY

# A figure with a unit is a measure, and two with a cross between them may be dimensions.
_NO_UNIT = (
    rf"(?![ -]?(?!in (?!x |by |long|wide|tall)[a-z]){UNIT}|[./-]\d|(?: wide| long)?{BY}\d| \d\d?(?:/|{BY})\d"
    r"|#| ?\+ ?\d|[ -](?:years?|months?|pairs?(?! of))\b)(?<![cm]m)"
)
_NO_SIDE = rf"(?<!\dx )(?<!\d x )(?<!\d by )(?!w?\d+ ?w?{BY}l?\d)"
_SIZE = rf"{_NO_SIDE}(?!0\d\d)(?P<sizes>{SIZES}){_NO_UNIT}"
_NEXT = "please|in|and|or|but|so|if|for|now|i|i'm|under|with|instead|until|till|not|today|this|feet|though|too|show"
SIZE_ENDS = rf"(?= *(?:$|[^\w '\"%-]|- |(?:{_NEXT}|{HABITUALLY}|{FROM_NOW})\b))"
_WEARER = rf"(?:i'?m|i am|s?he's|is|was|be|wears?|takes?|buy|get|order|need|in|make (?:it|that)) {ADVERBS}"
# In "queen size 4 drawer bed" the size has been given already.
_NOT_YET_GIVEN = "".join(
    rf"(?<!\b{name}[ -])" for name in ("king", "queen", "twin", "full", "travel", "bite", "snack", "fun", "family")
)
_SIZE_WORD = rf"{_NOT_YET_GIVEN}(?:sizes?|sz)\b ?[:.]? ?(?:of |number |no\.? (?=\d))?"
_WISHES = SizeWishes(SIZING)

RULES = (
    Rule(
        "size",
        rf"(?:(?P<system>{SYSTEM}) )?{_SIZE_WORD}{_SIZE}",
        {"size 9 1/2": "size 9.5", "UK size 8": "size UK 8", "size XL or XXL": "size XL or XXL"},
        wishes=_WISHES.size,
    ),
    Rule(
        "size range",
        rf"(?<!from )(?<!from a )(?<!change )(?P<between>between (?:an? )?)?{_SIZE_WORD}(?P<first>{NUMBER})"
        rf" (?(between)(?:and|to)|to) (?:an? )?(?:size )?(?P<last>{NUMBER}){_NO_UNIT}",
        {"size 9 to 10": "size 9 or 9.5 or 10", "between a size 6 and an 8": "size 6 or 7 or 8"},
        wishes=_WISHES.between,
        needs_number=True,
    ),
    Rule(
        "size with a width",
        rf"{_SIZE_WORD}(?![0-3]\b)(?P<sizes>\d\d?(?:\.5)?) ?[mw]\b(?!{BY}\d)(?: us)?",
        {"size 9 m": "size 9", "size 10.5W": "size 10.5"},
        wishes=_WISHES.size,
        floor=0.003,  # only a little likelier than metres or watts
        needs_number=True,
    ),
    Rule(
        "size of feet",
        rf"(?:have|has|got|for|my|his|her|fits?) (?:\w+ )?(?P<it>size (?P<sizes>{SIZES}) feet)",
        {"I have size 11 feet": "size 11"},
        wishes=_WISHES.size,
        needs_number=True,
    ),
    Rule(
        "size is",
        rf"(?:size(?: (?:in|for) \w+)?|feet)(?:'s| (?:is|are|was|to|has|changed|gone|up|down|should be))+ {ADVERBS}"
        rf"(?:an? )?(?P<it>{_SIZE})",
        {"my size is now 11": "size 11"},
        wishes=_WISHES.size,
    ),
    Rule(
        "wears a size",
        rf"(?:{_WEARER}(?:about )?an?|(?:gone|went|moved|sized) (?:up|down) to(?: an?)?|wears?|takes?)"
        rf" (?:(?:wo)?men'?s )?(?P<it>{_SIZE}){SIZE_ENDS}",
        {"I'm usually a 6": "size 6", "he takes a medium": "size M"},
        wishes=_WISHES.size,
    ),
    Rule(
        "a size in",
        rf"(?:(?<=, )|(?<=and )|(?<=but ))an? (?P<it>{_SIZE}) in",
        {"a 9 in boots and a 32 in jeans": "size 32"},
        wishes=_WISHES.size,
    ),
    Rule(
        "in a lettered size",
        rf"in (?={LETTERS})(?P<it>{_SIZE}){SIZE_ENDS}",
        {"in large": "size L"},
        wishes=_WISHES.size,
    ),
    Rule(
        "plainly a size",
        rf"(?=(?:us|uk|eu) ?\d|{NUMBER} (?:us|uk|eu)\b|{EXTRA}\b(?<!\dx)){_SIZE}",
        {"UK 8": "size UK 8", "an x-large tee": "size XL", "2XL": "size XXL"},
        wishes=_WISHES.size,
        floor=0.2,
    ),
    Rule(
        "size last",
        rf"(?<![./*]){_SIZE}(?: wide| narrow| plus)? (?:sized?|in size)(?! \d)",
        {"9 in size": "size 9", "an 8 wide size": "size 8"},
        wishes=_WISHES.size,
        floor=0.1,
    ),
    Rule(
        "waist",
        r"(?P<sizes>\d\d)(?:\"| inch)? waist",
        {"32 waist": "size 32"},
        wishes=_WISHES.size,
        needs_number=True,
    ),
    Rule(
        "waist and leg",
        rf"(?:size )?w?(?P<waist>{WAIST})(?: ?(?:x ?l?|/? ?l) ?|(?P<named> ?w(?:aist)?)(?:{BY}|[ /]| and ))"
        rf"(?P<leg>{LEG})(?(named)(?: ?l| leg| length| inseam)?)(?! ?x){_NO_UNIT}",
        {"32x30": "size 32x30", "w32 l30": "size 32x30", "34W by 32L": "size 34x32"},
        wishes=_WISHES.waist_and_leg,
        chance=1.0,
        floor=0.075,  # a little likelier than dimensions, which ignore the order of the two
        needs_number=True,
    ),
    Rule(
        "waist and leg, if the shop has them",
        rf"(?P<waist>\d\d)(?: ?w| wide){BY}(?P<leg>{LEG})(?: ?l| long| length)(?! ?x){_NO_UNIT}",
        {"50 wide by 30 long": "size 50x30"},
        wishes=_WISHES.waist_and_leg,
        chance=1.0,
        floor=0.059,  # a little less likely than dimensions
        needs_number=True,
    ),
    Rule(
        "bare size",
        rf"(?<![./-]){_SIZE}",
        {"boots 9": "size 9", "a large shirt": "size L"},
        wishes=_WISHES.bare,
        chance=0.5,
        floor=0.0,
    ),
)
