"""Playing many sessions on any `concurrent.futures.Executor`.

Sessions are cut into batches by their count alone, and each batch gets a new agent. So the results do not depend on
the number of workers, even for an agent that learns from one session to the next.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from evaluator import Customer, HarnessError, load_dataset, play_session
from evaluator.agents import fatal
from evaluator.catalog import Catalog
from evaluator.customers import SCRIPTED
from evaluator.sessions import Session
from evaluator.terminal import with_progress

from .agents.contestants import Contestant

BATCH_SESSIONS = 1000
_ONE_THREAD = threading.Lock()  # Loading an entrant's agent swaps the modules of the whole process.

Play = Callable[[Any, Session, Catalog, Customer], Any]


@dataclass(frozen=True, eq=False)
class Suite:
    """Sessions, with their catalog."""

    title: str
    catalog: Catalog
    sessions: list[Session]


def load_suite(catalog: str | Path, sessions: str | Path) -> Suite:
    return Suite(Path(sessions).name, *load_dataset(Path(catalog).absolute(), sessions))


class Match(NamedTuple):
    """One agent against one customer, on the first `limit` sessions of a suite."""

    agent: Contestant
    suite: Suite
    customer: Customer = SCRIPTED
    limit: int | None = None
    play: Play = play_session


Outcomes = dict[Match, list[Any]]  # what `play` returned for each session


@dataclass(frozen=True)
class Batch:
    agent: Contestant
    catalog: Catalog
    games: list[tuple[Play, Session, Customer]]


def play_matches(matches: Iterable[Match], executor: Executor, batch_size: int = BATCH_SESSIONS) -> Outcomes:
    outcomes: Outcomes = {match: [] for match in matches}
    chunks = list(_chunks(outcomes, batch_size))
    try:
        futures = [executor.submit(_played, _batch(chunk)) for chunk in chunks]
        for future in with_progress(as_completed(futures), len(futures), "Batch"):
            future.result()  # The first failure ends the run at once.
    except BrokenExecutor as error:
        raise HarnessError("a worker process died", "an agent ended it, or memory ran out") from error
    for chunk, future in zip(chunks, futures, strict=True):
        for (match, _), outcome in zip(chunk, future.result(), strict=True):
            outcomes[match].append(outcome)
    return outcomes


def _chunks(matches: Iterable[Match], size: int) -> Iterator[list[tuple[Match, Session]]]:
    """Matches of one agent on one catalog share batches, since starting an agent costs as much as many sessions."""
    queues: dict[tuple[Contestant, int], list[tuple[Match, Session]]] = {}
    for match in matches:
        queue = queues.setdefault((match.agent, id(match.suite.catalog)), [])
        queue += [(match, session) for session in match.suite.sessions[: match.limit]]
    for queue in queues.values():
        yield from (queue[start : start + size] for start in range(0, len(queue), size))


def _batch(chunk: list[tuple[Match, Session]]) -> Batch:
    first, _ = chunk[0]
    return Batch(first.agent, first.suite.catalog, [(match.play, session, match.customer) for match, session in chunk])


def _played(batch: Batch) -> list[Any]:
    with _ONE_THREAD, redirect_stdout(sys.stderr):  # An agent's own printing must not mix with the results.
        try:
            with fatal("starting"):
                agent = batch.agent.start(batch.catalog.path)
            return [play(agent, session, batch.catalog, customer) for play, session, customer in batch.games]
        except HarnessError as error:
            raise HarnessError(batch.agent.name, str(error)) from error
        except SystemExit as error:
            raise HarnessError(batch.agent.name, f"the agent called exit({error.code!r})") from error


@contextmanager
def local_processes(workers: int | None = None) -> Iterator[Executor]:
    """A process a core, unless told otherwise. An error or Ctrl-C stops them without waiting for their batches."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_parent) as executor:
        try:
            yield executor
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
