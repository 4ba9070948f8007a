"""A process that stores numbered facts, printing each number once it is acknowledged: `writer FILE SHOPPER COUNT`."""

import sys
from datetime import date

from starter.language.wish import ANYTHING, WORDS, Wish
from starter.memory.file import MemoryFile
from starter.memory.store import Memory

DAY = date(2026, 3, 10)


def write(memory, number, before_commit=lambda: None):
    """Two rows in one transaction, so that half a write would show."""
    with memory.opened(DAY, writes=True) as ledger:
        for half in "ab":
            ledger.add(Wish(WORDS, f"{number}{half}", "padding " * 40, negated=True, scope=ANYTHING), date.max)
        before_commit()


def write_many(path, shopper, count, acknowledge):
    memory = Memory(MemoryFile(path), shopper)
    for number in range(count):
        write(memory, number)
        acknowledge(number)


if __name__ == "__main__":
    write_many(sys.argv[1], sys.argv[2], int(sys.argv[3]), print)
