"""Several agents on the same sessions, each set against the first."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from evaluator import Customer, HarnessError, session_score
from evaluator.customers import SCRIPTED
from evaluator.play import Record

from .agents.contestants import contestant
from .matches import BATCH_SESSIONS, Match, Suite, local_processes, play_matches
from .release.snapshots import SNAPSHOTS
from .scoring.estimates import Estimate, paired_difference


class Standing(NamedTuple):
    """An agent's sessions, beside those of the agent that it is compared with."""

    name: str
    records: list[Record]
    reference: list[Record]

    @property
    def difference(self) -> Estimate:
        return paired_difference(self.records, self.reference)

    @property
    def differing(self) -> list[tuple[Record, Record]]:
        """The sessions that scored differently, its own record first. The widest gaps lead."""
        pairs = zip(self.records, self.reference, strict=True)
        return sorted(filter(_gap, pairs), key=_gap, reverse=True)

    def in_scenario(self, scenario: str) -> Standing:
        def among(records: list[Record]) -> list[Record]:
            return [record for record in records if record.session.scenario == scenario]

        return Standing(self.name, among(self.records), among(self.reference))


def _gap(pair: tuple[Record, Record]) -> float:
    return round(abs(session_score(pair[0]) - session_score(pair[1])), 9)


def compare(
    agents: Sequence[str | Path],
    suite: Suite,
    *,
    customer: Customer = SCRIPTED,
    limit: int | None = None,
    executor: Executor | None = None,
    batch_size: int = BATCH_SESSIONS,
    snapshots: Path = SNAPSHOTS,
) -> list[Standing]:
    """A standing for each agent. The executor, local processes by default, is left open for its owner to close."""
    names = [str(agent) for agent in agents]
    if twice := [name for name in names if names.count(name) > 1]:
        raise HarnessError(twice[0], "is named twice")
    matches = [Match(contestant(name, snapshots), suite, customer, limit) for name in names]
    with nullcontext(executor) if executor else local_processes() as workers:
        outcomes = play_matches(matches, workers, batch_size)
    return [Standing(match.agent.name, outcomes[match], outcomes[matches[0]]) for match in matches]
