"""Which products use each term, for a catalog with no saved index.

Listing every term's products takes several times as long as reading the catalog's words, and a dialogue asks about
few terms. So each term gets a character as its code, and the whole catalog becomes one string of codes. A term's
products are found by searching that string, when the term is first heard.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import accumulate, chain, islice, product
from operator import itemgetter

from ..bit_sets import BitSet, flagged
from .listing_text import ListingText, chunks_of, terms_of_chunk

# A code is one character while they last, and then two, from ranges that no single code uses.
SINGLE_CODES, LEADING_CODES, TRAILING_CODES = range(0x100, 0xD800), range(0xE000, 0xF000), range(0xF000, 0x10000)
TEXTS_AT_ONCE = 4_000  # reading many and then encoding many keeps each job's tables in the processor's cache


def _fresh_codes() -> Iterator[str]:
    pairs = product(map(chr, LEADING_CODES), map(chr, TRAILING_CODES))
    return chain(map(chr, SINGLE_CODES), map("".join, pairs))


class Encoder:
    """Turns text into the codes of its terms, in no particular order.

    It remembers the codes of each chunk. There are millions to look up, so no line of Python runs for one that has
    been seen before.
    """

    def __init__(self) -> None:
        self.codes: defaultdict[str, str] = defaultdict(_fresh_codes().__next__)  # each term's, given on first sight
        self._chunks: defaultdict[bytes, str] = defaultdict(str)

    def encoded(self, text: str) -> str:
        chunks, known = self._chunks, len(self._chunks)
        in_text = chunks_of(text)
        encoded = "".join(itemgetter(*in_text)(chunks)) if in_text else ""
        if len(chunks) > known:  # looking up a new chunk has put it last, with no codes yet
            for chunk in islice(reversed(chunks), len(chunks) - known):
                chunks[chunk] = codes = "".join(map(self.codes.__getitem__, terms_of_chunk(chunk)))
                encoded += codes
        return encoded


class TermIndex:
    def __init__(self, count: int, texts: Iterable[tuple[int, ListingText]]) -> None:
        """Each of `count` products comes as its number and its text."""
        encoder = Encoder()
        encoded_once = cache(encoder.encoded)
        products = [""] * count
        unread = iter(texts)
        while batch := list(islice(unread, TEXTS_AT_ONCE)):
            for number, (own, path, detail_names) in batch:
                products[number] = encoder.encoded(own) + encoded_once(path) + encoded_once(detail_names)
        self._codes = dict(encoder.codes)
        self._ends = list(accumulate(map(len, products)))
        self._catalog = "".join(products)

    @property
    def vocabulary(self) -> Container[str]:
        return self._codes

    def having(self, term: str) -> BitSet:
        if term not in self._codes:
            return 0
        code, ends, find = self._codes[term], self._ends, self._catalog.find
        flags = bytearray(len(ends))
        place = find(code)
        while place >= 0:
            number = bisect_right(ends, place)
            flags[number] = 1
            place = find(code, ends[number])
        return flagged(flags)
