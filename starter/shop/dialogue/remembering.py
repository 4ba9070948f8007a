"""A conversation's dealings with memory: what it recalls, what it stores, and when it asks first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...language.readings import Cue, proposals
from ...language.wish import ANSWER, ANY, ANYTHING, AUDIENCE, BRAND, COLOR, EITHER, SIZE, Wish
from ...language.words import folded
from ...memory.facts import FACT_KINDS, Fact
from ...memory.store import Ledger
from ..model.kind import Scene
from ..model.relation import Relation, relation
from ..stock.stock import Stock
from .erased import is_held, without_erased
from .habits import Habit
from .history import OTHER, History, Step
from .interpreting import Heard
from .keeping import Keeper, rivals_of
from .memory_turn import MemoryTurn
from .questions import Question
from .replies import labelled_facts
from .sizing import Subject, filed
from .standing import Revision, in_force

MEMORY = "memory"  # the facet of a question about a conflict
INFERRED_TOPICS = (COLOR, BRAND, SIZE, AUDIENCE)


class Conflict(NamedTuple):
    """A wish at odds with a fact, where the shopper has not said that anything changed."""

    fact: Fact
    wish: Wish  # in the fact's scope

    def question(self, stock: Stock) -> Question:
        sentences, held = stock.language.sentences, stock.labelled(self.fact.wish).with_scope()
        ask = sentences.ask_to_forget if self.fact.wish.negated else sentences.ask_to_replace
        return Question(ask.format(held, stock.labelled(self.wish)), list(sentences.memory_options), MEMORY)


class Recall:
    """The facts as they stand during one turn. With no memory there are none, and nothing is stored."""

    def __init__(self, memory: MemoryTurn, scene: Scene) -> None:
        self._memory, self._scene, self._stock = memory, scene, scene.stock
        self.forgotten: tuple[int, ...] = ()  # the ids of the facts that the shopper has had erased

    @property
    def trouble(self) -> str:
        return self._memory.trouble

    @property
    def _facts(self) -> list[Fact]:
        return self._memory.current

    def without_erased(self, history: History) -> History:
        return without_erased(history, self._memory.facts, self._stock) if self._memory.is_on else history

    def unremembered(self, history: History) -> list[Wish]:
        """The standing wishes of the conversation that memory could hold, and has nothing on."""
        if not self._memory.is_on:
            return []
        standing = [wish for wish in history.wishes if wish.scope and wish.kind in FACT_KINDS]
        stated = [fact for fact in self._facts if not fact.inferred]
        return [wish for wish in standing if not rivals_of(self._filed(wish), stated, self._stock)]

    def remembered(self, history: History) -> list[Wish]:
        """Those that the conversation has not set aside."""
        return [fact.wish for fact in self._unmuted(history)]

    def wishes(self, history: History) -> list[Wish]:
        """All that is in force, said or remembered."""
        return in_force(history, self.remembered(history), self._scene)

    def behind(self, wishes: Sequence[Wish]) -> list[Fact]:
        return labelled_facts([fact for fact in self._facts if fact.wish in wishes], self._stock)

    def acknowledgement(self, history: History) -> str:
        """Nothing is stored without the shopper being told."""
        sentences = self._stock.language.sentences
        stored = labelled_facts([fact for fact in self._facts if fact.id in history.last.stored], self._stock)
        if labels := [sentences.inferred.format(fact.label) if fact.inferred else fact.label for fact in stored]:
            return sentences.will_remember.format(", ".join(labels))
        return sentences.will_forget if history.last.superseded else ""

    def conflict(self, history: History) -> Conflict | None:
        """One that the last step brought about, so that each is asked about once."""
        earlier = [conflict.fact for conflict in self._conflicts(history._replace(steps=history.steps[:-1]))]
        return next((conflict for conflict in self._conflicts(history) if conflict.fact not in earlier), None)

    def dropping(self, wish: Wish, history: History) -> Step:
        """The fact behind a wish is muted, not erased. The history gets only its id."""
        said = tuple(held for held in history.wishes if held.meaning == wish.meaning)
        return Step(dropped=said, muted=self._ids_of([wish]))

    def settled(self, message: str, history: History) -> Step | None:
        """The step for a yes or no to the question about a conflict, if the message is one."""
        conflict = self.conflict(history)
        agrees = self._stock.language.answers.yes_or_no(message) if conflict else None
        if conflict is None or agrees is None:
            return None
        held, step = conflict.fact.wish, Step(muted=(conflict.fact.id,))
        if not agrees:
            return step
        restated = tuple(w for w in history.wishes if w.scope and relation(w, held, self._stock) is Relation.SAME)
        habit = Habit(held if held.negated else conflict.wish, changes=True, ends=held.negated)
        confirmed = tuple(w for w in history.wishes if not held.negated and self._is_behind(w, conflict))
        return self._written(step._replace(added=confirmed, dropped=restated), [habit], [], confirmed)

    def keeping(self, history: History) -> Step:
        """The step that stores what is `unremembered`. It is empty if nothing was stored."""
        wishes = self.unremembered(history)
        habits = [Habit(self._filed(wish), period=self._period_in(wish.words)) for wish in wishes]
        step = Step(added=history.wishes, start=history.last.start)  # all of them, since the later of two wins
        step = self._written(step, habits, [], wishes)
        return step if step.stored else Step()

    def remember(self, heard: Heard, revision: Revision, history: History) -> Step:
        """The step, with what it does to memory. That is on disk by the time this returns."""
        if not self._memory.is_on:
            return revision.step
        step = revision.step._replace(muted=self._ids_of(revision.waived))
        if Cue.ONCE in heard.cues:
            step = step._replace(muted=step.muted + tuple(c.fact.id for c in self._conflicts(history.then(step))))
        habits = [h._replace(wish=self._filed(h.wish)) for h in revision.habits if h.wish.kind in FACT_KINDS]
        self._forget(heard)
        standing = [wish for wish in step.added if wish.scope]
        return self._written(step, habits, list(self._choices(history.then(step))), standing)

    def undo(self, history: History) -> None:
        """Take back what the last step did to memory: a mistyped size must not outlive its message."""
        last, choices = history.last, list(self._choices(history))

        def take_back(ledger: Ledger) -> None:
            ledger.erase(last.stored)
            Keeper(ledger, self._stock).restore(last.superseded)
            for choice in choices:
                ledger.untally(choice, since=ledger.today)

        if last.stored or last.superseded or choices:
            self._memory.write(take_back)

    def _unmuted(self, history: History) -> list[Fact]:
        muted = history.muted if self._facts else ()
        return [fact for fact in self._facts if fact.id not in muted]

    def _ids_of(self, wishes: Sequence[Wish]) -> tuple[int, ...]:
        meanings = [self._filed(wish).meaning for wish in wishes if wish.scope and self._facts]
        return tuple(fact.id for fact in self._facts if fact.wish.meaning in meanings)

    def _filed(self, wish: Wish) -> Wish:
        return filed(wish, [fact.wish for fact in self._facts], self._scene)

    def _conflicts(self, history: History) -> Iterator[Conflict]:
        facts = [fact for fact in self._unmuted(history) if not fact.inferred]
        if not facts:
            return
        subject, is_gift = Subject(history.wishes, self._scene), history.for_whom == OTHER
        for wish in (self._filed(wish) for wish in history.wishes if not wish.negated and wish.kind != ANY):
            if wish.scope:
                rivals = rivals_of(wish, facts, self._stock)
                clashing = [fact for fact in rivals if relation(wish, fact.wish, self._stock) is not Relation.SAME]
            else:
                clashing = [f for f in facts if not is_gift and self._is_at_odds(wish, f) and subject.is_within(f.wish)]
            yield from (Conflict(fact, self._typed(wish)._replace(scope=fact.wish.scope)) for fact in clashing)

    def _is_at_odds(self, wish: Wish, fact: Fact) -> bool:
        """Another price for one purchase says nothing against a usual budget, so it raises no question."""
        standing = relation(wish, fact.wish, self._stock)
        return standing is Relation.CONTRADICTING or standing is Relation.REPLACING and wish.topic == SIZE

    def _choices(self, history: History) -> Iterator[Wish]:
        """What the last step chose for the shopper's own use, as the preferences that it may become."""
        if not self._memory.is_on or history.for_whom == OTHER:
            return
        for wish in history.last.added:
            if wish.topic in INFERRED_TOPICS and wish.value and not wish.negated and not wish.scope:
                scope = Subject(history.wishes, self._scene).scope if wish.topic == SIZE else ANYTHING
                if scope and (choice := self._typed(wish)).value:
                    yield choice._replace(words=choice.value, scope=scope, inferred=True)

    def _typed(self, wish: Wish) -> Wish:
        """An option picked, as the wish that typing it would have been."""
        if wish.kind != ANSWER or wish.facet not in INFERRED_TOPICS:
            return wish
        value = EITHER.join(self._stock.language.sizes.of(wish.value)) if wish.facet == SIZE else wish.value
        return Wish(wish.facet, value.lower() if wish.facet == COLOR else value, wish.words)

    def _is_behind(self, wish: Wish, conflict: Conflict) -> bool:
        return self._typed(wish)._replace(scope=conflict.wish.scope) == conflict.wish

    def _period_in(self, words: str) -> str:
        language = self._stock.language
        text, rules = folded(language.spelt_out(words)), [rule for rule in language.rules if Cue.PERIOD in rule.cues]
        return next((text[found.start : found.end] for rule in rules for found in proposals(rule, text)), "")

    def _forget(self, heard: Heard) -> None:
        asked = [forgetting for forgetting in heard.forgettings if forgetting.is_for_good]
        named = tuple(f.id for f in self._memory.facts if any(each.names(f.wish, self._scene) for each in asked))
        if any(forgetting.is_of_everything for forgetting in asked):
            self.forgotten = named if self._memory.write(Ledger.erase_all) else ()
        elif named and self._memory.write(lambda ledger: ledger.erase(named)):
            self.forgotten = named

    def _written(self, step: Step, habits: Sequence[Habit], choices: Sequence[Wish], said: Sequence[Wish]) -> Step:
        """`said` are those of the step's wishes that the habits state."""

        def keep(ledger: Ledger) -> None:
            keeper = Keeper(ledger, self._stock)
            for habit in habits:
                keeper.keep(habit)
            for choice in choices:
                keeper.count(choice)

        if (habits or choices) and self._memory.write(keep):
            step = step._replace(stored=self._memory.stored, superseded=self._memory.superseded)
        return step._replace(kept=tuple(wish.meaning for wish in said if is_held(wish, self._facts, self._stock)))
