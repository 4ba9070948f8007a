"""Whom it is for. A listing that names no audience suits any adult."""

from __future__ import annotations

from ....bit_sets import without
from ....language.wish import AUDIENCE, EITHER, KIDS, Wish
from ...stock.bits import Variants
from ...stock.entries import KNOWN
from ...stock.fields import Field
from ..kind import Judgement, Kind, Scene, ruled_out, worth


def judge(wish: Wish, scene: Scene) -> Judgement:
    stated = _stated(wish, scene)
    possible = stated | scene.all_but(scene.stock.having(Field.AUDIENCE, KNOWN))
    unstated = worth(scene.settings.unstated_chance)
    gains = [(possible, max(worth(scene.settings.wrong_audience_chance) - unstated, 0.0)), (stated, unstated)]
    return Judgement(stated if wish.value == KIDS else possible, gains)


def judge_exclusion(wish: Wish, scene: Scene) -> Judgement:
    """What is for others too is not ruled out."""
    stock = scene.stock
    others = [label for label in stock.vocabulary.labels[AUDIENCE] if wish.value not in stock.facets.audiences([label])]
    return ruled_out(without(_stated(wish, scene), _stated(wish._replace(value=EITHER.join(others)), scene)), scene)


def _stated(wish: Wish, scene: Scene) -> Variants:
    found = 0
    for audience in scene.stock.facets.audiences(wish.value.split(EITHER)):
        found |= scene.stock.having(Field.AUDIENCE, audience)
    return found


KINDS = [
    Kind(
        AUDIENCE,
        judge,
        support=lambda wish, scene: scene.share(_stated(wish, scene)),
        judge_exclusion=judge_exclusion,
        is_in_titles=True,
        is_single=True,
        has_alternatives=True,
        outlasts_subject=True,
        is_asked_for=True,
    )
]
