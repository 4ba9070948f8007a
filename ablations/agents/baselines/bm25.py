"""The kit's baseline: BM25 on the latest message alone, with no questions."""

from __future__ import annotations

import sqlite3
import weakref
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from evaluator import load_catalog
from evaluator.files import Row

from .text import FIELD_WEIGHTS, field_text, keywords, reply

MAX_QUERY_WORDS = 40
CACHED_QUERIES = 1024  # An agent that never asks hears the same nudge on nine turns of ten.


class KeywordIndex:
    """SQLite's FTS5 over a catalog, with the kit's fields and weights."""

    def __init__(self, rows: dict[str, Row]) -> None:
        self._ids = list(rows)
        self._database = database = sqlite3.connect(":memory:")
        weakref.finalize(self, database.close)
        columns, places = ", ".join(FIELD_WEIGHTS), ", ".join("?" * len(FIELD_WEIGHTS))
        database.execute(
            f"CREATE VIRTUAL TABLE products USING fts5({columns}, tokenize='unicode61 remove_diacritics 2')"
        )
        database.executemany(f"INSERT INTO products VALUES ({places})", map(_fields, rows.values()))
        self.search = lru_cache(CACHED_QUERIES)(self._search)

    def document_counts(self) -> dict[str, int]:
        """For each word, how many products have it."""
        self._database.execute("CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5vocab(products, row)")
        return dict(self._database.execute("SELECT term, doc FROM words"))

    def _search(self, words: Iterable[str], count: int) -> list[str]:
        if not (query := " OR ".join(f'"{word}"' for word in words)):
            return []
        rank = f"bm25(products, {', '.join(map(str, FIELD_WEIGHTS.values()))})"
        statement = f"SELECT rowid FROM products WHERE products MATCH ? ORDER BY {rank} LIMIT ?"
        return [self._ids[number - 1] for (number,) in self._database.execute(statement, (query, count))]


def _fields(row: Row) -> list[bytes]:
    """As bytes, since JSON can hold half a surrogate pair and SQLite's text cannot."""
    return [field_text(row.get(field)).encode(errors="replace") for field in FIELD_WEIGHTS]


class KitBm25:
    def __init__(self, catalog_path: str | Path) -> None:
        self._index = KeywordIndex(load_catalog(catalog_path).rows)

    def reset(self, session_id: str, user_profile: object) -> None:
        """There is no state to reset."""

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int) -> dict[str, Any]:
        words = tuple(dict.fromkeys(keywords(user_message)))[:MAX_QUERY_WORDS]
        return reply(None, self._index.search(words, top_k))
