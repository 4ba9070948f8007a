"""Standing wishes within one conversation. They outlast a change of subject, but apply only within their scope.

None of this needs a memory: the wishes remembered from other visits are simply passed in, as the earliest said.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..language.english.habits import OTHER, SELF, Habit, for_whom, habits_in, without
from ..language.english.scopes import scope_named
from ..language.english.terms import terms_of
from ..language.english.things import ANIMAL_MATERIALS, KINDS_OF, MATERIALS
from ..language.wish import ANY, ANYTHING, AUDIENCE, BRAND, COLOR, PRICE, SIZE, WORDS, Wish
from .history import MAX_TEXT, History, Step
from .limits import affirmed_terms
from .phrases import wishes_of
from .sizing import Subject, on_one_scale, sellers_of
from .stock import Stock
from .understanding import step_for


class MessageEffect(NamedTuple):
    step: Step
    habits: list[Habit]  # one for each standing wish stated or ended
    waived: list[Wish]  # standing wishes set aside for this conversation


def in_force(history: History, remembered: Sequence[Wish], stock: Stock) -> list[Wish]:
    """What was said, then what is remembered and still fits. Of two that clash, the later wins."""
    said, is_gift = history.wishes, history.for_whom == OTHER
    if not remembered and not any(wish.scope for wish in said):
        return list(said)
    subject = Subject(said, stock)

    def applies(wish: Wish) -> bool:
        if is_gift and (wish.remembered or (wish.scope and wish.kind == SIZE)):
            return False
        return not wish.scope or subject.is_within(wish) or not (subject.scope or wish.remembered)

    wishes = list(filter(applies, [*sorted(remembered, key=lambda wish: not wish.inferred), *said]))
    kept = [w for at, w in enumerate(wishes) if not w.scope or not any(overrides(x, w) for x in wishes[at + 1 :])]
    return sorted(kept, key=lambda wish: wish.remembered)


def overrides(later: Wish, wish: Wish) -> bool:
    """Whether the later wish leaves nothing for the other to say."""
    if wish.negated:
        return is_same(later, wish) or asks_for(later, wish)
    if later.negated:
        return asks_for(wish, later)
    return later.topic == wish.topic and (wish.topic in (SIZE, PRICE) or wish.inferred)


def asks_for(wish: Wish, exclusion: Wish) -> bool:
    """Whether it wants what the exclusion rules out. Suede is leather, and faux suede is not."""
    if wish.negated or wish.kind == ANY:
        return False
    wanted, terms = affirmed_terms(wish.value), terms_of(exclusion.value)
    return wanted.issuperset(terms) or not wanted.isdisjoint(KINDS_OF.get(" ".join(terms), ()))


def is_same(wish: Wish, other: Wish) -> bool:
    """Whatever their scopes."""
    return wish.meaning._replace(scope="") == other.meaning._replace(scope="")


def effect_of(message: str, history: History, remembered: Sequence[Wish], stock: Stock) -> MessageEffect:
    """The standing statements are taken out, and the rest is understood as any message is."""
    message = re.sub(r"[^\S\n]+", " ", message)
    whom = for_whom(message)
    habits = habits_in(message, stock.vocabulary.currency, is_a_gift=(whom or history.for_whom) == OTHER)
    stated = [(habit, wishes) for habit in habits if (wishes := _wishes(habit, stock))]
    present = history._replace(steps=(Step(tuple(in_force(history, remembered, stock))),))
    step = _step_for_the_rest(message, [habit for habit, _ in stated], present, stock)
    # A standing wish that another merely overrides is kept, to return when the subject changes.
    waived = [w for w in step.dropped if w.scope and not any(overrides(new, w) for new in step.added)]
    dropped = [wish for wish in step.dropped if not wish.scope or (wish in waived and not wish.remembered)]
    if (history.for_whom, whom) == (OTHER, SELF):  # those were the other person's
        dropped += [wish for wish in history.wishes if wish.topic in (SIZE, AUDIENCE) and not wish.scope]
    step = step._replace(dropped=tuple(dropped), for_whom=whom)
    if not stated:
        return MessageEffect(step, [], waived)
    subject = Subject(history.then(step).wishes, stock)
    habits = [
        habit._replace(wish=wish._replace(scope=scope, words=wish.words[:MAX_TEXT], value=wish.value[:MAX_TEXT]))
        for habit, wishes in stated
        for wish in wishes
        for scope in _scopes(habit, subject, stock)
    ]
    added = [habit.wish for habit in habits if not habit.ends]
    dropped += [was for was in history.wishes if any(_displaces(habit, was, subject) for habit in habits)]
    waived += [was for was in remembered if any(h.ends and _displaces(h, was, subject) for h in habits)]
    step = step._replace(added=(*added, *step.added), dropped=tuple(dropped))
    return MessageEffect(step, [habit for habit in habits if habit.lasts], waived)


def _step_for_the_rest(message: str, habits: list[Habit], history: History, stock: Stock) -> Step:
    """The product in "I wear size 9 boots" is the subject only of a request that has no other, as in "black ones"."""
    rest, things = without(message, habits), [thing for habit in habits for thing in habit.things if thing != "feet"]
    step = step_for(rest, history, stock)
    if things and step.added and not Subject(history.then(step).wishes, stock).scope:
        return step_for(f"{things[0]}, {rest}", history, stock)
    return step


def _wishes(habit: Habit, stock: Stock) -> list[Wish]:
    """Nothing, unless all that it avoids is materials, brands and colours: "I hate shopping" is no exclusion."""
    phrase = habit.wish
    if phrase.kind != WORDS or phrase.value == ANIMAL_MATERIALS:
        return [phrase]
    if brand := stock.brands.get(tuple(terms_of(phrase.value))):
        return [phrase._replace(kind=BRAND, value=brand)]
    if terms_of(phrase.value) in (["animal"], ["animal", "product"]):
        return [phrase._replace(value=ANIMAL_MATERIALS)]
    wishes = [w for part in phrase.value.split(",") for w in wishes_of(phrase._replace(value=part), stock, False)]
    is_an_allergy = "allerg" in phrase.words.lower()
    is_plain = all(wish.kind in (BRAND, COLOR) or _is_a_material(wish) for wish in wishes)
    return wishes if is_plain or is_an_allergy else []


def _is_a_material(wish: Wish) -> bool:
    return any(term in MATERIALS or term in KINDS_OF for term in terms_of(wish.value)[-1:])


def _scopes(habit: Habit, subject: Subject, stock: Stock) -> Sequence[str]:
    """A size that names no product is for the subject, unless it can only be for something else."""
    if not habit.lasts:
        return [""]
    if habit.things or habit.wish.kind != SIZE or not subject.scope:
        return sorted(set(map(scope_named, habit.things))) or [ANYTHING]
    fits = subject.is_sized_like(habit.wish) or not sellers_of(habit.wish, stock)
    return [subject.scope if fits else ANYTHING]


def _displaces(habit: Habit, was: Wish, subject: Subject) -> bool:
    wish = habit.wish
    if habit.ends:
        return is_same(wish, was) or (wish.negated and was.negated and asks_for(wish._replace(negated=False), was))
    if not was.scope:
        return overrides(wish, was) and (not wish.scope or not subject.scope or subject.is_within(wish))
    if wish.kind == was.kind == SIZE and ANYTHING in (wish.scope, was.scope):
        return on_one_scale(wish.value, was.value)
    return wish.scope == was.scope and overrides(wish, was)
