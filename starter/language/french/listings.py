"""How French listings are written: what a title names, what a text denies, and what its fields are called."""

from __future__ import annotations

import re

from ..acts import MATERIAL
from ..readings import any_of
from ..shared.accents import compiled, one_of, spelt
from ..shared.denials import denial_reader
from ..shared.facets import audience_reader, facet_reader
from ..shared.titles import PIECE_END, Titles
from ..wish import AUDIENCE, COLOR, SIZE
from ..words import Denials, folded
from .colors import COLOR_WORDS
from .common_words import STOP_WORDS
from .measures import MEASURES, NUMBERS, SIZES
from .terms import ELISIONS, GLOSSARY

ABOUT_ORIGIN = compiled(
    r"(?:fabriqué|confectionné|produit|fait|cultivé|made)e?s? (?:en|au|à|in)\b|\borigine\b|\bprovenance"
)
ABOUT_A_LOAD = compiled(r"charge (?:max|utile|admissible)|supporte|capacité de charge")
_ABOUT_SOMETHING_ELSE = compiled(
    r"\b(?:existe (?:aussi|également)|(?:aussi|également) disponible) en\b|\bmannequin (?:mesure|porte|fait)"
)
# These may come before the noun that names a product: "Lot de 3 Petits Savons".
_LEADING = STOP_WORDS | GLOSSARY.term_set("""
    lot pack paire duo trio set assortiment mini maxi petit petite grand grande gros grosse nouveau nouvelle joli jolie
    beau belle véritable tee
""")
# A denial covers one word, or two that "de" joins, and those of a list that ends in "ni" or "ou".
_THING = "[a-z]{2,}(?: de [a-z]+| essentielles?)?"
_LIST = rf"{_THING}(?:(?:, {_THING}){{0,6}},? (?:ni|ou) (?:de )?{_THING})?"
_NO_INGREDIENT = "(?:doute|cesse|effort|souci|problème|frais|compromis|risque|oublier|pour|plus|que|[a-z]+er)\\b"
_MATERIAL = rf"{one_of(GLOSSARY.materials)}\b"  # "sans gluten" is a label, but few things with no wool say "sans laine"
_IS_TRUE = "(?<!pas )(?<!non garanti )"
_denials = denial_reader(
    labels=any_of(rf"""
        {_IS_TRUE}\b(?:sans|exempte?s? de|zéro|0 ?% de) (?:aucune? |ajout de )?(?!{_NO_INGREDIENT}|{_MATERIAL})({_LIST})
    """),
    others=rf"""
        {_IS_TRUE}\b(?:sans|pas de|aucune?|ni|non)[ -](?!{_NO_INGREDIENT})({_LIST})
        |\b(?:simili|faux|fausse|imitation|effet|aspect|façon)[ -]?(cuir|fourrure|daim|soie|laine|bois)
        |\b(cuir|fourrure) (?:végane?|synthétique)
    """,
    hint="sans|exempt|zéro|0 ?%|pas de|aucun|ni |non|simili|fau[xs]|imitation|effet|aspect|façon|végan|synthétique",
    telling=GLOSSARY.telling,
)


def denials(text: str) -> Denials:
    """Of folded text."""
    return _denials(ELISIONS.spelt_out(text))


def is_about_something_else(sentence: str) -> bool:
    """As "Existe aussi en rouge" is."""
    return bool(_ABOUT_SOMETHING_ELSE.search(folded(sentence)))


def scope_of(phrase: str) -> str:
    """By its first noun, since "chaussures de ville" are chaussures. Any other noun is its own kind."""
    noun = "".join(_ending_in_its_noun(phrase)[-1:])
    return GLOSSARY.scopes.get(noun, noun)


def _ending_in_its_noun(phrase: str) -> list[str]:
    """The term after its noun, and then the noun. Later ones say what it holds or is for, and are often nouns too."""
    terms = GLOSSARY.telling(phrase)[::-1]
    while terms and (terms[-1] in _LEADING or terms[-1] in GLOSSARY.audiences or not terms[-1][1:].isalpha()):
        terms.pop()
    return terms[-2:]


TITLES = Titles(
    piece_end=re.compile(rf"(?:{PIECE_END})(?!(?<=\d,)\d)| \+ "),
    phrase_end=re.compile(rf"\. |(?<![\w.]){NUMBERS.figure}[ -]?{MEASURES.units.any}(?! de )"),
    dependent=re.compile(r"\b(?:(pour|compatible)|avec|sans)(?= )"),
    joined=re.compile(r"^(\w+) (?:et|&|ou) "),  # later in a phrase, "et" joins details
    joined_types=re.compile(r"[&,/]| et "),
    noun_phrase=_ending_in_its_noun,
    telling=GLOSSARY.telling,
    serves_another=GLOSSARY.parts.__contains__,
    noun_comes_first=True,
)
facet_of = facet_reader(
    SIZES,
    COLOR_WORDS.colors,
    names={
        COLOR: "couleurs?$|coloris|teinte",
        SIZE: r"tailles?\b|pointure",
        AUDIENCE: "^(?:genre|sexe|public)$",
        MATERIAL: spelt("^(?:pa_)?(?:matières?|matériaux?)$"),
    },
    unasked=spelt("^(?:état|prix|marque)$|poids|numéro|référence"),
    spelling=str.lower,
)
audiences = audience_reader(GLOSSARY.audiences.get, "unisexe unisex mixte")
