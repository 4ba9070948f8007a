"""What a conversation gives back, as records that print well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...catalogs.product import Variant
from ...catalogs.text import one_line, web_address, without_controls
from ...language.wish import TYPE, Wish
from ...memory.facts import Fact
from ..model.posterior import Posterior
from .questions import Question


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

    def __str__(self) -> str:
        options = " / ".join(value for _, value in self.variant.options)
        missed = f" (misses: {', '.join(map(str, self.unmet))})" if self.unmet else ""
        return ", ".join(filter(None, (self.title, options, self.price_text))) + missed


class Reply(NamedTuple):
    message: str
    products: list[Match]
    question: Question | None
    understood: list[Wish]
    remembered: list[Fact]  # those that shaped this reply
    total: int = 0  # how many products in the whole shop meet every wish


def matches_of(slots: Sequence[int], posterior: Posterior) -> list[Match]:
    stock, matches = posterior.stock, []
    probabilities = posterior.probabilities([stock.layout.owners[slot] for slot in slots])
    for slot, unmet in zip(slots, posterior.unmet(slots), strict=True):
        (record, variant), price = stock.variant(slot), stock.prices(posterior.scene.today).of(slot)
        match = Match(
            id=record.id,
            title=_printable(record.title or record.id),
            price=price,
            probability=probabilities[stock.layout.owners[slot]],
            variant=variant,
            unmet=unmet,
            brand=_printable(record.brand),
            currency=record.currency,
            image=web_address(variant.image or record.image),
            link=web_address(variant.link or record.link),
            price_text="" if price is None else stock.language.money(price, record.currency),
        )
        matches.append(match)
    return matches


def message_for(posterior: Posterior, leader: Match | None) -> str:
    """Honest about what the list is: matches, or only the closest."""
    sentences = posterior.stock.language.sentences
    if posterior.total:
        return sentences.browsing if all(wish.scope for wish in posterior.wishes) else sentences.found
    unheard_of = posterior.unheard_of()
    if posterior.finds_nothing():
        return sentences.not_found.format(_quoted(unheard_of))
    if leader is None:
        return sentences.all_rejected
    if missing := [wish for wish in unheard_of if wish.kind == TYPE]:
        return sentences.not_sold.format(_quoted(missing))
    if not any(posterior.judged[wish].has_a_trace for wish in leader.unmet) and set(leader.unmet) <= set(unheard_of):
        return sentences.not_mentioned.format(_quoted(leader.unmet))
    return sentences.none_meets_all.format(_quoted(leader.unmet))


def _quoted(wishes: Sequence[Wish]) -> str:
    return ", ".join(f'"{wish}"' for wish in wishes)


def _printable(text: str) -> str:
    return one_line(without_controls(text))
