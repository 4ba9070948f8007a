"""A challenge session as the agent keeps it: a tuple of turns, and nothing else."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from ..user_model import Ask


class Turn(NamedTuple):
    """A message, and the agent's reply to it once there is one."""

    number: int
    message: str
    ask: Ask = None
    shown: tuple[int, ...] = ()


def dialogue_key(turns: Sequence[Turn], top_k: int) -> str:
    """The name under which a saved index keeps the move for this dialogue."""
    return json.dumps([top_k, *turns])
