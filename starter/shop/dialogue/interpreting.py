"""A message's words to its effect. Acts take their words first, and those that are left revise the wishes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...language.acts import Act
from ...language.readings import Cue, Reading, Rule
from ...language.wish import ORDER, PRICE, WORDS, Wish
from ..model.judging import describes, scene_of
from ..model.sorting import ORDERS, Sorting
from ..model.wording import words_in
from .clauses import clauses_of
from .forgetting import Forgetting, forgettings_in, named_by
from .habits import Habit, habits_in
from .history import MAX_TEXT, OTHER, SELF, History, Step, clipped
from .reader import Reader
from .revising import step_for
from .statements import statements_of
from .talk.changes import change_for
from .talk.intent import Intent
from .talk.intents import claims_in
from .talk.several import served_by, waiting_things
from .talk.situation import Situation
from .talk.stretch import Stretch

NEW_REQUEST = Reading(0, 1, "a new thing", 1.0, cues=(Cue.CORRECTS,))


class Heard(NamedTuple):
    step: Step  # what it does to today's wishes
    habits: Sequence[Habit] = ()
    cues: frozenset[Cue] = frozenset()
    intents: Sequence[Intent] = ()  # what else it does
    notices: Sequence[str] = ()  # what must be said of a change, or of one that could not be made
    forgettings: Sequence[Forgetting] = ()


def interpreted(situation: Situation, rules: Iterable[Rule]) -> Heard:
    reader = Reader(situation.message, rules, situation.scene)
    claims = claims_in(Stretch(reader.with_acts(), situation))
    readings, doubt = reader.apart_from(reading for claim in claims for reading in claim.readings)
    rest = Stretch(readings, situation)
    waiting = waiting_things(rest)
    intents = [claim.intent for claim in claims if claim.intent]
    heard = _revised(rest.apart_from(reading for thing in waiting for reading in thing), intents, bool(waiting))
    step = heard.step._replace(
        rejected=(*heard.step.rejected, *_rejected(intents, situation)),
        doubted=_doubted(doubt, heard.step),
        waiting=tuple(situation.message.typed(thing[0].start, thing[-1].end)[:MAX_TEXT] for thing in waiting),
        served=served_by(heard.step, situation),
    )
    if step.rejected and not (step.added or step.dropped or step.restarts):
        step = step._replace(start=situation.history.last.start)  # a rejection keeps the page
    return _without_idle_words(_without_futile_orders(heard._replace(step=step), situation), rest)


def _revised(rest: Stretch, intents: Sequence[Intent], is_one_of_several: bool) -> Heard:
    """Acts such as "a size up" change the wishes first. The statements then revise what that leaves."""
    situation = rest.situation
    message, scene = situation.message, situation.open_scene
    yardstick = next((intent.products for intent in intents if intent.products), situation.focus)[:1]
    changes = [change_for(intent, yardstick, situation) for intent in intents]
    added = [clipped(wish) for change in changes for wish in change.added]
    dropped = [wish for change in changes for wish in change.dropped]

    is_a_new_thing = is_one_of_several or message.original in situation.history.waiting  # and no detail of the last
    clauses = clauses_of([NEW_REQUEST] * is_a_new_thing + rest.readings)
    forgettings, clauses = forgettings_in(clauses, situation.old, scene)
    dropped += named_by(forgettings, [*situation.history.wishes, *situation.old], scene)
    old = [*(wish for wish in situation.old if wish not in dropped), *added]
    cues = frozenset(cue for clause in clauses for cue in clause.cues)
    whom = SELF if Cue.FOR_SELF in cues else OTHER if Cue.FOR_OTHER in cues else ""
    habits, today = habits_in(clauses, message, scene.stock, is_a_gift=(whom or situation.history.for_whom) == OTHER)
    history = _priced_by(yardstick, situation) if rest.cued(Cue.CHEAPER, Cue.DEARER) else situation.history
    step = step_for(statements_of(today, message, scene.stock), message, old, history, scene)

    step = step._replace(
        added=(*(wish for wish in added if wish not in step.dropped and not step.restarts), *step.added),
        dropped=(*dropped, *(wish for wish in step.dropped if wish in situation.old)),
        for_whom=whom,
    )
    notices = [change.notice for change in changes if change.notice]
    if rest.cued(Cue.CHEAPER, Cue.DEARER) and history.shown and history.price is None:
        notices.append(scene.stock.language.of_the_list.cannot_order[PRICE])
    return Heard(step, habits, cues, intents, notices, forgettings)


def _priced_by(yardstick: Sequence[int], situation: Situation) -> History:
    """ "Cheaper" is than the product spoken of, and otherwise than the first shown."""
    if not yardstick or yardstick[0] in situation.shown[:1]:
        return situation.history
    prices = situation.stock.prices(situation.scene.today)
    return situation.history._replace(price=prices.of(situation.posterior.best_variant(yardstick[0])))


def _rejected(intents: Sequence[Intent], situation: Situation) -> list[str]:
    products = [product for intent in intents if intent.act is Act.REJECTS for product in intent.products]
    return [situation.stock.record(product).id for product in products]


def _doubted(doubt: Sequence[Wish], step: Step) -> tuple[Wish, ...]:
    chosen = next((wish for wish in step.added if doubt and wish.meaning == doubt[0]), None)
    return (chosen, doubt[1]._replace(words=chosen.words)) if chosen else ()


def _without_futile_orders(heard: Heard, situation: Situation) -> Heard:
    """An order for which the shop has no figures is not taken up, and the shopper is told why."""
    step, sentences = heard.step, situation.stock.language.of_the_list
    orders = [wish for wish in step.added if wish.kind == ORDER and wish.value in ORDERS]
    if not orders:
        return heard
    sorting = Sorting(orders[-1].value, scene_of(situation.history.then(step).wishes, situation.open_scene))
    if sorting.can_sort():
        return heard
    added = tuple(wish for wish in step.added if wish not in orders)
    dropped = tuple(wish for wish in step.dropped if wish.kind != ORDER)
    notice = sentences.cannot_order.get(sorting.dimension, sentences.not_measured)
    return heard._replace(step=step._replace(added=added, dropped=dropped), notices=[*heard.notices, notice])


def _without_idle_words(heard: Heard, rest: Stretch) -> Heard:
    """A remark made during a search, of which no listing has any word, is mentioned and is no wish."""
    situation, step = rest.situation, heard.step
    is_a_remark = not rest.nouns if step.restarts else rest.is_a_story() and not rest.cued(Cue.RETRACTS, Cue.SHRUGS)
    if not (is_a_remark and step.added and any(map(describes, situation.old))):
        return heard
    for wish in step.added:
        words = words_in(wish.value, situation.stock).values()
        if wish.kind != WORDS or wish.negated or any(word.anywhere for word in words):
            return heard
    quoted = ", ".join(situation.stock.quoted(step.added))
    notices = [] if step.restarts else [situation.stock.language.of_the_list.not_followed.format(words=quoted)]
    return heard._replace(step=step._replace(added=(), dropped=()), notices=[*heard.notices, *notices])
