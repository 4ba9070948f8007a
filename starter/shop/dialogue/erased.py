"""A wish that was both said and remembered lasts only as long as its fact, in every step of the conversation."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...language.wish import ANYTHING, SIZE, Wish
from ...memory.facts import CURRENT, Fact
from ..model.relation import Relation, relation
from ..stock.stock import Stock
from .history import History, Step


def is_held(wish: Wish, facts: Sequence[Fact], stock: Stock) -> bool:
    """Whether one of the facts is this wish, as the shopper stated it. Memory files a size under some kind."""
    fits_any_scope = not wish.scope or (wish.kind, wish.scope) == (SIZE, ANYTHING)
    alike = [fact for fact in facts if not fact.inferred and (fits_any_scope or fact.wish.scope == wish.scope)]
    return any(relation(wish, fact.wish, stock) is Relation.SAME for fact in alike)


def without_erased(history: History, facts: Sequence[Fact], stock: Stock) -> History:
    """A fact that this conversation superseded still counts, since `undo` can bring it back.

    An `undo` may be sent twice, and must then do the same. So a step that is left empty stays, and a step whose
    superseded fact is back, and so has been undone already, takes nothing from the steps before it.
    """
    superseded = {fact_id for step in history.steps for fact_id in step.superseded}
    standing = [fact for fact in facts if fact.status == CURRENT or fact.id in superseded]
    current = {fact.id for fact in facts if fact.status == CURRENT}
    kept = [meaning for step in history.steps if current.isdisjoint(step.superseded) for meaning in step.kept]
    gone = {meaning for meaning in kept if not is_held(meaning, standing, stock)}
    if not gone:
        return history
    sentences = {wish.words for step in history.steps for wish in step.added if wish.meaning in gone}
    return history._replace(steps=tuple(_without(step, gone, sentences) for step in history.steps))


def _without(step: Step, gone: Collection[Wish], sentences: Collection[str]) -> Step:
    """Another wish of the same sentence stays, but loses the sentence."""

    def left(wishes: Sequence[Wish]) -> tuple[Wish, ...]:
        others = [wish for wish in wishes if wish.meaning not in gone]
        return tuple(wish._replace(words="") if wish.words in sentences else wish for wish in others)

    return step._replace(
        added=left(step.added), dropped=left(step.dropped), doubted=left(step.doubted), kept=left(step.kept)
    )
