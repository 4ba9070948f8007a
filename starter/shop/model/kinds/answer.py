"""An option picked, and a question waved away. A pick is sometimes wrong, so it weighs less than a stated limit."""

from __future__ import annotations

from ....language.wish import ANSWER, ANY, COLOR, PRICE, Wish
from ...stock.bits import Variants
from ...stock.fields import Field
from ..kind import Judgement, Kind, Scene, worth

LABEL_BREAK = "\t"  # "Something else" is the negation of all the labels offered, joined by this


def judge(wish: Wish, scene: Scene) -> Judgement:
    stock, settings = scene.stock, scene.settings
    picked, near = picking(wish, scene), 0
    if wish.facet == COLOR:  # "Black" for "Washed Black"
        for name in stock.language.color_of(wish.value).names:
            near |= stock.having(Field.COLOR, name)
    exact = worth(settings.near_option_chance)
    return Judgement(picked, [(picked | near, max(worth(settings.wrong_option_chance) - exact, 0.0)), (picked, exact)])


def judge_something_else(wish: Wish, scene: Scene) -> Judgement:
    others = scene.all_but(picking(wish, scene))
    return Judgement(others, [(others, worth(scene.settings.wrong_option_chance))])


def picking(option: Wish, scene: Scene) -> Variants:
    """The variants whose shoppers would pick it, or any of its labels."""
    if option.facet == PRICE:
        return scene.stock.prices(scene.today).scale.between(option.low, option.high)
    found = 0
    for label in option.value.split(LABEL_BREAK):
        found |= scene.stock.with_label(option.facet, label)
    return found


KINDS = [
    Kind(ANSWER, judge, judge_exclusion=judge_something_else, is_asked_for=True),
    Kind(ANY, lambda wish, scene: Judgement(scene.stock.layout.all), is_asked_for=True),
]
