"""Wishes about money, and the two usual ways to write an amount."""

from __future__ import annotations

from ..wish import AROUND, PRICE, Wish

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}


def price_wish(low: float | None, high: float | None, currency: str) -> Wish:
    if low is not None and high is not None:
        label = f"{money(low, currency)} to {money(high, currency)}"
    else:
        label = f"up to {money(high, currency)}" if high is not None else f"from {money(low or 0, currency)}"
    return Wish(PRICE, label, low=low, high=high)


def around_wish(price: float, currency: str) -> Wish:
    return Wish(AROUND, f"around {money(price, currency)}", low=price, high=price)


def money(amount: float, currency: str) -> str:
    """As "$1,299.50". A wish's value is written so in every language."""
    number = f"{amount:,.2f}".removesuffix(".00")
    return SYMBOLS[currency] + number if currency in SYMBOLS else f"{number} {currency}".strip()


def money_with_a_comma(amount: float, currency: str, thousands: str) -> str:
    """As "1.299,50 €", where `thousands` is a dot."""
    whole, _, cents = money(amount, "").partition(".")
    number = whole.replace(",", thousands) + (f",{cents}" if cents else "")
    return f"{number} {SYMBOLS.get(currency, currency)}".strip()
