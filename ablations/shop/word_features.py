"""What each weight of the word model does to the products that the finder examines for a labelled query.

A product's log-likelihood is linear in the weights. So raising one weight by 1 shows its slope, the feature that it
multiplies, and the fit needs no second copy of the model.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import mul, sub
from typing import NamedTuple

from starter import Finder, InputError, Settings
from starter.language.wish import Wish
from starter.shop.model.kind import Scene
from starter.shop.model.posterior import Posterior
from starter.shop.model.scoring import totals_of

from .labelled import Query, ideal_gain

# `common_word_weight` multiplies the others, so it is not among them.
WEIGHTS = tuple(name for name in Settings._fields if name.endswith("_weight") and name != "common_word_weight")
LIKENESS = "likeness_weight"


class Candidate(NamedTuple):
    features: tuple[float, ...]  # one for each of `WEIGHTS`
    fixed: float  # the rest of its log-likelihood, from limits and details. Popularity is no part of it.
    is_full: bool  # it meets every wish
    gain: float  # as a share of the best ranking's discounted gain

    def score(self, weights: Sequence[float]) -> float:
        return self.fixed + sum(map(mul, self.features, weights))


def candidates_for(query: Query, finder: Finder) -> list[Candidate]:
    """None for a query that is refused."""
    chat = finder.start()
    try:
        wishes = [chat.say(turn).understood for turn in query.turns][-1]
    except InputError:
        return []
    scene = chat._scene()
    posterior = Posterior(wishes, (), scene)
    rows, weights = posterior.table.rows, [getattr(scene.settings, name) for name in WEIGHTS]
    totals = _totals(wishes, rows.slots, scene, {})
    slopes = zip(*_slopes(wishes, rows.slots, scene, totals), strict=True)
    ids = [scene.stock.record(product).id for product in posterior.table.products]
    ideal = ideal_gain(query.gains)
    return [
        Candidate(features, total - sum(map(mul, features, weights)), is_full, query.gains.get(product, 0.0) / ideal)
        for features, total, is_full, product in zip(slopes, totals, rows.within(posterior.full), ids, strict=True)
    ]


def _slopes(wishes: Sequence[Wish], slots: Sequence[int], scene: Scene, totals: Sequence[float]) -> list[list[float]]:
    """Likeness depends on which products lead, and so on every other weight. Theirs are found with it switched off."""
    plain = _totals(wishes, slots, scene, {LIKENESS: 0.0})
    slopes = []
    for name in WEIGHTS:
        raised = _totals(wishes, slots, scene, {LIKENESS: 0.0} | {name: getattr(scene.settings, name) + 1})
        slopes.append(list(map(sub, raised, totals if name == LIKENESS else plain)))
    return slopes


def _totals(wishes: Sequence[Wish], slots: Sequence[int], scene: Scene, changes: Mapping[str, float]) -> list[float]:
    posterior = Posterior(wishes, (), scene._replace(settings=scene.settings._replace(**changes)))
    return totals_of(posterior.likelihoods(posterior.table_of(slots)).values(), len(slots))
