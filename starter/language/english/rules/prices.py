"""Budgets and rough prices."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...readings import Found, Rule
from ...wish import Wish
from ..prices import AMOUNT, LED_AMOUNT, amount_in, around_wish, price_wish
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
_YEARS = re.compile(r"\b(?:19[5-9]|20[0-3])(?!(?<=200)0)\d\D+20[0-3]\d\b")  # as in "2006 to 2012"
NARROWEST_BARE_RANGE = 5  # "40-41" is a size, and "40-60" a price


def _amount(name: str, digits: str = AMOUNT) -> str:
    """A number that no unit follows. The "in" of "under 50 in black" is none."""
    return rf"(?:{_SIGN} ?)?(?P<{name}>{digits})(?! 1/2|/\d){_NO_UNIT}(?: ?{_CURRENCY})?"


_RANGE = rf"(?<![/-]){_amount('low')} ?(?:-|to) ?{_amount('high')}(?![/-]\d| of\b)(?:-? ?ish)?"


def _amount_in(found: Found, name: str) -> float | None:
    if not found.part(name):
        return None
    is_small_change = re.match(" ?(?:cent|pence)", found.match.string[found.match.end(name) :])
    return amount_in(found.part(name)) / (100 if is_small_change else 1)


def _prices(found: Found) -> Iterator[Wish]:
    low, high, near = (_amount_in(found, name) for name in ("low", "high", "near"))
    if "pounds" in found.match[0] and found.currency not in ("GBP", ""):
        return
    if near is not None:
        yield around_wish(near, found.currency)
    elif low is not None and high is not None:
        yield price_wish(min(low, high), max(low, high), found.currency)
    else:
        yield price_wish(low, high, found.currency)


def _plainly_money(found: Found) -> Iterator[Wish]:
    match = found.match
    if MONEY_TALK.search(match.string, max(match.start() - 20, 0), match.end() + 10):
        yield from _prices(found)


def _possibly_money(found: Found) -> Iterator[Wish]:
    if MONEY_TALK.search(found.match[0]) or not (counts_things(found) or _YEARS.search(found.match[0])):
        yield from _prices(found)


def _bare_range(found: Found) -> Iterator[Wish]:
    if amount_in(found.part("high")) - amount_in(found.part("low")) >= NARROWEST_BARE_RANGE:
        yield from _possibly_money(found)


def _hundreds(found: Found) -> list[Wish]:
    low = float(found.part("hundreds"))
    return [price_wish(low, low + 100, found.currency)]


def _price_rules(name: str, pattern: str, examples: dict[str, str]) -> list[Rule]:
    """With a word of money it is a price. With none it may be a measure, and the shop's prices have a say."""
    with_money = {f"price: {sentence}": label for sentence, label in examples.items()}
    return [
        Rule(name, pattern, examples, wishes=_possibly_money, floor=0.05, needs_number=True),
        Rule(f"{name}, with a word of money", pattern, with_money, wishes=_plainly_money, needs_number=True),
    ]


PRICE_RULES = (
    *_price_rules(
        "price between",
        rf"(?:between|from) {_amount('low', LED_AMOUNT)} ?(?:-|to|and) ?{_amount('high', LED_AMOUNT)}",
        {"between forty and ninety": "40 to 90", "from 100 to 150": "100 to 150"},
    ),
    *_price_rules(
        "price at most",
        rf"(?:{DENIED} {_FROM}|{_BUDGET}){_LINK}{_amount('high', LED_AMOUNT)}",
        {"nothing above 80": "up to 80", "max 1.5k": "up to 1,500", "under 1.500": "up to 1,500"},
    ),
    *_price_rules(
        "price or less",
        rf"(?:{NEAR} )?{_amount('high')},? ?(?:is |as )?(?:my |the )?"
        rf"(?:{OR_LESS}|or cheaper|budget|limit|to spend|to play with)(?! ?[$\d]){_NO_UNIT}",
        {"150 max": "up to 150", "a hundred and twenty at most": "up to 120"},
    ),
    *_price_rules(
        "price at least",
        rf"(?:{DENIED} (?:under|below|less than|cheaper than)|{_FROM}){_LINK}{_amount('low', LED_AMOUNT)}",
        {"at least 30": "from 30", "nothing under 50": "from 50", "over 2 500": "from 2,500"},
    ),
    *_price_rules("price or more", rf"{_amount('low')} ?(?:{OR_MORE}|\+(?! ?\d)){_NO_UNIT}", {"50 and up": "from 50"}),
    *_price_rules(
        "price around",
        rf"(?:{NEAR}|costs?|priced? (?:is|was|at)|spend(?:ing)?|pa(?:y|id)){_LINK}"
        rf"{_amount('near', LED_AMOUNT)}(?:-? ?ish)?",
        {"around fifty": "around 50"},
    ),
    *_price_rules(
        "price or so", rf"{_amount('near')}(?:-? ?ish| or so| give or take| and something)", {"60ish": "around 60"}
    ),
    Rule("range of money", _RANGE, {"20 to 30 dollars": "20 to 30"}, wishes=_plainly_money, needs_number=True),
    Rule(
        "bare range",
        _RANGE,
        {"300-400": "300 to 400"},
        wishes=_bare_range,
        chance=0.05,
        floor=0.001,
        needs_number=True,
    ),
    Rule(
        "amount of money",
        rf"(?={_SIGN}|{AMOUNT} ?{_CURRENCY}(?<!pounds)){_amount('near')}",
        {"a $45 hat": "around 45", "50 bucks": "around 50"},
        wishes=_prices,
        chance=0.1,
        needs_number=True,
    ),
    Rule(
        "in the hundreds",
        r"(?:(?:low|mid|high)[ -]|[$€£])(?P<hundreds>[1-9]00)'?s",
        {"mid 200s": "200 to 300"},
        wishes=_hundreds,
        needs_number=True,
    ),
)
