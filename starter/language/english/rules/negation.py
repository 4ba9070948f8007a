"""Ruling things out, taking them back, and not minding."""

from __future__ import annotations

from ...readings import Rule, any_of
from ...shared.meanings import excluded, usual
from ...wish import BRAND, COLOR, PRICE, SIZE, TYPE
from ..denials import NOT_AN_INGREDIENT
from .phrases import ADVERBS, CLAUSE_ENDS, NOT

FACET_WORDS = {
    **dict.fromkeys(("color", "colour", "shade"), COLOR),
    **dict.fromkeys(("price", "budget", "cost", "money"), PRICE),
    **dict.fromkeys(("brand", "maker", "designer"), BRAND),
    **{name: name for name in (SIZE, TYPE, "material")},
}
_LEAD_IN = r"(?: (?:any(?:thing)?|something|one|things|stuff))?(?: (?:in|with|for|by|from|of|made (?:of|from|with)))?"
_VERB = "(?:want(?: to see)?|like|need|have|be|do|wear(?:ing)?|worn|stand|tolerate|use|buy(?:ing)?|contain|include)"
_DOES_NOT = r"(?:(?:do|does|did|ca|could|wo|would)(?:n'?t| not)|cannot|can not)"


NEGATION_RULES = (
    usual(
        "not",
        any_of(rf"""
            instead of|rather than|better than|(?:anything|everything|any \w+) but|other than|apart from
            |except(?: for)?|excluding|without|w/o|(?:{NOT}|never|not|refuse to|no longer) {ADVERBS}{_VERB}
            |(?:never|don'?t ever) (?:show|suggest|offer|recommend)(?: me)?|(?!{_DOES_NOT}){NOT}
            |not|no(?: more)?(?! \d{{1,3}} [a-z])|nothing|never|neither
            |avoid(?:ing)?|hate|detest|dislike|boycott(?:ing)?
            |stopped (?:wearing|buying)|(?:gave|given) up|(?:stay away|steer clear)
        """)
        + _LEAD_IN,
        {"I don't want leather": "don't want", "anything but red": "anything but"},
    ),
    usual("allergic to", "(?:allergic|sensitive|intolerant) to", {"I'm allergic to nickel": "allergic to"}),
    usual(
        "already has",
        any_of(r"""
            already (?:ha(?:s|ve)(?: got)?|got|owns?|bought)|just bought
            |(?:got|bought|gave) (?:him|her|them)(?= an? \w+(?: \w+)? (?:last|before|already))
            |(?:ha(?:s|ve)|got|owns?) (?:enough|plenty of|loads of|too many)
            |(?:ha(?:s|ve)(?: got)?|got|owns?)(?= (?:[a-z]+ ){1,4}(?:already|covered|sorted)\b)
            |(?:sorted|all set|covered) (?:for|on)
        """),
        {"he already has lights": "already has", "I've got a helmet already": "got"},
    ),
    usual(
        "free of",
        rf"(?!(?:{NOT_AN_INGREDIENT})\b)(?P<thing>[a-z]+)[ -]free(?! shipping| delivery| standing| from| of)",
        {"gluten free bread": "no gluten", "latex-free": "no latex"},
    ),
    Rule(
        "non-",
        r"non[ -](?!slip|stick|iron|toxic)(?P<thing>[a-z]+)",
        {"non-dairy milk": "no dairy"},
        wishes=excluded,
    ),
    usual("free from", "free (?:of|from)", {"free from nuts": "free from"}),
    usual(
        "does not do",
        rf"{_DOES_NOT}(?: really| ever)?|(?:that|which|it|they|will|would|should) never",
        {"a belt that doesn't slip": "doesn't", "a belt that never slips": "that never"},
    ),
    usual(
        "forget",
        any_of(rf"""
            (?<!don't )(?<!dont )forget(?: about)?|(?:scratch|scrap)(?= th)|never ?mind|ignore|cancel(?= th)
            |(?:drop|remove) the|{NOT} (?:have|need) (?:it |them )?to be|no longer(?: need| want)?
            |not (?:looking|searching|shopping) for|not (?:after|interested in)
            |(?:any other|another|a different)(?= (?:colou?r|brand)s?\b)
        """),
        {"never mind the colour": "never mind", "I'm not looking for boots": "not looking for"},
    ),
    usual(
        "no matter",
        any_of(rf"""
            (?:{NOT}|not) (?:really |too |that )?(?:matter|care|mind|know|an issue|a concern|important|sure|fussy
            |fussed|bothered|picky|required)|no (?:preference|idea|object|limit)|no(?= budget| price limit)
            |whatever|whichever|dunno|idk|^skip{CLAUSE_ENDS}|^either{CLAUSE_ENDS}|can be anything
            |^any(?:thing)?(?: is fine| will do)?{CLAUSE_ENDS}
            |any(?= (?:colou?r|size|price|cost|brand|material)(?! but| except))
        """),
        {"colour doesn't matter": "doesn't matter", "no budget": "no", "any size": "any"},
    ),
    usual(
        "is fine",
        "(?:is|are|be) (?:also )?(?:fine|ok|okay|alright|acceptable)|(?:fine|ok|okay) with",
        {"leather is fine": "is fine"},
    ),
    usual(
        "or else",
        rf"^or|(?:too|as well){CLAUSE_ENDS}|(?:is |are )?also (?:fine|ok|okay|works?|do)",
        {"or brown": "or", "brown is fine too": "too"},
    ),
    usual(
        "facet",
        rf"(?P<facet>{'|'.join(FACET_WORDS)})s?",
        {"forget the budget": "budget"},
        detail=lambda found: FACET_WORDS[found.part("facet")],
    ),
    Rule(
        "grumble",
        rf"too (?:small|big|large|cheap){CLAUSE_ENDS}|not the (?:cheapest|dearest|most expensive)",
        {"too small, 10": "too small", "not the cheapest": "not the cheapest"},
        chance=0.4,
    ),
)
