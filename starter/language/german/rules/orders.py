"""Orders for the list, such as "günstigste zuerst", and the two other things that shoppers browse by."""

from __future__ import annotations

from ... import wish
from ...readings import Rule, any_of
from ...shared.frames import order_rule, stars_wish
from ...shared.meanings import usual
from ..measures import NUMBERS
from .phrases import AND_PARTICLES, THE, E

_SORT = f"(?:(?:sortier|ordne)(?:en?|t)?(?: sie| das| die liste| alles)?{AND_PARTICLES})"
_BY_PRICE = "(?:nach (?:dem )?preis,? |preis )?"
_FIRST = "(?: zuerst| oben| als erstes| sortier(?:en|t))?"
_CHEAP = "(?:günstig|billig|preiswert|preisgünstig)"


def _order(value: str, pattern: str, example: str) -> Rule:
    """The words of sorting around it belong to it."""
    return order_rule(value, rf"(?:{_SORT} )?(?:zuerst )?(?:am |{THE} |nach )?{any_of(pattern)}{_FIRST}", example)


RULES = (
    _order(
        wish.CHEAPEST,
        rf"""
            (?:aller)?{_CHEAP}e?ste[mnrs]?|niedrigste[mnr]? preis
            |{_BY_PRICE}(?:aufsteigend|von {_CHEAP} (?:nach|bis|zu) teuer)
            |nach (?:dem )?preis(?!,? (?:absteigend|von teuer))|{_CHEAP}e(?= zuerst)|kostet am wenigsten
        """,
        "sortiere nach Preis aufsteigend",
    ),
    _order(
        wish.DEAREST,
        rf"teuerste[mnrs]?|höchste[mnr]? preis|{_BY_PRICE}(?:absteigend|von teuer (?:nach|bis|zu) {_CHEAP})",
        "euer teuerster",
    ),
    _order(
        wish.CHEAP,
        rf"""
            (?<!nicht )(?<!zu ){_CHEAP}(?:e[mns]?|er(?= [a-z]{{4}})(?! als| bitte| sein| geht| haben| wäre| gibt))?
            |(?:nicht|nichts)(?: so| zu| allzu| ganz so)? teu(?:er|re[mnrs]?)(?<!so teuer)|erschwinglich{E}|bezahlbar{E}
            |für (?:wenig|kleines) geld
        """,
        "nicht zu teuer",
    ),
    _order(
        wish.MOST_POPULAR,
        rf"beliebt(?:est)?{E}|beliebtheit|bestsellern?|meist(?:verkauft|gekauft){E}|(?:meisten|besten) (?:ver|ge)kauft",
        "eure Bestseller",
    ),
    _order(
        wish.MOST_REDUCED,
        rf"""
            (?:größte|höchste|beste){E}[mnrs]? (?:rabatte?|nachlass|ersparnis)|(?:stärksten|meisten) reduziert{E}
            |nach rabatt
        """,
        "größter Rabatt zuerst",
    ),
    _order(
        wish.BEST_RATED,
        rf"(?:best|besten |gut |top[ -]?)bewertet{E}|(?:beste|gute)n? bewertung(?:en)?|nach bewertung(?:en)?",
        "am besten bewertet",
    ),
    _order(wish.NEWEST, "neue?ste[mnrs]?|neuheiten|neu (?:eingetroffen|im sortiment)|was ist neu", "eure Neuheiten"),
    _order(wish.LIGHTEST, "leichteste[mnrs]?|nach gewicht", "die leichteste"),
    _order(wish.HEAVIEST, "schwerste[mnrs]?", "der schwerste"),
    _order(wish.SHORTEST, "kürzeste[mnrs]?", "das kürzeste"),
    _order(wish.LONGEST, "längste[mnrs]?", "das längste"),
    _order(wish.SMALLEST, "(?:kleinste|kompakteste)[mnrs]?(?! größe)", "die kleinste"),
    _order(wish.BIGGEST, "größte[mnrs]?(?! größe| rabatt)", "die größte"),
    _order(wish.BRIGHTEST, "hellste[mnrs]?(?! farbe)", "die hellste"),
    _order(wish.MOST_POWERFUL, "leistungsstärkste[mnrs]?", "der leistungsstärkste"),
    usual(
        "on sale",
        rf"""
            (?:im|aus dem) (?:sonder)?(?:angebot|sale|ausverkauf)|(?:in|mit) (?:aktion|rabatt)|sale|(?:sonder)?angebote
            |(?:reduziert|rabattiert|heruntergesetzt|runtergesetzt|herabgesetzt){E}|schnäppchen|rabatte|restposten
        """,
        {"was ist im Angebot?": "on sale", "reduzierte Stiefel": "on sale"},
    ),
    usual(
        "stars and up",
        r"(?:ab |mindestens |über )?(?P<stars>[1-4](?:[.,]\d)?|5|drei|vier|fünf)[ -]sternen?(?: oder (?:mehr|besser))?",
        {"mindestens 4,5 Sterne": "4.5 stars and up"},
        wishes=lambda found: [stars_wish(NUMBERS.number_in(found.part("stars")))],
    ),
)
