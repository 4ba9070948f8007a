"""Requests to forget, such as "forget my shoe size": which clauses make one, and which wishes each names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...language.readings import Cue, Reading
from ...language.shared.scopes import CLOTHES, GARMENTS
from ...language.wish import ANYTHING, SIZE, Wish
from ..model.kind import Scene
from ..model.relation import Relation, relation, topic_of
from ..stock.stock import Stock
from .clauses import Clause
from .habits import is_a_thing
from .sizing import Subject, likeliest_scope


class Forgetting(NamedTuple):
    """What is to be forgotten: some wishes ("that I'm vegan"), or else some facets, within any scopes named."""

    wishes: Sequence[Wish] = ()
    facets: Sequence[str] = ()
    scopes: Sequence[str] = ()
    is_of_everything: bool = False
    is_for_good: bool = True  # and not "for now"

    def names(self, wish: Wish, scene: Scene) -> bool:
        """Whether it is about a standing wish."""
        if self.is_of_everything:
            return True
        if self.scopes and not any(_is_within(wish, scope, scene) for scope in self.scopes):
            return False
        if self.wishes:
            return any(_is_alike(named, wish, scene.stock) for named in self.wishes)
        return topic_of(wish, scene.stock) in self.facets

    def is_about_today(self, old: Sequence[Wish], scene: Scene) -> bool:
        """As "forget my budget" is, if one was set for this search. "What I said about boots" names no fact at all."""
        if not (self.wishes or self.facets):
            return True
        return not self.scopes and any(self.names(wish, scene) for wish in old if not wish.scope)


def forgettings_in(
    clauses: Sequence[Clause], old: Sequence[Wish], scene: Scene
) -> tuple[list[Forgetting], list[Clause]]:
    """Those asked for, and the other clauses. Words that may only take back one of today's wishes do just that."""
    if not any(map(_asks_to_forget, clauses)):
        return [], list(clauses)
    found: list[Forgetting] = []
    rest: list[Clause] = []
    follows_one = False
    for clause in clauses:
        forgetting = _forgetting(clause, scene.stock)
        is_about_today = Cue.RETRACTS in clause.cues and forgetting.is_about_today(old, scene)
        goes_on = follows_one and bool(forgetting.facets) and not forgetting.wishes  # "and my budget"
        follows_one = goes_on or (_asks_to_forget(clause) and not is_about_today)
        if follows_one:
            found.append(forgetting)
        else:
            rest.append(clause)
    return found, rest


def named_by(forgettings: Sequence[Forgetting], wishes: Sequence[Wish], scene: Scene) -> list[Wish]:
    """The standing wishes that they name, and a size given for today's subject if they name that."""
    if not forgettings:
        return []
    subject = Subject(wishes, scene).scope or ANYTHING
    scoped = {wish: wish._replace(scope=wish.scope or subject) for wish in wishes if wish.scope or wish.topic == SIZE}
    return [wish for wish in scoped if any(forgetting.names(scoped[wish], scene) for forgetting in forgettings)]


def _asks_to_forget(clause: Clause) -> bool:
    return Cue.FORGETS in clause.cues or Cue.FORGETS_ALL in clause.cues


def _forgetting(clause: Clause, stock: Stock) -> Forgetting:
    things = [reading for reading in clause.readings if is_a_thing(reading, stock)]
    wishes = [reading.wish for reading in clause.readings if reading.wish and reading not in things]
    facets = [reading.detail for reading in clause.readings if Cue.NAMES_FACET in reading.cues]
    if facets:  # beside "size", a plain word such as "running" only describes the thing
        wishes = [wish for wish in wishes if topic_of(wish, stock) in facets]
    scopes = [_scope_of(thing, stock) for thing in things]
    return Forgetting(wishes, facets, scopes, Cue.FORGETS_ALL in clause.cues, Cue.ONCE not in clause.cues)


def _scope_of(thing: Reading, stock: Stock) -> str:
    return stock.language.scope_of(thing.wish.value if thing.wish else "")


def _is_within(wish: Wish, scope: str, scene: Scene) -> bool:
    """A size in clothes is also one's size in shirts."""
    own = wish.scope
    if (wish.kind, own) == (SIZE, ANYTHING):
        own = likeliest_scope(wish, (), scene)
    both = {own, scope}
    return own == scope or CLOTHES in both and not both.isdisjoint(GARMENTS)


def _is_alike(named: Wish, wish: Wish, stock: Stock) -> bool:
    """What is avoided may be named with no negation: "forget what I said about wool"."""
    terms = stock.terms.telling(named.value)
    is_the_same_word = bool(terms) and terms == stock.terms.telling(wish.value)
    return is_the_same_word or relation(named, wish, stock) is Relation.SAME
