"""A conversation's dealings with memory: what it recalls, what it stores, and when it asks first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from ..language.english.habits import OTHER, Habit, is_for_once
from ..language.english.periods import end_of
from ..language.english.sizes import same_size, size_wish
from ..language.wish import ANSWER, ANY, ANYTHING, AUDIENCE, BRAND, COLOR, EITHER, PRICE, SIZE, Wish
from ..language.words import folded
from ..memory.facts import CURRENT, VISITS_TO_INFER, Fact, expiry_by_age
from ..memory.store import Ledger, Memory
from .history import History, Step
from .questions import Question
from .sizing import Subject, likeliest_scope
from .standing import asks_for, effect_of, in_force, is_same
from .stock import Stock

MEMORY = "memory"  # the facet of a question about a conflict
OPTIONS = ("Yes, from now on", "No, just this time")
YES = re.compile(r"(?:(?:yes|yeah|yep|y|sure|ok|okay|1|please|do|from now on|it has|remember(?: it| that)?) ?)+")
NO = re.compile(r"(?:(?:no|nope|nah|n|2|thanks|(?:just|only) (?:this time|this once|today)|keep (?:it|that)) ?)+")
INFERRED_TOPICS = (COLOR, BRAND, SIZE, AUDIENCE)


class Conflict(NamedTuple):
    """A wish at odds with a fact, where the shopper has not said that anything changed."""

    fact: Fact
    wish: Wish  # in the fact's scope

    @property
    def question(self) -> Question:
        ask = "Should I forget that?" if self.fact.wish.negated else f"Should I remember {self.wish} instead?"
        return Question(f"I remember {self.fact.label}. {ask}", list(OPTIONS), MEMORY)


class Recall:
    """The facts as they stand at one turn. With no memory there are none, and nothing is stored."""

    def __init__(self, memory: Memory | None, stock: Stock, today: date) -> None:
        self._memory, self._stock, self._today = memory, stock, today
        self._facts = [fact for fact in memory.facts(today) if fact.status == CURRENT] if memory else []

    def wishes(self, history: History) -> list[Wish]:
        """All that is in force, said or remembered."""
        return in_force(history, [fact.wish for fact in self._unmuted(history)], self._stock)

    def behind(self, wishes: Sequence[Wish]) -> list[Fact]:
        return [fact for fact in self._facts if fact.wish in wishes]

    def acknowledgement(self, history: History) -> str:
        """Nothing is stored without the shopper being told."""
        last = history.steps[-1] if history.steps else Step()
        stored = [fact for fact in self._facts if fact.id in last.stored]
        if labels := [fact.label + " (inferred)" * fact.inferred for fact in stored]:
            return f"I'll remember: {', '.join(labels)}."
        return "I'll no longer go by that." if last.superseded else ""

    def conflict(self, history: History) -> Conflict | None:
        """One that the last step brought about, so that each is asked about once."""
        earlier = [conflict.fact for conflict in self._conflicts(history._replace(steps=history.steps[:-1]))]
        return next((conflict for conflict in self._conflicts(history) if conflict.fact not in earlier), None)

    def dropping(self, wish: Wish, history: History) -> Step:
        """The fact behind a wish is muted, not erased. The history gets only its id."""
        said = tuple(held for held in history.wishes if held.meaning == wish.meaning)
        return Step(dropped=said, muted=self._ids_of([wish]))

    def hear(self, message: str, history: History) -> Step:
        """What a message does to the conversation. What it does to memory is on disk by the time this returns."""
        if (conflict := self.conflict(history)) and (answer := self._settled(conflict, message, history)):
            return answer
        effect = effect_of(message, history, [fact.wish for fact in self._unmuted(history)], self._stock)
        step = effect.step._replace(muted=self._ids_of(effect.waived))
        if is_for_once(message):
            step = step._replace(muted=step.muted + tuple(c.fact.id for c in self._conflicts(history.then(step))))
        if not self._memory:
            return step
        habits = [habit._replace(wish=self._filed(habit.wish)) for habit in effect.habits]
        return self._written(step, habits, list(self._choices(history.then(step))))

    def undo(self, history: History) -> None:
        """Take back what the last step did to memory: a mistyped size must not outlive its message."""
        last, choices = history.steps[-1] if history.steps else Step(), list(self._choices(history))
        if not self._memory or not (last.stored or last.superseded or choices):
            return
        with self._memory.opened(self._today, writes=True) as ledger:
            erased = ledger.erase(last.stored)
            for fact in ledger.facts():
                if fact.id in last.superseded and not _rivals(fact.wish, ledger.current()):
                    ledger.mark(fact.id, superseded=False)
            for choice in choices:
                ledger.untally(choice, since=self._today)
        if erased:
            self._memory.scrub()

    def _unmuted(self, history: History) -> list[Fact]:
        muted = history.muted
        return [fact for fact in self._facts if fact.id not in muted]

    def _ids_of(self, wishes: Sequence[Wish]) -> tuple[int, ...]:
        filed = [self._filed(wish).meaning for wish in wishes if wish.scope and self._facts]
        return tuple(fact.id for fact in self._facts if fact.wish.meaning in filed)

    def _filed(self, wish: Wish) -> Wish:
        """As it is stored: a size always belongs to a kind of product."""
        if wish.kind != SIZE or wish.scope != ANYTHING:
            return wish
        return wish._replace(scope=likeliest_scope(wish, [fact.wish for fact in self._facts], self._stock))

    def _conflicts(self, history: History) -> Iterator[Conflict]:
        facts = [fact for fact in self._unmuted(history) if not fact.inferred]
        if not facts:
            return
        subject, is_gift = Subject(history.wishes, self._stock), history.for_whom == OTHER
        for wish in (self._filed(wish) for wish in history.wishes if not wish.negated and wish.kind != ANY):
            if wish.scope:
                clashing = [fact for fact in _rivals(wish, facts) if not is_same(wish, fact.wish)]
            else:
                clashing = [f for f in facts if not is_gift and _is_at_odds(wish, f.wish) and subject.is_within(f.wish)]
            yield from (Conflict(fact, _plain(wish)._replace(scope=fact.wish.scope)) for fact in clashing)

    def _settled(self, conflict: Conflict, message: str, history: History) -> Step | None:
        answer, step = " ".join(re.findall(r"\w+", folded(message))), Step(muted=(conflict.fact.id,))
        if not YES.fullmatch(answer):
            return step if NO.fullmatch(answer) else None
        ends = conflict.fact.wish.negated
        wish = conflict.fact.wish if ends else conflict.wish
        step = step._replace(dropped=tuple(w for w in history.wishes if w.scope and is_same(w, conflict.fact.wish)))
        return self._written(step, [Habit((0, 0), wish, (), "", lasts=True, changes=True, ends=ends)], [])

    def _choices(self, history: History) -> Iterator[Wish]:
        """What the last step chose for the shopper's own use, as the preferences that it may become."""
        if not self._memory or not history.steps or history.for_whom == OTHER:
            return
        for wish in history.steps[-1].added:
            if wish.topic in INFERRED_TOPICS and wish.value and not wish.negated and not wish.scope:
                scope = Subject(history.wishes, self._stock).scope if wish.topic == SIZE else ANYTHING
                if scope and (choice := _plain(wish)).value:
                    yield choice._replace(words=choice.value, scope=scope, inferred=True)

    def _written(self, step: Step, habits: Sequence[Habit], choices: Sequence[Wish]) -> Step:
        if not self._memory or not (habits or choices):
            return step
        with self._memory.opened(self._today, writes=True) as ledger:
            before = {fact.id for fact in ledger.current()}
            for habit in habits:
                _keep(habit, ledger)
            for choice in choices:
                _count(choice, ledger)
            after = {fact.id for fact in ledger.current()}
        return step._replace(stored=tuple(sorted(after - before)), superseded=tuple(sorted(before - after)))


def _keep(habit: Habit, ledger: Ledger) -> None:
    """A rival gives way only to a plain change. Otherwise both stay as they are, and the shopper is asked."""
    wish, facts = habit.wish, ledger.current()
    expires = end_of(habit.period, ledger.today) if habit.period else expiry_by_age(wish, ledger.today)
    rivals = [fact for fact in facts if is_same(wish, fact.wish)] if habit.ends else _rivals(wish, facts)
    stated = [fact for fact in rivals if not fact.inferred]
    if not habit.ends and not habit.period and (same := [fact for fact in stated if is_same(wish, fact.wish)]):
        if same[0].expires == expiry_by_age(wish, same[0].said):  # a time that the shopper gave still stands
            ledger.renew(same[0].id, wish.words, expires)
    elif habit.ends or habit.changes or not stated:
        for fact in rivals:
            ledger.mark(fact.id, superseded=True)
        if not habit.ends:
            ledger.add(wish, expires)


def _count(choice: Wish, ledger: Ledger) -> None:
    """A choice made on enough visits becomes a weak preference, unless the shopper has stated their own."""
    facts, expires = ledger.current(), expiry_by_age(choice, ledger.today)
    rivals = _rivals(choice, facts)
    if any(not fact.inferred for fact in rivals) or any(f.wish.negated and asks_for(choice, f.wish) for f in facts):
        return
    if same := [fact for fact in rivals if is_same(choice, fact.wish)]:
        ledger.renew(same[0].id, choice.words, expires)
    elif ledger.tally(choice) >= VISITS_TO_INFER:
        for fact in rivals:
            ledger.mark(fact.id, superseded=True)
        ledger.untally(choice)
        ledger.add(choice, expires)


def _rivals(wish: Wish, facts: Sequence[Fact]) -> list[Fact]:
    """The facts that cannot stand beside it. A scope has one size and one budget, but any number of exclusions."""
    alike = [f for f in facts if (f.wish.scope, f.wish.topic, f.wish.negated) == (wish.scope, wish.topic, wish.negated)]
    return [fact for fact in alike if not wish.negated or is_same(wish, fact.wish)]


def _is_at_odds(wish: Wish, held: Wish) -> bool:
    """Another price for one purchase says nothing against a usual budget, so it raises no question."""
    if held.negated:
        return asks_for(wish, held)
    if wish.topic != SIZE or held.topic == PRICE:
        return False
    return not any(same_size(a, b) for a in _plain(wish).value.split(EITHER) for b in held.value.split(EITHER))


def _plain(wish: Wish) -> Wish:
    """An option picked, as the wish that typing it would have been."""
    if wish.kind != ANSWER or wish.facet not in INFERRED_TOPICS:
        return wish
    value = size_wish(wish.value).value if wish.facet == SIZE else wish.value
    return Wish(wish.facet, value.lower() if wish.facet == COLOR else value, wish.words)
