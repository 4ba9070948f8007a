"""A fact replaced by what the shopper says is true now, in a whole sentence or in a word or two."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from ...errors import InputError
from ...language.message import Message
from ...language.readings import Rule
from ...language.wish import ANYTHING, SIZE, WORDS, Wish
from ...memory.facts import FACT_KINDS, Fact
from ...memory.store import Ledger, Memory
from ..model.kind import Scene
from ..model.relation import topic_of
from .erased import is_held
from .habits import Habit
from .history import MAX_TEXT, History
from .interpreting import interpreted
from .keeping import Keeper
from .parting import message_of
from .sizing import filed
from .standing import revision_for
from .talk.situation import Situation

NOTHING_NEW = 'that holds nothing new to remember; try a sentence like "I always wear size 9 shoes"'


def correct(memory: Memory, fact_id: int, message: Message, rules: Iterable[Rule], scene: Scene) -> None:
    """All or nothing: the old fact goes only if the words are understood as a new one."""
    request = json.dumps([fact_id, message.original])
    with memory.opened(scene.today, request=request) as ledger:
        facts, is_done = ledger.facts(), bool(ledger.signed())
    if is_done:
        return
    fact = next((fact for fact in facts if fact.id == fact_id), None)
    if fact is None:
        raise InputError("no such fact is remembered")
    habits = _in_place_of(fact, message, rules, scene)
    known = [other.wish for other in facts]
    habits = [habit._replace(wish=filed(habit.wish, known, scene), changes=True) for habit in habits]
    said = {habit.wish._replace(remembered=True) for habit in habits}
    if not said or fact.wish in said and said.issubset(known):
        raise InputError(NOTHING_NEW)
    with memory.opened(scene.today, writes=True, request=request) as ledger:
        _replace(fact, habits, ledger, scene)


def _replace(fact: Fact, habits: Sequence[Habit], ledger: Ledger, scene: Scene) -> None:
    if any(is_held(habit.wish, [fact], scene.stock) for habit in habits):
        ledger.remove(fact.id)  # it is said again, so other facts may go on quoting its sentence
    else:
        ledger.erase([fact.id])
    for habit in habits:
        Keeper(ledger, scene.stock).keep(habit)
    for held in ledger.current():  # one that was only renewed is signed too, so that a repeat finds its work done
        if any(is_held(habit.wish, [held], scene.stock) for habit in habits):
            ledger.mark(held.id, superseded=False)


def _in_place_of(fact: Fact, message: Message, rules: Iterable[Rule], scene: Scene) -> list[Habit]:
    """A size that names no product is for the fact's. So is anything said in a word or two, such as "10"."""
    if habits := _habits_in(message, rules, scene):
        return [_within(fact, habit) if habit.wish.kind == fact.wish.kind == SIZE else habit for habit in habits]
    frames = scene.stock.language.restating
    for frame in frames.any_fact, frames.exclusion if fact.wish.negated else frames.by_kind.get(fact.wish.kind, "{}"):
        habits = _habits_in(message_of(frame.format(message.original), scene.stock), rules, scene)
        if habits and all(_is_like(habit.wish, fact.wish, scene) for habit in habits):
            typed = [habit._replace(wish=habit.wish._replace(words=message.original[:MAX_TEXT])) for habit in habits]
            return [_within(fact, habit) for habit in typed]
    return []


def _habits_in(message: Message, rules: Iterable[Rule], scene: Scene) -> list[Habit]:
    heard = interpreted(Situation(message, [], History(), scene), rules)
    habits = revision_for(heard, History(), [], scene).habits
    return [habit for habit in habits if not habit.ends and habit.wish.kind in FACT_KINDS]


def _is_like(wish: Wish, old: Wish, scene: Scene) -> bool:
    """A material for a material, and a size for a size. Plain words, such as "animal materials", have no one like."""
    return wish.negated == old.negated and topic_of(old, scene.stock) in (topic_of(wish, scene.stock), WORDS)


def _within(fact: Fact, habit: Habit) -> Habit:
    scope = fact.wish.scope if habit.wish.scope == ANYTHING else habit.wish.scope
    return habit._replace(wish=habit.wish._replace(scope=scope))
