"""What a shopper can do with their own facts. Each operation returns those that are left."""

from __future__ import annotations

from collections.abc import Callable

from ...errors import InputError
from ...finder import Finder
from ...memory.facts import CURRENT
from ...shop.dialogue.remembering import MEMORY
from .operations import Operation, Visit
from .schemas import Json
from .wire import fact_json


def _operation(request_schema: str, change: Callable[[Finder, str, Json], object]) -> Operation:
    def run(visit: Visit, request: Json) -> Json:
        if visit.shopper is None:
            return {"facts": []}
        change(visit.finder, visit.shopper, request)
        return {"facts": [fact_json(fact) for fact in visit.finder.facts(visit.shopper)]}

    return Operation(request_schema, "Facts", run)


def _forget(finder: Finder, shopper: str, request: Json) -> None:
    finder.forget(shopper, request["fact_id"])


def _correct(finder: Finder, shopper: str, request: Json) -> None:
    """The old fact goes only once the new words have been understood as a fact."""
    known = {fact.id for fact in finder.facts(shopper)}
    if request["fact_id"] not in known:
        raise InputError("no such fact is remembered")
    chat = finder.start(shopper=shopper)
    question = chat.say(request["message"], top_k=0).question
    if question and question.facet == MEMORY:
        chat.say(question.options[0], top_k=0)  # to correct a fact is to say yes, from now on
    if not any(fact.status == CURRENT and fact.id not in known for fact in finder.facts(shopper)):
        while chat.history["steps"]:
            chat.undo(top_k=0)
        raise InputError('that holds nothing new to remember; try a sentence like "I always wear size 9 shoes"')
    _forget(finder, shopper, request)


FACTS = _operation("EmptyRequest", lambda finder, shopper, request: None)
CORRECT = _operation("CorrectRequest", _correct)
FORGET = _operation("ForgetRequest", _forget)
ERASE = _operation("EmptyRequest", lambda finder, shopper, request: finder.forget(shopper))
