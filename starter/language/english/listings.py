"""How English listings are written: what a title names, what a text denies, and what its fields are called."""

from __future__ import annotations

import re
from functools import lru_cache

from ..shared.colors import FAMILIES, FAMILIES_OF
from ..shared.facets import AUDIENCES, audience_reader, facet_reader
from ..shared.titles import PIECE_END, Titles
from ..words import word_set, words_of
from .colors import COLORS
from .common_words import FILLER_WORDS, STOP_WORDS
from .measures import FIGURE
from .sizes import SIZING
from .soft_words import SOFT_WORDS
from .terms import listed_term, listed_terms
from .things import MATERIALS, PART_NOUNS
from .units import UNIT

ABOUT_SOMETHING_ELSE = re.compile(
    r"\b(?:also (?:available|comes) in\b|(?:is wearing|wears) (?:(?:an? |the )?size\b|an? \w+[. ]*$)"
    r"|model (?:is|wears)\b|is \d['’] ?\d|(?:shown|pictured|styled) (?:here )?with\b)",
    re.IGNORECASE,
)
_SOMETHING_ELSE_HINT = re.compile(r"also |model |w(?:ear(?:ing|s) |ith(?<=[nde] with))|['’] ?\d")

ABOUT_ORIGIN = re.compile(r"(?:made|crafted|built|produced|manufactured|grown) in\b|\borigin\b|\bimported\b")
ABOUT_A_LOAD = re.compile(r"\b(?:(?:capacity|load|limit|supports?|(?:holds?|carr(?:y|ies)) up to|rated (?:for|to))\b)")

_PHRASE_END = re.compile(rf"\. |(?<![\w.]){FIGURE}[ -]?{UNIT}")
_DEPENDENT = re.compile(r"\b(?:(for|fits?|compatible)|with|w/|without|by|featuring|includ\w+)(?= )|(?<= )in(?= )")
_JOINED = re.compile(r" (?:and|&|or|/|\+) |(?<=[a-z]{3})/(?=[a-z]{3})")
# These may follow the noun that names a product: "Knife Set", "Hoodie Black Large".
_TRAILING = {*FAMILIES, *AUDIENCES, *STOP_WORDS} - {"orange", "can"} | word_set("""
    set kit pack pair piece bundle collection edition series version combo size small medium large xs xl xxl new pro
    plus max mini free unisex adult style color navy grey
""")


def is_about_something_else(sentence: str) -> bool:
    """As "Also available in red" is. Few sentences have a hint of that, and a hint is far quicker to look for."""
    return bool(_SOMETHING_ELSE_HINT.search(sentence.lower()) and ABOUT_SOMETHING_ELSE.search(sentence))


def serves_another(term: str) -> bool:
    """Whether it names a thing made for the noun before it: a coffee grinder and a coffee case are no coffee."""
    describes = term in MATERIALS or term in FAMILIES_OF or term in SOFT_WORDS or term in FILLER_WORDS
    return term in PART_NOUNS or len(term) > 4 and term.endswith("er") and not describes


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


TITLES = Titles(
    piece_end=re.compile(PIECE_END),
    phrase_end=_PHRASE_END,
    dependent=_DEPENDENT,
    joined=_JOINED,
    joined_types=re.compile(r"[&,/]| and "),
    noun_phrase=_up_to_its_noun,
    telling=listed_terms,
    serves_another=serves_another,
)
facet_of = facet_reader(SIZING, COLORS, names={}, unasked="")
audiences = audience_reader(AUDIENCES.get, "unisex")
