"""How well each variant of a product meets a wish about its price, size, colour, audience or make-up."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from ..language.english.colors import Color, color_of
from ..language.english.sizes import ONE_SIZE, same_size, sizes_of
from ..language.english.terms import indexed_terms, terms_of
from ..language.english.things import KIDS, KINDS_OF, MATERIALS
from ..language.wish import ANSWER, AROUND, AUDIENCE, BRAND, CHEAP, COLOR, EITHER, ORDER, PRICE, SIZE, Wish
from ..language.words import folded
from ..settings import Settings
from .offers import Choice, Offer, facet_value

NOT_REALLY = re.compile(
    r"\b(?:no|not|non|without|never|faux|fake|vegan|synthetic|imitation)[ -]+\w+(?:[ -]pom)?|\w+[ -]free\b"
    r"|\b(?:button|dress|fold|turn|roll|pull|ton|pare|snap|lock|slow|weigh|run|sit|lay|lie|up or|up and|way)\w*"
    r"(?: it| them| you)?[ -]down\b|\bdown (?:the|to|at|an?|each|both|for|on|your|front|back|cent\w+)\b"  # not feathers
    r"|\b(?:mid|the|your|at|below|above)[ -]calf\b|\bcalf[ -](?:length|high)|\bfeather[ -](?:light|weight)"
)
FAR_MISS = 1e-3  # a price far outside the limit, next to one just outside
NEAR_ENOUGH = 1.25  # "around 100" is met from 80 to 125


class Fit(NamedTuple):
    likelihood: float
    met: bool


MET = Fit(1.0, True)
Fits = tuple[Fit, ...]  # one for each of an offer's choices
Judge = Callable[[Offer], Fits]


def is_limit(wish: Wish) -> bool:
    """Whether the wish is judged variant by variant, rather than by the listing's words."""
    return (
        wish.negated or wish.kind in (PRICE, AROUND, SIZE, COLOR, BRAND, AUDIENCE, ANSWER) or wish[:2] == (ORDER, CHEAP)
    )


def is_firm(limit: Wish) -> bool:
    """Whether missing it all but rules a variant out."""
    return limit.kind != ANSWER and not limit.inferred and (limit.negated or limit.kind in (PRICE, SIZE))


def judge_of(wish: Wish, settings: Settings, today: date) -> Judge:
    """Built once for a wish, and then asked about many products."""
    if wish.inferred:  # a guess about the shopper tips the balance, and no product is said to miss it
        judge, least = judge_of(wish.meaning, settings, today), settings.unpreferred_chance
        return lambda offer: tuple([Fit(max(fit.likelihood, least), True) for fit in judge(offer)])
    if wish.kind in (PRICE, AROUND, ORDER):
        return lambda offer: _price_fits(wish, [c.variant.price_on(today) for c in offer.choices], settings)
    if wish.kind not in (ANSWER, SIZE, COLOR, BRAND, AUDIENCE):
        return partial(_unwanted_words_fits, terms_of(wish.value), settings)
    if wish.kind == ANSWER or wish.negated:
        fit = _answer_judge(wish, settings, today) if wish.kind == ANSWER else partial(_exclusion_fit, wish, settings)
        return lambda offer: tuple([fit(offer, choice) for choice in offer.choices])
    fit_one = {SIZE: _size_fit, COLOR: _color_fit, BRAND: _brand_fit, AUDIENCE: _audience_fit}[wish.kind]
    alternatives = wish.value.split(EITHER)

    def facet_fits(offer: Offer) -> Fits:
        judged, places = offer.alike(wish.kind)
        fits = [max([fit_one(wanted, offer, choice, settings) for wanted in alternatives]) for choice in judged]
        return tuple([fits[place] for place in places])

    return facet_fits


def _price_fits(wish: Wish, prices: Sequence[float | None], settings: Settings) -> Fits:
    """Most products have one price for all their variants, so each price is judged once."""
    distinct = list(dict.fromkeys(prices))
    fits = dict(zip(distinct, _distinct_price_fits(wish, distinct, settings), strict=True))
    return tuple([fits[price] for price in prices])


def _distinct_price_fits(wish: Wish, prices: Sequence[float | None], settings: Settings) -> list[Fit]:
    if wish.kind == ORDER:
        return [Fit((1 + (math.inf if p is None else p)) ** -1 + settings.limit_slip, True) for p in prices]
    low, high = wish.low or 0.0, math.inf if wish.high is None else wish.high
    if wish.kind == AROUND:
        return [_nearness(_closeness(price, low), settings) for price in prices]
    within = [price for price in prices if price is not None and low <= price <= high]
    # People name a bound near the price that they have in mind, so the far cheaper is a little less likely.
    bound = low if wish.high is None else high
    near = max([_closeness(price, bound) for price in within], default=0.0) if None in (wish.low, wish.high) else 1.0
    # A usual budget was named with no product in mind, so it says nothing of where this one's price lies.
    inside = MET if wish.scope else Fit(max(near**settings.bound_nearness, settings.far_price_chance), True)
    return [
        inside if price in within else Fit(settings.limit_slip * (_closeness(price, low, high) ** 4 + FAR_MISS), False)
        for price in prices
    ]


def _closeness(price: float | None, *bounds: float) -> float:
    """1 at the nearest bound, and a half at twice or half of it."""
    if price is None:
        return 0.0
    return max(min(price, bound) / max(price, bound) if price != bound else 1.0 for bound in bounds)


def _nearness(closeness: float, settings: Settings) -> Fit:
    bell = math.exp(-((math.log(closeness) / settings.price_spread) ** 2) / 2) if closeness else 0.0
    return Fit(bell + settings.wrong_detail_chance * (closeness**2 + FAR_MISS), closeness * NEAR_ENOUGH >= 1)


def _size_fit(wanted: str, offer: Offer, choice: Choice, settings: Settings) -> Fit:
    labels = choice.facets.get(SIZE, ())
    if _covers(labels, wanted):
        return MET
    stocked = [size for label in labels for size in sizes_of(label)]
    if stocked == [ONE_SIZE] and wanted.isalpha():
        return Fit(settings.unstated_chance, True)
    number = wanted.rpartition(" ")[2]
    if not stocked and not number.isalpha():  # a part that comes in one size gives it in an option or its text
        options = " ".join(value for _, value in choice.variant.options)
        if number in indexed_terms(options) or number in offer.words:
            return Fit(settings.unstated_chance, True)
    return Fit(settings.limit_slip * (1 if stocked else 1 / settings.unstated_chance), False)


@lru_cache(maxsize=8192)
def _covers(labels: tuple[str, ...], wanted: str) -> bool:
    return any(same_size(wanted, size) for label in labels for size in sizes_of(label))


def _color_fit(wanted: str, offer: Offer, choice: Choice, settings: Settings) -> Fit:
    color = color_of(wanted)
    own = _color_of_choice(offer, choice)
    likeness = _likeness(color, own, settings)
    mentioned = _likeness(color, offer.mentioned_colors, settings)
    if own.families:
        return Fit(max(likeness, mentioned * settings.unstated_chance, settings.wrong_detail_chance), likeness > 0)
    return Fit(max(mentioned, settings.unstated_chance), mentioned > 0)


def _color_of_choice(offer: Offer, choice: Choice) -> Color:
    own = color_of(" ".join(choice.facets.get(COLOR, ())))
    return own if own.families or len(offer.choices) > 1 and COLOR in choice.facets else offer.title_color


def _likeness(wanted: Color, own: Color, settings: Settings) -> float:
    if wanted.families.isdisjoint(own.families):
        return 0.0
    if wanted.shade and own.shade:
        shade = 1.0 if wanted.shade == own.shade else settings.unstated_chance
    else:
        shade = settings.same_family_chance if wanted.shade else 1.0
    by_family = wanted.shade and wanted.shade == own.shade and wanted.names <= own.families
    name = 1.0 if wanted.names & own.names or by_family else settings.same_family_chance
    mixed = len(own.names) > len(wanted.names) and not own.families <= wanted.families
    return name * shade * (settings.mixed_color_chance if mixed else 1.0)


def _brand_fit(wanted: str, offer: Offer, choice: Choice, settings: Settings) -> Fit:
    """A brand that is only mentioned may be what the product is for, as in "a case for my Pixel"."""
    if facet_value(BRAND, wanted) == facet_value(BRAND, offer.product.brand):
        return MET
    return (
        Fit(settings.unstated_chance, True) if folded(wanted) in offer.text else Fit(settings.wrong_brand_chance, False)
    )


def _audience_fit(wanted: str, offer: Offer, choice: Choice, settings: Settings) -> Fit:
    if wanted in offer.audiences:
        return MET
    if not offer.audiences:
        return Fit(settings.unstated_chance, wanted != KIDS)
    return Fit(settings.wrong_audience_chance, False)


def _exclusion_fit(wish: Wish, settings: Settings, offer: Offer, choice: Choice) -> Fit:
    if wish.kind == SIZE:
        excluded = any(_size_fit(size, offer, choice, settings) == MET for size in wish.value.split(EITHER))
    elif wish.kind == COLOR:
        unwanted, own = color_of(wish.value), _color_of_choice(offer, choice)
        same_shade = unwanted.shade in ("", own.shade) or not unwanted.names <= unwanted.families
        excluded = same_shade and any(name in own.names or own.families == {name} for name in unwanted.names)
    elif wish.kind == BRAND:
        excluded = facet_value(BRAND, wish.value) == facet_value(BRAND, offer.product.brand)
    else:
        excluded = offer.audiences == {wish.value}
    return Fit(settings.limit_slip, False) if excluded else MET


def _unwanted_words_fits(terms: Sequence[str], settings: Settings, offer: Offer) -> Fits:
    """What names the product or the variant excludes it. A passing mention does so only for a material."""
    names = ("".join(terms), *KINDS_OF.get(" ".join(terms), ()))

    def has(text: str) -> bool:
        said = affirmed_terms(text)
        return not said.isdisjoint(names) or all(not said.isdisjoint((t, *KINDS_OF.get(t, ()))) for t in terms)

    in_options = [has(" ".join([value for _, value in choice.variant.options])) for choice in offer.choices]
    if any(in_options) or not has(f"{offer.shelf}\n{offer.text}"):  # where it is an option, the text speaks of that
        return tuple([Fit(settings.limit_slip, False) if is_there else MET for is_there in in_options])
    is_a_material = not MATERIALS.isdisjoint((*terms, *names))
    is_certain = is_a_material or has(f"{offer.product.title}\n{offer.product.brand}\n{offer.shelf}")
    return (Fit(settings.limit_slip if is_certain else settings.passing_mention_chance, False),) * len(in_options)


@lru_cache(maxsize=4096)
def affirmed_terms(text: str) -> frozenset[str]:
    """Leaving out "no wool", "faux leather" and "latex-free"."""
    return frozenset(indexed_terms(NOT_REALLY.sub(" ", text.lower())))


def _answer_judge(wish: Wish, settings: Settings, today: date) -> Callable[[Offer, Choice], Fit]:
    """An option picked is sometimes the wrong one, so it weighs less than a limit that the shopper states."""
    miss = Fit(settings.wrong_option_chance, False)
    values = {facet_value(wish.facet, value) for value in wish.value.split("\t")}

    def fit(offer: Offer, choice: Choice) -> Fit:
        if wish.facet == PRICE:
            price = choice.variant.price_on(today)
            return MET if price is not None and (wish.low or 0) <= price <= (wish.high or math.inf) else miss
        labels = choice.facets.get(wish.facet, ())
        if any(facet_value(wish.facet, label) in values for label in labels) != wish.negated:
            return MET
        if wish.facet == COLOR and not wish.negated and color_of(wish.value).names & color_of(" ".join(labels)).names:
            return Fit(settings.near_option_chance, True)
        return miss

    return fit
