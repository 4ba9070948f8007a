"""The small words that join phrases or end them, and ways of speaking that only sound like wishes."""

from __future__ import annotations

from ...readings import Rule
from ...shared.accents import one_of
from ...shared.meanings import IF_UNLISTED, usual
from ..terms import GLOSSARY
from .phrases import ENDS, MY, OF_THE_BODY, THE, YOU_HAVE, A, E

RULES = (
    usual("but", "aber|sondern|jedoch|allerdings|weil|obwohl", {"schwarz, aber nicht glänzend": "aber"}),
    usual("and I", "und(?= (?:ich|meine?|suche|brauche|zeig)\\b)", {"ich bin vegan und suche Stiefel": "und"}),
    usual("and", "und|sowie", {"schwarz und weiß": "und"}),
    usual(
        "or",
        r"oder|bzw\.?|beziehungsweise|(?<=[a-z] )noch(?= (?!mehr|was|etwas|ein)[a-z]+\W*$)",
        {"rot oder blau": "oder"},
    ),
    usual("also", "auch|außerdem|dazu|zusätzlich|plus", {"außerdem eine Kapuze": "außerdem"}),
    usual("with", "mit|inklusive|samt(?= [a-z]+\\b)(?<!aus samt)", {"mit Kapuze": "mit"}),
    usual("has", f"hat|soll(?:te|en|ten)?|passend zu[mr]?|zu[mr]|zu mein{E}", {"passend zum Kleid": "passend zum"}),
    usual("under", "unter|über|unterm|überm", {"für unter den Mantel": "unter"}),
    usual(
        "end of a phrase",
        rf"""
            für|fürs|(?:in|aus)(?! {one_of(GLOSSARY.materials)}\b)|im|bei|beim|als|wie|wenn|dass|damit|ich|bitte|nur
            |gegen|am besten|am liebsten|möglichst
        """,
        {"kein Leder in Braun": "in"},
    ),
    usual(
        "how many",
        r"(?<!fur )(?<!fuer )(?:[2-6]|zwei|drei|vier|fünf|sechs)(?= (?:paar|[a-z]+(?:en|e|s))\b)",
        {"zwei Tassen": "zwei"},
    ),
    usual("of the shopper's body", OF_THE_BODY, {"ich bin 1,80 m groß": "bin 1,80 m groß"}),
    usual(
        "figure of speech",
        rf"""
            (?:{A}|[1-9]|zwei|drei|sechs) flaschen?(?= (?!aus|mit|ohne|für|unter)[a-z]{{4}})
            |(?:das|die|der|es) (?:kratzt|juckt)(?: mich| so| immer| nur)*
            |auf jeden fall
            |ein (?:bisschen|wenig|paar)|vor allem|zum beispiel|z\. ?b\.?|so ?was(?: wie)?|wenn möglich
            |wenn es geht|seit (?:\w+ )?(?:jahren|monaten)|letzte[ns]? (?:woche|monat|jahr)|(?:großer )?fan von
            |pro (?:flasche|stück|paar)|die flasche(?=\W*$)|zum (?:anziehen|trinken|verschenken)|aus dem jahr
            |jahrgang(?= \d)
        """,
        {"auf jeden Fall warm": "auf jeden fall"},
    ),
    Rule(
        "story before a request",
        rf"""
            [a-z]{{3,}}(?=[^?]{{0,100}}?(?:[,.!:]| und) (?:\w+ ){{0,2}}?
            (?:suche?|brauche?|bräuchte|möchte|hätte|{YOU_HAVE})\b)
        """,
        {"ich bin eingeladen und brauche ein Kleid": "eingeladen"},
        chance=IF_UNLISTED,
    ),
    Rule("exclamation", r"^[a-z]{2,5}(?=[,!] )", {"puh, das ist teuer": "puh"}, chance=IF_UNLISTED),
    Rule(
        "verb of a purpose",
        rf"(?:zu[mr]?|fürs|(?:{A}|{THE}|{MY}) [a-z]+(?<!e)(?<!e[mnrs])|es|ihn) (?P<it>[a-z]{{3,}}(?:en|eln|ern)){ENDS}",
        {"etwas zum Anstoßen": "anstoßen", "ich will ein Paket verschicken": "verschicken"},
        chance=IF_UNLISTED,
    ),
)
