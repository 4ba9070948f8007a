"""As much of a catalog as scoring needs: every id, and the rows of the targets."""

import hashlib
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .cards import category_of
from .errors import HarnessError
from .files import Row, read_rows

PEERS_PER_CATEGORY = 32


@dataclass(frozen=True)
class Catalog:
    """`ids` holds every product; `rows` only those that were asked for."""

    path: Path
    ids: set[str]
    rows: dict[str, Row]

    @cached_property
    def peers(self) -> dict[str, dict[str, Row]]:
        """For each category among `rows`, a fixed sample of its products by id. Costs a second pass over the file."""
        samples: dict[str, dict[str, Row]] = {category_of(row): {} for row in self.rows.values()}
        for product_id, row in read_products(self.path):
            if (sample := samples.get(category_of(row))) is not None:
                sample[product_id] = row
                if len(sample) > 2 * PEERS_PER_CATEGORY:
                    samples[category_of(row)] = _thinned(sample)
        return {category: _thinned(sample) for category, sample in samples.items()}


def _thinned(sample: dict[str, Row]) -> dict[str, Row]:
    """The products whose ids hash lowest: a uniform sample that does not depend on the order of rows."""
    ids = sorted(sample, key=lambda product_id: hashlib.sha256(ascii(product_id).encode()).digest())
    return {product_id: sample[product_id] for product_id in ids[:PEERS_PER_CATEGORY]}


def read_products(path: Path) -> Iterator[tuple[str, Row]]:
    """Each row of a catalog with its id, streamed."""
    for line, row in read_rows(path):
        if row.get("parent_asin") in (None, ""):
            raise HarnessError(path, 'the row has no id ("parent_asin")', line)
        yield str(row["parent_asin"]), row


def load_catalog(path: str | Path, keep: Container[str] | None = None) -> Catalog:
    """The catalog with the rows whose ids are in `keep`, or all of them. Of two rows with one id, the last wins."""
    catalog = Catalog(Path(path), set(), {})
    for product_id, row in read_products(catalog.path):
        catalog.ids.add(product_id)
        if keep is None or product_id in keep:
            catalog.rows[product_id] = row
    return catalog
