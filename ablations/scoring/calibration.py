"""Do the probabilities mean what they say? The leading candidate's, against how often it is the target."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from evaluator import Customer, HarnessError, play_session
from evaluator.catalog import Catalog
from evaluator.play import Turn as Exchange
from evaluator.sessions import Session
from starter.agent import CACHED_MOVES
from starter.challenge.turns import Turn

from ..agents.contestants import WHITTLE, Contestant, SharingAgent

BINS = 10


class Forecast(NamedTuple):
    probability: float
    came_true: bool


class Bin(NamedTuple):
    turns: int
    stated: float  # the mean probability
    observed: float  # the share that came true


class Forecaster(SharingAgent):
    """Gives the first candidate of `explain` without the rest of its work."""

    def __init__(self, catalog_path: Path) -> None:
        super().__init__(catalog_path)
        self._situation = lru_cache(1)(self._situation)  # type: ignore[method-assign]  # The reply has just needed it.
        self._leader = lru_cache(CACHED_MOVES)(self._likeliest)

    def leader(self, session_id: str) -> tuple[str | None, float]:
        """The likeliest product at the latest reply, and its probability."""
        *earlier, latest = self._session(session_id).turns
        return self._leader((*earlier, Turn(latest.number, latest.message)))

    def _likeliest(self, turns: tuple[Turn, ...]) -> tuple[str | None, float]:
        belief = self._situation(turns).inference.belief()
        return next(((self._index.id(product), belief.probability(product)) for product in belief.top(1)), (None, 0.0))


FORECASTER = Contestant(WHITTLE.name, Forecaster, "The agent in starter/, which also states its leader")


def forecast_session(agent: Forecaster, session: Session, catalog: Catalog, customer: Customer) -> list[Forecast]:
    """A forecast for every turn that counts."""
    forecasts = []

    def note(session_id: str, turn: Exchange) -> None:
        if turn.reply.error:
            raise HarnessError(session.sample_id, f"no probability to check: {turn.reply.error}")
        if turn.counts:
            leader, probability = agent.leader(session_id)
            forecasts.append(Forecast(probability, leader == session.target))

    play_session(agent, session, catalog, customer, note)
    return forecasts


def binned(forecasts: Iterable[Forecast]) -> list[Bin]:
    """Bins of equal width, without the empty ones."""
    groups: list[list[Forecast]] = [[] for _ in range(BINS)]
    for forecast in forecasts:
        groups[min(int(forecast.probability * BINS), BINS - 1)].append(forecast)
    return [Bin(len(group), *map(fmean, zip(*group, strict=True))) for group in groups if group]


def calibration_error(bins: list[Bin]) -> float:
    """The expected calibration error: each bin's gap, weighted by its turns."""
    return sum(turns * abs(stated - observed) for turns, stated, observed in bins) / sum(bin.turns for bin in bins)
