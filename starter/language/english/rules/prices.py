"""Budgets and rough prices."""

from __future__ import annotations

import re

from ...readings import Found, Rule
from ...shared.money import price_wish
from ...shared.price_rules import PriceRules
from ...wish import Wish
from ..prices import AMOUNT, LED_AMOUNT, amount_in
from ..units import UNIT
from .counting import COUNTED, counts_things
from .phrases import ADVERB, AT_LEAST, AT_MOST, DENIED, NEAR, OR_LESS, OR_MORE

_SIGN = r"(?:[$€£¥₹₽]|\b(?:usd|eur|gbp|cad|aud|rs)\b\.?)"
_CURRENCY = rf"(?:{_SIGN}(?!\d)|(?:usd|eur|gbp|dollars?|bucks?|euros?|pounds|quid|rupees?|kr|yen|cents?|pence)\b)"
_A_SIDE = (
    r"(?:x\b|(?:x|\*|by) ?\d|(?:in )?(?:width|length|height|depth|diameter)|(?:wide|long|tall|high)\b(?![ -][a-z]))"
)
_BUDGET = rf"(?:{AT_MOST}|cheaper than|stretch to|cap(?:ped| it| me) at|(?:budget|limit|cap|ceiling)(?:'s)?|afford)"
_FROM = rf"(?:{AT_LEAST}|beyond|past|starting (?:at|from))"
_LINK = rf"(?::|\s|(?:is|of|to|price|budget|like|maybe|{ADVERB})\b|{NEAR}){{0,8}}"
_NO_UNIT = rf"(?![ -]?(?:(?!pounds|in (?!long\b|wide\b|tall\b|deep\b)[a-z]){UNIT}|{COUNTED}|{_A_SIDE}))"
MONEY_TALK = re.compile(rf"{_SIGN}|{_CURRENCY}(?<!pounds)|budget|price|cost|spend|pay|afford|cheap")


def _amount(name: str, digits: str = AMOUNT) -> str:
    """A number that no unit follows. The "in" of "under 50 in black" is none."""
    return rf"(?:{_SIGN} ?)?(?P<{name}>{digits})(?! 1/2|/\d){_NO_UNIT}(?: ?{_CURRENCY})?"


_RANGE = rf"(?<![/-]){_amount('low')} ?(?:-|to) ?{_amount('high')}(?![/-]\d| of\b)(?:-? ?ish)?"


def _is_in_foreign_pounds(found: Found) -> bool:
    return "pounds" in found.match[0] and found.currency not in ("GBP", "")


def _hundreds(found: Found) -> list[Wish]:
    low = float(found.part("hundreds"))
    return [price_wish(low, low + 100, found.currency)]


_PRICES = PriceRules(amount_in, "price", MONEY_TALK, "cent|pence", counts_things, _is_in_foreign_pounds)
PRICE_RULES = (
    *_PRICES.limit(
        "price between",
        rf"(?:between|from) {_amount('low', LED_AMOUNT)} ?(?:-|to|and) ?{_amount('high', LED_AMOUNT)}",
        {"between forty and ninety": "40 to 90", "from 100 to 150": "100 to 150"},
    ),
    *_PRICES.limit(
        "price at most",
        rf"(?:{DENIED} {_FROM}|{_BUDGET}){_LINK}{_amount('high', LED_AMOUNT)}",
        {"nothing above 80": "up to 80", "max 1.5k": "up to 1,500", "under 1.500": "up to 1,500"},
    ),
    *_PRICES.limit(
        "price or less",
        rf"(?:{NEAR} )?{_amount('high')},? ?(?:is |as )?(?:my |the )?"
        rf"(?:{OR_LESS}|or cheaper|budget|limit|to spend|to play with)(?! ?[$\d]){_NO_UNIT}",
        {"150 max": "up to 150", "a hundred and twenty at most": "up to 120"},
    ),
    *_PRICES.limit(
        "price at least",
        rf"(?:{DENIED} (?:under|below|less than|cheaper than)|{_FROM}){_LINK}{_amount('low', LED_AMOUNT)}",
        {"at least 30": "from 30", "nothing under 50": "from 50", "over 2 500": "from 2,500"},
    ),
    *_PRICES.limit("price or more", rf"{_amount('low')} ?(?:{OR_MORE}|\+(?! ?\d)){_NO_UNIT}", {"50 and up": "from 50"}),
    *_PRICES.limit(
        "price around",
        rf"(?:{NEAR}|costs?|priced? (?:is|was|at)|spend(?:ing)?|pa(?:y|id)){_LINK}"
        rf"{_amount('near', LED_AMOUNT)}(?:-? ?ish)?",
        {"around fifty": "around 50"},
    ),
    *_PRICES.limit(
        "price or so", rf"{_amount('near')}(?:-? ?ish| or so| give or take| and something)", {"60ish": "around 60"}
    ),
    *_PRICES.ranges(_RANGE, {"20 to 30 dollars": "20 to 30"}, {"300-400": "300 to 400"}),
    _PRICES.amount(
        rf"(?={_SIGN}|{AMOUNT} ?{_CURRENCY}(?<!pounds)){_amount('near')}",
        {"a $45 hat": "around 45", "50 bucks": "around 50"},
    ),
    Rule(
        "in the hundreds",
        r"(?:(?:low|mid|high)[ -]|[$€£])(?P<hundreds>[1-9]00)'?s",
        {"mid 200s": "200 to 300"},
        wishes=_hundreds,
        needs_number=True,
    ),
)
