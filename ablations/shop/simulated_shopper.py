"""A simulated shopper, who wants one variant and knows only its type, brand, price and options."""

from __future__ import annotations

import math
from collections.abc import Callable
from datetime import date
from random import Random

from starter import Conversation, Finder, Product, Settings, Variant
from starter.language.english.definition import ENGLISH
from starter.language.wish import AUDIENCE, BRAND, COLOR, PRICE, SIZE, TYPE
from starter.shop.dialogue.planner import best_facet
from starter.shop.dialogue.questions import Question
from starter.shop.dialogue.shopper import Shopper
from starter.shop.stock.facets import Facets

WRONG_SHARE = DONT_KNOW_SHARE = 0.1
IN_VIEW = 5
QUESTIONS = 3
DONT_KNOW = "don't know"
UNDER = "Under"
SOMETHING_ELSE = ENGLISH.sentences.something_else
FACETS = Facets(ENGLISH)
FIXED_ORDER = (PRICE, BRAND, COLOR, SIZE, TYPE, AUDIENCE)

Chooser = Callable[[Shopper, Settings], str | None]
Fitting = list[str] | None  # the options that are true of a variant, best first; None if the shopper cannot tell


def in_fixed_order(shopper: Shopper, settings: Settings) -> str | None:
    return next((facet for facet in (*FIXED_ORDER, *shopper.questions) if facet in shopper.questions), None)


def by_information_gain(shopper: Shopper, settings: Settings) -> str | None:
    """The facet whose answer is hardest to predict."""

    def entropy(facet: str) -> float:
        weights = [shopper.crowd.weight(pickers) for pickers, _ in shopper.questions[facet].answers()]
        shares = [weight / sum(weights) for weight in weights]
        return round(-sum(share * math.log(share) for share in shares if share), 9)

    return max(shopper.questions, key=entropy, default=None)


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
    options = [option for option in question.options if option != SOMETHING_ELSE]
    if question.facet == PRICE:
        fitting = _holding_price(variant.price_on(today), options)
    elif question.text == ENGLISH.sentences.measure_questions.get(question.facet):
        fitting = _holding_measure(question.facet, variant, options)
    else:
        fitting = _naming(question.facet, product._replace(attributes=(), tags=(), title=""), variant, options)
    if fitting:
        return fitting[0]
    return SOMETHING_ELSE if fitting is not None and SOMETHING_ELSE in question.options else DONT_KNOW


def noisy(truth: str, question: Question, rng: Random) -> str:
    """Both draws are always made, so that every way of choosing questions meets the same luck."""
    luck, pick = rng.random(), rng.random()
    others = [option for option in question.options if option != truth]
    if luck < WRONG_SHARE and others:
        return others[int(pick * len(others))]
    return DONT_KNOW if WRONG_SHARE <= luck < WRONG_SHARE + DONT_KNOW_SHARE else truth


def _naming(facet: str, product: Product, variant: Variant, options: list[str]) -> Fitting:
    """By the variant's own label alone: this shopper does not know that "Midnight" is a blue."""
    labels = FACETS.of_variant(product, variant).get(facet, ())
    if not labels:
        return None
    own = {FACETS.value(facet, label) for label in labels}
    return [option for option in options if FACETS.value(facet, option) in own]


def _holding_price(price: float | None, bands: list[str]) -> Fitting:
    return None if price is None else [band for band in reversed(bands) if _lowest_price(band) <= price]


def _holding_measure(dimension: str, variant: Variant, options: list[str]) -> Fitting:
    """The options are amounts, or rising bands of which the first is "Under"."""
    own = _amount(dimension, "\n".join(ENGLISH.measures.with_unit(*option) for option in variant.options))
    if own is None:
        return None
    starts = {option: 0.0 if option.startswith(UNDER) else _amount(dimension, option) or 0.0 for option in options}
    if options[0].startswith(UNDER):
        return [band for band in reversed(options) if starts[band] <= own]
    return [option for option in options if starts[option] == own]


def _amount(dimension: str, text: str) -> float | None:
    """The first in the text, in the dimension's base unit."""
    return next(
        (round(q.amount, 6) for q in ENGLISH.measures.quantities(text.lower()) if q.dimension == dimension), None
    )


def _lowest_price(option: str) -> float:
    first = option.split()[0]
    return 0.0 if first == UNDER else float("".join(letter for letter in first if letter.isdigit() or letter == "."))
