"""What a conversation gives back, as records that print well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...catalogs.product import Variant
from ...catalogs.text import one_line, web_address, without_controls
from ...language.wish import Wish
from ...memory.facts import Fact
from ..model.kind import Scene
from ..model.posterior import Posterior
from ..stock.stock import Stock
from .questions import Question


class Offer(NamedTuple):
    """One variant, at today's price."""

    variant: Variant
    price: float | None
    price_text: str
    former_price: float | None  # if it is reduced
    former_price_text: str
    link: str  # to the product's page, with this variant selected where the platform allows
    cart: str  # a link that puts it in the cart, or nothing


class Match(NamedTuple):
    """A product, in the variant that best meets the wishes."""

    id: str
    title: str
    price: float | None
    probability: float
    variant: Variant
    unmet: list[Wish]
    brand: str
    currency: str
    image: str
    link: str
    price_text: str = ""
    former_price: float | None = None
    former_price_text: str = ""
    cart: str = ""

    def __str__(self) -> str:
        reduced = f" (was {self.former_price_text})" if self.former_price_text else ""
        missed = f" (misses: {', '.join(map(str, self.unmet))})" if self.unmet else ""
        return ", ".join(filter(None, (self.title, options_text(self.variant), self.price_text))) + reduced + missed


class Row(NamedTuple):
    name: str
    values: tuple[str, ...]  # one for each product; empty where its listing does not say


class Comparison(NamedTuple):
    """The products of `reply.about`, with a row for their prices and one for each thing in which they differ."""

    titles: tuple[str, ...]
    rows: tuple[Row, ...]


class Reply(NamedTuple):
    message: str
    products: list[Match]
    question: Question | None
    understood: list[Wish]
    remembered: list[Fact]  # those that shaped this reply
    total: int = 0  # how many products in the whole shop meet every wish
    about: tuple[str, ...] = ()  # the ids of the products that the message asked about
    start: int = 0  # how many products come before this page
    has_more: bool = False
    link: str = ""  # one that goes with the message: to a product, its cart, or the owner's page on a topic
    suggestions: tuple[str, ...] = ()  # messages that the shopper may want to send next
    comparison: Comparison | None = None
    unremembered: tuple[Wish, ...] = ()  # lasting wishes that were said while memory was off; `keep` stores them
    forgotten: tuple[int, ...] = ()  # the ids of the facts that the message erased
    request: str = ""  # the wishes in force in the shopper's own words, but for standing and remembered ones


def offer_of(slot: int, scene: Scene) -> Offer:
    record, variant = scene.stock.variant(slot)
    price, former = scene.stock.prices(scene.today).of(slot), variant.reduced_from(scene.today)

    def text(amount: float | None) -> str:
        return "" if amount is None else scene.stock.language.money(amount, record.currency)

    link = web_address(variant.link or record.link)
    return Offer(variant, price, text(price), former, text(former), link, web_address(variant.cart))


def matches_of(slots: Sequence[int], posterior: Posterior) -> list[Match]:
    owners, matches = posterior.layout.owners, []
    probabilities = posterior.probabilities([owners[slot] for slot in slots])
    for slot, unmet in zip(slots, posterior.unmet(slots), strict=True):
        record, offer = posterior.stock.record(owners[slot]), offer_of(slot, posterior.scene)
        match = Match(
            id=record.id,
            title=printable(record.title or record.id),
            probability=probabilities[owners[slot]],
            unmet=list(map(posterior.stock.labelled, unmet)),
            brand=printable(record.brand),
            currency=record.currency,
            image=web_address(offer.variant.image or record.image),
            **offer._asdict(),
        )
        matches.append(match)
    return matches


def labelled_facts(facts: Sequence[Fact], stock: Stock) -> list[Fact]:
    return [fact._replace(wish=stock.labelled(fact.wish)) for fact in facts]


def options_text(variant: Variant) -> str:
    return " / ".join(printable(value) for _, value in variant.options)


def printable(text: str) -> str:
    return one_line(without_controls(text))
