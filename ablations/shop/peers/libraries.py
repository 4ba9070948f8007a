"""Peers from optional libraries: `bm25s`, and that fused with a sentence encoder. Scores are NumPy arrays."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from evaluator import HarnessError
from starter import Product

from ..labelled import DEPTH
from .documents import TITLE_WEIGHT, keywords, text_beside_title

MODEL = "sentence-transformers/all-MiniLM-L6-v2"


class Bm25s:
    """Stemmed BM25, with the title written three times."""

    def __init__(self, products: Sequence[Product]) -> None:
        self._library = import_module("bm25s")
        self._stemmer = import_module("Stemmer").Stemmer("english")
        self._ids = [product.id for product in products]
        texts = [f"{product.title} " * TITLE_WEIGHT + text_beside_title(product) for product in products]
        self._index = self._library.BM25()
        self._index.index(self._stems(texts), show_progress=False)

    def scores(self, query: str) -> Any:
        stems = self._stems([" ".join(keywords(query))])[0]
        known = self._index.get_tokens_ids(list(dict.fromkeys(stems)))
        return self._index.get_scores_from_ids(known)

    def search(self, query: str) -> list[str]:
        return _best(self._ids, self.scores(query))

    def close(self) -> None:
        """It holds nothing but memory."""

    def _stems(self, texts: list[str]) -> Any:
        return self._library.tokenize(texts, stemmer=self._stemmer, return_ids=False, show_progress=False)


class Hybrid:
    """The sum of two scores, each scaled from 0 to 1 over the catalog: BM25, and the title's cosine with the query."""

    def __init__(self, products: Sequence[Product]) -> None:
        self._ids = [product.id for product in products]
        self._keywords = Bm25s(products)
        self._encoder = _encoder()
        self._titles = self._vectors([product.title for product in products])

    def search(self, query: str) -> list[str]:
        cosines = self._titles @ self._vectors([query])[0]
        return _best(self._ids, _scaled(self._keywords.scores(query)) + _scaled(cosines))

    def close(self) -> None:
        """It holds nothing but memory."""

    def _vectors(self, texts: list[str]) -> Any:
        return self._encoder.encode(texts, normalize_embeddings=True, show_progress_bar=False)


def _encoder() -> Any:
    import_module("transformers.utils.logging").disable_progress_bar()
    try:
        return import_module("sentence_transformers").SentenceTransformer(MODEL, device="cpu")
    except OSError as error:
        raise HarnessError("hybrid", f"cannot load {MODEL}; leave this peer out with --peers ({error})") from error


def _scaled(scores: Any) -> Any:
    return (scores - scores.min()) / (scores.max() - scores.min() or 1.0)


def _best(ids: Sequence[str], scores: Any) -> list[str]:
    """The leaders that scored at all. Ties keep the catalog's order."""
    places = (-scores).argsort(kind="stable")[:DEPTH]
    return [ids[place] for place in places if scores[place] > 0]
