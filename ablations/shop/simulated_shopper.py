"""A simulated shopper, who wants one variant and knows only its type, brand, price and options."""

from __future__ import annotations

import math
from collections.abc import Callable
from datetime import date
from random import Random

from starter import Conversation, Finder, Product, Settings, Variant
from starter.language.english.definition import ENGLISH
from starter.language.wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE
from starter.policy import weight_of
from starter.shop.dialogue.planner import best_facet
from starter.shop.dialogue.questions import Question
from starter.shop.dialogue.shopper import Shopper
from starter.shop.stock.facets import Facets

WRONG_SHARE = DONT_KNOW_SHARE = 0.1
IN_VIEW = 5
QUESTIONS = 3
DONT_KNOW = "don't know"
SOMETHING_ELSE = ENGLISH.sentences.something_else
FACETS = Facets(ENGLISH)
FIXED_ORDER = (PRICE, BRAND, COLOR, SIZE, TYPE, AUDIENCE)

Chooser = Callable[[Shopper, Settings], str | None]


def in_fixed_order(shopper: Shopper, settings: Settings) -> str | None:
    return next((facet for facet in (*FIXED_ORDER, *shopper.columns) if facet in shopper.columns), None)


def by_information_gain(shopper: Shopper, settings: Settings) -> str | None:
    """The facet whose answer is hardest to predict."""

    def entropy(facet: str) -> float:
        weights = list(map(weight_of, shopper.groups(shopper.crowd, facet).values()))
        shares = [weight / sum(weights) for weight in weights]
        return round(-sum(share * math.log(share) for share in shares if share), 9)

    return max(shopper.columns, key=entropy, default=None)


CHOOSERS: dict[str, Chooser] = {
    "planned": best_facet,
    "fixed order": in_fixed_order,
    "information gain": by_information_gain,
}


def questions_to_see(finder: Finder, product: Product, chooser: Chooser, seed: int, today: date) -> int | None:
    """How many questions it takes to get the product in view, or None if three are not enough."""
    rng = Random(f"{seed} {product.id}")
    variant = rng.choice([variant for variant in product.variants if variant.available])
    chat = asking_by(finder.start(), chooser)
    reply = chat.say("".join(product.categories[-1:]), IN_VIEW)
    for asked in range(QUESTIONS + 1):
        if product.id in [match.id for match in reply.products]:
            return asked
        if not reply.question or asked == QUESTIONS:
            break
        truth = true_answer(reply.question, product, variant, today)
        reply = chat.say(noisy(truth, reply.question, rng), IN_VIEW)
    return None


def asking_by(chat: Conversation, chooser: Chooser) -> Conversation:
    chat._facet = lambda shopper: chooser(shopper, chat._stock.settings)  # type: ignore[method-assign]
    return chat


def true_answer(question: Question, product: Product, variant: Variant, today: date) -> str:
    """From the options' text alone, as a person would read them."""
    if question.facet == PRICE:
        price = variant.price_on(today)
        return DONT_KNOW if price is None else [o for o in question.options if _lowest_price(o) <= price][-1]
    known = product._replace(attributes=(), tags=(), title="", variants=(variant,))
    facets = FACETS.of_variant(known, variant)
    own = {FACETS.value(question.facet, label) for label in facets.get(question.facet, ())}
    fitting = [option for option in question.options if FACETS.value(question.facet, option) in own]
    return fitting[0] if fitting else SOMETHING_ELSE if own and SOMETHING_ELSE in question.options else DONT_KNOW


def noisy(truth: str, question: Question, rng: Random) -> str:
    """Both draws are always made, so that every way of choosing questions meets the same luck."""
    luck, pick = rng.random(), rng.random()
    others = [option for option in question.options if option != truth]
    if luck < WRONG_SHARE and others:
        return others[int(pick * len(others))]
    return DONT_KNOW if WRONG_SHARE <= luck < WRONG_SHARE + DONT_KNOW_SHARE else truth


def _lowest_price(option: str) -> float:
    first = option.split()[0]
    return 0.0 if first == "Under" else float("".join(letter for letter in first if letter.isdigit() or letter == "."))
