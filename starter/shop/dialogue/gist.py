"""What the journal needs to know of a message, and cannot tell from its reply."""

from __future__ import annotations

from typing import NamedTuple

from ...journal.entries import DOES_NOT_MATTER, PICKED, SOMETHING_ELSE
from ...language.acts import Act
from ...language.readings import Cue
from ...language.wish import ANSWER, ANY, Wish
from ..model.relation import topic_of
from ..stock.stock import Stock
from .history import History, clipped
from .interpreting import Heard
from .standing import Revision


class Gist(NamedTuple):
    is_personal: bool = False  # it is about the shopper and not only about today's search
    answer: str = ""  # what it did about the question before it
    phrases: tuple[str, ...] = ()  # its words as today's wishes keep them: with slips mended, and perhaps cut short
    facts: tuple[str, ...] = ()  # the values of the lasting wishes that it states, such as "9" or "nuts"


SETTLES_A_FACT = Gist(is_personal=True, answer=PICKED)  # a yes or no to "Shall I remember that?"


def gist_of(heard: Heard, revision: Revision, history: History, stock: Stock) -> Gist:
    """`history` is as it was before the message."""
    added = revision.step.added
    return Gist(
        is_personal=_is_about_the_shopper(heard, revision),
        answer=_answer(heard, added, history.options, stock),
        phrases=tuple(clipped(wish).words for wish in added if not wish.scope),
        facts=tuple(habit.wish.value for habit in heard.habits),
    )


def _is_about_the_shopper(heard: Heard, revision: Revision) -> bool:
    """Whether it states, changes, sets aside or forgets a lasting fact, or gives their height or weight."""
    if heard.habits or heard.forgettings or revision.waived:
        return True
    return any(intent.act is Act.MEASURES_UP for intent in heard.intents)


def _answer(heard: Heard, added: tuple[Wish, ...], options: tuple[Wish, ...], stock: Stock) -> str:
    if not options:
        return ""
    if options[0].kind != ANSWER:  # the question was which of two readings was meant
        if not any(wish.meaning == option.meaning for wish in added for option in options):
            return ""
        return DOES_NOT_MATTER if Cue.SHRUGS in heard.cues else PICKED
    wish = next((wish for wish in added if options[0].facet in (wish.topic, topic_of(wish, stock))), None)
    if wish is None:
        return ""
    if wish.kind == ANY:
        return DOES_NOT_MATTER
    return SOMETHING_ELSE if wish.kind == ANSWER and wish.negated else PICKED
