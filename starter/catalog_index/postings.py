"""Which products use each term, as a saved index holds it. A term's postings are the numbers of those products."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial
from itertools import chain

from ..bit_sets import BitSet, bytes_of, set_of
from ..catalogs.product import Listing
from .listing_text import chunks_of, indexed_text, terms_of_chunk

MAX_PRODUCTS = 1 << 24
AS_NUMBERS, AS_BITS = b"n", b"b"  # the first byte of packed postings

Postings = dict[str, "array[int]"]


def build_postings(first: int, rows: Iterable[Listing]) -> Postings:
    """For products numbered from `first`."""
    postings: Postings = defaultdict(partial(array, "I"))
    terms_of = cache(terms_of_chunk)
    for number, row in enumerate(rows, first):
        chunks = chunks_of(" ".join(indexed_text(row)))
        for term in set(chain.from_iterable(map(terms_of, chunks))):
            postings[term].append(number)
    return dict(postings)


def packed_postings(products: array[int]) -> bytes:
    """As their numbers or as a bit set, whichever is shorter."""
    if len(products) * products.itemsize * 8 < products[-1]:
        return AS_NUMBERS + products.tobytes()
    return AS_BITS + bytes_of(set_of(products))


def unpacked_postings(data: bytes) -> BitSet:
    form, rest = data[:1], data[1:]
    return int.from_bytes(rest, "little") if form == AS_BITS else set_of(array("I", rest))
