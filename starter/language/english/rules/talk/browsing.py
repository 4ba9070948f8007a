"""Turning the page, counting the matches, and asking what is sold."""

from __future__ import annotations

from ....acts import Act
from ....readings import Rule, any_of
from ....shared.meanings import LIKELY, usual
from .frames import ENDS, YOU, alone

_THINGS = "(?:things?|products?|items?|stuff|goods|categories)"

RULES = (
    usual(
        "more",
        any_of(r"""
            more|moar|others?|another|else|further|additional|(?:the )?rest|remaining|alternatives
            |next(?: (?:\d\d?|five|ten|few))?|different(?= ones| options)|continue
        """),
        {"show me more": "more", "what else do you have": "else", "next 10": "next 10"},
    ),
    usual(
        "is that all",
        any_of(rf"""
            keep (?:going|(?:them|'?em) coming|scrolling|showing|looking|browsing)|(?:go|carry|move) on{ENDS}
            |(?:(?<=there )|(?<=got )|(?<=have )|^)any ?more{ENDS}
            |scroll (?:down|on)|(?:is|are) (?:that|this|these|those) (?:all|it|everything|the lot|the only ones)
            |that'?s (?:all|it)(?= ?\?)|that all{ENDS}|(?:next|second|following|another) page|page (?:two|down)
            |(?:show|see|view)(?: me)? (?:them )?all(?: of them)?{ENDS}
        """),
        {"is that all you have?": "is that all", "keep going": "keep going"},
    ),
    usual(
        "page number", r"page (?:number |no\.? ?)?(?P<number>[1-9]\d?)|(?:the )?first page", {"go to page 3": "page 3"}
    ),
    usual(
        "previous page",
        r"(?:previous|prev|prior|earlier) page|(?:go )?back (?:a|one) page|page (?:back|up)|scroll (?:back )?up",
        {"previous page please": "previous page"},
    ),
    usual(
        "how many are there",
        any_of(rf"""
            how m[ae]ny(?! (?:colou?r|size)s| (?:\w+ )?left)|(?:total )?number of
            |(?:^|the )(?:total|count)(?: count| number)?{ENDS}
            |how (?:big|long) is (?:the|this|your) (?:list|selection|range)
        """),
        {"how many are there": "how many"},
    ),
    usual(
        "what do you sell",
        any_of(rf"""
            (?:what|wat|which)(?: other)?(?: (?:kinds?|sorts?|types?) of)?(?: other)?(?: {_THINGS})?(?: exactly| all)?
            [ ](?:(?:do|does|can|have|d') ?)?(?:{YOU}(?:'?ve)?|(?:this|the|your) (?:shop|store|site|place))
            (?: even| actually)?
            [ ](?:sells?|carry|stock|offer|have|got|do(?<!what do you do)(?<!can you do))
            (?: here| for sale| on offer| in stock)?
            |what(?:'?s| is| are) (?:sold|for sale|on offer|available)(?: here)?|what can i (?:buy|get|find|shop for)
            |what (?:kind|sort|type) of (?:shop|store|site)|what(?:'?s| is) (?:this|in (?:the|this|your)) (?:shop|store)
            |(?:your|the|all|what|which|list) (?:product |whole |full )?(?:categories|catalog(?:ue)?|departments)
            |what else (?:do|does) (?:{YOU}|the \w+) (?:sell|carry|stock)|overview of|what departments
            |your (?:product |whole |full )?(?:range|selection|inventory)
            |what (?:\w+ of )?{_THINGS} (?:are|is) (?:there|available)
        """),
        {"what do you sell?": "what do you sell", "show me your range": "your range"},
    ),
    usual(
        "superlative",
        alone(r"(?:the|your) (?:[a-z]{3,}est|best|most [a-z]+)(?: ones?)?(?! [a-z])"),
        {"the strongest one": "the strongest one"},
    ),
    Rule("categories", alone("categories|catalog(?:ue)?|menu"), {"menu": "menu"}, act=Act.RANGE, chance=LIKELY),
)
