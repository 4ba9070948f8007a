"""Sessions: who is looking for what."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .cards import Card
from .errors import HarnessError
from .files import Row, read_rows

DEFAULT_OVERRIDE_TURN = 3
DEFAULT_OVERRIDE_MESSAGE = "Actually, please ignore my earlier preference."


class Override(NamedTuple):
    """A change of mind. `message` is set where the session dictates its words."""

    turn: int
    old: str
    new: str
    message: str | None = None


@dataclass(frozen=True)
class Session:
    """One line of a sessions file. `card` and `override` are set only where it supplies its own."""

    sample_id: str
    scenario: str
    target: str
    profile: Row = field(default_factory=dict)
    card: Card | None = None
    override: Override | None = None
    line: int | None = None


def load_sessions(path: str | Path) -> list[Session]:
    """The sessions of a file, in order."""
    sessions = []
    for line, row in read_rows(Path(path)):
        try:
            sessions.append(session_from(row, line))
        except ValueError as error:
            raise HarnessError(path, str(error), line) from error
    return sessions


def session_from(row: Row, line: int | None = None) -> Session:
    """The session that a row describes. Raises `ValueError` if it is malformed."""
    dictated = "intent_card" in row and "behavior" in row
    return Session(
        sample_id=_required(row, "sample_id"),
        scenario=_required(row, "scenario_type"),
        target=_required(_optional(row, "ground_truth", dict), "parent_asin", "ground_truth."),
        profile=_optional(row, "user_profile", dict),
        card=_card(_optional(row, "intent_card", dict)) if dictated else None,
        override=_override(_optional(_optional(row, "behavior", dict), "override", dict)) if dictated else None,
        line=line,
    )


def _card(row: Row) -> Card:
    hard, soft = (tuple(map(str, _optional(row, key, list))) for key in ("hard_constraints", "soft_preferences"))
    return Card(hard, soft)


def _override(row: Row) -> Override:
    try:
        turn = int(row.get("turn", DEFAULT_OVERRIDE_TURN))
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError('"behavior.override.turn" must be a whole number') from error
    message = str(row.get("message", DEFAULT_OVERRIDE_MESSAGE))
    return Override(turn, str(row.get("old_value", "")), str(row.get("new_value", "")), message)


def _required(row: Row, key: str, parent: str = "") -> str:
    if row.get(key) in (None, ""):
        raise ValueError(f'the session has no "{parent}{key}"')
    return str(row[key])


def _optional(row: Row, key: str, kind: type[Row] | type[list[Any]]) -> Any:
    value = row.get(key)
    if value is not None and not isinstance(value, kind):
        raise ValueError(f'"{key}" must be {"a list" if kind is list else "an object"}')
    return value or kind()
