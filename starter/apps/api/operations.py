"""What a client can ask of a shop, from JSON to JSON. The HTTP routes and the MCP tools are both these."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...finder import Conversation, Finder
from ...journal.file import JournalFile
from ...shop.dialogue.replies import Reply
from ...shop.dialogue.resuming import wish_from_json
from .recording import SAY, Recorder
from .schemas import Json
from .wire import product_json, reply_json, why_json


class Visit(NamedTuple):
    """The shop, and who is in it. The server decides who that is: no request can name a shopper."""

    finder: Finder
    shopper: str | None = None
    journal: JournalFile | None = None

    def resume(self, request: Json) -> Conversation:
        return self.finder.start(request.get("history"), self.shopper)


class Operation(NamedTuple):
    request: str  # the names of schemas in the OpenAPI file
    result: str
    run: Callable[[Visit, Json], Json]


def _move(name: str, request_schema: str, reply_to: Callable[[Conversation, Json], Reply]) -> Operation:
    def run(visit: Visit, request: Json) -> Json:
        chat = visit.resume(request)
        reply = reply_to(chat, request)
        recorder = Recorder(chat, visit.journal, request.get("history"))
        recorder.turn(name, reply, request.get("message", ""))
        return reply_json(reply) | {"history": recorder.history}

    return Operation(request_schema, "Reply", run)


def _drop(chat: Conversation, request: Json) -> Reply:
    wish = wish_from_json({name: value for name, value in request["wish"].items() if name != "label"})
    return chat.drop(wish, request["top_k"])


def _click(visit: Visit, request: Json) -> Json:
    chat, product_id = visit.resume(request), request["product_id"]
    visit.finder.product(product_id)  # so that one not on offer is refused, with a journal or without
    Recorder(chat, visit.journal, request.get("history")).click(product_id)
    return {}


def _why(visit: Visit, request: Json) -> Json:
    return why_json(visit.resume(request).why(request["product_id"]))


def _product(visit: Visit, request: Json) -> Json:
    product_id = request["product_id"]
    return product_json(visit.finder.product(product_id).public(), visit.finder.offers(product_id))


def _complete(visit: Visit, request: Json) -> Json:
    return {"completions": visit.finder.complete(request["prefix"], request["most"])}


def _shop(visit: Visit, request: Json) -> Json:
    finder, has_journal = visit.finder, visit.journal is not None
    return {"name": finder.name, "language": finder.language, "orders": finder.orders(), "journal": has_journal}


TURN = _move(SAY, "TurnRequest", lambda chat, request: chat.say(request["message"], request["top_k"]))
REJECT = _move("reject", "RejectRequest", lambda chat, request: chat.reject(request["product_id"], request["top_k"]))
DROP = _move("drop", "DropRequest", _drop)
UNDO = _move("undo", "UndoRequest", lambda chat, request: chat.undo(request["top_k"]))
KEEP = _move("keep", "KeepRequest", lambda chat, request: chat.keep(request["top_k"]))
MORE = _move("more", "MoreRequest", lambda chat, request: chat.more(request["top_k"]))
COMPARE = _move(
    "compare", "CompareRequest", lambda chat, request: chat.compare(request["product_ids"], request["top_k"])
)
CLICK = Operation("ClickRequest", "Done", _click)
WHY = Operation("WhyRequest", "Why", _why)
PRODUCT = Operation("ProductRequest", "Product", _product)
COMPLETE = Operation("CompleteRequest", "Completions", _complete)
SHOP = Operation("EmptyRequest", "Shop", _shop)
