"""Colours, audiences and codes. The same words may be part of a product's name, so the catalog has the last word."""

from __future__ import annotations

from ...readings import Found
from ...shared.accents import by_word, one_of
from ...shared.codes import code_rules
from ...shared.meanings import usual
from ...wish import AUDIENCE, Wish
from ..colors import COLOR_WORDS
from ..terms import GLOSSARY, term_of
from ..things import THINGS
from .phrases import ES, MY

_RELATIONS = by_word(THINGS.relations)
RELATION = one_of(_RELATIONS)
_COLORS = COLOR_WORDS
_A_CHILDS_AGE = r"(?:[1-9]|1[0-2]) ans|\d\d? mois"


def _audience(found: Found) -> list[Wish]:
    return [Wish(AUDIENCE, GLOSSARY.audiences[term_of(found.part("whom"))])]


def _of_a_relative(found: Found) -> list[Wish]:
    return [Wish(AUDIENCE, _RELATIONS[found.part("whom")])]


RULES = (
    usual(
        "colour",
        rf"""
            (?P<color>{_COLORS.spoken}{ES}(?:[ -]{_COLORS.any}{ES})?(?: {_COLORS.shade}{ES})?
            |(?:(?<=couleur )|(?<=coloris )){_COLORS.any})(?: chiné{ES})?
        """,
        {"des bottes bleu foncé": "dark blue", "une chemise blanche": "white", "couleur crème": "cream"},
        wishes=_COLORS.wishes,
    ),
    usual(
        "audience",
        "(?<!ma )(?:petite? )?(?P<whom>(?:femme|dame|homme|enfant|fille|fillette|garçon|bébé)s?)",
        {"des bottes pour homme": "men", "pour les enfants": "kids"},
        wishes=_audience,
    ),
    usual(
        "age of a child",
        f"""
            (?:{MY} (?:petite?-? ?)?{RELATION} |(?:enfant|fille|garçon|bébé) )?
            (?:de|(?:qui |il |elle )?a) (?:{_A_CHILDS_AGE})
        """,
        {"pour mon fils de 8 ans": "kids"},
    ),
    usual(
        "relative",
        rf"""
            (?:{MY}|pour une?) (?:(?:petite?|grande?|belle|beau|meilleure?)[ -])?
            (?P<it>(?P<whom>{RELATION})(?<!une fille))
        """,
        {"une écharpe pour ma mère": "women"},
        wishes=_of_a_relative,
    ),
    *code_rules(r"réf(?:érence|\.)?|code(?: article| produit|-barres?)?", "est", {"réf. 30235": "30235"}),
)
