"""Inverse inference: follow one product through a dialogue, and see how well it explains each turn."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .belief import Factor
from .user_model import Ask, Mind, Outcome

Minds = dict[Mind, float]  # the states that the customer may be in, with their chances


class Turn(NamedTuple):
    """A message, and the agent's reply to it once there is one."""

    number: int
    message: str
    ask: Ask = None
    shown: tuple[int, ...] = ()


class Trace(NamedTuple):
    """A product's account of the dialogue."""

    minds: Minds  # summing to 1
    said: list[float]  # for each turn, the likelihood of its message
    still_talking: list[float]  # for each earlier turn, the chance that its list did not end the session
    likelihood: float  # all of those, multiplied

    @property
    def counts(self) -> float:
        """The chance that no override is still to come."""
        return sum([chance for mind, chance in self.minds.items() if mind.override is None])


# Given a turn's place in the dialogue and the mind before it (None at the opening): the outcomes that could
# have produced its message, each with its chance times the likelihood of the words heard.
Explainer = Callable[[int, Mind | None], list[Outcome]]


def dialogue_key(turns: Sequence[Turn], top_k: int) -> str:
    """Names a decision in a saved index."""
    return json.dumps([top_k, *turns])


def trace(product: int, turns: Sequence[Turn], explain: Explainer) -> Trace:
    """The forward algorithm over the customer's hidden state. It stops at the first thing it cannot explain."""
    before: Mapping[Mind | None, float] = {None: 1.0}
    minds: Minds = {}
    said: list[float] = []
    still_talking: list[float] = []
    likelihood = 1.0
    for place, turn in enumerate(turns):
        minds = {}
        for mind, chance in before.items():
            for fit, _, after in explain(place, mind):
                minds[after] = minds.get(after, 0.0) + chance * fit
        total = heard = sum(minds.values())
        said.append(heard)
        if heard and product in turn.shown:
            minds = {mind: chance for mind, chance in minds.items() if mind.override is not None}
            total = sum(minds.values())
        if not total:
            return Trace({}, said, [*still_talking, 0.0 if heard else 1.0], 0.0)
        still_talking.append(total / heard)
        likelihood *= total
        before = minds = {mind: chance / total for mind, chance in minds.items()}  # type: ignore[assignment]
    return Trace(minds, said, still_talking, likelihood)


def factors_of(turns: Sequence[Turn], traces: Mapping[int, Trace], kinds: Sequence[str]) -> list[Factor]:
    """The traces turned on their side: a factor for each message, and one for each list that was passed over."""
    factors = []
    for place, (turn, kind) in enumerate(zip(turns, kinds, strict=True)):
        reached = {product: trace for product, trace in traces.items() if place < len(trace.said)}
        said = {product: trace.said[place] for product, trace in reached.items()}
        factors.append(Factor(kind, turn.message, said, 0.0, turn.number))
        passed = {product: reached[product].still_talking[place] for product in turn.shown if product in reached}
        if passed:
            factors.append(Factor("elimination", "shown, and the customer kept talking", passed, 1.0, turn.number))
    return factors
