"""A catalog with labelled queries, and the measures of a ranking against those labels.

    labelled = load_folder(Path("esci-a"))
    finder = Finder(labelled.products)
    for query in labelled.queries:
        chat = finder.start()
        replies = [chat.say(turn, DEPTH) for turn in query.turns]
        print(ndcg([match.id for match in replies[-1].products], query.gains))

A catalog's ids and row order often follow its labels. So that no engine can break ties by them, every id is replaced
by its digest, and the products are put in that order.
"""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from starter import InputError, Product
from starter.catalogs.config import Config

from .labelled_catalog import read_catalog
from .labelled_queries import Label, read_queries

DEPTH = 10  # how much of a ranking is measured
CATALOG_FILE, QUERIES_FILE = "catalog.jsonl.gz", "queries.jsonl"
NO_CONFIG = Config()

Gains = tuple[float, ...]  # what grades 0, 1, 2... are worth
GRADE_GAINS: Gains = ()  # each grade is worth itself
ESCI_GAINS: Gains = (0.0, 0.01, 0.1, 1.0)  # irrelevant, complement, substitute, exact


class Query(NamedTuple):
    id: str
    text: str  # all that was said, for an engine that holds no conversation
    turns: tuple[str, ...]  # the same, a message at a time
    gains: dict[str, float]  # by digest, for each judged product on offer; at least one is above 0


class LabelledSet(NamedTuple):
    name: str
    products: tuple[Product, ...]
    queries: tuple[Query, ...]
    gains: Gains
    left_out: tuple[str, ...]  # the ids of queries that no product on offer answers, and so no ranking can score on
    catalog: Path


def ndcg(ranked_ids: Sequence[str], gains: Mapping[str, float]) -> float:
    """nDCG@10: the discounted gain of a ranking, as a share of the best ranking's. An unjudged product counts 0.

    With gains {"a": 2, "b": 1}, the ranking ["b", "x", "a"] earns 1 + 2 / 2, out of 2 + 1 / log2(3): 0.760.
    """
    earned = _discounted(gains.get(product, 0.0) for product in ranked_ids[:DEPTH])
    best = ideal_gain(gains)
    return earned / best if best else 0.0


def ideal_gain(gains: Mapping[str, float]) -> float:
    """The discounted gain of the best ranking."""
    return _discounted(sorted(gains.values(), reverse=True)[:DEPTH])


def reciprocal_rank(ranked_ids: Sequence[str], gains: Mapping[str, float]) -> float:
    """1 over the rank of the first product that has the query's highest gain, or 0 if none is in the first ten."""
    highest = max(gains.values(), default=0.0)
    for rank, product in enumerate(ranked_ids[:DEPTH], 1):
        if highest and gains.get(product) == highest:
            return 1 / rank
    return 0.0


def digest(product_id: str) -> str:
    """The id by which engines know a product."""
    return hashlib.sha256(product_id.encode(errors="backslashreplace")).hexdigest()[:16]


def set_folders(folder: Path) -> list[Path]:
    """The folder itself if it holds a labelled set, or else those directly inside it that do."""
    if not folder.is_dir():
        raise InputError("not a folder; give a catalog and its queries, or folders that hold both", folder)
    if (folder / QUERIES_FILE).exists():
        return [folder]
    inner = sorted(path.parent for path in folder.glob(f"*/{QUERIES_FILE}"))
    if not inner:
        raise InputError(f"no {QUERIES_FILE} in this folder, or in any directly inside it", folder)
    return inner


def load_folder(folder: Path, gains: Gains | None = None, config: Config = NO_CONFIG) -> LabelledSet:
    """The set in a folder. Unless `gains` are given, a folder whose name starts with "esci" has ESCI's."""
    name = folder.resolve().name
    if gains is None:
        gains = ESCI_GAINS if name.lower().startswith("esci") else GRADE_GAINS
    return load_set(folder / CATALOG_FILE, folder / QUERIES_FILE, gains, config)._replace(name=name)


def load_set(catalog: Path, queries: Path, gains: Gains = GRADE_GAINS, config: Config = NO_CONFIG) -> LabelledSet:
    """The set in two files. Labels of products that are in the catalog but not on offer are passed over."""
    products, withheld = read_catalog(catalog, config)
    on_offer = {product.id for product in products}
    known = on_offer | withheld
    kept, left_out = [], []
    for query in read_queries(queries, config):
        for label in query.labels:
            if label.product not in known:
                raise InputError(f"no product in {catalog.name} has the id {label.product!r:.80}", queries, label.line)
        worth = {label.product: _gain(label, gains, queries) for label in query.labels}
        offered = {digest(product): gain for product, gain in worth.items() if product in on_offer}
        if any(offered.values()):
            kept.append(Query(query.id, query.text, query.turns, offered))
        else:
            left_out.append(query.id)
    if not kept:
        raise InputError("no query gives a gain above 0 to a product on offer", queries)
    return LabelledSet(queries.name, _disguised(products), tuple(kept), gains, tuple(left_out), catalog)


def load_products(catalog: Path, config: Config = NO_CONFIG) -> tuple[Product, ...]:
    """A set's products as another settings file makes them: its sales and columns change what is read."""
    return _disguised(read_catalog(catalog, config).products)


def _disguised(products: Iterable[Product]) -> tuple[Product, ...]:
    renamed = (product._replace(id=digest(product.id)) for product in products)
    return tuple(sorted(renamed, key=lambda product: product.id))


def _gain(label: Label, gains: Gains, path: Path) -> float:
    if not gains:
        return label.grade
    if label.grade not in range(len(gains)):
        cause = f"the grade {label.grade:g} has no gain: these gains are for whole grades from 0 to {len(gains) - 1}"
        raise InputError(cause, path, label.line)
    return gains[int(label.grade)]


def _discounted(gains: Iterable[float]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))
