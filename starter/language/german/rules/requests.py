"""Requests and corrections: the words around a wish that say what to do with it."""

from __future__ import annotations

from ...shared.meanings import usual
from .phrases import AND_PARTICLES, ENDS, PARTICLES, YOU_HAVE, E

_THAN_THAT = "(?: als (?:das|der|die|diese[rs]?)(?: da| hier)?(?= *(?:$|[,.;!?])))?"
_THESE = "(?:davon|von (?:denen|diesen|den gezeigten))"

RULES = (
    usual(
        "start over",
        rf"""
            (?:fang(?:en wir|e|en sie)? )?{PARTICLES}(?:nochmal |noch einmal )?(?:ganz )?von (?:vorne?|neuem)
            (?: an| anfangen| beginnen| starten)?
            |(?:wir fangen|fangen wir|fange?) {PARTICLES}(?:neu|von vorne?) an|vergiss die suche
            |neu (?:anfangen|beginnen|starten)|neue suche|neustart|reset|zurück (?:zum anfang|auf anfang|auf null)
            |(?:alles|(?:die |alle )?(?:suche|filter)) {PARTICLES}(?:zurücksetzen|löschen|vergessen|verwerfen)
            |^zurücksetzen
            |(?:vergiss|vergessen sie|lösche?|löschen sie) {PARTICLES}(?:das )?alles(?!,? (?:über|was))|alles auf anfang
        """,
        {"lass uns von vorne anfangen": "von vorne anfangen"},
    ),
    usual(
        "none of these",
        rf"""
            (?:kein{E}|keins|nichts|nix) {_THESE}|(?:die |diese |das )?(?:gefallen|gefällt) mir (?:alle |alles )nicht
            |(?:die|diese) (?:gefallen mir|mag ich|will ich) {PARTICLES}(?:alle )?nicht{ENDS}|nicht diese{ENDS}
            |nichts dabei
        """,
        {"nichts davon": "nichts davon", "die gefallen mir nicht": "die gefallen mir nicht"},
    ),
    usual(
        "cheaper",
        rf"""
            (?:(?:eine|ne) (?:nummer|ecke|spur) )?(?:günstiger|billiger|preiswerter|preisgünstiger){E}{_THAN_THAT}
            |weniger (?:teuer|kosten|kostet)(?! als)
            |für weniger(?: geld)?(?! als)|(?<!nicht )(?<!nichts )zu teuer|nicht (?:ganz )?so teuer
        """,
        {"geht es auch günstiger?": "günstiger", "zu teuer": "zu teuer"},
    ),
    usual(
        "that's expensive",
        rf"""
            (?:(?:das|der|die) (?:ist|sind)|^ist|^sind|^ganz schön|^ziemlich|^bisschen|^sehr)
            (?: (?:mir|aber|ja|alle|alles|ganz schön|ziemlich|sehr|echt|viel|etwas|ein bisschen|leider|noch|immer|doch
            |zu))*
            [ ](?:teuer|zu viel){ENDS}|(?:über|außerhalb) meine[ms] budgets?|kann ich mir nicht leisten
        """,
        {"das ist mir zu teuer": "das ist mir zu teuer"},
    ),
    usual(
        "dearer",
        f"(?:teurer|hochwertiger(?=e|{ENDS})|edler(?=e|{ENDS})){E}{_THAN_THAT}",
        {"etwas Teureres": "teureres"},
    ),
    usual(
        "correction",
        r"""
            (?:doch )?(?:lieber|eher)|dann (?:halt|eben)|doch|stattdessen|ich meinte?|meinte ich|sorry|entschuldigung
            |pardon|warte|halt(?=,)|stopp
            |vergiss (?:das|es)(?=, [a-z])|ups|oops|korrektur|anders überlegt|oder (?:doch|besser|lieber)
            |besser(?= [a-z]+\W*$)
            |mach(?:en sie)? (?:daraus|draus)
        """,
        {"doch lieber blau": "doch lieber"},
    ),
    usual(
        "no, another",
        r"(?:(?:ach|oh|äh|oder|moment),? )?(?:nein|nee|ne(?=,| doch| lieber)|nö|quatsch)(?! danke)",
        {"in L, ach nein, in M": "ach nein"},
    ),
    usual(
        "what about",
        f"wie (?:wäre|wär|sieht|steht|ist)(?:'?s| es){AND_PARTICLES} mit|was ist mit",
        {"wie wäre es mit Taschen?": "wie wäre es mit"},
    ),
    usual(
        "do you sell", f"{YOU_HAVE}{AND_PARTICLES}(?: nichts| nix| kein{E})?", {"habt ihr auch Seife?": "habt ihr auch"}
    ),
    usual(
        "request",
        rf"""
            (?:ich )?(?:suche?|brauche?|bräuchte|benötige|möchte|will|hätte|wünsche mir|interessiere mich für)
            (?: ich)?{AND_PARTICLES}
            |wir (?:suchen|brauchen|möchten|hätten)|zeig(?:e|t|en sie)?(?: mir| uns)?{AND_PARTICLES}|auf der suche nach
            |(?:ich habe?|habe? ich) {PARTICLES}kein{E}(?! ahnung| budget| lust| idee| vorliebe| präferenz| limit)
        """,
        {"ich hätte gern einen Tisch": "ich hätte gern"},
    ),
)
