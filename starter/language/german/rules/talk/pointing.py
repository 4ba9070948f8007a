"""Pointing at a product on show: by its place, its letter or a pronoun."""

from __future__ import annotations

from ....acts import BOTH, FIRST_TWO, IT, LAST_TWO, THEM, THREE
from ....shared.frames import by_detail, place_reader
from ....shared.meanings import usual
from ..phrases import ENDS, OPENS, PARTICLES, THE

_ORDINALS = "erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft"
_CARDINALS = "eins zwei drei vier fünf sechs sieben acht neun zehn"
_place = place_reader(_ORDINALS.split(), _CARDINALS.split(), others={"letzt": -1, "oberst": 0, "unterst": -1})

_ARTICLE = f"(?:{THE}|des|vom|zum|zur|beim|im)"
_ORDINAL = rf"(?P<place>{_ORDINALS.replace(' ', '|')}|letzt|oberst|unterst|\d\d?(?=\.))(?:e[mnrs]?|\.)"
_ONE = "(?:artikel|produkts?|treffer|modell|teil|vorschlag|ergebnis|eintrag)"
_LISTED = "(?: (?:in|auf|aus|von) der liste| davon)?"
_SMALL_WORD = "auch|noch|in|aus|und|oder|mit|ist|hat|gibt|kostet|nicht|bitte|denn|von|für|da|gefällt|nehme|sieht|klingt"
_FIGURES = r"[1-9](?:,? (?:und |oder |mit |& )?[1-9]){1,2}(?![.,]?\d)"
_VERBS = ("ist", "kostet", "hat", "wiegt", "fallt", "faellt", "schmeckt", "passt")
_AFTER_A_VERB = "(?:" + "|".join(f"(?<={verb} )" for verb in _VERBS) + ")"
_AFTER_A_PLURAL = "(?:(?<=sind )|(?<=kosten )|(?<=fallen )|(?<=wiegen ))"

RULES = (
    usual(
        "the second one",
        rf"(?:{_ARTICLE} |^){_ORDINAL}(?: {_ONE}|{ENDS}|(?= (?:{_SMALL_WORD})\b)){_LISTED}",
        {"was kostet der zweite?": "der zweite", "das 3. Produkt": "das 3. produkt"},
        detail=_place,
    ),
    usual(
        "the second",
        rf"""
            (?:{_ARTICLE} |(?<=und )|(?<=oder )){_ORDINAL}{_LISTED}
            (?! (?:beiden|zwei|drei|seite|woche|jahr|mal|schritt|hand|wahl)\b)
        """,
        {"ist die erste wasserdicht?": "die erste"},
        detail=_place,
    ),
    usual(
        "number two",
        rf"""
            (?:(?:die|der) )?(?:(?:{_ONE} )?(?:nummer |nr\.? ?|#)|{_ONE} |position |platz )
            (?P<place>\d\d?|{_CARDINALS.replace(" ", "|")})(?![.,]\d)
        """,
        {"ähnlich wie Nummer 3": "nummer 3"},
        detail=_place,
    ),
    usual(
        "figures compared",
        rf"""
            (?:(?:vergleich(?:e|en sie)?(?: mal| bitte)?|unterschiede? zwischen) |(?={_FIGURES} vergleichen))
            (?P<it>{_FIGURES})
        """,
        {"vergleiche 1 und 2": "1 und 2"},
    ),
    usual(
        "letter",
        rf"""
            (?:{OPENS}|(?:ist|hat|kostet|es|und|oder|mit|wie|als|zu|über|von|zwischen|vergleiche?|nehme|nicht|warum
            |vs\.?) )
            (?P<it>(?P<place>[a-hj]))(?![-/.]\w| linie)
        """,
        {"ist b wasserdicht?": "b", "vergleiche a und c": "c"},
        detail=_place,
    ),
    by_detail(
        usual("pronoun", "", {"ist er warm?": "er", "vergleiche die ersten beiden": "die ersten beiden"}),
        {
            FIRST_TWO: "(?:die |den |der )?(?:(?:ersten|oberen) (?:beiden|zwei|2)|(?:beiden|zwei) ersten)",
            LAST_TWO: "(?:die|den|der) (?:letzten (?:beiden|zwei|2)|beiden letzten)",
            BOTH: "(?:die|den|diese|diesen) (?:beiden|zwei)|beide",
            THREE: "(?:die |den )?ersten (?:drei|3)|(?:diese|alle) drei",
            THEM: rf"{_AFTER_A_PLURAL}(?:die|diese)(?= {PARTICLES}[a-z]+(?: aus)?{ENDS}|{ENDS}| (?:{_SMALL_WORD})\b)",
            IT: rf"""
                er|ihn|(?<!gibt )(?<!geht )es|diese[mnrs]?|dazu|darüber|davon|{_AFTER_A_VERB}sie|(?<=gibt es )(?:sie|es)
                |{THE}(?={ENDS}| (?:{_SMALL_WORD}|hier|genau|gerade|will|möchte|hätte|kaufe|finde|mag|nehm)\b)
                (?<!, der)(?<!, die)(?<!, das)
                |{_AFTER_A_VERB}{THE}(?= {PARTICLES}[a-z]+(?: aus)?{ENDS})
            """,
        },
    ),
)
