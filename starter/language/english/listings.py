"""How English listings are written: what a title names, what a text denies, and what its fields are called."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from ..language import TitleParts
from ..wish import AUDIENCE, COLOR, SIZE
from ..words import folded, words_of
from .colors import FAMILIES, FAMILIES_OF, color_of
from .common_words import FILLER_WORDS, STOP_WORDS, word_set
from .measures import FIGURE
from .sizes import is_only_a_size
from .soft_words import SOFT_WORDS
from .terms import listed_term, listed_terms
from .things import AUDIENCES, MATERIALS, MEN, PART_NOUNS, WOMEN
from .units import UNIT

ABOUT_SOMETHING_ELSE = re.compile(
    r"\b(?:also (?:available|comes) in\b|(?:is wearing|wears) (?:(?:an? |the )?size\b|an? \w+[. ]*$)"
    r"|model (?:is|wears)\b|is \d['’] ?\d|(?:shown|pictured|styled) (?:here )?with\b)",
    re.IGNORECASE,
)
_SOMETHING_ELSE_HINT = re.compile(r"also |model |w(?:ear(?:ing|s) |ith(?<=[nde] with))|['’] ?\d")

ABOUT_ORIGIN = re.compile(r"(?:made|crafted|built|produced|manufactured|grown) in\b|\borigin\b|\bimported\b")
ABOUT_A_LOAD = re.compile(r"\b(?:(?:capacity|load|limit|supports?|(?:holds?|carr(?:y|ies)) up to|rated (?:for|to))\b)")

NAMING_PHRASES = 4  # later in a title come only details
_PIECE_END = re.compile(r",(?!\d{3})|[;:|()\[\]]| -+ ")
_PHRASE_END = re.compile(rf"\. |(?<![\w.]){FIGURE}[ -]?{UNIT}")
_DEPENDENT = re.compile(r"\b(?:(for|fits?|compatible)|with|w/|without|by|featuring|includ\w+)(?= )|(?<= )in(?= )")
_JOINED = re.compile(r" (?:and|&|or|/|\+) |(?<=[a-z]{3})/(?=[a-z]{3})")
# These may follow the noun that names a product: "Knife Set", "Hoodie Black Large".
_TRAILING = {*FAMILIES, *AUDIENCES, *STOP_WORDS} - {"orange", "can"} | word_set("""
    set kit pack pair piece bundle collection edition series version combo size small medium large xs xl xxl new pro
    plus max mini free unisex adult style color navy grey
""")

FACET_NAMES = {
    COLOR: re.compile(r"\b(?:colou?rs?|farbe|couleur|colore|kleur|цвет)\b"),
    SIZE: re.compile(r"\b(?:sizes?|grosse|taille|talla|taglia|maat|размер)\b"),
    AUDIENCE: re.compile(r"^(?:gender|department|age group)$"),
}
UNNAMED_OPTION = "title"  # Shopify's name for an option that the shop did not name
UNASKED = re.compile(r"^(?:condition|price|type|brand)$|date|dimension|weight|number|rank|discontinued|asin")


def is_about_something_else(sentence: str) -> bool:
    """As "Also available in red" is. Few sentences have a hint of that, and a hint is far quicker to look for."""
    return bool(_SOMETHING_ELSE_HINT.search(sentence.lower()) and ABOUT_SOMETHING_ELSE.search(sentence))


def title_parts(title: str) -> TitleParts:
    """The details begin after the first piece, up to a comma or the like, in which one word describes another."""
    phrases: list[list[str]] = []
    made_for: list[str] = []
    leading = 0
    for piece in _PIECE_END.split(folded(title)):
        for text in _PHRASE_END.split(piece):
            dependent = _DEPENDENT.search(text)
            if dependent and dependent[1]:
                made_for += listed_terms(text[dependent.end() :])
            own = text[: dependent.start()] if dependent else text
            phrases += filter(None, map(_up_to_its_noun, _JOINED.split(own)))
        if not leading and any(len(phrase) > 1 for phrase in phrases):
            leading = len(phrases)
    del phrases[NAMING_PHRASES:]
    made_for += [phrase[-2] for phrase in phrases if len(phrase) > 1 and serves_another(phrase[-1])]
    return TitleParts(phrases, made_for, leading)


def serves_another(term: str) -> bool:
    """Whether it names a thing made for the noun before it: a coffee grinder and a coffee case are no coffee."""
    describes = term in MATERIALS or term in FAMILIES_OF or term in SOFT_WORDS or term in FILLER_WORDS
    return term in PART_NOUNS or len(term) > 4 and term.endswith("er") and not describes


def type_nouns(name: str) -> list[str]:
    """What a type holds: "Ski Boots" holds boots, and "Coats & Jackets" both."""
    phrases = (_up_to_its_noun(part) for part in re.split(r"[&,/]| and ", name))
    return [phrase[-1] for phrase in phrases if phrase]


@lru_cache(maxsize=1 << 14)
def facet_of(name: str, value: str) -> str:
    name = folded(name).strip()
    if name == UNNAMED_OPTION:
        return SIZE if is_only_a_size(value) else COLOR if color_of(value).names else ""
    known = (facet for facet, pattern in FACET_NAMES.items() if pattern.search(name))
    return "" if UNASKED.search(name) else next(known, name)


def audiences(terms: Sequence[str]) -> frozenset[str]:
    named = frozenset([AUDIENCES[term] for term in terms if term in AUDIENCES])
    return named | {MEN, WOMEN} if "unisex" in terms else named


def _up_to_its_noun(phrase: str) -> list[str]:
    terms = list(map(listed_term, words_of(phrase)))
    while terms and _names_nothing(terms[-1]):
        terms.pop()
    return terms


@lru_cache(maxsize=1 << 14)
def _names_nothing(term: str) -> bool:
    """As a number, a letter or a participle such as "unlocked" does."""
    is_a_letter = len(term) == 1 and term.isascii()
    is_a_participle = len(term) > 5 and term.endswith("ed") and not term.endswith(("eed", "bed"))
    return term in _TRAILING or not term.isalpha() or is_a_letter or is_a_participle
