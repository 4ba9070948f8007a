"""Wishes of any kind against the shop, each through its kind's record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date

from ...language.wish import ANSWER, TYPE, Wish
from ...settings import Settings
from ..stock.bits import Variants
from ..stock.stock import Stock
from .kind import Judgement, Scene, ruled_out, worth
from .kinds import KINDS


def judgement_of(wish: Wish, scene: Scene) -> Judgement:
    kind = KINDS[wish.kind]
    if wish.inferred:  # a guess about the shopper tips the balance, and no product is said to miss it
        preferred = judgement_of(wish.meaning, scene).meets
        return Judgement(scene.stock.layout.all, [(preferred, worth(scene.settings.unpreferred_chance))])
    if not wish.negated:
        return kind.judge(wish, scene)
    if kind.judge_exclusion:
        return kind.judge_exclusion(wish, scene)
    return ruled_out(kind.judge(wish, scene).meets, scene)


def describes(wish: Wish) -> bool:
    """Whether it says what the product is."""
    return (KINDS[wish.kind].describes or wish.kind == ANSWER and wish.facet == TYPE) and not wish.negated


def open_scene(stock: Stock, today: date, settings: Settings | None = None) -> Scene:
    """With everything in play."""
    return Scene(stock, settings or stock.settings, today, stock.layout.all)


def scene_of(wishes: Sequence[Wish], scene: Scene) -> Scene:
    """With those products in play that the wishes describe, the type first."""
    for wish in sorted(filter(describes, wishes), key=lambda wish: wish.kind != TYPE):
        in_play = narrowed(scene.in_play, [judgement_of(wish, scene).meets])
        scene = scene._replace(in_play=in_play, has_a_type=scene.has_a_type or wish.topic == TYPE)
    return scene


def narrowed(variants: Variants, sets: Iterable[Variants]) -> Variants:
    """By each set in turn, but for those that would leave nothing."""
    for other in sets:
        variants = variants & other or variants
    return variants
