"""What a shopper can do with their own facts. Each operation returns those that are left."""

from __future__ import annotations

from collections.abc import Callable

from ...finder import Finder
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
    finder.correct(shopper, request["fact_id"], request["message"])


NOTHING = Operation("EmptyRequest", "Shopper", lambda visit, request: {})  # it does not open the file
FACTS = _operation("EmptyRequest", lambda finder, shopper, request: None)
CORRECT = _operation("CorrectRequest", _correct)
FORGET = _operation("ForgetRequest", _forget)
ERASE = _operation("EmptyRequest", lambda finder, shopper, request: finder.forget(shopper))
