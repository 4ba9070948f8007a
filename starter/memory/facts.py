"""A remembered fact: a wish, the words and date it came from, and how long it holds."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from ..language.wish import AROUND, AUDIENCE, BRAND, CODE, COLOR, PRICE, SIZE, WORDS, Wish

CURRENT, SUPERSEDED, EXPIRED = "current", "superseded", "expired"
FACT_KINDS = (WORDS, BRAND, COLOR, AUDIENCE, SIZE, PRICE, AROUND, CODE)  # the wishes that a row can hold whole
LIFE = timedelta(730)  # from when it was last said, unless the shopper gave a time
BUDGET_LIFE = timedelta(365)
INFERRED_LIFE = timedelta(180)
VISITS_TO_INFER = 3  # on different days, within `INFERRED_LIFE`


class Fact(NamedTuple):
    id: int
    wish: Wish
    said: date
    expires: date  # the first day on which it no longer holds
    status: str  # only a current fact has any effect

    @property
    def label(self) -> str:
        return self.wish.with_scope()

    @property
    def words(self) -> str:
        """As the shopper typed them. Empty once another fact of the same sentence has been erased."""
        return self.wish.words

    @property
    def inferred(self) -> bool:
        return self.wish.inferred

    def __str__(self) -> str:
        said = f'"{self.words}"' if self.words else "so"
        source = f"inferred from your choices up to {self.said}" if self.inferred else f"you said {said} on {self.said}"
        return f"{self.label} ({source}; {f'expires {self.expires}' if self.status == CURRENT else self.status})"


def expiry_by_age(wish: Wish, said: date) -> date:
    life = INFERRED_LIFE if wish.inferred else BUDGET_LIFE if wish.topic == PRICE else LIFE
    return said + min(life, date.max - said)
