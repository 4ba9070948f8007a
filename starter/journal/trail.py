"""What the journal must know of a conversation from turn to turn. Servers hold nothing, so it rides in the history."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from ..language.words import LETTERS, UNSPACED, folded

HISTORY_KEY = "journal"
ID_BYTES = 12
ID = re.compile(f"[0-9a-f]{{{2 * ID_BYTES}}}")
FINGERPRINTS = 4096  # so few that one tells little of its piece, and that all of them fit in a request
PIECE = re.compile(rf"{LETTERS}|\d+|[{UNSPACED}@]")


class Trail(NamedTuple):
    """A conversation's id, and what has been scrubbed from its messages.

    The finder reads "jane.doe@example.com" as wishes for "jane", "doe" and "com", which no longer look like an
    address. They may be in any later request, or in a message that a reply suggests. So each piece stays withheld.
    """

    conversation: str
    withheld: frozenset[int] = frozenset()  # the pieces' fingerprints

    def withholding(self, pieces: Iterable[str]) -> Trail:
        return self._replace(withheld=self.withheld.union(map(_fingerprint, pieces)))

    def allows(self, word: str) -> bool:
        return not self.withheld or self.withheld.isdisjoint(map(_fingerprint, pieces_of(word)))

    def to_json(self) -> dict[str, Any]:
        withheld = {"withheld": sorted(self.withheld)} if self.withheld else {}
        return {"conversation": self.conversation, **withheld}


def trail_in(history: Mapping[str, Any] | None) -> Trail:
    """A history may come from anyone. An id of another shape could be anything, such as a name, and is replaced."""
    fields = (history or {}).get(HISTORY_KEY)
    if not isinstance(fields, Mapping):
        fields = {}
    conversation, withheld = fields.get("conversation"), fields.get("withheld")
    if not (isinstance(conversation, str) and ID.fullmatch(conversation)):
        conversation = secrets.token_hex(ID_BYTES)
    if not isinstance(withheld, list):
        withheld = []
    return Trail(conversation, frozenset(each for each in withheld if type(each) is int and 0 <= each < FINGERPRINTS))


def pieces_of(*texts: str) -> set[str]:
    """The smallest parts that the finder may cut texts into: "Jane99@x" has `jane`, `99`, `@` and `x`."""
    return set(PIECE.findall(folded(" ".join(texts))))


def _fingerprint(piece: str) -> int:
    return crc32(piece.encode()) % FINGERPRINTS
