"""Which matches make up the experiments. The tables and the report are both drawn from one study."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from evaluator import Customer
from evaluator.customers import CUSTOMERS
from evaluator.replay import replay_session

from ..agents.contestants import (
    ABLATIONS,
    BASELINES,
    SOURCE_ABLATIONS,
    SOURCE_CUSTOMERS,
    WHITTLE,
    Contestant,
    contestant,
)
from ..matches import Match, Outcomes, Suite, play_matches
from ..release.snapshots import snapshot_agents
from ..scoring.calibration import FORECASTER, forecast_session

BATCH_SESSIONS = 5000  # Large, since a new agent pays again for its first message off the script.

Grid = list[list[Match]]  # a row an agent


class Sizes(NamedTuple):
    """The most sessions in a cell. They trade narrow intervals against the time that `results` takes."""

    scripted: int = 200
    ablation: int = 1000
    customer: int = 1000
    customer_baseline: int = 40  # for older releases too: agents that miss play long sessions
    calibration: int = 2000
    explored: int = 8

    def capped(self, limit: int | None) -> Sizes:
        return Sizes(*(min(size, limit or size) for size in self))


class Material(NamedTuple):
    """What a study plays."""

    scripted: Sequence[Suite]  # the first gives the headline scores
    unscripted: Sequence[Suite]  # the first also serves the explorer
    large: Suite  # for the ablations and calibration, which look for small differences
    notice: str  # what a reader must know about these data


class Plan(NamedTuple):
    """In `ablations` the first is the reference. A row of `sources` has an ablation and its reference on each suite."""

    calibration: list[Match]
    customers: list[Grid]
    sources: Grid
    scripted: Grid
    ablations: list[Match]
    explorer: list[Match]

    def matches(self) -> Iterator[Match]:
        """Roughly the slowest first, so that the workers finish together."""
        rows = [self.calibration, *chain(*self.customers), *self.sources, *self.scripted, self.ablations, self.explorer]
        return chain(*rows)


class Study(NamedTuple):
    plan: Plan
    outcomes: Outcomes
    notice: str


def releases(snapshots: Path) -> list[Contestant]:
    """The newest first."""
    return [contestant(name, snapshots) for name in reversed(snapshot_agents(snapshots))]


def studied(
    material: Material, versions: Sequence[Contestant], wordings: str, sizes: Sizes, executor: Executor
) -> Study:
    plan = _plan(material, versions, wordings, sizes)
    return Study(plan, play_matches(plan.matches(), executor, BATCH_SESSIONS), material.notice)


def _plan(material: Material, versions: Sequence[Contestant], wordings: str, sizes: Sizes) -> Plan:
    scripted, unscripted, large, _ = material
    customers = [Customer(name, wordings) for name in CUSTOMERS]
    single_faults = [customer for customer in customers if customer.name != "all"]  # and the script, with none

    def against_customers(suite: Suite) -> Grid:
        agents = [(versions[0], sizes.customer), *((a, sizes.customer_baseline) for a in (*versions[1:], *BASELINES))]
        return [[Match(agent, suite, customer, size) for customer in customers] for agent, size in agents]

    def without_source(ablation: Contestant, name: str) -> list[Match]:
        customer = Customer(name, wordings)
        return [Match(agent, suite, customer, sizes.customer) for suite in unscripted for agent in (ablation, WHITTLE)]

    return Plan(
        calibration=[Match(FORECASTER, large, c, sizes.calibration, forecast_session) for c in single_faults],
        customers=[against_customers(suite) for suite in unscripted],
        sources=[without_source(*pair) for pair in zip(SOURCE_ABLATIONS, SOURCE_CUSTOMERS, strict=True)],
        scripted=[[Match(a, suite, limit=sizes.scripted) for suite in scripted] for a in (*versions, *BASELINES)],
        ablations=[Match(agent, large, limit=sizes.ablation) for agent in (WHITTLE, *ABLATIONS)],
        # The explorer shows what customers say, so it keeps to the development wordings: the others stay unseen.
        explorer=[Match(WHITTLE, unscripted[0], Customer(name), sizes.explored, replay_session) for name in CUSTOMERS],
    )
