"""A brand. One that a title names may be what the product is for, as in "a case for my Pixel"."""

from __future__ import annotations

from ....language.wish import BRAND, EITHER, Wish
from ...stock.bits import Variants
from ..kind import Judgement, Kind, Scene, ruled_out
from ..wording import judged_by_words, words_in


def judge(wish: Wish, scene: Scene) -> Judgement:
    stock, names = scene.stock, wish.value.split(EITHER)
    made = _made_by(wish, scene)
    meets = made
    for name in names:
        meets |= stock.words.in_a_row(stock.terms.in_order(name))
    words = [word for name in names for word in words_in(name, stock).values()]
    return judged_by_words(words, meets, scene, (made, scene.settings.brand_weight))


def _made_by(wish: Wish, scene: Scene) -> Variants:
    found = 0
    for name in wish.value.split(EITHER):
        found |= scene.stock.with_label(BRAND, name)
    return found


KINDS = [
    Kind(
        BRAND,
        judge,
        support=lambda wish, scene: scene.share(_made_by(wish, scene)),
        judge_exclusion=lambda wish, scene: ruled_out(_made_by(wish, scene), scene),
        is_in_titles=True,
        has_alternatives=True,
        is_asked_for=True,
    )
]
