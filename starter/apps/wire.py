"""Replies as JSON, the same from every command and server."""

from __future__ import annotations

from typing import Any

from ..catalogs.product import Variant
from ..language.wish import Wish
from ..shop.history import wish_to_json
from ..shop.replies import Match, Reply, Why


def reply_json(reply: Reply) -> dict[str, Any]:
    return {
        "message": reply.message,
        "products": [match_json(match) for match in reply.products],
        "question": reply.question and reply.question._asdict(),
        "understood": [wish_json(wish) for wish in reply.understood],
    }


def match_json(match: Match) -> dict[str, Any]:
    return match._asdict() | {
        "variant": variant_json(match.variant),
        "unmet": [wish_json(wish) for wish in match.unmet],
    }


def variant_json(variant: Variant) -> dict[str, Any]:
    return {"id": variant.id, "options": [{"name": name, "value": value} for name, value in variant.options]}


def wish_json(wish: Wish) -> dict[str, Any]:
    return {"label": str(wish), **wish_to_json(wish)}


def why_json(why: Why) -> dict[str, Any]:
    factors = [{"label": reason.label, "ratio": reason.ratio, "met": reason.met} for reason in why.factors]
    return why._asdict() | {"factors": factors, "costliest": why.costliest and why.costliest.label}
