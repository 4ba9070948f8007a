"""Amounts of money, as shoppers write them."""

from __future__ import annotations

import re

from .numbers import NUMBER, number_in

_DOTTED = r"[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d\d)?"  # no price has three decimals, so 1.500 is fifteen hundred
AMOUNT = rf"(?:(?<![\w.])(?:{_DOTTED}|[1-9]\d{{0,2}} 000)(?![.,]?\d)|{NUMBER})"
# "1 500" is one amount after "under", but two numbers in "pixel 7 500 dollars".
LED_AMOUNT = rf"(?:(?<![\w.])[1-9]\d{{0,2}} \d\d0(?![.,]?\d)|{AMOUNT})"


def amount_in(text: str) -> float:
    """The value of text that matches `AMOUNT` or `LED_AMOUNT`."""
    text = re.sub(r" (?=\d{3})", "", text)
    return number_in(text.replace(".", "") if re.fullmatch(_DOTTED, text) else text)
