"""Amounts of money, written and read."""

from __future__ import annotations

import re

from ..wish import AROUND, PRICE, Wish
from .numbers import NUMBER, number_in

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_DOTTED = r"[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d\d)?"  # no price has three decimals, so 1.500 is fifteen hundred
AMOUNT = rf"(?:(?<![\w.])(?:{_DOTTED}|[1-9]\d{{0,2}} 000)(?![.,]?\d)|{NUMBER})"
# "1 500" is one amount after "under", but two numbers in "pixel 7 500 dollars".
LED_AMOUNT = rf"(?:(?<![\w.])[1-9]\d{{0,2}} \d\d0(?![.,]?\d)|{AMOUNT})"


def amount_in(text: str) -> float:
    """The value of text that matches `AMOUNT` or `LED_AMOUNT`."""
    text = re.sub(r" (?=\d{3})", "", text)
    return number_in(text.replace(".", "") if re.fullmatch(_DOTTED, text) else text)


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
