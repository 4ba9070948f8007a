"""A whole message to its effect: an answer to the question, a product's name, or statements and habits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...language.readings import Cue, Message
from ...language.wish import ANSWER, CODE, PRICE, SIZE, WORDS, Wish
from ..model.judging import describes, judgement_of, scene_of
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..model.posterior import Posterior
from ..stock.fields import Field
from .clauses import Clause, clauses_of
from .habits import Habit, habits_in
from .history import MAX_TEXT, OTHER, SELF, History, Step
from .reader import read
from .revising import picking, step_for
from .statements import statements_of

NAMING_SHARE = 0.1  # of the titles in play must have a figure, for it to be theirs and no price


class Heard(NamedTuple):
    step: Step  # what it does to today's wishes
    habits: Sequence[Habit] = ()
    cues: frozenset[Cue] = frozenset()


def hear(message: Message, old: Sequence[Wish], history: History, scene: Scene) -> Heard:
    """`old` are the wishes in force."""
    if answered := _answer(message.original, old, history, scene):
        return Heard(answered)
    heard = _statements(message, old, history, scene)
    named = scene.stock.named(message.original)
    is_a_detail = len(message.tokens) == 1 and message.text.isalpha() or len(message.text) < 4
    if named and not (is_a_detail and any(map(describes, old))):
        return Heard(_naming(message.original, heard, old, scene))
    return heard


def _statements(message: Message, old: Sequence[Wish], history: History, scene: Scene) -> Heard:
    readings, doubt = read(message, scene_of(old, scene))
    clauses = clauses_of(readings)
    cues = frozenset(cue for clause in clauses for cue in clause.cues)
    whom = SELF if Cue.FOR_SELF in cues else OTHER if Cue.FOR_OTHER in cues else ""
    habits, rest = habits_in(clauses, message, scene.stock, is_a_gift=(whom or history.for_whom) == OTHER)
    step = step_for(statements_of(_without_business(rest), message, scene.stock), message, old, history, scene)
    chosen = next((wish for wish in step.added if doubt and wish.meaning == doubt[0]), None)
    doubted = (chosen, doubt[1]._replace(words=chosen.words)) if chosen else ()
    return Heard(step._replace(for_whom=whom, doubted=doubted), habits, cues)


def _without_business(clauses: Sequence[Clause]) -> list[Clause]:
    return [clause for clause in clauses if Cue.BUSINESS not in clause.cues]


def _naming(text: str, heard: Heard, old: Sequence[Wish], scene: Scene) -> Step:
    """A product's whole title or code asks for that product, whatever else its words could mean.

    They are still read as usual if that only describes the product, as in "Black Wool Coat", so that each part can
    be changed later.
    """
    stock, said = scene.stock, heard.step.added
    named, words = stock.named(text), text[:MAX_TEXT]
    only_describes = said and not heard.habits and all(KINDS[w.kind].is_in_titles and not w.negated for w in said)
    wishes = [wish._replace(words=words) for wish in said]
    if not (only_describes and Posterior(wishes, (), scene).full & named):
        wishes = [Wish(WORDS if stock.titled(text) else CODE, words, words)]
    passing = [was for was in old if not was.scope and not KINDS[was.kind].outlasts_subject]
    missed = [was for was in passing if describes(was) or not judgement_of(was, scene).meets & named]
    return Step(tuple(wishes), tuple(missed))


def _answer(message: str, old: Sequence[Wish], history: History, scene: Scene) -> Step | None:
    option = _option_meant(message, history.options, scene_of(old, scene)) if history.options and message else None
    if option is None:
        return None
    if history.options[0].kind == ANSWER:
        return picking(option._replace(words=message), old, scene)
    return Step((option,), tuple(other for other in history.options if other != option))  # which reading was meant


def _option_meant(message: str, options: Sequence[Wish], scene: Scene) -> Wish | None:
    """By its text, or else by its number: "8" among sizes is size 8 if the shop has that."""
    stock, facet = scene.stock, options[0].facet
    for text in message, stock.language.bare_answer(message):
        for option in options:
            if not option.negated and stock.facets.value(facet, text) == stock.facets.value(facet, option.value):
                return option
    if stock.language.wants_another(message):
        return next((option for option in options if option.negated), None)
    place = stock.language.place_named(message)
    is_a_size = facet == SIZE and message in stock.vocabulary.sizes and options[0].value[-1:].isdigit()
    if place is not None and place < len(options) and not is_a_size:
        return options[place]
    price = stock.language.bare_price(message, stock.vocabulary.currency) if facet == PRICE else None
    is_in_titles = price and scene.share(stock.having(Field.TITLE, message)) > NAMING_SHARE  # a "27.2" seat post
    return None if is_in_titles else price
