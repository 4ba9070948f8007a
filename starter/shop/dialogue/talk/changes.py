"""Changes of mind that name no value. What "a size up" or "similar" asks for follows from the conversation so far."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ....language.acts import Act
from ....language.shared.money import price_wish
from ....language.shared.sizes import ONE_SIZE
from ....language.wish import (
    ANY,
    BIGGEST,
    BRAND,
    CODE,
    EITHER,
    LENGTH,
    LIKE,
    MEASURE,
    ORDER,
    PRICE,
    SIZE,
    SMALLEST,
    WORDS,
    Wish,
)
from ...model.judging import judgement_of, narrowed, scene_of
from ...model.kinds.measure import SAME
from ...model.sorting import Sorting
from ...model.wording import words_in
from ...stock.entries import KNOWN
from ...stock.fields import Field
from ..replies import printable
from ..sizing import on_one_scale
from .intent import Intent
from .situation import Situation

CLEARLY = SAME**2  # an amount must differ by this ratio to be more, or less


class Change(NamedTuple):
    added: Sequence[Wish] = ()
    dropped: Sequence[Wish] = ()
    notice: str = ""


def change_for(intent: Intent, yardstick: Sequence[int], situation: Situation) -> Change:
    """`yardstick` has the product that the message measures others against, if there is one."""
    if intent.act is Act.LIKENS:
        return _like(intent.products[0], situation)
    if intent.act is Act.SORTS:
        return _sorted(intent, situation)
    if intent.act is Act.RAISES:
        return _raised(intent, situation)
    if intent.act not in (Act.RESIZES, Act.EXCEEDS):
        return Change()
    is_sized = situation.scene.share(situation.stock.having(Field.SIZE, KNOWN)) > 0.5
    size = next((wish for wish in situation.old if _is_a_size(wish, is_sized)), None)
    if size and intent.details[0] in (BIGGEST, SMALLEST):
        return _next_size(size, intent, situation)
    if not yardstick or intent.act is Act.RESIZES or is_sized and intent.details[0] in (BIGGEST, SMALLEST):
        return Change(notice=situation.stock.language.of_the_list.which_size)
    return _exceeding(yardstick[0], intent, situation)


def _is_a_size(wish: Wish, is_sized: bool) -> bool:
    """Where products come in sizes, so is one length: a frame of 54 cm."""
    is_one_length = wish.topic == LENGTH and wish.low == wish.high
    return (wish.topic == SIZE or is_sized and is_one_length) and bool(wish.value) and not wish.negated


def _like(product: int, situation: Situation) -> Change:
    """What named the product goes, as does an order. So does a limit that it or all of its like would miss."""
    stock, scene = situation.stock, situation.scene
    record, itself = stock.record(product), stock.layout.of_products([product])
    label = stock.language.of_a_product.like.format(title=record.title)
    like = Wish(LIKE, label, label, product=record.id)
    alike, dropped = judgement_of(like, scene).meets, []
    if not alike:
        return Change(notice=stock.language.of_a_product.nothing_alike.format(title=printable(record.title)))
    for wish in situation.old:
        if wish.scope or wish.negated or wish.kind == ANY:
            continue
        meets = judgement_of(wish, scene).meets
        if wish.kind == WORDS:
            stays = not all(word.named & itself for word in words_in(wish.value, stock).values())
        else:
            stays = wish.topic not in (BRAND, CODE, LIKE, ORDER) and bool(meets & itself and meets & alike)
        if stays:
            alike = narrowed(alike, [meets])
        else:
            dropped.append(wish)
    return Change([like], dropped)


def _sorted(intent: Intent, situation: Situation) -> Change:
    return Change([Wish(ORDER, intent.details[0], intent.words)], [was for was in situation.old if was.kind == ORDER])


def _raised(intent: Intent, situation: Situation) -> Change:
    """By the amount that the intent gives, or else with no ceiling at all."""
    stock, sentences = situation.stock, situation.stock.language.of_the_list
    ceilings = [wish for wish in situation.old if wish.topic == PRICE and wish.high is not None]
    if ceilings and intent.details[0]:
        high = (ceilings[-1].high or 0.0) + float(intent.details[0])
        return Change([price_wish(None, high, stock.vocabulary.currency)._replace(words=intent.words)], ceilings)
    return Change((), ceilings, sentences.budget_lifted if ceilings else sentences.no_budget)


def _next_size(size: Wish, intent: Intent, situation: Situation) -> Change:
    """The nearest in that direction that any product in play has in stock."""
    stock, language = situation.stock, situation.stock.language
    is_up = intent.details[0] == BIGGEST
    said = sorted(language.sizes.of(size.value) or size.value.split(EITHER), key=language.sizes.order)[
        -1 if is_up else 0
    ]
    place = language.sizes.order(said)[:2]
    things = scene_of([wish for wish in situation.old if wish.kind != WORDS], situation.open_scene).in_play
    things = situation.scene.in_play if situation.posterior.total or not situation.scene.has_a_type else things
    stocked = [label for label in stock.vocabulary.sizes if stock.having(Field.SIZE, label) & things]
    alike = [label for label in stocked if label != ONE_SIZE and on_one_scale(said, label)]
    rising = sorted(alike, key=language.sizes.order)
    if is_up:
        beyond = [label for label in rising if language.sizes.order(label)[:2] > place]
    else:
        beyond = [label for label in reversed(rising) if language.sizes.order(label)[:2] < place]
    if not beyond:
        return Change(notice=language.of_the_list.no_next_size.format(size=stock.value_label(Wish(SIZE, said))))
    return Change([Wish(SIZE, beyond[0], intent.words)], [] if size.scope else [size])


def _exceeding(product: int, intent: Intent, situation: Situation) -> Change:
    """A bound just past the product's own measure: "lighter". If it has none, the lightest come first."""
    stock, order = situation.stock, intent.details[0]
    sorting = Sorting(order, situation.scene)
    (amount,) = sorting.amounts([situation.posterior.best_variant(product)])
    if not sorting.can_sort():
        return Change(notice=stock.language.of_the_list.not_measured)
    if amount is None:
        return _sorted(intent, situation)
    low, high = (amount * CLEARLY, None) if sorting.falling else (None, amount / CLEARLY)
    label = stock.language.of_a_product.exceeding[order].format(title=stock.record(product).title)
    wish = Wish(
        MEASURE, label, intent.words, low=low, high=high, facet=sorting.dimension, product=stock.record(product).id
    )
    if not judgement_of(wish, situation.scene).meets & situation.scene.in_play:
        return Change(notice=stock.language.of_a_product.nothing_beyond.format(wish=label))
    return Change([wish], [was for was in situation.old if was.topic == sorting.dimension])
