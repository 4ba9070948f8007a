"""Why a product has the probability that it has: its prior, and what each piece of evidence did to it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...belief import Belief, Factor
from ...bit_sets import without
from ...language.wish import Wish
from ..model.posterior import BOOST, CLICKS, FIT, LEAST_LOG, SCORERS, Evidence, Posterior
from .replies import matches_of

SAMPLED = 300  # of the products that were not examined, to stand for them all


class Reason(NamedTuple):
    """One factor of a product's probability."""

    label: str
    ratio: float  # what it multiplied the probability by
    met: bool
    wish: Wish | None  # None for a rejection
    source: str = ""  # "clicks", "scorers" or "boost", for evidence from outside the listings

    def __str__(self) -> str:
        return f"x {self.ratio:<9.3g} {self.label}{'' if self.met else ' (not met)'}"


class Why(NamedTuple):
    """The prior times every factor's ratio is the probability."""

    id: str
    title: str
    prior: float
    factors: list[Reason]
    probability: float
    costliest: Reason | None  # what cost it most, if anything did

    def __str__(self) -> str:
        cost = [f"What cost it most: {self.costliest.label}."] if self.costliest else []
        steps = [f"  {self.prior:<11.3g} before anything was said", *(f"  {reason}" for reason in self.factors)]
        return "\n".join([self.title, *steps, f"  = {self.probability:.3g}", *cost])


def why_of(product: int, posterior: Posterior) -> Why:
    is_examined = product in posterior.table.products
    (match,) = matches_of([posterior.best_variant(product)], posterior)
    labels = posterior.stock.language.sentences.reasons
    reasons, prior = [], posterior.stock.priors[product]
    before = prior
    for source, after in _steps(product, posterior):
        wish = source if isinstance(source, Wish) else None
        is_met = wish not in match.unmet if wish else after > 0
        outside = str(source) if source in (CLICKS, SCORERS, BOOST) else ""
        wish = wish and posterior.stock.labelled(wish)
        reasons.append(Reason(str(wish) if wish else labels[str(source)], after / before, is_met, wish, outside))
        before = after
    if not math.isclose(before, match.probability):
        label = labels["closeness" if is_examined else "distance"]
        reasons.append(Reason(label, match.probability / before, True, None))
    costs = [reason for reason in reasons if reason.ratio < 1 - 1e-9]
    costliest = min(costs, key=lambda reason: (reason.met, reason.ratio), default=None)
    return Why(match.id, match.title, prior, reasons, match.probability, costliest)


def _steps(product: int, posterior: Posterior) -> Iterator[tuple[Wish | str, float]]:
    """The product's probability after each piece of evidence. In a large shop its rivals are a sample."""
    products, priors, evidence = _rivals(product, posterior)
    row, logs = products.index(product), [0.0] * len(products)
    factor = Factor("", "", {}, 1.0)
    for source, column in evidence.items():
        logs = [log + more for log, more in zip(logs, column, strict=True)]
        peak = max(logs)
        factor = Factor("", "", {at: math.exp(max(log - peak, LEAST_LOG)) for at, log in enumerate(logs)}, 0.0)
        if isinstance(source, Wish) or any(column):
            yield source, Belief(priors, [factor]).probability(row)
    if posterior.rejected:
        gone = Factor("", "", {at: 0.0 for at, rival in enumerate(products) if rival in posterior.rejected}, 1.0)
        label = "rejected" if product in posterior.rejected else "others rejected"
        yield label, Belief(priors, [factor, gone]).probability(row)


def _rivals(product: int, posterior: Posterior) -> tuple[list[int], list[float], Evidence]:
    """The examined products, and then a sample of the others that has all their prior and the product among it."""
    layout, priors, examined = posterior.layout, posterior.stock.priors, posterior.table.products
    others = without(layout.all, layout.of_products(examined))
    sample = sorted({*layout.spread(others, SAMPLED), product}.difference(examined))
    table = posterior.table_of([slot for other in sample for slot in layout.slots_of(other)])
    standing = math.fsum(priors[other] for other in sample if other != product)
    stood_for = 1 - math.fsum(priors[known] for known in {*examined, product})
    weights = [priors[other] * (1 if other == product else max(stood_for, 0.0) / standing) for other in sample]
    further: Evidence = dict(table.columns.items())
    if any(posterior.evidence[FIT]):
        further[FIT] = [math.log(priors[-1] / priors[other]) for other in sample]
    further[SCORERS] = posterior.outside.scored(table, posterior.within_limits)
    further[BOOST] = table.rows.sums([(posterior.boosted_leaders, max(posterior.evidence.get(BOOST, [0.0])))])
    evidence = {
        source: column + further.get(source, [0.0] * len(sample)) for source, column in posterior.evidence.items()
    }
    return examined + sample, [priors[known] for known in examined] + weights, evidence
