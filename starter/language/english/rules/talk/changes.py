"""Changes of mind that name no new value: taking a step back, lifting the budget, and going bigger or lighter."""

from __future__ import annotations

from ....acts import Act
from ....readings import Rule, any_of
from ....shared.frames import by_detail
from ....shared.meanings import LIKELY, SURE, usual
from ...prices import AMOUNT, amount_in
from .frames import ENDS, alone

_LAST = (
    r"(?:(?:my|the|that) )?(?:last|previous|latest) (?:one|thing|message|step|change|filter|request|search|bit|part)"
)
_BUDGET = r"(?:(?:my|the|that) )?(?:budget|price(?: limit| range| cap)?|limit|cap|max(?:imum)?)"
_A_BIT = r"(?:(?:a (?:little |wee |tiny )?(?:bit|little|tad|touch)|slightly|somewhat|even|much|way|far|a lot) )?"
_A_SIZE = r"(?:(?:half )?(?:a|one|1|the next|next|the) |half )?size"

RULES = (
    usual(
        "undo",
        any_of(rf"""
            (?:undo|revert|reverse|roll ?back|unod)(?: (?:that|this|it|{_LAST}|last))?|ctrl[ +-]?z
            |(?:go|going|step|take me|get me|switch|change it|put it) back
            (?! (?:a|one) page| to the (?:start|beginning))
            (?: (?:a|one) step| one| to (?:how it was|what (?:i|we) had|(?:the )?(?:previous|earlier|last) \w+|before))?
            |take (?:that|it|{_LAST}) back|back (?:a|one) step|one step back
            |(?:what|how|where|the way) (?:i|we|it|you|they) (?:had|was|were|showed(?: me)?)(?: it)? before
            |(?:cancel|ignore|forget|scratch|scrap|remove|delete|disregard|take back|never ?mind|drop|lose)
            [ ]{_LAST}
            |(?:ignore|forget|disregard) (?:what )?i (?:just )?said(?: that)?{ENDS}|i didn'?t mean (?:that|to)
            |(?:the )?(?:previous|earlier) (?:list|results|ones|search)|bring back
            |the (?:list|results|ones|search|step|options) (?:from )?before|(?:put|bring|get) (?:them|those) back
            |(?:that|it) was (?:a mistake|an accident)|(?:typed|sent|said) that by (?:mistake|accident)
        """),
        {"undo that": "undo that", "go back": "go back"},
    ),
    usual(
        "back",
        alone("back(?: up)?|(?:cancel|scratch|scrap|ignore|forget|strike) that|never ?mind(?: that)?|nvm"),
        {"no, scratch that": "scratch that"},
    ),
    usual(
        "can go higher",
        any_of(rf"""
            (?:go|going|spend|spent|spending|pay|paying|afford|stretch)(?: to)? {_A_BIT}
            (?:higher|more|further|over|above|extra)
            (?: than that| that| budget| {_BUDGET})?(?! (?:expensive|than))
            |go up(?: {_A_BIT}in price| a (?:bit|little))?{ENDS}
            |(?:raise|increase|lift|up|bump(?: up)?|stretch|extend|loosen|expand|push) {_BUDGET}
            |(?:can|could) stretch(?: it)?|(?:bigger|higher|larger|flexible|more) (?:budget|money)
            |{_BUDGET}(?:'s| is| can be| can go| has gone) {_A_BIT}
            (?:flexible|higher|up|bigger|negotiable|not (?:fixed|strict))
            |flexible (?:on|with|about) {_BUDGET}|more to (?:spend|play with)
            |(?:some|more|a bit of) (?:room|leeway|flexibility) (?:in|on|with) {_BUDGET}
            |(?:can|could) go (?:up|dearer|pricier)(?! to| a size)|(?:got|have) (?:a bit )?more (?:cash|money)|splurge
            |(?:over|above) (?:the |my )?budget(?= is| would)
            |splash out|wiggle room
        """),
        {"I can go higher": "go higher", "happy to spend a bit more": "spend a bit more"},
    ),
    usual(
        "go up by",
        any_of(rf"""
            (?:(?:go|going) (?:up|higher|over)|(?:raise|increase|up|stretch|bump)(?: it| {_BUDGET})(?: up)?) by
            [ ]\W?(?P<by>{AMOUNT})(?: dollars| bucks| pounds| quid| euros)?
        """),
        {"I can go up by $50": "go up by $50"},
        detail=lambda found: str(amount_in(found.part("by"))),
    ),
    Rule("no limit", alone("no (?:upper )?(?:limit|cap|max)"), {"no limit": "no limit"}, act=Act.RAISES, chance=SURE),
    Rule("higher", alone(f"{_A_BIT}higher"), {"ok higher": "higher"}, act=Act.RAISES, chance=LIKELY),
    by_detail(
        usual("a size up", "", {"a size bigger": "a size bigger", "size down": "size down"}),
        {
            "biggest": rf"""
                {_A_SIZE} (?:up|bigger|larger|higher|above)(?! to)|(?:up|bigger|larger)(?: by)? {_A_SIZE}
                |(?:the )?next size(?! down| smaller| below)|(?:one|next one) up|too (?:tight|snug)
            """,
            "smallest": rf"""
                {_A_SIZE} (?:down|smaller|lower|below)(?! to)|(?:down|smaller|drop)(?: by)? {_A_SIZE}
                |(?:one|next one) down|too (?:loose|baggy|roomy)
            """,
        },
    ),
    by_detail(
        usual("lighter", "", {"a bit lighter": "lighter", "too short": "too short"}),
        {
            "lightest": r"lighter(?! (?:colou?r|shade))|less heavy|too heavy|weighs? less|not (?:so|as) heavy",
            "heaviest": "heavier|weighs? more",
            "longest": "longer|taller|too short",
            "shortest": "shorter|too (?:long|tall)",
            "biggest": "bigger|larger|roomier|too (?:small|little)|more (?:capacity|storage|room|space)",
            "smallest": "smaller|more compact|too (?:big|large|bulky)",
            "brightest": "brighter(?! (?:colou?r|shade))|too dim",
            "most powerful": "more powerful|more power",
        },
    ),
    usual("than", "than", {"warmer than b": "than"}),
)
