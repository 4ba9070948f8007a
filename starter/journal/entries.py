"""What a line of the journal holds. It is a stored format: docs/journal.md describes it."""

from __future__ import annotations

import json
from typing import NamedTuple

VERSION = 1
TURN, CLICK = "turn", "click"
# What a turn did about the question before it. It may also have passed it by, which is "".
PICKED, SOMETHING_ELSE, DOES_NOT_MATTER = "picked", "something else", "does not matter"


class Turn(NamedTuple):
    """One reply, and what led to it."""

    day: str  # as 2030-01-31. A time of day could be matched with a server's log of addresses
    conversation: str  # random, and the same for all its lines
    move: str  # "say", "more", "reject", "drop", "undo", "keep" or "compare"
    message: str  # as typed; empty for another move, and for a message that is about the shopper
    request: str  # the wishes in force afterwards, in the shopper's words
    total: int  # how many products met every wish
    start: int  # how many came before this page
    shown: tuple[str, ...]  # the ids on the page, in order
    asked: str  # the facet that the reply asked about, or nothing
    answer: str  # what the message did about the question before it


class Click(NamedTuple):
    """A shopper opened a product, or followed its link."""

    day: str
    conversation: str
    request: str
    id: str
    place: int  # in the whole list, from 1


def line_of(entry: Turn | Click) -> str:
    """One line of JSON, in ASCII, with its line break."""
    event = TURN if isinstance(entry, Turn) else CLICK
    return json.dumps({"version": VERSION, "event": event, **entry._asdict()}, separators=(",", ":")) + "\n"
