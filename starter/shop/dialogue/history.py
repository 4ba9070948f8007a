"""A conversation as data: what each turn added and dropped, and what was last offered. All else is derived."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from ...language.wish import COLOR, FIRST_KINDS, FIRST_ORDERS, ORDER, SIZE, Wish
from ...language.words import words_of

VERSION = 2  # it adds wishes and fields. A history that needs none of them is written as version 1.
SELF, OTHER = "self", "other"
MAX_STEPS = 30  # earlier ones are merged, so they still hold but cannot be undone
MAX_WISHES = 30  # in force; the oldest give way
MAX_STORED_WISHES = 150
MAX_WORDS = 600  # in the values of all the wishes added, since the work of a turn grows with them
MAX_REJECTED = 500
MAX_SHOWN = 100
MAX_START = 1000  # how far down a list a page can start
MAX_ABOUT = 3
MAX_ASKED = 6
MAX_WAITING = 3
MAX_OPTIONS = 8
MAX_FACT_IDS = 200
MAX_TEXT = 400  # characters in a wish's value, words or scope
MAX_BYTES = 450_000  # as JSON, so that a request has room for it
MAX_STEPS_BYTES = 300_000


class Step(NamedTuple):
    added: tuple[Wish, ...] = ()
    dropped: tuple[Wish, ...] = ()
    rejected: tuple[str, ...] = ()
    restarts: bool = False
    for_whom: str = ""  # `SELF` or `OTHER`, if it said
    # Remembered facts appear here by id alone, so that erasing one leaves nothing of it behind.
    muted: tuple[int, ...] = ()
    stored: tuple[int, ...] = ()  # what it did to memory, for `undo`
    superseded: tuple[int, ...] = ()
    doubted: tuple[Wish, ...] = ()  # a wish that it added, and another reading of the same words
    start: int = 0  # how far down the list the page starts after it
    waiting: tuple[str, ...] = ()  # things asked for along with its subject, to be offered next
    served: tuple[str, ...] = ()  # those that were waiting, and that it takes up
    # The meanings of those of `added` that memory holds too. In JSON each such wish is marked as `remembered`.
    kept: tuple[Wish, ...] = ()


class History(NamedTuple):
    steps: tuple[Step, ...] = ()
    shown: tuple[str, ...] = ()
    price: float | None = None  # of the first product shown, for "cheaper than that"
    options: tuple[Wish, ...] = ()  # of the question asked
    about: tuple[str, ...] = ()  # the products last spoken of, for "it"
    aspects: tuple[str, ...] = ()  # what was last asked of them, for "and the second?"
    asked: tuple[Wish, ...] = ()
    unlisted: bool = False  # there has been only talk, which brought up no list

    @property
    def last(self) -> Step:
        return self.steps[-1] if self.steps else Step()

    @property
    def wishes(self) -> tuple[Wish, ...]:
        return _merged(self.steps).added

    @property
    def withdrawn(self) -> tuple[Wish, ...]:
        return _merged(self.steps).dropped

    @property
    def rejected(self) -> tuple[str, ...]:
        return _merged(self.steps).rejected

    @property
    def muted(self) -> tuple[int, ...]:
        return _merged(self.steps).muted

    @property
    def for_whom(self) -> str:
        return _merged(self.steps).for_whom

    @property
    def waiting(self) -> tuple[str, ...]:
        return _merged(self.steps).waiting if any(step.waiting for step in self.steps) else ()

    def then(self, step: Step) -> History:
        step = _clipped_step(step)
        last = _merged([step])._replace(stored=step.stored, superseded=step.superseded, doubted=step.doubted)
        last = last._replace(served=step.served)
        steps = (*self.steps, last)
        while is_over_limits(steps):
            steps = _shortened(steps)
        picks_a_variant = (
            len(self.about) == 1 and step.added and all(wish.topic in (SIZE, COLOR) for wish in step.added)
        )
        return self._replace(steps=steps, about=self.about if picks_a_variant else (), aspects=(), asked=())

    def undone(self) -> History:
        return self._replace(steps=self.steps[:-1], about=(), aspects=(), asked=())

    def fit_to_send(self) -> History:
        """Ids may be of any length. Where they make it too large, the oldest steps and the last products give way."""
        history = self._replace(options=tuple(map(clipped, self.options)), asked=tuple(map(clipped, self.asked)))
        while _size(history.to_json()["steps"]) > MAX_STEPS_BYTES:
            history = history._replace(steps=_shortened(history.steps))
        while _size(parts := history.to_json()) > MAX_BYTES:
            _, largest = max((_size(part), name) for name, part in parts.items() if name != "steps")
            history = history._replace(**{largest: getattr(history, largest)[:-1]})
        return history

    def to_json(self) -> dict[str, Any]:
        talk = {
            "about": list(self.about),
            "aspects": list(self.aspects),
            "asked": [wish_to_json(wish) for wish in self.asked],
            "unlisted": self.unlisted,
        }
        is_of_version_1 = all(map(_is_of_version_1, self.steps)) and not any(talk.values())
        return {
            "version": 1 if is_of_version_1 else VERSION,
            "steps": [_step_to_json(step) for step in self.steps],
            "shown": list(self.shown),
            "price": self.price,
            "options": [wish_to_json(wish) for wish in self.options],
            **{name: value for name, value in talk.items() if value},
        }


def _is_of_version_1(step: Step) -> bool:
    wishes = step.added + step.dropped
    has_first_kinds = all(wish.kind in FIRST_KINDS for wish in wishes)
    has_first_orders = all(wish.value in FIRST_ORDERS for wish in wishes if wish.kind == ORDER)
    return has_first_kinds and has_first_orders and not (step.doubted or step.start or step.waiting or step.served)


def _merged(steps: Iterable[Step]) -> Step:
    """One step with the effect of them all."""
    added: dict[Wish, Wish] = {}
    dropped: dict[Wish, None] = {}
    rejected: dict[str, None] = {}
    muted: dict[int, None] = {}
    waiting: dict[str, None] = {}
    kept: set[Wish] = set()
    restarts, for_whom, start = False, "", 0
    for step in steps:
        if step.restarts:
            added, rejected, muted, waiting, restarts, for_whom = {}, {}, {}, {}, True, ""
        for wish in step.dropped + step.added:
            added.pop(wish.meaning, None)
        dropped |= {wish.meaning: None for wish in step.dropped}
        added |= {wish.meaning: wish for wish in step.added}
        rejected |= dict.fromkeys(step.rejected)
        muted |= dict.fromkeys(step.muted)
        waiting = dict.fromkeys(thing for thing in (*waiting, *step.waiting) if thing not in step.served)
        kept.update(step.kept)
        for_whom, start = step.for_whom or for_whom, step.start
    wishes = tuple(added.values())[-MAX_WISHES:], tuple(dropped)[-MAX_WISHES:]
    step = Step(*wishes, tuple(rejected)[-MAX_REJECTED:], restarts, for_whom, tuple(muted)[-MAX_FACT_IDS:])
    step = step._replace(kept=tuple(meaning for meaning in list(added)[-MAX_WISHES:] if meaning in kept))
    return step._replace(start=start, waiting=tuple(waiting)[-MAX_WAITING:])


def is_over_limits(steps: tuple[Step, ...]) -> bool:
    wishes = sum(len(step.added + step.dropped) for step in steps)
    rejected = sum(len(step.rejected) for step in steps)
    if len(steps) > MAX_STEPS or wishes > MAX_STORED_WISHES or rejected > MAX_REJECTED:
        return True
    return sum(len(words_of(wish.value)) for step in steps for wish in step.added) > MAX_WORDS


def _shortened(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """With the two oldest merged. Where one is left, the oldest of its wishes or rejections gives way."""
    if len(steps) > 1:
        return (_merged(steps[:2]), *steps[2:])
    step = _merged(steps)._replace(dropped=())  # nothing comes before it
    if _size(step.rejected) > MAX_STEPS_BYTES / 2 or not step.added:
        return (step._replace(rejected=step.rejected[1:]),)
    return (step._replace(added=step.added[1:]),)


def _size(part: object) -> int:
    return len(json.dumps(part))


def clipped(wish: Wish) -> Wish:
    return wish._replace(value=wish.value[:MAX_TEXT], words=wish.words[:MAX_TEXT], scope=wish.scope[:MAX_TEXT])


def _clipped_step(step: Step) -> Step:
    added, dropped, doubted = (tuple(map(clipped, wishes)) for wishes in (step.added, step.dropped, step.doubted))
    return step._replace(added=added, dropped=dropped, doubted=doubted)


def wish_to_json(wish: Wish) -> dict[str, Any]:
    return {name: value for name, value in wish._asdict().items() if value != Wish._field_defaults.get(name)}


def _step_to_json(step: Step) -> dict[str, Any]:
    fields = {
        "added": [wish_to_json(wish._replace(remembered=wish.meaning in step.kept)) for wish in step.added],
        "dropped": [wish_to_json(wish) for wish in step.dropped],
        "rejected": list(step.rejected),
        "restarts": step.restarts,
        "for_whom": step.for_whom,
        "muted": list(step.muted),
        "stored": list(step.stored),
        "superseded": list(step.superseded),
        "doubted": [wish_to_json(wish) for wish in step.doubted],
        "start": step.start,
        "waiting": list(step.waiting),
        "served": list(step.served),
    }
    return {name: value for name, value in fields.items() if value}
