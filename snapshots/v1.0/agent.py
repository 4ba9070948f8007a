"""Whittle v1.0, in one file that replaces the kit's starter/agent.py. Generated: do not edit. MIT licence."""

from __future__ import annotations

import gzip
import io
import json
import math
import os
import re
import threading
import zlib
from array import array
from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from heapq import nlargest
from itertools import chain, filterfalse, groupby, islice
from typing import Any, BinaryIO, NamedTuple, Protocol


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
    """P(product | evidence). Its cost grows with the products that the factors name, not with the catalog."""

    def __init__(self, priors: Sequence[float], factors: Iterable[Factor]) -> None:
        self.priors = priors
        self.factors = list(factors)
        logs, rest = _log_likelihoods(self.factors)
        peak = max(max(logs.values(), default=rest), rest)
        if peak == -math.inf:
            peak = 0.0
        self._weights = {product: priors[product] * math.exp(log - peak) for product, log in logs.items()}
        self._rest = math.exp(rest - peak) if len(logs) < len(priors) else 0.0
        unnamed_prior = max(1 - math.fsum(map(priors.__getitem__, logs)), 0.0) if self._rest else 0.0
        self._total = math.fsum(self._weights.values()) + self._rest * unnamed_prior

    def probability(self, product: int) -> float:
        """Zero for every product once the evidence has ruled them all out."""
        weight = self._weights.get(product, self._rest * self.priors[product])
        return weight / self._total if weight else 0.0

    def top(self, count: int) -> list[int]:
        """The likeliest products that are still possible, best first. Ties go to the lower number."""
        weights = self._weights
        best = nlargest(count, sorted(weights), key=weights.__getitem__)
        if self._rest and count and (len(best) < count or weights[best[-1]] <= self._rest):
            unnamed = filterfalse(weights.__contains__, range(len(self.priors)))
            best = nlargest(count, sorted(best + nlargest(count, unnamed, self.priors.__getitem__)), self.probability)
        return [product for product in best if self.probability(product)]


def _log_likelihoods(factors: Sequence[Factor]) -> tuple[dict[int, float], float]:
    """For each product that some factor names, and for all the rest. Logarithms, since long dialogues overflow."""
    ratios: dict[int, float] = {}
    for factor in factors:
        scale = factor.rest or 1.0
        for product, value in factor.values.items():
            ratios[product] = ratios.get(product, 0.0) + (math.log(value / scale) if value else -math.inf)
    exhaustive = [factor.values for factor in factors if not factor.rest]
    for named in exhaustive:
        ratios = {product: log for product, log in ratios.items() if product in named}
    return ratios, -math.inf if exhaustive else 0.0


# ======================================================================================================================
# catalogs/product.py
#
# The records that every catalog format is read into.
# ======================================================================================================================

Pairs = tuple[tuple[str, str], ...]  # (name, value) as the shop spells them; a name repeats if it has several values
Listing = Mapping[str, Any]  # one row of the challenge's catalog, as parsed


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

    def price_on(self, today: date) -> float | None:
        """What the shop charges on that day."""
        if self.sale and (self.sale.starts or today) <= today <= (self.sale.ends or today):
            return self.sale.price
        return self.price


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


# ======================================================================================================================
# cards.py
#
# What the challenge's customer knows of a listing: its category and its intent card.
# ======================================================================================================================

Card = tuple[str, ...]  # the hard constraints, then the soft preferences

MATERIALS = ("cotton", "polyester", "nylon", "leather", "wool", "spandex", "silk", "rayon", "fabric")
CARD_COLORS = ("black", "white", "blue", "red", "pink", "green", "brown", "gray", "grey", "purple", "yellow", "orange")
SEARCHED_FIELDS = ("title", "features", "details", "description", "categories", "store")
ROOT_CATEGORIES = ("clothing", "clothing shoes & jewelry")
CARD_LENGTH = 4
CONSTRAINT_LENGTH = 180


def category_of(row: Listing) -> str:
    path = row.get("categories") or []
    return _category_named(tuple(map(str, path if isinstance(path, list) else [path])))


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
def _category_named(path: tuple[str, ...]) -> str:
    parts = [part.strip() for entry in path for part in entry.split(",")]
    return " ".join([part for part in parts if part and part.lower() not in ROOT_CATEGORIES][-2:]) or "clothing item"


def _candidates(row: Listing) -> Iterator[str]:
    text = " ".join([_searched_text(row[field]) for field in SEARCHED_FIELDS if row.get(field) is not None])
    entries = chain(_entries(row.get("features")), _entries(row.get("details")))
    material, color = _leftmost(MATERIALS, text), _leftmost(CARD_COLORS, text)
    first = material or next(entries, None)
    if first is not None:
        yield first
    if color:
        yield f"color: {color}"
    yield from entries
    if row.get("price") not in (None, ""):
        yield f"budget around ${row['price']}"


def _entries(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        return (f"{key}: {item}" for key, item in value.items() if item not in (None, "", []))
    return (str(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, ""))


def _searched_text(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join([f"{key} {item}" for key, item in value.items()])
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _leftmost(choices: tuple[str, ...], text: str) -> str | None:
    found = _any_word(choices).search(text)
    return found[0].lower() if found else None


@lru_cache(maxsize=2)
def _any_word(choices: tuple[str, ...]) -> re.Pattern[str]:
    initials = "".join(sorted({word[0] for word in choices}))  # looking at one letter first halves the search
    return re.compile(rf"\b(?=[{initials}])(?:{'|'.join(choices)})\b", re.IGNORECASE)


def _cleaned(text: str) -> str:
    return " ".join(text.split()).strip(" -;,.")[:CONSTRAINT_LENGTH].rstrip()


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
MAX_UNPACKED_BYTES = 2_000_000_000  # of a gzipped catalog, which has to be held in memory to be read out of order
SMALL_FILE_BYTES = 4_000_000  # held in memory too, which costs little and frees the file

FilePath = str | os.PathLike[str]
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
        offset = number = found = 0
        with self._open() as file:
            while line := file.readline(MAX_LINE_BYTES + 1):
                number += 1
                if row := self._checked_row(line, number):
                    found += 1
                    yield offset, row
                offset += len(line)
        if not found:
            raise InputError("the catalog holds no products", self.name)

    def products(self, offsets: Iterable[int]) -> list[Product]:
        return [product_from_listing(row) for row in self.rows_at(offsets)]

    def rows_at(self, offsets: Iterable[int]) -> list[Listing]:
        with self._open() as file:
            return [json.loads(_line_at(file, offset)) for offset in offsets]

    def _checked_row(self, line: bytes, number: int) -> Listing | None:
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes", self.name, number)
        try:
            text = line.decode().lstrip("\ufeff")  # as utf-8-sig does, at a fraction of its cost a line
            if not text or text.isspace():
                return None
            row = json.loads(text)
        except UnicodeDecodeError:
            raise InputError("the text is not UTF-8", self.name, number) from None
        except (ValueError, RecursionError) as error:
            raise InputError(f"not valid JSON, or cut short: {getattr(error, 'msg', error)}", self.name, number) from None
        if not isinstance(row, dict):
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


def _line_at(file: BinaryIO, offset: int) -> str:
    file.seek(offset)
    return file.readline().decode().lstrip("\ufeff")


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
    )


def rating_count(row: Listing) -> float:
    """The number of ratings, which real rows also give as text. Anything senseless counts as none."""
    value = row.get("rating_number") or 0
    try:
        count = float(value.replace(",", "") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return count if 0 < count < math.inf else 0.0


def listed_price(row: Listing) -> float | None:
    """The price as a number, from forms such as 12.99 and "from 12.99"."""
    found = LISTED_PRICE.search(str(row.get("price")))
    return float(found[0].replace(",", "")) if found else None


def _texts(value: Any) -> list[str]:
    return [str(item) for item in (value if isinstance(value, list) else [value]) if item]


# ======================================================================================================================
# settings.py
#
# Every constant of the model, each a named probability or a stated limit. docs/model.md gives the maths.
# ======================================================================================================================

class Settings(NamedTuple):
    """Frozen: make a variation with `Settings(prior_exponent=0.8)` or `settings._replace(...)`."""

    # The prior is (ratings + 1) ** prior_exponent, times the two factors.
    prior_exponent: float = 1.0
    price_factor: float = 1.0  # for having a price
    age_factor: float = 1.0  # for each year that a listing is older than the catalog's average

    # The planner's search is bounded by work, never by the clock, so that its results repeat.
    planned_candidates: int = 48  # it looks at this many of the likeliest
    exact_candidates: int = 6  # among this many or fewer it tries every question and list
    contenders: int = 4  # among more, it tries this many for each place in the list
    planning_work: int = 20_000  # predicted answers, after which it stops trying alternatives

    max_sessions: int = 2_000  # the least recently heard are forgotten first
    max_message_length: int = 2_000  # characters; the rest of a longer message is not read


DEFAULTS = Settings(
    prior_exponent=1.0,
    price_factor=1.0,
    age_factor=1.0,
    planned_candidates=48,
    exact_candidates=6,
    contenders=4,
    planning_work=20000,
    max_sessions=2000,
    max_message_length=2000,
)


# ======================================================================================================================
# prior.py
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
# catalog_index.py
#
# The catalog as the model sees it: numbered products on shelves, with a prior and cards. Filled on demand.
#
# Products are numbered by category, and within one from the likeliest down. So a category is a range of numbers,
# its best candidates come first, and nothing depends on the order of the file's rows.
# ======================================================================================================================

PAGE_SIZE = 64  # products whose cards are built or loaded together
CACHED_PAGES = 2048


class Shelf(NamedTuple):
    """The products of one category."""

    name: str
    start: int
    stop: int
    mass: float  # their prior, summed


class Page(NamedTuple):
    ids: list[str]
    cards: list[str]  # each joined by tabs, which cleaning leaves in no constraint; compact, and quick to search


class Store(Protocol):
    """Where an index gets its contents."""

    shelves: list[Shelf]
    priors: Sequence[float]

    def page(self, number: int) -> Page: ...

    def products(self, numbers: Iterable[int]) -> list[Product]: ...


class CatalogIndex:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = store.shelves
        self.priors = store.priors
        self.shelf_named = {shelf.name: shelf for shelf in self.shelves}
        self._starts = [shelf.start for shelf in self.shelves]
        self._page = lru_cache(CACHED_PAGES)(store.page)

    def __len__(self) -> int:
        return len(self.priors)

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


class Entry(NamedTuple):
    """What one scan of a catalog keeps of a product."""

    id: str
    category: str
    traits: Traits
    place: int  # where the rest of it can be read


class Arrangement:
    """Entries in the index's order, with their shelves and their normalised prior."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        distinct = list({entry.id: entry for entry in entries}.values())
        weights = prior_weights([entry.traits for entry in distinct], settings)
        total = math.fsum(weights)
        order = sorted((e.category, -weight, e.id, e.place) for e, weight in zip(distinct, weights, strict=True))
        self.priors: Sequence[float] = array("d", [-row[1] / total for row in order])
        self.ids = [row[2] for row in order]
        self.places = array("q", [row[3] for row in order])
        self.shelves: list[Shelf] = []
        stop = 0
        for name, members in groupby(row[0] for row in order):
            start, stop = stop, stop + len(list(members))
            self.shelves.append(Shelf(name, start, stop, math.fsum(self.priors[start:stop])))


class ListingStore(Arrangement):
    """The challenge's catalog, scanned once. A page's cards are built when it is first needed."""

    def __init__(
        self, path: FilePath, settings: Settings = DEFAULTS, weights: Mapping[str, float] | None = None
    ) -> None:
        self.file = ListingFile(path)
        entries = (Entry(str(row["parent_asin"]), category_of(row), traits_of(row), at) for at, row in self.file.rows())
        if weights is not None:
            entries = (entry._replace(traits=supplied_traits(entry.id, entry.traits, weights)) for entry in entries)
        super().__init__(entries, settings)

    def page(self, number: int) -> Page:
        span = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        return Page(self.ids[span], ["\t".join(card_of(row)) for row in self.file.rows_at(self.places[span])])

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return self.file.products(self.places[number] for number in numbers)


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
    "material": re.compile("|".join(MATERIALS)),
    "color": re.compile("color|black|white|blue|red|pink|green"),
    "size": re.compile("size|sizing|width|wide|narrow"),
    "style": re.compile("department|style|fit|sleeve|neck"),
    "use_case": re.compile("hiking|running|gym|winter|outdoor|work"),
}

# What a message does, and the script's sentence for it.
REQUIRES, PREFERS, EXPLORES = "requires", "prefers", "explores"
TELLS, HAS_NO_MORE, SHRUGS, OVERRIDES, NUDGES = "tells", "has no more", "shrugs", "overrides", "nudges"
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

    untold: Card
    may_shrug: bool = False
    override: str | None = None  # the constraint of an override still to come; until then no list counts


Utterance = tuple[str, Card]  # what a message does, and the constraints it tells
Outcome = tuple[float, Utterance, Mind]  # its chance, and the mind that it leaves


def openings(card: Card) -> list[Outcome]:
    return [
        (BUYING_SHARE, (REQUIRES, card[:1]), Mind(_without(card, card[:1]))),
        (BROWSING_SHARE + BOUNDARY_SHARE, (EXPLORES, ()), Mind(card, True)),
        (OVERRIDE_SHARE, (PREFERS, card[-1:]), Mind(card, False, card[0])),
    ]


def replies(mind: Mind, ask: Ask, turn: int, override_chances: Mapping[int, float] = OVERRIDE_CHANCES) -> list[Outcome]:
    """What may be said on `turn`, when the agent has just asked `ask`."""
    untold, may_shrug, override = mind
    if not ask:
        answer: Utterance = (NUDGES, ())
        after = mind
    else:
        told = _told(untold, ask)
        answer, after = (TELLS if told else HAS_NO_MORE, told), Mind(_without(untold, told), False, override)
    if override is not None and (chance := override_chances.get(turn, 0.0)):
        overriding: Outcome = (chance, (OVERRIDES, (override,)), Mind(_without(untold, (override,))))
        return [overriding] if chance == 1 else [overriding, (1 - chance, answer, after)]
    if may_shrug and ask:
        return [(SHRUG_CHANCE, (SHRUGS, ()), Mind(untold)), (1 - SHRUG_CHANCE, answer, after)]
    return [(1.0, answer, after)]


def sentence(utterance: Utterance, category: str = "", ask: Ask = None) -> str:
    act, told = utterance
    attribute = ask if ask in ATTRIBUTES else OTHER
    return SENTENCES[act].format(category=category, told=SEPARATOR.join(told), ask=ask, attribute=attribute)


@lru_cache(maxsize=8192)
def attribute_of(constraint: str) -> str:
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

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        """Those worth trying, the safest first."""
        cards = {mind.untold for mind in minds}
        constraints = {constraint for card in cards for constraint in card}
        if max(map(len, cards)) <= TOLD_AT_ONCE and not any(SEPARATOR in text for text in constraints):
            return [OTHER]  # it draws out all that is left, and no two cards can join into one message
        answerable = {OTHER, *map(attribute_of, constraints)}
        return [attribute for attribute in ATTRIBUTES if attribute in answerable]

    def answers(self, mind: Mind, question: str, turn: int) -> list[tuple[float, object, Mind]]:
        """Each answer as it is heard, since different constraints can join into one message."""
        return [
            (chance, (act, SEPARATOR.join(told)), after) for chance, (act, told), after in replies(mind, question, turn)
        ]

    def counts(self, mind: Mind) -> bool:
        return mind.override is None


# ======================================================================================================================
# dialogue.py
#
# Inverse inference: follow one product through a dialogue, and see how well it explains each turn.
# ======================================================================================================================

Minds = dict[Mind, float]  # the states that the customer may be in, with their chances


class Turn(NamedTuple):
    """A message, and the agent's reply to it once there is one."""

    number: int
    message: str
    ask: Ask = None
    shown: tuple[int, ...] = ()


class Trace(NamedTuple):
    """A product's account of the dialogue."""

    minds: Minds  # summing to 1
    said: list[float]  # for each turn, the likelihood of its message
    still_talking: list[float]  # for each earlier turn, the chance that its list did not end the session
    likelihood: float  # all of those, multiplied


# Given a turn's place in the dialogue and the mind before it (None at the opening): the outcomes that could
# have produced its message, each with its chance times the likelihood of the words heard.
Explainer = Callable[[int, Mind | None], list[Outcome]]


def trace(product: int, turns: Sequence[Turn], explain: Explainer) -> Trace:
    """The forward algorithm over the customer's hidden state. It stops at the first thing it cannot explain."""
    before: Mapping[Mind | None, float] = {None: 1.0}
    minds: Minds = {}
    said: list[float] = []
    still_talking: list[float] = []
    likelihood = 1.0
    for place, turn in enumerate(turns):
        minds = {}
        for mind, chance in before.items():
            for fit, _, after in explain(place, mind):
                minds[after] = minds.get(after, 0.0) + chance * fit
        total = heard = sum(minds.values())
        said.append(heard)
        if heard and product in turn.shown:
            minds = {mind: chance for mind, chance in minds.items() if mind.override is not None}
            total = sum(minds.values())
        if not total:
            return Trace({}, said, [*still_talking, 0.0 if heard else 1.0], 0.0)
        still_talking.append(total / heard)
        likelihood *= total
        before = minds = {mind: chance / total for mind, chance in minds.items()}  # type: ignore[assignment]
    return Trace(minds, said, still_talking, likelihood)


def factors_of(turns: Sequence[Turn], traces: Mapping[int, Trace], kinds: Sequence[str]) -> list[Factor]:
    """The traces turned on their side: a factor for each message, and one for each list that was passed over."""
    factors = []
    for place, (turn, kind) in enumerate(zip(turns, kinds, strict=True)):
        reached = {product: trace for product, trace in traces.items() if place < len(trace.said)}
        said = {product: trace.said[place] for product, trace in reached.items()}
        factors.append(Factor(kind, turn.message, said, 0.0, turn.number))
        passed = {product: reached[product].still_talking[place] for product in turn.shown if product in reached}
        if passed:
            factors.append(Factor("elimination", "shown, and the customer kept talking", passed, 1.0, turn.number))
    return factors


# ======================================================================================================================
# policy.py
#
# The dynamic program that chooses a question and a list together.
#
#     V(crowd, t) = max over question and list of [reward of the list now + sum over answers of V(who is left, t + 1)]
#
# A crowd's weights are not normalised, so its value already carries the chance of reaching it.
# ======================================================================================================================

Hypothesis = tuple[float, int, Any]  # a weight, a product, and the state of a customer who wants it
Crowd = tuple[Hypothesis, ...]  # likeliest first
Shown = tuple[int, ...]

TOLERANCE = 1e-12  # relative; a move must win by more than rounding error to displace an earlier one


class Customer(Protocol):
    """What the planner needs of a customer model."""

    def questions(self, states: Iterable[Any]) -> Sequence[str]:
        """At least one question, the safest first."""

    def answers(self, state: Any, question: str, turn: int) -> Iterable[tuple[float, Hashable, Any]]:
        """The answers that may come on that turn, each with its chance and the state that it leaves."""

    def counts(self, state: Any) -> bool:
        """Whether showing this customer their product ends the search."""


class Rewards:
    """What a hit is worth at each turn and rank, both counted from 1."""

    def __init__(self, table: Sequence[Sequence[float]]) -> None:
        self.last_turn = len(table)
        self.ranks = len(table[0])
        self.on = dict(enumerate(table, 1))
        slots = sorted((-round(value, 12), turn) for turn, row in self.on.items() for value in row)
        # From each turn on, the (reward, turn) of every place in every list still to come, best first.
        self.slots = {now: [(-value, turn) for value, turn in slots if turn >= now] for now in range(1, len(table) + 2)}

    def nth_best(self, n: int, turn: int) -> float:
        slots = self.slots[turn]
        return slots[n - 1][0] if n <= len(slots) else 0.0


class Move(NamedTuple):
    value: float
    question: str
    shown: Shown
    weight: float  # of the crowd that was planned for, by which `value` divides to give an expectation


def weight_of(crowd: Crowd) -> float:
    return sum([weight for weight, _, _ in crowd])


class Planner:
    """One decision's search. It is exact for small crowds, and narrows for large ones as `Settings` says."""

    def __init__(self, customer: Customer, rewards: Rewards, settings: Settings) -> None:
        self.customer = customer
        self.rewards = rewards
        self.settings = settings
        self._work = 0
        self._values: dict[tuple[Crowd, int], float] = {}
        self._answers: dict[tuple[str, int], dict[Any, Any]] = {}

    def best_move(self, crowd: Crowd, turn: int) -> Move:
        return self._best(self.moves(crowd, turn), crowd, turn)

    def moves(self, crowd: Crowd, turn: int) -> Iterator[Move]:
        """The best list for each question worth asking."""
        if self._is_settled(crowd, turn):
            value, shown = self._allocation(crowd, turn)
            return iter([Move(value, self._questions(crowd)[0], shown, weight_of(crowd))])
        crowd = crowd[: self.settings.planned_candidates]
        return (self._move(crowd, question, turn, self.settings.contenders) for question in self._questions(crowd))

    def value(self, crowd: Crowd, turn: int) -> float:
        if not crowd or turn > self.rewards.last_turn:
            return 0.0
        if len(crowd) == 1 and self.customer.counts(crowd[0][2]):
            return crowd[0][0] * self.rewards.on[turn][0]
        if (known := self._values.get((crowd, turn))) is None:
            known = self._values[crowd, turn] = self._searched_value(crowd, turn)
        return known

    def split(self, crowd: Crowd, question: str, turn: int) -> list[Crowd]:
        """The crowd, divided by what each would answer on the next turn."""
        self._work += len(crowd)
        known = self._answers.setdefault((question, turn), {})
        groups: dict[Hashable, list[Hypothesis]] = {}
        for weight, product, state in crowd:
            if (answers := known.get(state)) is None:
                answers = known[state] = self.customer.answers(state, question, turn + 1)
            for chance, answer, after in answers:
                groups.setdefault(answer, []).append((weight * chance, product, after))
        return [tuple(group) for group in groups.values()]

    def _searched_value(self, crowd: Crowd, turn: int) -> float:
        if self._is_settled(crowd, turn):
            return self._allocation(crowd, turn)[0]
        questions = self._questions(crowd)
        tried = questions if self._is_small(crowd) else questions[:1]
        return self._best((self._move(crowd, question, turn, 1) for question in tried), crowd, turn).value

    def _best(self, moves: Iterator[Move], crowd: Crowd, turn: int) -> Move:
        best, ceiling = next(moves), self._ceiling(crowd, turn)
        while best.value < ceiling * (1 - TOLERANCE) and (move := next(moves, None)):
            if move.value > best.value * (1 + TOLERANCE):
                best = move
        return best

    def _ceiling(self, crowd: Crowd, turn: int) -> float:
        """No move beats guessing the likeliest now and giving everyone else the next best slot."""
        first, second = self.rewards.nth_best(1, turn), self.rewards.nth_best(2, turn)
        likeliest = max(self._stakes(crowd).values(), default=0.0)
        return likeliest * (first - second) + second * weight_of(crowd)

    def _questions(self, crowd: Crowd) -> Sequence[str]:
        return self.customer.questions([state for _, _, state in crowd])

    def _is_small(self, crowd: Crowd) -> bool:
        return len(crowd) <= self.settings.exact_candidates and self._work < self.settings.planning_work

    def _stakes(self, crowd: Crowd) -> dict[int, float]:
        """For each product, the weight that showing it now would win."""
        stakes: dict[int, float] = {}
        counts = self.customer.counts
        for weight, product, state in crowd:
            if counts(state):
                stakes[product] = stakes.get(product, 0.0) + weight
        return stakes

    def _is_settled(self, crowd: Crowd, turn: int) -> bool:
        """Whether no answer can help any more."""
        state = crowd[0][2]
        return turn == self.rewards.last_turn or (self.customer.counts(state) and all(h[2] == state for h in crowd))

    def _allocation(self, crowd: Crowd, turn: int) -> tuple[float, Shown]:
        """With nothing left to learn, the best slot goes to the likeliest product, the next to the next, and so on."""
        stakes = self._stakes(crowd)
        pairs = list(zip(sorted(stakes, key=stakes.__getitem__, reverse=True), self.rewards.slots[turn], strict=False))
        value = sum([stakes[product] * reward for product, (reward, _) in pairs])
        return value, tuple([product for product, (_, when) in pairs if when == turn])

    def _move(self, crowd: Crowd, question: str, turn: int, contenders: int) -> Move:
        lists = ListSearch(self, self._stakes(crowd), self.split(crowd, question, turn), turn)
        value, shown = lists.best_of_all() if self._is_small(crowd) else lists.grown(contenders)
        return Move(value, question, shown, weight_of(crowd))


class ListSearch:
    """The best list to show, given the groups into which a question will divide the crowd."""

    def __init__(self, planner: Planner, stakes: dict[int, float], groups: list[Crowd], turn: int) -> None:
        self.planner = planner
        self.stakes = stakes
        self.groups = groups
        self.turn = turn
        self.rewards = planner.rewards.on[turn]
        self.later = [planner.value(group, turn + 1) for group in groups]
        # A product left out can always have one of the n best slots of its group of n, at no cost to the others.
        # So it is worth at least this much unshown, and a place that pays no more need not be tried.
        self.unshown = dict.fromkeys(stakes, 0.0)
        self.homes: dict[int, list[int]] = {product: [] for product in stakes}
        for home, group in enumerate(groups):
            slot = planner.rewards.nth_best(len(group), turn + 1)
            for weight, product, _ in group:
                if product in stakes:
                    self.unshown[product] += weight * slot
                    self.homes[product].append(home)

    def best_of_all(self) -> tuple[float, Shown]:
        best: tuple[float, Shown] = (sum(self.later), ())
        for shown in self._lists((), sorted(self.stakes, key=self.stakes.__getitem__, reverse=True)):
            if (value := self._value(shown)) > best[0] * (1 + TOLERANCE):
                best = value, shown
        return best

    def grown(self, contenders: int) -> tuple[float, Shown]:
        """Add the product that gains most, for as long as one gains."""
        best: tuple[float, Shown] = (sum(self.later), ())
        for rank in range(len(self.rewards)):
            before, shown = best
            hopes = {product: self._hope(product, rank) for product in self.stakes if product not in shown}
            for product in sorted(hopes, key=hopes.__getitem__, reverse=True)[:contenders]:
                if before + hopes[product] <= best[0]:
                    break
                longer = tuple(sorted((*shown, product), key=self.stakes.__getitem__, reverse=True))
                if (value := self._value(longer)) > best[0] * (1 + TOLERANCE):
                    best = value, longer
            if best[1] == shown:
                break
        return best

    def _lists(self, shown: Shown, lighter: list[int]) -> Iterator[Shown]:
        """Every list that could be the best, each in order of weight."""
        for place, product in enumerate(lighter if len(shown) < len(self.rewards) else []):
            if self._hope(product, len(shown)) > 0:
                yield (*shown, product)
                yield from self._lists((*shown, product), lighter[place + 1 :])

    def _hope(self, product: int, rank: int) -> float:
        """The most that putting a product at this rank can gain."""
        return self.stakes[product] * self.rewards[rank] - self.unshown[product]

    def _value(self, shown: Shown) -> float:
        counts = self.planner.customer.counts
        value = sum(self.later) + sum([self.stakes[p] * reward for p, reward in zip(shown, self.rewards, strict=False)])
        for home in sorted({home for product in shown for home in self.homes[product]}):
            left = tuple([h for h in self.groups[home] if h[1] not in shown or not counts(h[2])])
            value += self.planner.value(left, self.turn + 1) - self.later[home]
        return value


# ======================================================================================================================
# challenge.py
#
# The challenge's rewards, and the move that the posterior and the planner make of a dialogue.
# ======================================================================================================================

LAST_TURN = 10
SCORED_RANKS = 10
SLOTS = LAST_TURN * SCORED_RANKS  # no more products than this can ever be shown, so the rest cannot matter


class Inference(Protocol):
    """A customer model, inverted on one dialogue."""

    def candidates(self, count: int) -> dict[int, Trace]: ...

    def belief(self) -> Belief: ...


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace]) -> Crowd:
    """Each candidate in each state of mind that it allows, likeliest first."""
    crowd = [
        (priors[product] * account.likelihood * chance, product, mind)
        for product, account in candidates.items()
        for mind, chance in account.minds.items()
    ]
    return tuple(sorted(crowd, key=lambda hypothesis: (-hypothesis[0], hypothesis[1])))


# ======================================================================================================================
# explanation.py
#
# A posterior as plain data, for `Agent.explain`.
# ======================================================================================================================

EXPLAINED = 10  # candidates in each of the two lists


def explanation(
    index: CatalogIndex, belief: Belief, turn: int, speaker: str, counts: float, questions: Iterable[tuple[str, float]]
) -> dict[str, Any]:
    leaders = belief.top(EXPLAINED)
    return {
        "turn": turn,
        "customer": speaker,
        "counts": counts,
        "candidates": _described(index, belief, leaders),
        "fallen": _described(index, belief, _fallen(belief, turn, leaders)),
        "questions": [
            {"attribute": attribute, "value": value}
            for attribute, value in sorted(questions, key=lambda pair: -round(pair[1], 9))
        ],
    }


def _fallen(belief: Belief, turn: int, leaders: list[int]) -> list[int]:
    """The products that led before this turn's evidence, and have lost the most to it."""
    earlier = [f for f in belief.factors if f.turn + (f.kind == "elimination") < turn]
    if not earlier:
        return []
    before = Belief(belief.priors, earlier)
    losses = {p: before.probability(p) - belief.probability(p) for p in before.top(2 * EXPLAINED) if p not in leaders}
    return [product for product in nlargest(EXPLAINED, losses, losses.__getitem__) if losses[product] > 0]


def _described(index: CatalogIndex, belief: Belief, products: list[int]) -> list[dict[str, Any]]:
    return [
        {
            "parent_asin": record.id,
            "title": record.title,
            "probability": belief.probability(product),
            "prior": index.priors[product],
            "factors": _factors(belief, product),
        }
        for product, record in zip(products, index.store.products(products), strict=True)
    ]


def _factors(belief: Belief, product: int) -> list[dict[str, Any]]:
    """In order, up to the first that rules the product out."""
    rows = []
    for factor in belief.factors:
        rows.append(
            {"turn": factor.turn, "kind": factor.kind, "evidence": factor.evidence, "value": factor.of(product)}
        )
        if not factor.of(product):
            break
    return rows


# ======================================================================================================================
# fallback.py
#
# Candidates for a dialogue that the script cannot explain: the category named, ranked by the words heard.
# ======================================================================================================================

WORD_RATIO = 10.0  # how much likelier a word is from a product whose card has it
DOUBT = 1e-6  # what a product keeps on being shown, since the list may not have counted


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


class FallbackInference:
    def __init__(self, index: CatalogIndex, turns: Sequence[Turn]) -> None:
        heard = _words(" ".join(turn.message for turn in turns))
        shelf = max(index.shelves, key=lambda s: (2 * len(_words(s.name) & heard) - len(_words(s.name)), s.mass))
        cards = {product: _words(" ".join(index.card(product))) for product in range(shelf.start, shelf.stop)}
        factors = []
        for turn in turns:
            said = _words(turn.message)
            fits = {product: WORD_RATIO ** min(len(card & said), 20) for product, card in cards.items()}
            factors.append(Factor("words", turn.message, fits, DOUBT, turn.number))
            if turn.shown:
                factors.append(Factor("elimination", "shown", dict.fromkeys(turn.shown, DOUBT), 1.0, turn.number))
        self._belief = Belief(index.priors, factors)

    def candidates(self, count: int) -> dict[int, Trace]:
        belief = self._belief
        return {p: Trace({Mind(()): 1.0}, [], [], belief.probability(p) / belief.priors[p]) for p in belief.top(count)}

    def belief(self) -> Belief:
        return self._belief


# ======================================================================================================================
# script_inference.py
#
# Which products would have made the scripted customer say this?
# ======================================================================================================================

OPENER = SENTENCES[EXPLORES].partition("{")[0]
CATEGORY_END = re.compile(r"[.,] ")


class Frame(NamedTuple):
    """A message as one of the script's sentences, whatever fills it."""

    act: str
    told: str


def frames_of(message: str, category: str = "") -> list[Frame]:
    """The script's sentences that fit a message, the most particular first."""
    found = []
    for act, template in SENTENCES.items():
        head, slot, tail = template.replace("{category}", category).partition("{")
        name, _, tail = tail.partition("}")
        if message.startswith(head) and message.endswith(tail) and (slot or message == head):
            found.append(Frame(act, message[len(head) : len(message) - len(tail)] if name == "told" else ""))
    return found


def shelves_opened(index: CatalogIndex, message: str) -> list[Shelf]:
    """The categories that a scripted opening could name. There can be several, since a name may hold a full stop."""
    if not message.startswith(OPENER):
        return []
    names = (message[len(OPENER) : end.start()] for end in CATEGORY_END.finditer(message))
    return [index.shelf_named[name] for name in names if name in index.shelf_named]


class ScriptInference:
    """Predicts each candidate's messages and compares them with those heard."""

    def __init__(self, index: CatalogIndex, turns: Sequence[Turn]) -> None:
        self.index = index
        self.turns = turns
        self.shelves = shelves_opened(index, turns[0].message)

    def candidates(self, count: int) -> dict[int, Trace]:
        """The likeliest products that explain everything. A shelf is in order of prior, so the search stops early."""
        return dict(pair for shelf in self.shelves for pair in islice(self._survivors(shelf), count))

    def belief(self) -> Belief:
        """The whole posterior, with the factor that felled each product of the category."""
        traces = {p: self._trace(p, shelf) for shelf in self.shelves for p in range(shelf.start, shelf.stop)}
        negative = [any(act == HAS_NO_MORE for act, _ in frames_of(turn.message)) for turn in self.turns]
        kinds = ["negative" if nothing else "positive" for nothing in negative]
        return Belief(self.index.priors, factors_of(self.turns, traces, kinds))

    def _survivors(self, shelf: Shelf) -> Iterator[tuple[int, Trace]]:
        for product in self.index.holders(shelf, self._fragments(shelf)):
            account = self._trace(product, shelf)
            if account.likelihood:
                yield product, account

    def _fragments(self, shelf: Shelf) -> list[str]:
        """Text that a card must contain, however the messages are split into constraints. It only saves work."""
        told = [frame.told for turn in self.turns for frame in frames_of(turn.message, shelf.name)[:1]]
        return [piece.rstrip(";") for text in told for piece in text.split(SEPARATOR) if piece]

    def _trace(self, product: int, shelf: Shelf) -> Trace:
        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            ask = self.turns[place - 1].ask
            outcomes = replies(mind, ask, self.turns[place].number) if mind else openings(self.index.card(product))
            return [outcome for outcome in outcomes if self._is_heard(place, sentence(outcome[1], shelf.name, ask))]

        return trace(product, self.turns, explain)

    def _is_heard(self, place: int, predicted: str) -> bool:
        return predicted == self.turns[place].message


# ======================================================================================================================
# agent.py
#
# `Agent`: the challenge's contract, over the posterior and the planner.
# ======================================================================================================================

MAX_RECOMMENDATIONS = 100
MAX_TURNS_KEPT = 2 * LAST_TURN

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
        self._index = CatalogIndex(ListingStore(catalog_path, settings, weights))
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
        ask, shown = self._decide(turns, top_k)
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
            return explanation(self._index, Belief(self._index.priors, []), 0, "scripted", 1.0, [])
        turns = (*turns[:-1], turns[-1]._replace(ask=None, shown=()))
        speaker, inference, customer, crowd = self._situation(turns)
        moves = self._planner(customer, top_k).moves(crowd, min(turns[-1].number, LAST_TURN)) if crowd else ()
        planned = sum(weight for weight, _, _ in crowd)
        counts = sum(weight for weight, _, mind in crowd if customer.counts(mind)) / planned if crowd else 1.0
        values = [(move.question, move.value / move.weight) for move in moves]
        return explanation(self._index, inference.belief(), turns[-1].number, speaker, counts, values)

    def _heard(self, turns: tuple[Turn, ...], message: object, number: object) -> tuple[Turn, ...]:
        if not isinstance(number, int) or number < 1:
            number = turns[-1].number + 1 if turns else 1
        earlier = [turn for turn in turns if turn.number < number][: MAX_TURNS_KEPT - 1]
        text = "" if message is None else str(message)
        return (*earlier, Turn(number, text[: self._settings.max_message_length]))

    def _decide(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown]:
        _, _, customer, crowd = self._situation(turns)
        if not crowd:
            return OTHER, ()
        _, ask, shown, _ = self._planner(customer, top_k).best_move(crowd, min(turns[-1].number, LAST_TURN))
        # The list is empty only where none can count. Then nothing is risked by showing the favourites.
        return ask, (shown or tuple(dict.fromkeys(product for _, product, _ in crowd)))[:top_k]

    def _situation(self, turns: tuple[Turn, ...]) -> Situation:
        script = self._script(turns)
        if candidates := script.candidates(SLOTS):
            return Situation("scripted", script, ScriptedCustomer(), crowd_of(self._index.priors, candidates))
        fallback = FallbackInference(self._index, turns)
        crowd = crowd_of(self._index.priors, fallback.candidates(SLOTS))
        return Situation("unscripted", fallback, ScriptedCustomer(), crowd)

    def _script(self, turns: tuple[Turn, ...]) -> Inference:
        return ScriptInference(self._index, turns)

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


def _message(ask: str, shown: int) -> str:
    lead = {0: "", 1: "This is my best guess so far. "}.get(shown, "These are the closest matches so far. ")
    return lead + QUESTIONS[ask]
