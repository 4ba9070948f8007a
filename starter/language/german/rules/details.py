"""Colours, audiences and codes. The same words may be part of a product's name, so the catalog has the last word."""

from __future__ import annotations

from ...readings import Found, Rule
from ...shared.accents import by_word, one_of
from ...shared.codes import code_rules
from ...shared.meanings import usual
from ...wish import AUDIENCE, Wish
from ..colors import COLOR_WORDS
from ..terms import GLOSSARY, term_of
from ..things import THINGS
from .phrases import MY, A, E

_RELATIONS = by_word(THINGS.relations)
RELATION = one_of(_RELATIONS)
_COLORS = COLOR_WORDS
_WHOM = "damen|frauen|herren|männer|kinder|mädchen|jungen|baby"


def _audience(found: Found) -> list[Wish]:
    whom = found.part("whom")
    return [Wish(AUDIENCE, _RELATIONS.get(whom) or GLOSSARY.audiences[term_of(whom)])]


RULES = (
    usual(
        "colour",
        rf"""
            (?!(?<=ich )weiß\b|weiß (?:ich|nicht|noch)\b)
            (?P<color>(?:{_COLORS.shade}{E} |{_COLORS.any}-?)?{_COLORS.spoken}{_COLORS.ending}
            |{_COLORS.any}farb(?:en|ig){E}|(?<=farbe ){_COLORS.any})(?:[ -]meliert{E})?
        """,
        {"ein dunkelblaues Hemd": "dark blue", "in gruen": "green", "cremefarbene Socken": "cream"},
        wishes=_COLORS.wishes,
    ),
    usual(
        "audience",
        rf"(?P<whom>{_WHOM}|männern|kindern|jungs|babys|kids|kind|kleinkind(?:er)?|dame)",
        {"Stiefel für Herren": "men", "für Kinder": "kids"},
        wishes=_audience,
    ),
    Rule(
        "audience in a compound",
        rf"(?P<it>(?P<whom>{_WHOM}))[a-z]{{3,}}",
        {"eine Damenjacke": "women"},
        wishes=_audience,
        chance=1.0,
        floor=0.05,
    ),
    usual(
        "age of a child",
        rf"""
            (?:[1-9]|1[0-2])[ -]?(?:jährig{E}|jahre alt{E})
            |(?:(?<=, )|(?:er |sie )?(?:ist|wird) )(?:[1-9]|1[0-2]) jahre(?: alt)?
            |(?:er|sie) (?:ist|wird) (?:[1-9]|1[0-2])
        """,
        {"für meinen 8-jährigen Sohn": "kids"},
    ),
    usual(
        "relative",
        rf"(?:{MY}|für {A}|für den|für die) (?:(?!klein|\d)[\w-]+ ){{0,2}}?(?P<it>(?P<whom>{RELATION}))",
        {"ein Schal für meine Mutter": "women"},
        wishes=_audience,
    ),
    *code_rules(r"(?:artikel|art|bestell|modell)\.?[ -]?(?:nummer|nr\.?)", "ist", {"Art.-Nr. 30235": "30235"}),
)
