"""Inverse inference: follow one product through a dialogue, and see how well it explains each turn."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..belief import Factor
from ..user_model import Mind, Outcome
from .turns import Turn

Minds = dict[Mind, float]  # the states that the customer may be in, with their chances
ELIMINATION = "elimination"  # the kind of factor that a list gives, once the customer has passed it over


class Trace(NamedTuple):
    """How likely the dialogue is, step by step, if the customer wants one particular product."""

    minds: Minds  # after the last message, summing to 1
    said: list[float]  # for each turn, the likelihood of its message
    still_talking: list[float]  # for each turn, the chance that its list did not end the session
    likelihood: float  # all of those, multiplied

    @property
    def acceptance_chance(self) -> float:
        """The chance that the customer accepts guesses by now."""
        return sum([chance for mind, chance in self.minds.items() if mind.accepts_guesses])


# Given a turn's place in the dialogue and the mind before it (None at the opening): the outcomes that could
# have produced its message, each with its chance times the likelihood of the words heard.
Explainer = Callable[[int, Mind | None], list[Outcome]]


def trace_of(product: int, turns: Sequence[Turn], explain: Explainer) -> Trace:
    """The forward algorithm over the customer's hidden state. It stops at the first thing it cannot explain."""
    minds: Minds = {}
    said: list[float] = []
    still_talking: list[float] = []
    likelihood = 1.0
    for place, turn in enumerate(turns):
        minds = _minds_after(place, minds, explain)
        after_message = after_list = sum(minds.values())
        said.append(after_message)
        if not after_message:
            return Trace({}, said, [*still_talking, 1.0], 0.0)
        if product in turn.shown:  # then only a customer who does not yet accept guesses would have gone on
            minds = {mind: chance for mind, chance in minds.items() if not mind.accepts_guesses}
            after_list = sum(minds.values())
        still_talking.append(after_list / after_message)
        if not after_list:
            return Trace({}, said, still_talking, 0.0)
        likelihood *= after_list
        minds = {mind: chance / after_list for mind, chance in minds.items()}
    return Trace(minds, said, still_talking, likelihood)


def _minds_after(place: int, before: Minds, explain: Explainer) -> Minds:
    """For each mind, the chance of saying this turn's message and being left in that mind."""
    minds: Minds = {}
    for mind, chance in before.items() if place else [(None, 1.0)]:
        for fit, _, after in explain(place, mind):
            minds[after] = minds.get(after, 0.0) + chance * fit
    return minds


def factors_of(turns: Sequence[Turn], traces: Mapping[int, Trace], kinds: Sequence[str]) -> list[Factor]:
    """The traces turned on their side: a factor for each message, and one for each list that was passed over."""
    factors = []
    for place, (turn, kind) in enumerate(zip(turns, kinds, strict=True)):
        reached = {product: trace for product, trace in traces.items() if place < len(trace.said)}
        said = {product: trace.said[place] for product, trace in reached.items()}
        factors.append(Factor(kind, turn.message, said, 0.0, turn.number))
        passed = {product: reached[product].still_talking[place] for product in turn.shown if product in reached}
        if passed:
            factors.append(Factor(ELIMINATION, "shown, and the customer kept talking", passed, 1.0, turn.number))
    return factors
