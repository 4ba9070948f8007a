"""Replies as JSON, the same from every command and server."""

from __future__ import annotations

from typing import Any

from ...catalogs.product import Pairs, Product, Sale, Variant
from ...catalogs.text import web_address
from ...language.wish import Wish
from ...memory.facts import Fact
from ...shop.dialogue.explanation import Why
from ...shop.dialogue.history import wish_to_json
from ...shop.dialogue.replies import Match, Reply


def reply_json(reply: Reply) -> dict[str, Any]:
    return {
        "message": reply.message,
        "products": [match_json(match) for match in reply.products],
        "total": reply.total,
        "question": reply.question and reply.question._asdict(),
        "understood": [wish_json(wish) for wish in reply.understood],
        "remembered": [fact_json(fact) for fact in reply.remembered],
    }


def match_json(match: Match) -> dict[str, Any]:
    return match._asdict() | {
        "variant": variant_json(match.variant),
        "unmet": [wish_json(wish) for wish in match.unmet],
    }


def variant_json(variant: Variant) -> dict[str, Any]:
    return {"id": variant.id, "options": _pairs_json(variant.options)}


def product_json(product: Product) -> dict[str, Any]:
    """What a shop shows in public, so not its sales figures."""
    texts = {name: getattr(product, name) for name in ("id", "title", "description", "brand", "currency")}
    return texts | {
        "categories": list(product.categories),
        "tags": list(product.tags),
        "attributes": _pairs_json(product.attributes),
        "image": web_address(product.image),
        "link": web_address(product.link),
        "variants": [variant_json(variant) | _terms_json(variant) for variant in product.variants],
    }


def _terms_json(variant: Variant) -> dict[str, Any]:
    return {"price": variant.price, "available": variant.available, "sale": variant.sale and _sale_json(variant.sale)}


def _sale_json(sale: Sale) -> dict[str, Any]:
    return {"price": sale.price, "starts": sale.starts and str(sale.starts), "ends": sale.ends and str(sale.ends)}


def _pairs_json(pairs: Pairs) -> list[dict[str, str]]:
    return [{"name": name, "value": value} for name, value in pairs]


def wish_json(wish: Wish) -> dict[str, Any]:
    return {"label": str(wish), **wish_to_json(wish)}


def fact_json(fact: Fact) -> dict[str, Any]:
    fields = {name: getattr(fact, name) for name in ("id", "label", "words", "inferred", "status")}
    return fields | {"said": str(fact.said), "expires": str(fact.expires)}


def why_json(why: Why) -> dict[str, Any]:
    factors = [{"label": reason.label, "ratio": reason.ratio, "met": reason.met} for reason in why.factors]
    return why._asdict() | {"factors": factors, "costliest": why.costliest and why.costliest.label}
