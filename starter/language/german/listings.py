"""How German listings are written: what a title names, what a text denies, and what its fields are called."""

from __future__ import annotations

import re
from functools import lru_cache

from ..acts import MATERIAL
from ..shared.accents import compiled, spelt
from ..shared.denials import denial_reader
from ..shared.facets import audience_reader, facet_reader
from ..shared.titles import PIECE_END, Titles
from ..wish import AUDIENCE, COLOR, KIDS, MEN, SIZE, WOMEN
from ..words import folded
from .colors import COLOR_WORDS
from .common_words import STOP_WORDS
from .measures import MEASURES, NUMBERS, SIZES
from .terms import GLOSSARY, LONGEST_WORD, term_of

SHORTEST_START = 3  # of a compound
NO_INGREDIENT = "(?:einwand|versandkosten|kosten|porto|bügel|knitter|sorgen|stress|risiko|barriere|zoll|steuer|rost)"

ABOUT_ORIGIN = compiled(r"(?:hergestellt|gefertigt|produziert|genäht|angebaut|made) in\b|\bherkunft|\bursprung")
ABOUT_A_LOAD = compiled(r"belastbar|belastung|tragkraft|traglast|tragfähig|trägt bis")
_ABOUT_SOMETHING_ELSE = compiled(r"\bauch in [^.]{1,60}(?:erhältlich|verfügbar)|\bmodell? (?:ist \d|trägt|misst)")
_AUDIENCE_STARTS = {"damen": WOMEN, "frauen": WOMEN, "herren": MEN, "manner": MEN}
_AUDIENCE_STARTS |= dict.fromkeys(("kinder", "baby", "madchen", "jungen"), KIDS)
_TRAILING = STOP_WORDS | GLOSSARY.term_set("Set Pack Paar Stück Edition Serie Größe klein mittel groß xs xl xxl unisex")
_LIST = r"[a-z]+(?:(?:, [a-z]+){0,6} (?:oder|noch) [a-z]+)?"
_ADDED = "(?:(?:jegliche|zugesetzte|künstliche|chemische|synthetische|tierische)[mnrs]? )?"

denials = denial_reader(
    labels=rf"""
        (?<!nicht )\b(?:(?!{NO_INGREDIENT})((?:[a-z]+-,? (?:und )?){{0,4}}[a-z]{{2,}}?)[ -]?frei(?:e[mnrs]?)?\b(?! von)
        |frei von {_ADDED}({_LIST}))
    """,
    others=rf"""
        \b(?:ohne|kein(?:e[mnrs]?)?|weder|nicht(?! nur| zu| [a-z]*frei)) (?:aus |zusatz von )?{_ADDED}({_LIST})
        |\b(?:kunst|web|fake[ -]?|vegane[mnrs]? )(leder|fell|pelz|seide)
        |\b(leder|holz|fell|seiden|woll|leinen)-?(?:optik|imitat|look)
        |\b(?!zeit|naht|kosten|mühe|problem|makel|end|grenzen|stufen)([a-z]{{4,}})los(?:e[mnrs]?)?\b
    """,
    hint="frei|ohne|kein|weder|nicht|kunst|web|fake|vegan|optik|imitat|look|los",
    telling=GLOSSARY.telling,
)


def is_about_something_else(sentence: str) -> bool:
    """As "Auch in Rot erhältlich" is."""
    return bool(_ABOUT_SOMETHING_ELSE.search(folded(sentence)))


def scope_of(phrase: str) -> str:
    """By the end of its last noun, since Tanzschuhe are Schuhe. Any other noun is its own kind."""
    noun = "".join(GLOSSARY.telling(phrase)[-1:])
    return next((GLOSSARY.scopes[ending] for ending in _endings(noun) if ending in GLOSSARY.scopes), noun)


def _audience_of(term: str) -> str | None:
    """That of "Damen" and of "Damenjacke", but none for "babyblau"."""
    starts = (name for start, name in _AUDIENCE_STARTS.items() if term.startswith(start))
    audience = GLOSSARY.audiences.get(term) or next(starts, None)
    return None if audience and COLOR_WORDS.colors.name(term) else audience


def _endings(term: str) -> list[str]:
    """The term, and then each that it may end with as a compound."""
    return [term, *(term_of(term[cut:]) for cut in range(SHORTEST_START, min(len(term), LONGEST_WORD) - 2))]


@lru_cache(maxsize=1 << 14)
def _is_a_noun(term: str) -> bool:
    return any(ending in GLOSSARY.nouns or ending in GLOSSARY.parts for ending in _endings(term))


def _up_to_its_noun(phrase: str) -> list[str]:
    """The name of a model usually follows the noun, as in "Regenjacke Nordwind"."""
    terms = GLOSSARY.terms(phrase)
    has_a_noun = any(map(_is_a_noun, terms))
    while terms and (not _is_a_noun(terms[-1]) if has_a_noun else _names_nothing(terms[-1])):
        terms.pop()
    return terms


def _names_nothing(term: str) -> bool:
    is_a_detail = COLOR_WORDS.colors.name(term) or term in GLOSSARY.audiences
    return term in _TRAILING or not term.isalpha() or len(term) == 1 or bool(is_a_detail)


TITLES = Titles(
    piece_end=re.compile(rf"(?:{PIECE_END})(?!(?<=\d,)\d)"),
    phrase_end=re.compile(rf"\. |(?<![\w.]){NUMBERS.figure}[ -]?{MEASURES.units.any}"),
    dependent=compiled(r"\b(?:(für|passend|kompatibel)|mit|ohne|inkl\w*)(?=\.? )|(?<= )(?:in|im|aus|von|zum)(?= )"),
    joined=re.compile(r"(?<!-) (?:und|&|oder|/|\+) |(?<=[a-z]{3})/(?=[a-z]{3})"),
    joined_types=re.compile(r"[&,/]| und "),
    noun_phrase=_up_to_its_noun,
    telling=GLOSSARY.telling,
    serves_another=GLOSSARY.parts.__contains__,
)
facet_of = facet_reader(
    SIZES,
    COLOR_WORDS.colors,
    names={
        COLOR: "farben?$|farbton",
        SIZE: spelt(r"größen?\b|^gr\.?$"),
        AUDIENCE: "^(?:geschlecht|zielgruppe|altersgruppe)$",
        MATERIAL: "^(?:pa_|ober)?material$",
    },
    unasked="^(?:zustand|preis|typ|marke|hersteller)$|datum|abmessung|^masse$|gewicht|nummer",
    spelling=str.lower,
)
audiences = audience_reader(_audience_of, "unisex")
