"""A shop's settings for a labelled set, whose products go by the digests of their ids."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from starter import Product
from starter.catalogs.clicks import read_clicks
from starter.catalogs.config import Config
from starter.catalogs.selection import Selection, selection_of, selector

from .clicks_file import clicks_file
from .labelled import digest
from .labelled_catalog import read_catalog


@contextmanager
def for_digests(config: Config, catalog: Path) -> Iterator[Config]:
    """With no sales file, as the sales were counted when the catalog was read, under its own ids."""
    products = read_catalog(catalog, config).products if config.hide or config.boost else ()
    counts: dict[tuple[str, str], float] = defaultdict(float)
    for query, product_id, clicks in read_clicks(config.clicks, config) if config.clicks else ():
        counts[query, digest(product_id)] += clicks
    with clicks_file(counts) as path:
        hide, boost = _digests(config.hide, products), _digests(config.boost, products)
        yield config._replace(sales="", clicks=path, hide=hide, boost=boost)


def _digests(selection: Selection, products: Sequence[Product]) -> Selection:
    return selection_of([digest(product.id) for product in filter(selector(selection), products)])
