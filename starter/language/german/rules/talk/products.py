"""What is wanted of a product pointed at: an answer, a comparison, others like it, or to buy it."""

from __future__ import annotations

from ....acts import DETAILS, MATERIAL, ORIGIN, RANK, STOCK
from ....shared.frames import by_detail
from ....shared.meanings import usual
from ....shared.measures import DIMENSIONS
from ....wish import BRAND, COLOR, LENGTH, LOAD, PRICE, RATING, SIZE, VOLUME, WEIGHT
from ..phrases import AND_PARTICLES, CAN_YOU, ENDS, PARTICLES, THE, YOU, YOU_HAVE, E, opening

_IT = rf"(?:{THE}|diese[mnrs]?|er|ihn|es|sie|nummer|nr|[a-h])\b"
_HOW_MUCH = "wie ?viel"
_WHICH = f"(?:(?:in |aus |von )?welch{E}|was für (?:eine? )?)"

RULES = (
    usual(
        "whether",
        opening(rf"""
            (?:ist|sind|hat|enthält|passt|fällt|fallen|eignet|lässt|hält)
            (?! (?:{YOU}(?<!sie)|mir|egal|es möglich|sie ein)\b)
            |(?!gibt|geht|habt|zeig|kost|lief|nicht|mit|jetzt|den\b|vielleicht)[a-z]+(?:t|en)(?= {_IT}(?<!sie).*\?)
            |kann (?:man|ich)(?= {_IT})
            |(?:{CAN_YOU} mir sagen|weißt du|wissen sie|ich (?:möchte|würde gerne?) wissen),? ob
        """),
        {"ist der warm?": "ist", "und kratzt der zweite?": "kratzt"},
    ),
    usual(
        "do you have it",
        opening(rf"(?:{YOU_HAVE}|bekomme ich)(?= {PARTICLES}{_IT})"),
        {"gibt es die auch in Blau?": "gibt es"},
    ),
    usual("which", opening(f"welch{E}(?: davon| von (?:den )?beiden)?"), {"welcher ist günstiger?": "welcher"}),
    usual(
        "what",
        opening(
            rf"""
                was(?! für)|wie|wo|wann|wer|warum|wieso|wozu|wofür|{CAN_YOU} mir sagen
                |ich (?:möchte|würde gerne?) wissen
            """
        ),
        {"wie schmeckt der?": "wie"},
    ),
    usual(
        "can you",
        opening(
            rf"(?:kann|darf|muss|soll) (?:ich|man)|{CAN_YOU}|(?:liefer|versend|akzeptier|nehm|biet)(?:e?t ihr|e?n sie)"
        ),
        {"kann ich das zurückgeben?": "kann ich"},
    ),
    by_detail(
        usual("asks for", "", {"was kostet der?": "was kostet", "woraus ist die?": "woraus"}),
        {
            LOAD: f"{_HOW_MUCH}(?: gewicht)? (?:trägt|hält)|wie belastbar",
            ORIGIN: r"woher|wo(?= .{0,60}\b(?:hergestellt|produziert|gefertigt|her)\b)",
            WEIGHT: f"wie (?:schwer|leicht)|(?:{_HOW_MUCH}|was) (?:wiegt|wiegen)|wie viele? (?:gramm|kilo)",
            VOLUME: f"{_HOW_MUCH}e? (?:passt|fasst|inhalt|liter|ml)",
            PRICE: rf"""
                (?:was|{_HOW_MUCH}) (?:kostet|kosten)(?! (?:{THE} |ein )?(?:versand|lieferung|porto|rück))|wie teuer
                |(?:was|{_HOW_MUCH})(?= .{{0,60}}\b(?:kostet|kosten)\b)(?! .{{0,20}}(?:versand|lieferung))
                |preis (?:von|vom|für|des)(?= {_IT}| \w+te)
            """,
            "time": r"wie lange (?:hält|läuft|lädt)",
            LENGTH: "wie (?:lang|hoch|breit|tief|dick)",
            DIMENSIONS: f"wie (?:groß|klein)|{_WHICH} ?(?:maße|abmessungen)",
            MATERIAL: f"woraus|aus was|{_WHICH} ?(?:material|materialien|stoff)",
            COLOR: f"(?:{_WHICH} ?(?:anderen |weiteren )?|(?:andere|weitere)n? )farben|{_WHICH} ?farbe",
            SIZE: f"(?:{_WHICH} ?(?:anderen |weiteren )?|(?:andere|weitere)n? )größen|{_WHICH} ?größe",
            STOCK: f"""
                (?:noch )?(?:auf lager|vorrätig|lieferbar|lagernd)|noch (?:verfügbar|zu haben|erhältlich|da{ENDS})
                |ausverkauft
            """,
            BRAND: f"{_WHICH} ?(?:marken?|herstellern?)|von wem|wer (?:stellt|macht)",
            RANK: r"(?:warum|wieso)(?= .{0,60}\b(?:zuerst|oben|erste[nrs]?|zeigst|zeigen|angezeigt|vorgeschlagen))",
            DETAILS: rf"""
                (?:erzähl|sag)(?:e|t|en sie)? (?:mir )?{PARTICLES}(?:etwas |was |bisschen )?(?:mehr|etwas|was)
                (?: über| zu)?
                |mehr (?:über|infos?|informationen|details|erfahren|wissen)|mehr(?= zu[mr]?\b| dazu| darüber)
                |(?:infos?|informationen|details|näheres|genaueres)(?= (?:zu[mr]?|über|vo[mn])\b)|beschreib(?:e|en sie)?
                |(?:etwas|was)(?= (?:über|zu[mr]?) .{{1,40}} (?:sagen|erzählen))|wie schmeckt
            """,
        },
    ),
    by_detail(
        usual("aspect", "", {"Preis von b?": "preis", "b Farben": "farben"}),
        {
            PRICE: "preise?|preisspanne|kostet",
            COLOR: "farben?",
            SIZE: f"größen|größe{ENDS}",
            MATERIAL: "material(?:ien)?|stoff|zusammensetzung",
            STOCK: "verfügbar(?:keit)?|erhältlich|bestand",
            WEIGHT: "gewicht",
            VOLUME: "inhalt|volumen|füllmenge|fassungsvermögen",
            LENGTH: "länge|höhe|breite|tiefe",
            DIMENSIONS: "maße|abmessungen",
            BRAND: "marken?|hersteller",
            RATING: "bewertung(?:en)?|bewertet",
            DETAILS: "details?|infos?|informationen|beschreibung|bild(?:er)?|fotos?|link",
        },
    ),
    usual(
        "compare",
        "vergleich(?:e|en|t)?|unterschiede?(?: zwischen)?|unterscheide[nt](?: sich)?|vs|versus|nebeneinander",
        {"was ist der Unterschied zwischen a und b?": "unterschied zwischen"},
    ),
    usual(
        "similar",
        rf"""
            (?:ähnlich|vergleichbar){E}(?: wie| zu[mr]?)?|alternativen? (?:zu[mr]?|für)|in (?:der|dieser) art
            |im (?:gleichen )?stil
            |(?:so ?|et)?was wie(?= {_IT})|(?:mehr|andere|weitere|eine[ns]?) wie(?= {_IT})
        """,
        {"etwas Ähnliches wie der zweite": "ähnliches wie"},
    ),
    usual(
        "take it",
        rf"""
            (?:ich )?(?:nehme?|kaufe?|bestelle?|wähle)(?: ich)?{AND_PARTICLES}(?= {_IT}|{ENDS})|entscheide mich für
            |(?:(?<=den )|(?<=die )|(?<=das )|(?<=ten )|(?<=te ))(?:will|möchte|hätte) ich{AND_PARTICLES}
            (?: haben| kaufen)?{ENDS}
            |(?:in|im) (?:den |meinen )?(?:waren|einkaufs)korb(?: legen)?|zur kasse|soll es sein|^gekauft
            |(?:ich )?(?:möchte|will|hätte)(?: ich)?{AND_PARTICLES}
            (?= {THE} (?:erst|zweit|dritt|viert|fünft|letzt)e[ns]?(?: \w+)?{ENDS})
        """,
        {"ich nehme den ersten": "ich nehme", "in den Warenkorb": "in den warenkorb"},
    ),
)
