"""The peers by name, with what each needs."""

from __future__ import annotations

from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import NamedTuple, Protocol

from starter import Product

from .fts5 import Fts5, has_fts5
from .libraries import Bm25s, Hybrid
from .meilisearch import Meilisearch, has_meilisearch


class Engine(Protocol):
    def search(self, query: str) -> list[str]:
        """The ids of the best ten products, best first."""

    def close(self) -> None: ...


class Peer(NamedTuple):
    start: Callable[[Sequence[Product]], Engine]
    is_installed: Callable[[], bool]
    how_to_install: str


def _has_modules(*names: str) -> Callable[[], bool]:
    return lambda: all(map(find_spec, names))


PEERS = {
    "bm25": Peer(Fts5, has_fts5, "use a Python whose SQLite has FTS5"),
    "bm25s": Peer(Bm25s, _has_modules("bm25s", "Stemmer"), "pip install bm25s PyStemmer"),
    "hybrid": Peer(
        Hybrid,
        _has_modules("bm25s", "Stemmer", "sentence_transformers"),
        "pip install bm25s PyStemmer sentence-transformers",
    ),
    "meilisearch": Peer(Meilisearch, has_meilisearch, "install Meilisearch, and put `meilisearch` on the PATH"),
}


def peer_names(text: str) -> list[str]:
    """The peers that an option such as "bm25,hybrid" names."""
    names = [] if text == "none" else [name.strip() for name in text.split(",")]
    for name in names:
        if name not in PEERS:
            raise ArgumentTypeError(f"{name!r} is not a peer: choose among {', '.join(PEERS)}, or give none")
    return list(dict.fromkeys(names))


def missing_peers(names: Sequence[str]) -> dict[str, str]:
    """How to install each of these that is not installed."""
    return {name: PEERS[name].how_to_install for name in names if not PEERS[name].is_installed()}


def skipped_lines(missing: dict[str, str]) -> list[str]:
    return [f"Skipped {name}. To include it, {advice}" for name, advice in missing.items()]
