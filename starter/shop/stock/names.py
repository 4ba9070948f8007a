"""A shop's types, brands and titles, found by the start of any of their words.

Names are numbered in the order in which they are offered, so a set of them is one integer, and its lowest bits are the
best. Words are sorted, with the numbers of their names side by side in one array, so a prefix is one slice of it.
"""

from __future__ import annotations

import json
import re
import sys
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from ...bit_sets import members, set_of
from ...catalogs.product import Product
from ...catalogs.text import without_controls
from ...language.words import words_of
from .fields import packed, unpacked
from .terms import LONGEST_NAME, Terms, is_an_address, name_key

PAGE_SIZE = 32  # names in one block
CACHED_PAGES = 256
LONGEST_SLICE = 2000  # a prefix with a longer slice has its set made when the index is built
LONGEST_WORD = 30  # only so much of a word is compared

_ELIDED = re.compile(r"\w['’](?=\w{3})")  # so that "l'huile" is found by "hui"

# The blocks.
COUNTS, WORDS, OFFSETS, NUMBERS = "name counts", "name words", "name offsets", "name numbers"
PAGE, COMMON_PREFIX = "names from {}", "names starting {}"


class Name(NamedTuple):
    text: str
    brand: str = ""  # of a title, which is found by its brand's words too


class _Slices(NamedTuple):
    """The names that have `words[n]` are `numbers[offsets[n] : offsets[n + 1]]`."""

    words: Sequence[str]
    offsets: Sequence[int]
    numbers: Sequence[int]

    def of(self, prefix: str) -> Sequence[int]:
        first = bisect_left(self.words, prefix)
        stop = bisect_left(self.words, prefix + chr(sys.maxunicode))
        return self.numbers[self.offsets[first] : self.offsets[stop]]


class Names:
    """Reads them from a store's blocks."""

    def __init__(self, block: Callable[[str], bytes]) -> None:
        self._block = block
        self._page = lru_cache(CACHED_PAGES)(lambda page: json.loads(block(PAGE.format(page))))
        types, brands = json.loads(block(COUNTS))
        self.types: int = (1 << types) - 1  # the set of the names that are types
        self.labels: int = (1 << (types + brands)) - 1  # and of those that are types or brands

    def starting(self, prefixes: Iterable[str]) -> int:
        """The set of the names in which each prefix starts some word. With no prefix it is -1, which has every bit."""
        found = -1
        for prefix in prefixes:
            found = found and found & self._starting(prefix[:LONGEST_WORD])
        return found

    def each(self, numbers: int) -> Iterator[Name]:
        """The names in a set, best first."""
        for number in members(numbers):
            page, place = divmod(number, PAGE_SIZE)
            yield Name(*self._page(page)[place])

    def _starting(self, prefix: str) -> int:
        ready_made = self._block(COMMON_PREFIX.format(prefix))
        return unpacked(ready_made) if ready_made else set_of(self._slices.of(prefix))

    @cached_property
    def _slices(self) -> _Slices:
        words = self._block(WORDS).decode().split("\n")
        return _Slices(words, array("I", self._block(OFFSETS)), array("I", self._block(NUMBERS)))


def name_blocks(products: Sequence[Product], terms: Terms) -> Iterator[tuple[str, bytes]]:
    """Types and then brands, each with the most products first, and then titles in the products' order."""
    types = _commonest((label for product in products for label in product.categories[-1:]), terms)
    brands = _commonest((product.brand for product in products if not is_an_address(product.brand)), terms)
    titles = dict.fromkeys(Name(_sayable(product.title), _sayable(product.brand)) for product in products)
    names = [*types, *brands, *(name for name in titles if name.text)]
    yield COUNTS, json.dumps([len(types), len(brands)]).encode()
    for page, first in enumerate(range(0, len(names), PAGE_SIZE)):
        yield PAGE.format(page), json.dumps(names[first : first + PAGE_SIZE]).encode()
    yield from _word_blocks(names)


def words_in_name(text: str) -> set[str]:
    """Its words, and those that punctuation splits joined up: "Men's T-Shirt" also has `mens` and `tshirt`."""
    return set(chain.from_iterable(map(_chunk_words, text.split())))


@lru_cache(maxsize=1 << 16)
def _chunk_words(chunk: str) -> tuple[str, ...]:
    joined = name_key(chunk)
    words = [*words_of(chunk), joined] if joined.isalpha() else words_of(chunk)
    elided = _ELIDED.match(chunk)
    words += words_of(chunk[elided.end() :]) if elided else []
    return tuple([word[:LONGEST_WORD] for word in words])


def _word_blocks(names: Sequence[Name]) -> Iterator[tuple[str, bytes]]:
    holders: dict[str, array[int]] = defaultdict(lambda: array("I"))
    for number, name in enumerate(names):
        for word in words_in_name(f"{name.text} {name.brand}"):
            holders[word].append(number)
    words = sorted(holders)
    offsets = array("I", accumulate((len(holders[word]) for word in words), initial=0))
    numbers = array("I", b"".join(holders[word] for word in words))
    yield WORDS, "\n".join(words).encode()
    yield OFFSETS, bytes(offsets)
    yield NUMBERS, bytes(numbers)
    slices = _Slices(words, offsets, numbers)
    for length in range(1, LONGEST_WORD + 1):
        prefixes = {word[:length] for word in words if len(word) >= length}
        common = {prefix for prefix in prefixes if len(slices.of(prefix)) > LONGEST_SLICE}
        for prefix in sorted(common):
            yield COMMON_PREFIX.format(prefix), packed(slices.of(prefix))
        words = [word for word in words if word[:length] in common]  # only these can have a longer common prefix


def _commonest(labels: Iterable[str], terms: Terms) -> list[Name]:
    """One spelling of each label, the commonest label first. "Boot" and "boots" are one."""
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for label, count in Counter(labels).items():
        if text := _sayable(label):
            spellings[terms.in_order(text)][text] += count
    ranked = sorted(spellings.values(), key=Counter.total, reverse=True)
    return [Name(counts.most_common(1)[0][0]) for counts in ranked]


def _sayable(text: str) -> str:
    """As much of the text as is compared when a shopper says it, or nothing if it cannot be printed as it is."""
    line = " ".join(text.split())[:LONGEST_NAME].rstrip()
    return line if line.isprintable() or without_controls(line) == line else ""
