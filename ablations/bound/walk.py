"""An agent's exact expected score: every session that the catalog allows, played as one tree of dialogues."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import NamedTuple

from evaluator import HarnessError, play_session, session_score
from evaluator.agents import Agent, fatal
from evaluator.catalog import Catalog
from evaluator.customers import SCRIPTED
from evaluator.play import MAX_TURNS
from evaluator.replies import TOP_K, reply_from
from evaluator.sessions import Override, Session
from evaluator.synthetic.targets import SCENARIO_SHARES
from starter.challenge.rewards import hit_reward

from .targets import OPENINGS, Parts, Score, Shelf, total_score

OVERRIDE_TURNS = (3, 4)  # equally likely
AUDIT_STRIDE = 1009  # one session a shelf, and one more in this many, is played again from its start as a check
SESSION_ID = "walk"

AgentFactory = Callable[[Path], Agent]


class World(NamedTuple):
    """One session that may be played."""

    chance: float
    session: Session
    first_turn: int  # the first whose list counts


def walked_score(
    start_agent: AgentFactory, catalog: Path, shelves: Sequence[Shelf], workers: int = 1, *, play_all: bool = False
) -> Score:
    """With `play_all`, or for an agent that is no copy of Whittle, every session is played from its start instead."""
    ids = {target.id for shelf in shelves for target in shelf}
    return total_score(partial(_parts, start_agent, catalog, ids, play_all), shelves, workers)


def _parts(start: AgentFactory, path: Path, ids: set[str], play_all: bool, shelves: Sequence[Shelf]) -> list[Parts]:
    catalog = Catalog(path, ids, {target.id: {"categories": target.categories} for s in shelves for target in s})
    with redirect_stdout(sys.stderr):  # An agent's own printing must not mix with the results.
        agent = start(path)
        play_all = play_all or not hasattr(agent, "explain")  # by which a copy of Whittle is known
        return [_shelf_parts(agent, catalog, list(_worlds(shelf)), play_all) for shelf in shelves]


def _shelf_parts(agent: Agent, catalog: Catalog, worlds: list[World], play_all: bool) -> Parts:
    def played(world: World) -> float:
        return session_score(play_session(agent, world.session, catalog))

    if play_all:
        scores = list(map(played, worlds))
    else:
        scores = Walk(agent, catalog, worlds).scores()
        for world, score in list(zip(worlds, scores, strict=True))[len(worlds) // 3 :: AUDIT_STRIDE]:
            if not math.isclose(played(world), score):
                cause = "the agent plays it differently from the start than in the tree of dialogues; use --play-all"
                raise HarnessError(f"the {world.session.scenario} session for {world.session.target!r}", cause)
    earned = [(world.session.scenario, world.chance * score) for world, score in zip(worlds, scores, strict=True)]
    return tuple(math.fsum(part for scenario, part in earned if scenario in opening.split()) for opening in OPENINGS)


def _worlds(shelf: Shelf) -> Iterator[World]:
    for product, chance, _, _, card in shelf:
        for scenario, share in SCENARIO_SHARES.items():
            turns = OVERRIDE_TURNS if scenario == "intent_override" else (1,)
            for turn in turns:
                override = Override(turn, card.soft[-1], card.hard[0])  # which the other scenarios ignore
                session = Session(product, scenario, product, card=card, override=override)
                yield World(chance * share / len(turns), session, turn)


class Walk:
    """Plays sessions together for as long as they sound alike, so that the agent hears each dialogue once.

    It relies on two things that hold for Whittle and its snapshots: repeating a turn's number takes the session back
    to that turn, and once only one product fits the dialogue it heads every list.
    """

    def __init__(self, agent: Agent, catalog: Catalog, worlds: Sequence[World]) -> None:
        self._agent = agent
        self._ids = catalog.ids
        self._worlds = worlds
        self._scripts = [SCRIPTED.script(world.session, catalog) for world in worlds]
        self._scores = [0.0] * len(worlds)

    def scores(self) -> list[float]:
        """What each world's session is worth."""
        with fatal("the agent's reset"):
            self._agent.reset(SESSION_ID, {})
        self._play(range(len(self._worlds)), 1, None)
        return self._scores

    def _play(self, waiting: Sequence[int], turn: int, asked: object) -> None:
        speakers: dict[str, list[int]] = {}
        for world in waiting if turn <= MAX_TURNS else ():
            speakers.setdefault(self._scripts[world].message(turn, asked), []).append(world)
        for message, group in speakers.items():
            if len({self._worlds[world].session.target for world in group}) == 1:
                for world in group:
                    self._scores[world] = hit_reward(1, max(turn, self._worlds[world].first_turn))
            else:
                self._answer(group, message, turn)

    def _answer(self, group: list[int], message: str, turn: int) -> None:
        with fatal("the agent's respond"):
            reply = reply_from(self._agent.respond(SESSION_ID, message, turn, TOP_K), self._ids)
        missed = []
        for world in group:
            _, session, first_turn = self._worlds[world]
            if turn >= first_turn and session.target in reply.shown:
                self._scores[world] = hit_reward(reply.shown.index(session.target) + 1, turn)
            else:
                missed.append(world)
        self._play(missed, turn + 1, reply.asked)
