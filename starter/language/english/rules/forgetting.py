"""Asking for something to be erased from memory. "I forget my size" and "don't forget my size" ask no such thing."""

from __future__ import annotations

from ...readings import Cue, Rule, any_of
from ...shared.meanings import usual
from ...wish import PRICE
from .phrases import CLAUSE_ENDS

_IS_AN_ORDER = "".join(
    rf"(?<!{before} )" for before in ("n't", "dont", "not", "never", r"\bi", r"\bwe", "did you", "always", "often")
)
_ERASE = rf"{_IS_AN_ORDER}(?:forget|erase|delete|wipe|remove|clear|stop remembering|please (?:don'?t|do not) remember)"
_FACT = r"(?:[\w-]+ ){0,3}?(?:sizes?|budgets?|limit|allergy|intolerance|preference)\b(?! filter)"
_YOU_KNOW = r"(?:that )?you(?:'ve| have)? (?:know|remember|stored|saved|have|got|learn(?:ed|t))"
_I_AM = r"(?:me being|i(?:'?m| am| never| always| wear| take| have| hate| avoid| don'?t| can'?t))\b"
_I_SAID = r"i(?:'ve)? (?:said|told you)"


RULES = (
    usual(
        "forget a wish or a fact",
        any_of(rf"""
            {_ERASE}(?: (?:everything )?about)? my(?= {_FACT})
            |{_ERASE}(?: about| that| the fact that)?(?= {_I_AM})
            |{_ERASE}(?: that)? {_I_SAID}(?= i\b)|{_ERASE} what(?= (?:\w+ )?size (?:\w+ )?i\b)
            |{_ERASE} (?:what|everything|all) {_I_SAID} about(?: my)?(?! me\b)
        """),
        {"forget my shoe size": "forget my", "forget what I said about wool": "forget what i said about"},
    ),
    Rule(
        "forget a fact",
        any_of(rf"""
            {_ERASE}(?: about)? my (?:usual|normal|regular|saved|stored|remembered)(?= {_FACT})
            |{_ERASE} (?:what|everything|all) {_YOU_KNOW} (?:about|of|on)(?! me\b)
        """),
        {"erase my usual budget": "erase my usual"},
        cues=(Cue.FORGETS,),
        chance=0.6,
    ),
    Rule("from memory", "from your memory", {"remove my size from your memory": "from your memory"}),
    Rule(
        "my spending limit",
        "(?<=my )(?:spending|price) limit",
        {"forget my spending limit": "spending limit"},
        cues=(Cue.NAMES_FACET,),
        detail=lambda found: PRICE,
    ),
    usual(
        "forget me",
        any_of(rf"""
            {_ERASE} (?:(?:everything|all|what)(?: {_YOU_KNOW})? (?:about|of|on) me|(?:everything|all) {_YOU_KNOW}
            |(?:about )?me|(?:all )?my (?:data|details|information)){CLAUSE_ENDS}
        """),
        {"forget everything you know about me": "forget everything you know about me"},
    ),
)
