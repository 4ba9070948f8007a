"""What it tells of the product that a shopper went on answering questions: they had not found it yet.

That orders only the near misses, which is where the product is if a pick was wrong.
"""

from __future__ import annotations

from ...bit_sets import without
from ...language.wish import ANSWER, Wish
from ..stock.bits import Variants
from .kind import Gain, Judgement, Scene, worth

FEW_MATCHES = 20  # with more full matches than this, no near miss is about to be seen
ORDERED_PICKS = 4  # the latest; with more, a pick would come to outweigh a stated limit


def with_picks_in_doubt(judged: dict[Wish, Judgement], passed_over: Variants, scene: Scene) -> dict[Wish, Judgement]:
    """An earlier pick is likelier than a later to be the wrong one, and a product `passed_over` is less likely.

    Those are the products that were in view before the picks.
    """
    settings, weighed = scene.settings, dict(judged)
    picks = [wish for wish in judged if wish.kind == ANSWER]
    for place, pick in enumerate(picks[-ORDERED_PICKS:]):
        meets = judged[pick].meets
        gains: list[Gain] = [
            (meets, place * worth(settings.later_pick_doubt)),
            (scene.all_but(without(passed_over, meets)), worth(settings.passed_over_chance)),
        ]
        weighed[pick] = judged[pick]._replace(gains=[*judged[pick].gains, *gains])
    return weighed
