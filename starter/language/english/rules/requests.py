"""Requests and corrections: the words around a wish that say what to do with it."""

from __future__ import annotations

from ...readings import Cue, Found, Rule, any_of
from ...shared.meanings import RARE, usual
from ..answers import PLACES
from .phrases import CLAUSE_ENDS, NOT, TO_SEE

_THAN_THAT = "(?: than (?:that|this|these|those|it)(?: one)?)?"


def _place(found: Found) -> str:
    return str(PLACES[found.part("place") or "first"])


RULES = (
    usual(
        "start over",
        any_of(rf"""
            (?:start|starting|begin)(?: the whole \w+| this| it all| everything)?
            [ ](?:(?:all )?over(?: again)?|again|afresh|fresh|anew|from (?:scratch|the \w+))
            |(?:reset|restart|clear)(?: (?:the|my|this) (?:search|chat|conversation|filters)| all(?: \w+)?| everything)
            |(?:reset|restart){CLAUSE_ENDS}|(?:new|fresh) (?:search|start)|clean slate|(?:wipe )?the slate clean
            |(?:clear|remove) (?:all )?filters
            |(?:forget|scrap|wipe|scratch|erase|ditch|clear|cancel|delete)
            [ ](?:everything|it all|the lot|all (?:of )?(?:that|this|it))|from scratch{CLAUSE_ENDS}
            |(?:go )?back to (?:the (?:very )?(?:start|beginning)|square one)
        """),
        {"let's start over": "start over"},
    ),
    usual(
        "none of these",
        any_of(rf"""
            (?:none|neither) of (?:these|those|them|the above)|not (?:any of )?(?:these|those|them)(?: ones)?
            |{NOT} (?:like|want) (?:any of )?(?:these|those|them){CLAUSE_ENDS}
        """),
        {"none of these": "none of these", "I don't like these": "don't like these"},
    ),
    Rule(
        "not that one",
        rf"(?:not|{NOT} (?:like|want)) (?:(?:this|that) one|the (?P<place>{'|'.join(PLACES)})(?: one)?)",
        {"not the second one": "not the second one"},
        cues=(Cue.REJECTS,),
        detail=_place,
        chance=0.5,
    ),
    usual(
        "cheaper",
        rf"(?:cheaper|less expensive|more affordable|lower priced?|less (?:pricey|money)|(?:for|costs?) less(?! than))"
        f"{_THAN_THAT}"
        "|(?<!not )(?<!nothing )too (?:expensive|pricey|dear)|not (?:so|as|that) (?:expensive|pricey|dear)",
        {"cheaper than that": "cheaper than that", "too expensive": "too expensive"},
    ),
    usual(
        "that's expensive",
        any_of(rf"""
            (?:(?:that|it|they|those|these)(?:'?s|'?re| is| are)|^a bit|^bit|^kinda|^so|^very)
            (?: (?:a (?:bit|little|tad)|quite|very|so|really|kinda|kind of|rather|pretty|all|way))*
            [ ](?:expensive|pricey|pricy|steep|dear|too much){CLAUSE_ENDS}
            |(?:out of|over|above|beyond) my (?:budget|price range){CLAUSE_ENDS}
            |can'?t afford (?:that|it|those|these|them)
        """),
        {"wow that's expensive": "that's expensive", "out of my price range": "out of my price range"},
    ),
    usual(
        "dearer",
        "(?:more (?:expensive|premium|upmarket)|pricier|dearer|higher end|(?<!is )(?<!'s )(?:nicer|fancier))"
        + _THAN_THAT,
        {"a more expensive one": "more expensive"},
    ),
    usual(
        "correction",
        any_of(r"""
            actually|instead|i meant?|make (?:it|that)|on second thoughts?|changed? my mind|sorry|wait|oops|hang on
            |(?:is|would be) better(?! than)|or rather
            |switch to|change (?:it |that )?to|(?:i'd|i would) rather|(?<!should )(?<!to )go with
        """),
        {"actually, navy": "actually", "in blue, sorry, green": "sorry"},
    ),
    usual(
        "no, another",
        r"(?:actually|sorry|wait|oh|hm+|or),? no(?= *[,.!]| wait| sorry| make| i )"
        r"|no(?= *[,.!]| it'?s| sorry| wait| hang on)|(?:scratch|scrap) that",
        {"large, actually no, medium": "actually no", "no, blue": "no"},
    ),
    usual("what about", "(?:what|how) about", {"how about bags": "how about"}),
    usual("do you sell", "do you (?:have|sell|carry|stock)", {"do you sell soap": "do you sell"}),
    usual(
        "request",
        any_of(r"""
            show me|got any|(?:looking|searching|shopping|in the market) for
            |i(?:'d| would)? (?:also )?(?:need|want|like|wish)
            (?: to (?:buy|purchase|get|find|order|see|look)|(?! to\b))
            |interested in (?:buying|purchasing)|(?<=and )(?:need|want)(?! to\b)
        """),
        {"I'd like to buy a table": "i'd like to buy"},
    ),
    Rule(
        "asks to see",
        TO_SEE,
        {"show me a product photo": "a product photo", "a photo for my decision": "a photo for my decision"},
        chance=RARE / 10,
    ),
    Rule(
        "verb of a request",
        r"(?:please|(?:can|could|would|will) you|i'll|i will|let me|(?:need|want|like|able) to)"
        r" (?P<it>(?!avoid|skip)[a-z]+)"
        r"(?= (?:an?|the|me|my|us|some|any(?:thing)?|it|them)\b)",
        {"please display a photo": "display", "could you fetch me a lamp": "fetch"},
        chance=0.1,
    ),
    Rule(
        "verb of a change",
        r"(?P<it>[a-z]+)(?= (?:it|that|(?:the|my) (?:budget|price|limit|max))(?: up| down)? (?:to|at) \W?\d)",
        {"bump it up to 150": "bump", "raise the budget to $300": "raise"},
        chance=0.1,
        needs_number=True,
    ),
    Rule(
        "verb of a purpose",
        r"(?:to|would|will|should|can|could) (?P<it>(?!avoid|skip)[a-z]+)(?= (?:the|my|your|his|her|him|our|them)\b)",
        {"brown to match my saddle": "match", "grey would suit her": "suit"},
        cues=(Cue.ATTACHES,),
        chance=0.1,
    ),
    Rule(
        "proviso of no content",
        r"(?:as long as|so long as|provided(?: that)?|if) "
        r"(?:(?:it'?s|it is|they'?re) (?:good|fine|ok|okay|normal|decent)|the (?:quality|product) is [a-z ]{2,20})"
        + CLAUSE_ENDS,
        {"as long as the quality is good": "as long as the quality is good"},
    ),
)
