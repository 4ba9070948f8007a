"""A posterior as plain data, for `Agent.explain`: which products lead, which did before this turn, and why."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import nlargest
from typing import Any

from ..belief import Belief, Factor
from ..catalog_index.index import CatalogIndex
from .traces import ELIMINATION

EXPLAINED = 10  # the most products in `candidates`, and in `fallen`
FORMER_LEADERS = 20  # the most in `before`
QUESTION_VALUE_DIGITS = 9  # questions whose values agree this far are tied, and keep their order


def explanation(
    index: CatalogIndex,
    belief: Belief,
    turn: int,
    speaker: str,
    acceptance_chance: float,
    questions: Iterable[tuple[str, float]],
) -> dict[str, Any]:
    """The data that `Agent.explain` returns. It has four lists of products:

    - `candidates`: the likeliest now.
    - `before`: the likeliest without this turn's evidence, with the probability that each had then.
    - `fallen`: those of `before` that are not candidates, and lost the most probability.
    - `displaced`: the rest of `before` that are not candidates, so that every former leader is accounted for.
    """
    leaders = belief.top(EXPLAINED)
    before = _former_leaders(index, belief, turn)
    losses = {product: had - belief.probability(product) for product, had in before.items() if product not in leaders}
    fallen = _greatest_losers(losses)
    displaced = [product for product in losses if product not in fallen]
    best_questions = sorted(questions, key=lambda pair: -round(pair[1], QUESTION_VALUE_DIGITS))
    return {
        "turn": turn,
        "customer": speaker,
        "counts": acceptance_chance,
        "candidates": _product_rows(index, belief, leaders),
        "before": [{"parent_asin": index.id(product), "probability": had} for product, had in before.items()],
        "fallen": _product_rows(index, belief, fallen),
        "displaced": _product_rows(index, belief, displaced),
        "questions": [{"attribute": attribute, "value": value} for attribute, value in best_questions],
    }


def _former_leaders(index: CatalogIndex, belief: Belief, turn: int) -> dict[int, float]:
    """The likeliest products without this turn's evidence, best first, with their probabilities. None at the opening.

    They can differ from the last reply's candidates, since a new message can change how the earlier ones are read.
    """
    earlier = [factor for factor in belief.factors if _turn_learnt(factor) < turn]
    if not earlier:
        return {}
    before = index.belief(earlier)
    return {product: before.probability(product) for product in before.top(FORMER_LEADERS)}


def _turn_learnt(factor: Factor) -> int:
    """The turn on which a factor became known. That a list was passed over shows only when the next message comes."""
    return factor.turn + 1 if factor.kind == ELIMINATION else factor.turn


def _greatest_losers(losses: dict[int, float]) -> list[int]:
    """The products that lost the most probability, the greatest loss first."""
    losers = [product for product, loss in losses.items() if loss > 0]
    return nlargest(EXPLAINED, losers, key=losses.__getitem__)


def _product_rows(index: CatalogIndex, belief: Belief, products: list[int]) -> list[dict[str, Any]]:
    """Each product with its probability, which is in proportion to its prior times its factors."""
    records = index.store.products(products)
    return [
        {
            "parent_asin": record.id,
            "title": record.title,
            "probability": belief.probability(product),
            "prior": index.priors[product],
            "factors": _factor_rows(belief, product),
        }
        for product, record in zip(products, records, strict=True)
    ]


def _factor_rows(belief: Belief, product: int) -> list[dict[str, Any]]:
    """How well the product explains each piece of evidence, in order, up to the first that rules it out."""
    rows = []
    for factor in belief.factors:
        value = factor.of(product)
        rows.append({"turn": factor.turn, "kind": factor.kind, "evidence": factor.evidence, "value": value})
        if value == 0:
            break
    return rows
