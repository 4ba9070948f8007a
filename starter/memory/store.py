"""One shopper's facts. Every statement here names the shopper, so none can reach another's rows."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from hashlib import sha256

from ..errors import InputError
from ..language.wish import Wish
from .facts import CURRENT, EXPIRED, FACT_KINDS, INFERRED_LIFE, SUPERSEDED, Fact
from .file import LOCK_WAIT, MemoryFile

MAX_ID_LENGTH = 400
MAX_FACTS = 200  # for a shopper; the superseded and then the oldest give way
MAX_TALLIES = 500
SHORT_WAIT = 2.0  # seconds for a lock, where a shopper is waiting and can do without
STORED_FIELDS = ("kind", "value", "negated", "low", "high", "scope", "inferred")


class Memory:
    """What the file holds of one shopper."""

    def __init__(self, file: MemoryFile, shopper: str) -> None:
        if not isinstance(shopper, str) or not shopper.strip() or len(shopper) > MAX_ID_LENGTH:
            raise InputError(f"a shopper's id must be text of 1 to {MAX_ID_LENGTH} characters")
        self._file = file
        self._key = _digest(shopper)  # An id may be a cookie or an address, which the file should not give away.

    @contextmanager
    def opened(self, today: date, writes: bool = False, request: str = "", wait: float = LOCK_WAIT) -> Iterator[Ledger]:
        """`request` is any text that is the same when a request is repeated, and differs between requests."""
        signature = _digest(self._key.hex() + request) if request else None
        with self._file.transaction(writes, wait) as database:
            yield Ledger(self._file, database, self._key, today, signature)

    def facts(self, today: date) -> list[Fact]:
        with self.opened(today, wait=SHORT_WAIT) as ledger:
            return ledger.facts()

    def forget(self, today: date, fact_id: int | None = None) -> int:
        """Erase one fact, or everything. Returns how many facts went."""
        with self.opened(today, writes=True) as ledger:
            return ledger.erase_all() if fact_id is None else ledger.erase([checked_id(fact_id)])


class Ledger:
    """A shopper's rows, within one transaction.

    A row is signed by the request that last stored or superseded it. So a request that is sent again, because its
    reply was lost, can tell what it did the first time.
    """

    def __init__(
        self, file: MemoryFile, database: sqlite3.Connection, key: bytes, today: date, signature: bytes | None
    ) -> None:
        self._file, self._database, self._key, self.today = file, database, key, today
        self._signature = signature

    def facts(self) -> list[Fact]:
        """Oldest first."""
        rows = self._run("SELECT id, wish, words, said, expires, superseded FROM facts WHERE shopper = ?1")
        try:
            return sorted((self._fact(*row) for row in rows), key=lambda fact: (fact.said, fact.id))
        except (ValueError, TypeError):
            raise self._file.damaged() from None

    def current(self) -> list[Fact]:
        return [fact for fact in self.facts() if fact.status == CURRENT]

    def signed(self, superseded: bool = False) -> tuple[int, ...]:
        """The ids of the facts that this request has stored, or else superseded."""
        query = "SELECT id FROM facts WHERE shopper = ?1 AND request = ?2 AND superseded = ?3 ORDER BY id"
        return tuple(fact_id for (fact_id,) in self._run(query, self._signature, superseded))

    def facts_before_request(self) -> list[Fact]:
        stored, superseded = self.signed(), self.signed(superseded=True)
        facts = [fact for fact in self.facts() if fact.id not in stored]
        return [fact._replace(status=CURRENT) if fact.id in superseded else fact for fact in facts]

    def add(self, wish: Wish, expires: date) -> int:
        insert = "INSERT INTO facts (shopper, wish, words, said, expires, request) VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        added = self._run(insert, _stored(wish), wish.words, str(self.today), str(expires), self._signature)
        surplus = "SELECT id FROM facts WHERE shopper = ?1 ORDER BY superseded, said DESC, id DESC LIMIT -1 OFFSET ?2"
        self._run(f"DELETE FROM facts WHERE id IN ({surplus})", MAX_FACTS)
        return added.lastrowid or 0

    def renew(self, fact_id: int, words: str, expires: date) -> None:
        change = "UPDATE facts SET words = ?3, said = ?4, expires = ?5 WHERE shopper = ?1 AND id = ?2"
        self._run(change, fact_id, words, str(self.today), str(expires))

    def mark(self, fact_id: int, superseded: bool) -> None:
        change = "UPDATE facts SET superseded = ?3, request = ?4 WHERE shopper = ?1 AND id = ?2"
        self._run(change, fact_id, superseded, self._signature)

    def remove(self, fact_id: int) -> None:
        self._run("DELETE FROM facts WHERE shopper = ?1 AND id = ?2", fact_id)

    def erase(self, fact_ids: Iterable[int]) -> int:
        """With what could give them away: their sentence where another fact shares it, and the signatures."""
        unwanted = set(fact_ids)
        gone = [fact for fact in self.facts() if fact.id in unwanted]
        for fact in gone:
            self.remove(fact.id)
            self._run("UPDATE facts SET words = '' WHERE shopper = ?1 AND words = ?2", fact.words)
            self._run("UPDATE facts SET request = NULL WHERE shopper = ?1 AND request IS NOT NULL")
        return len(gone)

    def erase_all(self) -> int:
        self._run("DELETE FROM tallies WHERE shopper = ?1")
        return self._run("DELETE FROM facts WHERE shopper = ?1").rowcount

    def tally(self, choice: Wish) -> int:
        """Note that a choice was made today, without its words. Returns on how many recent days it was."""
        digest = self._choice(choice)
        self._run("INSERT OR IGNORE INTO tallies VALUES (?1, ?2, ?3)", digest, str(self.today))
        stale = "DELETE FROM tallies WHERE shopper = ?1 AND julianday(?2) - julianday(day) >= ?3"
        self._run(stale, str(self.today), INFERRED_LIFE.days)
        surplus = "SELECT choice, day FROM tallies WHERE shopper = ?1 ORDER BY day DESC LIMIT -1 OFFSET ?2"
        self._run(f"DELETE FROM tallies WHERE shopper = ?1 AND (choice, day) IN ({surplus})", MAX_TALLIES)
        return int(self._run("SELECT count(*) FROM tallies WHERE shopper = ?1 AND choice = ?2", digest).fetchone()[0])

    def untally(self, choice: Wish, since: date = date.min) -> None:
        self._run(
            "DELETE FROM tallies WHERE shopper = ?1 AND choice = ?2 AND day >= ?3", self._choice(choice), str(since)
        )

    def tallied_days(self) -> list[str]:
        return [day for (day,) in self._run("SELECT day FROM tallies WHERE shopper = ?1 ORDER BY day")]

    def _choice(self, choice: Wish) -> bytes:
        return _digest(self._key.hex() + _stored(choice))

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._database.execute(statement, (self._key, *values))

    def _fact(self, fact_id: int, stored: str, words: str, said: str, expires: str, superseded: int) -> Fact:
        wish, end = Wish(**json.loads(stored), words=words, remembered=True), date.fromisoformat(expires)
        if wish.kind not in FACT_KINDS:
            raise ValueError(wish.kind)
        status = SUPERSEDED if superseded else EXPIRED if self.today >= end else CURRENT
        return Fact(fact_id, wish, date.fromisoformat(said), end, status)


def checked_id(fact_id: object) -> int:
    if type(fact_id) is not int:
        raise InputError("a fact's id must be a whole number")
    return fact_id


def _stored(wish: Wish) -> str:
    return json.dumps({name: getattr(wish, name) for name in STORED_FIELDS}, ensure_ascii=False)


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()
