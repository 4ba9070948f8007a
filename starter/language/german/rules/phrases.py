"""Pieces of pattern that several subjects' rules share."""

from __future__ import annotations

import re

from ...readings import any_of
from ...shared.frames import Clauses

_CLAUSES = Clauses.between(
    lead_in="""
        ok|okay|also|und|aber|oh|ach|hm+|ähm?|na|naja|hey|hi|hallo|danke|bitte|jetzt|dann|gut|super|prima|sorry|ja|nein
        |nee?|doch|moment|so|sag mal|übrigens
    """,
    trailing="bitte|danke|mal|denn|dann|eigentlich|doch",
)
OPENS, ENDS = _CLAUSES
opening, alone = _CLAUSES.opening, _CLAUSES.alone

E = "(?:e[mnrs]?)?"  # the ending of an adjective
A = f"(?:ein{E}|ne[mnr]?)"
THE = "(?:der|die|das|dem|den)"
MY = f"(?:mein{E}|unser{E})"
HABITUALLY = "(?:immer|normalerweise|meist(?:ens)?|grundsätzlich|generell|gewöhnlich|in der regel|üblicherweise|stets)"
FROM_NOW = "(?:ab (?:jetzt|sofort|heute)|von (?:jetzt|nun) an|in zukunft|künftig|zukünftig|inzwischen|mittlerweile)"
NOW = f"(?:{FROM_NOW}|jetzt|nun|wieder|neuerdings)"
_PARTICLE = any_of(f"""
    denn|doch|mal|bitte|noch|auch|eigentlich|vielleicht|wirklich|gerne?|lieber|einfach|nur|schon|halt|eben|echt|gar
    |überhaupt|so|da|leider|eher|absolut|unbedingt|übrigens|sonst|aktuell|gerade|{HABITUALLY}|{NOW}
""")
PARTICLES = f"(?:{_PARTICLE} ){{0,3}}"
AND_PARTICLES = f"(?: {_PARTICLE}){{0,3}}"
YOU = "(?:sie|ihr|du)"
THERE_IS = "(?:gibt(?:'?s| es)|gäbe es)"
YOU_HAVE = any_of(f"""
    (?:(?:haben|hätten|führen|verkaufen) sie|(?:habt|hättet|führt|verkauft) ihr|(?:hast|hättest|verkaufst) du|haste
    |{THERE_IS})
""")
CAN_YOU = "(?:könn(?:t?en sie|t(?:et)? ihr|test du)|kannst du)"
OF_THE_BODY = any_of(rf"""
    (?:wiege|wiegt) {PARTICLES}(?:ca\.? |etwa )?\d+(?: ?(?:kg|kilo))?|(?:bin|ist) (?:\d,\d\d ?m?|1\d\d ?cm)(?: groß)?
""")


def with_clippings(pattern: str) -> str:
    """Speech drops the last letter of "nicht" and "ist". A lookbehind must keep its length, and is left alone."""
    return re.sub(r"\(\?<[!=][^)]*\)|\b(nicht|ist)\b", lambda found: found[0] + "?" * bool(found[1]), pattern)
