"""What a conversation gives back, as records that print well."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..catalogs.product import Variant
from ..catalogs.text import one_line, web_address, without_controls
from ..language.english.prices import money
from ..language.wish import ANSWER, TYPE, WORDS, Wish
from ..memory.facts import Fact
from .posterior import Posterior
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

    def __str__(self) -> str:
        options = " / ".join(value for _, value in self.variant.options)
        price = "" if self.price is None else money(self.price, self.currency)
        missed = f" (misses: {', '.join(map(str, self.unmet))})" if self.unmet else ""
        return ", ".join(filter(None, (self.title, options, price))) + missed


class Reply(NamedTuple):
    message: str
    products: list[Match]
    question: Question | None
    understood: list[Wish]
    remembered: list[Fact]  # those that shaped this reply


class Reason(NamedTuple):
    """One factor of a product's probability."""

    label: str
    ratio: float  # what it multiplied the probability by
    met: bool
    wish: Wish | None  # None for a rejection

    def __str__(self) -> str:
        return f"x {self.ratio:<9.3g} {self.label}{'' if self.met else ' (not met)'}"


class Why(NamedTuple):
    """The prior times every factor's ratio is the probability."""

    id: str
    title: str
    prior: float
    factors: list[Reason]
    probability: float
    costliest: Reason | None  # what cost it most, if anything did

    def __str__(self) -> str:
        cost = [f"What cost it most: {self.costliest.label}."] if self.costliest else []
        steps = [f"  {self.prior:<11.3g} before anything was said", *(f"  {reason}" for reason in self.factors)]
        return "\n".join([self.title, *steps, f"  = {self.probability:.3g}", *cost])


def match_of(product: int, posterior: Posterior) -> Match:
    record, variant = posterior.stock.offer(product).product, posterior.choice(product).variant
    return Match(
        id=record.id,
        title=_printable(record.title or record.id),
        price=posterior.price(product),
        probability=posterior.belief.probability(product),
        variant=variant,
        unmet=posterior.unmet(product),
        brand=_printable(record.brand),
        currency=record.currency,
        image=web_address(variant.image or record.image),
        link=web_address(variant.link or record.link),
    )


def why_of(product: int, posterior: Posterior) -> Why:
    priors, match = posterior.stock.index.priors, match_of(product, posterior)
    reasons, before = [], priors[product]
    for count, (wish, factor) in enumerate(posterior.factors, 1):
        after = posterior.stock.index.belief([factor for _, factor in posterior.factors[:count]]).probability(product)
        met = wish not in match.unmet and factor.of(product) > 0
        label = factor.evidence if wish or not met else "others rejected"
        reasons.append(Reason(label, after / before if before else 1.0, met, wish))
        before = after
    costs = [reason for reason in reasons if reason.ratio < 1 - 1e-9]
    costliest = min(costs, key=lambda reason: (reason.met, reason.ratio), default=None)
    return Why(match.id, match.title, priors[product], reasons, match.probability, costliest)


def message_for(posterior: Posterior, leader: Match | None, just_said: Sequence[Wish]) -> str:
    """Honest about what the list is: a match, or only the closest."""
    unheard_of = posterior.unheard_of()
    if posterior.finds_nothing():
        return f"Sorry, I can't find {_quoted(unheard_of)} in this shop."
    if leader is None:
        return "That leaves nothing in this shop. You can undo, or start again."
    if missing := [wish for wish in unheard_of if wish.kind == TYPE]:
        return f"This shop doesn't seem to sell {_quoted(missing)}. These are the closest."
    if missed := [wish for wish in leader.unmet if wish.kind not in (WORDS, ANSWER) or wish.negated]:
        return f"I found nothing that meets all of that. These are the closest; the first misses {_quoted(missed)}."
    if unknown := [wish for wish in unheard_of if wish in just_said]:
        return f"Nothing here mentions {_quoted(unknown)}. These match the rest best."
    if all(wish.scope for wish in posterior.wishes):
        return "Here is some of what we have."
    return "These are the closest matches." if leader.unmet else "Here is what I found."


def _quoted(wishes: Sequence[Wish]) -> str:
    return " or ".join(f'"{wish}"' for wish in wishes)


def _printable(text: str) -> str:
    return one_line(without_controls(text))
