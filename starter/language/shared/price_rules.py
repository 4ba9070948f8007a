"""What the rules for prices make of their matches. Their groups `low`, `high` and `near` hold the amounts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ..readings import Found, Rule
from ..wish import Wish
from .money import around_wish, price_wish

CURRENCY_SIGNS = "[$€£¥₹₽]"
NARROWEST_BARE_RANGE = 5  # "40-41" is a size, and "40-60" a price
_YEARS = re.compile(r"\b(?:19[5-9]|20[0-3])(?!(?<=200)0)\d\D+20[0-3]\d\b")  # as in "2006 to 2012"


class PriceRules(NamedTuple):
    amount_in: Callable[[str], float]
    price: str  # the word, for the examples
    money_talk: re.Pattern[str]  # a currency, or a word such as "budget"
    small_change: str  # a pattern for what follows an amount in hundredths
    counts_things: Callable[[Found], bool]  # whether the words around a bare figure say what it is of
    is_no_money_here: Callable[[Found], bool] = lambda found: False  # as pounds are, in a shop that charges dollars

    def limit(self, name: str, pattern: str, examples: Mapping[str, str], chance: float = 0.3) -> list[Rule]:
        """With a word of money it is a price. With none it may be a measure, and the shop's prices have a say."""
        with_money = {f"{self.price}: {sentence}": label for sentence, label in examples.items()}
        rule = Rule(name, pattern, examples, chance=chance, needs_number=True)
        return [
            rule._replace(wishes=self._possibly_money, floor=0.05),
            rule._replace(name=f"{name}, with a word of money", examples=with_money, wishes=self._plainly_money),
        ]

    def ranges(self, pattern: str, of_money: Mapping[str, str], bare: Mapping[str, str]) -> list[Rule]:
        """For two amounts with no word before them, given examples with a word of money and with none."""
        return [
            Rule("range of money", pattern, of_money, wishes=self._plainly_money, needs_number=True),
            Rule("bare range", pattern, bare, wishes=self._bare_range, chance=0.05, floor=0.001, needs_number=True),
        ]

    def amount(self, pattern: str, examples: Mapping[str, str]) -> Rule:
        """For an amount with its currency, and nothing else."""
        return Rule("amount of money", pattern, examples, wishes=self._prices, chance=0.1, needs_number=True)

    def _amount_named(self, name: str, found: Found) -> float | None:
        if not found.part(name):
            return None
        is_small_change = re.match(f" ?(?:{self.small_change})", found.match.string[found.match.end(name) :])
        return self.amount_in(found.part(name)) / (100 if is_small_change else 1)

    def _prices(self, found: Found) -> Iterator[Wish]:
        low, high, near = (self._amount_named(name, found) for name in ("low", "high", "near"))
        if self.is_no_money_here(found):
            return
        if near is not None:
            yield around_wish(near, found.currency)
        elif low is not None and high is not None:
            yield price_wish(min(low, high), max(low, high), found.currency)
        else:
            yield price_wish(low, high, found.currency)

    def _plainly_money(self, found: Found) -> Iterator[Wish]:
        match = found.match
        if self.money_talk.search(match.string, max(match.start() - 20, 0), match.end() + 10):
            yield from self._prices(found)

    def _possibly_money(self, found: Found) -> Iterator[Wish]:
        if self.money_talk.search(found.match[0]) or not (self.counts_things(found) or _YEARS.search(found.match[0])):
            yield from self._prices(found)

    def _bare_range(self, found: Found) -> Iterator[Wish]:
        if self.amount_in(found.part("high")) - self.amount_in(found.part("low")) >= NARROWEST_BARE_RANGE:
            yield from self._possibly_money(found)
