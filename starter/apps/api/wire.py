"""Replies as JSON, the same from every command and server."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...catalogs.product import Pairs, Product, Sale, Variant
from ...catalogs.text import web_address
from ...language.wish import Wish
from ...memory.facts import Fact
from ...shop.dialogue.explanation import Reason, Why
from ...shop.dialogue.history import wish_to_json
from ...shop.dialogue.replies import Comparison, Match, Offer, Reply


def reply_json(reply: Reply) -> dict[str, Any]:
    return {
        "message": reply.message,
        "products": [match_json(match) for match in reply.products],
        "total": reply.total,
        "start": reply.start,
        "has_more": reply.has_more,
        "about": list(reply.about),
        "comparison": reply.comparison and _comparison_json(reply.comparison),
        "link": reply.link,
        "suggestions": list(reply.suggestions),
        "question": reply.question and reply.question._asdict(),
        "understood": [wish_json(wish) for wish in reply.understood],
        "remembered": [fact_json(fact) for fact in reply.remembered],
        "unremembered": [wish_json(wish) for wish in reply.unremembered],
        "forgotten": list(reply.forgotten),
    }


def _comparison_json(comparison: Comparison) -> dict[str, Any]:
    rows = [{"name": row.name, "values": list(row.values)} for row in comparison.rows]
    return {"titles": list(comparison.titles), "rows": rows}


def match_json(match: Match) -> dict[str, Any]:
    return match._asdict() | {
        "variant": variant_json(match.variant),
        "unmet": [wish_json(wish) for wish in match.unmet],
    }


def variant_json(variant: Variant) -> dict[str, Any]:
    return {"id": variant.id, "options": _pairs_json(variant.options)}


def product_json(product: Product, offers: Iterable[Offer]) -> dict[str, Any]:
    """What a shop shows in public, so not its sales figures."""
    texts = {name: getattr(product, name) for name in ("id", "title", "description", "brand", "currency")}
    offer_of = {offer.variant: offer for offer in offers}
    return texts | {
        "categories": list(product.categories),
        "tags": list(product.tags),
        "attributes": _pairs_json(product.attributes),
        "image": web_address(product.image),
        "link": web_address(product.link),
        "variants": [_listed_variant_json(variant, offer_of.get(variant)) for variant in product.variants],
    }


def _listed_variant_json(variant: Variant, offer: Offer | None) -> dict[str, Any]:
    return variant_json(variant) | {
        "price": variant.price,
        "available": variant.available,
        "sale": variant.sale and _sale_json(variant.sale),
        "image": web_address(variant.image),
        "offer": offer and _offer_json(offer),
    }


def _offer_json(offer: Offer) -> dict[str, Any]:
    names = ("price", "price_text", "former_price", "former_price_text", "link", "cart")
    return {name: getattr(offer, name) for name in names}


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
    factors = [_reason_json(reason) for reason in why.factors]
    return why._asdict() | {"factors": factors, "costliest": why.costliest and why.costliest.label}


def _reason_json(reason: Reason) -> dict[str, Any]:
    kind = reason.wish.kind if reason.wish else ""
    return {"label": reason.label, "ratio": reason.ratio, "met": reason.met, "kind": kind, "source": reason.source}
