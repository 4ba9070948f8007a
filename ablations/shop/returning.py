"""The `returning` action: simulated shoppers who come back, to a shop that remembers them and to one that does not.

Each has a size in several kinds of product, a material that they avoid and a budget, and says so on a first visit.
On each later visit they want some product that suits them, name only its type, and answer as in `simulated_shopper.py`.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import product as combinations
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from evaluator.terminal import show_status, table
from starter import Conversation, Finder, InputError, Product, Variant
from starter.apps.options import DEMO_SHOP
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop
from starter.language.english.scopes import scope_named
from starter.language.english.sizes import SIZING
from starter.language.shared.scopes import GARMENTS, SHOES
from starter.language.wish import SIZE

from ..options import count
from .simulated_shopper import FACETS, IN_VIEW, QUESTIONS, noisy, true_answer

FIRST_DAY, BETWEEN_VISITS = date(2026, 1, 1), timedelta(20)
LATER_VISITS = 4
SIZE_WORDINGS = ("I always wear a size {size} in {kind}", "I take a {size} in {kind}", "In {kind} I'm usually a {size}")
AVOIDANCE_WORDINGS = ("I never wear {}", "I'm allergic to {}", "I can't stand {}")
BUDGET_WORDINGS = ("I never spend more than {}", "My usual budget is {}")
# By the words that would put a shopper off a listing.
AVOIDED = {
    "leather": ("leather", "suede", "nubuck", "skin", "cowhide"),
    "wool": ("wool", "merino"),
    "silk": ("silk",),
    "polyester": ("polyester",),
}
LATER, CHANGED = "later visits", "after a change of shoe size"


class Item(NamedTuple):
    """A variant that can be bought."""

    product: Product
    variant: Variant
    kind: str
    sizes: tuple[str, ...]
    price: float
    text: str


class Person(NamedTuple):
    sizes: dict[str, str]  # by kind of product
    avoids: str
    budget: int

    def would_buy(self, item: Item) -> bool:
        fits = item.kind not in self.sizes or self.sizes[item.kind] in item.sizes
        return fits and item.price <= self.budget and not any(word in item.text for word in AVOIDED[self.avoids])

    def introduction(self, rng: Random) -> list[str]:
        sizes = [rng.choice(SIZE_WORDINGS).format(size=size, kind=kind) for kind, size in self.sizes.items()]
        limits = rng.choice(AVOIDANCE_WORDINGS).format(self.avoids), rng.choice(BUDGET_WORDINGS).format(self.budget)
        return [*sizes, *limits]


class Visit(NamedTuple):
    stage: str
    remembers: bool
    questions: int
    found: bool


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("catalog", nargs="?", type=Path, default=DEMO_SHOP, help="an export (default: the demo shop)")
    parser.add_argument("--shoppers", type=count, default=200, metavar="N", help="how many (default: %(default)s)")


def run(args: Namespace) -> str:
    visits = simulated_visits(args.catalog, args.shoppers)
    rows = [["Visits", "Memory", "Sessions", "Questions a visit", "Target found"]]
    for stage, remembers in combinations((LATER, CHANGED), (False, True)):
        if group := [visit for visit in visits if visit[:2] == (stage, remembers)]:
            questions, found = fmean(visit.questions for visit in group), fmean(visit.found for visit in group)
            rows.append([stage, "on" if remembers else "off", str(len(group)), f"{questions:.3f}", f"{found:.1%}"])
    return "\n".join(table(rows))


def simulated_visits(catalog: Path, shoppers: int) -> list[Visit]:
    """Every visit is made twice, with the same target and the same luck: once anonymously, and once remembered."""
    products, visits, today = read_shop(catalog, Config()).products, [], FIRST_DAY
    if not (items := list(_items(products))):
        raise InputError("no product has both a type and a price", catalog)
    with TemporaryDirectory() as folder:
        finder = Finder(products, config=Config(), memory=Path(folder, "shoppers.db"), today=lambda: today)
        for shopper in map(str, range(shoppers)):
            show_status(f"Simulating shopper {shopper} of {shoppers}")
            today = FIRST_DAY
            for news, stage, target in _story(items, Random(shopper)):
                for line in news:
                    finder.start(shopper=shopper).say(line, 0)
                today += BETWEEN_VISITS
                for known_as in None, shopper:
                    outcome = _search(finder.start(shopper=known_as), target, Random(f"{shopper} {today}"))
                    visits.append(Visit(stage, known_as is not None, *outcome))
    return visits


def _items(products: Sequence[Product]) -> Iterator[Item]:
    for product in (product for product in products if product.categories):
        attributes = (value for _, value in product.attributes)
        listing = "\n".join([product.title, product.brand, product.description, *product.tags, *attributes])
        for variant in (variant for variant in product.variants if variant.available):
            labels = FACETS.of_variant(product, variant).get(SIZE, ())
            sizes = tuple(size for label in labels for size in SIZING.of(label))
            text = f"{listing} {variant.options}".lower()
            if (price := variant.price_on(FIRST_DAY)) is not None:
                yield Item(product, variant, scope_named(product.categories[-1]), sizes, price, text)


def _person(items: Sequence[Item], rng: Random) -> Person:
    """Sizes are as common as they are in stock. The budget is a price from the dearer half of the shop."""
    stocked = {kind: [s for i in items if i.kind == kind for s in i.sizes] for kind in (SHOES, *sorted(GARMENTS))}
    prices = sorted(item.price for item in items)
    sizes = {kind: rng.choice(sizes) for kind, sizes in stocked.items() if sizes}
    return Person(sizes, rng.choice(list(AVOIDED)), ceil(rng.choice(prices[len(prices) // 2 :]) / 10) * 10)


def _story(items: Sequence[Item], rng: Random) -> Iterator[tuple[list[str], str, Item]]:
    """For each search: what the shopper told the shop on the visit before it, its stage, and its target."""
    person = _person(items, rng)
    news = person.introduction(rng)
    for target in _targets(items, person, LATER_VISITS, rng):
        yield news, LATER, target
        news = []
    shoes = [item for item in items if item.kind == SHOES]
    if others := [size for item in shoes for size in item.sizes if size != person.sizes[SHOES]]:
        size = rng.choice(others)
        for target in _targets(shoes, person._replace(sizes={SHOES: size}), 1, rng):
            yield [*news, f"my shoe size is {size} these days"], CHANGED, target


def _targets(items: Sequence[Item], person: Person, most: int, rng: Random) -> list[Item]:
    """Different products, each as likely as any other that suits."""
    suitable = {item.product.id: item for item in rng.sample(items, len(items)) if person.would_buy(item)}
    return [suitable[product] for product in rng.sample(sorted(suitable), min(most, len(suitable)))]


def _search(chat: Conversation, target: Item, rng: Random) -> tuple[int, bool]:
    """How many questions were answered, and whether the target then was in view."""
    reply, asked = chat.say(target.product.categories[-1], IN_VIEW), 0
    while not (found := target.product.id in [match.id for match in reply.products]):
        if not reply.question or asked == QUESTIONS:
            break
        truth = true_answer(reply.question, target.product, target.variant, FIRST_DAY)
        reply, asked = chat.say(noisy(truth, reply.question, rng), IN_VIEW), asked + 1
    return asked, found
