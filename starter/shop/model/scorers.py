"""An owner's own scorers, each a function from a request to likelihood ratios by product id."""

from __future__ import annotations

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from ...errors import InputError
from ..stock.stock import Stock

LARGEST_RATIO = 1e30  # and one over it is the smallest, so that every weight stays within the range of a float
CACHED_REQUESTS = 4

Scorer = Callable[[str], Mapping[str, float]]
Scores = Mapping[int, float]  # by product, the logarithm of the ratio; 0 for one that is left out

LOG = logging.getLogger("whittle")


def no_scores(request: str) -> Scores:
    return {}


def checked_scorers(evidence: Iterable[Scorer]) -> tuple[Scorer, ...]:
    scorers = tuple(evidence) if isinstance(evidence, Iterable) else None
    if scorers is None or not all(map(callable, scorers)):
        raise InputError("evidence must be a list of functions, each from a request to ratios by product id")
    return scorers


def scoring_with(scorers: Sequence[Scorer], stock: Stock) -> Callable[[str], Scores]:
    """All the scorers as one, for one conversation. It remembers, so that `why` agrees with the reply."""

    @lru_cache(CACHED_REQUESTS)
    def scores_for(request: str) -> Scores:
        logs: dict[int, float] = defaultdict(float)
        for scorer in scorers:
            for product, log in _scores_unless_it_fails(scorer, request, stock).items():
                logs[product] += log
        return {product: log for product, log in logs.items() if log}

    return scores_for if scorers else no_scores


def _scores_unless_it_fails(scorer: Scorer, request: str, stock: Stock) -> Scores:
    """An id that is not on offer is passed over, as its product may have sold out."""
    try:
        logs = {str(product_id): _log_of(ratio) for product_id, ratio in scorer(request).items()}
    except Exception:  # whatever is wrong with the owner's code, the shopper gets a reply
        LOG.exception("the scorer %r failed, and was left out of this reply", scorer)
        return {}
    numbers = map(stock.store.number_of, logs)
    return {number: log for number, log in zip(numbers, logs.values(), strict=True) if number is not None}


def _log_of(ratio: float) -> float:
    if not ratio >= 0:
        raise ValueError(f"a likelihood ratio must be 0 or more, not {ratio!r}")
    return math.log(min(max(ratio, 1 / LARGEST_RATIO), LARGEST_RATIO))
