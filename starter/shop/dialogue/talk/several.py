"""Several things asked for at once, as in "a helmet and a lock". The first is looked for, and the others wait."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from ....language.readings import Cue, Reading
from ....language.wish import PRICE, TYPE
from ...stock.words import Word
from ..history import Step
from ..phrases import noun_in
from .situation import Situation
from .stretch import Stretch

AND_SIGNS = (" & ", " + ")
SOLD_TOGETHER = 0.2  # if this share of the first kind of thing is called by both nouns, they are one thing


class Thing(NamedTuple):
    item: Stretch  # all that lies between two links
    phrase: list[Reading]  # the words that describe it
    noun: Word


def waiting_things(message: Stretch) -> list[list[Reading]]:
    """The readings of each thing after the first, without any price, which holds for them all."""
    items, has_an_and = _items_of(message)
    things = list(filter(None, map(_thing_in, items))) if has_an_and and not message.cued(Cue.HABIT) else []
    if len(things) < 2 or things[0].item.cued(Cue.ATTACHES, Cue.NEGATES):
        return []
    return [list(_asking_for(thing)) for thing in things[1:] if _is_another(thing, things[0])]


def served_by(step: Step, situation: Situation) -> tuple[str, ...]:
    """Those of the things waiting whose noun the step asks for."""
    terms, noun_of = situation.stock.terms.telling, situation.stock.terms.noun_of
    nouns = {noun for wish in step.added if wish.topic == TYPE and not wish.negated for noun in noun_of(wish.value)}
    return tuple(thing for thing in situation.history.waiting if nouns.intersection(terms(thing)))


def _items_of(message: Stretch) -> tuple[list[Stretch], bool]:
    """What lies between commas, "and" and its signs; and whether there was more than commas."""
    items: list[list[Reading]] = [[]]
    has_an_and, end = False, 0
    for reading in message:
        follows_a_sign = message.situation.message.text[end : reading.start] in AND_SIGNS
        is_an_and = Cue.ADDS in reading.cues and {Cue.ATTACHES, Cue.WIDENS}.isdisjoint(reading.cues)
        if is_an_and or Cue.PAUSE in reading.cues:
            items.append([])
        elif follows_a_sign:
            items.append([reading])
        else:
            items[-1].append(reading)
        has_an_and, end = has_an_and or is_an_and or follows_a_sign, reading.end
    return [Stretch(item, message.situation) for item in items if item], has_an_and


def _thing_in(item: Stretch) -> Thing | None:
    """That of its first phrase, if the shop sells things called by its noun."""
    situation = item.situation
    phrase = list(takewhile(_describes, dropwhile(lambda reading: not _describes(reading), item)))
    found = noun_in(phrase, situation.stock)
    if not found or not situation.is_a_noun(found[0]):
        return None
    noun = situation.stock.words.one(situation.terms_of(found[0])[-1])
    return Thing(item, phrase, noun) if noun.head else None


def _describes(reading: Reading) -> bool:
    return reading.wish is not None and reading.wish.topic != PRICE


def _is_another(thing: Thing, first: Thing) -> bool:
    """Not so in "ski and snowboard wax", where a singular with no article only describes the later noun."""
    situation, before = thing.item.situation, thing.item.before(thing.phrase[0])
    if before.cued(Cue.ATTACHES, Cue.NEGATES, Cue.CORRECTS):
        return False
    is_a_bare_singular = [situation.text_of(reading) for reading in first.item] == [first.noun.meant]
    if is_a_bare_singular and not before and len(thing.phrase) > 1:
        return False
    return (first.noun.head & thing.noun.heading).bit_count() < SOLD_TOGETHER * first.noun.head.bit_count()


def _asking_for(thing: Thing) -> Iterator[Reading]:
    """With whom it is for, as in "a scarf for my mum"."""
    yield from thing.phrase
    rest = thing.item.after(thing.phrase[-1])
    if rest.cued(Cue.FOR_OTHER):
        yield from (reading for reading in rest if not reading.wish or _describes(reading))
