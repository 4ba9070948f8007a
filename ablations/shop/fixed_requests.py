"""Fixed four-line requests against a shop: Whittle, and keyword search beside it."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from evaluator.files import read_rows
from starter import Finder, InputError, Product

RANKED = 10
OWN_REQUESTS = Path(__file__).with_name("requests")


class Request(NamedTuple):
    catalog: str
    target: str
    says: list[str]


class Standing(NamedTuple):
    first: int
    top_five: int
    mrr: float


def read_requests(path: Path) -> list[Request]:
    requests = []
    for line, row in read_rows(path):
        if missing := [key for key in Request._fields if key not in row]:
            raise InputError(f"the request has no {missing[0]}", path, line)
        requests.append(Request(*(row[key] for key in Request._fields)))
    return requests


def found_by_whittle(finder: Finder, request: Request) -> list[str]:
    chat = finder.start()
    return [match.id for match in [chat.say(line, RANKED) for line in request.says][-1].products]


def found_by_keywords(products: Sequence[Product], request: Request) -> list[str]:
    """Stemmed BM25 over the OR of every word said."""
    query = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"\w+", " ".join(request.says).lower())))
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE VIRTUAL TABLE products USING fts5(text, tokenize='porter unicode61')")
        database.executemany("INSERT INTO products VALUES (?)", ((_text(product),) for product in products))
        statement = "SELECT rowid FROM products WHERE products MATCH ? ORDER BY bm25(products) LIMIT ?"
        return [products[number - 1].id for (number,) in database.execute(statement, (query, RANKED))]


def standing(results: Iterable[tuple[Request, list[str]]]) -> Standing:
    ranks = [found.index(request.target) + 1 if request.target in found else 0 for request, found in results]
    return Standing(ranks.count(1), sum(1 <= r <= 5 for r in ranks), sum(1 / r for r in ranks if r) / len(ranks))


def _text(product: Product) -> str:
    options = dict.fromkeys(value for variant in product.variants for _, value in variant.options)
    heading = [product.title, product.brand, *product.categories[-1:]]
    return " ".join([*heading, *product.tags, *options, product.description])
