"""Turning the page and asking what is sold, and changes of mind that name no new value."""

from __future__ import annotations

from ....shared.frames import by_detail
from ....shared.meanings import usual
from ...measures import NUMBERS
from ..phrases import AND_PARTICLES, ENDS, PARTICLES, THE, THERE_IS, YOU_HAVE, E, alone

_BUDGET = "(?:(?:mein|das|die) )?(?:budget|limit|preisgrenze|preislimit)"
_A_BIT = "(?:(?:etwas|ein bisschen|bisschen|ein wenig|ruhig|gerne?|auch|noch|deutlich|viel) ){0,3}"
_A_SIZE = "(?:eine|ne|1|eine halbe) (?:nummer|größe)"
_LAST = "(?:den|die|das|meine?n?) letzten?(?: (?:schritt|eingabe|änderung|nachricht|filter))?"

RULES = (
    usual(
        "more",
        f"mehr|weiter{E}|ander{E}|sonst|rest|restlichen?|übrigen?|alternativen|nächsten?(?: \\d\\d?| zehn| fünf)?",
        {"zeig mir mehr": "mehr", "hast du noch andere?": "andere"},
    ),
    usual(
        "is that all",
        rf"""
            (?:ist|war|sind|waren) das {PARTICLES}(?:alles|alle)|(?:die )?(?:nächste|zweite|folgende) seite
            |weiterblättern
            |(?:was )?{YOU_HAVE} (?:sonst )?noch(?: mehr| was| etwas| welche| so)?{ENDS}
            |(?:alle|alles) (?:anzeigen|zeigen)
        """,
        {"ist das alles?": "ist das alles", "nächste Seite": "nächste seite"},
    ),
    usual("page number", r"seite (?P<number>[1-9]\d?)|(?:die |zur )?ersten? seite", {"Seite 3": "seite 3"}),
    usual(
        "previous page",
        "(?:die |zur )?(?:vorherige|vorige|letzte)n? seite|(?:eine )?seite zurück|zurückblättern",
        {"vorherige Seite": "vorherige seite"},
    ),
    usual("how many are there", "wie ?viele(?! (?:farben|größen))|anzahl", {"wie viele gibt es?": "wie viele"}),
    usual(
        "what do you sell",
        rf"""
            was (?:für (?:sachen|produkte|artikel|dinge) )?
            (?:{YOU_HAVE}|bieten sie|bietet ihr|bietest du){AND_PARTICLES}
            (?: hier| bei euch| bei ihnen| alles| so| schönes| an| im (?:sortiment|shop|programm)| zu kaufen
            | zu bieten){{0,4}}(?! im angebot| noch)
            |was kann (?:man|ich) (?:hier|bei euch|bei ihnen) {PARTICLES}(?:alles )?(?:kaufen|bestellen|finden)
            |welche (?:produkte|artikel|kategorien|sachen)(?: (?:{YOU_HAVE}|{THERE_IS}))?
            |(?:euer|ihr|das) (?:ganzes? )?sortiment
            |was (?:ist das )?für ein (?:shop|laden)|^(?:sortiment|kategorien|katalog|übersicht)
        """,
        {"was verkauft ihr so?": "was verkauft ihr so"},
    ),
    usual(
        "superlative",
        alone(rf"(?:{THE}|euer|eure) [a-z]{{2,}}ste[nrs]?(?<!erste)(?<!ersten)"),
        {"der stärkste": "der stärkste"},
    ),
    usual(
        "undo",
        rf"""
            (?:mach(?:e|en sie)? )?(?:{_LAST} |das )?{PARTICLES}rückgängig(?: machen)?|undo
            |(?:einen |ein )?schritt zurück
            |(?:geh(?:e|en sie)?|(?:nimm|nehme|nehmen sie) (?:das|{_LAST})) {PARTICLES}zurück(?! zum anfang)
            |(?:vergiss|vergessen sie|lösche?|ignoriere?|streiche?) {_LAST}
            |(?:wie|so wie|doch wie|wieder wie) (?:vorher|davor|zuvor|eben)
            |zurück zu[mr] (?:vorherigen|vorigen|letzten) (?!seite)\w+
            |die (?:vorherigen?|vorigen?) (?:liste|ergebnisse|auswahl)
        """,
        {"mach das rückgängig": "mach das rückgängig"},
    ),
    usual("back", alone("(?:wieder )?zurück|vergiss (?:das|es)(?: wieder)?|doch nicht"), {"nein, zurück": "zurück"}),
    usual(
        "can go higher",
        rf"""
            (?:darf|kann|dürfen|können)(?: es| er| sie| ich)? {_A_BIT}
            (?:mehr (?:kosten|ausgeben|sein|zahlen)|teurer sein|höher gehen)
            |{_BUDGET} (?:erhöhen|anheben|ist (?:flexibel|höher))|erhöhe? {_BUDGET}|(?:höheres|größeres|mehr) budget
            |(?:würde|gebe) {_A_BIT}mehr (?:ausgeben|zahlen|aus)
        """,
        {"es darf auch etwas mehr kosten": "darf auch etwas mehr kosten"},
    ),
    usual(
        "go up by",
        rf"""
            (?:{_BUDGET} um |erhöhe? {_BUDGET} um |(?=\w+ ?(?:euro|€) mehr))(?P<by>{NUMBERS.number})(?: ?(?:euro|€))?
            (?: erhöhen| mehr)?
        """,
        {"Budget um 20 Euro erhöhen": "budget um 20 euro erhöhen"},
        detail=lambda found: str(NUMBERS.number_in(found.part("by"))),
    ),
    by_detail(
        usual("a size up", "", {"eine Nummer größer": "eine nummer größer"}),
        {
            "biggest": f"{_A_SIZE} (?:größer|höher|weiter)|(?:die )?nächst(?:e|größere|höhere) größe|zu eng",
            "smallest": f"{_A_SIZE} (?:kleiner|enger)|(?:die )?nächstkleinere größe|zu weit",
        },
    ),
    by_detail(
        usual("lighter", "", {"etwas leichter": "leichter", "zu kurz": "zu kurz"}),
        {
            "lightest": f"leichter{E}|zu schwer",
            "heaviest": f"schwerer{E}",
            "longest": f"länger{E}|zu kurz",
            "shortest": f"kürzer{E}|zu lang",
            "biggest": f"größer{E}|zu klein|mehr (?:platz|inhalt|speicher)",
            "smallest": f"(?:kleiner|kompakter){E}|zu groß",
            "brightest": f"heller{E}(?! (?:farbe|ton))|zu dunkel",
            "most powerful": f"leistungsstärker{E}|mehr leistung",
        },
    ),
    usual("than", "(?<=er )als", {"wärmer als b": "als"}),
)
