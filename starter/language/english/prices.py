"""Prices in a shopper's words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..wish import AROUND, CHEAP, CHEAPEST, DEAREST, ORDER, PRICE, Wish
from .numbers import NUMBER, number_in

Span = tuple[int, int]

_SIGN = r"(?:[$€£¥₹₽]|\b(?:usd|eur|gbp|cad|aud|rs)\b\.?)"
_CURRENCY = rf"(?:{_SIGN}(?!\d)|(?:usd|eur|gbp|dollars?|bucks?|euros?|pounds?|quid|rupees?|kr|yen)\b)"
MEASURE = (
    r"""(?:%|"|'|x\b|x\d|(?:[cm]?m|k?g|lbs?|oz|ml|l|t|c|w|v|[gt]b|mah|ft|grams?|kilos?|inch(?:es)?|feet|foot"""
    r"|lit(?:er|re)s?|met(?:er|re)s?|years?|months?|days?|hours?|weeks?|tooth|teeth|speeds?|gears?|waist|long|wide"
    r"|tall|flex|percent|degrees?|lumens?|watts?|psi|people|pockets?|pieces?|pack|stars?)\b)"
)
_NEAR = r"(?:around|about|roughly|approx(?:imately|\.)?|near(?:ly)?|close to|circa|~)"
_AT_MOST = (
    r"(?:under|below|less than|lower than|cheaper than|up ?to|at most|max(?:imum)?|within|stretch to|capped at"
    r"|(?:budget|limit|cap|ceiling)(?:'s)?|afford|<=?)"
)
_AT_LEAST = (
    r"(?:over|above|more than|higher than|exceed(?:ing)?|beyond|past|at least|min(?:imum)?|starting (?:at|from)|>=?)"
)
_SPENDING = (
    "really|want|wanna|like|to|spend|pay|go|going|be|cost|costing|afford|do|it|anything|any|much|looking|willing"
)
_DENIAL = rf"(?:no|not|nothing|never|cannot|(?:do|ca|wo|would|could|should|must)n'?t)(?: (?:{_SPENDING})){{0,5}}"
_LINK = rf"(?::|\s|is\b|of\b|price\b|budget\b|only\b|like\b|maybe\b|{_NEAR}){{0,8}}"


def _amount(name: str) -> str:
    return rf"(?:{_SIGN} ?)?(?P<{name}>{NUMBER})(?! 1/2| ?{MEASURE})(?: ?{_CURRENCY})?"


_RANGE = rf"(?:(?:between|from) )?{_amount('low')} ?(?:-|to|and) ?{_amount('high')}"
PATTERNS = [
    re.compile(rf"(?<![a-z]){pattern}(?![a-z])")
    for pattern in (
        _RANGE,
        rf"{_DENIAL} {_AT_LEAST}{_LINK}{_amount('high')}",
        rf"{_DENIAL} (?:under|below|less than|cheaper than){_LINK}{_amount('low')}",
        rf"(?:{_NEAR} )?{_amount('high')},? ?(?:is |as )?(?:my |the )?(?:or (?:less|under|below|lower|cheaper)"
        r"|and under|max(?:imum)?|tops|at (?:the )?(?:very )?most|budget|limit|to spend)(?! ?[$\d])",
        rf"{_AT_MOST}{_LINK}{_amount('high')}",
        rf"{_amount('low')} ?(?:or (?:more|over|above)|and (?:up|over|above)|\+|minimum)",
        rf"{_AT_LEAST}{_LINK}{_amount('low')}",
        r"(?:(?:low|mid|high)[ -]|[$€£])(?P<hundreds>[1-9]00)'?s",
        rf"(?:{_NEAR}|costs?|priced? (?:is|was|at)|spend(?:ing)?|pa(?:y|id)){_LINK}{_amount('near')}(?:-? ?ish)?",
        rf"{_amount('near')}(?:-? ?ish| or so| give or take)",
        rf"(?={_SIGN}|{NUMBER} ?{_CURRENCY}){_amount('near')}",
    )
]
ORDER_PATTERNS = {
    CHEAPEST: re.compile(r"\b(?:cheapest|least expensive|lowest price[ds]?|most affordable)\b"),
    DEAREST: re.compile(r"\b(?:most expensive|dearest|priciest|highest price[ds]?)\b"),
    CHEAP: re.compile(
        r"\b(?:(?<!not )(?<!nothing )cheap|inexpensive|affordable|on a budget"
        r"|(?:not|nothing) (?:too )?(?:expensive|pricey))\b"
    ),
}
MONEY_TALK = re.compile(rf"{_SIGN}|{_CURRENCY}|between|budget|price|cost|spend|pay|range|{_NEAR}")
NOT_MONEY = re.compile(r"\b(?:sizes?|ages?|aged|us|uk|eu|waist|length)\b[a-z ]{0,12}$")
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
NARROWEST_BARE_RANGE = 5  # "40-41" is a size, and "40-60" a price


def prices_in(text: str, currency: str) -> Iterator[tuple[Span, Wish]]:
    """Each price wish in folded text, with where it lies."""
    for pattern in PATTERNS if re.search(NUMBER, text) else ():
        for found in pattern.finditer(text):
            is_a_size = NOT_MONEY.search(text, 0, found.start()) and not re.search(f"{_SIGN}|{_CURRENCY}", found[0])
            if not is_a_size and (wish := _wish(found, currency)):
                text = blanked(text, found.span())
                yield found.span(), wish
    for order, pattern in ORDER_PATTERNS.items():
        yield from ((found.span(), Wish(ORDER, order)) for found in pattern.finditer(text))


def blanked(text: str, span: Span) -> str:
    """The text with a span struck out, leaving a break between clauses and every other offset as it was."""
    return text[: span[0]] + "|" * (span[1] - span[0]) + text[span[1] :]


def price_wish(low: float | None, high: float | None, currency: str) -> Wish:
    if low is not None and high is not None:
        label = f"{money(low, currency)} to {money(high, currency)}"
    else:
        label = f"up to {money(high, currency)}" if high is not None else f"from {money(low or 0, currency)}"
    return Wish(PRICE, label, low=low, high=high)


def around_wish(price: float, currency: str) -> Wish:
    return Wish(AROUND, f"around {money(price, currency)}", low=price, high=price)


def money(amount: float, currency: str) -> str:
    number = f"{amount:,.2f}".removesuffix(".00")
    return SYMBOLS[currency] + number if currency in SYMBOLS else f"{number} {currency}".strip()


def _wish(found: re.Match[str], currency: str) -> Wish | None:
    amounts = {name: number_in(text) for name, text in found.groupdict().items()}
    if "near" in amounts:
        return around_wish(amounts["near"], currency)
    if "hundreds" in amounts:
        return price_wish(amounts["hundreds"], amounts["hundreds"] + 100, currency)
    if len(amounts) == 1:
        return price_wish(amounts.get("low"), amounts.get("high"), currency)
    low, high = sorted(amounts.values())
    plainly_money = MONEY_TALK.search(found.string, max(found.start() - 20, 0), found.end() + 10)
    bare = " and " not in found[0] and amounts["high"] - amounts["low"] >= NARROWEST_BARE_RANGE
    return price_wish(low, high, currency) if plainly_money or bare else None
