"""Stemmed BM25 from the SQLite that comes with Python."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import closing

from starter import Product

from ..labelled import DEPTH
from .documents import TITLE_WEIGHT, keywords, text_beside_title

CREATE = "CREATE VIRTUAL TABLE products USING fts5(title, rest, tokenize='porter unicode61')"
SELECT = f"SELECT rowid FROM products WHERE products MATCH ? ORDER BY bm25(products, {TITLE_WEIGHT}, 1), rowid LIMIT ?"


def has_fts5() -> bool:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(CREATE)
        except sqlite3.OperationalError:
            return False
    return True


class Fts5:
    """Finds the products that have any word of the query."""

    def __init__(self, products: Sequence[Product]) -> None:
        self._ids = [product.id for product in products]
        self._database = sqlite3.connect(":memory:")
        rows = ((product.title, text_beside_title(product)) for product in products)
        with self._database:
            self._database.execute(CREATE)
            self._database.executemany("INSERT INTO products VALUES (?, ?)", rows)
            self._database.execute("INSERT INTO products(products) VALUES ('optimize')")

    def search(self, query: str) -> list[str]:
        expression = " OR ".join(f'"{word}"' for word in keywords(query))
        if not expression:
            return []
        return [self._ids[row - 1] for (row,) in self._database.execute(SELECT, (expression, DEPTH))]

    def close(self) -> None:
        self._database.close()
