"""The `bm25s` library as an agent, for the benchmark to time. It is a development tool, and needs installing."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any

from evaluator import load_catalog

from .text import FIELD_WEIGHTS, field_text, keywords, reply


class Bm25s:
    """Always asks `other`, and searches for every word heard so far."""

    def __init__(self, catalog_path: str | Path) -> None:
        bm25s, rows = import_module("bm25s"), load_catalog(catalog_path).rows
        texts = [" ".join(field_text(row.get(field)) for field in FIELD_WEIGHTS) for row in rows.values()]
        self._ids, self._search = list(rows), bm25s.BM25()
        self._search.index(bm25s.tokenize(texts, show_progress=False), show_progress=False)
        self._heard: list[str] = []

    def reset(self, session_id: str, user_profile: object) -> None:
        self._heard = []

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int) -> dict[str, Any]:
        self._heard += keywords(user_message)
        found, _ = self._search.retrieve([self._heard], k=min(top_k, len(self._ids)), show_progress=False)
        return reply("other", [self._ids[place] for place in found[0]])
