"""The challenge's JSON Lines as a shop's export. It may be far larger than any other, so it is never made a table."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from ...errors import InputError
from ..files import first_bytes
from ..listings import MAX_LINE_BYTES, FilePath, read_listings
from ..product import Product
from ..records import Entry
from ..text import plain_line, plain_text, without_controls

NAME = "JSON Lines catalog"
_FIRST_ROW = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{[^\n]*?"parent_asin"\s*:')


def starts_as_listings(data: bytes) -> bool:
    """Whether the first row has the challenge's id."""
    return bool(_FIRST_ROW.match(data[:MAX_LINE_BYTES]))


def is_listing_file(path: FilePath) -> bool:
    """A pipe is not looked into, since it can be read only once."""
    with suppress(InputError):  # which reading the file will raise again
        return os.path.isfile(path) and starts_as_listings(first_bytes(path, MAX_LINE_BYTES))
    return False


def read_challenge(path: FilePath, held: bytes | None = None) -> Iterator[Entry]:
    listings = enumerate(read_listings(path, held), 1)
    return (Entry(_plain(product), line, 1) for line, product in listings)


def _plain(product: Product) -> Product:
    """Without markup or control characters. The raw row stays, as the challenge compares it byte for byte."""
    paragraphs = map(plain_text, without_controls(product.description).splitlines())
    return product._replace(
        id=_line(product.id),
        title=_line(product.title),
        description="\n".join(filter(None, paragraphs)),
        brand=_line(product.brand),
        categories=tuple(map(_line, product.categories)),
        attributes=tuple((_line(name), _line(value)) for name, value in product.attributes),
    )


def _line(text: str) -> str:
    return plain_line(without_controls(text))
