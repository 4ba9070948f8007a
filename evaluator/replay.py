"""One session, turn by turn, with the agent's reasons where it gives them."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from .agents import Agent, failure_of
from .catalog import Catalog
from .customers import Customer
from .files import Row
from .play import MAX_TURNS, Record, Turn, play_session
from .scoring import session_score
from .sessions import Session
from .terminal import printable

SHOWN_CANDIDATES = 5
SHOWN_QUESTIONS = 3
TITLE_WIDTH = 70


class Replay(NamedTuple):
    """A record, the target's title, and what `explain` gave after each turn: plain JSON data, or None."""

    record: Record
    title: str
    explanations: list[Any]


def replay_session(agent: Agent, session: Session, catalog: Catalog, customer: Customer) -> Replay:
    explanations: list[Any] = []
    record = play_session(
        agent, session, catalog, customer, lambda session_id, _: explanations.append(_explanation(agent, session_id))
    )
    return Replay(record, str(catalog.rows[session.target].get("title") or ""), explanations)


def _explanation(agent: Agent, session_id: str) -> Any:
    if not (explain := getattr(agent, "explain", None)):
        return None
    try:
        # Through JSON, for a copy that later turns cannot change.
        return json.loads(json.dumps(explain(session_id), default=str, skipkeys=True))
    except Exception as error:  # noqa: BLE001 - `explain` is outside the contract, so another agent's may do anything.
        return f"explain failed: {failure_of(error)}"


def replay_json(replay: Replay) -> Row:
    session = replay.record.session
    turns = zip(replay.record.turns, replay.explanations, strict=True)
    return {
        "sample_id": session.sample_id,
        "scenario_type": session.scenario,
        "target": {"parent_asin": session.target, "title": replay.title},
        "turns": [{**asdict(turn), "explanation": explanation} for turn, explanation in turns],
        "hit": replay.record.hit,
        "score": session_score(replay.record),
    }


def replay_lines(replay: Replay) -> list[str]:
    record, session = replay.record, replay.record.session
    lines = [f"Session   {session.sample_id} ({session.scenario})", f"Target    {session.target}*  {replay.title}"]
    for turn, explanation in zip(record.turns, replay.explanations, strict=True):
        lines += ["", *_turn_lines(turn, session.target), *_explanation_lines(explanation, session.target)]
    outcome = (
        f"Found at rank {record.rank} on turn {len(record.turns)}" if record.hit else f"Missed in {MAX_TURNS} turns"
    )
    return [printable(line) for line in [*lines, "", f"{outcome}: worth {session_score(record):.4f}"]]


def _turn_lines(turn: Turn, target: str) -> list[str]:
    reply = turn.reply
    shown = ", ".join(_marked(product_id, target) for product_id in reply.shown) or "nothing"
    return [
        f"Turn {turn.number}" + ("" if turn.counts else " (before the override, so the list does not count)"),
        f"  Customer  {turn.said}",
        f"  Failed    {reply.error}" if reply.error else f"  Agent     {reply.message}",
        f"  Asks      {reply.asked or 'nothing'}",
        f"  Shows     {shown}",
        *([f"  Ignored   {reply.ignored}"] if reply.ignored else []),
    ]


def _explanation_lines(explanation: Any, target: str) -> list[str]:
    """Whittle's shape laid out; any other as it comes."""
    if explanation is None:
        return []
    candidates = _entries(explanation, "candidates", "parent_asin", "probability")[:SHOWN_CANDIDATES]
    if not candidates:
        return [f"  Explains  {json.dumps(explanation, ensure_ascii=False)}"]
    lines = [
        f"  {'' if place else 'Believes':<8}  {entry['probability']:6.1%}  {_marked(entry['parent_asin'], target, ' ')}"
        f" {printable(entry.get('title') or '', TITLE_WIDTH)}"
        for place, entry in enumerate(candidates)
    ]
    if questions := _entries(explanation, "questions", "attribute", "value")[:SHOWN_QUESTIONS]:
        lines.append("  Values    " + ", ".join(f"{entry['attribute']} {entry['value']:.4f}" for entry in questions))
    return lines


def _entries(explanation: Any, key: str, label: str, number: str) -> list[Row]:
    """The objects listed under `key` that have a `label` and a numeric `number`."""
    listed = explanation.get(key) if isinstance(explanation, dict) else None
    objects = [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
    return [entry for entry in objects if label in entry and isinstance(entry.get(number), int | float)]


def _marked(product_id: object, target: str, otherwise: str = "") -> str:
    return f"{product_id}{'*' if str(product_id) == target else otherwise}"
