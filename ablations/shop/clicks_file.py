"""A clicks file that lasts while a finder is opened."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def clicks_file(counts: Mapping[tuple[str, str], float]) -> Iterator[str]:
    """Its path. `counts` has the clicks for each query and product's id."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "clicks.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["query", "id", "count"])
            writer.writerows([query, product, f"{clicks:f}"] for (query, product), clicks in counts.items())
        yield str(path)
