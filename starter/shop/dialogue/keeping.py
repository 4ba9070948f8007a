"""The memory's policy on a new wish: when it renews a fact, when it supersedes one, and when a choice becomes one."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...language.wish import Wish
from ...memory.facts import VISITS_TO_INFER, Fact, expiry_by_age
from ...memory.store import Ledger
from ..model.relation import Relation, relation
from ..stock.stock import Stock
from .habits import Habit


def rivals_of(wish: Wish, facts: Sequence[Fact], stock: Stock) -> list[Fact]:
    """The facts that cannot stand beside it. A scope has one size and one budget, but any number of exclusions."""
    alike = [fact for fact in facts if (fact.wish.scope, fact.wish.negated) == (wish.scope, wish.negated)]
    return [fact for fact in alike if relation(wish, fact.wish, stock) is not Relation.INDEPENDENT]


class Keeper:
    """Writes one shopper's facts, within one transaction."""

    def __init__(self, ledger: Ledger, stock: Stock) -> None:
        self._ledger, self._stock = ledger, stock

    def keep(self, habit: Habit) -> None:
        """A rival gives way only to a plain change. Otherwise both stay as they are, and the shopper is asked."""
        ledger, wish = self._ledger, habit.wish
        end_of = self._stock.language.calendar.end_of
        expires = end_of(habit.period, ledger.today) if habit.period else expiry_by_age(wish, ledger.today)
        facts = ledger.current()
        rivals = self._those(Relation.SAME, wish, facts) if habit.ends else rivals_of(wish, facts, self._stock)
        stated = [fact for fact in rivals if not fact.inferred]
        same = [] if habit.ends else self._those(Relation.SAME, wish, stated)
        if same and (not habit.period or same[0].expires == expires):
            is_timed = same[0].expires != expiry_by_age(wish, same[0].said)  # a time that the shopper gave still stands
            if habit.period or not is_timed:
                ledger.renew(same[0].id, wish.words, expires)
        elif habit.ends or habit.changes or not stated:
            self._supersede(rivals)
            if not habit.ends:
                ledger.add(wish, expires)

    def count(self, choice: Wish) -> None:
        """A choice made on enough visits becomes a weak preference, unless the shopper has stated their own."""
        ledger = self._ledger
        facts, expires = ledger.current(), expiry_by_age(choice, ledger.today)
        rivals = rivals_of(choice, facts, self._stock)
        if any(not fact.inferred for fact in rivals) or self._those(Relation.CONTRADICTING, choice, facts):
            return
        if same := self._those(Relation.SAME, choice, rivals):
            ledger.renew(same[0].id, choice.words, expires)
        elif ledger.tally(choice) >= VISITS_TO_INFER:
            self._supersede(rivals)
            ledger.untally(choice)
            ledger.add(choice, expires)

    def restore(self, fact_ids: Collection[int]) -> None:
        """Superseded facts hold again, unless a rival has come since."""
        for fact in self._ledger.facts():
            if fact.id in fact_ids and not rivals_of(fact.wish, self._ledger.current(), self._stock):
                self._ledger.mark(fact.id, superseded=False)

    def _supersede(self, facts: Sequence[Fact]) -> None:
        """One that the same message stated has never held, so there is nothing for `undo` to restore."""
        for fact in facts:
            if fact.id in self._ledger.signed():
                self._ledger.remove(fact.id)
            else:
                self._ledger.mark(fact.id, superseded=True)

    def _those(self, standing: Relation, wish: Wish, facts: Sequence[Fact]) -> list[Fact]:
        return [fact for fact in facts if relation(wish, fact.wish, self._stock) is standing]
