"""German words to terms, the forms under which they are matched: "Mäntel", "Maentel" and "Mänteln" are `mantel`."""

from __future__ import annotations

import re
from functools import lru_cache

from ..language import Compounding
from ..shared.accents import compiled
from ..shared.glossary import Glossary
from ..shared.slips import Keyboard
from ..words import folded
from .common_words import STOP_WORDS, TALK_WORDS
from .things import THINGS

SHORTEST_STEM = 3
LONGEST_WORD = 60
# German is written much as it sounds, so another vowel makes another word: Bier is no slip for Beere.
KEYBOARD = Keyboard(("qwertzuiop", "asdfghjkl", "yxcvbnm"), ("iy", "cks", "sz", "fv", "dt"), ("en", "er", "e", "t"))
SUPERLATIVE = re.compile(r"[a-z]{3,}ste[mnrs]?")

_UMLAUT_WRITTEN_OUT = re.compile(r"(?:(?<=[ao])|(?<=[^aeq]u)|(?<=^u))e")  # but not in "blaue", "neue" or "bequem"
_ENDING = re.compile(
    r"(?:(?<=[^aeio])e[mns]?|(?<=e[lr])n|(?<=[ie]e)[ns]|(?<=[bdfghklmnprty])s|(?<=[^dh]o)s|(?<=[^aeiou]i)s"
    r"|(?<=[dfkmn]a)s|(?<=era)s)$"
)
# "-er" is an ending on a few nouns and on a colour. Elsewhere it may be part of the stem: a Drucker is no Druck.
_ENDS_IN_ER = compiled("""
    (?:bad|band|bild|blatt|brett|buch|dach|fach|fass|feld|gewand|glas|haus|holz|huhn|kind|kleid|korn|kraut|licht|lied
    |loch|mann|rad|rand|rind|schild|schloss|tuch|^ei|blau|braun|gelb|grau|grun|^rot|schwarz|weiss)er$
""")
_KEPT = re.compile("^(jungen|modern)$|^(reise|schale)n?$|^(kuche)$")  # their stems would be other words
_DERIVING = ("ig", "isch", "lich", "iert", "er", "t")


def _stem(word: str) -> str:
    """Endings come off until none is left, so that every form of a word comes to the same stem."""
    stem = _UMLAUT_WRITTEN_OUT.sub("", word)
    while not (kept := _KEPT.search(stem)) and (ending := _ENDING.search(stem, SHORTEST_STEM)):
        if stem[: ending.start()] in TALK_WORDS:  # a Kanne is no "kann"
            return stem[: ending.start()] + "e"
        stem = stem[: ending.start()]
    if kept:
        return kept[kept.lastindex or 0]
    return _stem(stem[:-2]) if _ENDS_IN_ER.search(stem) else stem


_BASE_FORMS = {_stem(word): word for word in map(folded, THINGS.spellings)} | {"ole": "ol"}
_BASE_FORMS |= {f"{word}er": _stem(word) for word in map(folded, THINGS.soft.split())}


@lru_cache(maxsize=1 << 14)
def term_of(word: str) -> str:
    """The singular of a noun that the tables have, and otherwise the stem."""
    if word in TALK_WORDS or not word.isalpha() or len(word) > LONGEST_WORD:
        return word
    stem = "jungen" if word == "jungs" else _stem(word)
    return _BASE_FORMS.get(stem, stem)


def _names_a_thing(word: str) -> bool:
    return word in _BASE_FORMS or word in GLOSSARY.nouns


def slips(word: str) -> set[str]:
    """As they stand, and as terms."""
    near = {
        slip for form in (word, _stem(word[:LONGEST_WORD])) for slip in KEYBOARD.careful_slips(form, _names_a_thing)
    }
    return (near | {_BASE_FORMS[slip] for slip in near if slip in _BASE_FORMS}) - {word}


def relatives(term: str) -> set[str]:
    """Terms that may share its root, as those of Streifen and gestreift do. Most are not words at all."""
    if not SHORTEST_STEM < len(term) <= LONGEST_WORD or not term.isalpha():
        return set()
    stem = _stem(term)
    roots = {stem, *(stem.removesuffix(ending) for ending in (*_DERIVING, "st"))}
    roots |= {stem[2:-1]} if stem.startswith("ge") and stem.endswith("t") else set()
    roots = {root for root in map(_stem, roots) if len(root) >= SHORTEST_STEM + (root != stem[:-2])}
    derived = {root + ending for root in roots for ending in (*_DERIVING[:-1], "ener")} | {
        f"ge{root}t" for root in roots
    }
    return set(map(term_of, roots | derived)) - {term}


GLOSSARY = Glossary(THINGS, term_of, STOP_WORDS)
_OPAQUE = """
    baumwoll|handschuh|laptop|desktop|strumpfhos|durchmess|pauschal|reise|schale|halb(?:trock|suss)
    |(?:kunst|web|fake)(?:leder|fell|pelz|seid)|(?:leder|holz|fell|seiden|woll|leinen)(?:optik|imitat|look)
"""
_NO_TABLE = "(?:ak|(?<!g)las|tas|an|op|ma|the|gne|[lr]i|xo|[iu]s|then|den)tisch"  # "praktisch", but not "Glastisch"
COMPOUNDING = Compounding(compiled(f"{_OPAQUE}|{_NO_TABLE}"), free_ends=GLOSSARY.term_set("Größe"))
