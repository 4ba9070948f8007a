"""Sessions for any catalog, in the official mix of scenarios."""

import heapq
import math
from collections.abc import Mapping
from pathlib import Path
from random import Random

from ..catalog import read_products
from ..files import Row

SCENARIO_SHARES = {"buying": 0.40, "browsing": 0.40, "intent_override": 0.15, "boundary": 0.05}
PREFERENCE_TAGS = ("comfort", "durability", "fit", "material", "price", "style")
MAX_RATING_COUNT = 1e15  # Keeps the sum of a catalog's weights finite.


def target_weights(catalog: str | Path, *, uniform: bool = False) -> dict[str, float]:
    """Each product's rating count. All weigh alike if `uniform`, or if none has been rated."""
    counts = {product_id: _rating_count(row) for product_id, row in read_products(Path(catalog))}
    return dict.fromkeys(counts, 1.0) if uniform or not any(counts.values()) else counts


def _rating_count(row: Row) -> float:
    try:
        count = float(str(row.get("rating_number")).replace(",", ""))
    except ValueError:
        return 0.0
    return min(count, MAX_RATING_COUNT) if count > 0 else 0.0


def draw_sessions(weights: Mapping[str, float], count: int, *, repeats: bool = True, seed: int = 0) -> list[Row]:
    """Rows of a sessions file whose targets are drawn by weight. Without repeats, weightless products come last."""
    if not repeats and count > len(weights):
        raise ValueError(f"{count:,} sessions without repeats need as many products, and there are {len(weights):,}")
    rng = Random(f"sessions {seed}")
    targets = rng.choices(list(weights), list(weights.values()), k=count) if repeats else _distinct(weights, count, rng)
    scenarios = _scenarios(count)
    rng.shuffle(scenarios)
    return [
        {
            "sample_id": f"synthetic_{seed}_{number:04}",
            "scenario_type": scenario,
            "ground_truth": {"parent_asin": target},
            "user_profile": _profile(rng),
        }
        for number, (scenario, target) in enumerate(zip(scenarios, targets, strict=True), 1)
    ]


def _distinct(weights: Mapping[str, float], count: int, rng: Random) -> list[str]:
    """Weighted sampling without replacement: the first to arrive, each product at a rate of its weight."""

    def arrival(product_id: str) -> tuple[float, float]:
        wait, weight = rng.expovariate(1), weights[product_id]
        return (wait / weight if weight else math.inf), wait

    targets = heapq.nsmallest(count, weights, key=arrival)
    rng.shuffle(targets)  # So that the first sessions of a file are as hard as the rest.
    return targets


def _scenarios(count: int) -> list[str]:
    scenarios: list[str] = []
    share_so_far = 0.0
    for name, share in SCENARIO_SHARES.items():
        share_so_far += share
        scenarios += [name] * (round(share_so_far * count) - len(scenarios))
    return scenarios


def _profile(rng: Random) -> Row:
    tags = rng.sample(PREFERENCE_TAGS, 2)
    return {
        "purchase_frequency": "3-4 prior purchases",
        "average_prior_rating": rng.choice((4.0, 4.5, 5.0)),
        "rating_style": "usually positive",
        "preference_tags": tags,
        "summary": f"Cares about {' and '.join(tags)}.",
    }
