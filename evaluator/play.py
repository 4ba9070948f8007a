"""Playing one session between an agent and a customer."""

import copy
import time
import uuid
from collections.abc import Callable, Container
from dataclasses import dataclass

from .agents import Agent, failure_of, fatal
from .catalog import Catalog
from .customers import SCRIPTED, Customer
from .replies import TOP_K, Reply, reply_from
from .sessions import Session

MAX_TURNS = 10


@dataclass(frozen=True)
class Turn:
    """One exchange. `rank` is the target's place in the list, whether or not the list `counts`."""

    number: int
    said: str
    reply: Reply
    seconds: float
    counts: bool
    rank: int | None

    @property
    def hit(self) -> bool:
        return self.counts and self.rank is not None


@dataclass(frozen=True)
class Record:
    """A finished session. Every figure that the harness reports is derived from these."""

    session: Session
    turns: tuple[Turn, ...]

    @property
    def hit(self) -> bool:
        return self.turns[-1].hit

    @property
    def rank(self) -> int | None:
        return self.turns[-1].rank if self.hit else None

    @property
    def reciprocal_rank(self) -> float:
        return 1 / self.rank if self.rank else 0.0

    @property
    def turns_to_hit(self) -> int:
        """The turn of the hit; a miss counts as one past the last turn."""
        return len(self.turns) if self.hit else MAX_TURNS + 1


def play_session(
    agent: Agent,
    session: Session,
    catalog: Catalog,
    customer: Customer = SCRIPTED,
    on_turn: Callable[[str, Turn], object] | None = None,
) -> Record:
    """Play to the first hit or the last turn, calling `on_turn(session_id, turn)` after each reply, off the clock."""
    script = customer.script(session, catalog)
    session_id = uuid.uuid4().hex  # Random, so that it tells the agent nothing.
    with fatal("the agent's reset"):
        agent.reset(session_id, copy.deepcopy(session.profile))
    turns: list[Turn] = []
    for number in range(1, MAX_TURNS + 1):
        said = script.message(number, turns[-1].reply.asked if turns else None)
        reply, seconds = _timed_reply(agent, session_id, said, number, catalog.ids)
        rank = reply.shown.index(session.target) + 1 if session.target in reply.shown else None
        turns.append(Turn(number, said, reply, seconds, script.lists_count, rank))
        if on_turn:
            on_turn(session_id, turns[-1])
        if turns[-1].hit:
            break
    return Record(session, tuple(turns))


def _timed_reply(agent: Agent, session_id: str, said: str, turn: int, ids: Container[str]) -> tuple[Reply, float]:
    start = time.perf_counter()
    try:
        response = agent.respond(session_id, said, turn, TOP_K)
    except Exception as error:  # noqa: BLE001 - The kit scores any exception as an empty reply. We also report it.
        seconds = time.perf_counter() - start
        return Reply(error=failure_of(error)), seconds
    seconds = time.perf_counter() - start
    return reply_from(response, ids), seconds
