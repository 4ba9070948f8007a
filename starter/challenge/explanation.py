"""A posterior as plain data, for `Agent.explain`."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import nlargest
from typing import Any

from ..belief import Belief
from ..catalog_index.index import CatalogIndex
from .traces import ELIMINATION

EXPLAINED = 10  # candidates in each of the two lists


def explanation(
    index: CatalogIndex, belief: Belief, turn: int, speaker: str, counts: float, questions: Iterable[tuple[str, float]]
) -> dict[str, Any]:
    leaders = belief.top(EXPLAINED)
    return {
        "turn": turn,
        "customer": speaker,
        "counts": counts,
        "candidates": _described(index, belief, leaders),
        "fallen": _described(index, belief, _fallen(index, belief, turn, leaders)),
        "questions": [
            {"attribute": attribute, "value": value}
            for attribute, value in sorted(questions, key=lambda pair: -round(pair[1], 9))
        ],
    }


def _fallen(index: CatalogIndex, belief: Belief, turn: int, leaders: list[int]) -> list[int]:
    """The products that led before this turn's evidence, and have lost the most to it."""
    earlier = [f for f in belief.factors if f.turn + (f.kind == ELIMINATION) < turn]
    if not earlier:
        return []
    before = index.belief(earlier)
    losses = {p: before.probability(p) - belief.probability(p) for p in before.top(2 * EXPLAINED) if p not in leaders}
    return [product for product in nlargest(EXPLAINED, losses, losses.__getitem__) if losses[product] > 0]


def _described(index: CatalogIndex, belief: Belief, products: list[int]) -> list[dict[str, Any]]:
    return [
        {
            "parent_asin": record.id,
            "title": record.title,
            "probability": belief.probability(product),
            "prior": index.priors[product],
            "factors": _factors(belief, product),
        }
        for product, record in zip(products, index.store.products(products), strict=True)
    ]


def _factors(belief: Belief, product: int) -> list[dict[str, Any]]:
    """In order, up to the first that rules the product out."""
    rows = []
    for factor in belief.factors:
        rows.append(
            {"turn": factor.turn, "kind": factor.kind, "evidence": factor.evidence, "value": factor.of(product)}
        )
        if not factor.of(product):
            break
    return rows
