"""What a client can ask of a shop, from JSON to JSON. The HTTP routes and the MCP tools are both these."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...finder import Conversation, Finder
from ...shop.dialogue.replies import Reply
from ...shop.dialogue.resuming import wish_from_json
from .schemas import Json
from .wire import product_json, reply_json, why_json


class Visit(NamedTuple):
    """The shop, and who is in it. The server decides who that is: no request can name a shopper."""

    finder: Finder
    shopper: str | None = None

    def resume(self, request: Json) -> Conversation:
        return self.finder.start(request.get("history"), self.shopper)


class Operation(NamedTuple):
    request: str  # the names of schemas in the OpenAPI file
    result: str
    run: Callable[[Visit, Json], Json]


def _move(request_schema: str, reply_to: Callable[[Conversation, Json], Reply]) -> Operation:
    def run(visit: Visit, request: Json) -> Json:
        chat = visit.resume(request)
        return reply_json(reply_to(chat, request)) | {"history": chat.history}

    return Operation(request_schema, "Reply", run)


def _drop(chat: Conversation, request: Json) -> Reply:
    wish = wish_from_json({name: value for name, value in request["wish"].items() if name != "label"})
    return chat.drop(wish, request["top_k"])


def _why(visit: Visit, request: Json) -> Json:
    return why_json(visit.resume(request).why(request["product_id"]))


def _product(visit: Visit, request: Json) -> Json:
    product_id = request["product_id"]
    return product_json(visit.finder.product(product_id).public(), visit.finder.offers(product_id))


def _complete(visit: Visit, request: Json) -> Json:
    return {"completions": visit.finder.complete(request["prefix"], request["most"])}


def _shop(visit: Visit, request: Json) -> Json:
    return {"name": visit.finder.name, "orders": visit.finder.orders()}


TURN = _move("TurnRequest", lambda chat, request: chat.say(request["message"], request["top_k"]))
REJECT = _move("RejectRequest", lambda chat, request: chat.reject(request["product_id"], request["top_k"]))
DROP = _move("DropRequest", _drop)
UNDO = _move("UndoRequest", lambda chat, request: chat.undo(request["top_k"]))
KEEP = _move("KeepRequest", lambda chat, request: chat.keep(request["top_k"]))
MORE = _move("MoreRequest", lambda chat, request: chat.more(request["top_k"]))
COMPARE = _move("CompareRequest", lambda chat, request: chat.compare(request["product_ids"], request["top_k"]))
WHY = Operation("WhyRequest", "Why", _why)
PRODUCT = Operation("ProductRequest", "Product", _product)
COMPLETE = Operation("CompleteRequest", "Completions", _complete)
SHOP = Operation("EmptyRequest", "Shop", _shop)
