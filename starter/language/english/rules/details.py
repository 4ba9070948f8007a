"""Colours, audiences and codes. The same words may be part of a product's name, so the catalog has the last word."""

from __future__ import annotations

from ...readings import Found, Rule
from ...shared.codes import code_rules
from ...shared.facets import AUDIENCES
from ...shared.meanings import usual
from ...wish import AUDIENCE, COLOR, KIDS, Wish
from ..colors import SHADE_WORDS, SPELLINGS, SPOKEN_COLORS
from ..terms import singular
from ..things import RELATIONS

_NAME = rf"(?:{'|'.join(sorted({*SPOKEN_COLORS, *SPELLINGS}))})"
_CALLED_A_COLOR = r"[ -]colou?r(?:ed)?"
_COLOR = rf"{_NAME}(?:ish|y(?= {_NAME}\b|{_CALLED_A_COLOR}))?"
_SHADE = rf"(?:{'|'.join(sorted(SHADE_WORDS))})"


def _color(found: Found) -> list[Wish]:
    return [Wish(COLOR, found.part("color").replace("-", " "))]


def _audience(found: Found) -> list[Wish]:
    whom = singular(found.part("whom"))
    return [Wish(AUDIENCE, AUDIENCES.get(whom) or RELATIONS.get(whom) or KIDS)]


RULES = (
    usual(
        "colour",
        rf"(?P<color>(?:{_SHADE}[ -])?{_COLOR}(?: {_COLOR})?)(?:{_CALLED_A_COLOR})?",
        {"a dark blue shirt": "dark blue", "olive green": "olive green", "greyish": "greyish"},
        wishes=_color,
    ),
    Rule(  # "creamy" may be a texture and "rusty" a fault, so it is a colour only where the shop has that colour
        "like a colour",
        rf"(?P<color>(?:{_SHADE}[ -])?{_NAME}y)",
        {"a peachy dress": "peachy"},
        wishes=_color,
        chance=1.0,
        floor=0.0,
    ),
    usual(
        "audience",
        r"(?P<whom>(?:wo)?men|ladies|guys|gents|(?:fe)?males?|wmns?|kids?|child(?:ren)?|youth)(?:'?s)?",
        {"men's boots": "men", "for the kids": "kids"},
        wishes=_audience,
    ),
    Rule(
        "one of an audience",
        r"(?:for|i'?m|i am) (?:an? )?(?P<it>(?P<whom>(?:wo)?man|lady|guy))",
        {"for a man": "men"},
        wishes=_audience,
    ),
    usual(
        "age of a child", r"(?:[1-9]|1[0-2])[ -]?(?:(?:year|yr)s?[ -]olds?|y/?o)", {"a bike for my 10 year old": "kids"}
    ),
    usual(
        "relative",
        rf"(?:my|our|for(?: an?| the)?) (?:[\w-]+ ){{0,3}}?(?P<it>(?P<whom>{'|'.join(sorted(RELATIONS))})(?:'?s)?)",
        {"a scarf for my mum": "women"},
        wishes=_audience,
    ),
    *code_rules(r"(?:part|model|item|article) (?:number|no\.?)", "is", {"SKU 30235": "30235"}),
)
