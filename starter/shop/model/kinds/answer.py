"""An option picked, and a question waved away. A pick is sometimes wrong, so it weighs less than a stated limit."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_

from ....language.wish import ANSWER, ANY, COLOR, PRICE, TYPE, Wish
from ....language.words import folded
from ...stock.bits import Variants
from ...stock.entries import family_value
from ...stock.fields import Field
from ...stock.stock import Stock
from ..kind import Judgement, Kind, Scene, worth
from .measure import SAME

LABEL_BREAK = "\t"  # "Something else" is the negation of all the labels offered, joined by this


def judge(wish: Wish, scene: Scene) -> Judgement:
    stock, settings = scene.stock, scene.settings
    picked = picking(wish, scene)
    if wish.facet != COLOR:
        return Judgement(picked, [(picked, worth(settings.wrong_option_chance))])
    near = picked
    for name in stock.language.colors.of(wish.value).names:  # "Black" for "Washed Black"
        near |= stock.having(Field.COLOR, name)
    closer = worth(settings.near_option_chance)
    gains = [
        (near, max(worth(settings.wrong_option_chance) - closer, 0.0)),
        (picked, closer),
        (stock.with_label(COLOR, wish.value), worth(settings.same_family_chance)),
    ]
    return Judgement(picked, gains)


def judge_something_else(wish: Wish, scene: Scene) -> Judgement:
    """Someone who wants navy may not take it for "Blue", so of a colour's family only its own name is ruled out."""
    stock, settings = scene.stock, scene.settings
    others = scene.all_but(picking(wish, scene))
    if wish.facet != COLOR:
        return Judgement(others, [(others, worth(settings.wrong_option_chance))])
    unnamed = scene.all_but(reduce(or_, (stock.with_label(COLOR, label) for label in wish.value.split(LABEL_BREAK))))
    further = worth(settings.same_family_chance)
    return Judgement(unnamed, [(unnamed, max(worth(settings.wrong_option_chance) - further, 0.0)), (others, further)])


def something_else(options: Sequence[Wish]) -> Wish:
    """The option that denies all of these. Bands cover every amount, so after them it needs no labels."""
    labels = [option.value for option in options if not is_a_range(option)]
    return Wish(ANSWER, LABEL_BREAK.join(labels), negated=True, facet=options[0].facet)


def is_a_range(option: Wish) -> bool:
    """Whether it is of prices or of a measure, and not of labels."""
    return not option.value or option.low is not None or option.high is not None


def picking(option: Wish, scene: Scene) -> Variants:
    """The variants that an option covers: those in its range, or with any of its labels."""
    if option.facet == PRICE:
        return scene.stock.prices(scene.today).scale.between(option.low, option.high)
    if is_a_range(option):
        return scene.stock.scale(option.facet).between(option.low, option.high)
    found = 0
    for label in option.value.split(LABEL_BREAK):
        found |= _called(label, option.facet, scene.stock)
    return found


def of_type(name: str, stock: Stock) -> Variants:
    """In any of its spellings. A name that is none of the shop's types is a noun of its titles."""
    return stock.type_names.variants(name) or stock.having(Field.HEAD, " ".join(stock.terms.telling(name)))


def _called(label: str, facet: str, stock: Stock) -> Variants:
    """A type covers its other spellings, "Blue" every blue, and "2 L" what is listed as 2000 ml."""
    if facet == TYPE:
        return of_type(label, stock)
    found = stock.with_label(facet, label)
    if facet == COLOR:
        return found | stock.having(Field.COLOR, family_value(stock.language.colors.name(label.lower())))
    for dimension, amount, _ in stock.language.measures.quantities(folded(label)):
        if dimension == facet:
            found |= stock.scale(dimension).between(amount / SAME, amount * SAME)
    return found


KINDS = [
    Kind(ANSWER, judge, judge_exclusion=judge_something_else, is_asked_for=True),
    Kind(ANY, lambda wish, scene: Judgement(scene.stock.layout.all), is_asked_for=True),
]
