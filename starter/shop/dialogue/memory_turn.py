"""One turn's use of the memory file. A search goes on without a memory that is damaged, locked or full."""

from __future__ import annotations

import logging
from collections.abc import Callable

from ...memory.facts import CURRENT, Fact
from ...memory.file import UnusableMemory
from ...memory.store import SHORT_WAIT, Ledger, Memory
from ..model.kind import Scene

LOG = logging.getLogger("whittle")  # to standard error, unless the application says otherwise


class MemoryTurn:
    """A `request` that was made before finds the facts as it first found them, and so comes to the same result."""

    def __init__(self, memory: Memory | None, scene: Scene, request: str = "") -> None:
        self._memory, self._today, self._request = memory, scene.today, request
        self._sentences = scene.stock.language.of_memory
        self.facts: list[Fact] = []  # of any status
        self.stored: tuple[int, ...] = ()  # the ids of the facts that the request has stored
        self.superseded: tuple[int, ...] = ()
        self.trouble = ""  # what the shopper must be told
        if memory:
            self._read(memory)

    @property
    def is_on(self) -> bool:
        return self._memory is not None

    @property
    def current(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.status == CURRENT]

    def write(self, change: Callable[[Ledger], object]) -> bool:
        """Whether the change was made. If so, it is on disk."""
        if not self._memory or self.trouble:
            return False
        try:
            with self._memory.opened(self._today, writes=True, request=self._request, wait=SHORT_WAIT) as ledger:
                change(ledger)
                outcome = ledger.facts(), ledger.signed(), ledger.signed(superseded=True)
        except UnusableMemory as error:
            self._report(error, self._sentences.cannot_write)
            return False
        self.facts, self.stored, self.superseded = outcome
        return True

    def _read(self, memory: Memory) -> None:
        try:
            with memory.opened(self._today, request=self._request, wait=SHORT_WAIT) as ledger:
                self.facts = ledger.facts_before_request()
        except UnusableMemory as error:
            self._memory = None
            self._report(error, self._sentences.cannot_read)

    def _report(self, error: UnusableMemory, sentence: str) -> None:
        LOG.warning("whittle: going on without memory: %s", error)
        self.trouble = sentence
