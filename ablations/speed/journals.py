"""Invented journals of any length: a usual one, and the shapes that cost a review most. A shape is always the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random
from string import ascii_lowercase

from starter import Product
from starter.journal.entries import DOES_NOT_MATTER, PICKED, SOMETHING_ELSE, Click, Turn, line_of
from starter.journal.reading import Entry

FIRST_DAY, DAYS = date(2030, 1, 1), 60
AT_ONCE = 50  # conversations, whose lines are mixed
PAGE = 10
LONGEST_MESSAGE, LONGEST_LEARNT = 2000, 200  # characters
FACETS = ("type", "color", "size", "price", "")
ANSWERS = (PICKED, PICKED, SOMETHING_ELSE, DOES_NOT_MATTER, "")
LIMITS = ("black", "blue", "size 10", "size M", "under $50", "under $150", "for women")
ASIDES = ("Do you ship abroad?", "thanks", "What is your returns policy?")


class Shoppers:
    """Each public method gives the lines of one conversation."""

    def __init__(self, products: Sequence[Product]) -> None:
        self._rng = Random(0)
        self._products = products
        self._shown = tuple(product.id for product in products[:PAGE])
        self._prose = " ".join(self._word() for _ in range(100_000))

    def usual(self, day: str, name: str) -> Iterator[Entry]:
        """A request that may fail, a better one, perhaps a limit and an aside, and a click or two."""
        rng = self._rng
        product = self._products[int(len(self._products) * rng.random() ** 3)]
        request = " ".join(product.title.lower().split()[-rng.randint(1, 3) :])
        if rng.random() < 0.2:
            yield self._turn(day, name, f"{self._word()} {request}", total=0)
        yield self._turn(day, name, request)
        if rng.random() < 0.5:
            request = f"{request} {rng.choice(LIMITS)}"
            yield self._turn(day, name, request)._replace(answer=rng.choice(ANSWERS))
        if rng.random() < 0.1:
            yield self._turn(day, name, request)._replace(message=rng.choice(ASIDES))
        for clicked in [product, rng.choice(self._products)][: rng.randrange(3)]:
            yield Click(day, name, request, clicked.id, rng.randint(1, PAGE))

    def stranger(self, day: str, name: str) -> Iterator[Entry]:
        """One line, with words that nobody else uses."""
        yield self._turn(day, name, f"{self._word()} {self._word()}", total=0)

    def rewording(self, day: str, name: str) -> Iterator[Entry]:
        """Two requests that nobody else makes, and a click: two rows of clicks, and a synonym to weigh."""
        product = self._rng.choice(self._products)
        request = f"{self._word()} {product.title}"
        yield self._turn(day, name, f"{self._word()} {self._word()}", total=0)
        yield self._turn(day, name, request)
        yield Click(day, name, request, product.id, 1)

    def clicker(self, day: str, name: str) -> Iterator[Entry]:
        """One click, under a request of its own that is as long as can be learnt from."""
        yield Click(day, name, self._passage(LONGEST_LEARNT), self._rng.choice(self._products).id, 1)

    def talker(self, day: str, name: str) -> Iterator[Entry]:
        """One message, as long as the finder takes."""
        yield self._turn(day, name, self._passage(LONGEST_LEARNT))._replace(message=self._passage(LONGEST_MESSAGE))

    def endless(self, day: str, name: str) -> Iterator[Entry]:
        while True:
            yield from self.rewording(day, name)

    def _turn(self, day: str, name: str, request: str, total: int = PAGE) -> Turn:
        return Turn(day, name, "say", request, request, total, 0, self._shown, self._rng.choice(FACETS), "")

    def _word(self) -> str:
        return "".join(self._rng.choices(ascii_lowercase, k=7))

    def _passage(self, length: int) -> str:
        start = self._rng.randrange(len(self._prose) - length)
        return f"{self._word()} {self._prose[start : start + length]}"[:length]


Shape = Callable[[Shoppers, str, str], Iterator[Entry]]
SHAPES: dict[str, Shape] = {
    "usual": Shoppers.usual,
    "strangers": Shoppers.stranger,
    "rewordings": Shoppers.rewording,
    "clicks": Shoppers.clicker,
    "long": Shoppers.talker,
    "endless": Shoppers.endless,
}


def write_journal(shape: str, lines: int, products: Sequence[Product], path: Path) -> None:
    """So many whole lines, and then a torn one."""
    entries = _entries(SHAPES[shape], Shoppers(products), lines)
    with path.open("w", encoding="ascii", newline="") as file:
        file.writelines(map(line_of, islice(entries, lines)))
        file.write(line_of(next(entries))[:60])


def _entries(shape: Shape, shoppers: Shoppers, lines: int) -> Iterator[Entry]:
    rng = Random(1)
    at_once = 1 if shape is Shoppers.endless else AT_ONCE
    conversations: list[Iterator[Entry]] = [iter(()) for _ in range(at_once)]
    for line in count():
        place = rng.randrange(at_once)
        entry = next(conversations[place], None)
        if entry is None:
            day = FIRST_DAY + timedelta(days=DAYS * line // lines)
            conversations[place] = shape(shoppers, day.isoformat(), f"{rng.getrandbits(128):032x}")
            entry = next(conversations[place])
        yield entry
