"""Whittle v3.0, in one file that replaces the kit's starter/agent.py. Generated: do not edit. MIT licence."""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import math
import os
import re
import sqlite3
import sys
import threading
import unicodedata
import warnings
import weakref
import zlib
from array import array
from bisect import bisect_right
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from functools import cache, cached_property, lru_cache, partial, reduce
from heapq import nlargest
from itertools import accumulate, chain, count, filterfalse, islice, pairwise, product
from operator import and_, attrgetter, itemgetter, or_
from string import ascii_lowercase, ascii_uppercase, punctuation
from typing import Any, BinaryIO, NamedTuple, Protocol, TypeVar


# ======================================================================================================================
# belief.py
#
# The posterior: the prior times a list of factors, over the whole catalog but stored sparsely.
# ======================================================================================================================

class Factor(NamedTuple):
    """How well each product explains one piece of evidence. Only the ratios between products matter."""

    kind: str
    evidence: str
    values: Mapping[int, float]
    rest: float  # for every product not in `values`
    turn: int = 0

    def of(self, product: int) -> float:
        return self.values.get(product, self.rest)


class Belief:
    """P(product | evidence), for products numbered from 0. The priors may have any scale.

    Given `prior_total`, their sum, its cost grows with the products that the factors name, not with the catalog.
    """

    def __init__(self, priors: Sequence[float], factors: Iterable[Factor], prior_total: float | None = None) -> None:
        self.priors = priors
        self.factors = list(factors)
        self._prior_total = math.fsum(priors) if prior_total is None else prior_total
        logs, rest_log = _log_likelihoods(self.factors)
        if len(logs) >= len(priors):  # there is no rest
            rest_log = -math.inf
        peak = max(max(logs.values(), default=rest_log), rest_log)  # taken off each, so that none overflows
        if peak == -math.inf:
            peak = 0.0
        # A weight is a prior times a likelihood. The products that no factor names share one likelihood, `_rest`.
        self._weights = {product: priors[product] * math.exp(log - peak) for product, log in logs.items()}
        self._rest = math.exp(rest_log - peak)
        self._total = math.fsum(self._weights.values())
        if self._rest:
            named_prior = math.fsum(map(priors.__getitem__, logs))
            self._total += self._rest * max(self._prior_total - named_prior, 0.0)

    def probability(self, product: int) -> float:
        """Zero for every product once the evidence has ruled them all out."""
        weight = self._weights.get(product, self._rest * self.priors[product])
        return weight / self._total if weight else 0.0

    def top(self, count: int) -> list[int]:
        """The likeliest products that are still possible, best first. Ties go to the lower number."""
        weights = self._weights
        best = nlargest(count, sorted(weights), key=weights.__getitem__)
        most_unnamed = self._rest * self._prior_total  # no product that the factors leave out can weigh more
        if most_unnamed and count and (len(best) < count or weights[best[-1]] <= most_unnamed):
            unnamed = filterfalse(weights.__contains__, range(len(self.priors)))
            best += nlargest(count, unnamed, key=self.priors.__getitem__)
            best = nlargest(count, sorted(best), key=self.probability)
        return [product for product in best if self.probability(product)]


def multiplied(tables: Iterable[Mapping[int, float]]) -> dict[int, float]:
    """Tables of ratios, multiplied product by product. One that a table leaves out has 1 there."""
    result: dict[int, float] = {}
    for table in tables:
        both = {product: result[product] * table[product] for product in result.keys() & table.keys()} if result else {}
        result |= table
        result |= both
    return result


def _log_likelihoods(factors: Sequence[Factor]) -> tuple[dict[int, float], float]:
    """For each product that some factor names, and for all the rest. Logarithms, since long dialogues overflow."""
    logs: dict[int, float] = {}
    for factor in factors:
        scale = factor.rest or 1.0
        for product, value in factor.values.items():
            logs[product] = logs.get(product, 0.0) + (math.log(value / scale) if value else -math.inf)
    exhaustive = [factor.values for factor in factors if not factor.rest]  # these rule out all that they do not name
    for named in exhaustive:
        logs = {product: log for product, log in logs.items() if product in named}
    return logs, -math.inf if exhaustive else 0.0


# ======================================================================================================================
# bit_sets.py
#
# Sets of numbers, each one Python integer, so that `&`, `|` and a count take microseconds over a whole catalog.
# ======================================================================================================================

BitSet = int  # it holds a number if that bit is 1

_BITS_OF = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_IS_FILLED = bytes([0] + [1] * 255)
_AS_DIGIT = b"0" + b"1" * 255


def set_of(numbers: Collection[int]) -> BitSet:
    if len(numbers) <= 1:
        return sum(1 << number for number in numbers)
    buffer = bytearray(max(numbers) // 8 + 1)
    for number in numbers:
        buffer[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(buffer, "little")


def bytes_of(bits: BitSet) -> bytes:
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")


def members(bits: BitSet) -> Iterator[int]:
    """Lowest first."""
    data = bytes_of(bits)
    is_filled = data.translate(_IS_FILLED)  # so that `find` can skip the empty bytes, which it does very fast
    place = -1
    while (place := is_filled.find(1, place + 1)) >= 0:
        for bit in _BITS_OF[data[place]]:
            yield place * 8 + bit


def without(bits: BitSet, others: BitSet) -> BitSet:
    """As `bits & ~others`, which is several times slower since it makes a negative number."""
    return bits ^ (bits & others) if others else bits


def spread_members(bits: BitSet, count: int) -> list[int]:
    """Members from evenly spaced places. Where they are sparse, one may come twice."""
    data = bytes_of(bits)
    is_filled = data.translate(_IS_FILLED)
    places = (is_filled.find(1, len(data) * step // count) for step in range(count))
    return [place * 8 + _BITS_OF[data[place]][0] for place in places]


def range_set(start: int, stop: int) -> BitSet:
    return ((1 << (stop - start)) - 1) << start


def flagged(flags: bytes | bytearray) -> BitSet:
    """The places of the bytes that are not 0."""
    return int(flags.translate(_AS_DIGIT)[::-1], 2) if flags else 0


class Tally:
    """A score for every number, held in binary with one set for each digit. All start at 0.

    The set of digit 3 holds the numbers whose score has that bit. Adding to thousands of scores is then a few
    operations on integers, as is finding the highest.
    """

    def __init__(self, digits: Iterable[BitSet] = ()) -> None:
        self.digits = list(digits)  # lowest first

    @classmethod
    def of_scores(cls, scores: bytes) -> Tally:
        """From a byte for each number."""
        tables = [bytes(score >> place & 1 for score in range(256)) for place in range(max(scores).bit_length())]
        return cls(flagged(scores.translate(table)) for table in tables)

    def add(self, numbers: BitSet, points: int) -> None:
        for place in range(points.bit_length()):
            if points >> place & 1:
                self._carry(numbers, place)

    def add_all(self, other: Tally) -> None:
        for place, digit in enumerate(other.digits):
            self._carry(digit, place)

    def score_of(self, number: int) -> int:
        bit = 1 << number
        return sum([1 << place for place, digit in enumerate(self.digits) if digit & bit])

    def levels(self, among: BitSet) -> Iterator[tuple[int, BitSet]]:
        """Each score that some of these numbers have, with those numbers. Highest first."""
        waiting = [(len(self.digits), 0, among)] if among else []
        while waiting:
            unread, score, numbers = waiting.pop()
            for place in reversed(range(unread)):
                if higher := numbers & self.digits[place]:
                    if higher != numbers:
                        waiting.append((place, score, numbers ^ higher))
                    score, numbers = score + (1 << place), higher
            yield score, numbers

    def _carry(self, carry: BitSet, place: int) -> None:
        digits = self.digits
        while carry:
            digits += [0] * (place + 1 - len(digits))
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
            place += 1


# ======================================================================================================================
# catalogs/product.py
#
# The records that every catalog format is read into.
# ======================================================================================================================

Pairs = tuple[tuple[str, str], ...]  # (name, value) as the shop spells them; a name repeats if it has several values
Listing = Mapping[str, Any]  # one row of the challenge's catalog, as parsed

BEST_RATING = 5


class Sale(NamedTuple):
    """A lower price, from its first day to its last. A missing day leaves that end open."""

    price: float
    starts: date | None = None
    ends: date | None = None


class Variant(NamedTuple):
    """One thing that can go in a basket: a product in one size and colour, at one price."""

    options: Pairs = ()
    price: float | None = None
    available: bool = True
    sale: Sale | None = None
    id: str = ""
    image: str = ""
    link: str = ""
    codes: tuple[str, ...] = ()  # what else it is looked up by, besides its id: barcodes and model numbers
    grams: float | None = None
    former_price: float | None = None  # a compare-at or "was" price, which is never charged
    cart: str = ""  # a link that puts it in the cart

    def price_on(self, today: date) -> float | None:
        """What the shop charges on that day."""
        if self.sale and (self.sale.starts or today) <= today <= (self.sale.ends or today):
            return self.sale.price
        return self.price

    def reduced_from(self, today: date) -> float | None:
        """The higher price that it is reduced from on that day: the regular one in a sale, or else the former one."""
        charged = self.price_on(today)
        for before in (self.price, self.former_price):
            if before is not None and charged is not None and before > charged:
                return before
        return None


class Product(NamedTuple):
    """One product. All text is plain: no HTML, with a line break between paragraphs."""

    id: str
    title: str = ""
    description: str = ""
    brand: str = ""
    categories: tuple[str, ...] = ()  # root first, so the last is the product's type
    tags: tuple[str, ...] = ()
    attributes: Pairs = ()  # true of every variant, such as ("Gender", "female")
    variants: tuple[Variant, ...] = (Variant(),)
    image: str = ""
    link: str = ""
    currency: str = ""  # an ISO 4217 code
    popularity: float | None = None  # ratings or sales; the prior is proportional to this plus one
    listing: Listing | None = None  # the challenge's raw row, from which its customer speaks
    rating: float | None = None  # the average of its reviews, out of 5


# ======================================================================================================================
# catalog_index/cards.py
#
# What the challenge's customer knows of a listing: its category, and its card, the few phrases that they ask for.
# ======================================================================================================================

Card = tuple[str, ...]  # the hard constraints, then the soft preferences

CARD_MATERIALS = ("cotton", "polyester", "nylon", "leather", "wool", "spandex", "silk", "rayon", "fabric")
CARD_COLORS = ("black", "white", "blue", "red", "pink", "green", "brown", "gray", "grey", "purple", "yellow", "orange")
SEARCHED_FIELDS = ("title", "features", "details", "description", "categories", "store")
ROOT_CATEGORIES = ("clothing", "clothing shoes & jewelry")
ODDLY_CASED = "\u0130\u0131\u017f"  # the pattern takes these for i and s, and `str.lower` does not
CARD_LENGTH = 4
CONSTRAINT_LENGTH = 180


def category_of(row: Listing) -> str:
    """The name that the customer gives the product's category: the last two parts of its path."""
    path = row.get("categories") or []
    try:
        return _category_named(",".join([] + path))
    except TypeError:
        return _category_named(",".join(map(str, path if isinstance(path, list) else [path])))


def card_of(row: Listing) -> Card:
    """Up to four constraints. A short card repeats its first as the soft preference."""
    card: list[str] = []
    for constraint in map(_cleaned, _candidates(row)):
        if constraint and constraint not in card:
            card.append(constraint)
            if len(card) == CARD_LENGTH:
                break
    card = card or [_cleaned(str(row.get("title") or "product"))]
    return tuple(card if len(card) > 2 else [*card, card[0]])


@lru_cache(maxsize=4096)
def _category_named(path: str) -> str:
    parts = [part.strip() for part in path.split(",")]
    return " ".join([part for part in parts if part and part.lower() not in ROOT_CATEGORIES][-2:]) or "clothing item"


def _candidates(row: Listing) -> Iterator[str]:
    """What may go on the card, in order: a material, a colour, the features, the details and the price."""
    text = " ".join([_searched_text(row[field]) for field in SEARCHED_FIELDS if row.get(field) is not None])
    entries = chain(entries_of(row.get("features")), entries_of(row.get("details")))
    lowered = text.lower()
    material, color = _leftmost(CARD_MATERIALS, text, lowered), _leftmost(CARD_COLORS, text, lowered)
    first = material or next(entries, None)
    if first is not None:
        yield first
    if color:
        yield f"color: {color}"
    yield from entries
    if row.get("price") not in (None, ""):
        yield f"budget around ${row['price']}"


def entries_of(value: Any) -> Iterator[str]:
    """A field's entries as the customer would quote them."""
    if isinstance(value, dict):
        return (f"{key}: {item}" for key, item in value.items() if item not in (None, "", []))
    return (str(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, ""))


def _searched_text(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join([f"{key} {item}" for key, item in value.items()])
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _leftmost(choices: tuple[str, ...], text: str, lowered: str) -> str | None:
    """The first of these words in the text. Plain search is far quicker than the pattern, which only confirms."""
    pattern = _any_word(choices)
    if not text.isascii() and any(letter in text for letter in ODDLY_CASED):
        found = pattern.search(text)
        return found[0].lower() if found else None
    first, end = None, len(text)
    for word in choices:
        at = lowered.find(word, 0, end)
        while at >= 0 and not pattern.match(text, at):
            at = lowered.find(word, at + 1, end)
        if at >= 0:
            first, end = word, at
    return first


@lru_cache(maxsize=2)
def _any_word(choices: tuple[str, ...]) -> re.Pattern[str]:
    initials = "".join(sorted({word[0] for word in choices}))  # looking at one letter first halves the search
    return re.compile(rf"\b(?=[{initials}])(?:{'|'.join(choices)})\b", re.IGNORECASE)


def _cleaned(text: str) -> str:
    return " ".join(text.split()).strip(" -;,.")[:CONSTRAINT_LENGTH].rstrip()


# ======================================================================================================================
# catalog_index/index.py
#
# The catalog as the model sees it: numbered products on shelves, with a prior and cards. Filled on demand.
#
# Products are numbered by category, and within one from the likeliest down. So a category is a range of numbers,
# its best candidates come first, and nothing depends on the order of the file's rows.
# ======================================================================================================================

PAGE_SIZE = 32  # products whose cards are built or loaded together
CACHED_PAGES = 4096
CACHED_TERMS = 512  # each with the set of its products, which takes a bit for every product of the catalog
CACHED_COUNTS = 8192


class Shelf(NamedTuple):
    """The products of one category, which have the numbers from `start` up to `stop`."""

    name: str
    start: int
    stop: int
    mass: float  # their prior, summed

    @property
    def products(self) -> BitSet:
        return range_set(self.start, self.stop)


class Page(NamedTuple):
    ids: list[str]
    cards: list[str]  # each a `card_line`


def card_line(row: Listing) -> str:
    """A card joined by tabs, which cleaning leaves in no constraint. It is compact, and quick to search."""
    return "\t".join(card_of(row))


class Store(Protocol):
    """Where an index gets its contents."""

    @property
    def shelves(self) -> list[Shelf]: ...

    @property
    def priors(self) -> Sequence[float]: ...

    def page(self, number: int) -> Page: ...

    def products(self, numbers: Iterable[int]) -> list[Product]: ...

    def listings(self, numbers: Iterable[int]) -> list[Listing]: ...

    def having(self, term: str) -> BitSet: ...

    def prices(self) -> Sequence[float]: ...

    def vocabulary(self) -> Container[str]: ...

    def number_of(self, product_id: str) -> int | None: ...


class CatalogIndex:
    """What both customer models ask of a catalog, whichever store holds it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = store.shelves
        self.priors = store.priors
        self.shelf_named = {shelf.name: shelf for shelf in self.shelves}
        self._starts = [shelf.start for shelf in self.shelves]
        self._page = lru_cache(CACHED_PAGES)(store.page)
        self.having = lru_cache(CACHED_TERMS)(store.having)
        self.count = lru_cache(CACHED_COUNTS)(self._count)
        self.everything = range_set(0, len(self.priors))

    @cached_property
    def vocabulary(self) -> Container[str]:
        return self.store.vocabulary()

    @cached_property
    def prices(self) -> Sequence[float]:
        """Not a number for a product that has none."""
        return self.store.prices()

    @cached_property
    def priced(self) -> BitSet:
        return without(self.everything, flagged(bytes(map(math.isnan, self.prices))))

    def __len__(self) -> int:
        return len(self.priors)

    def belief(self, factors: Iterable[Factor]) -> Belief:
        """The posterior over this catalog, given some evidence."""
        return Belief(self.priors, factors, prior_total=1.0)

    def id(self, product: int) -> str:
        return self._page(product // PAGE_SIZE).ids[product % PAGE_SIZE]

    def card(self, product: int) -> Card:
        return tuple(self._page(product // PAGE_SIZE).cards[product % PAGE_SIZE].split("\t"))

    def shelf_of(self, product: int) -> Shelf:
        return self.shelves[bisect_right(self._starts, product) - 1]

    def holders(self, shelf: Shelf, fragments: Iterable[str]) -> Iterator[int]:
        """The products of a shelf whose cards contain every fragment, likeliest first."""
        rarest_first = sorted(fragments, key=len, reverse=True)
        for first in range(shelf.start - shelf.start % PAGE_SIZE, shelf.stop, PAGE_SIZE):
            cards = self._page(first // PAGE_SIZE).cards
            places: Iterable[int] = range(max(shelf.start - first, 0), min(shelf.stop - first, PAGE_SIZE))
            for fragment in rarest_first:
                places = [place for place in places if fragment in cards[place]]
            for place in places:
                yield first + place

    def _count(self, term: str) -> int:
        return self.having(term).bit_count()


# ======================================================================================================================
# errors.py
#
# The one error that a user's mistake raises.
# ======================================================================================================================

class InputError(ValueError):
    """Input that Whittle cannot use. It prints as one line: `file:line: cause`."""

    def __init__(self, cause: str, path: object = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)  # All three, so that it survives the trip back from a worker process.
        self.cause = cause
        self.path = None if path is None else str(path)
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


# ======================================================================================================================
# catalogs/listings.py
#
# The challenge's catalog: JSON Lines, plain or gzipped, read whole or one row at a time.
# ======================================================================================================================

MAX_LINE_BYTES = 1_000_000
BLOCK_BYTES = 32_768  # parsed at once, with the rest of their last line
MAX_UNPACKED_BYTES = 2_000_000_000  # of a gzipped catalog, which has to be held in memory to be read out of order
SMALL_FILE_BYTES = 4_000_000  # held in memory too, which costs little and frees the file

FilePath = str | os.PathLike[str]
DECODER = json.JSONDecoder()
LISTED_PRICE = re.compile(r"\d[\d,]*(?:\.\d+)?")


class ListingFile:
    """A catalog whose rows are read once in order, and afterwards by byte offset."""

    def __init__(self, path: FilePath) -> None:
        self.name = os.fspath(path)
        self._path = os.path.abspath(path)
        self._held: bytes | None = None
        self._stamp = self._current_stamp()

    def rows(self) -> Iterator[tuple[int, Listing]]:
        """Every row with its offset. Blank lines are skipped; anything else that is not a product is an error."""
        return chain.from_iterable(self._blocks())

    def rows_at(self, offsets: Iterable[int]) -> list[Listing]:
        with self._open() as file:
            lines = []
            for offset in offsets:
                file.seek(offset)
                lines.append(_text_of(file.readline()))
        rows: list[Listing] = DECODER.raw_decode(f"[{','.join(lines)}]")[0]  # together is quicker: keys are shared
        return rows

    def _blocks(self) -> Iterator[Iterable[tuple[int, Listing]]]:
        """Lines are parsed many at a time, which is quicker. A block with anything amiss is taken line by line."""
        offset = lines_read = 0
        is_empty = True
        with self._open() as file:
            while block := file.read(BLOCK_BYTES) + file.readline(MAX_LINE_BYTES + 1):
                lines = io.BytesIO(block).readlines()
                offsets = accumulate(map(len, lines), initial=offset)
                if rows := _sound_rows(lines):
                    placed = list(zip(offsets, rows, strict=False))
                else:
                    checked = map(self._checked_row, lines, count(lines_read + 1))
                    placed = [(at, row) for at, row in zip(offsets, checked, strict=False) if row]
                yield placed
                is_empty = is_empty and not placed
                offset += len(block)
                lines_read += len(lines)
        if is_empty:
            raise InputError("the catalog holds no products", self.name)

    def _checked_row(self, line: bytes, number: int) -> Listing | None:
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes", self.name, number)
        try:
            text = _text_of(line)
            if not text:
                return None
            row, end = DECODER.raw_decode(text)
        except UnicodeDecodeError:
            raise InputError("the text is not UTF-8", self.name, number) from None
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"not valid JSON, or cut short: {getattr(error, 'msg', error)}", self.name, number
            ) from None
        if end < len(text) or not isinstance(row, dict):
            raise InputError("the line is not a JSON object", self.name, number)
        if row.get("parent_asin") is None or not str(row["parent_asin"]).strip():
            raise InputError("the row has no parent_asin", self.name, number)
        return row

    def _open(self) -> BinaryIO:
        if self._held is None:
            if self._current_stamp() != self._stamp:
                raise InputError("the catalog has changed since it was read; load it again", self.name)
            try:
                if self.name.lower().endswith(".gz"):
                    self._held = self._unpacked()
                elif self._stamp[0] > SMALL_FILE_BYTES:
                    return open(self._path, "rb")
                else:
                    with open(self._path, "rb") as file:
                        self._held = file.read()
            except (OSError, EOFError, zlib.error) as error:
                raise self._unreadable(error) from None
        return io.BytesIO(self._held)

    def _unpacked(self) -> bytes:
        held = io.BytesIO()
        with gzip.open(self._path) as file:
            while block := file.read(MAX_LINE_BYTES + 1):
                held.write(block)
                if len(block) > MAX_LINE_BYTES and b"\n" not in block:
                    break  # `rows` will name the overlong line; there is no call to unpack the rest
                if held.tell() > MAX_UNPACKED_BYTES:
                    raise InputError(f"it unpacks to over {MAX_UNPACKED_BYTES:,} bytes; unpack it first", self.name)
        return held.getvalue()

    def _current_stamp(self) -> tuple[int, int]:
        try:
            status = os.stat(self._path)
        except OSError as error:
            raise self._unreadable(error) from None
        return status.st_size, status.st_mtime_ns

    def _unreadable(self, error: Exception) -> InputError:
        return InputError(f"cannot read the catalog: {getattr(error, 'strerror', None) or error}", self.name)


def _sound_rows(lines: list[bytes]) -> list[Listing] | None:
    """The rows, if each line is plainly one product."""
    try:
        rows = [row for (row,) in DECODER.decode(f"[[{b'],['.join(lines).decode()}]]")]
        have_ids = all(map(str.strip, map(itemgetter("parent_asin"), rows)))
    except (ValueError, RecursionError, KeyError, TypeError):
        return None
    return rows if have_ids and len(rows) == len(lines) and len(lines[-1]) <= MAX_LINE_BYTES else None


def _text_of(line: bytes) -> str:
    return line.decode().lstrip("\ufeff").strip()  # as utf-8-sig does, at a fraction of its cost a line


def read_listings(path: FilePath) -> list[Product]:
    """The whole catalog. Of two rows with one id, the last wins."""
    products = (product_from_listing(row) for _, row in ListingFile(path).rows())
    return list({product.id: product for product in products}.values())


def product_from_listing(row: Listing) -> Product:
    details = row.get("details")
    return Product(
        id=str(row["parent_asin"]),
        title=str(row.get("title") or ""),
        description="\n".join(_texts(row.get("features")) + _texts(row.get("description"))),
        brand=str(row.get("store") or ""),
        categories=tuple(_texts(row.get("categories"))),
        attributes=tuple((key, str(value)) for key, value in details.items() if value)
        if isinstance(details, dict)
        else (),
        variants=(Variant(price=listed_price(row)),),
        popularity=rating_count(row),
        listing=row,
        rating=listed_rating(row),
    )


def rating_count(row: Listing) -> float:
    """The number of ratings, which real rows also give as text. Anything senseless counts as none."""
    value = row.get("rating_number") or 0
    try:
        count = float(value.replace(",", "") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return count if 0 < count < math.inf else 0.0


def listed_rating(row: Listing) -> float | None:
    """The average rating. Anything senseless counts as none, and so does 0."""
    try:
        rating = float(row.get("average_rating") or 0)
    except (TypeError, ValueError, OverflowError):
        return None
    return rating if 0 < rating <= BEST_RATING else None


def listed_price(row: Listing) -> float | None:
    """The price as a number, from forms such as 12.99 and "from 12.99"."""
    found = LISTED_PRICE.search(str(row.get("price")))
    return float(found[0].replace(",", "")) if found else None


def price_or_nan(row: Listing) -> float:
    price = listed_price(row)
    return math.nan if price is None else price


def _texts(value: Any) -> list[str]:
    return [str(item) for item in (value if isinstance(value, list) else [value]) if item]


# ======================================================================================================================
# catalog_index/cache.py
#
# Where a saved index lies, and the stamp by which it is known to be up to date.
# ======================================================================================================================

INDEX_VERSION = 1
END_BYTES = 65_536  # digested at each end of the catalog; a digest of it all would cost as much as the first reply
LIBRARY_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def index_path(catalog: FilePath, settings: object) -> str:
    """One file for each catalog and settings. The next index of a changed catalog replaces the last."""
    key = hashlib.sha256(ascii((os.path.realpath(catalog), settings)).encode()).hexdigest()[:24]
    return os.path.join(_cache_folder(), "indexes", f"{key}.sqlite")


def stamp_of(settings: object, *files: FilePath) -> str:
    """All that an index depends on: the files, the settings, the code and the machine's way with numbers."""
    return ascii(
        (INDEX_VERSION, sys.byteorder, source_digest(LIBRARY_FOLDER), settings, [_fingerprint(file) for file in files])
    )


def _cache_folder() -> str:
    home = os.path.expanduser("~")
    usual = {"win32": os.environ.get("LOCALAPPDATA") or home, "darwin": os.path.join(home, "Library", "Caches")}
    base = os.environ.get("XDG_CACHE_HOME") or usual.get(sys.platform, os.path.join(home, ".cache"))
    return os.path.join(os.path.abspath(base), "whittle")


def _fingerprint(path: FilePath) -> tuple[int, int, str]:
    with open(path, "rb") as file:
        status, start = os.fstat(file.fileno()), file.read(END_BYTES)
        file.seek(max(status.st_size - END_BYTES, 0))
        return status.st_size, status.st_mtime_ns, hashlib.sha256(start + file.read()).hexdigest()


@lru_cache(maxsize=1)
def source_digest(library: str) -> str:
    """A digest of every module in the library's folder, at any depth, so that edited code never gets an old index.

    Where that folder is not the library, as for a one-file snapshot, there is no telling what the code is. That is an
    error, and no index is then used or built.
    """
    if not all(os.path.isfile(os.path.join(library, name)) for name in ("agent.py", "policy.py")):
        raise FileNotFoundError(f"Whittle's source is not in {library}")
    paths = [os.path.join(folder, name) for folder, _, names in os.walk(library) for name in names]
    digest = hashlib.sha256()
    for path in sorted(path for path in paths if path.endswith(".py")):
        with open(path, "rb") as file:
            digest.update(os.fsencode(path.removeprefix(library)) + b"\0" + file.read())
    return digest.hexdigest()


# ======================================================================================================================
# language/words.py
#
# Text to words: without case or accents, and split at spaces and punctuation.
# ======================================================================================================================

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"  # Japanese, Chinese and Thai put no spaces between words
LETTERS = rf"[^\W\d_{UNSPACED}]+"
WORD = re.compile(rf"{LETTERS}|\d+(?:\.\d+)?|[{UNSPACED}]")
CONTRACTION = re.compile(r"'(?:s|m|d|re|ve|ll)\b|'")
MARKS = re.compile("[\u0300-\u036f]")
PUNCTUATION = str.maketrans("’‘`´–—‑⁄®™©", "''''---/   ")


class Denials(NamedTuple):
    """What a text says that a product is not."""

    denied: set[str]  # the terms of "no wool", "faux leather" and "gluten-free"
    free_of: set[str]  # of those, the ones that stand as a label: "gluten-free"
    rest: str  # the text without those terms


def folded(text: str) -> str:
    """Without case or accents, and with one kind of apostrophe and dash."""
    if not text.isascii():
        spaced = re.sub("(?=[¼½¾])", " ", text).translate(PUNCTUATION)
        text = unicodedata.normalize("NFC", MARKS.sub("", unicodedata.normalize("NFKD", spaced))).replace("⁄", "/")
    return text.casefold()


def words_of(text: str) -> list[str]:
    """Runs of letters, and numbers. "Don't" is `dont`, "men's" is `men`, and "16T" is two words."""
    return WORD.findall(CONTRACTION.sub("", folded(text)))


# ======================================================================================================================
# language/english/common_words.py
#
# The words of English that carry a conversation rather than describe a product.
# ======================================================================================================================

def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Neither indexed nor matched.
STOP_WORDS = word_set("""
    a about also am an and any are as at be been being but by can could did do does for from had has have he her hers
    him his how i if im in into is it its ive just me might my of on or our please shall she should so some such than
    that thats the their them then there these they this those to too us very was we were what when where which while
    who whom why will with would you your yours
""")

# Matched, but heard so often in any conversation that they are weak evidence.
FILLER_WORDS = word_set("""
    able absolutely actually add additional advice afraid after again ago ah ahead aim all almost along already alright
    although always amazing another answer anybody anymore anyone anything anyway anywhere apart appeal appreciate arent
    around ask asked assume available away awesome bad basically because before begin believe beside besides best better
    beyond bit both bother bought bring browse browsing buy buying call came cannot cant care carry catch caught certain
    certainly chance change changed check checking cheer choice choose come comes coming comment concern concerned
    condition consider considering cool correct couldnt count couple course critical crucial curious currently day deal
    dealbreaker decent decide decided decision definite definitely depend detail didnt different disregard doesnt doing
    done dont dunno earlier eh either else end enjoy enough er especially essential etc even ever every everything exact
    exactly example expect expert explore exploring eye fact fairly fan fancy far favorite favourite feel feeling few
    figure final finally find finding fine firm first flexible focus folk forget found further fussy general generally
    get getting give given glad go goes going gone gonna good got gotta great guess gut haha happen happy havent having
    hear heard hello help here hey hi hm hmm hmmm honest honestly hope hopefully hoping however hunt hunting id idea
    ideal ideally ignore ill imagine important importantly include including indeed insist instead interest interested
    interesting isnt item judgement judgment keen keep key kind kinda knew know last lately later lean leaning least
    leave less let lets like liked likely list listed listing lol look looked looking lot love lovely luck main mainly
    make making mandatory many market matter may maybe mean meant mention mentioned mind mine moment more morning most
    mostly much must myself nah name necessary need needed negotiable neither never new next nice no none non nope nor
    not note nothing now obviously off offer often oh ok okay once one only open opinion option other otherwise ought
    out over overall own part particular particularly people perfect perhaps personally pick picky plan planning pls
    plus plz point possible possibly prefer preferably preference preferred pretty previous previously priority probably
    problem product purchase put question quick quite rather real really reason recall reckon recommend recommendation
    regard regarding remember replace replacement request require required requirement rest right said same saw say
    saying scratch search searching second see seeing seek seeking seem seen sell sense settle settled shop shopping
    show showing shown similar simply since someone something sometime somewhat somewhere soon sorry sort sorta sound
    speaking specific specifically start still stock store stuff suggest suggestion suppose sure surprise take taking
    talk tell term thank thanks thing think thinking though thought through thx till time today together told tomorrow
    took totally toward towards tried truly trust try trying two type uh um undecided unless unsure until up upon use
    used usually view vital wait wanna want wanted wasnt way well went whatever whats whether whichever whole wish
    within without wonder wondering wont word work worry worth wouldnt wrong yeah yep yes yet yourself
""")

PLURAL_ONLY = word_set("shorts glasses tights flats canvas lens tennis chassis series christmas")
UNUSUAL_PLURALS = {
    "scarves": "scarf",
    "knives": "knife",
    "shelves": "shelf",
    "leaves": "leaf",
    "lenses": "lens",
    "feet": "foot",
    "teeth": "tooth",
    "mice": "mouse",
    "woman": "women",
    "man": "men",
    "children": "child",
    "ties": "tie",
}


# ======================================================================================================================
# language/english/terms.py
#
# English words to terms, the forms under which shoppers' words and listings are matched: "The Boots" is `boot`.
# ======================================================================================================================

ASCII_WORD = re.compile(r"[a-z]+|[0-9]+(?:\.[0-9]+)?")  # what `words_of` finds in plain text
COMPOUND = re.compile(rf"\b({LETTERS})-(?=({LETTERS}))|([{UNSPACED}])(?=([{UNSPACED}]))")


@lru_cache(maxsize=1 << 14)
def term_of(word: str) -> str:
    """The form under which a word is indexed, or nothing for a word that says nothing about a product."""
    return "" if word in STOP_WORDS else singular(word)


def singular(word: str) -> str:
    if word in UNUSUAL_PLURALS:
        return UNUSUAL_PLURALS[word]
    if len(word) <= 3 or word in PLURAL_ONLY:
        return word
    if len(word) > 4 and word.endswith(("ie", "ies")):
        return word[: word.rindex("ie")] + "y"  # so that hoodie meets hoodies, as battery meets batteries
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if word[-1] == "s" and word[-2] not in "su" else word


def terms_of(text: str) -> list[str]:
    return list(filter(None, map(term_of, words_of(text))))


def listed_term(word: str) -> str:
    """Its singular. "Slip ons" has its plural on a word otherwise too short for one, and "mans" is "man's"."""
    term = word[:-1] if word in ("ons", "ins") else singular(word)
    return UNUSUAL_PLURALS.get(term, term)


def listed_terms(text: str) -> list[str]:
    return [listed_term(word) for word in words_of(text) if word not in STOP_WORDS]


def indexed_terms(text: str) -> set[str]:
    """A text's terms, and its compounds joined up: "T-Shirt" is also `tshirt`."""
    return set(chain.from_iterable(map(_remembered_chunk_terms, text.split())))


def chunk_terms(chunk: str) -> tuple[str, ...]:
    """The `indexed_terms` of what lies between two spaces."""
    if chunk.isascii() and "-" not in chunk and "'" not in chunk:  # most are, and this is quicker
        words = ASCII_WORD.findall(chunk.lower())
        return tuple([singular(word) if word.isalpha() else word for word in words if word not in STOP_WORDS])
    return (*terms_of(chunk), *(singular("".join(parts)) for parts in COMPOUND.findall(folded(chunk))))


_remembered_chunk_terms = lru_cache(maxsize=1 << 16)(chunk_terms)  # catalogs repeat themselves


# ======================================================================================================================
# catalog_index/listing_text.py
#
# A listing as text: all at once for an index, and passage by passage for a close reading.
# ======================================================================================================================

SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_BETWEEN_TERMS = "".join(mark for mark in punctuation if mark not in "'`.-_")  # the others can be part of a term
_PLAINER = bytes.maketrans(
    (ascii_uppercase + _BETWEEN_TERMS).encode(), (ascii_lowercase + " " * len(_BETWEEN_TERMS)).encode()
)

# A listing's own text, and two that many share: its category path, and the names of its details.
ListingText = tuple[str, str, str]


def indexed_text(row: Listing) -> ListingText:
    get = row.get
    try:  # for a row of the usual shape, this is twice as quick as what follows
        details = row["details"]
        own = [get("title") or "", get("store") or "", *details.values()] + row["features"] + row["description"]
        return f"{' '.join(own)} {get('price') or ''}", " ".join([] + row["categories"]), " ".join(details)
    except (KeyError, TypeError, AttributeError):
        return " ".join([text for field in (*SEARCHED_FIELDS, "price") for text in entries_of(get(field))]), "", ""


def chunks_of(text: str) -> list[bytes]:
    """What lies between spaces and most punctuation, in lower case. Bytes are far quicker to work on than text."""
    return text.encode("utf-8", "surrogatepass").translate(_PLAINER).split()


def terms_of_chunk(chunk: bytes) -> tuple[str, ...]:
    return chunk_terms(chunk.decode("utf-8", "surrogatepass"))


def passages_by_field(row: Listing) -> list[list[str]]:
    """What someone might quote, from each field that has anything. The category path counts among the details."""
    title, store, features, details, description, categories = (
        list(entries_of(row.get(field)))
        for field in ("title", "store", "features", "details", "description", "categories")
    )
    sentences = [sentence for paragraph in description for sentence in SENTENCE_END.split(paragraph)]
    return list(filter(None, (title, store, features, sentences, details + categories)))


# ======================================================================================================================
# catalog_index/postings.py
#
# Which products use each term, as a saved index holds it. A term's postings are the numbers of those products.
# ======================================================================================================================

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


# ======================================================================================================================
# catalog_index/saved.py
#
# A saved index: one SQLite file in the cache. It is disposable, so one that does not check out is simply not used.
# ======================================================================================================================

SCHEMA = """
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE pages (number INTEGER PRIMARY KEY, ids TEXT, cards BLOB);
    CREATE TABLE postings (term TEXT PRIMARY KEY, products BLOB);
    CREATE TABLE numbers (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
    CREATE TABLE moves (dialogue TEXT PRIMARY KEY, move TEXT);
"""

Saved = TypeVar("Saved", bound="SavedStore")


def saved_store(kind: type[Saved], settings: object, catalog: FilePath, *others: FilePath) -> Saved | None:
    """The catalog's index, if the cache has one that is whole and up to date."""
    path = index_path(catalog, settings)
    try:
        if not os.path.isfile(path):
            return None
        store = kind(path, catalog)
        is_usable = store.is_whole() and store.stamp() == stamp_of(settings, catalog, *others)
    except (InputError, OSError, sqlite3.Error):
        return None
    return store if is_usable else None


class SavedStore:
    """Opened read-only. The file is only ever replaced whole, so it needs no locks and survives a fork."""

    def __init__(self, path: str, catalog: FilePath) -> None:
        self.path = path
        self._file = ListingFile(catalog)
        address = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23").replace(os.sep, "/")
        self._database = sqlite3.connect(f"file:{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._lock = threading.Lock()

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [Shelf(*fields) for fields in json.loads(self._part("shelves"))]

    @cached_property
    def priors(self) -> Sequence[float]:
        return array("d", self._part("priors"))

    def is_whole(self) -> bool:
        """Whether the file is as long as its own header says."""
        (pages,) = self._row("PRAGMA page_count")
        (page_bytes,) = self._row("PRAGMA page_size")
        return bool(pages * page_bytes == os.path.getsize(self.path))

    def stamp(self) -> str:
        return str(self._part("stamp"))

    def page(self, number: int) -> Page:
        ids, cards = self._row("SELECT ids, cards FROM pages WHERE number = ?", number)
        return Page(json.loads(ids), cards.decode(errors="surrogatepass").split("\n"))

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return list(map(product_from_listing, self.listings(numbers)))

    def listings(self, numbers: Iterable[int]) -> list[Listing]:
        return self._file.rows_at([self._places[number] for number in numbers])

    def having(self, term: str) -> BitSet:
        return next(map(unpacked_postings, self._row("SELECT products FROM postings WHERE term = ?", term)), 0)

    def prices(self) -> Sequence[float]:
        return array("d", self._part("prices"))

    def vocabulary(self) -> Container[str]:
        return SavedVocabulary(frozenset(self._part("words").split()), self)

    def number_of(self, product_id: str) -> int | None:
        return next(iter(self._row("SELECT number FROM numbers WHERE id = ?", json.dumps(product_id))), None)

    def move(self, dialogue: str) -> Any:
        """What the agent decided for this dialogue when the index was built, if it did."""
        return next(map(json.loads, self._row("SELECT move FROM moves WHERE dialogue = ?", dialogue)), None)

    @cached_property
    def _places(self) -> Sequence[int]:
        return array("q", self._part("places"))

    def _part(self, name: str) -> Any:
        return next(iter(self._row("SELECT data FROM parts WHERE name = ?", name)), None)

    def _row(self, query: str, *values: object) -> tuple[Any, ...]:
        try:
            with self._lock:
                return tuple(self._database.execute(query, values).fetchone() or ())
        except sqlite3.DatabaseError as error:
            raise InputError(f"this saved index is damaged ({error}); delete it", self.path) from None


class SavedVocabulary:
    """Words are held in memory, since spelling tries hundreds at a time. Numbers, which are many, are looked up."""

    def __init__(self, words: frozenset[str], store: SavedStore) -> None:
        self._words = words
        self._store = store

    def __contains__(self, term: object) -> bool:
        return term in self._words or (isinstance(term, str) and not term.isalpha() and bool(self._store.having(term)))


# ======================================================================================================================
# settings.py
#
# The constants that a user may change, each a named probability or a stated limit. docs/model.md has the maths.
# ======================================================================================================================

class SettingsFields(NamedTuple):
    # The prior is (ratings + 1) ** prior_exponent, times the two factors.
    prior_exponent: float = 1.0
    price_factor: float = 1.0  # for having a price
    age_factor: float = 1.0  # for each year that a listing is older than the catalog's average

    # Where an unscripted customer's wish comes from. A share of 0 switches that source off.
    verbatim_share: float = 0.33  # the constraint that the script predicts, word for word
    card_share: float = 0.23  # some of its words
    listing_share: float = 0.15  # any phrase of the listing
    mistake_share: float = 0.15  # another product of the category
    filler_share: float = 0.14  # the language at large
    card_phrases: int = 3  # ways to shorten a constraint
    listing_phrases: int = 20  # phrases in a listing

    # A word's chance within a wish, if the wish's source has it; and its chance in the language at large.
    word_chance: float = 0.1
    filler_word_chance: float = 0.2
    rare_word_chance: float = 0.001
    common_word_chance: float = 0.03  # added for a word that every listing has, and in proportion for fewer
    fewest_listings: int = 1_000  # that proportion is of at least this many, as a few listings are not the language

    # The channel from a listing's term to the word heard, relative to the term itself.
    synonym_chance: float = 0.5
    word_form_chance: float = 0.6
    typo_chance: float = 0.6
    words_per_slip: int = 100  # a listed word is read as a slip only for one this many times commoner

    # Retired, all nine: see `RETIRED`.
    title_share: float = 0.25
    type_share: float = 0.10
    brand_share: float = 0.05
    option_share: float = 0.05
    tag_share: float = 0.10
    description_share: float = 0.45
    title_words: int = 5
    tag_words: int = 20
    description_words: int = 40

    # Naming a category.
    unsaid_word_chance: float = 0.2  # that a word of its name is left out
    verbatim_name_ratio: float = 10.0  # how much likelier its words are in their own order
    unnamed_category_chance: float = 0.01

    # What a message does.
    cue_ratio: float = 15.0  # how much likelier a cue word such as "instead" is in the act that it hints at
    misread_sentence_chance: float = 1e-4  # that one of the script's sentences does not do what it says
    aside_chance: float = 0.03  # that a message ignores the question
    unheard_wish_chance: float = 0.05  # that a wish is put in words that no listing has
    unprompted_wish_chance: float = 0.02  # that a wish comes where the script has none
    override_chances: tuple[tuple[int, float], ...] = ((2, 0.01), (3, 0.5), (4, 0.98), (5, 0.9), (6, 0.9), (7, 1.0))

    # How much of the catalog an unscripted turn looks at.
    searched_shelves: int = 30
    searched_products: int = 1_500  # the likeliest on those shelves, whose cards the rough pass reads
    telling_word_products: int = 200  # retired
    negligible_share: float = 0.001  # of the likeliest alternative's probability
    rare_word_products: int = 60  # retired
    followed_candidates: int = 16  # for each turn so far; they are followed through the dialogue, and planned for
    followed_share: float = 0.003  # of the best one's promise, below which one is not followed on the first turn

    # Retired: nothing reads these, or the others in `RETIRED`. Fields keep their places, and new ones go last.
    other_listing_share: float = 0.3
    unlisted_word_chance: float = 0.0004
    filler_ratio: float = 20.0
    right_type_ratio: float = 10.0
    right_shelf_ratio: float = 2.0
    named_shelf_ratio: float = 50.0
    narrower_shelf_chance: float = 0.5

    # A shopper's limits and details: the chance of saying so of a variant that differs, next to one that agrees.
    limit_slip: float = 1e-8  # a price, size or exclusion
    wrong_detail_chance: float = 0.03  # a colour, or a rough price
    wrong_brand_chance: float = 0.002  # retired
    wrong_audience_chance: float = 0.01
    unstated_chance: float = 0.25  # the listing does not say
    same_family_chance: float = 0.5  # navy for blue
    mixed_color_chance: float = 0.6  # black for black and red
    passing_mention_chance: float = 0.2  # an excluded word that is only in the description
    far_price_chance: float = 0.15  # a bound far from the price
    bound_nearness: float = 2.0  # the power by which that chance rises to 1 at the bound
    price_spread: float = 0.12  # of "around", in the logarithm of price
    wrong_option_chance: float = 0.03  # 10% of answers, spread over about four other options, next to 80%
    unpreferred_chance: float = 0.5  # against a preference inferred from earlier visits
    near_option_chance: float = 0.1  # "Black" for "Washed Black"

    # How much of a shop a turn looks at, and its questions.
    examined_products: int = 20_000  # retired, as are the next two
    usually_examined: int = 150
    exact_products: int = 10
    planned_products: int = 150  # the best, and then a sample of the other full matches
    planned_variants: int = 500
    planned_questions: int = 3
    in_view: int = 5  # products that a shopper takes in at a glance
    discount: float = 0.9  # for each question that it takes to get the product in view
    dont_know_chance: float = 0.1
    wrong_answer_chance: float = 0.1
    unseen_share: float = 0.005  # a group with less probability than this out of view is searched no further
    least_gain: float = 0.005  # in the discounted chance of being in view; for less, nothing is asked

    # The planner's search is bounded by work, never by the clock, so that its results repeat.
    planned_candidates: int = 48  # it looks at this many of the likeliest
    exact_candidates: int = 6  # among this many or fewer it tries every question and list
    contenders: int = 4  # among more, it tries this many for each place in the list
    planning_work: int = 20_000  # predicted answers, after which it stops trying alternatives

    max_sessions: int = 2_000  # the least recently heard are forgotten first
    max_message_length: int = 2_000  # characters; the rest of a longer message is not read
    max_words: int = 100  # of a message that is off the script

    scored_products: int = 50  # of a shop, one by one; which products meet which wishes is always exact
    other_type_chance: float = 0.05  # of saying the whole name of one of the shop's types, for a product of another
    unwanted_word_chance: float = 0.1  # an excluded word that is in the title or type, next to the description

    # A shop's prior is (sales + 1) ** (prior_exponent × popularity_power), among the products that fit best.
    popularity_power: float = 0.4

    # A shopper's words, as logarithms of likelihood ratios. `whittle-lab fit` finds these.
    # A word gains its rarity plus common_word_weight, times each of these that applies.
    common_word_weight: float = 1.0
    listed_weight: float = 0.13  # it is anywhere in the listing, in any sense
    exact_weight: float = 0.2  # as itself, and not as a synonym or another form
    title_weight: float = 0.03  # in the title or an option, in any sense
    type_weight: float = 0.03
    label_weight: float = 0.1  # in the brand, an option, a tag or an attribute
    brevity_weight: float = 0.8  # for each word that is only further down, times how much briefer the listing is
    # These count once.
    phrase_weight: float = 1.24  # the listing has every word of one wish
    noun_weight: float = 1.21  # the request's noun is in the title or type
    head_weight: float = 0.45  # and says what the product is
    lead_weight: float = 0.5  # one of the words ends the title's leading phrase
    order_weight: float = 0.03  # for each two words that stand together in the title too
    coverage_weight: float = 2.39  # times the share of the title that was asked for
    letters_weight: float = 2.88  # times the share of the request's letter triples that the title has
    early_weight: float = 0.22  # times the rarity of the words asked for, each less the later it is in the title
    likeness_weight: float = 0.24  # times the title's likeness to those of the other leaders
    denial_weight: float = 1.21  # the listing denies what the shopper excludes
    brand_weight: float = 2.86
    measure_weight: float = 4.56

    # The chance that a shopper cannot answer a question. For a type, audience, colour or size it is dont_know_chance.
    no_budget_chance: float = 0.1
    no_measure_chance: float = 0.15
    no_brand_chance: float = 0.3
    no_attribute_chance: float = 0.5  # any other facet
    sure_enough: float = 0.85  # once a product is this likely, nothing is asked
    price_bands: int = 6  # at most, and one fewer for a short list
    later_pick_doubt: float = 0.25  # the chance that a pick is the wrong one, next to the pick before it
    passed_over_chance: float = 0.3  # of picking an option that rules out the product wanted, if that was in view
    exactly_planned_products: int = 16  # among this many or fewer, every order of questions is tried

    # More about the challenge's unscripted customer.
    other_card_chance: float = 0.2  # that their wishes are passages of the listing, and not the script's card
    miscounted_wishes_chance: float = 0.1  # that they have more wishes than the card does, or fewer
    cut_name_ratio: float = 2.0  # as `verbatim_name_ratio`, for only the last words of a category's name
    listed_slip_chance: float = 0.05  # as `typo_chance`, for a slip in such a name that makes a word the catalog has
    misnamed_category_chance: float = 0.002  # that the category named is not the product's
    renamed_category_ratio: float = 0.5  # of a category named in a correction, next to the first
    order_ratio: float = 3.0  # for each word that follows the one before it in a passage too
    broken_limit_chance: float = 0.02  # of a denial or budget that the product breaks, next to one that it keeps


RETIRED = (
    "title_share",
    "type_share",
    "brand_share",
    "option_share",
    "tag_share",
    "description_share",
    "title_words",
    "tag_words",
    "description_words",
    "other_listing_share",
    "unlisted_word_chance",
    "filler_ratio",
    "right_type_ratio",
    "right_shelf_ratio",
    "named_shelf_ratio",
    "narrower_shelf_chance",
    "wrong_brand_chance",
    "examined_products",
    "usually_examined",
    "exact_products",
    "telling_word_products",
    "rare_word_products",
)


class Settings(SettingsFields):
    """Frozen: make a variation with `Settings(prior_exponent=0.8)` or `settings._replace(...)`."""

    __slots__ = ()

    def __new__(cls, *values: Any, **changes: Any) -> Settings:
        _warn_of_retired(changes)
        return super().__new__(cls, *values, **changes)

    def _replace(self, /, **changes: Any) -> Settings:
        _warn_of_retired(changes)
        return super()._replace(**changes)


def _warn_of_retired(changes: dict[str, Any]) -> None:
    for name in RETIRED:
        if name in changes and changes[name] != SettingsFields._field_defaults[name]:
            warnings.warn(f"the setting {name} is retired, and has no effect", DeprecationWarning, stacklevel=3)


DEFAULTS = Settings()


# ======================================================================================================================
# catalog_index/prior.py
#
# How likely each product is before anything has been said.
# ======================================================================================================================

YEAR = re.compile(r"\b(?:19|20)\d\d\b")


class Traits(NamedTuple):
    """What the prior knows of a product."""

    popularity: float
    priced: bool = False
    year: int | None = None


def traits_of(row: Listing) -> Traits:
    details = row.get("details")
    listed = YEAR.search(str(details.get("Date First Available"))) if isinstance(details, dict) else None
    priced = row.get("price") is not None and listed_price(row) is not None
    return Traits(rating_count(row), priced, int(listed[0]) if listed else None)


def popularity_of(row: Listing) -> Traits:
    """All that the prior needs while price and age are neutral, and far quicker to read."""
    return _rated(rating_count(row))


@lru_cache(maxsize=4096)  # most counts are small, so one record serves many products
def _rated(count: float) -> Traits:
    return Traits(count)


def prior_weights(products: Sequence[Traits], settings: Settings) -> list[float]:
    """In proportion to the prior. A listing with no date is taken to be of average age."""
    if not (settings.price_factor > 0 and settings.age_factor > 0):
        raise InputError("price_factor and age_factor must be above 0")
    years = [product.year for product in products if product.year]
    average = sum(years) / len(years) if years else 0.0
    return [
        (popularity + 1) ** settings.prior_exponent
        * (settings.price_factor if priced else 1.0)
        * (settings.age_factor ** (average - year) if year else 1.0)
        for popularity, priced, year in products
    ]


def supplied_traits(product_id: str, traits: Traits, weights: Mapping[str, float]) -> Traits:
    """With the user's own count, such as sales, in place of the ratings. A product left out has none."""
    weight = weights.get(product_id, 0.0)
    if not isinstance(weight, (int, float)) or not 0 <= weight < math.inf:
        raise InputError(f"the weight of {product_id!r} must be a number, 0 or more, not {weight!r}")
    return traits._replace(popularity=weight)


# ======================================================================================================================
# catalog_index/term_index.py
#
# Which products use each term, for a catalog with no saved index.
#
# Listing every term's products takes several times as long as reading the catalog's words, and a dialogue asks about
# few terms. So each term gets a character as its code, and the whole catalog becomes one string of codes. A term's
# products are found by searching that string, when the term is first heard.
# ======================================================================================================================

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


# ======================================================================================================================
# catalog_index/stores.py
#
# Stores that are built from a catalog and held in memory. `saved.py` has the one that is read from disk.
# ======================================================================================================================

# All that a scan keeps of a product: its id, category and traits, and the place where the rest can be read.
Entry = tuple[str, str, Traits, int]


class InMemoryStore:
    """Numbers the products, puts them on shelves, and gives them a prior that sums to 1."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        distinct = list({entry[0]: entry for entry in entries}.values())  # of two with one id, the last wins
        weights = prior_weights([traits for _, _, traits, _ in distinct], settings)
        total = math.fsum(weights)
        by_category: dict[str, list[tuple[float, str, int]]] = defaultdict(list)
        for (product_id, category, _, place), weight in zip(distinct, weights, strict=True):
            by_category[category].append((-weight, product_id, place))  # negated, so that the likeliest sorts first
        self.priors = array("d")
        self.ids: list[str] = []
        self.places = array("q")
        self.shelves: list[Shelf] = []
        for name in sorted(by_category):
            start = len(self.ids)
            negated_weights, ids, places = zip(*sorted(by_category.pop(name)), strict=True)
            self.priors.extend([-negated / total for negated in negated_weights])
            self.ids += ids
            self.places.extend(places)
            self.shelves.append(Shelf(name, start, len(self.ids), math.fsum(self.priors[start:])))

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {product_id: number for number, product_id in enumerate(self.ids)}


class ListingStore(InMemoryStore):
    """The challenge's catalog, scanned once. A page's cards are built when it is first needed."""

    def __init__(
        self, path: FilePath, settings: Settings = DEFAULTS, weights: Mapping[str, float] | None = None
    ) -> None:
        self.file = ListingFile(path)
        needs_all_traits = settings.price_factor != 1 or settings.age_factor != 1
        read = traits_of if needs_all_traits else popularity_of
        entries = ((str(row["parent_asin"]), category_of(row), read(row), at) for at, row in self.file.rows())
        if weights is not None:
            entries = ((id_, name, supplied_traits(id_, traits, weights), at) for id_, name, traits, at in entries)
        super().__init__(entries, settings)

    def page(self, number: int) -> Page:
        span = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        return Page(self.ids[span], [card_line(row) for row in self.file.rows_at(self.places[span])])

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return list(map(product_from_listing, self.listings(numbers)))

    def listings(self, numbers: Iterable[int]) -> list[Listing]:
        return self.file.rows_at(self.places[number] for number in numbers)

    def having(self, term: str) -> BitSet:
        return self._second_reading[0].having(term)

    def vocabulary(self) -> Container[str]:
        return self._second_reading[0].vocabulary

    def prices(self) -> Sequence[float]:
        return self._second_reading[1]

    @cached_property
    def _second_reading(self) -> tuple[TermIndex, Sequence[float]]:
        """The words and the prices, which the script never needs."""
        prices = array("d", [math.nan]) * len(self.ids)

        def texts() -> Iterator[tuple[int, ListingText]]:
            numbers = dict(zip(self.places, range(len(self.ids)), strict=True))
            for place, row in self.file.rows():
                number = numbers.get(place)
                if number is None:  # a later row has its id
                    continue
                if row.get("price") is not None:
                    prices[number] = price_or_nan(row)
                yield number, indexed_text(row)

        return TermIndex(len(self.ids), texts()), prices


# ======================================================================================================================
# policy.py
#
# The dynamic program that chooses a question and a list of guesses together.
#
# A crowd is the candidates that are still possible, each with a weight. Its value on turn t is
#
#     V(crowd, t) = max over question and list of [reward of the list now + sum over answers of V(who is left, t + 1)]
#
# Weights are not normalised, so a crowd's value already carries the chance of reaching it.
# ======================================================================================================================

Hypothesis = tuple[float, int, Any]  # a weight, a product, and the state of a customer who wants it
# Likeliest first. `Planner` needs each product to be there once, and either all or none to accept guesses.
Crowd = tuple[Hypothesis, ...]
Shown = tuple[int, ...]  # a list of guesses, best first

TOLERANCE = 1e-12  # relative; a move must win by more than rounding error to displace an earlier one
REWARD_PLACES = 12  # rewards that agree to this many places are equal


class Customer(Protocol):
    """What the planner needs of a customer model. Its states and its questions may be any hashable values."""

    def questions(self, states: Iterable[Any]) -> Sequence[Any]:
        """At least one question, the safest first."""

    def answers(self, state: Any, question: Any, turn: int) -> Iterable[tuple[float, Hashable, Any]]:
        """The answers that may come on that turn, each with its chance and the state that it leaves."""

    def accepts_guesses(self, state: Any) -> bool:
        """Whether showing this customer their product ends the search."""


class Rewards:
    """What a hit is worth at each turn and rank, both counted from 1. A slot is one rank on one turn.

    The planner's short cuts hold only if no reward is negative, and none rises with the turn or with the rank.
    """

    def __init__(self, table: Sequence[Sequence[float]]) -> None:
        self.last_turn = len(table)
        self.ranks = len(table[0])
        self.on = dict(enumerate(table, 1))
        slots = [(round(reward, REWARD_PLACES), turn) for turn, row in self.on.items() for reward in row]
        slots.sort(key=lambda slot: -slot[0])  # of equal rewards, the earlier stays first
        # From each turn on, the (reward, turn) of every slot still to come, best first.
        self.slots = {now: [slot for slot in slots if slot[1] >= now] for now in range(1, self.last_turn + 2)}

    def nth_best(self, n: int, turn: int) -> float:
        """The reward of the n-th best slot from this turn on, or 0 if there are not so many."""
        slots = self.slots[turn]
        return slots[n - 1][0] if n <= len(slots) else 0.0


class Move(NamedTuple):
    """A list to show and a question to ask, with the value of playing them and then playing on."""

    value: float
    question: Any
    shown: Shown
    weight: float  # of the crowd that was planned for, by which `value` divides to give an expectation


def weight_of(crowd: Iterable[Hypothesis]) -> float:
    return sum([weight for weight, _, _ in crowd])


def left_after(crowd: Crowd, shown: Shown) -> Crowd:
    """Who is left once these guesses have proved wrong."""
    return tuple([hypothesis for hypothesis in crowd if hypothesis[1] not in shown])


def beats(value: float, other: float) -> bool:
    return value > other * (1 + TOLERANCE)


class Planner:
    """One decision's search. It is exact for small crowds, and narrows for large ones as `Settings` says."""

    def __init__(self, customer: Customer, rewards: Rewards, settings: Settings) -> None:
        self.customer = customer
        self.rewards = rewards
        self.settings = settings
        self._work = 0  # answers predicted so far
        self._values: dict[tuple[Crowd, int], float] = {}
        self._answers: dict[tuple[Any, int], dict[Any, Any]] = {}

    def best_move(self, crowd: Crowd, turn: int) -> Move:
        return self._best(self.moves(crowd, turn), crowd, turn)

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """The best list for each question worth asking."""
        if self.is_settled(crowd, turn):
            value, shown = self._allocation(crowd, turn)
            return iter([Move(value, self._questions(crowd)[0], shown, weight_of(crowd))])
        crowd = crowd[: self.settings.planned_candidates]
        return (self._move(crowd, question, turn, self.settings.contenders) for question in self._questions(crowd))

    def value(self, crowd: Crowd, turn: int) -> float:
        """V(crowd, turn)."""
        if not crowd or turn > self.rewards.last_turn:
            return 0.0
        weight, _, state = crowd[0]
        if len(crowd) == 1 and self.customer.accepts_guesses(state):
            return weight * self.rewards.on[turn][0]
        if (known := self._values.get((crowd, turn))) is None:
            is_settled = self.is_settled(crowd, turn)
            known = self._allocation(crowd, turn)[0] if is_settled else self._searched_value(crowd, turn)
            self._values[crowd, turn] = known
        return known

    def split(self, crowd: Crowd, question: Any, turn: int) -> list[Crowd]:
        """The crowd, divided by what each would answer on the next turn. One who may answer either way is in both."""
        self._work += len(crowd)
        known = self._answers.setdefault((question, turn), {})
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, product, state in crowd:
            if (answers := known.get(state)) is None:
                answers = known[state] = self.customer.answers(state, question, turn + 1)
            for chance, answer, after in answers:
                groups.setdefault(answer, []).append((weight * chance, product, after))
        return [tuple(group) for group in groups.values()]

    def is_settled(self, crowd: Crowd, turn: int) -> bool:
        """Whether no answer can help any more: the turn is the last, or all would answer alike."""
        if turn == self.rewards.last_turn:
            return True
        _, _, first = crowd[0]
        return self.customer.accepts_guesses(first) and all(state == first for _, _, state in crowd)

    def ceiling(self, crowd: Crowd, turn: int) -> float:
        """A value that no move can pass: the likeliest is guessed now, and all others have the next best slot."""
        first, second = self.rewards.nth_best(1, turn), self.rewards.nth_best(2, turn)
        likeliest = max(self._stakes(crowd).values(), default=0.0)
        return likeliest * (first - second) + second * weight_of(crowd)

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        safest, *others = self._questions(crowd)
        tries_others = bool(others) and self._is_small(crowd)
        most = self._move(crowd, safest, turn, contenders=1).value
        if tries_others:
            ceiling = self.ceiling(crowd, turn)
            for question in others:
                if not beats(ceiling, most):
                    break
                value = self._move(crowd, question, turn, contenders=1, to_beat=most).value
                if beats(value, most):
                    most = value
        return most

    def _best(self, moves: Iterator[Move], crowd: Crowd, turn: int) -> Move:
        """Moves are worked out as they are needed, and none is needed once one has reached the ceiling."""
        best = next(moves)
        ceiling = self.ceiling(crowd, turn)
        while beats(ceiling, best.value) and (move := next(moves, None)):
            if beats(move.value, best.value):
                best = move
        return best

    def _questions(self, crowd: Crowd) -> Sequence[Any]:
        return self.customer.questions([state for _, _, state in crowd])

    def _is_small(self, crowd: Crowd) -> bool:
        """Whether to try every question and every list."""
        return len(crowd) <= self.settings.exact_candidates and self._work < self.settings.planning_work

    def _stakes(self, crowd: Crowd) -> dict[int, float]:
        """For each product, the weight that showing it now would win."""
        _, _, state = crowd[0]
        return {product: weight for weight, product, _ in crowd} if self.customer.accepts_guesses(state) else {}

    def _allocation(self, crowd: Crowd, turn: int) -> tuple[float, Shown]:
        """With nothing left to learn, the best slot goes to the likeliest product, the next to the next, and so on."""
        stakes = self._stakes(crowd)
        likeliest_first = sorted(stakes, key=stakes.__getitem__, reverse=True)
        pairs = list(zip(likeliest_first, self.rewards.slots[turn], strict=False))
        value = sum([stakes[product] * reward for product, (reward, _) in pairs])
        return value, tuple([product for product, (_, when) in pairs if when == turn])

    def _move(self, crowd: Crowd, question: Any, turn: int, contenders: int, to_beat: float = 0.0) -> Move:
        lists = ListSearch(self, self._stakes(crowd), self.split(crowd, question, turn), turn)
        value, shown = lists.best_of_all(to_beat) if self._is_small(crowd) else lists.grown(contenders)
        return Move(value, question, shown, weight_of(crowd))


class ListSearch:
    """The best list to show, given the groups into which a question will divide the crowd."""

    def __init__(self, planner: Planner, stakes: dict[int, float], groups: list[Crowd], turn: int) -> None:
        self.planner = planner
        self.stakes = stakes
        self.groups = groups
        self.turn = turn
        self.rewards = planner.rewards.on[turn]
        # A product left out can always have one of the n best slots of its group of n, at no cost to the others.
        # So it is worth at least this much unshown, and a place that pays no more need not be tried.
        self.unshown = dict.fromkeys(stakes, 0.0)
        self.homes: dict[int, list[int]] = {product: [] for product in stakes}  # the groups that each is in
        for home, group in enumerate(groups if stakes else ()):
            slot = planner.rewards.nth_best(len(group), turn + 1)
            for weight, product, _ in group:
                self.unshown[product] += weight * slot
                self.homes[product].append(home)

    def best_of_all(self, to_beat: float) -> tuple[float, Shown]:
        """The value of the best list, and that list. If none is worth more than `to_beat`, that is the value given."""
        likeliest_first = self._by_weight(self.stakes)
        first = likeliest_first[:1]  # guessing the likeliest is never worse than guessing nothing
        others = (shown for shown in self._lists((), likeliest_first) if shown != first)
        most, best = to_beat, first
        for shown in chain([first], others):
            reward = self._reward(shown)
            groups = [left for group in self.groups if (left := left_after(group, shown))]
            if most and not beats(reward + self._sum(self.planner.ceiling, groups), most):
                continue
            value = reward + self._sum(self.planner.value, groups)
            if beats(value, most):
                most, best = value, shown
        return most, best

    def grown(self, contenders: int) -> tuple[float, Shown]:
        """A good list with its value: add the product that gains most, for as long as one gains."""
        best: Shown = ()
        unguessed = [self.planner.value(group, self.turn + 1) for group in self.groups]
        most = sum(unguessed)
        for rank in range(len(self.rewards)):
            before, shown = most, best
            hopes = self._hopes([product for product in self.stakes if product not in shown], rank)
            for product in sorted(hopes, key=hopes.__getitem__, reverse=True)[:contenders]:
                if before + hopes[product] <= most:
                    break
                longer = self._by_weight([*shown, product])
                if beats(value := self._value(longer, unguessed), most):
                    most, best = value, longer
            if best == shown:
                break
        return most, best

    def _lists(self, shown: Shown, lighter: Shown) -> Iterator[Shown]:
        """Every list that begins as `shown` does and could be the best, each in order of weight."""
        if len(shown) == len(self.rewards):
            return
        hopes = self._hopes(lighter, len(shown))
        for place, product in enumerate(lighter):
            if hopes[product] > 0:
                yield (*shown, product)
                yield from self._lists((*shown, product), lighter[place + 1 :])

    def _sum(self, worth: Callable[[Crowd, int], float], groups: list[Crowd]) -> float:
        """What the groups are worth on the next turn, by some measure."""
        return sum([worth(group, self.turn + 1) for group in groups])

    def _by_weight(self, products: Iterable[int]) -> Shown:
        return tuple(sorted(products, key=self.stakes.__getitem__, reverse=True))

    def _hopes(self, products: Iterable[int], rank: int) -> dict[int, float]:
        """For each product, the most that putting it at this rank can gain."""
        reward = self.rewards[rank]
        return {product: self.stakes[product] * reward - self.unshown[product] for product in products}

    def _reward(self, shown: Shown) -> float:
        return sum([self.stakes[product] * reward for product, reward in zip(shown, self.rewards, strict=False)])

    def _value(self, shown: Shown, unguessed: list[float]) -> float:
        """A list's value, given each group's with no guess. Only the groups that it takes from are worked out again."""
        value = sum(unguessed) + self._reward(shown)
        for home in sorted({home for product in shown for home in self.homes[product]}):
            value += self.planner.value(left_after(self.groups[home], shown), self.turn + 1) - unguessed[home]
        return value


# ======================================================================================================================
# user_model.py
#
# The challenge's scripted customer, byte for byte, as pure functions.
#
# `openings` and `replies` give everything the customer might say next, with its chance. The posterior compares
# that with what was heard, and the planner looks ahead through it.
# ======================================================================================================================

Ask = str | None

OTHER = "other"
ATTRIBUTES = (OTHER, "feature", "material", "color", "style", "size", "use_case", "budget", "brand", "category")
ATTRIBUTE_PATTERNS = {
    "budget": re.compile(r"budget|(?:\$|<=|under)\s*\d"),
    "material": re.compile("|".join(CARD_MATERIALS)),
    "color": re.compile("color|black|white|blue|red|pink|green"),
    "size": re.compile("size|sizing|width|wide|narrow"),
    "style": re.compile("department|style|fit|sleeve|neck"),
    "use_case": re.compile("hiking|running|gym|winter|outdoor|work"),
}

# What a message does, and the script's sentence for it.
REQUIRES, PREFERS, EXPLORES = "requires", "prefers", "explores"
TELLS, HAS_NO_MORE, SHRUGS, OVERRIDES, NUDGES = "tells", "has no more", "shrugs", "overrides", "nudges"
ASIDE = "aside"  # never scripted: a message that is no part of the dialogue, and changes nothing
SENTENCES = {
    REQUIRES: "I'm looking for {category}. A key requirement is: {told}.",
    EXPLORES: "I'm looking for {category}, but I'm still exploring.",
    PREFERS: "I'm looking for {category}. {told}",
    TELLS: "For that, what matters is: {told}.",
    HAS_NO_MORE: "I don't have an additional preference for {attribute}.",
    SHRUGS: "I don't have a preference for {ask}; please use your judgment.",
    OVERRIDES: "Actually, ignore my earlier preference. What I need is: {told}.",
    NUDGES: "Those options are not quite right yet. Ask me about one specific attribute.",
}
SEPARATOR = "; "
TOLD_AT_ONCE = 2

# The official mix of scenarios. Browsing and boundary sessions open alike, and part at the first question.
BUYING_SHARE, BROWSING_SHARE, OVERRIDE_SHARE, BOUNDARY_SHARE = 0.40, 0.40, 0.15, 0.05
SHRUG_CHANCE = BOUNDARY_SHARE / (BROWSING_SHARE + BOUNDARY_SHARE)
OVERRIDE_CHANCES = {3: 0.5, 4: 1.0}  # on each turn, given that it has not come yet


class Mind(NamedTuple):
    """All that decides what the customer says from here on."""

    untold: Card  # the constraints not yet told
    may_shrug: bool = False  # whether the first question may get "use your judgment"
    override: str | None = None  # the constraint of a change of mind that is still to come

    @property
    def accepts_guesses(self) -> bool:
        """Whether a list that holds the product ends the session. None does before a change of mind."""
        return self.override is None


Utterance = tuple[str, Card]  # what a message does, and the constraints it tells
Outcome = tuple[float, Utterance, Mind]  # its chance, and the mind that it leaves


def openings(card: Card) -> list[Outcome]:
    """The three ways in which a session for this card may open."""
    return [
        (BUYING_SHARE, (REQUIRES, card[:1]), Mind(_without(card, card[:1]))),
        (BROWSING_SHARE + BOUNDARY_SHARE, (EXPLORES, ()), Mind(card, may_shrug=True)),
        (OVERRIDE_SHARE, (PREFERS, card[-1:]), Mind(card, override=card[0])),
    ]


def replies(mind: Mind, ask: Ask, turn: int, override_chances: Mapping[int, float] = OVERRIDE_CHANCES) -> list[Outcome]:
    """What may be said on `turn`, when the agent has just asked `ask`."""
    untold, may_shrug, override = mind
    if not ask:
        answer: Utterance = (NUDGES, ())
        after = mind
    else:
        told = _told(untold, ask)
        answer = (TELLS if told else HAS_NO_MORE, told)
        after = Mind(_without(untold, told), may_shrug=False, override=override)
    # An override takes the answer's place. A shrug may too, but only for the first question.
    if override is not None and (chance := override_chances.get(turn, 0.0)):
        overriding: Outcome = (chance, (OVERRIDES, (override,)), Mind(_without(untold, (override,))))
        return [overriding] if chance == 1 else [overriding, (1 - chance, answer, after)]
    if may_shrug and ask:
        return [(SHRUG_CHANCE, (SHRUGS, ()), Mind(untold)), (1 - SHRUG_CHANCE, answer, after)]
    return [(1.0, answer, after)]


def sentence(utterance: Utterance, category: str = "", ask: Ask = None) -> str:
    """The script's exact words for an utterance."""
    act, told = utterance
    attribute = ask if ask in ATTRIBUTES else OTHER
    return SENTENCES[act].format(category=category, told=SEPARATOR.join(told), ask=ask, attribute=attribute)


@lru_cache(maxsize=8192)
def attribute_of(constraint: str) -> str:
    """The question that draws this constraint out, besides `other`."""
    text = constraint.lower()
    return next((name for name, pattern in ATTRIBUTE_PATTERNS.items() if pattern.search(text)), "feature")


def _told(untold: Card, ask: str) -> Card:
    if ask == OTHER or ask not in ATTRIBUTES:
        return untold[:TOLD_AT_ONCE]
    return tuple([constraint for constraint in untold if attribute_of(constraint) == ask][:TOLD_AT_ONCE])


def _without(card: Card, told: Card) -> Card:
    return tuple([constraint for constraint in card if constraint not in told]) if told else card


class ScriptedCustomer:
    """The script as the planner sees it."""

    def __init__(self, spent: Container[str] = (), override_chances: Mapping[int, float] = OVERRIDE_CHANCES) -> None:
        self.unspent = [attribute for attribute in ATTRIBUTES if attribute not in spent] or [OTHER]
        self.override_chances = override_chances

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        """Those worth trying, the safest first."""
        cards = {mind.untold for mind in minds}
        constraints = {constraint for card in cards for constraint in card}
        if max(map(len, cards)) <= TOLD_AT_ONCE and not any(SEPARATOR in text for text in constraints):
            return self.unspent[:1]  # `other` draws out all that is left, and no two cards can join into one message
        answerable = {self.unspent[0], *map(attribute_of, constraints)}
        return [attribute for attribute in self.unspent if attribute in answerable]

    def answers(self, mind: Mind, question: str, turn: int) -> list[tuple[float, object, Mind]]:
        """Each answer as it is heard, since different constraints can join into one message."""
        return [
            (chance, (act, SEPARATOR.join(told)), after)
            for chance, (act, told), after in replies(mind, question, turn, self.override_chances)
        ]

    def accepts_guesses(self, mind: Mind) -> bool:
        return mind.accepts_guesses


class OffScriptCustomer(ScriptedCustomer):
    """A customer whose wishes the script only guesses at. A narrow question might draw nothing, so none is tried."""

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        return self.unspent[:1]


# ======================================================================================================================
# challenge/turns.py
#
# A challenge session as the agent keeps it: a tuple of turns, and nothing else.
# ======================================================================================================================

class Turn(NamedTuple):
    """A message, and the agent's reply to it once there is one."""

    number: int
    message: str
    ask: Ask = None
    shown: tuple[int, ...] = ()


def dialogue_key(turns: Sequence[Turn], top_k: int) -> str:
    """The name under which a saved index keeps the move for this dialogue."""
    return json.dumps([top_k, *turns])


# ======================================================================================================================
# challenge/traces.py
#
# Inverse inference: follow one product through a dialogue, and see how well it explains each turn.
# ======================================================================================================================

Minds = dict[Mind, float]  # the states that the customer may be in, with their chances
ELIMINATION = "elimination"  # the kind of factor that a list gives, once the customer has passed it over


class Trace(NamedTuple):
    """How likely the dialogue is, step by step, if the customer wants one particular product."""

    minds: Minds  # after the last message, summing to 1
    said: list[float]  # for each turn, the likelihood of its message
    still_talking: list[float]  # for each turn, the chance that its list did not end the session
    likelihood: float  # all of those, multiplied

    @property
    def acceptance_chance(self) -> float:
        """The chance that the customer accepts guesses by now."""
        return sum([chance for mind, chance in self.minds.items() if mind.accepts_guesses])


# Given a turn's place in the dialogue and the mind before it (None at the opening): the outcomes that could
# have produced its message, each with its chance times the likelihood of the words heard.
Explainer = Callable[[int, Mind | None], list[Outcome]]


def trace_of(product: int, turns: Sequence[Turn], explain: Explainer) -> Trace:
    """The forward algorithm over the customer's hidden state. It stops at the first thing it cannot explain."""
    minds: Minds = {}
    said: list[float] = []
    still_talking: list[float] = []
    likelihood = 1.0
    for place, turn in enumerate(turns):
        minds = _minds_after(place, minds, explain)
        after_message = after_list = sum(minds.values())
        said.append(after_message)
        if not after_message:
            return Trace({}, said, [*still_talking, 1.0], 0.0)
        if product in turn.shown:  # then only a customer who does not yet accept guesses would have gone on
            minds = {mind: chance for mind, chance in minds.items() if not mind.accepts_guesses}
            after_list = sum(minds.values())
        still_talking.append(after_list / after_message)
        if not after_list:
            return Trace({}, said, still_talking, 0.0)
        likelihood *= after_list
        minds = {mind: chance / after_list for mind, chance in minds.items()}
    return Trace(minds, said, still_talking, likelihood)


def _minds_after(place: int, before: Minds, explain: Explainer) -> Minds:
    """For each mind, the chance of saying this turn's message and being left in that mind."""
    minds: Minds = {}
    for mind, chance in before.items() if place else [(None, 1.0)]:
        for fit, _, after in explain(place, mind):
            minds[after] = minds.get(after, 0.0) + chance * fit
    return minds


def factors_of(turns: Sequence[Turn], traces: Mapping[int, Trace], kinds: Sequence[str]) -> list[Factor]:
    """The traces turned on their side: a factor for each message, and one for each list that was passed over."""
    factors = []
    for place, (turn, kind) in enumerate(zip(turns, kinds, strict=True)):
        reached = {product: trace for product, trace in traces.items() if place < len(trace.said)}
        said = {product: trace.said[place] for product, trace in reached.items()}
        factors.append(Factor(kind, turn.message, said, 0.0, turn.number))
        passed = {product: reached[product].still_talking[place] for product in turn.shown if product in reached}
        if passed:
            factors.append(Factor(ELIMINATION, "shown, and the customer kept talking", passed, 1.0, turn.number))
    return factors


# ======================================================================================================================
# challenge/crowds.py
#
# From an inference to a crowd: the weighted candidates that the planner plans for.
# ======================================================================================================================

class Inference(Protocol):
    """A customer model, inverted on one dialogue."""

    def candidates(self, count: int) -> dict[int, Trace]:
        """The likeliest products that explain the dialogue, each with its trace."""

    def customer(self) -> Customer:
        """The customer, as the planner should expect them to go on."""

    def belief(self) -> Belief:
        """The whole posterior, which costs more than the candidates do."""


def acceptance_chance(priors: Sequence[float], candidates: Mapping[int, Trace]) -> float:
    """The probability that the customer accepts guesses, so that a list shown now can end the session."""
    if not candidates:
        return 1.0
    weights = {product: priors[product] * trace.likelihood for product, trace in candidates.items()}
    accepting = sum(weights[product] * trace.acceptance_chance for product, trace in candidates.items())
    return accepting / sum(weights.values())


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace], negligible: float) -> Crowd:
    """Each candidate in its likeliest state of mind, the likeliest candidate first.

    A list matters only if the customer accepts guesses, so the plan supposes that they do, unless that chance is
    negligible.
    """
    accepts = acceptance_chance(priors, candidates) > negligible
    crowd = []
    for product, trace in candidates.items():
        minds = {mind: chance for mind, chance in trace.minds.items() if mind.accepts_guesses == accepts}
        if minds:
            weight = priors[product] * trace.likelihood * sum(minds.values())
            crowd.append((weight, product, max(minds, key=minds.__getitem__)))
    return tuple(sorted(crowd, key=lambda hypothesis: (-hypothesis[0], hypothesis[1])))


# ======================================================================================================================
# challenge/explanation.py
#
# A posterior as plain data, for `Agent.explain`: which products lead, which did before this turn, and why.
# ======================================================================================================================

EXPLAINED = 10  # the most products in `candidates`, and in `fallen`
FORMER_LEADERS = 20  # the most in `before`
QUESTION_VALUE_DIGITS = 9  # questions whose values agree this far are tied, and keep their order


def explanation(
    index: CatalogIndex,
    belief: Belief,
    turn: int,
    speaker: str,
    acceptance_chance: float,
    questions: Iterable[tuple[str, float]],
) -> dict[str, Any]:
    """The data that `Agent.explain` returns. It has four lists of products:

    - `candidates`: the likeliest now.
    - `before`: the likeliest without this turn's evidence, with the probability that each had then.
    - `fallen`: those of `before` that are not candidates, and lost the most probability.
    - `displaced`: the rest of `before` that are not candidates, so that every former leader is accounted for.
    """
    leaders = belief.top(EXPLAINED)
    before = _former_leaders(index, belief, turn)
    losses = {product: had - belief.probability(product) for product, had in before.items() if product not in leaders}
    fallen = _greatest_losers(losses)
    displaced = [product for product in losses if product not in fallen]
    best_questions = sorted(questions, key=lambda pair: -round(pair[1], QUESTION_VALUE_DIGITS))
    return {
        "turn": turn,
        "customer": speaker,
        "counts": acceptance_chance,
        "candidates": _product_rows(index, belief, leaders),
        "before": [{"parent_asin": index.id(product), "probability": had} for product, had in before.items()],
        "fallen": _product_rows(index, belief, fallen),
        "displaced": _product_rows(index, belief, displaced),
        "questions": [{"attribute": attribute, "value": value} for attribute, value in best_questions],
    }


def _former_leaders(index: CatalogIndex, belief: Belief, turn: int) -> dict[int, float]:
    """The likeliest products without this turn's evidence, best first, with their probabilities. None at the opening.

    They can differ from the last reply's candidates, since a new message can change how the earlier ones are read.
    """
    earlier = [factor for factor in belief.factors if _turn_learnt(factor) < turn]
    if not earlier:
        return {}
    before = index.belief(earlier)
    return {product: before.probability(product) for product in before.top(FORMER_LEADERS)}


def _turn_learnt(factor: Factor) -> int:
    """The turn on which a factor became known. That a list was passed over shows only when the next message comes."""
    return factor.turn + 1 if factor.kind == ELIMINATION else factor.turn


def _greatest_losers(losses: dict[int, float]) -> list[int]:
    """The products that lost the most probability, the greatest loss first."""
    losers = [product for product, loss in losses.items() if loss > 0]
    return nlargest(EXPLAINED, losers, key=losses.__getitem__)


def _product_rows(index: CatalogIndex, belief: Belief, products: list[int]) -> list[dict[str, Any]]:
    """Each product with its probability, which is in proportion to its prior times its factors."""
    records = index.store.products(products)
    return [
        {
            "parent_asin": record.id,
            "title": record.title,
            "probability": belief.probability(product),
            "prior": index.priors[product],
            "factors": _factor_rows(belief, product),
        }
        for product, record in zip(products, records, strict=True)
    ]


def _factor_rows(belief: Belief, product: int) -> list[dict[str, Any]]:
    """How well the product explains each piece of evidence, in order, up to the first that rules it out."""
    rows = []
    for factor in belief.factors:
        value = factor.of(product)
        rows.append({"turn": factor.turn, "kind": factor.kind, "evidence": factor.evidence, "value": value})
        if value == 0:
            break
    return rows


# ======================================================================================================================
# challenge/rewards.py
#
# What the challenge pays for a hit.
# ======================================================================================================================

LAST_TURN = 10
SCORED_RANKS = 10
SLOTS = LAST_TURN * SCORED_RANKS  # no more products than this can ever be shown, so the rest cannot matter


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])


# ======================================================================================================================
# challenge/sentences.py
#
# Recognising the script's sentences in a message, whatever fills their slots.
# ======================================================================================================================

OPENER = SENTENCES[EXPLORES].partition("{")[0]
CATEGORY_END = re.compile(r"[.,] ")


class ScriptSentence(NamedTuple):
    """A message as one of the script's sentences: "For that, what matters is: wool." tells "wool"."""

    act: str
    told: str


def sentences_fitting(message: str, category: str = "") -> list[ScriptSentence]:
    """The script's sentences that a message could be, the most particular first."""
    found = []
    for act, template in SENTENCES.items():
        head, has_slot, rest = template.replace("{category}", category).partition("{")
        slot, _, tail = rest.partition("}")
        fits = message.startswith(head) and message.endswith(tail) if has_slot else message == head
        if fits:
            filling = message[len(head) : len(message) - len(tail)]
            found.append(ScriptSentence(act, filling if slot == "told" else ""))
    return found


def shelves_opened(index: CatalogIndex, message: str) -> list[Shelf]:
    """The categories that a scripted opening could name. There can be several, since a name may hold a full stop."""
    if not message.startswith(OPENER):
        return []
    names = (message[len(OPENER) : end.start()] for end in CATEGORY_END.finditer(message))
    return [index.shelf_named[name] for name in names if name in index.shelf_named]


# ======================================================================================================================
# challenge/scripted.py
#
# Which products would have made the scripted customer say this?
# ======================================================================================================================

NEAR_MISS_PRODUCTS = 500  # the likeliest of a shelf, among which near misses are looked for
MISTAKE_CHANCE = 0.03  # of saying a constraint that the card lacks, next to one that it has


def _has_no_more(turn: Turn) -> bool:
    return any(act == HAS_NO_MORE for act, _ in sentences_fitting(turn.message))


class ScriptInference:
    """Predicts each candidate's messages and compares them with those heard."""

    def __init__(self, index: CatalogIndex, turns: Sequence[Turn], asides: Container[int] = ()) -> None:
        """`asides` holds the places of messages to pass over."""
        self.asides = asides
        self.index = index
        self.turns = turns
        self.shelves = shelves_opened(index, turns[0].message)

    def candidates(self, count: int) -> dict[int, Trace]:
        """The likeliest products that explain everything. A shelf is in order of prior, so the search stops early."""
        return dict(pair for shelf in self.shelves for pair in islice(self._survivors(shelf), count))

    def customer(self) -> ScriptedCustomer:
        spent = {asked.ask for asked, answer in pairwise(self.turns) if asked.ask and _has_no_more(answer)}
        return ScriptedCustomer(spent)

    def belief(self) -> Belief:
        """The whole posterior, with the factor that felled each product of the category."""
        traces = {p: self._trace(p, shelf) for shelf in self.shelves for p in range(shelf.start, shelf.stop)}
        kinds = ["negative" if _has_no_more(turn) else "positive" for turn in self.turns]
        return self.index.belief(factors_of(self.turns, traces, kinds))

    def near_misses(self, count: int, candidates: Container[int]) -> tuple[int, ...]:
        """The likeliest other products of the category that have not been shown, if some wishes were mistakes."""
        shown = {product for turn in self.turns for product in turn.shown}
        weights = {}
        for shelf in self.shelves:
            fragments = self._fragments(shelf)
            for product in range(shelf.start, shelf.stop)[:NEAR_MISS_PRODUCTS]:
                if product not in candidates and product not in shown:
                    card = "\t".join(self.index.card(product))
                    mistakes = sum([fragment not in card for fragment in fragments])
                    weights[product] = self.index.priors[product] * MISTAKE_CHANCE**mistakes
        return tuple(nlargest(count, weights, weights.__getitem__))

    def _survivors(self, shelf: Shelf) -> Iterator[tuple[int, Trace]]:
        for product in self.index.holders(shelf, self._fragments(shelf)):
            trace = self._trace(product, shelf)
            if trace.likelihood:
                yield product, trace

    def _fragments(self, shelf: Shelf) -> list[str]:
        """Text that a card must contain, however the messages are split into constraints. It only saves work."""
        told = [found.told for turn in self.turns for found in sentences_fitting(turn.message, shelf.name)[:1]]
        return [piece.rstrip(";") for text in told for piece in text.split(SEPARATOR) if piece]

    def _trace(self, product: int, shelf: Shelf) -> Trace:
        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            ask = self.turns[place - 1].ask
            if mind is None:
                outcomes = openings(self.index.card(product))
            elif place in self.asides:
                return [(1.0, (ASIDE, ()), mind)]
            else:
                outcomes = replies(mind, ask, self.turns[place].number)
            return [outcome for outcome in outcomes if self._is_heard(place, sentence(outcome[1], shelf.name, ask))]

        return trace_of(product, self.turns, explain)

    def _is_heard(self, place: int, predicted: str) -> bool:
        return predicted == self.turns[place].message


# ======================================================================================================================
# challenge/unscripted/places.py
#
# Where words stand in a message. A word's place is its number, from 0.
# ======================================================================================================================

WIDEST_GAP = 1  # other words that may stand between two of a wish, or of a category's name
# A comma does not end a phrase within a list of alternatives: "leather, suede or brass".
PHRASE_END = r",(?!(?: ?[\w-]+,){0,5} ?(?:[\w-]+ )?n?or )|[;:()]|[.!?](?!\d)| - |\b(?:and|but)\b|$"

Places = frozenset[int]
Placed = TypeVar("Placed")


def runs_of(items: Sequence[Placed], place_of: Callable[[Placed], int]) -> Iterator[Sequence[Placed]]:
    """The items, parted wherever there is a wider gap between two."""
    start = 0
    for stop in range(1, len(items)):
        if place_of(items[stop]) - place_of(items[stop - 1]) > WIDEST_GAP + 1:
            yield items[start:stop]
            start = stop
    yield items[start:]


def places_between(text: str, start: int, end: int) -> range:
    """Of the words that lie between two characters."""
    return range(len(words_of(text[:start])), len(words_of(text[:end])))


def places_after(text: str, marks: str) -> set[int]:
    """Of the words that follow any of these marks."""
    return {len(words_of(text[:at])) for at, character in enumerate(text) if character in marks}


def rest_of_phrase(text: str, start: int) -> range:
    """The places of the words from this character to the end of its phrase."""
    return places_between(text, start, start + next(re.finditer(PHRASE_END, text[start:])).start())


def first_words(text: str, count: int) -> str:
    """The text, up to where its next word would begin."""
    return text[: bisect_right(range(1, len(text) + 1), count, key=lambda end: len(words_of(text[:end])))]


# ======================================================================================================================
# language/english/spelling.py
#
# What else a written word might have been meant for: slips of the finger, and other forms of the word.
# ======================================================================================================================

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
SOUND_ALIKE = ("aeiouy", "cks", "sz")
ENDINGS = ("ed", "ing", "y", "ly", "ish", "er", "s")
SHORTEST_RESPELLED = 4
LONGEST_RESPELLED = 20


def slips(word: str) -> set[str]:
    """The spellings one slip away. Numbers and short words are never respelled: there a slip is another word."""
    if not (SHORTEST_RESPELLED <= len(word) <= LONGEST_RESPELLED and word.isalpha()):
        return set()
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {
        *(head + tail[1:] for head, tail in cuts if tail),
        *(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1),
        *(head + letter + tail[1:] for head, tail in cuts if tail for letter in _confusable(tail[0])),
        *(head + letter + tail for head, tail in cuts for letter in ascii_lowercase),
    } - {word}


def relatives(word: str) -> set[str]:
    """Forms that may share the word's root, as stripe, striped and stripy do. Most are not words at all."""
    if len(word) < 3 or not word.isalpha():
        return set()
    stems = [word[: -len(ending)] for ending in ENDINGS if word.endswith(ending) and len(word) - len(ending) >= 3]
    roots = {word, *stems, *(stem + "e" for stem in stems), *(stem[:-1] for stem in stems if stem[-1] == stem[-2])}
    bases = {base for root in roots for base in (root.removesuffix("e"), root + root[-1])}
    return {*roots, word + "s", *(base + ending for base in bases for ending in ENDINGS[:3])} - {word}


def _confusable(letter: str) -> str:
    """Letters that sound like this one, or lie beside it."""
    alike = "".join(group for group in SOUND_ALIKE if letter in group)
    for row, keys in enumerate(KEYBOARD):
        if (at := keys.find(letter)) >= 0:
            return alike + "".join(near[max(at - 1, 0) : at + 2] for near in KEYBOARD[max(row - 1, 0) : row + 2])
    return alike


# ======================================================================================================================
# language/english/synonyms.py
#
# General synonyms of shopping English. A shop adds its own in its settings file.
# ======================================================================================================================

Synonyms = tuple[tuple[str, ...], ...]


def _groups(text: str) -> Synonyms:
    return tuple(tuple(word.strip() for word in group.split(",")) for group in text.split(";") if group.strip())


# Any member of a group may stand for any other.
SYNONYMS = _groups("""
    women, ladies, lady, female; men, guys, gents, gentlemen, male; kids, child, youth, junior; boys, lads;
    baby, infant, newborn; toddler, tot; girls, gals;

    t shirt, tee, tshirt; shirt, blouse, top; shirt, button up, button down; tank, sleeveless, singlet, vest;
    camisole, cami; sweater, jumper, pullover, knit, knitwear; cardigan, cardi; hoodie, hooded, sweatshirt;
    turtleneck, polo neck, roll neck, mock neck, high neck; crew neck, crewneck, round neck; jacket, coat, outerwear;
    coat, overcoat, parka; raincoat, rain jacket, anorak; trench, trenchcoat; blazer, sport coat, suit jacket;
    vest, waistcoat, gilet; pants, trousers, slacks, bottoms; pants, chinos;
    jeans, denim; leggings, tights; joggers, sweatpants, track pants; dress, gown, frock;
    jumpsuit, romper, playsuit, one piece, boiler suit; overalls, dungarees;
    pajamas, pyjamas, pjs, sleepwear, nightwear; underwear, undies, underpants, briefs, panties, knickers;
    lingerie, intimates; bra, bralette, brassiere; swimsuit, swimwear, bathing suit, swimming costume;
    robe, bathrobe, dressing gown; socks, hosiery; clothing, clothes, apparel, garment; costume, outfit;
    activewear, sportswear; poncho, cape;

    shoes, footwear; sneakers, trainers, kicks, runners, tennis shoes; boots, booties; loafers, slip on, moccasins;
    heels, pumps, stilettos; sandals, slides, flip flops; oxfords, brogues, derby, lace up; sole, outsole;
    insole, footbed; wellies, wellingtons, rain boots;

    bag, handbag, purse; bag, tote; backpack, rucksack, knapsack, daypack; wallet, billfold, card holder; clutch, pouch;
    luggage, suitcase, baggage; duffel, duffle, holdall; crossbody, shoulder bag, satchel; hat, cap, headwear;
    beanie, toque, knit cap, woolly hat; hat, fedora; hat, beanie; scarf, shawl, stole; mittens, mitts;
    sunglasses, shades, sunnies; glasses, eyeglasses, spectacles, eyewear; tie, necktie; jewelry, jewellery;
    necklace, pendant, chain; bracelet, bangle, cuff; earrings, studs; ring, band; watch, wristwatch, timepiece;
    gem, gemstone, stone, jewel; crystal, rhinestone; perfume, fragrance, cologne, scent;

    sofa, couch, settee; rug, carpet, mat; cushion, pillow; blanket, throw; duvet, comforter, quilt; curtains, drapes;
    lamp, light; mug, cup; pot, planter; bottle, flask; wardrobe, closet; dresser, drawers; faucet, tap; trash, rubbish;
    tv, television; phone, smartphone, mobile, cellphone; laptop, notebook; headphones, headset, earphones, earbuds;
    cable, cord, lead, wire; wireless, cordless; charger, adapter; fridge, refrigerator; torch, flashlight; case, cover;
    diaper, nappy; stroller, pushchair, pram; wrench, spanner; allen, hex; bike, bicycle, cycle; saddle, seat;
    tire, tyre; handlebar, bar; fender, mudguard; fixie, fixed gear; rack, carrier; pump, inflator;
    holder, mount; rear, back, tail;

    color, colour, shade, hue; polyester, poly; spandex, elastane, lycra; fabric, cloth, textile, material;
    rayon, viscose; nylon, polyamide; wool, woolen, woollen, woolly, merino; aluminum, aluminium, alloy; suede, nubuck;
    leather, calfskin, lambskin, cowhide; faux, fake, synthetic, imitation, vegan, artificial; genuine, real, authentic;
    wood, wooden, timber; ceramic, porcelain, stoneware; fur, furry, shearling; fleece, sherpa; straw, raffia;
    metal, metallic;

    floral, flower, flowery; plaid, tartan, check, checked, checkered, gingham; stripe, striped, pinstripe;
    dot, dotted, polka, spot, spotted; print, pattern, patterned, printed, graphic; plain, solid; camo, camouflage;
    simple, basic, minimal, classic; shiny, glossy, sheen, shimmer, metallic, polished, shine; sparkly, glitter, sequin;
    sheer, see through, transparent, translucent; clear, transparent; vintage, retro; distressed, ripped, faded, worn;
    frayed, raw edge, unfinished; ruffle, frill; fringe, tassel; western, cowboy;
    loose, relaxed, oversized, baggy, roomy, slouchy; slim, skinny, fitted, tight, snug, tailored;
    flowy, floaty, flowing, draped, drapey; cropped, short; long, maxi, floor length; mini, short;
    backless, open back, low back; high waisted, high rise;
    mandarin, band collar, stand collar, grandad; closure, fastening, fastener, clasp; zip, zipper;
    velcro, hook and loop; snap, popper; hidden, concealed, invisible; removable, detachable;
    foldable, folding, collapsible, packable; strap, band;

    lightweight, light; thin, fine, slim, narrow, delicate; thick, chunky, heavy, heavyweight; wide, broad;
    large, big, huge, oversized; small, little, tiny, mini, compact; round, circular, circle; tall, high;
    soft, gentle, plush; comfortable, comfy, comfort; warm, cozy, cosy, insulated, thermal; stretchy, stretch, elastic;
    durable, sturdy, tough, rugged, strong, robust, long lasting; breathable, airy, ventilated, vented;
    waterproof, water resistant, rainproof, weatherproof; non slip, anti slip, grippy, grip; fast, quick, rapid;
    easy, simple, effortless; stylish, fashionable, trendy, chic; elegant, classy, dressy, formal; casual, everyday;
    beautiful, pretty, lovely, gorgeous; premium, high quality, luxury; perfect, ideal; suitable, appropriate;
    beginner, novice, entry level; expert, advanced, pro, professional; handmade, handcrafted; double, dual, two, twin;
    gift, present; warranty, guarantee; manufacturer, maker, producer; made, built, crafted, constructed; design, style;
    dimensions, measurements, size; package, packaging, parcel, box; item, product; pack, set, bundle;
    budget, price, cost; around, approximately, roughly; imported, overseas, foreign; wash, launder, clean;
    department, section; discontinued, retired; adjustable, customizable; athletic, sport, sporty; running, jogging;
    hiking, trekking; gym, workout, fitness, exercise; outdoor, outside; vacation, holiday; fall, autumn; inch, inches;
    ounce, oz; pound, lb, lbs; centimeter, cm; millimeter, mm; liter, litre; usa, america, american;
    italy, italian; france, french; japan, japanese; germany, german; spain, spanish; gray, grey; purple, violet;
""")

# These only often go together. They help the agent to rank, but in a shop they would pass one thing off as another.
LOOSE_SYNONYMS = _groups("""
    rechargeable, usb; puffer, down, quilted, padded; pure, 100; perforated, holes; tooth, t; drawstring, drawcord, tie;
    flared, a line, swing; pleat, fold; gloves, mittens, mitts;
""")


# ======================================================================================================================
# language/wish.py
#
# One thing that a shopper wants, or does not.
# ======================================================================================================================

TYPE, WORDS, BRAND, COLOR, AUDIENCE, SIZE, PRICE = "type", "words", "brand", "color", "audience", "size", "price"
AROUND = "around"  # a price to be near
ORDER = "order"  # its value is one of the orders below
ANSWER = "answer"  # one of the options offered for a facet
ANY = "any"  # a facet that does not matter
FIRST_KINDS = (
    TYPE,
    WORDS,
    BRAND,
    COLOR,
    AUDIENCE,
    SIZE,
    PRICE,
    AROUND,
    ORDER,
    ANSWER,
    ANY,
)  # all that version 1 stores
MEASURE = "measure"  # its facet is the dimension, such as length
CODE = "code"  # a SKU, barcode or model number
SALE = "sale"  # reduced in price
LIKE = "like"  # similar to one product

# Dimensions: what products can be measured, and so sorted, by.
LENGTH, WEIGHT, VOLUME = "length", "weight", "volume"
LOAD = "load"  # a weight that it bears, and not its own
RATING = "rating"  # the average of a product's reviews, out of 5
POPULARITY, DISCOUNT, DATE = "popularity", "discount", "date"

CHEAPEST, DEAREST, CHEAP = FIRST_ORDERS = ("cheapest", "most expensive", "cheap")  # all that version 1 stores
MOST_POPULAR, MOST_REDUCED, BEST_RATED, NEWEST = "most popular", "biggest discount", "best rated", "newest"
LIGHTEST, HEAVIEST, SHORTEST, LONGEST = "lightest", "heaviest", "shortest", "longest"
SMALLEST, BIGGEST, BRIGHTEST, MOST_POWERFUL = "smallest", "biggest", "brightest", "most powerful"
ANYTHING = "anything"  # the scope of a standing wish that is about no one kind of product
EITHER = " or "  # joins the alternatives in a value
KIDS = "kids"  # the one audience that a listing must name in order to suit it


class Wish(NamedTuple):
    """It prints as a shopper would read it: `no leather`, `size M`, `up to 200`."""

    kind: str
    value: str = ""
    words: str = ""  # the words it came from
    negated: bool = False
    low: float | None = None  # the bounds of a price or a measure, both included
    high: float | None = None
    facet: str = ""  # the question that it answers, or what it measures
    scope: str = ""  # for a standing wish, the kind of product that it is about
    remembered: bool = False  # from memory, and not from this conversation
    inferred: bool = False  # from repeated choices, and so only a weak preference
    product: str = ""  # the id of the one that it refers to, as "like Ridge Parka" does

    @property
    def meaning(self) -> Wish:
        """Equal for two wishes that ask the same in different words."""
        return self._replace(words="", remembered=False, inferred=False)

    @property
    def topic(self) -> str:
        """What it is about, named as the facet that would ask for it."""
        return self.facet or (PRICE if self.kind == AROUND else self.kind)

    def __str__(self) -> str:
        if self.remembered:
            return f"{self.meaning} ({'inferred' if self.inferred else 'remembered'})"
        if self.facet == AUDIENCE and (self.kind == ANY or self.negated):
            return "for someone else" if self.negated else "for anyone"
        if self.kind == ANY:
            return f"any {self.facet}"
        if self.kind == ANSWER and self.negated:
            return f"another {self.facet}"
        text = f"size {self.value}" if self.topic == SIZE else self.value
        return f"{'no' if self.kind in (WORDS, TYPE, CODE) else 'not'} {text}" if self.negated else text


# ======================================================================================================================
# language/english/things.py
#
# General words for what shops sell, what it is made of, and whom it is for. All are singular terms.
# ======================================================================================================================

PRODUCT_NOUNS = word_set("""
    anorak armchair backpack bag bangle basket battery beany bed belt bicycle bike bikini blanket blazer blender blouse
    book boot bottle bowl bra bracelet brooch camera camisole candle cap cardigan carpet chair charger chino clock
    clutch coat computer console couch cup curtain cushion desk doll dress dresser drill drone earring fedora fridge
    glasses glove goggle gown guitar hammer handbag hat headphone helmet hoody jacket jean jersey jumper jumpsuit kettle
    keyboard knife lamp laptop lawnmower legging lipstick loafer mattress microwave mirror mitt mitten monitor mug
    necklace oven pajama pan pant parka perfume phone piano pillow plate poncho printer pullover purse raincoat ring
    robe romper rucksack rug sandal scarf shampoo shirt shoe shorts skateboard ski skirt slipper smartphone sneaker
    snowboard soap sock sofa speaker stroller suit suitcase sunglass surfboard sweater sweatshirt swimsuit table tablet
    tee television tent tights toaster top tote towel toy trainer trouser tshirt tunic turtleneck tv umbrella underwear
    vase vest wallet wardrobe watch
""")
MATERIALS = word_set("""
    acrylic alpaca aluminium aluminum bamboo brass canvas carbon cashmere ceramic chiffon clay copper corduroy cotton
    denim down feather fleece fur glass hemp latex leather linen lycra merino metal mohair nickel nylon plastic
    polyester porcelain rayon rubber satin silicone silk spandex steel suede titanium tweed velvet viscose wood wool
""")
# Excluding the first excludes the rest.
KINDS_OF = {
    "leather": ("suede", "nubuck", "calfskin", "lambskin", "cowhide", "sheepskin"),
    "wool": ("merino", "lambswool", "woolen", "woollen"),
    "fur": ("shearling", "mink"),
    "nut": ("peanut", "almond", "walnut", "cashew", "pecan", "hazelnut", "pistachio", "macadamia"),
    "dairy": ("milk", "cream", "cheese", "butter", "yogurt", "yoghurt", "whey"),
    "gluten": ("wheat", "barley", "rye", "spelt", "semolina"),
    "synthetic": ("polyester", "nylon", "acrylic", "polyamide"),
}
ANIMAL_MATERIALS = "animal materials"  # what a vegan avoids
_FROM_ANIMALS = word_set("""
    alpaca angora beeswax buckskin calf cashmere deerskin down feather fur goatskin horsehair lamb leather mohair
    ostrich pigskin python shellac silk snakeskin wool yak
""")
KINDS_OF["animal material"] = tuple(kind for name in sorted(_FROM_ANIMALS) for kind in (name, *KINDS_OF.get(name, ())))

WOMEN, MEN = "women", "men"
AUDIENCES = {
    **dict.fromkeys(word_set("women lady female wmn"), WOMEN),
    **dict.fromkeys(word_set("men guy male gent"), MEN),
    **dict.fromkeys(word_set("kid child boy girl toddler youth infant"), KIDS),
}
# Someone a gift is for. Sons and daughters may be of any age, so they give only a gender.
RELATIONS = {
    **dict.fromkeys(word_set("wife girlfriend mum mom mother sister daughter aunt niece grandma grandmother"), WOMEN),
    **dict.fromkeys(word_set("husband boyfriend dad father brother son uncle nephew grandpa grandfather"), MEN),
}
# After another noun these name the product, even in a shop that sells none: a phone case is no phone.
PART_NOUNS = word_set("adapter case cleaner cover filter holder lid mount protector rack refill stand strap")


# ======================================================================================================================
# catalog_index/lexicon.py
#
# The noisy channel between a shopper's words and a catalog's terms: spelling, word forms and synonyms.
# ======================================================================================================================

LONGEST_PHRASE = 3
LONGEST_SPLIT = 20  # letters of a word in which a missing space is looked for
CACHED_WORDS = 2048

Terms = tuple[str, ...]


class Sense(NamedTuple):
    """Something that a word may stand for. A product has it if it has all the terms."""

    terms: Terms
    chance: float  # relative to the exact word


class Word(NamedTuple):
    """A word as it was written, and all that it may stand for."""

    text: str
    term: str  # empty for a stop word
    senses: tuple[Sense, ...]  # only those that the catalog uses
    is_filler: bool  # heard so often in any conversation that it tells little

    @property
    def is_telling(self) -> bool:
        return bool(self.term) and not self.is_filler


class Lexicon:
    """Reads text as words, each with the senses that this catalog has."""

    def __init__(self, index: CatalogIndex, settings: Settings, synonyms: Synonyms = ()) -> None:
        self.index = index
        self.settings = settings
        self._groups = (*SYNONYMS, *LOOSE_SYNONYMS, *synonyms)
        self._senses = lru_cache(CACHED_WORDS)(self._senses_alone)

    def read(self, text: str, most: int | None = None) -> list[Word]:
        """Each word with its senses, including those it shares with its neighbours, as "polo neck" or "seat post"."""
        texts = words_of(text)[:most]
        shared: list[dict[Terms, float]] = [{} for _ in texts]
        for places, (terms, chance) in self._phrases_in(texts):
            for place in places:
                shared[place][terms] = max(shared[place].get(terms, 0.0), chance)
        return list(map(self._word, texts, shared))

    def _word(self, text: str, shared: dict[Terms, float]) -> Word:
        term = term_of(text)
        if not term:
            return Word(text, term, (), is_filler=False)
        is_filler = text in FILLER_WORDS or term in FILLER_WORDS
        compounds = [Sense(terms, chance) for terms, chance in shared.items() if chance == 1]
        if is_filler and compounds:  # the "non" of "non-slip" tells as much as the whole does
            return Word(text, term, tuple(compounds), is_filler=False)
        own = self._senses(text)
        senses = own | {terms: max(chance, own.get(terms, 0.0)) for terms, chance in shared.items()}
        return Word(text, term, tuple(map(Sense._make, senses.items())), is_filler)

    @cached_property
    def _synonyms(self) -> dict[Terms, list[Terms]]:
        """From a phrase, stop words and all, to the terms of each phrase that means the same."""
        table: dict[Terms, list[Terms]] = {}
        for group in self._groups:
            for phrase in group:
                others = [tuple(terms_of(other)) for other in group if other != phrase]
                table.setdefault(tuple(map(singular, words_of(phrase))), []).extend(filter(None, others))
        return table

    def _senses_alone(self, word: str) -> dict[Terms, float]:
        """What one word may stand for: itself, a synonym, another form of it, or a word that it is a slip for."""
        settings, term = self.settings, term_of(word)
        senses = dict.fromkeys(self._synonyms.get((term,), ()), settings.synonym_chance)
        if word not in FILLER_WORDS and term not in FILLER_WORDS:
            senses |= {(form,): settings.word_form_chance for form in sorted(relatives(term))}
            if (term,) not in self._synonyms and term not in PRODUCT_NOUNS:  # a word in those tables is no slip
                is_known = any(map(self._is_used, [(term,), *senses]))
                corrections = self._corrections_of_known(word) if is_known else self._corrections_of_unknown(word)
                senses = corrections | senses
        senses[term,] = 1.0
        return {terms: chance for terms, chance in senses.items() if chance and self._is_used(terms)}

    def _corrections_of_known(self, word: str) -> dict[Terms, float]:
        """A word that the catalog has is taken as a slip only for one that is far commoner."""
        holders = self.index.count(term_of(word))
        if holders * self.settings.words_per_slip > len(self.index):
            return {}
        enough = self.settings.words_per_slip * max(holders, 1)
        listed = [term for term in _respellings(word) if term in self.index.vocabulary]
        return {(term,): self.settings.typo_chance for term in listed if self.index.count(term) > enough}

    def _corrections_of_unknown(self, word: str) -> dict[Terms, float]:
        """Any listed word one slip away, or a synonym of such a spelling; failing a listed word, two run together."""
        settings, spellings = self.settings, _respellings(word)
        meant: list[Terms] = [(term,) for term in spellings if term in self.index.vocabulary]
        synonyms = [terms for term in spellings for terms in self._synonyms.get((term,), ())]
        second_hand = dict.fromkeys(synonyms, settings.typo_chance * settings.synonym_chance)
        return second_hand | dict.fromkeys(meant or _splits(word), settings.typo_chance)

    def _phrases_in(self, words: Sequence[str]) -> Iterator[tuple[range, Sense]]:
        """The places of each run of words that has a sense as a whole, with that sense."""
        for start in range(len(words)):
            for stop in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
                for sense in self._senses_together(words[start:stop]):
                    yield range(start, stop), sense

    def _senses_together(self, words: Sequence[str]) -> Iterator[Sense]:
        for terms in self._synonyms.get(tuple(map(singular, words)), ()):
            if self._is_used(terms):
                yield Sense(terms, self.settings.synonym_chance)
        if len(words) == 2 and all(word.isalpha() and term_of(word) for word in words):
            compound = singular("".join(words))
            if compound in self.index.vocabulary and compound not in FILLER_WORDS:
                yield Sense((compound,), 1.0)

    def _is_used(self, terms: Terms) -> bool:
        return all(term in self.index.vocabulary for term in terms)


def _respellings(word: str) -> list[str]:
    return sorted(set(map(singular, slips(word))))


def _splits(word: str) -> list[Terms]:
    """The word as two with the space left out, as "vneck" or "woolsocks". The first never has just two letters."""
    cuts = range(1, min(len(word), LONGEST_SPLIT) - 2) if word.isalpha() else ()
    pairs = [(singular(word[:cut]), singular(word[cut:])) for cut in cuts]
    return [(first, second) for first, second in pairs if len(first) != 2]


# ======================================================================================================================
# challenge/unscripted/points.py
#
# How much a word tells. Likelihood ratios are kept as whole points, so that sets of products can add them up.
# ======================================================================================================================

POINTS_PER_NAT = 2  # so that a point is a ratio of 1.65
LEAST_RATIO = 1e-30  # stands for 0, which has no logarithm

Gains = tuple[tuple[int, Terms], ...]  # the points that a word gives a text with each of its senses, best first


def points_of(ratio: float) -> int:
    return round(POINTS_PER_NAT * math.log(max(ratio, LEAST_RATIO)))


def ratio_of(points: int) -> float:
    return math.exp(points / POINTS_PER_NAT)


def surprise(word: Word, index: CatalogIndex, settings: Settings) -> float:
    """How much likelier a word is within a wish drawn from a text that has it, than in the language at large."""
    if word.is_filler:
        return settings.word_chance / settings.filler_word_chance
    # No more products can have all of a sense's terms than have its rarest.
    holders = max((min(map(index.count, terms)) * chance for terms, chance in word.senses), default=0)
    share = holders / max(len(index), settings.fewest_listings)
    return settings.word_chance / (settings.rare_word_chance + settings.common_word_chance * share)


def gains_of(word: Word, index: CatalogIndex, settings: Settings) -> Gains:
    strength = surprise(word, index, settings)
    return tuple(sorted(((points_of(1 + chance * strength), terms) for terms, chance in word.senses), reverse=True))


def points_in(vocabulary: Container[str], words: Iterable[Gains]) -> int:
    """What the words give one text."""
    total = 0
    for gains in words:
        for points, terms in gains:
            if terms[0] in vocabulary and terms[-1] in vocabulary:
                total += points
                break
    return total


def tally_of(words: Iterable[Gains], having: Callable[[str], BitSet]) -> Tally:
    """What the words give every text, where `having` gives the texts with a term."""
    tally = Tally()
    for gains in words:
        credited = 0
        for points, terms in gains:
            holders = without(having_sense(terms, having), credited)
            tally.add(holders, points)
            credited |= holders
    return tally


def having_sense(terms: Terms, having: Callable[[str], BitSet]) -> BitSet:
    return reduce(and_, map(having, terms))


# ======================================================================================================================
# challenge/unscripted/categories.py
#
# Which category was meant. The doubt is kept: each shelf gets a factor, and none is ever ruled out.
# ======================================================================================================================

class Naming(NamedTuple):
    """How a message names one shelf."""

    fit: float  # how much likelier that shelf makes the message than one that it does not name
    places: Places  # of the words that do so


UNNAMED = Naming(1.0, frozenset())


class CategoryEvidence:
    """What a dialogue says about the category.

    The customer names the product's own shelf, or else a wrong one, which a later message may put right.
    """

    def __init__(
        self,
        namings: Mapping[Shelf, Naming],
        renamings: Mapping[Shelf, Naming],
        misnamed_chance: float,
        index: CatalogIndex,
        settings: Settings,
    ) -> None:
        self._namings = namings
        self._index = index
        named, renamed = _weights_of(namings), _weights_of(renamings)
        self.likeliest = max(named, key=named.__getitem__, default=None)

        # How well a wrong name explains the words, for any shelf and for each one that is named later.
        all_named, all_renamed = math.fsum(named.values()), math.fsum(renamed.values())
        self._misnamed = misnamed_chance * all_named
        self._renamed = {
            shelf: settings.renamed_category_ratio * all_named * naming.fit / all_renamed
            for shelf, naming in renamings.items()
        }
        self.unnamed_fit = UNNAMED.fit + self._misnamed

        weights = {shelf: shelf.mass * self.fit(shelf) for shelf in (*namings, *renamings)}
        total = math.fsum(weights.values()) + self.unnamed_fit
        plausible = [shelf for shelf, weight in weights.items() if weight >= settings.negligible_share * total]
        plausible.sort(key=weights.__getitem__, reverse=True)
        self.plausible = {shelf: weights[shelf] / total for shelf in plausible}  # with the chance of each

    @property
    def likeliest_places(self) -> Places:
        return self._namings[self.likeliest].places if self.likeliest else frozenset()

    def fit(self, shelf: Shelf) -> float:
        return self._namings.get(shelf, UNNAMED).fit + self._misnamed + self._renamed.get(shelf, 0.0)

    def readings(self, shelf: Shelf) -> dict[Places, float]:
        """Which words name a category, if the product is on this shelf: each possibility with its chance."""
        fit, places = self._namings.get(shelf, UNNAMED)
        if places == self.likeliest_places:
            return {places: 1.0}
        own_chance = fit / self.fit(shelf)
        return {places: own_chance, self.likeliest_places: 1 - own_chance}

    @cached_property
    def tally(self) -> Tally:
        """Each product's fit, in points."""
        by_points: dict[int, BitSet] = {}
        for shelf in self._namings.keys() | self._renamed.keys():
            if points := points_of(self.fit(shelf) / self.unnamed_fit):
                by_points[points] = by_points.get(points, 0) | shelf.products
        tally = Tally()
        for points, products in by_points.items():
            tally.add(products, points)
        return tally

    @cached_property
    def plausible_products(self) -> BitSet:
        return sum(shelf.products for shelf in self.plausible)

    @cached_property
    def neighbours(self) -> list[tuple[BitSet, float]]:
        """The products that the one wanted may be confused with, in three rings, with the chance of each product."""
        first = self.plausible.get(self.likeliest, 0.0) if self.likeliest else 0.0
        plausible = math.fsum(self.plausible.values())
        rings = [
            (self.likeliest.products if self.likeliest else 0, first),
            (self.plausible_products, plausible - first),
            (self._index.everything, 1 - plausible),
        ]
        return [(products, chance / products.bit_count()) for products, chance in rings if chance > 0]


def _weights_of(namings: Mapping[Shelf, Naming]) -> dict[Shelf, float]:
    return {shelf: shelf.mass * naming.fit for shelf, naming in namings.items()}


# ======================================================================================================================
# language/english/cues.py
#
# Words that hint at what a message does. They are evidence, weighed with what the catalog can explain.
# ======================================================================================================================

CHANGE_CUES = word_set("""
    actually backtrack cancel change changed changing correct correction disregard ditch drop earlier forget ignore
    instead meant mistake misspoke nevermind oops previous previously rather reconsider reconsidered rethink rethought
    retract revise scrap scratch swap switch switching update wait wrong
""")
FIRM_CUES = word_set("""
    absolutely condition critical crucial dealbreaker definitely essential insist key main mandatory must necessary
    needs negotiable priority require required requirement vital
""")
TENTATIVE_CUES = word_set("""
    bonus fancy guess ideally inclined leaning liked maybe nice perhaps possible possibly prefer preferably preference
    probably suppose tempted
""")
BROWSING_CUES = word_set("""
    browse browsing curious decided explore exploring ideas inspiration open options suggestions sure undecided unsure
    yet
""")
NO_MORE_CUES = word_set("additional all covered covers else everything extra further more nope nothing")
SHRUG_CUES = word_set("""
    bothered call care choose decide either flexible fussed fussy indifferent judgement judgment leave mind opinion pick
    picky surprise trust whatever whichever
""")


# ======================================================================================================================
# language/english/numbers.py
#
# Numbers as people type them: 1,200, 19,90, 1.5k, forty-two, nine and a half.
# ======================================================================================================================

ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SMALL = {word: n for n, word in enumerate(ONES.split())} | {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
LARGE = {"hundred": 100, "thousand": 1000, "grand": 1000}

# A title's number may be written in any of these ways. The numerals of one letter mean too much else.
_ROMAN = {2: "ii", 3: "iii", 4: "iv", 6: "vi", 7: "vii", 8: "viii", 9: "ix", 11: "xi", 12: "xii", 13: "xiii", 14: "xiv"}
_ROMAN |= {15: "xv", 16: "xvi"}
NUMERALS = [(str(n), word, _ROMAN.get(n, word)) for word, n in SMALL.items() if 1 < n <= 20]

_SMALL = rf"(?:(?:{'|'.join(TENS.split())})(?:[ -](?:{'|'.join(ONES.split()[1:10])})\b)?|{'|'.join(ONES.split())})\b"
_LARGE = rf"(?:a |{_SMALL}[ -])?(?:(?:thousand {_SMALL} )?hundred|thousand|grand)\b(?: (?:and )?{_SMALL})?"
_POINT = rf" point(?: {_SMALL})(?: (?:{'|'.join(ONES.split()[:10])})\b)?"
SPELT = rf"(?:{_LARGE}|{_SMALL}{_POINT}|(?!one\b(?! and a half)){_SMALL})"  # "one" alone is mostly a pronoun
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d?)?|\d{1,9}(?:[.,]\d\d?)?)(?![.,]?\d)(?:k\b)?"
NUMBER = rf"(?<![\w.])(?:{_DIGITS}|{SPELT})(?: 1/2| and (?:a )?half)?"
FEW = rf"\b(?:{'|'.join(word for word, number in SMALL.items() if 0 < number <= 12)})\b"
ANY_NUMBER = re.compile(rf"\d|\b(?:{'|'.join([*SMALL, *LARGE])}|half|quarter|dozen)\b")


def number_in(text: str) -> float:
    """The value of text that matches `NUMBER`."""
    whole, halves = re.subn(" 1/2| and (?:a )?half", "", text)
    if whole[0].isdigit():
        digits = re.sub(r",(?=\d{3})", "", whole).replace(",", ".")
        return (float(digits[:-1]) * 1000 if digits.endswith("k") else float(digits)) + halves / 2
    whole, _, decimals = whole.partition(" point ")
    total = 0
    for word in re.findall("[a-z]+", whole):
        rest = total % 1000  # "hundred" multiplies only the five of "two thousand five hundred"
        total += max(rest, 1) * LARGE[word] - rest if word in LARGE else SMALL.get(word, 0)
    digits = "".join(f"{number_in(part):g}" for part in re.findall(_SMALL, decimals))  # "zero five", "seventy-six"
    return float(f"{total}.{digits}") + halves / 2


# ======================================================================================================================
# language/acts.py
#
# What words may do in a conversation, other than state or revise a wish.
# ======================================================================================================================

class Act(Enum):
    """A rule only proposes one. Its clause must bear it out: "more" turns the page, but not in "more pockets"."""

    # About products
    POINTS = auto()  # "the second one". The detail has places from 0, or from the end if negative; or a pronoun
    MAY_POINT = auto()  # "b", "the second": a place too, but these words have other uses
    ASKS = auto()  # the words that open a question. The detail is WHETHER, WHICH, OPEN, HAVE or nothing
    ASPECT = auto()  # what is asked for. The detail is a facet, a dimension such as weight, or one of those below
    NAMES_ASPECT = auto()  # "price": the same details, in words that ask for nothing by themselves
    COMPARES = auto()
    CONTRASTS = auto()  # "than"
    LIKENS = auto()  # "similar"
    TAKES = auto()  # "add to cart"
    # No rule proposes these
    SORTS = auto()  # "which is cheaper?", said of a long list
    REJECTS = auto()  # a pointer under a negation: "not b"
    NAMES_THE_GONE = auto()  # talk of a product that is sold out
    # On the list and the wishes
    MORE = auto()  # the detail is the number of a page, if one is named
    BACK = auto()  # to the previous page
    COUNTS = auto()
    RANGE = auto()  # "what do you sell"
    SINGLES_OUT = auto()  # "the strongest", with nothing to say of what
    UNDOES = auto()
    RAISES = auto()  # "I can go higher"
    EXCEEDS = auto()  # "lighter". The detail is the order that leads that way, such as "lightest"
    RESIZES = auto()  # "a size up". The detail is "biggest" or "smallest"
    # Everything else
    GREETS = auto()
    THANKS = auto()
    LEAVES = auto()
    WAITS = auto()  # "ok", "let me think"
    COMPLAINS = auto()
    WONDERS = auto()  # "are you a bot"
    SEEKS_ADVICE = auto()  # "how do I stop"
    SEEKS_A_PICK = auto()  # "which do you recommend"
    MEASURES_UP = auto()  # "I'm 180 cm tall"
    BUSINESS = auto()  # the detail is a topic
    FOREIGN = auto()  # a common word of another language
    CHATS = auto()  # a word of the conversation, such as "page", that does nothing by itself


IT, THEM, BOTH, THREE, FIRST_TWO, LAST_TWO = "it", "them", "both", "three", "first two", "last two"
WHETHER, WHICH, OPEN, HAVE = "whether", "which", "open", "have"  # "is it", "which is", "what is", "do you have it"
MATERIAL, STOCK, DETAILS, ORIGIN = "material", "stock", "details", "origin"
RANK = "rank"  # why a product is where it is

# The topics of a shop's business. An owner may answer others too.
RETURNS, DELIVERY, ORDERS, CONTACT, PAYMENT = "returns", "delivery", "orders", "contact", "payment"
DISCOUNTS, SIZING, WARRANTY, HOURS = "discounts", "sizing", "warranty", "hours"
GIFT_CARDS = "gift cards"  # in a shop that lists none as a product
SERVICES = "services"  # any other, such as repairs or gift wrap
TOPICS = (RETURNS, DELIVERY, ORDERS, CONTACT, PAYMENT, DISCOUNTS, SIZING, WARRANTY, HOURS, GIFT_CARDS, SERVICES)


# ======================================================================================================================
# language/readings.py
#
# The engine of every language's rules. Each proposes what a span of a message may mean, and nothing is chosen here.
# ======================================================================================================================

class Cue(Enum):
    """What words do, other than state a wish."""

    # Between phrases
    PAUSE = auto()  # a comma
    STOP = auto()  # a full stop, or "but"
    AND = auto()
    OR = auto()
    ENDS_PHRASE = auto()  # "in", "that", "please"
    ATTACHES = auto()  # "with", "has": what follows is a detail of the product, and not a new one
    # On the wishes that follow, or those of the clause
    NEGATES = auto()
    OWNS = auto()  # "already has": it negates a kind of thing, and not a word
    RETRACTS = auto()  # "forget"
    DISMISSES = auto()  # "that doesn't slip": there is nothing in it to look for
    SHRUGS = auto()  # "doesn't matter"
    ALLOWS = auto()  # "is fine"
    WIDENS = auto()  # "too"
    ADDS = auto()
    CORRECTS = auto()
    INTRODUCES = auto()  # "show me"
    ASKS_IF_SOLD = auto()  # "do you sell"
    NAMES_FACET = auto()  # "the colour"; the reading's detail says which
    # On the list shown
    RESTARTS = auto()
    REJECTS = auto()  # the detail is a place in the list, or nothing for all of it
    CHEAPER = auto()
    DEARER = auto()
    # Frames around a wish
    HABIT = auto()  # "I always wear"
    BUYS = auto()  # "I always buy", which may be for someone else
    PERIOD = auto()  # "until June"
    ONCE = auto()  # "just this time"
    CHANGED = auto()  # "these days"
    CEASES = auto()  # "no longer"
    ALLERGY = auto()
    FOR_SELF = auto()
    FOR_OTHER = auto()


class Found(NamedTuple):
    """What a rule's pattern matched, in a shop with this currency."""

    match: re.Match[str]
    currency: str

    def part(self, name: str) -> str:
        """The text of a named group, or nothing if the pattern or the match lacks it."""
        return self.match.groupdict().get(name) or ""


class Rule(NamedTuple):
    """One way of saying something. Its pattern is matched against folded text, in whole words.

    A group named `it` marks the words that are read, and the rest of the pattern is then only their context.
    A reading's likelihood is `chance × (floor + the share of the products in play that bear its wish out)`.
    """

    name: str
    pattern: str
    examples: Mapping[str, str]  # a sentence, and the label of a wish, or else the words, that the rule finds in it
    cues: tuple[Cue, ...] = ()
    wishes: Callable[[Found], Iterable[Wish]] | None = None  # alternatives
    detail: Callable[[Found], str] | None = None
    chance: float = 0.3
    floor: float = 1.0  # 1 where the words settle it, and 0 where only the catalog can
    needs_number: bool = False
    act: Act | None = None


class Reading(NamedTuple):
    """What the characters from `start` up to `end` of the folded message may mean."""

    start: int
    end: int
    rule: str
    chance: float
    wish: Wish | None = None
    cues: tuple[Cue, ...] = ()
    detail: str = ""
    floor: float = 1.0
    act: Act | None = None


def proposals(rule: Rule, text: str, currency: str = "") -> Iterator[Reading]:
    """Every reading that one rule finds in folded text."""
    pattern = _compiled(rule.pattern)
    read = "it" if "it" in pattern.groupindex else 0
    position = 0
    while match := pattern.search(text, position):
        found = Found(match, currency)
        start, end = match.span(read)
        detail = rule.detail(found) if rule.detail else ""
        wishes: Iterable[Wish | None] = rule.wishes(found) if rule.wishes else [None]
        for wish in wishes:
            yield Reading(start, end, rule.name, rule.chance, wish, rule.cues, detail, rule.floor, rule.act)
        position = end


def compile_all(rules: Iterable[Rule]) -> None:
    """Otherwise each is compiled when a message first needs it, which for all of them takes a third of a second."""
    for rule in rules:
        _compiled(rule.pattern)


def any_of(alternatives: str) -> str:
    """A pattern for alternatives that are laid out over several lines, each line but the first led by its bar."""
    return "(?:" + "".join(line.strip() for line in alternatives.splitlines()) + ")"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?<!\w')(?:{pattern})(?!\w|'\w)")


# ======================================================================================================================
# language/english/prices.py
#
# Amounts of money, written and read.
# ======================================================================================================================

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_DOTTED = r"[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d\d)?"  # no price has three decimals, so 1.500 is fifteen hundred
AMOUNT = rf"(?:(?<![\w.])(?:{_DOTTED}|[1-9]\d{{0,2}} 000)(?![.,]?\d)|{NUMBER})"
# "1 500" is one amount after "under", but two numbers in "pixel 7 500 dollars".
LED_AMOUNT = rf"(?:(?<![\w.])[1-9]\d{{0,2}} \d\d0(?![.,]?\d)|{AMOUNT})"


def amount_in(text: str) -> float:
    """The value of text that matches `AMOUNT` or `LED_AMOUNT`."""
    text = re.sub(r" (?=\d{3})", "", text)
    return number_in(text.replace(".", "") if re.fullmatch(_DOTTED, text) else text)


def price_wish(low: float | None, high: float | None, currency: str) -> Wish:
    if low is not None and high is not None:
        label = f"{money(low, currency)} to {money(high, currency)}"
    else:
        label = f"up to {money(high, currency)}" if high is not None else f"from {money(low or 0, currency)}"
    return Wish(PRICE, label, low=low, high=high)


def around_wish(price: float, currency: str) -> Wish:
    return Wish(AROUND, f"around {money(price, currency)}", low=price, high=price)


def money(amount: float, currency: str) -> str:
    number = f"{amount:,.2f}".removesuffix(".00")
    return SYMBOLS[currency] + number if currency in SYMBOLS else f"{number} {currency}".strip()


# ======================================================================================================================
# language/english/units.py
#
# The units that products are measured in, and their spellings.
# ======================================================================================================================

COUNT, PLAYERS = "count", "players"


class Unit(NamedTuple):
    dimension: str
    size: float  # in metres, grams, litres, watts, volts or gigabytes, and so on
    spellings: str


INCH = Unit(LENGTH, 0.0254, r"inch(?:es)?|in\b(?![ -]?(?:1\b(?![./-]\d)|\d{4})| one\b)|\"|''|”|″")
FOOT = Unit(LENGTH, 0.3048, r"ft|feet|foot|'(?!'|s\b)|′")
OUNCES = r"oz|ounces?"
UNITS = (
    Unit(LENGTH, 0.001, r"mm|millimet(?:er|re)s?"),
    Unit(LENGTH, 0.01, r"cms?|centimet(?:er|re)s?"),
    Unit(LENGTH, 1, r"m|mts?|met(?:er|re)s?"),
    INCH,
    FOOT,
    Unit(LENGTH, 0.9144, r"yds?|yards?"),
    Unit(WEIGHT, 0.001, r"mg|milligrams?"),
    Unit(WEIGHT, 1, r"(?<!(?<![\w.,])[2-5])g|gr|gms?|grams?"),  # 4G and 5G are networks
    Unit(WEIGHT, 1000, r"kgs?|kilo(?:gram)?s?"),
    Unit(WEIGHT, 28.349523, OUNCES),
    Unit(WEIGHT, 453.59237, r"lbs?|pounds?"),
    Unit(VOLUME, 0.001, r"ml|cc|millilit(?:er|re)s?"),
    Unit(VOLUME, 0.01, r"cl"),
    Unit(VOLUME, 1, r"l|ltr?s?|lit(?:er|re)s?"),
    Unit(VOLUME, 0.02957353, rf"(?:fl(?:uid)?\.? ?)?(?:{OUNCES})|fz"),  # a bare ounce may be either
    Unit(VOLUME, 0.473176, r"pints?"),
    Unit(VOLUME, 0.946353, r"qts?|quarts?"),
    Unit(VOLUME, 3.785412, r"gal|gallons?"),
    Unit("power", 1, r"w(?!/)|watts?"),
    Unit("power", 1000, r"kw|kilowatts?"),
    Unit("voltage", 1, r"v|volts?|vac|vdc"),
    Unit("current", 1, r"amps?|amperes?"),
    Unit("charge", 0.001, r"mah"),
    Unit("charge", 1, r"ah"),
    Unit("storage", 0.001, r"mb|megabytes?"),
    Unit("storage", 1, r"gb|gigs?|gigabytes?"),
    Unit("storage", 1000, r"tb|terabytes?"),
    Unit("brightness", 1, r"lm|lumens?"),
    Unit("pressure", 1, r"psi"),
    Unit("frequency", 1, r"hz"),
    Unit("frequency", 1e6, r"mhz"),
    Unit("frequency", 1e9, r"ghz"),
    Unit("resolution", 1, r"mp(?!\d)|megapixels?"),
    Unit("density", 1, r"dpi"),
    Unit("energy", 1, r"wh"),
    Unit("heat", 1, r"btus?"),
    Unit("rotation", 1, r"rpm"),
    Unit("resistance", 1, r"ohms?"),
    Unit("time", 1, r"min(?:ute)?s?"),
    Unit("time", 60, r"hours?|hrs?"),
    Unit("percentage", 1, r"%|percent"),
    Unit(PLAYERS, 1, r"players?"),
    Unit(COUNT, 1, r"packs?|pks?|count|ct|pcs?|pieces?"),
    Unit(COUNT, 12, r"dozen"),
)
UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS) + r")(?![a-wyz]|x[a-z])"
LENGTH_UNIT = "(?:" + "|".join(unit.spellings for unit in UNITS if unit.dimension == LENGTH) + ")(?![a-wyz])"


# ======================================================================================================================
# language/english/rules/counting.py
#
# Figures that count things, and so are neither a price nor a measure.
# ======================================================================================================================

COUNTED = (  # these follow a number as units do, but no product is measured in them
    r"(?:°|(?:years?|yrs?|months?|days?|weeks?|degrees?|people|persons?|stars?"
    r"|guests|servings|pages|calories?|k?cal|gauge|spf|db|mph|sq|square f[eo]+t)\b)"
)
_PLURAL = re.compile(
    r" (?!(?:wo)?mens|kids|ladies|boys|girls|thanks|perhaps|always|works|sounds|seems|suits|looks|tops|cheers|does)"
    r"[a-z]{2,}[^\Wsiu]s\b"
)
_NUMBERED = re.compile(r"\b(?:age[sd]?(?: of)?|spf|grades?|sizes?|rated|rating(?: of)?|version|series|gen):? $")


def counts_things(found: Found) -> bool:
    """Whether the words around a bare figure say what it is of, as in "up to 4 devices" and "ages 3 and up"."""
    text, (start, end) = found.match.string, found.match.span()
    if _NUMBERED.search(text, max(start - 12, 0), start):
        return True
    # "Under 5 drawers" counts them, but "under 50 shoes" is a budget.
    may_be_a_budget = found.part("high") and not re.fullmatch(rf"\d|1[0-2]|{FEW}", found.part("high"))
    return bool(_PLURAL.match(text, end)) and not may_be_a_budget


# ======================================================================================================================
# language/english/rules/phrases.py
#
# Pieces of pattern that several subjects' rules share.
# ======================================================================================================================

# A rule's chance. A word that is only filler has about 0.002.
RARE = 0.005  # for a word that is also used of products, as "plus" is
LINK = 0.05

NOT = r"(?:(?:do|does|did|is|are|was|were|ca|could|wo|would|should|must|has|have|ai)(?:n'?t| not)|cannot|can not)"
CLAUSE_ENDS = r"(?= *(?:$|[,.;!?\n]|please|pls|plz))"

NEAR = r"(?:around|about|roughly|approx(?:imately|\.)?|near(?:ly)?|close to|circa|~)"
AT_MOST = r"(?:under|below|(?:less|lower|fewer) than|up ?to|at most|max(?:imum)?(?: of)?|within|<=?)"
AT_LEAST = r"(?:over|above|(?:more|higher|greater) than|exceed(?:ing)?|at least|min(?:imum)?(?: of)?|>=?)"
OR_LESS = r"(?:or (?:less|under|below|lower|fewer)|and (?:under|below)|max(?:imum)?|tops|at (?:the )?(?:very )?most)"
OR_MORE = r"(?:or (?:more|over|above|higher|greater)|and (?:up|over|above)|minimum|at least)"

HABITUALLY = "(?:always|usually|normally|generally|typically|mostly|as a rule|in general)"
FROM_NOW = "(?:these days|nowadays|from now on|going forward|in (?:the )?future|lately|currently|any ?more|any longer)"
NOW = f"(?:{FROM_NOW}|now|again|at the moment)"
ADVERB = any_of(f"""
    {HABITUALLY}|{NOW}|ever|actually|also|really|just|still|only|simply|absolutely|strictly|definitely|totally
    |recently|probably|tend to|try to|like to|prefer to
""")
ADVERBS = f"(?:{ADVERB} ){{0,3}}"

_SPENDING = "really|want|wanna|like|to|spend|pay|go|going|be|cost|costing|afford|do|it|anything|any|much|looking"
# As in "I don't want to spend more than", which turns a lower bound into an upper one.
DENIED = (
    r"(?:no|not|nothing|never|rarely|seldom|cannot|(?:do|ca|wo|would|could|should|must)n'?t)"
    rf"(?: (?:{_SPENDING}|willing|ever|{HABITUALLY})){{0,5}}"
)

TO_SEE = (
    r"(?:an?|the|some|more|any) (?:[a-z]+ ){0,2}?(?:pictures?|photos?|images?|details|info|information)"
    r"(?= *(?:$|[,.;!?])| (?:of|on|about|for|so|to|first)\b)(?: of the (?:goods|products?|items?))?"
    r"(?: for my (?:[a-z]+ion|choice|reference))?"
)


# ======================================================================================================================
# language/english/rules/prices.py
#
# Budgets and rough prices.
# ======================================================================================================================

_SIGN = r"(?:[$€£¥₹₽]|\b(?:usd|eur|gbp|cad|aud|rs)\b\.?)"
_CURRENCY = rf"(?:{_SIGN}(?!\d)|(?:usd|eur|gbp|dollars?|bucks?|euros?|pounds|quid|rupees?|kr|yen|cents?|pence)\b)"
_A_SIDE = (
    r"(?:x\b|(?:x|\*|by) ?\d|(?:in )?(?:width|length|height|depth|diameter)|(?:wide|long|tall|high)\b(?![ -][a-z]))"
)
_BUDGET = rf"(?:{AT_MOST}|cheaper than|stretch to|cap(?:ped| it| me) at|(?:budget|limit|cap|ceiling)(?:'s)?|afford)"
_FROM = rf"(?:{AT_LEAST}|beyond|past|starting (?:at|from))"
_LINK = rf"(?::|\s|(?:is|of|to|price|budget|like|maybe|{ADVERB})\b|{NEAR}){{0,8}}"
_NO_UNIT = rf"(?![ -]?(?:(?!pounds|in (?!long\b|wide\b|tall\b|deep\b)[a-z]){UNIT}|{COUNTED}|{_A_SIDE}))"
MONEY_TALK = re.compile(rf"{_SIGN}|{_CURRENCY}(?<!pounds)|budget|price|cost|spend|pay|afford|cheap")
_YEARS = re.compile(r"\b(?:19[5-9]|20[0-3])(?!(?<=200)0)\d\D+20[0-3]\d\b")  # as in "2006 to 2012"
NARROWEST_BARE_RANGE = 5  # "40-41" is a size, and "40-60" a price


def _amount(name: str, digits: str = AMOUNT) -> str:
    """A number that no unit follows. The "in" of "under 50 in black" is none."""
    return rf"(?:{_SIGN} ?)?(?P<{name}>{digits})(?! 1/2|/\d){_NO_UNIT}(?: ?{_CURRENCY})?"


_RANGE = rf"(?<![/-]){_amount('low')} ?(?:-|to) ?{_amount('high')}(?![/-]\d| of\b)(?:-? ?ish)?"


def _amount_in(found: Found, name: str) -> float | None:
    if not found.part(name):
        return None
    is_small_change = re.match(" ?(?:cent|pence)", found.match.string[found.match.end(name) :])
    return amount_in(found.part(name)) / (100 if is_small_change else 1)


def _prices(found: Found) -> Iterator[Wish]:
    low, high, near = (_amount_in(found, name) for name in ("low", "high", "near"))
    if "pounds" in found.match[0] and found.currency not in ("GBP", ""):
        return
    if near is not None:
        yield around_wish(near, found.currency)
    elif low is not None and high is not None:
        yield price_wish(min(low, high), max(low, high), found.currency)
    else:
        yield price_wish(low, high, found.currency)


def _plainly_money(found: Found) -> Iterator[Wish]:
    match = found.match
    if MONEY_TALK.search(match.string, max(match.start() - 20, 0), match.end() + 10):
        yield from _prices(found)


def _possibly_money(found: Found) -> Iterator[Wish]:
    if MONEY_TALK.search(found.match[0]) or not (counts_things(found) or _YEARS.search(found.match[0])):
        yield from _prices(found)


def _bare_range(found: Found) -> Iterator[Wish]:
    if amount_in(found.part("high")) - amount_in(found.part("low")) >= NARROWEST_BARE_RANGE:
        yield from _possibly_money(found)


def _hundreds(found: Found) -> list[Wish]:
    low = float(found.part("hundreds"))
    return [price_wish(low, low + 100, found.currency)]


def _price_rules(name: str, pattern: str, examples: dict[str, str]) -> list[Rule]:
    """With a word of money it is a price. With none it may be a measure, and the shop's prices have a say."""
    with_money = {f"price: {sentence}": label for sentence, label in examples.items()}
    return [
        Rule(name, pattern, examples, wishes=_possibly_money, floor=0.05, needs_number=True),
        Rule(f"{name}, with a word of money", pattern, with_money, wishes=_plainly_money, needs_number=True),
    ]


PRICE_RULES = (
    *_price_rules(
        "price between",
        rf"(?:between|from) {_amount('low', LED_AMOUNT)} ?(?:-|to|and) ?{_amount('high', LED_AMOUNT)}",
        {"between forty and ninety": "40 to 90", "from 100 to 150": "100 to 150"},
    ),
    *_price_rules(
        "price at most",
        rf"(?:{DENIED} {_FROM}|{_BUDGET}){_LINK}{_amount('high', LED_AMOUNT)}",
        {"nothing above 80": "up to 80", "max 1.5k": "up to 1,500", "under 1.500": "up to 1,500"},
    ),
    *_price_rules(
        "price or less",
        rf"(?:{NEAR} )?{_amount('high')},? ?(?:is |as )?(?:my |the )?"
        rf"(?:{OR_LESS}|or cheaper|budget|limit|to spend|to play with)(?! ?[$\d]){_NO_UNIT}",
        {"150 max": "up to 150", "a hundred and twenty at most": "up to 120"},
    ),
    *_price_rules(
        "price at least",
        rf"(?:{DENIED} (?:under|below|less than|cheaper than)|{_FROM}){_LINK}{_amount('low', LED_AMOUNT)}",
        {"at least 30": "from 30", "nothing under 50": "from 50", "over 2 500": "from 2,500"},
    ),
    *_price_rules("price or more", rf"{_amount('low')} ?(?:{OR_MORE}|\+(?! ?\d)){_NO_UNIT}", {"50 and up": "from 50"}),
    *_price_rules(
        "price around",
        rf"(?:{NEAR}|costs?|priced? (?:is|was|at)|spend(?:ing)?|pa(?:y|id)){_LINK}"
        rf"{_amount('near', LED_AMOUNT)}(?:-? ?ish)?",
        {"around fifty": "around 50"},
    ),
    *_price_rules(
        "price or so", rf"{_amount('near')}(?:-? ?ish| or so| give or take| and something)", {"60ish": "around 60"}
    ),
    Rule("range of money", _RANGE, {"20 to 30 dollars": "20 to 30"}, wishes=_plainly_money, needs_number=True),
    Rule(
        "bare range",
        _RANGE,
        {"300-400": "300 to 400"},
        wishes=_bare_range,
        chance=0.05,
        floor=0.001,
        needs_number=True,
    ),
    Rule(
        "amount of money",
        rf"(?={_SIGN}|{AMOUNT} ?{_CURRENCY}(?<!pounds)){_amount('near')}",
        {"a $45 hat": "around 45", "50 bucks": "around 50"},
        wishes=_prices,
        chance=0.1,
        needs_number=True,
    ),
    Rule(
        "in the hundreds",
        r"(?:(?:low|mid|high)[ -]|[$€£])(?P<hundreds>[1-9]00)'?s",
        {"mid 200s": "200 to 300"},
        wishes=_hundreds,
        needs_number=True,
    ),
)


# ======================================================================================================================
# language/english/denials.py
#
# What a listing says that its product is not, or lacks.
# ======================================================================================================================

NOT_AN_INGREDIENT = "hands?|care|feel|duty|worry|hassle|toll|risk|is|are|and|for|with|get|the|an?|of|or|it|be"
_FREE = rf"\b(?!(?:{NOT_AN_INGREDIENT})\b)([a-z]+)[ -]free\b(?! (?:shipping|delivery|of|from|standing))"
_LIST = r"[a-z]+(?:(?:, [a-z]+){0,6},? (?:or|nor) [a-z]+)?"
_DENIAL = (
    rf"{_FREE}|\bfree (?:of|from) ({_LIST})"
    r"|\b([a-z]+(?: and [a-z]+)?) (?:is |are )?(?:not included|sold separately)"
    r"|\b(?:not compatible with|incompatible with|not for) (?:the |an? )?([a-z]+\d*)"
    r"|\b(?:zero|0%) (sugar|fat|alcohol|calories?|caffeine)"
    rf"|\b(?:no|non|not(?! only| just)|without|w/o|never)[ -]+(?:(?:an?|any|the|added|contain) )?({_LIST})"
    r"|\b(?:faux|fake|vegan|synthetic|imitation)[ -]+(leather|fur|suede|silk|wool|down|shearling|feathers?)"
    r"|\b([a-z]{4,})less\b"
    # These are no materials, though they sound like them.
    r"|\b[a-z]+-(down)\b|\b(?:button|dress|fold|turn|roll|pull|ton|slow|sit|lay|up or|up and|way)\w* (down)\b"
    r"|\b(down) (?:the|to|at|an?|each|both|for|on|your)\b|\b(?:mid|the|your|at|below|above)[ -](calf)\b"
    r"|\b(calf)[ -](?:length|high)|\b(feather)[ -](?:light|weight)"
)
_DENIAL_HINT = (
    r"free|no|without|w/o|never|faux|fake|vegan|synthetic|imitation|less|down|calf|feather|separ|incomp|zero|0%"
)
_NOT_LACKING = word_set("stain regard time end effort seam count price flaw")  # stainless steel may stain


def denials(text: str) -> Denials:
    """Of folded text."""
    denied: set[str] = set()
    free_of: set[str] = set()

    def struck_out(found: re.Match[str]) -> str:
        words = found[found.lastindex or 0]
        if found[0].endswith("less") and found[0] != words:
            denied.update({listed_term(words)} - _NOT_LACKING)
            return found[0]
        denied.update([words] if words[-1].isdigit() else listed_terms(words))  # a code, such as "ps5", stays whole
        if found[1] or found[2] or found[0].startswith("non"):
            free_of.update(listed_terms(words))
        return found[0].replace(words, " ")

    denial, hint = _denial_patterns()
    lines = [denial.sub(struck_out, line) if hint.search(line) else line for line in text.split("\n")]
    return Denials(denied, free_of, "\n".join(lines))


@cache
def _denial_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compiled on first use, which the challenge's script never comes to."""
    return re.compile(_DENIAL), re.compile(_DENIAL_HINT)


# ======================================================================================================================
# challenge/unscripted/passages.py
#
# A product read closely: its card and its listing, passage by passage.
# ======================================================================================================================

CACHED_PASSAGES = 4096


class Passage(NamedTuple):
    """A constraint, or a title, feature, sentence or detail of a listing."""

    text: str
    vocabulary: frozenset[str]

    def has_run(self, terms: Terms) -> bool:
        """Whether it has these terms side by side, in this order."""
        if not self.vocabulary.issuperset(terms):
            return False
        return f" {' '.join(terms)} " in f" {' '.join(terms_in_order(self.text))} "


@lru_cache(CACHED_PASSAGES)
def passage_of(text: str) -> Passage:
    return Passage(text, frozenset(indexed_terms(text)))


@lru_cache(CACHED_PASSAGES)
def terms_in_order(text: str) -> Terms:
    return tuple(terms_of(text))


class ProductText:
    """Each part is read when it is first needed."""

    def __init__(self, index: CatalogIndex, number: int) -> None:
        self.number = number
        self.card = index.card(number)
        self._index = index

    @cached_property
    def passages(self) -> list[tuple[float, Passage]]:
        """Each with the chance of being quoted. Every field is as likely as another, and so is every passage in it."""
        fields = passages_by_field(self._index.store.listings([self.number])[0])
        return [(1 / len(fields) / len(texts), passage_of(text)) for texts in fields for text in texts]

    def affirms(self, terms: Terms) -> bool:
        """Whether a passage has the terms and does not deny them, as "faux leather" and "leather-free" do."""
        having = (passage for _, passage in self.passages if passage.vocabulary.issuperset(terms))
        return any(indexed_terms(denials(folded(passage.text)).rest).issuperset(terms) for passage in having)


# ======================================================================================================================
# challenge/unscripted/limits.py
#
# A limit, which is a denial or a budget, and what it says about products: about all roughly, and about one exactly.
# ======================================================================================================================

class Limit(NamedTuple):
    """Words that count against some products: a thing denied, or a range of prices."""

    places: range
    denied: tuple[Word, ...] = ()
    prices: tuple[float, float] = (0.0, math.inf)
    names_money: bool = False

    @property
    def is_budget(self) -> bool:
        return not self.denied


class Verdict:
    """One limit, against a catalog. Its places are counted through its whole message, which has these `words`."""

    def __init__(self, limit: Limit, words: Sequence[Word], index: CatalogIndex, settings: Settings) -> None:
        self.limit = limit
        self.places = limit.places
        self._words = words
        self._quoted = [_meanings(words[place]) for place in limit.places if words[place].term]
        self._index = index
        self._settings = settings

    @cached_property
    def lifted(self) -> Verdict:
        """Once it has been taken back. It counts against no product, but its words are still no wish."""
        return Verdict(Limit(self.places, names_money=self.limit.names_money), self._words, self._index, self._settings)

    def is_replaced_by(self, later: Limit) -> bool:
        """A new ceiling replaces the old one, and a new floor likewise. A budget with neither lifts both."""
        if not (self.limit.is_budget and later.is_budget):
            return False
        own, other = _bounds_set(self.limit), _bounds_set(later)
        return not other or not own.isdisjoint(other) or later.prices[0] > self.limit.prices[1]

    @cached_property
    def chances(self) -> list[tuple[BitSet, float]]:
        """The products that may break it, and those that do not say, with the chance of its being said of them."""
        index, settings = self._index, self._settings
        if self.limit.denied:
            return [(reduce(and_, map(self._having_word, self.limit.denied)), settings.broken_limit_chance)]
        if not _bounds_set(self.limit):
            return []
        low, high = self.limit.prices
        within = flagged(bytes([low <= price <= high for price in index.prices]))
        unpriced = without(index.everything, index.priced)
        return [(index.priced ^ within, settings.broken_limit_chance), (unpriced, settings.unstated_chance)]

    def chance(self, product: ProductText) -> float:
        """Of its being said of this product, next to one that keeps it."""
        chance = next((chance for products, chance in self.chances if products >> product.number & 1), 1.0)
        if chance == 1 or all(any(product.affirms(terms) for terms, _ in word.senses) for word in self.limit.denied):
            return chance
        return 1.0

    def is_part_of(self, quotation: range) -> bool:
        """Whether it is only a part of these words, as "no fees" is of "has no fees and no expiry date"."""
        overlaps = quotation.start < self.places[-1] < quotation.stop
        return overlaps and (quotation.start < self.places.start or self.places.stop < quotation.stop)

    def is_quoted_from(self, product: ProductText) -> bool:
        """Whether its words are the product's own, as "No Closure" and "$50 gift card" may be."""
        passages = [*map(passage_of, product.card), *(passage for _, passage in product.passages)]
        return any(map(self._is_in, passages))

    def _is_in(self, passage: Passage) -> bool:
        """Its words must stand side by side there."""
        quoted = self._quoted
        if any(meanings.isdisjoint(passage.vocabulary) for meanings in quoted):
            return False
        if self.limit.names_money and not MONEY_TALK.search(passage.text.lower()):
            return False
        terms = terms_in_order(passage.text)
        terms += terms[:1]  # so that "Leather: no" has "no leather"
        # Three words may have been turned about. Two in the wrong order meet by chance: "leather, no stitching".
        orders = [quoted[cut:] + quoted[:cut] for cut in range(len(quoted))] if len(quoted) > 2 else [quoted]
        runs = [terms[start : start + len(quoted)] for start in range(len(terms) - len(quoted) + 1)]
        return any(all(map(set.__contains__, order, run)) for run in runs for order in orders)

    def _having_word(self, word: Word) -> BitSet:
        return reduce(or_, (having_sense(terms, self._index.having) for terms, _ in word.senses), 0)


def _meanings(word: Word) -> set[str]:
    return {word.term, *(terms[0] for terms, _ in word.senses)}


def _bounds_set(budget: Limit) -> set[str]:
    low, high = budget.prices
    return {name for name, is_set in (("floor", low > 0), ("ceiling", high < math.inf)) if is_set}


# ======================================================================================================================
# challenge/unscripted/budgets.py
#
# Budgets, found in a clause by the rules that a shop uses.
# ======================================================================================================================

NEARNESS = 1.25  # "around 40" is from 40 / 1.25 to 40 × 1.25
TOO_DEAR = r"(?:'s| is| would be) (?:\w+ ){0,2}?too (?:much|dear|expensive|pricey|steep|high)"
ANY_PRICE = r"(?:forget|never ?mind|ignore|drop|no|any)(?: about)?(?: the| my)? (?:budget|price)\b"


def budgets_in(text: str, words: Sequence[Word]) -> list[Limit]:
    """Where readings overlap, the longest stands: "no more than 30" is not "more than 30"."""
    readings = [reading for rule in _price_rules_for(text) for reading in proposals(rule, text)]
    lifted = re.finditer(rf"\b{ANY_PRICE}", text) if not readings else ()
    budgets = [Limit(places_between(text, *found.span()), prices=(0.0, math.inf)) for found in lifted]
    taken: set[int] = set()
    for reading in sorted(readings, key=lambda reading: (reading.start - reading.end, -reading.floor)):
        too_dear = re.match(TOO_DEAR, text[reading.end :])
        places = places_between(text, reading.start, reading.end + (too_dear.end() if too_dear else 0))
        if reading.wish and taken.isdisjoint(places) and _is_about_money(reading, text, words):
            prices = _prices_in(reading.wish, is_too_dear=bool(too_dear))
            budgets.append(Limit(places, prices=prices, names_money=reading.floor == 1))
            taken.update(places)
    return budgets


def _prices_in(wish: Wish, is_too_dear: bool) -> tuple[float, float]:
    low, high = wish.low or 0.0, math.inf if wish.high is None else wish.high
    if is_too_dear:  # "over $80 is too much" allows $80, and "$80 is too much" does not
        return 0.0, low if high == math.inf else math.nextafter(low or high, 0)
    return (low / NEARNESS, high * NEARNESS) if wish.kind == AROUND else (low, high)


def _is_about_money(reading: Reading, text: str, words: Sequence[Word]) -> bool:
    """With no word of money, only a ceiling is, and only if no word says what it counts: not "up to 30 washes"."""
    if reading.floor == 1:
        return True
    is_counting = any(words[place].is_telling for place in rest_of_phrase(text, reading.end)[:1])
    return reading.wish is not None and reading.wish.low is None and not is_counting


def _price_rules_for(text: str) -> Sequence[Rule]:
    """Most of their patterns is numbers in words. Leaving those out where none is used saves compiling them."""
    if re.search(SPELT, text):
        return PRICE_RULES
    return _rules_for_digits() if any(map(str.isdigit, text)) else ()


@cache
def _rules_for_digits() -> list[Rule]:
    return [rule._replace(pattern=rule.pattern.replace(SPELT, "(?!)")) for rule in PRICE_RULES]


# ======================================================================================================================
# language/english/rules/negation.py
#
# Ruling things out, taking them back, and not minding.
# ======================================================================================================================

FACET_WORDS = {
    **dict.fromkeys(("color", "colour", "shade"), COLOR),
    **dict.fromkeys(("price", "budget", "cost", "money"), PRICE),
    **dict.fromkeys(("brand", "maker", "designer"), BRAND),
    **{name: name for name in (SIZE, TYPE, "material")},
}
_LEAD_IN = r"(?: (?:any(?:thing)?|something|one|things|stuff))?(?: (?:in|with|for|by|from|of|made (?:of|from|with)))?"
_VERB = "(?:want(?: to see)?|like|need|have|be|do|wear(?:ing)?|worn|stand|tolerate|use|buy(?:ing)?|contain|include)"
_DOES_NOT = r"(?:(?:do|does|did|ca|could|wo|would)(?:n'?t| not)|cannot|can not)"


def excluded(found: Found) -> list[Wish]:
    return [Wish(WORDS, found.part("thing"), negated=True)]


NEGATION_RULES = (
    Rule(
        "not",
        any_of(rf"""
            instead of|rather than|better than|(?:anything|everything|any \w+) but|other than|apart from
            |except(?: for)?|excluding|without|w/o|(?:{NOT}|never|not|refuse to|no longer) {ADVERBS}{_VERB}
            |(?:never|don'?t ever) (?:show|suggest|offer|recommend)(?: me)?|(?!{_DOES_NOT}){NOT}
            |not|no(?: more)?(?! \d{{1,3}} [a-z])|nothing|never|neither
            |avoid(?:ing)?|hate|detest|dislike|boycott(?:ing)?
            |stopped (?:wearing|buying)|(?:gave|given) up|(?:stay away|steer clear)
        """)
        + _LEAD_IN,
        {"I don't want leather": "don't want", "anything but red": "anything but"},
        cues=(Cue.NEGATES,),
    ),
    Rule(
        "allergic to",
        "(?:allergic|sensitive|intolerant) to",
        {"I'm allergic to nickel": "allergic to"},
        cues=(Cue.NEGATES, Cue.ALLERGY),
    ),
    Rule(
        "already has",
        any_of(r"""
            already (?:ha(?:s|ve)(?: got)?|got|owns?|bought)|just bought
            |(?:got|bought|gave) (?:him|her|them)(?= an? \w+(?: \w+)? (?:last|before|already))
            |(?:ha(?:s|ve)|got|owns?) (?:enough|plenty of|loads of|too many)
            |(?:ha(?:s|ve)(?: got)?|got|owns?)(?= (?:[a-z]+ ){1,4}(?:already|covered|sorted)\b)
            |(?:sorted|all set|covered) (?:for|on)
        """),
        {"he already has lights": "already has", "I've got a helmet already": "got"},
        cues=(Cue.NEGATES, Cue.OWNS),
    ),
    Rule(
        "free of",
        rf"(?!(?:{NOT_AN_INGREDIENT})\b)(?P<thing>[a-z]+)[ -]free(?! shipping| delivery| standing| from| of)",
        {"gluten free bread": "no gluten", "latex-free": "no latex"},
        wishes=excluded,
    ),
    Rule(
        "non-",
        r"non[ -](?!slip|stick|iron|toxic)(?P<thing>[a-z]+)",
        {"non-dairy milk": "no dairy"},
        wishes=excluded,
    ),
    Rule("free from", "free (?:of|from)", {"free from nuts": "free from"}, cues=(Cue.NEGATES,)),
    Rule(
        "does not do",
        rf"{_DOES_NOT}(?: really| ever)?|(?:that|which|it|they|will|would|should) never",
        {"a belt that doesn't slip": "doesn't", "a belt that never slips": "that never"},
        cues=(Cue.DISMISSES,),
        chance=0.1,
    ),
    Rule(
        "forget",
        any_of(rf"""
            (?<!don't )(?<!dont )forget(?: about)?|(?:scratch|scrap)(?= th)|never ?mind|ignore|cancel(?= th)
            |(?:drop|remove) the|{NOT} (?:have|need) (?:it |them )?to be|no longer(?: need| want)?
            |not (?:looking|searching|shopping) for|not (?:after|interested in)
            |(?:any other|another|a different)(?= (?:colou?r|brand)s?\b)
        """),
        {"never mind the colour": "never mind", "I'm not looking for boots": "not looking for"},
        cues=(Cue.RETRACTS,),
        chance=0.4,
    ),
    Rule(
        "no matter",
        any_of(rf"""
            (?:{NOT}|not) (?:really |too |that )?(?:matter|care|mind|know|an issue|a concern|important|sure|fussy
            |fussed|bothered|picky|required)|no (?:preference|idea|object|limit)|no(?= budget| price limit)
            |whatever|whichever|dunno|idk|^skip{CLAUSE_ENDS}|^either{CLAUSE_ENDS}|can be anything
            |^any(?:thing)?(?: is fine| will do)?{CLAUSE_ENDS}
            |any(?= (?:colou?r|size|price|cost|brand|material)(?! but| except))
        """),
        {"colour doesn't matter": "doesn't matter", "no budget": "no", "any size": "any"},
        cues=(Cue.SHRUGS,),
        chance=0.4,
    ),
    Rule(
        "is fine",
        "(?:is|are|be) (?:also )?(?:fine|ok|okay|alright|acceptable)|(?:fine|ok|okay) with",
        {"leather is fine": "is fine"},
        cues=(Cue.ALLOWS,),
    ),
    Rule(
        "or else",
        rf"^or|(?:too|as well){CLAUSE_ENDS}|(?:is |are )?also (?:fine|ok|okay|works?|do)",
        {"or brown": "or", "brown is fine too": "too"},
        cues=(Cue.WIDENS, Cue.ADDS),
        chance=0.4,
    ),
    Rule(
        "facet",
        rf"(?P<facet>{'|'.join(FACET_WORDS)})s?",
        {"forget the budget": "budget"},
        cues=(Cue.NAMES_FACET,),
        detail=lambda found: FACET_WORDS[found.part("facet")],
        chance=RARE,
    ),
    Rule(
        "grumble",
        rf"too (?:small|big|large|cheap){CLAUSE_ENDS}|not the (?:cheapest|dearest|most expensive)",
        {"too small, 10": "too small", "not the cheapest": "not the cheapest"},
        chance=0.4,
    ),
)


# ======================================================================================================================
# challenge/unscripted/exclusions.py
#
# Denials, found in a clause by the rules that a shop uses. A cue such as "without" denies the thing that follows.
# ======================================================================================================================

LONGEST_THING = 3  # words, as in "no long puffed sleeves"
NEGATIVE_CUES = frozenset({Cue.NEGATES, Cue.DISMISSES})
RIVAL_CUES = frozenset({Cue.RETRACTS, Cue.SHRUGS, Cue.OWNS})  # "don't mind leather" denies nothing
ALTERNATIVES = word_set("or nor")
ATTACHING = word_set("with in made of")  # "I don't want a belt with leather" still asks for a belt
PASSED_OVER = ATTACHING | word_set("""
    a an the any too very really real genuine it them to be from on for into fan keen looking after interested
""")


class Exclusions:
    """Those of one clause. `text` is folded, and `kinds` holds the terms that end a category's name."""

    def __init__(self, text: str, words: Sequence[Word], kinds: Container[str]) -> None:
        self._text, self._words, self._kinds = text, words, kinds
        readings = [reading for rule in NEGATION_RULES for reading in proposals(rule, text)]
        self._readings = sorted(readings, key=lambda reading: (reading.start, -reading.end))
        self._negating = [reading for reading in readings if Cue.NEGATES in reading.cues]
        self._cue_starts = {self._places_of(reading).start for reading in self._negating}

    def __iter__(self) -> Iterator[Limit]:
        # A negative that denies nothing turns round the next one of its phrase: "I can't do without leather".
        turned_round = range(0)
        for reading in filter(self._stands, self._readings):
            cue, found = self._places_of(reading), []
            if reading.wish:  # "leather-free" and "non-leather" hold their own thing
                things = [place for place in cue if self._words[place].text == reading.wish.value]
                found = [Limit(cue, (self._words[place],)) for place in things if self._can_be_denied(place)]
            elif Cue.NEGATES in reading.cues and cue.start not in turned_round:
                found = list(self._things_after(cue, rest_of_phrase(self._text, reading.end)))
            if not found and NEGATIVE_CUES.intersection(reading.cues):
                turned_round = rest_of_phrase(self._text, reading.end)
            yield from found

    def _stands(self, reading: Reading) -> bool:
        """Not if it is part of a longer cue, as "don't" is of "don't want". But "not looking for" does deny."""
        rivals = [other for other in self._readings if RIVAL_CUES.intersection(other.cues)]
        rivals = [
            other for other in rivals if Cue.SHRUGS in other.cues or not self._text.startswith("not ", other.start)
        ]
        longer = rivals + [other for other in self._negating if other is not reading]
        is_within = any(other.start <= reading.start and reading.end <= other.end for other in longer)
        return not is_within and not self._text.endswith("why ", 0, reading.start)

    def _things_after(self, cue: range, phrase: range) -> Iterator[Limit]:
        """The first thing, and each further one of a list: "no leather, suede or brass"."""
        words, listed = self._words, places_after(self._text, ",/")
        place = phrase.start
        while True:
            while place in phrase and self._is_passed_over(place, phrase):
                place += 1
            thing = self._thing_at(place, phrase, listed)
            if not thing:
                return
            yield Limit(range(cue.start, thing.stop), tuple([words[place] for place in thing]))
            place = thing.stop
            if place in phrase and words[place].text in ALTERNATIVES:
                place += 1
            elif place not in listed:
                return

    def _thing_at(self, start: int, phrase: range, listed: Container[int]) -> range:
        """A run of telling words. In "no-nonsense" and "not too dark" it is just the one."""
        is_one_word = start in places_after(self._text, "-") or self._words[start - 1].text in ("too", "very")
        stop = start
        while stop in phrase[: start - phrase.start + (1 if is_one_word else LONGEST_THING)]:
            if not self._can_be_denied(stop) or (stop > start and stop in listed):
                break
            stop += 1
        ends_in_a_kind = stop - start > 1 and self._words[stop - 1].term in self._kinds
        return range(start, stop - ends_in_a_kind)  # "no leather belts" still asks for belts

    def _is_passed_over(self, place: int, phrase: range) -> bool:
        word = self._words[place]
        is_attached_to = place + 1 in phrase and self._words[place + 1].text in ATTACHING
        return word.text in PASSED_OVER or (word.term in self._kinds and is_attached_to)

    def _can_be_denied(self, place: int) -> bool:
        """Not the name of a question: "no colour" has no preference, and "nothing on features" has no more."""
        word = self._words[place]
        names_a_question = word.term in FACET_WORDS or word.term in ATTRIBUTES
        return word.is_telling and not names_a_question and place not in self._cue_starts

    def _places_of(self, reading: Reading) -> range:
        return places_between(self._text, reading.start, reading.end)


# ======================================================================================================================
# challenge/unscripted/messages.py
#
# Taking a message apart: what it does, and which of its words may be wishes.
# ======================================================================================================================

CUES = {
    REQUIRES: FIRM_CUES,
    PREFERS: TENTATIVE_CUES,
    EXPLORES: BROWSING_CUES,
    HAS_NO_MORE: NO_MORE_CUES,
    SHRUGS: SHRUG_CUES,
    OVERRIDES: CHANGE_CUES,
}
ACTS = (*SENTENCES, ASIDE)
CLAUSE_END = re.compile(r"[;.!?]\s|\n")
NO_CATEGORY = "\0"  # a name that no opening has

Words = tuple[Word, ...]


class ParsedMessage(NamedTuple):
    """A message as words."""

    act: str | None  # known only for the script's own sentences
    words: Words
    clauses: tuple[range, ...]  # the places of each
    limits: tuple[Verdict, ...]


class DividedMessage(NamedTuple):
    """A message's words, grouped into the runs that may be wishes."""

    wishes: list[Words]
    unquoted: list[Word]  # the words outside any constraint, where cues to the act are looked for


class KnownConstraints:
    """The constraints on some cards, to be recognised word for word."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._by_first_term: dict[str, set[Terms]] = {}
        for card in cards:
            for terms in filter(None, map(terms_in_order, card)):
                self._by_first_term.setdefault(terms[0], set()).add(terms)

    def __contains__(self, terms: Terms) -> bool:
        return terms in self._by_first_term.get(terms[0], ())

    def spans_in(self, words: Sequence[Word]) -> list[range]:
        """Where the words quote a constraint, longest first. Stop words, which have no term, may come between."""
        places = [place for place, word in enumerate(words) if word.term]
        terms = tuple(words[place].term for place in places)
        spans = []
        for start, term in enumerate(terms):
            for constraint in self._by_first_term.get(term, ()):
                stop = start + len(constraint)
                if terms[start:stop] == constraint:
                    spans.append(range(places[start], places[stop - 1] + 1))
        return sorted(spans, key=lambda span: (-len(span), span.start))


def parse_message(lexicon: Lexicon, kinds: Container[str], message: str, category: str) -> ParsedMessage:
    """The words that may hold a wish: in one of the script's sentences only its slot, and in any other all of them."""
    sentences = sentences_fitting(message, category)
    act, text = sentences[0] if sentences else (None, message)
    words: list[Word] = []
    clauses, limits = [], []
    for part in CLAUSE_END.split(folded(text)):
        start, clause = len(words), lexicon.read(part, lexicon.settings.max_words - len(words))
        if not clause:
            continue
        words += clause
        clauses.append(range(start, len(words)))
        for limit in _limits_in(first_words(part, len(clause)), clause, kinds):
            places = range(start + limit.places.start, start + limit.places.stop)
            limits.append(Verdict(limit._replace(places=places), words, lexicon.index, lexicon.settings))
    return ParsedMessage(act, tuple(words), tuple(clauses), tuple(limits))


def _limits_in(text: str, words: Sequence[Word], kinds: Container[str]) -> list[Limit]:
    budgets = budgets_in(text, words)
    taken = {place for budget in budgets for place in budget.places}
    denials = [denial for denial in Exclusions(text, words, kinds) if taken.isdisjoint(denial.places)]
    return sorted([*budgets, *denials], key=lambda limit: limit.places.start)


def with_limits_lifted(messages: Sequence[ParsedMessage]) -> list[ParsedMessage]:
    """The latest word stands: a budget lasts until the next one, and a denial until its thing is named again."""
    result = []
    later_limits: list[Limit] = []
    later_terms: set[str] = set()
    for message in reversed(messages):
        limits = []
        for verdict in reversed(message.limits):
            denied = {word.term for word in verdict.limit.denied}
            is_lifted = denied <= later_terms if denied else any(map(verdict.is_replaced_by, later_limits))
            limits.append(verdict.lifted if is_lifted else verdict)
            later_limits.append(verdict.limit)
        later_terms.update(word.term for word in message.words)
        result.append(message._replace(limits=tuple(reversed(limits))))
    return result[::-1]


def divided(message: ParsedMessage, aside: Places, constraints: KnownConstraints) -> DividedMessage:
    """A message as the catalog explains it: each quoted constraint is a wish, and so is each other run of words.

    The words at the places `aside` are part of no wish. In the script's own sentences every clause is a quotation.
    """
    words = message.words
    spans = constraints.spans_in(words)
    if message.act:
        spans = [span for span in spans if not any(span[0] in c and span[-1] in c for c in message.clauses)]
        spans += message.clauses
    quoted: set[int] = set()
    wishes = []
    for span in spans:
        if quoted.isdisjoint(span) and aside.isdisjoint(span):
            quoted.update(span)
            wishes.append(tuple([words[place] for place in span if words[place].term]))
    for clause in message.clauses:
        rest = [place for place in clause if place not in quoted and place not in aside and words[place].is_telling]
        for run in runs_of(rest, int):
            wishes.append(tuple({words[place].term: words[place] for place in run if words[place].senses}.values()))
    unquoted = [word for place, word in enumerate(words) if place not in quoted]
    return DividedMessage(list(filter(None, wishes)), unquoted)


def act_likelihoods(act: str | None, words: Iterable[Word], settings: Settings) -> dict[str, float]:
    """How well each act fits the words around the wishes."""
    if act:
        return {other: 1.0 if other == act else settings.misread_sentence_chance for other in ACTS}
    said = {word.text for word in words}
    return {other: 1.0 if said.isdisjoint(CUES.get(other, ())) else settings.cue_ratio for other in ACTS}


# ======================================================================================================================
# challenge/unscripted/card_terms.py
#
# Which cards use each term. Cards are costly to build, so only those of the plausible shelves are read.
# ======================================================================================================================

ShelfCards = dict[str, BitSet]  # for each term, the products whose cards have it, numbered from the shelf's start


def shelf_cards(index: CatalogIndex, shelf: Shelf, count: int) -> ShelfCards:
    """Of the shelf's likeliest `count` products."""
    with_constraint: dict[str, BitSet] = defaultdict(int)
    for place in range(count):
        for constraint in index.card(shelf.start + place):
            with_constraint[constraint] |= 1 << place
    with_term: ShelfCards = defaultdict(int)
    for constraint, products in with_constraint.items():
        for term in indexed_terms(constraint):
            with_term[term] |= products
    return dict(with_term)


class CardTerms:
    """The cards of the first few shelves, until there are `most`. Of a larger shelf, only its likeliest `most`."""

    def __init__(self, shelves: Iterable[Shelf], most: int, cards_of: Callable[[Shelf, int], ShelfCards]) -> None:
        self.products: BitSet = 0  # whose cards are read
        self._counts: dict[Shelf, int] = {}
        self._cards_of = cards_of
        room = most
        for shelf in shelves:
            if room <= 0:
                break
            count = min(shelf.stop - shelf.start, most)
            self._counts[shelf] = count
            self.products |= range_set(shelf.start, shelf.start + count)
            room -= count

    def having(self, term: str) -> BitSet:
        return sum([cards[term] << start for start, cards in self._shelves if term in cards])

    @cached_property
    def _shelves(self) -> list[tuple[int, ShelfCards]]:
        return [(shelf.start, self._cards_of(shelf, count)) for shelf, count in self._counts.items()]


# ======================================================================================================================
# challenge/unscripted/wishes.py
#
# How likely each product makes a wish: a run of words that may say something about the product.
#
# A wish comes from the constraint that the script predicts, from the listing, from another product of the category, or
# from the language at large. Every likelihood here is a ratio to the last, so 1 means "no better than chance", and words
# alone never drive a product to zero. A text's fit is how much likelier it makes the words: 1 if it has none of them.
# ======================================================================================================================

LEAST_FILLER_SHARE = 1e-9  # stands for a share of 0, with which a word that a listing lacks all but rules it out
PRECISION = 0.02  # of an average over products, which stops once the rest can add no more than this share
ORDERED_WORDS = 4  # a longer quotation says no more by its order

# The rough pass's guess at a wish's likelihood for each unit of fit, by where the words are found.
IN_CARD, IN_UNREAD_PRODUCT, OFF_CARD = 1.0, 0.3, 0.05


class InListing(NamedTuple):
    """A wish's likelihood from one product's listing."""

    anywhere: float  # as words gathered from all over it
    as_passage: float  # as one of its passages, from a customer who has such a card


class WishModel:
    """One wish, against any product."""

    def __init__(
        self,
        index: CatalogIndex,
        settings: Settings,
        category: CategoryEvidence,
        cards: CardTerms,
        words: Sequence[Word],
    ) -> None:
        self.terms = tuple(word.term for word in words)
        self._gains = [gains_of(word, index, settings) for word in words if word.is_telling]
        self._meanings = frozenset(terms[0] for gains in self._gains for _, terms in gains)
        self._listing_points = tally_of(self._gains, index.having)
        self._card_points = tally_of(self._gains, cards.having)
        self._cards = cards
        self._everything = index.everything
        self._in_listings: dict[int, InListing] = {}

        # The chance that a wish is any one phrase of each source, as a ratio to the chance that it is filler.
        filler = settings.filler_share or LEAST_FILLER_SHARE
        self._verbatim = settings.verbatim_share / filler
        self._shortened = settings.card_share / settings.card_phrases / filler
        self._per_listing = settings.listing_share / settings.listing_phrases / filler
        self._per_passage = settings.listing_share / settings.card_phrases / filler
        self._in_order = settings.order_ratio ** (min(len(words), ORDERED_WORDS) - 1)

        # A mistake is what a neighbour's customer might have said.
        truthful_share = settings.verbatim_share + settings.card_share + settings.listing_share
        mistake_odds = settings.mistake_share / (truthful_share or 1.0)
        on_a_card = self._average_excess(self._card_points, category.neighbours) / CARD_LENGTH
        in_a_listing = self._average_excess(self._listing_points, category.neighbours)
        from_a_neighbour = self._shortened * on_a_card + self._per_listing * in_a_listing
        self.mistaken = mistake_odds * from_a_neighbour
        self.mistaken_verbatim = mistake_odds * self._verbatim * on_a_card  # besides, if it is a whole constraint
        self.is_telling = from_a_neighbour > settings.mistake_share  # more likely a wish than filler

    def predicted(self, constraints: Collection[Terms], vocabulary: Collection[str]) -> float:
        """Its likelihood from the constraints that the script predicts: one verbatim, or some of their `vocabulary`."""
        if self._meanings.isdisjoint(vocabulary):
            return 0.0
        return (self._shortened + self._verbatim * (self.terms in constraints)) * self._excess(vocabulary)

    def in_listing(self, product: ProductText) -> InListing:
        if product.number not in self._in_listings:
            self._in_listings[product.number] = self._read(product)
        return self._in_listings[product.number]

    def advantages(self, among: BitSet) -> Iterator[tuple[BitSet, float]]:
        """For each fit that some of these listings have: their likelihood on words alone, next to one with none."""
        for points, products in self._listing_points.levels(among):
            yield products, 1 + self._per_listing * (ratio_of(points) - 1) / (1 + self.mistaken)

    @cached_property
    def promise(self) -> Tally:
        """For every product, a guess at the points that the wish will give it when it is read closely."""
        read = self._cards.products
        guesses = [
            *self._guesses(self._card_points, read, IN_CARD),
            *self._guesses(self._listing_points, read, OFF_CARD),
            *self._guesses(self._listing_points, without(self._everything, read), IN_UNREAD_PRODUCT),
        ]
        promise, credited = Tally(), 0
        for points, products in sorted(guesses, reverse=True):
            promise.add(without(products, credited), points)
            credited |= products
        return promise

    def _guesses(self, fits: Tally, among: BitSet, per_fit: float) -> Iterator[tuple[int, BitSet]]:
        for points, products in fits.levels(among):
            guess = points_of(1 + per_fit * (ratio_of(points) - 1) / (1 + self.mistaken))
            if not guess:
                break
            yield guess, products

    def _read(self, product: ProductText) -> InListing:
        points = self._listing_points.score_of(product.number)
        from_passages = 0.0
        for chance, passage in product.passages if points else ():
            if not self._meanings.isdisjoint(passage.vocabulary):
                # A few words of a long passage are only one of its many runs.
                share = math.sqrt(min(len(self.terms) / len(passage.vocabulary), 1))
                order = self._in_order if self._in_order != 1 and passage.has_run(self.terms) else 1.0
                from_passages += chance * share * order * self._excess(passage.vocabulary)
        return InListing(self._per_listing * (ratio_of(points) - 1), self._per_passage * from_passages)

    def _excess(self, vocabulary: Collection[str]) -> float:
        """By how much a text's fit exceeds 1."""
        return ratio_of(points_in(vocabulary, self._gains)) - 1

    def _average_excess(self, fits: Tally, rings: Sequence[tuple[BitSet, float]]) -> float:
        """Each ring is a set of products, with the weight of each one."""
        average = 0.0
        for points, products in fits.levels(self._everything):
            excess = ratio_of(points) - 1
            if excess <= PRECISION * average:
                break
            average += excess * sum([(products & ring).bit_count() * chance for ring, chance in rings])
        return average


# ======================================================================================================================
# challenge/unscripted/evidence.py
#
# How likely one free message is, given the product and what the script would have had the customer do and tell.
# ======================================================================================================================

UNKNOWN = "\0"  # starts a constraint whose words are not known
STRAY_RATIO = 0.2  # how often one whose card is made of passages strays from it, next to the other customer

WishModels = Callable[[Words], WishModel]


def unknown_card(product: int) -> Card:
    """Stands for a card of passages from anywhere in the listing. It is unlike any other product's."""
    return tuple([f"{UNKNOWN}{product} {place}" for place in range(CARD_LENGTH)])


class Interpretation(NamedTuple):
    """A message with some of its words set aside: its wishes, and how well each act fits the words around them."""

    wishes: list[WishModel]
    mistaken: list[float]  # each one's likelihood as a mistake
    acts: dict[str, float]
    is_telling: bool
    predictions: dict[Card, list[float]]  # filled by `predicted_by`, since many products share constraints

    def predicted_by(self, told: Card) -> list[float]:
        """The part of each wish's likelihood that comes from the constraints due."""
        if told not in self.predictions:
            constraints = [terms_in_order(constraint) for constraint in told]
            vocabulary = frozenset().union(*[passage_of(constraint).vocabulary for constraint in told])
            self.predictions[told] = [wish.predicted(constraints, vocabulary) for wish in self.wishes]
        return self.predictions[told]


class Account(NamedTuple):
    """An interpretation, as it bears on one product.

    Each run of words is filler or a wish. So it has the likelihood 1 plus its likelihood as a wish, and these multiply.
    """

    chance: float  # of the interpretation, and of the limits that it hears
    interpretation: Interpretation
    runs: list[float]  # the likelihood of each, but for the constraints due
    as_passages: float  # the likelihood of them all, if the customer's card is made of passages

    def of_words(self, told: Card) -> float:
        if not told:
            return math.prod(self.runs)
        if told[0].startswith(UNKNOWN):
            return self.as_passages
        predicted = self.interpretation.predicted_by(told)
        return math.prod([run + due for run, due in zip(self.runs, predicted, strict=True)])


class MessageEvidence:
    """Which words are wishes depends on the product: its shelf takes some as its name, and it may quote a limit."""

    def __init__(
        self, message: ParsedMessage, name: Places, known: KnownConstraints, models: WishModels, settings: Settings
    ) -> None:
        """`name` holds the words that name the likeliest shelf."""
        self._message, self._name, self._known, self._models, self._settings = message, name, known, models, settings
        quotations = known.spans_in(message.words) if message.limits else []
        self.limits = [limit for limit in message.limits if not any(map(limit.is_part_of, quotations))]
        self._interpretations: dict[Places, Interpretation] = {}
        self.usual = self._interpretation(name.union(*(limit.places for limit in self.limits)))
        self._unmatched = [1 + mistaken for mistaken in self.usual.mistaken]
        self._scale = math.prod(self._unmatched)

    def accounts_of(self, product: ProductText | None, namings: Mapping[Places, float]) -> list[Account]:
        """One for each way of naming a category. No product stands for one with none of the words."""
        if product is None:
            return [Account(1.0, self.usual, self._unmatched, 1.0)]
        limits = [limit for limit in self.limits if not limit.is_quoted_from(product)]
        kept = math.prod([limit.chance(product) for limit in limits])
        accounts = []
        for name, chance in namings.items():
            interpretation = self._interpretation(name.union(*[limit.places for limit in limits]))
            runs, as_passages = [], 1.0
            for wish, mistaken in zip(interpretation.wishes, interpretation.mistaken, strict=True):
                anywhere, as_passage = wish.in_listing(product)
                runs.append(1 + anywhere + mistaken)
                as_passages *= 1 + as_passage + STRAY_RATIO * (anywhere + min(mistaken, wish.mistaken))
            accounts.append(Account(chance * kept, interpretation, runs, as_passages))
        return accounts

    def likelihood(self, utterance: Utterance, accounts: list[Account]) -> float:
        """P(the message | the utterance, the product), relative to a product with none of its words."""
        act, told = utterance
        total = 0.0
        for account in accounts:
            some_wish = account.of_words(told) - 1  # what is left once "every run is filler" is taken away
            if told:
                words = some_wish + self._settings.unheard_wish_chance
            else:
                words = self._settings.unprompted_wish_chance * some_wish + 1
            total += account.chance * account.interpretation.acts[act] * words
        return total / self._scale

    def _interpretation(self, aside: Places) -> Interpretation:
        if aside not in self._interpretations:
            runs, unquoted = divided(self._message, aside, self._known)
            wishes = list(map(self._models, runs))
            # Every neighbour has the words of the likeliest shelf's name, but that does not make them a mistake.
            name = {self._message.words[place] for place in self._name - aside}
            mistaken = [self._mistaken(tuple([word for word in run if word not in name])) for run in runs]
            acts = act_likelihoods(self._message.act, unquoted, self._settings)
            is_telling = any(wish.is_telling or wish.terms in self._known for wish in wishes)
            self._interpretations[aside] = Interpretation(wishes, mistaken, acts, is_telling, {})
        return self._interpretations[aside]

    def _mistaken(self, words: Words) -> float:
        if not words:
            return 0.0
        wish = self._models(words)
        return wish.mistaken + wish.mistaken_verbatim * (wish.terms in self._known)


# ======================================================================================================================
# challenge/unscripted/shelf_names.py
#
# How well a message names each shelf: in full, in part or by its last words, and with slips.
# ======================================================================================================================

SHORTEST_SLIP = 3  # letters
LONGEST_SLIP = 20
POSITION, FIT = attrgetter("position"), attrgetter("fit")


class Hit(NamedTuple):
    """A word of the message, taken for a term of a name."""

    position: int  # among the words that could name something
    place: int  # among all the words
    term: str
    chance: float  # of the word for that term, next to the term itself
    ratio: float  # how much likelier the word is as that term than in the language at large


class ShelfNames:
    """A catalog's shelves, by the terms of their names."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self._index = index
        self._settings = settings
        self._shelves: dict[Terms, list[Shelf]] = {}
        spellings: set[str] = set()
        for shelf in index.shelves:
            words = words_of(shelf.name)
            self._shelves.setdefault(_name_of(words), []).append(shelf)
            spellings.update(words)
        self._names_with: dict[str, list[Terms]] = {}
        for name in self._shelves:
            for term in dict.fromkeys(name):
                self._names_with.setdefault(term, []).append(name)
        self.kinds = frozenset(name[-1] for name in self._shelves if name)
        self._spelt_like: dict[str, list[str]] = {}
        for word in sorted(spellings):
            for shortened in _less_a_letter(word):
                self._spelt_like.setdefault(shortened, []).append(singular(word))
        self._ratios = lru_cache(CACHED_WORDS)(self._ratios_of)

    def namings(self, words: Sequence[Word], ignored: Container[int]) -> dict[Shelf, Naming]:
        """For each shelf with any of the words in its name, but for those at the `ignored` places."""
        usable = [place for place, word in enumerate(words) if word.term or word.text in self.kinds]
        hits: dict[Terms, list[Hit]] = {}
        for position, place in enumerate(usable):
            for term, (chance, ratio) in () if place in ignored else self._ratios(words[place]).items():
                hit = Hit(position, place, term, chance, ratio)
                for name in self._names_with[term]:
                    hits.setdefault(name, []).append(hit)
        namings: dict[Shelf, Naming] = {}
        for name, found in hits.items():
            naming = max((self._naming(name, run) for run in runs_of(found, POSITION)), key=FIT)
            namings |= dict.fromkeys(self._shelves[name], naming)
        return namings

    def _ratios_of(self, word: Word) -> dict[str, tuple[float, float]]:
        """Names have few words between them, so any word may be a slip for one, even a word that listings use."""
        settings = self._settings
        if not word.term:
            return {word.text: (1.0, 1.0)}
        chances: dict[str, float] = {}
        if word.is_telling:
            slip_chance = settings.listed_slip_chance if word.senses else settings.typo_chance
            near = (term for shortened in _less_a_letter(word.text) for term in self._spelt_like.get(shortened, ()))
            chances = dict.fromkeys(near, slip_chance)
        for terms, chance in word.senses:
            chances |= {term: max(chance, chances.get(term, 0.0)) for term in terms}
        strength = surprise(word, self._index, settings)
        return {term: (chance, chance * strength) for term, chance in chances.items() if term in self._names_with}

    def _naming(self, name: Terms, run: Sequence[Hit]) -> Naming:
        """The customer says the name as it is, or only its last words, or keeps each word with some chance."""
        settings = self._settings
        unsaid = list(name)
        ratios: dict[int, float] = {}  # a word counts once, however many terms it could be
        said: list[Hit] = []
        for hit in sorted(run, key=lambda hit: -hit.chance) if len(run) > 1 else run:
            if hit.term in unsaid and ratios.setdefault(hit.place, hit.ratio) == hit.ratio:
                unsaid.remove(hit.term)
                said.append(hit)
        terms = tuple([hit.term for hit in sorted(said, key=lambda hit: (hit.place, name.index(hit.term)))])
        fit = settings.unsaid_word_chance ** len(set(unsaid).difference(terms))
        if terms == name:
            fit = settings.verbatim_name_ratio
        elif terms == name[-len(terms) :]:
            fit += settings.cut_name_ratio
        for ratio in ratios.values():
            fit *= ratio
        return Naming(1 + fit / settings.unnamed_category_chance, frozenset(ratios))


def _name_of(words: Sequence[str]) -> Terms:
    """Its terms. A stop word counts at the end, where it is all that tells "For Him" from "For Her"."""
    return (*filter(None, map(term_of, words[:-1])), *map(singular, words[-1:]))


def _less_a_letter(word: str) -> list[str]:
    """The word, and the word with each letter left out. Two spellings that are one slip apart share one of these."""
    if not (SHORTEST_SLIP <= len(word) <= LONGEST_SLIP and word.isalpha()):
        return []
    shortened = [word[:at] + word[at + 1 :] for at in range(len(word))] if len(word) > SHORTEST_SLIP else []
    return [word, *shortened]


# ======================================================================================================================
# challenge/unscripted/reader.py
#
# Reading a dialogue of free text: its messages as words and limits, and the category that they name.
# ======================================================================================================================

# Each turn reads the earlier ones again, so these are kept.
CACHED_MESSAGES = 256
CACHED_CATEGORIES = 8
CACHED_WISHES = 128
CACHED_SHELVES = 128
CACHED_TEXTS = 512
MOST_PRIOR_POINTS = 255
SCRIPTED_NAMING = Naming(1e20, frozenset())  # the script's own opening leaves no doubt that it names a category
FIRST_TURN_THRIFT = 4  # a first guess is among the likeliest products, so this many times fewer cards are read
LONGEST_CORRECTION = 5  # telling words; a longer message has a category's name only in passing


class ReadDialogue(NamedTuple):
    """A dialogue's messages and category, and the source of its wishes' models."""

    messages: list[ParsedMessage]
    naming_message: int | None  # the place of the one that names the category
    category: CategoryEvidence
    models: WishModels

    def name_in(self, place: int) -> Places:
        """The words of this message that name the likeliest shelf."""
        return self.category.likeliest_places if place == self.naming_message else frozenset()


class MessageReader:
    """Serves every session of an agent. Its tables fill on first use, so the script never pays for them."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.text_of = lru_cache(CACHED_TEXTS)(partial(ProductText, index))
        self._shelf_cards = lru_cache(CACHED_SHELVES)(partial(shelf_cards, index))
        self._wish_model = lru_cache(CACHED_WISHES)(partial(WishModel, index, settings))
        self._lexicon = Lexicon(index, settings)
        self._parsed = lru_cache(CACHED_MESSAGES)(self._parse)
        self._namings = lru_cache(CACHED_CATEGORIES)(self._namings_in)
        self._category = lru_cache(CACHED_CATEGORIES)(self._category_in)

    @cached_property
    def prior_points(self) -> Tally:
        priors = self.index.priors
        least = min(priors) or max(priors) / 1e30
        points = {prior: min(max(points_of(prior / least), 0), MOST_PRIOR_POINTS) for prior in set(priors)}
        return Tally.of_scores(bytes(map(points.__getitem__, priors)))

    def read(self, turns: Sequence[Turn]) -> ReadDialogue:
        """The category is taken from the first message that names one."""
        opened = shelves_opened(self.index, turns[0].message)
        name = opened[-1].name if opened else NO_CATEGORY
        messages = with_limits_lifted([self._parsed(turn.message, name) for turn in turns])
        most_cards = self.settings.searched_products // (FIRST_TURN_THRIFT if len(turns) == 1 else 1)
        if opened and messages[0].act:
            return ReadDialogue(messages, None, *self._category(opened[-1], _correction_in(messages[1:]), most_cards))
        for place, message in enumerate(messages):
            if self._namings(message):
                correction = _correction_in(messages[place + 1 :])
                return ReadDialogue(messages, place, *self._category(message, correction, most_cards))
        return ReadDialogue(messages, None, *self._category(None, None, most_cards))

    def asides(self, turns: Sequence[Turn]) -> frozenset[int]:
        """After a scripted opening, the places of the messages that say nothing, and so leave the script standing."""
        unscripted = [place for place in range(1, len(turns)) if not sentences_fitting(turns[place].message)]
        shelves = shelves_opened(self.index, turns[0].message) if unscripted else []
        if not shelves:
            return frozenset()
        return frozenset(place for place in unscripted if self._says_nothing(turns[place].message, shelves))

    @cached_property
    def _names(self) -> ShelfNames:
        return ShelfNames(self.index, self.settings)

    def _parse(self, message: str, category: str) -> ParsedMessage:
        return parse_message(self._lexicon, self._names.kinds, message, category)

    def _namings_in(self, message: ParsedMessage | None) -> dict[Shelf, Naming]:
        """Nothing, unless some shelf's name explains its words better than chance does."""
        if message is None:
            return {}
        namings = self._names.namings(message.words, {place for limit in message.limits for place in limit.places})
        names_one = any(naming.fit * self.settings.unnamed_category_chance > 1 for naming in namings.values())
        return namings if names_one else {}

    def _category_in(
        self, source: Shelf | ParsedMessage | None, correction: ParsedMessage | None, most_cards: int
    ) -> tuple[CategoryEvidence, WishModels]:
        """From a message, or from the shelf that the script's opening names. Wishes are weighed within a category."""
        index, settings = self.index, self.settings
        if isinstance(source, Shelf):
            namings, misnamed = {source: SCRIPTED_NAMING}, settings.misread_sentence_chance**2
        else:
            namings, misnamed = self._namings(source), settings.misnamed_category_chance
        category = CategoryEvidence(namings, self._namings(correction), misnamed, index, settings)
        cards = CardTerms(list(category.plausible)[: settings.searched_shelves], most_cards, self._shelf_cards)
        return category, partial(self._wish_model, category, cards)

    def _says_nothing(self, text: str, shelves: Sequence[Shelf]) -> bool:
        """Whether it has no cue word, no limit, and no word that a listing of the category has."""
        message = self._parsed(text, NO_CATEGORY)
        if any(word.text in cues for word in message.words for cues in CUES.values()):
            return False
        products = sum(shelf.products for shelf in shelves)
        if any(products & breaking for limit in message.limits for breaking, _ in limit.chances):
            return False
        senses = (terms for word in message.words if word.is_telling for terms, _ in word.senses)
        return not any(products & having_sense(terms, self.index.having) for terms in senses)


def _correction_in(messages: Sequence[ParsedMessage]) -> ParsedMessage | None:
    """The last that could name another category: a short one, in free words, with a word such as "instead"."""
    for message in reversed(messages):
        is_short = sum(word.is_telling for word in message.words) <= LONGEST_CORRECTION
        if is_short and not message.act and any(word.text in CUES[OVERRIDES] for word in message.words):
            return message
    return None


# ======================================================================================================================
# challenge/unscripted/shortlist.py
#
# The few products that are worth following through the dialogue, chosen from the whole catalog with sets alone.
# ======================================================================================================================

QUOTABLE = 32  # products


class Shortlists(NamedTuple):
    """Each has the most promising that have not been shown, and then those shown, since a list may not have counted."""

    followed: list[int]
    quotable: list[int]  # whose constraints a message is searched for; so many whatever the settings


def shortlists_of(reader: MessageReader, read: ReadDialogue, turns: Sequence[Turn]) -> Shortlists:
    settings, turn = reader.settings, min(turns[-1].number, LAST_TURN)
    shown = dict.fromkeys(product for turn in turns for product in turn.shown)
    unshown = without(reader.index.everything, set_of(shown))

    # A limit may turn out to be a product's own words, so products are ranked both with the limits and without.
    has_limits = any(message.limits for message in read.messages)
    promises = [_promise(reader, read, heeds_limits) for heeds_limits in ((True, False) if has_limits else (True,))]

    def best(fewest: int, most: int, share: float) -> list[int]:
        found = [_most_promising(promise.levels(unshown), fewest, most, share) for promise in promises]
        return list(dict.fromkeys(chain(*found, shown)))

    # Each guess that fails widens the search. A few are kept however faint, as lists grow when the turns run out.
    fewest = min(2 * turn, SCORED_RANKS)
    followed = best(fewest, settings.followed_candidates * turn, settings.followed_share / turn**2)
    return Shortlists(followed, quotable=best(QUOTABLE, QUOTABLE, 0.0))


def _promise(reader: MessageReader, read: ReadDialogue, heeds_limits: bool) -> Tally:
    """Every product's points for its prior, its category and its words. Each clause is taken as one wish."""
    promise = Tally(reader.prior_points.digits)
    promise.add_all(read.category.tally)
    for place, message in enumerate(read.messages):
        limits = message.limits if heeds_limits else ()
        aside = read.name_in(place).union(*(limit.places for limit in limits))
        for wish in divided(message, aside, KnownConstraints()).wishes:
            promise.add_all(read.models(wish).promise)
        for products, chance in (pair for limit in limits for pair in limit.chances):
            promise.add(without(reader.index.everything, products), max(-points_of(chance), 0))
    return promise


def _most_promising(levels: Iterable[tuple[int, BitSet]], fewest: int, most: int, share: float) -> list[int]:
    """Beyond the `fewest`, a product must have this `share` of the best one's promise."""
    found: list[int] = []
    best = None
    for points, products in levels:
        best = points if best is None else best
        room = (most if ratio_of(points - best) >= share else min(fewest, most)) - len(found)
        if room <= 0:
            break
        found += islice(members(products), room)
    return found


# ======================================================================================================================
# challenge/unscripted/inference.py
#
# Which products would have made an unscripted customer say this? `infer_unscripted` has the steps.
# ======================================================================================================================

WORDS_FACTOR = "words"
NOBODY = -1  # stands for every product that has none of the words heard
BLANK_CARD = ("\1", "\2", "\3", "\4")  # and for its card: four constraints that nothing matches
NO_NAME = {Places(): 1.0}  # how a message that names no category is read

Groups = Iterable[tuple[BitSet, float]]  # sets of products, each with a likelihood


def infer_unscripted(reader: MessageReader, turns: Sequence[Turn]) -> UnscriptedInference:
    settings = reader.settings
    read = reader.read(turns)

    # A rough pass over the whole catalog finds the products worth a closer look.
    followed, quotable = shortlists_of(reader, read, turns)

    # Their cards show where a message quotes a constraint, so its wishes can now be told apart.
    known = KnownConstraints(map(reader.index.card, quotable))
    evidence = [
        MessageEvidence(message, read.name_in(place), known, read.models, settings)
        for place, message in enumerate(read.messages)
    ]

    # Each is followed through the dialogue, which also weighs which constraint was due and whether each list counted.
    dialogue = UnscriptedDialogue(turns, read, evidence, reader.index, settings)
    return UnscriptedInference(dialogue, {product: dialogue.trace(reader.text_of(product)) for product in followed})


class UnscriptedDialogue(NamedTuple):
    """The turns, with the evidence of each. The customer keeps the script's logic, but not its words or its timing."""

    turns: Sequence[Turn]
    read: ReadDialogue
    evidence: Sequence[MessageEvidence]
    catalog: CatalogIndex
    settings: Settings

    def trace(self, product: ProductText | None) -> Trace:
        """With no product, that of one with none of the words."""
        number, card = (product.number, product.card) if product else (NOBODY, BLANK_CARD)
        namings = self.read.category.readings(self.catalog.shelf_of(number)) if product else NO_NAME
        accounts = [
            message.accounts_of(product, namings if place == self.read.naming_message else NO_NAME)
            for place, message in enumerate(self.evidence)
        ]
        other_card, override_chances = self.settings.other_card_chance, dict(self.settings.override_chances)
        cards = ((1 - other_card, card), (other_card, unknown_card(number)))

        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            message, account = self.evidence[place], accounts[place]
            if mind is None:
                outcomes = [
                    (share * chance, said, after) for share, card in cards for chance, said, after in openings(card)
                ]
            else:
                outcomes = self._replies(place, mind, override_chances)
            return [(chance * message.likelihood(said, account), said, after) for chance, said, after in outcomes]

        return trace_of(number, self.turns, explain)

    def _replies(self, place: int, mind: Mind, override_chances: dict[int, float]) -> list[Outcome]:
        """The script's, and two more: an aside, and an answer from one who has more or fewer wishes than the card."""
        settings, ask = self.settings, self.turns[place - 1].ask
        outcomes = replies(mind, ask, self.turns[place].number, override_chances)
        _, (act, _), after = outcomes[-1]
        if self.evidence[place].usual.is_telling:
            if act == HAS_NO_MORE:
                outcomes.append((settings.miscounted_wishes_chance, (TELLS, BLANK_CARD), after))
        else:
            outcomes.append((settings.aside_chance, (ASIDE, ()), mind))
            if act == TELLS and not (mind.may_shrug and ask == OTHER):  # everyone has some wish
                after = after._replace(untold=()) if ask == OTHER else after
                outcomes.append((settings.miscounted_wishes_chance, (HAS_NO_MORE, ()), after))
        return outcomes

    def spent_questions(self) -> set[str]:
        """Those whose answer held no wish, and is best read as "nothing more"."""
        spent = set()
        for place, answer in enumerate(self.evidence[1:]):
            ask, acts = self.turns[place].ask, answer.usual.acts
            has_no_more = not answer.usual.is_telling and not answer.limits and acts[HAS_NO_MORE] >= max(acts.values())
            may_be_a_shrug = place == 0 and acts[HAS_NO_MORE] <= acts[TELLS]  # only a first question gets one
            if ask and has_no_more and not may_be_a_shrug:
                spent.add(ask)
        return spent


class UnscriptedInference(NamedTuple):
    """What `infer_unscripted` found."""

    dialogue: UnscriptedDialogue
    traces: dict[int, Trace]  # of the shortlist

    def candidates(self, count: int) -> dict[int, Trace]:
        """Their likelihoods are relative to the best. They are found in logarithms, as long dialogues overflow."""
        logs = {
            product: math.fsum(map(math.log, [self._category_fit(product), *trace.said, *trace.still_talking]))
            for product, trace in self.traces.items()
            if trace.minds
        }
        peak = max(logs.values(), default=0.0)
        likelihoods = {product: likelihood for product, log in logs.items() if (likelihood := math.exp(log - peak))}
        priors = self.dialogue.catalog.priors
        best = nlargest(count, likelihoods, lambda product: priors[product] * likelihoods[product])
        return {product: self.traces[product]._replace(likelihood=likelihoods[product]) for product in best}

    def customer(self) -> OffScriptCustomer:
        return OffScriptCustomer(self.dialogue.spent_questions(), dict(self.dialogue.settings.override_chances))

    def belief(self) -> Belief:
        """The whole posterior. Off the shortlist a product is judged on its words, as if its card told nothing."""
        turns, read, evidence, catalog, _ = self.dialogue
        plausible = read.category.plausible_products or catalog.everything
        factors = factors_of(turns, self.traces, [WORDS_FACTOR] * len(turns))
        places = [place for place, factor in enumerate(factors) if factor.kind == WORDS_FACTOR]
        for place, message, unmatched in zip(places, evidence, self.dialogue.trace(None).said, strict=True):
            groups: list[Groups] = [wish.advantages(plausible) for wish in message.usual.wishes]
            groups += [limit.chances for limit in message.limits]
            on_words = multiplied(map(_by_product, groups))
            followed = {product: value / unmatched for product, value in factors[place].values.items()}
            factors[place] = factors[place]._replace(values=on_words | followed, rest=1.0)
        return catalog.belief([self._category_factor(read.category), *factors])

    def _category_factor(self, category: CategoryEvidence) -> Factor:
        """For the shortlist, and for every shelf that holds any probability to speak of."""
        fits = {product: self._category_fit(product) for product in self.traces}
        for shelf in category.plausible:
            fits |= dict.fromkeys(range(shelf.start, shelf.stop), category.fit(shelf) / category.unnamed_fit)
        name = category.likeliest.name if category.likeliest else "none named"
        return Factor("category", name, fits, 1.0, self.dialogue.turns[0].number)

    def _category_fit(self, product: int) -> float:
        category = self.dialogue.read.category
        return category.fit(self.dialogue.catalog.shelf_of(product)) / category.unnamed_fit


def _by_product(groups: Groups) -> dict[int, float]:
    return {product: value for products, value in groups if value != 1 for product in members(products)}


# ======================================================================================================================
# agent.py
#
# `Agent`: the challenge's contract, over the posterior and the planner.
# ======================================================================================================================

MAX_RECOMMENDATIONS = 100
CACHED_MOVES = 2048  # a move depends on the dialogue alone, and many sessions begin alike
MAX_TURNS_KEPT = 2 * LAST_TURN
SPARE_TURNS = 2  # too few in which to search afresh, once the script's candidates have all failed

QUESTIONS = {
    "other": "What else matters to you?",
    "feature": "Is there a feature it must have?",
    "material": "What should it be made of?",
    "color": "Which colour would you like?",
    "style": "What style or fit do you prefer?",
    "size": "What size do you need?",
    "use_case": "What will you use it for?",
    "budget": "What is your budget?",
    "brand": "Do you have a brand in mind?",
    "category": "What kind of product is it?",
}


class Session(NamedTuple):
    turns: tuple[Turn, ...] = ()
    top_k: int = SCORED_RANKS


class Situation(NamedTuple):
    """Who is speaking, and what they may want."""

    speaker: str
    inference: Inference
    customer: Customer
    candidates: Mapping[int, Trace]
    crowd: Crowd


class Agent:
    """Finds the hidden product of a challenge session. One agent serves many sessions, from any thread."""

    def __init__(
        self,
        catalog_path: FilePath = "data/catalog.jsonl",
        *,
        settings: Settings = DEFAULTS,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        """`weights` gives counts by product id, such as sales, to use in place of the rating counts."""
        self._settings = settings
        self._index = CatalogIndex(self._store(catalog_path, weights))
        self._reader = MessageReader(self._index, settings)
        self._decision = lru_cache(CACHED_MOVES)(self._decide)
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._lock = threading.Lock()

    def reset(self, session_id: str, user_profile: object = None) -> None:
        """Start a session afresh. The profile goes unused: it says nothing about the target."""
        with self._lock:
            self._sessions.pop(str(session_id), None)

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int = SCORED_RANKS) -> dict[str, Any]:
        """The next question and list. Repeating a turn's number replaces that turn and those after it."""
        top_k = min(max(top_k, 0), MAX_RECOMMENDATIONS) if isinstance(top_k, int) else SCORED_RANKS
        turns = self._heard(self._session(session_id).turns, user_message, turn)
        ask, shown = self._saved_move(turns, top_k) or self._decision(turns, top_k)
        answered = turns[-1]._replace(ask=ask, shown=shown[:SCORED_RANKS])
        self._keep(session_id, Session((*turns[:-1], answered), top_k))
        return {
            "message": _message(ask, len(shown)),
            "ask_attribute": ask,
            "recommendations": [{"parent_asin": self._index.id(product)} for product in shown],
            "usage": {"prompt_tokens": 0, "completion_tokens": 0},
        }

    def explain(self, session_id: str) -> dict[str, Any]:
        """What lay behind the latest reply: the leading candidates, their factors, and each question's value."""
        turns, top_k = self._session(session_id)
        if not turns:
            return explanation(self._index, self._index.belief([]), 0, "scripted", 1.0, [])
        turns = (*turns[:-1], turns[-1]._replace(ask=None, shown=()))
        speaker, inference, customer, candidates, crowd = self._situation(turns)
        moves = self._planner(customer, top_k).moves(crowd, min(turns[-1].number, LAST_TURN)) if crowd else ()
        accepting = acceptance_chance(self._index.priors, candidates)
        values = [(move.question, move.value / move.weight) for move in moves]
        return explanation(self._index, inference.belief(), turns[-1].number, speaker, accepting, values)

    def _store(self, catalog: FilePath, weights: Mapping[str, float] | None) -> Store:
        saved = saved_store(SavedStore, self._settings, catalog) if weights is None else None
        return saved or ListingStore(catalog, self._settings, weights)

    def _saved_move(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown] | None:
        """What `_decide` gave when the index was built. A subclass may decide otherwise, so it gets none."""
        store = self._index.store
        if type(self) is not Agent or not isinstance(store, SavedStore):
            return None
        move = store.move(dialogue_key(turns, top_k))
        return (move[0], tuple(move[1])) if move else None

    def _heard(self, turns: tuple[Turn, ...], message: object, number: object) -> tuple[Turn, ...]:
        """The dialogue with this message at its end, in place of any turns from that number on."""
        if not isinstance(number, int) or number < 1:
            number = turns[-1].number + 1 if turns else 1
        earlier = [turn for turn in turns if turn.number < number][: MAX_TURNS_KEPT - 1]
        text = "" if message is None else str(message)
        return (*earlier, Turn(number, text[: self._settings.max_message_length]))

    def _decide(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown]:
        """The question to ask and the products to show."""
        situation = self._situation(turns)
        if not situation.crowd:
            return OTHER, ()
        turn = min(turns[-1].number, LAST_TURN)
        move = self._planner(situation.customer, top_k).best_move(situation.crowd, turn)
        # The list is empty only where none can count. Then nothing is risked by showing the favourites.
        shown = move.shown or tuple(product for _, product, _ in situation.crowd)
        if isinstance(situation.inference, ScriptInference) and _outlasts_the_session(situation.crowd, turn):
            # The script may be wrong and never be found out, so the places that it leaves go to what nearly fits.
            shown += situation.inference.near_misses(SCORED_RANKS - len(shown), situation.candidates)
        return move.question, shown[:top_k]

    def _situation(self, turns: tuple[Turn, ...]) -> Situation:
        """The script speaks for as long as it can explain the dialogue; only then is the other customer computed."""
        speaker, inference = "scripted", self._script(turns)
        candidates = inference.candidates(SLOTS)
        if not candidates:
            speaker, inference = "unscripted", infer_unscripted(self._reader, turns)
            candidates = inference.candidates(SLOTS)
        crowd = crowd_of(self._index.priors, candidates, self._settings.negligible_share)
        return Situation(speaker, inference, inference.customer(), candidates, crowd)

    def _script(self, turns: tuple[Turn, ...]) -> Inference:
        return ScriptInference(self._index, turns, self._reader.asides(turns))

    def _planner(self, customer: Customer, top_k: int) -> Planner:
        return Planner(customer, challenge_rewards(min(max(top_k, 1), SCORED_RANKS)), self._settings)

    def _session(self, session_id: object) -> Session:
        with self._lock:
            return self._sessions.get(str(session_id), Session())

    def _keep(self, session_id: object, session: Session) -> None:
        with self._lock:
            self._sessions[str(session_id)] = session
            self._sessions.move_to_end(str(session_id))
            while len(self._sessions) > self._settings.max_sessions:
                self._sessions.popitem(last=False)


def _outlasts_the_session(crowd: Crowd, turn: int) -> bool:
    """Whether there is nothing more to learn, and guessing these one by one would leave no turns to speak of."""
    is_all_told = turn == LAST_TURN or all(mind == Mind(untold=()) for _, _, mind in crowd)
    return is_all_told and turn + len(crowd) + SPARE_TURNS > LAST_TURN


def _message(ask: str, shown: int) -> str:
    lead = {0: "", 1: "This is my best guess so far. "}.get(shown, "These are the closest matches so far. ")
    return lead + QUESTIONS[ask]
