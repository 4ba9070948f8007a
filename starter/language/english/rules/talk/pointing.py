"""Pointing at a product on show: by its place, its letter or a pronoun."""

from __future__ import annotations

from ....acts import BOTH, FIRST_TWO, IT, LAST_TWO, THEM, THREE, Act
from ....readings import Rule, any_of
from ....shared.frames import by_detail, place_reader
from ....shared.meanings import SURE, usual
from ...numbers import ONES
from .frames import ENDS, OPENS

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
CARDINALS = ONES.split()[1:11]  # one to ten
_OTHER_PLACES = {"top": 0, "last": -1, "bottom": -1, "final": -1, "frist": 0, "secnd": 1, "thrid": 2, "forth": 3}
_ORDINAL = rf"(?P<place>{'|'.join([*ORDINALS.split(), *_OTHER_PLACES])}|\d\d?(?:st|nd|rd|th))"
_NUMBER = rf"(?P<place>\d\d?|{'|'.join(CARDINALS)})(?![.,]\d)"
_ONE = "(?:ones?|item|product|option|result|pair|model|choice|pick|suggestion|listing)"
_LISTED = (
    "(?: (?:in|on|from) (?:the|your|this) list| listed| shown| you (?:showed|listed|mentioned|suggested)(?: me)?)?"
)
_BEFORE_A_LETTER = any_of("""
    is|are|does|do|did|has|have|can|will|would|of|for|on|about|abt|and|or|vs|versus|with|to|than|like|take|buy|get|want
    |add|order|between|compare|from|against|in|much|'s|whats|what's|makes|if|choose|pick|love|prefer|describe
    |put|not|remove|hide|drop|skip|see|show|me|try|fancy|regarding|re|go
""")
_AFTER_A = any_of(r"""
    (?:and|or|vs|versus|with|to|in|is|are|has|have|come|comes|cost|costs|made|weigh|weighs|available|still|but|on|for
    |compared?|against|from|any|run|got|look|looks)\b|&|[b-h]\b| *(?:$|[,.;!?])
""")
_FIGURES = r"[1-9](?:,? (?:and |or |with |to |& )?[1-9]){1,2}(?![.,]?\d)"
_WEIGHED = "(?:which|compar|differ|side by side)"


_place = place_reader(ORDINALS.split(), CARDINALS, others=_OTHER_PLACES)


RULES = (
    usual(
        "the second one",
        rf"(?<!\ba )(?:the |that |your )?(?:very )?{_ORDINAL} {_ONE}(?! of){_LISTED}",
        {"is the second one warm": "the second one", "3rd item": "3rd item"},
        detail=_place,
    ),
    Rule(
        "item b",
        r"(?:item|product|option|result|letter|choice) (?:number |no\.? ?)?\(?(?P<place>[a-l]|\d\d?(?![.,]?\d))",
        {"how much is item b": "item b"},
        detail=_place,
        act=Act.POINTS,
        chance=SURE,
    ),
    usual(
        "the second",
        rf"(?<!\bat )(?<!\ba )(?<!\bmy )(?:the )?(?!(?:top|bottom|final)\b){_ORDINAL}{_LISTED}"
        r"(?! (?:two|three|2|3|page|week|month|year|time|hand|of all|message|thing|step|change|search|long)\b)"
        r"(?:(?<!last)|(?<=the last)|(?<=and last))",
        {"the first or the second": "the second"},
        detail=_place,
    ),
    usual(
        "number two",
        rf"(?:number |num |nr\.? ?|no\.? ?(?=\d)|#){_NUMBER}",
        {"tell me about number two": "number two"},
        detail=_place,
    ),
    usual(
        "figures compared",
        rf"(?:(?:compare|comparing|(?:difference|choose|decide|torn)s? between) |(?={_FIGURES}.{{0,12}}{_WEIGHED})"
        rf"|(?:better|cheaper|lighter|which)[,:]? )(?P<it>{_FIGURES})",
        {"compare 1, 2 and 4": "1, 2 and 4", "1 or 2, which is better?": "1 or 2"},
    ),
    Rule(
        "figure versus",
        r"(?:(?<=vs )|(?<=vs\. )|(?=\d vs))(?P<place>[1-9])",
        {"2 vs 3": "3"},
        detail=_place,
        act=Act.POINTS,
        chance=SURE,
    ),
    usual(
        "letter",
        rf"(?:{OPENS}|{_BEFORE_A_LETTER}\.? |(?<=[(&])|(?<=& )|(?<=\b[a-h] ))(?:the )?"
        rf"(?P<it>(?P<place>[b-hj]|a(?= ?{_AFTER_A})|(?<=^is )a(?= [a-z]+(?: than|(?: [a-z]+)?{ENDS})))"
        r"(?:'s)?(?: one)?)"
        r"(?![-/]\w)",
        {"the difference between a and b": "a", "is c in stock": "c"},
        detail=_place,
    ),
    by_detail(
        usual("pronoun", "", {"is it warm": "it", "compare the first two": "the first two"}),
        {
            FIRST_TWO: "(?:the )?(?:first|top) (?:two|2)(?: ones)?",
            LAST_TWO: "the (?:last|bottom) (?:two|2)(?: ones)?",
            BOTH: "(?:these|those|the) (?:two|2)|both(?! (?:an?|the|my)\\b)(?: of them)?",
            THREE: "(?:the )?(?:first|top) (?:three|3)(?: ones)?|(?:these|those|all) (?:three|3)",
            IT: rf"""
                it(?! (?:be )?(?:possible|ok|okay|alright)\b)(?:'?s)?|(?:this|that)(?: {_ONE})
                |this
                |that(?! (?:is|are|has|have|can|will|would|comes?|does|do)\b(?<!(?:es|is) that come)(?<!es that have))
            """,
            THEM: "(?<!of )(?:they|them|these|those)(?: ones)?",
        },
    ),
)
