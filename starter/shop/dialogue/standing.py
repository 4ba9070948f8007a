"""Standing wishes within one conversation. They outlast a change of subject, but apply only within their scope.

None of this needs a memory: the wishes remembered from other visits are simply passed in, as the earliest said.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...language.wish import ANYTHING, AUDIENCE, SIZE, TYPE, Wish
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..model.relation import Relation, relation
from .habits import Habit
from .history import OTHER, SELF, History, Step, clipped
from .interpreting import Heard
from .sizing import Subject, on_one_scale, sellers_of


class Revision(NamedTuple):
    step: Step
    habits: list[Habit]  # one for each standing wish stated or ended, in its scope
    waived: list[Wish]  # standing wishes set aside for this conversation


def in_force(history: History, remembered: Sequence[Wish], scene: Scene) -> list[Wish]:
    """What was said, then what is remembered and still fits. Of two that clash, the later wins."""
    said, is_gift = history.wishes, history.for_whom == OTHER
    if not remembered and not any(wish.scope for wish in said):
        return list(said)
    subject = Subject(said, scene)

    def applies(wish: Wish) -> bool:
        if is_gift and (wish.remembered or (wish.scope and wish.kind == SIZE)):
            return False
        return not wish.scope or subject.is_within(wish) or not (subject.scope or wish.remembered)

    def is_overridden(place: int) -> bool:
        return bool(wishes[place].scope) and any(
            _overrides(later, wishes[place], scene) for later in wishes[place + 1 :]
        )

    wishes = list(filter(applies, [*sorted(remembered, key=lambda wish: not wish.inferred), *said]))
    kept = [wish for place, wish in enumerate(wishes) if not is_overridden(place)]
    return sorted(kept, key=lambda wish: wish.remembered)


def revision_for(heard: Heard, history: History, remembered: Sequence[Wish], scene: Scene) -> Revision:
    """The step for today's wishes, with what the message does to the standing ones."""
    step = _with_a_subject(heard, history, scene)
    # A standing wish that another merely overrides is kept, to return when the subject changes.
    waived = [w for w in step.dropped if w.scope and not any(_overrides(new, w, scene) for new in step.added)]
    dropped = [wish for wish in step.dropped if not wish.scope or (wish in waived and not wish.remembered)]
    if (history.for_whom, step.for_whom) == (OTHER, SELF):  # those were the other person's
        dropped += [wish for wish in history.wishes if wish.topic in (SIZE, AUDIENCE) and not wish.scope]
    step = step._replace(dropped=tuple(dropped))
    if not heard.habits:
        return Revision(step, [], waived)
    subject = Subject(history.then(step).wishes, scene)
    habits = [_scoped(habit, scope) for habit in heard.habits for scope in _scopes(habit, subject, scene)]
    added = [habit.wish for habit in habits if not habit.ends]
    dropped += [was for was in history.wishes if any(_displaces(habit, was, subject, scene) for habit in habits)]
    waived += [was for was in remembered if any(h.ends and _displaces(h, was, subject, scene) for h in habits)]
    return Revision(step._replace(added=(*added, *step.added), dropped=tuple(dropped)), habits, waived)


def _overrides(later: Wish, wish: Wish, scene: Scene) -> bool:
    """Whether the later wish leaves nothing for a standing one to say."""
    standing = relation(later, wish, scene.stock)
    if standing is not Relation.REPLACING:
        return standing is not Relation.INDEPENDENT
    return not later.negated and (KINDS[wish.kind].can_last or wish.inferred)


def _with_a_subject(heard: Heard, history: History, scene: Scene) -> Step:
    """The product in "I wear size 9 boots" is the subject only of a request that has no other, as in "black ones"."""
    step, things = heard.step, [thing for habit in heard.habits for thing in habit.things]
    if not things or not step.added or Subject(history.then(step).wishes, scene).scope:
        return step
    return step._replace(added=(Wish(TYPE, things[0], things[0]), *step.added))


def _scoped(habit: Habit, scope: str) -> Habit:
    return habit._replace(wish=clipped(habit.wish._replace(scope=scope)))


def _scopes(habit: Habit, subject: Subject, scene: Scene) -> Sequence[str]:
    """A size that names no product is for the subject, unless it can only be for something else."""
    if habit.things or habit.wish.kind != SIZE or not subject.scope:
        return sorted(set(map(scene.stock.language.scope_of, habit.things))) or [ANYTHING]
    fits = subject.is_sized_like(habit.wish) or not sellers_of(habit.wish, scene)
    return [subject.scope if fits else ANYTHING]


def _displaces(habit: Habit, was: Wish, subject: Subject, scene: Scene) -> bool:
    wish = habit.wish
    if habit.ends:  # allowing suede ends "no leather"
        ended = (relation(wish, was, scene.stock), relation(wish._replace(negated=False), was, scene.stock))
        return ended[0] is Relation.SAME or wish.negated and ended[1] is Relation.CONTRADICTING
    if not was.scope:
        return _overrides(wish, was, scene) and (not subject.scope or subject.is_within(wish))
    if wish.kind == was.kind == SIZE and ANYTHING in (wish.scope, was.scope):
        return on_one_scale(wish.value, was.value)
    return wish.scope == was.scope and _overrides(wish, was, scene)
