"""Whether a file is a catalog that the agent can read. Its name does not say: any shop may export JSON Lines."""

from __future__ import annotations

import gzip
import json
import os
import zlib

from ..catalogs.listings import MAX_LINE_BYTES, FilePath


def holds_listings(path: FilePath) -> bool:
    """Whether its first row has a `parent_asin`. A pipe is not looked into, as that would use it up."""
    if not os.path.isfile(path):
        return False
    opener = gzip.open if os.fspath(path).lower().endswith(".gz") else open
    try:
        with opener(path, "rb") as file:
            start = file.read(MAX_LINE_BYTES).decode("utf-8-sig", errors="replace")
        row = json.loads(start.lstrip().partition("\n")[0])
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        return False
    return isinstance(row, dict) and "parent_asin" in row
