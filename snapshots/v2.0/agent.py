"""Whittle v2.0, in one file that replaces the kit's starter/agent.py. Generated: do not edit. MIT licence."""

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
import weakref
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property, lru_cache, partial
from heapq import nlargest
from itertools import chain, filterfalse, islice, pairwise
from string import ascii_lowercase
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

CARD_MATERIALS = ("cotton", "polyester", "nylon", "leather", "wool", "spandex", "silk", "rayon", "fabric")
CARD_COLORS = ("black", "white", "blue", "red", "pink", "green", "brown", "gray", "grey", "purple", "yellow", "orange")
SEARCHED_FIELDS = ("title", "features", "details", "description", "categories", "store")
ROOT_CATEGORIES = ("clothing", "clothing shoes & jewelry")
ODDLY_CASED = "\u0130\u0131\u017f"  # the pattern takes these for i and s, and `str.lower` does not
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
    material, color = _leftmost(CARD_MATERIALS, text), _leftmost(CARD_COLORS, text)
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
    """Plain search is several times faster than the pattern, and shows where the pattern need not look."""
    start = 0
    if text.isascii() or not any(letter in text for letter in ODDLY_CASED):
        start = min([at for at in map(text.lower().find, choices) if at >= 0], default=len(text))
    found = _any_word(choices).search(text, start)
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
            return [_row_at(file, offset) for offset in offsets]

    def _checked_row(self, line: bytes, number: int) -> Listing | None:
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes", self.name, number)
        try:
            text = _text_of(line)
            if not text:
                return None
            row, end = DECODER.raw_decode(text)  # `json.loads`, less a wrapper that costs a tenth of the scan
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


def _row_at(file: BinaryIO, offset: int) -> Any:
    file.seek(offset)
    return DECODER.raw_decode(_text_of(file.readline()))[0]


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
# language/common_words.py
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
# language/words.py
#
# Text to words, and words to the terms by which shoppers and listings are matched.
# ======================================================================================================================

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"  # Japanese, Chinese and Thai put no spaces between words
LETTERS = rf"[^\W\d_{UNSPACED}]+"
WORD = re.compile(rf"{LETTERS}|\d+(?:\.\d+)?|[{UNSPACED}]")
COMPOUND = re.compile(rf"\b({LETTERS})-(?=({LETTERS}))|([{UNSPACED}])(?=([{UNSPACED}]))")
CONTRACTION = re.compile(r"'(?:s|m|d|re|ve|ll)\b|'")
MARKS = re.compile("[\u0300-\u036f]")
PUNCTUATION = str.maketrans("’‘`´–—‑⁄®™©", "''''---/   ")


def folded(text: str) -> str:
    """Without case or accents, and with one kind of apostrophe and dash."""
    if not text.isascii():
        spaced = re.sub("(?=[¼½¾])", " ", text).translate(PUNCTUATION)
        text = unicodedata.normalize("NFC", MARKS.sub("", unicodedata.normalize("NFKD", spaced))).replace("⁄", "/")
    return text.casefold()


def words_of(text: str) -> list[str]:
    """Runs of letters, and numbers. "Don't" is `dont`, "men's" is `men`, and "16T" is two words."""
    return WORD.findall(CONTRACTION.sub("", folded(text)))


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


def indexed_terms(text: str) -> set[str]:
    """A text's terms, and its compounds joined up: "T-Shirt" is also `tshirt`."""
    return set(chain.from_iterable(map(_chunk_terms, text.split())))


@lru_cache(maxsize=1 << 17)
def _chunk_terms(chunk: str) -> tuple[str, ...]:
    """Catalogs repeat themselves, so remembering what lies between two spaces makes indexing several times faster."""
    return (*terms_of(chunk), *(singular("".join(parts)) for parts in COMPOUND.findall(folded(chunk))))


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

    # Where an unscripted customer's wish comes from. A share of 0 switches that source off.
    verbatim_share: float = 0.33  # the constraint that the script predicts, word for word
    card_share: float = 0.23  # some words of a constraint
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

    # The parts of a listing that a shopper's word comes from. Each part counts as this many words longer than it is.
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
    searched_products: int = 1_500  # the likeliest on those shelves, which are scored on every word
    telling_word_products: int = 200  # the others there are scored on a word that no more than this many have
    negligible_share: float = 0.001  # of the likeliest alternative's probability
    rare_word_products: int = 60  # the holders of a word this rare are scored wherever they are
    followed_candidates: int = 32  # followed through the dialogue, and planned for
    followed_share: float = 0.003  # of the likeliest's probability on words alone, below which one is not followed

    # A shopper's words. A word that the listing lacks comes from the shop's other listings, or from nowhere.
    other_listing_share: float = 0.3
    unlisted_word_chance: float = 0.0004
    filler_ratio: float = 20.0  # how much likelier filler is to come from nowhere
    right_type_ratio: float = 10.0  # how much likelier a noun is to name the product if its title or type has it
    right_shelf_ratio: float = 2.0  # and again if its type is called that
    named_shelf_ratio: float = 50.0  # and again if the shopper used the type's whole name
    narrower_shelf_chance: float = 0.5  # next to that, for a type whose name only adds to it

    # A shopper's limits and details: the chance of saying so of a variant that differs, next to one that agrees.
    limit_slip: float = 1e-8  # a price, size or exclusion
    wrong_detail_chance: float = 0.03  # a colour, or a rough price
    wrong_brand_chance: float = 0.002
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
    examined_products: int = 20_000  # judged against the limits, at most
    usually_examined: int = 150  # at most, once the order of the best is certain
    exact_products: int = 10  # that many, or as many as are shown
    planned_products: int = 150
    planned_variants: int = 500
    planned_questions: int = 3
    in_view: int = 5  # products that a shopper takes in at a glance
    discount: float = 0.9  # for each question that it takes to get the product in view
    dont_know_chance: float = 0.1
    wrong_answer_chance: float = 0.1
    unseen_share: float = 0.005  # a group with less probability than this out of view is searched no further
    least_gain: float = 0.02  # in the discounted chance of being in view; for less, nothing is asked

    # The planner's search is bounded by work, never by the clock, so that its results repeat.
    planned_candidates: int = 48  # it looks at this many of the likeliest
    exact_candidates: int = 6  # among this many or fewer it tries every question and list
    contenders: int = 4  # among more, it tries this many for each place in the list
    planning_work: int = 20_000  # predicted answers, after which it stops trying alternatives

    max_sessions: int = 2_000  # the least recently heard are forgotten first
    max_message_length: int = 2_000  # characters; the rest of a longer message is not read
    max_words: int = 100  # of a message that is off the script


DEFAULTS = Settings(
    prior_exponent=1.0,
    price_factor=1.0,
    age_factor=1.0,
    verbatim_share=0.33,
    card_share=0.23,
    listing_share=0.15,
    mistake_share=0.15,
    filler_share=0.14,
    card_phrases=3,
    listing_phrases=20,
    word_chance=0.1,
    filler_word_chance=0.2,
    rare_word_chance=0.001,
    common_word_chance=0.03,
    fewest_listings=1000,
    synonym_chance=0.5,
    word_form_chance=0.6,
    typo_chance=0.6,
    words_per_slip=100,
    title_share=0.25,
    type_share=0.1,
    brand_share=0.05,
    option_share=0.05,
    tag_share=0.1,
    description_share=0.45,
    title_words=5,
    tag_words=20,
    description_words=40,
    unsaid_word_chance=0.2,
    verbatim_name_ratio=10.0,
    unnamed_category_chance=0.01,
    cue_ratio=15.0,
    misread_sentence_chance=0.0001,
    aside_chance=0.03,
    unheard_wish_chance=0.05,
    unprompted_wish_chance=0.02,
    override_chances=((2, 0.01), (3, 0.5), (4, 0.98), (5, 0.9), (6, 0.9), (7, 1.0)),
    searched_shelves=30,
    searched_products=1500,
    telling_word_products=200,
    negligible_share=0.001,
    rare_word_products=60,
    followed_candidates=32,
    followed_share=0.003,
    other_listing_share=0.3,
    unlisted_word_chance=0.0004,
    filler_ratio=20.0,
    right_type_ratio=10.0,
    right_shelf_ratio=2.0,
    named_shelf_ratio=50.0,
    narrower_shelf_chance=0.5,
    limit_slip=1e-08,
    wrong_detail_chance=0.03,
    wrong_brand_chance=0.002,
    wrong_audience_chance=0.01,
    unstated_chance=0.25,
    same_family_chance=0.5,
    mixed_color_chance=0.6,
    passing_mention_chance=0.2,
    far_price_chance=0.15,
    bound_nearness=2.0,
    price_spread=0.12,
    wrong_option_chance=0.03,
    unpreferred_chance=0.5,
    near_option_chance=0.1,
    examined_products=20000,
    usually_examined=150,
    exact_products=10,
    planned_products=150,
    planned_variants=500,
    planned_questions=3,
    in_view=5,
    discount=0.9,
    dont_know_chance=0.1,
    wrong_answer_chance=0.1,
    unseen_share=0.005,
    least_gain=0.02,
    planned_candidates=48,
    exact_candidates=6,
    contenders=4,
    planning_work=20000,
    max_sessions=2000,
    max_message_length=2000,
    max_words=100,
)


# ======================================================================================================================
# postings.py
#
# Which products use each term, and how prominently.
# ======================================================================================================================

# A posting is one integer: the product's number, two flags, and a level. So a term's postings sort by product.
PRODUCT_SHIFT = 8
LOW_BYTE = (1 << PRODUCT_SHIFT) - 1
IN_CARD = 0x80
IN_HEADING = 0x40  # the title or the type
LEVELS = 0x40
STEPS_PER_HALVING = 4
MAX_PRODUCTS = 1 << 24

# The low byte of a posting gives P(term | a word taken from the product's listing).
CHANCE_AT = [0.5 ** (low % LEVELS / STEPS_PER_HALVING) for low in range(1 << PRODUCT_SHIFT)]

Postings = dict[str, "array[int]"]


def build_postings(first: int, products: Iterable[tuple[Product, str]], settings: Settings) -> Postings:
    """For products numbered from `first`, each given with the text of its card."""
    postings: Postings = defaultdict(partial(array, "I"))
    for number, (product, card) in enumerate(products, first):
        chances, in_card = term_chances(product, settings), indexed_terms(card)
        posting = {chance: number << PRODUCT_SHIFT | _level(chance) for chance in {0.0, *chances.values()}}
        in_heading = indexed_terms(" ".join([product.title, *product.categories[-2:]]))
        for term in in_card | in_heading:
            flags = IN_CARD * (term in in_card) | IN_HEADING * (term in in_heading)
            postings[term].append(posting[chances.pop(term, 0.0)] | flags)
        for term, chance in chances.items():
            postings[term].append(posting[chance])
    return dict(postings)


def term_chances(product: Product, settings: Settings) -> dict[str, float]:
    """A shopper picks a part of the listing by its share, then one of that part's words."""
    options = [value for variant in product.variants if variant.available for _, value in variant.options]
    # A challenge listing's customer quotes the names of details too; a shop's attribute names mean nothing to shoppers.
    attributes = [f"{name} {value}" if product.listing else value for name, value in product.attributes]
    parts = (
        (settings.description_share, settings.description_words, product.description),
        (settings.title_share, settings.title_words, product.title),
        (settings.type_share, settings.title_words, " ".join(product.categories[-1:])),
        (settings.brand_share, settings.title_words, product.brand),
        (settings.option_share, settings.title_words, " ".join(dict.fromkeys(options))),
        (settings.tag_share, settings.tag_words, " ".join([*product.categories[:-1], *product.tags, *attributes])),
    )
    chances: dict[str, float] = {}
    for share, padding, text in parts:
        terms = indexed_terms(text)
        chance = share / (len(terms) + padding)
        chances |= (
            {term: chances.get(term, 0.0) + chance for term in terms} if chances else dict.fromkeys(terms, chance)
        )
    return chances


def within(postings: Sequence[int], start: int, stop: int) -> Sequence[int]:
    """The postings of the products from `start` up to `stop`."""
    return postings[bisect_left(postings, start << PRODUCT_SHIFT) : bisect_left(postings, stop << PRODUCT_SHIFT)]


def _level(chance: float) -> int:
    return min(round(-STEPS_PER_HALVING * math.log2(chance)), LEVELS - 1) if chance else LEVELS - 1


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
# catalog_index.py
#
# The catalog as the model sees it: numbered products on shelves, with a prior and cards. Filled on demand.
#
# Products are numbered by category, and within one from the likeliest down. So a category is a range of numbers,
# its best candidates come first, and nothing depends on the order of the file's rows.
# ======================================================================================================================

PAGE_SIZE = 32  # products whose cards are built or loaded together
CACHED_PAGES = 4096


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

    @property
    def shelves(self) -> list[Shelf]: ...

    @property
    def priors(self) -> Sequence[float]: ...

    def page(self, number: int) -> Page: ...

    def products(self, numbers: Iterable[int]) -> list[Product]: ...

    def postings(self, term: str) -> Sequence[int]: ...

    def vocabulary(self) -> Container[str]: ...

    def number_of(self, product_id: str) -> int | None: ...

    def facts(self) -> dict[str, Any]: ...


class CatalogIndex:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelves = store.shelves
        self.priors = store.priors
        self.shelf_named = {shelf.name: shelf for shelf in self.shelves}
        self._starts = [shelf.start for shelf in self.shelves]
        self._page = lru_cache(CACHED_PAGES)(store.page)
        self.postings = store.postings

    @cached_property
    def vocabulary(self) -> Container[str]:
        return self.store.vocabulary()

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


Entry = tuple[str, str, Traits, int]  # all that a scan keeps: id, category, traits, and where the rest can be read


class Arrangement:
    """Entries in the index's order, with their shelves and their normalised prior."""

    def __init__(self, entries: Iterable[Entry], settings: Settings) -> None:
        distinct = list({entry[0]: entry for entry in entries}.values())
        weights = prior_weights([traits for _, _, traits, _ in distinct], settings)
        total = math.fsum(weights)
        by_category: dict[str, list[tuple[float, str, int]]] = defaultdict(list)
        for (product_id, category, _, place), weight in zip(distinct, weights, strict=True):
            by_category[category].append((-weight, product_id, place))
        self.priors = array("d")
        self.ids: list[str] = []
        self.places = array("q")
        self.shelves: list[Shelf] = []
        for name in sorted(by_category):
            start, (negated, ids, places) = len(self.ids), zip(*sorted(by_category.pop(name)), strict=True)
            self.priors.extend([-weight / total for weight in negated])
            self.ids += ids
            self.places.extend(places)
            self.shelves.append(Shelf(name, start, len(self.ids), math.fsum(self.priors[start:])))

    def number_of(self, product_id: str) -> int | None:
        return self._numbers.get(product_id)

    def facts(self) -> dict[str, Any]:
        return {}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {product_id: number for number, product_id in enumerate(self.ids)}


class ListingStore(Arrangement):
    """The challenge's catalog, scanned once. A page's cards are built when it is first needed."""

    def __init__(
        self, path: FilePath, settings: Settings = DEFAULTS, weights: Mapping[str, float] | None = None
    ) -> None:
        self.file = ListingFile(path)
        self.settings = settings
        read = traits_of if (settings.price_factor, settings.age_factor) != (1, 1) else popularity_of
        entries = ((str(row["parent_asin"]), category_of(row), read(row), at) for at, row in self.file.rows())
        if weights is not None:
            entries = ((id_, name, supplied_traits(id_, traits, weights), at) for id_, name, traits, at in entries)
        super().__init__(entries, settings)

    def page(self, number: int) -> Page:
        span = slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE)
        return Page(self.ids[span], ["\t".join(card_of(row)) for row in self.file.rows_at(self.places[span])])

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return self.file.products(self.places[number] for number in numbers)

    def postings(self, term: str) -> Sequence[int]:
        return self._postings.get(term, ())

    def vocabulary(self) -> Container[str]:
        return self._postings

    @cached_property
    def _postings(self) -> Postings:
        pages = (range(n, min(n + PAGE_SIZE, len(self.ids))) for n in range(0, len(self.ids), PAGE_SIZE))
        products = (product for page in pages for product in self.products(page))
        return build_postings(0, ((p, "\t".join(card_of(p.listing or {}))) for p in products), self.settings)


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

    def counts(self, mind: Mind) -> bool:
        return mind.override is None


class OffScriptCustomer(ScriptedCustomer):
    """A customer whose wishes the script only guesses at. A narrow question might draw nothing, so none is tried."""

    def questions(self, minds: Iterable[Mind]) -> list[str]:
        return self.unspent[:1]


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

    @property
    def counts(self) -> float:
        """The chance that no override is still to come."""
        return sum([chance for mind, chance in self.minds.items() if mind.override is None])


# Given a turn's place in the dialogue and the mind before it (None at the opening): the outcomes that could
# have produced its message, each with its chance times the likelihood of the words heard.
Explainer = Callable[[int, Mind | None], list[Outcome]]


def dialogue_key(turns: Sequence[Turn], top_k: int) -> str:
    """Names a decision in a saved index."""
    return json.dumps([top_k, *turns])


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
Crowd = tuple[Hypothesis, ...]  # likeliest first, each product once; a list counts for all of them or for none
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


def weight_of(crowd: Iterable[Hypothesis]) -> float:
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
        return {product: weight for weight, product, _ in crowd} if self.customer.counts(crowd[0][2]) else {}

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
        for home, group in enumerate(groups if stakes else ()):
            slot = planner.rewards.nth_best(len(group), turn + 1)
            for weight, product, _ in group:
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
        value = sum(self.later) + sum([self.stakes[p] * reward for p, reward in zip(shown, self.rewards, strict=False)])
        for home in sorted({home for product in shown for home in self.homes[product]}):
            left = tuple([h for h in self.groups[home] if h[1] not in shown])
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

    def customer(self) -> Customer: ...

    def belief(self) -> Belief: ...


def hit_reward(rank: int, turn: int) -> float:
    """A session's share of the technical score."""
    return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn)


@lru_cache(maxsize=SCORED_RANKS)
def challenge_rewards(ranks: int = SCORED_RANKS) -> Rewards:
    return Rewards([[hit_reward(rank, turn) for rank in range(1, ranks + 1)] for turn in range(1, LAST_TURN + 1)])


def counting_chance(priors: Sequence[float], candidates: Mapping[int, Trace]) -> float:
    """The probability that a list shown now can end the session."""
    weights = [(priors[product] * account.likelihood, account.counts) for product, account in candidates.items()]
    return sum(weight * counts for weight, counts in weights) / sum(weight for weight, _ in weights) if weights else 1.0


def crowd_of(priors: Sequence[float], candidates: Mapping[int, Trace], negligible: float) -> Crowd:
    """Each candidate in its likeliest state of mind.

    A list matters only if it counts, so the plan supposes that it does, unless that chance is negligible.
    """
    counting = counting_chance(priors, candidates) > negligible
    crowd = []
    for product, account in candidates.items():
        if minds := {mind: chance for mind, chance in account.minds.items() if (mind.override is None) == counting}:
            weight = priors[product] * account.likelihood * sum(minds.values())
            crowd.append((weight, product, max(minds, key=minds.__getitem__)))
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
# index_file.py
#
# A saved index: one SQLite file in the cache. It is disposable, so one that does not check out is simply not used.
# ======================================================================================================================

INDEX_VERSION = 1
END_BYTES = 65_536  # digested at each end of the catalog; a digest of it all would cost as much as the first reply
CACHED_POSTINGS = 4096
INDEXING_CODE = ("", "catalogs", "language", "shop", "unscripted")  # the folders whose source shapes an index

SCHEMA = """
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE pages (number INTEGER PRIMARY KEY, ids TEXT, cards BLOB);
    CREATE TABLE postings (term TEXT PRIMARY KEY, products BLOB);
    CREATE TABLE numbers (id TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;
    CREATE TABLE records (number INTEGER PRIMARY KEY, record TEXT);
    CREATE TABLE moves (dialogue TEXT PRIMARY KEY, move TEXT);
"""

Saved = TypeVar("Saved", bound="SavedStore")


def index_path(catalog: FilePath, settings: object) -> str:
    """One file for each catalog and settings. The next index of a changed catalog replaces the last."""
    key = hashlib.sha256(ascii((os.path.realpath(catalog), settings)).encode()).hexdigest()[:24]
    return os.path.join(_cache_folder(), "indexes", f"{key}.sqlite")


def stamp_of(settings: object, *files: FilePath) -> str:
    """All that an index depends on: the files, the settings, the code and the machine's way with numbers."""
    return ascii((INDEX_VERSION, sys.byteorder, _code_digest(), settings, [_fingerprint(file) for file in files]))


def saved_store(kind: type[Saved], settings: object, catalog: FilePath, *others: FilePath) -> Saved | None:
    """The catalog's index, if the cache has one that is whole and up to date."""
    path = index_path(catalog, settings)
    try:
        store = kind(path, catalog) if os.path.isfile(path) else None
        return store if store and store.is_whole() and store.stamp() == stamp_of(settings, catalog, *others) else None
    except (InputError, OSError, sqlite3.Error):
        return None


class SavedStore:
    """Opened read-only. The file is only ever replaced whole, so it needs no locks and survives a fork."""

    def __init__(self, path: str, catalog: FilePath) -> None:
        self.path = path
        self._file = ListingFile(catalog)
        address = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23").replace(os.sep, "/")
        self._database = sqlite3.connect(f"file:{address}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._lock = threading.Lock()
        self._postings = lru_cache(CACHED_POSTINGS)(self._read_postings)

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [Shelf(*fields) for fields in json.loads(self._part("shelves"))]

    @cached_property
    def priors(self) -> Sequence[float]:
        return array("d", self._part("priors"))

    def is_whole(self) -> bool:
        return bool(self._row("PRAGMA page_count")[0] * self._row("PRAGMA page_size")[0] == os.path.getsize(self.path))

    def stamp(self) -> str:
        return str(self._part("stamp"))

    def page(self, number: int) -> Page:
        ids, cards = self._row("SELECT ids, cards FROM pages WHERE number = ?", number)
        return Page(json.loads(ids), cards.decode(errors="surrogatepass").split("\n"))

    def products(self, numbers: Iterable[int]) -> list[Product]:
        return self._file.products([self._places[number] for number in numbers])

    def postings(self, term: str) -> Sequence[int]:
        return self._postings(term)

    def vocabulary(self) -> Container[str]:
        return SavedVocabulary(frozenset(self._part("words").split()), self)

    def number_of(self, product_id: str) -> int | None:
        return next(iter(self._row("SELECT number FROM numbers WHERE id = ?", json.dumps(product_id))), None)

    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self._part("facts")))

    def move(self, dialogue: str) -> Any:
        """What the agent decided for this dialogue when the index was built, if it did."""
        return next(map(json.loads, self._row("SELECT move FROM moves WHERE dialogue = ?", dialogue)), None)

    @cached_property
    def _places(self) -> Sequence[int]:
        return array("q", self._part("places"))

    def _read_postings(self, term: str) -> Sequence[int]:
        return array("I", *self._row("SELECT products FROM postings WHERE term = ?", term))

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
        return term in self._words or (
            isinstance(term, str) and not term.isalpha() and bool(self._store.postings(term))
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
def _code_digest() -> str:
    """Of the source itself, so that someone who edits the planner is never served its old moves."""
    digest = hashlib.sha256()
    folders = [os.path.join(os.path.dirname(os.path.abspath(__file__)), name) for name in INDEXING_CODE]
    for folder in filter(os.path.isdir, folders):
        for name in sorted(name for name in os.listdir(folder) if name.endswith(".py")):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(file.read())
    return digest.hexdigest()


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


def _has_no_more(turn: Turn) -> bool:
    return any(act == HAS_NO_MORE for act, _ in frames_of(turn.message))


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
        return ScriptedCustomer({asked.ask for asked, turn in pairwise(self.turns) if asked.ask and _has_no_more(turn)})

    def belief(self) -> Belief:
        """The whole posterior, with the factor that felled each product of the category."""
        traces = {p: self._trace(p, shelf) for shelf in self.shelves for p in range(shelf.start, shelf.stop)}
        kinds = ["negative" if _has_no_more(turn) else "positive" for turn in self.turns]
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
            if mind and place in self.asides:
                return [(1.0, (ASIDE, ()), mind)]
            ask = self.turns[place - 1].ask
            outcomes = replies(mind, ask, self.turns[place].number) if mind else openings(self.index.card(product))
            return [outcome for outcome in outcomes if self._is_heard(place, sentence(outcome[1], shelf.name, ask))]

        return trace(product, self.turns, explain)

    def _is_heard(self, place: int, predicted: str) -> bool:
        return predicted == self.turns[place].message


# ======================================================================================================================
# language/spelling.py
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
# language/synonyms.py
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
    vest, waistcoat, gilet; puffer, down, quilted, padded; pants, trousers, slacks, bottoms; pants, chinos;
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
    beanie, toque, knit cap, woolly hat; hat, fedora; hat, beanie; scarf, shawl, stole; gloves, mittens, mitts;
    sunglasses, shades, sunnies; glasses, eyeglasses, spectacles, eyewear; tie, necktie; jewelry, jewellery;
    necklace, pendant, chain; bracelet, bangle, cuff; earrings, studs; ring, band; watch, wristwatch, timepiece;
    gem, gemstone, stone, jewel; crystal, rhinestone; perfume, fragrance, cologne, scent;

    sofa, couch, settee; rug, carpet, mat; cushion, pillow; blanket, throw; duvet, comforter, quilt; curtains, drapes;
    lamp, light; mug, cup; pot, planter; bottle, flask; wardrobe, closet; dresser, drawers; faucet, tap; trash, rubbish;
    tv, television; phone, smartphone, mobile, cellphone; laptop, notebook; headphones, headset, earphones, earbuds;
    cable, cord, lead, wire; wireless, cordless; charger, adapter; fridge, refrigerator; torch, flashlight; case, cover;
    diaper, nappy; stroller, pushchair, pram; wrench, spanner; allen, hex; bike, bicycle, cycle; saddle, seat;
    tire, tyre; handlebar, bar; fender, mudguard; fixie, fixed gear; rack, carrier; pump, inflator; rechargeable, usb;
    holder, mount; rear, back, tail;

    color, colour, shade, hue; polyester, poly; spandex, elastane, lycra; fabric, cloth, textile, material;
    rayon, viscose; nylon, polyamide; wool, woolen, woollen, woolly, merino; aluminum, aluminium, alloy; suede, nubuck;
    leather, calfskin, lambskin, cowhide; faux, fake, synthetic, imitation, vegan, artificial; genuine, real, authentic;
    wood, wooden, timber; ceramic, porcelain, stoneware; fur, furry, shearling; fleece, sherpa; straw, raffia;
    metal, metallic; pure, 100;

    floral, flower, flowery; plaid, tartan, check, checked, checkered, gingham; stripe, striped, pinstripe;
    dot, dotted, polka, spot, spotted; print, pattern, patterned, printed, graphic; plain, solid; camo, camouflage;
    simple, basic, minimal, classic; shiny, glossy, sheen, shimmer, metallic, polished, shine; sparkly, glitter, sequin;
    sheer, see through, transparent, translucent; clear, transparent; vintage, retro; distressed, ripped, faded, worn;
    frayed, raw edge, unfinished; ruffle, frill; pleat, fold; fringe, tassel; perforated, holes; western, cowboy;
    loose, relaxed, oversized, baggy, roomy, slouchy; slim, skinny, fitted, tight, snug, tailored;
    flowy, floaty, flowing, draped, drapey; cropped, short; long, maxi, floor length; mini, short;
    flared, a line, swing; backless, open back, low back; high waisted, high rise;
    mandarin, band collar, stand collar, grandad; closure, fastening, fastener, clasp; zip, zipper;
    velcro, hook and loop; snap, popper; drawstring, drawcord, tie; hidden, concealed, invisible; removable, detachable;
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
    ounce, oz; pound, lb, lbs; centimeter, cm; millimeter, mm; liter, litre; tooth, t; usa, america, american;
    italy, italian; france, french; japan, japanese; germany, german; spain, spanish; gray, grey; purple, violet;
""")


# ======================================================================================================================
# language/things.py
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
    "synthetic": ("polyester", "nylon", "acrylic", "polyamide"),
}
ANIMAL_MATERIALS = "animal materials"  # what a vegan avoids
_FROM_ANIMALS = word_set("""
    alpaca angora beeswax buckskin calf cashmere deerskin down feather fur goatskin horsehair lamb leather mohair
    ostrich pigskin python shellac silk snakeskin wool yak
""")
KINDS_OF["animal material"] = tuple(kind for name in sorted(_FROM_ANIMALS) for kind in (name, *KINDS_OF.get(name, ())))

WOMEN, MEN, KIDS = "women", "men", "kids"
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

# Filler that describes a product when it stands beside another word, as in "open back" or "button up".
DESCRIBING_FILLER = word_set("""
    check checked cool day eye fancy fine firm flexible key off open out over real see through two up work
""")
# Words about a wish, rather than of it.
WISH_TALK = word_set("""
    brand color colored colour coloured made material money pair price priced size sized shade style budget cost pay
    spend stay version vibe bye goodbye afternoon evening cheers wear
""")
FACET_WORDS = {
    **dict.fromkeys(("color", "colour", "shade"), "color"),
    **dict.fromkeys(("price", "budget", "cost", "money"), "price"),
    **dict.fromkeys(("brand", "maker", "designer"), "brand"),
    **{name: name for name in ("size", "material", "type")},
}


# ======================================================================================================================
# lexicon.py
#
# The noisy channel between a shopper's words and a catalog's terms: spelling, word forms and synonyms.
# ======================================================================================================================

LONGEST_PHRASE = 3
CACHED_WORDS = 8192

Terms = tuple[str, ...]


class Sense(NamedTuple):
    """Something that a word may stand for. A product has it if it has all the terms."""

    terms: Terms
    chance: float  # relative to the exact word


class Word(NamedTuple):
    text: str
    term: str  # empty for a stop word
    senses: tuple[Sense, ...]  # only those that the catalog uses
    joined: bool = False  # whether it shares a sense with a neighbour

    @property
    def is_filler(self) -> bool:
        return self.text in FILLER_WORDS or self.term in FILLER_WORDS


class Lexicon:
    def __init__(self, index: CatalogIndex, settings: Settings, synonyms: Synonyms = ()) -> None:
        self.index = index
        self.settings = settings
        self._groups = (*SYNONYMS, *synonyms)
        self._senses = lru_cache(CACHED_WORDS)(self._senses_alone)

    def read(self, text: str, most: int | None = None) -> list[Word]:
        """Each word with its senses, including those it shares with its neighbours, as "polo neck" or "seat post"."""
        texts = words_of(text)[:most]
        senses = [dict(self._senses(word)) if term_of(word) else {} for word in texts]
        joined: set[int] = set()
        for start in range(len(texts)):
            for stop in range(start + 2, min(start + LONGEST_PHRASE, len(texts)) + 1):
                for terms, chance in self._senses_together(texts[start:stop]):
                    joined.update(range(start, stop))
                    for known in senses[start:stop]:
                        known[terms] = max(known.get(terms, 0.0), chance)
        return [
            Word(word, term_of(word), tuple(map(Sense._make, known.items())) if term_of(word) else (), place in joined)
            for place, (word, known) in enumerate(zip(texts, senses, strict=True))
        ]

    def has_synonyms(self, word: Word) -> bool:
        return (word.term,) in self._synonyms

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
        settings, term = self.settings, term_of(word)
        senses = dict.fromkeys(self._synonyms.get((term,), ()), settings.synonym_chance)
        if word not in FILLER_WORDS and term not in FILLER_WORDS:
            senses |= {(form,): settings.word_form_chance for form in sorted(relatives(term))}
            if (term,) not in self._synonyms and term not in PRODUCT_NOUNS:
                senses = self._corrections(word, known=any(map(self._is_used, [(term,), *senses]))) | senses
        senses[term,] = 1.0
        return {terms: chance for terms, chance in senses.items() if chance and self._is_used(terms)}

    def _corrections(self, word: str, known: bool) -> dict[Terms, float]:
        """A slip is believed as far as the word it would stand for is commoner than the word as written."""
        settings, vocabulary = self.settings, self.index.vocabulary
        written = len(self.index.postings(term_of(word))) if known else 0
        if known and written * settings.words_per_slip > len(self.index):
            return {}
        spellings = sorted(set(map(singular, slips(word))))
        meant: list[Terms] = [(term,) for term in spellings if term in vocabulary]
        if known:
            meant = [t for t in meant if len(self.index.postings(t[0])) > settings.words_per_slip * max(written, 1)]
        elif word.isalpha() and not meant:
            meant = [(singular(word[:at]), singular(word[at:])) for at in range(1, min(len(word), 20) - 2)]
            meant = [terms for terms in meant if len(terms[0]) != 2]
        synonyms = [] if known else [terms for term in spellings for terms in self._synonyms.get((term,), ())]
        second_hand = dict.fromkeys(synonyms, settings.typo_chance * settings.synonym_chance)
        return second_hand | dict.fromkeys(meant, settings.typo_chance)

    def _senses_together(self, words: Sequence[str]) -> Iterator[Sense]:
        for terms in self._synonyms.get(tuple(map(singular, words)), ()):
            if self._is_used(terms):
                yield Sense(terms, self.settings.synonym_chance)
        is_compound = len(words) == 2 and all(word.isalpha() and term_of(word) for word in words)
        if is_compound and self._is_used(joined := (singular("".join(words)),)) and joined[0] not in FILLER_WORDS:
            yield Sense(joined, 1.0)

    def _is_used(self, terms: Terms) -> bool:
        return all(term in self.index.vocabulary for term in terms)


# ======================================================================================================================
# shopper_model.py
#
# The unscripted customer: how likely each product makes a wish.
#
# A wish comes from one of five sources: the constraint that the script predicts, the card's words, the listing's
# words, another product of the category, or the language at large. Every likelihood here is a ratio to the last, so
# 1 means "no better than chance", and words alone never drive a product to zero.
# ======================================================================================================================

class Scope(NamedTuple):
    """The products worth scoring on a word. The fewer that have it, the further afield they are looked for."""

    likeliest: Sequence[tuple[int, int]]  # ranges of products
    shelves: Sequence[tuple[int, int]]  # the whole shelves that those begin
    few: int = 0  # holders on those shelves
    rare: int = 0  # holders in the catalog

    @property
    def size(self) -> int:
        return sum(stop - start for start, stop in self.likeliest)

    def narrowed(self, postings: Sequence[int]) -> Sequence[int]:
        if len(postings) <= self.rare:
            return postings
        found = [within(postings, start, stop) for start, stop in self.shelves]
        if sum(map(len, found)) > self.few:
            found = [within(part, *span) for part, span in zip(found, self.likeliest, strict=True)]
        return list(chain.from_iterable(found))


class Matches(NamedTuple):
    """How much likelier a word is for each product that has it, in its listing and in its card."""

    word: Word
    strength: float
    listing: Mapping[int, float]
    card: Mapping[int, float]


def surprise(word: Word, index: CatalogIndex, settings: Settings) -> float:
    """How much likelier a word is within a wish drawn from a text that has it, than in the language at large."""
    if word.is_filler:
        return settings.word_chance / settings.filler_word_chance
    holders = max(
        (min(len(index.postings(term)) for term in sense.terms) * sense.chance for sense in word.senses), default=0
    )
    share = holders / max(len(index), settings.fewest_listings)
    return settings.word_chance / (settings.rare_word_chance + settings.common_word_chance * share)


def matches(word: Word, scope: Scope, index: CatalogIndex, settings: Settings) -> Matches:
    listing: dict[int, float] = {}
    card: dict[int, float] = {}
    strength = surprise(word, index, settings)
    for terms, chance in sorted(word.senses, key=lambda sense: sense.chance):  # so that the best sense is left standing
        postings = [scope.narrowed(index.postings(term)) for term in terms]
        in_listing = _common([posting >> PRODUCT_SHIFT for posting in found] for found in postings)
        in_card = _common([posting >> PRODUCT_SHIFT for posting in found if posting & IN_CARD] for found in postings)
        listing |= dict.fromkeys(in_listing, 1 + chance * strength)
        card |= dict.fromkeys(in_card, 1 + chance * strength)
    return Matches(word, strength, listing, card)


class WishModel:
    """One wish, as a run of words, against every product in scope."""

    def __init__(self, found: Sequence[Matches], is_constraint: bool, scope_size: int, settings: Settings) -> None:
        """`is_constraint` says that the words are, verbatim, a constraint of some product."""
        self.terms = tuple(match.word.term for match in found)
        self._found = found
        self._meanings = frozenset(sense.terms[0] for match in found for sense in match.word.senses)
        self._listing = multiplied(match.listing for match in found)
        self._card = multiplied(match.card for match in found)
        filler = settings.filler_share or 1e-9  # with none, a word that a listing lacks all but rules it out
        self._verbatim = settings.verbatim_share / filler
        self._shortened = settings.card_share / settings.card_phrases / filler
        self._per_card = self._shortened / CARD_LENGTH
        self._per_listing = settings.listing_share / settings.listing_phrases / filler
        # A mistake is what another product's customer might have said, of any of its constraints.
        per_other_card = self._per_card + is_constraint * self._verbatim / CARD_LENGTH
        others = (per_other_card * _excess(self._card) + self._per_listing * _excess(self._listing)) / scope_size
        truthful = settings.verbatim_share + settings.card_share + settings.listing_share
        self.mistaken = others * settings.mistake_share / (truthful or 1.0)
        self.is_telling = is_constraint or others > settings.mistake_share

    def unpredicted(self, product: int) -> float:
        """From the sources that do not depend on what the script would have the customer say."""
        listing, card = self._listing.get(product, 1.0) - 1, self._card.get(product, 1.0) - 1
        return self._per_listing * listing + self._per_card * card + self.mistaken

    def advantages(self) -> dict[int, float]:
        """For each product with any of the words: its likelihood, relative to a product with none."""
        per_listing, per_card = self._per_listing / (1 + self.mistaken), self._per_card / (1 + self.mistaken)
        fits = {product: 1 + per_listing * (fit - 1) for product, fit in self._listing.items()}
        return fits | {product: fits[product] + per_card * (fit - 1) for product, fit in self._card.items()}

    def predicted(self, constraints: Collection[tuple[str, ...]], vocabulary: Collection[str]) -> float:
        """From the constraints that the script predicts: one of them verbatim, or some of their words."""
        if self._meanings.isdisjoint(vocabulary):
            return 0.0
        fit = 1.0
        for word, strength, _, _ in self._found:
            best = 0.0
            for terms, chance in word.senses:
                if chance > best and terms[0] in vocabulary and terms[-1] in vocabulary:
                    best = chance
            fit *= 1 + best * strength
        return (self._shortened + self._verbatim * (self.terms in constraints)) * (fit - 1)


def _common(lists: Iterable[list[int]]) -> list[int]:
    first, *others = lists
    return sorted(set(first).intersection(*others)) if others else first


def multiplied(tables: Iterable[Mapping[int, float]]) -> dict[int, float]:
    result: dict[int, float] = {}
    for table in tables:
        both = {product: result[product] * table[product] for product in result.keys() & table.keys()} if result else {}
        result |= table
        result |= both
    return result


def _excess(fits: Mapping[int, float]) -> float:
    return math.fsum(fits.values()) - len(fits)


# ======================================================================================================================
# language/cues.py
#
# Words that hint at what a message does. They are evidence, weighed with what the catalog can explain.
# ======================================================================================================================

CHANGE_CUES = word_set("""
    actually backtrack cancel change changed changing correct correction disregard ditch drop earlier forget ignore
    instead mistake misspoke nevermind oops previous previously rather reconsider reconsidered rethink rethought retract
    revise scrap scratch swap switch switching update wait wrong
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
# unscripted/hearing.py
#
# What a message does, and which of its words may be wishes.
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

Clause = list[Word]


class Heard(NamedTuple):
    """A message, taken apart."""

    act: str | None  # known only for the script's own sentences
    clauses: list[Clause]


def hear(lexicon: Lexicon, message: str, category: str | None) -> Heard:
    """In one of the script's sentences only the slot can hold a wish. In any other, every word may."""
    frames = frames_of(message, category or "\0")
    act, text = frames[0] if frames else (None, message)
    clauses, room = [], lexicon.settings.max_words
    for part in CLAUSE_END.split(text):
        if room > 0 and (words := lexicon.read(part, room)):
            clauses.append(words)
            room -= len(words)
    return Heard(act, clauses)


def wishes_in(
    clauses: Sequence[Clause], constraints: Mapping[str, Collection[Terms]]
) -> tuple[list[Clause], list[Word]]:
    """Divide a message as the catalog explains it: whole constraints, longest first, then the rest of each clause.

    `constraints` lists those of the plausible products by first term. Also returns the words outside any of them.
    """
    words = [word for clause in clauses for word in clause]
    places = [place for place, word in enumerate(words) if word.term]
    terms = tuple(words[place].term for place in places)
    spans = [
        range(places[start], places[start + len(constraint) - 1] + 1)
        for start, term in enumerate(terms)
        for constraint in constraints.get(term, ())
        if terms[start : start + len(constraint)] == constraint
    ]
    taken: set[int] = set()
    wishes = []
    for span in sorted(spans, key=lambda span: (-len(span), span.start)):
        if taken.isdisjoint(span):
            taken.update(span)
            wishes.append([words[place] for place in span if words[place].term])
    start = 0
    for clause in clauses:
        rest = {
            word.term: word
            for place, word in enumerate(clause, start)
            if word.senses and not word.is_filler and place not in taken
        }
        wishes.append(list(rest.values()))
        start += len(clause)
    return [wish for wish in wishes if wish], [word for place, word in enumerate(words) if place not in taken]


def act_likelihoods(act: str | None, words: Iterable[Word], settings: Settings) -> dict[str, float]:
    """How well each act fits the words around the wishes."""
    if act:
        return {other: 1.0 if other == act else settings.misread_sentence_chance for other in ACTS}
    said = {word.text for word in words}
    return {other: 1.0 if said.isdisjoint(CUES.get(other, ())) else settings.cue_ratio for other in ACTS}


# ======================================================================================================================
# unscripted/categories.py
#
# Which category was meant. The doubt is kept: each shelf gets a factor, and the plausible ones are searched.
# ======================================================================================================================

CACHED_OPENINGS = 32  # each turn of a session needs its opening again
FEWEST_CUT = 64  # products dropped from the scope at a time


class Naming(NamedTuple):
    """What a message says about the category."""

    fits: Mapping[Shelf, float]  # relative to a shelf with none of its words said
    plausible: list[Shelf]  # likeliest first
    scope: Scope


class Categories:
    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.fits = lru_cache(CACHED_OPENINGS)(self._fits)

    @cached_property
    def _names(self) -> dict[Shelf, Terms]:
        return {shelf: tuple(terms_of(shelf.name)) for shelf in self.index.shelves}

    @cached_property
    def _shelves_with(self) -> dict[str, list[Shelf]]:
        table: dict[str, list[Shelf]] = {}
        for shelf, name in self._names.items():
            for term in dict.fromkeys(name):
                table.setdefault(term, []).append(shelf)
        return table

    def _fits(self, words: tuple[Word, ...]) -> dict[Shelf, float]:
        """The customer says the name as it is, or keeps each of its words with some chance."""
        settings = self.settings
        said = f" {' '.join(word.term for word in words if word.term)} "
        best: dict[str, tuple[float, str]] = {}  # for each term of a name, the word that best stands for it
        for word in words:
            strength = surprise(word, self.index, settings)
            for terms, chance in word.senses:
                for term in terms:
                    best[term] = max(best.get(term, (0.0, "")), (1 + chance * strength, word.term))
        heard: dict[Shelf, dict[str, float]] = {}
        for term, (fit, word_term) in sorted(best.items(), key=lambda item: item[1]):
            for shelf in self._shelves_with.get(term, ()):
                heard.setdefault(shelf, {})[word_term] = fit  # one word counts once, however many terms it could be
        fits = {}
        for shelf, found in heard.items():
            name = self._names[shelf]
            unsaid = len(set(name).difference(best))
            fit = settings.unsaid_word_chance**unsaid / settings.unnamed_category_chance
            for word_fit in found.values():
                fit *= word_fit
            if not unsaid and f" {' '.join(name)} " in said:
                fit *= settings.verbatim_name_ratio
            fits[shelf] = 1 + fit
        return fits

    def naming(self, fits: Mapping[Shelf, float]) -> Naming:
        """The shelves worth searching: those near the likeliest."""
        settings = self.settings
        weights = {shelf: shelf.mass * fits.get(shelf, 1.0) for shelf in fits or self.index.shelves}
        best = nlargest(settings.searched_shelves, weights, weights.__getitem__)
        plausible = [shelf for shelf in best if weights[shelf] >= settings.negligible_share * weights[best[0]]]
        rare = settings.rare_word_products if fits else settings.searched_products
        whole = [(shelf.start, shelf.stop) for shelf in plausible]
        return Naming(
            fits, plausible, Scope(self._likeliest(plausible, fits), whole, settings.telling_word_products, rare)
        )

    def _likeliest(self, shelves: Sequence[Shelf], fits: Mapping[Shelf, float]) -> list[tuple[int, int]]:
        """The start of each shelf, down to a probability that leaves no more than `searched_products` in all."""
        priors, most = self.index.priors, self.settings.searched_products
        ranges = [(shelf.start, min(shelf.stop, shelf.start + most)) for shelf in shelves]
        ratios = [fits.get(shelf, 1.0) for shelf in shelves]
        while (excess := sum(stop - start for start, stop in ranges) - most) > 0:
            filled = [place for place, (start, stop) in enumerate(ranges) if stop > start]
            place = min(filled, key=lambda place: ratios[place] * priors[ranges[place][1] - 1])
            start, stop = ranges[place]
            ranges[place] = start, stop - min(excess, max((stop - start) // 2, min(stop - start, FEWEST_CUT)))
        return ranges

    def without_name(self, clauses: Sequence[Clause], shelf: Shelf) -> list[Clause]:
        """The message less the words that name the shelf, so that they do not count again as a wish."""
        name = self._names[shelf]
        words = [word for clause in clauses for word in clause if word.term]
        meanings = [{term for sense in word.senses for term in sense.terms}.intersection(name) for word in words]
        width = len(name) + 1  # a synonym may take two words

        def explained(start: int) -> tuple[int, int, bool]:
            exact = sum(word.term == term for word, term in zip(words[start:], name, strict=False))
            return len(set().union(*meanings[start : start + width])), exact, bool(meanings[start])

        start = max(range(len(words)), key=explained, default=0)
        left, named = list(name), set()
        for word, meaning in zip(words[start : start + width], meanings[start:], strict=False):
            if term := next((term for term in (word.term, *left) if term in left and term in meaning), None):
                left.remove(term)
                named.add(id(word))
        return [[word for word in clause if id(word) not in named] for clause in clauses]


# ======================================================================================================================
# unscripted/inference.py
#
# Which products would have made an unscripted customer say this?
#
# The postings score every product in scope on its words. The likeliest few are then followed through the dialogue,
# as the script's candidates are, so that it also counts which constraint was due and whether each list counted.
# ======================================================================================================================

CACHED_MESSAGES = 256
NOBODY = -1  # stands for every product that has none of the words heard
BLANK_CARD = ("\0a", "\0b", "\0c", "\0d")


class Listener:
    """What is kept between turns to understand free text. All of it fills on first use."""

    def __init__(self, index: CatalogIndex, settings: Settings) -> None:
        self.index = index
        self.settings = settings
        self.lexicon = Lexicon(index, settings)
        self.categories = Categories(index, settings)
        self.hear = lru_cache(CACHED_MESSAGES)(partial(hear, self.lexicon))  # each turn hears the earlier ones again

    def asides(self, turns: Sequence[Turn]) -> frozenset[int]:
        """After a scripted opening, the places of messages that say nothing: no cue, and no word of the category."""
        unscripted = [place for place in range(1, len(turns)) if not frames_of(turns[place].message)]
        shelves = shelves_opened(self.index, turns[0].message) if unscripted else []
        whole = [(shelf.start, shelf.stop) for shelf in shelves]
        scope = Scope(whole, whole)

        def says_nothing(message: str) -> bool:
            words = self.lexicon.read(message, self.settings.max_words)
            telling = (matches(w, scope, self.index, self.settings).listing for w in words if not w.is_filler)
            return not any(word.text in cues for word in words for cues in CUES.values()) and not any(telling)

        return frozenset(place for place in unscripted if shelves and says_nothing(turns[place].message))


class UnscriptedInference:
    def __init__(self, listener: Listener, turns: Sequence[Turn]) -> None:
        self.index, self.settings, self.turns = listener.index, listener.settings, turns
        self._overrides = dict(self.settings.override_chances)
        self._models: dict[object, WishModel] = {}
        heard, self._naming = _heard_and_named(listener, turns)
        self._matches = cache(partial(matches, scope=self._naming.scope, index=self.index, settings=self.settings))
        clauses = [wish for one in heard for wish in wishes_in(one.clauses, {})[0]]
        self._shortlist = self._likeliest([self._model(wish, {}) for wish in clauses])
        constraints = _by_first_term(self.index.card(product) for product in self._shortlist)
        divided = [wishes_in(one.clauses, constraints) for one in heard]
        self._wishes = [[self._model(wish, constraints) for wish in wishes] for wishes, _ in divided]
        self._telling = [any(wish.is_telling for wish in wishes) for wishes in self._wishes]
        self._acts = [act_likelihoods(h.act, rest, self.settings) for h, (_, rest) in zip(heard, divided, strict=True)]
        self._predicted: dict[tuple[int, Card], list[float]] = {}
        self._traces = {product: self._trace(product, self.index.card(product)) for product in self._shortlist}

    def candidates(self, count: int) -> dict[int, Trace]:
        traces = {
            product: account._replace(likelihood=account.likelihood * self._category_fit(product))
            for product, account in self._traces.items()
            if account.likelihood
        }
        return {p: traces[p] for p in nlargest(count, traces, lambda p: self.index.priors[p] * traces[p].likelihood)}

    def customer(self) -> OffScriptCustomer:
        """A question is spent if its answer brought nothing, and was more likely "no more" than a shrug."""
        spent = set()
        for asked, telling, acts in zip(self.turns, self._telling[1:], self._acts[1:], strict=False):
            empty = not telling and acts[HAS_NO_MORE] >= max(acts.values())
            if asked.ask and empty and (asked is not self.turns[0] or acts[HAS_NO_MORE] > acts[TELLS]):
                spent.add(asked.ask)
        return OffScriptCustomer(spent, self._overrides)

    def belief(self) -> Belief:
        """The whole posterior. Off the shortlist a product is judged on its words, as if its card told nothing."""
        nobody = self._trace(NOBODY, BLANK_CARD)
        factors = factors_of(self.turns, self._traces, ["words"] * len(self.turns))
        words = [place for place, factor in enumerate(factors) if factor.kind == "words"]
        for place, wishes, rest in zip(words, self._wishes, nobody.said, strict=True):
            values = multiplied(wish.advantages() for wish in wishes)
            values |= {product: value / rest for product, value in factors[place].values.items()}
            factors[place] = factors[place]._replace(values=values, rest=1.0)
        fits = self._category_fits({product for factor in factors for product in factor.values})
        named = self._naming.plausible[0].name if self._naming.fits else "none named"
        return Belief(self.index.priors, [Factor("category", named, fits, 1.0, self.turns[0].number), *factors])

    def _model(self, wish: Clause, constraints: Mapping[str, Collection[Terms]]) -> WishModel:
        is_constraint = tuple(word.term for word in wish) in constraints.get(wish[0].term, ())
        if (key := (is_constraint, *wish)) not in self._models:
            found, size = list(map(self._matches, wish)), self._naming.scope.size
            self._models[key] = WishModel(found, is_constraint, size, self.settings)
        return self._models[key]

    def _likeliest(self, wishes: Iterable[WishModel]) -> list[int]:
        """The best on words and prior that have not been shown, and those shown, since a list may not have counted."""
        priors, count = self.index.priors, self.settings.followed_candidates
        shown = dict.fromkeys(product for turn in self.turns for product in turn.shown)
        fits = multiplied(wish.advantages() for wish in wishes)
        named: dict[int, float] = {}
        for shelf, (start, stop) in zip(self._naming.plausible, self._naming.scope.likeliest, strict=True):
            named |= dict.fromkeys(range(start, stop), self._naming.fits.get(shelf, 1.0))
            for product in range(start, min(start + count + len(shown), stop)):
                fits.setdefault(product, 1.0)
        weights = {p: priors[p] * fit * (named.get(p) or self._category_fit(p)) for p, fit in fits.items()}
        best = nlargest(count, sorted(weights.keys() - shown.keys()), weights.__getitem__)
        faint = weights[best[0]] * self.settings.followed_share if best else 0.0
        fewest = min(2 * self.turns[-1].number, SCORED_RANKS)  # lists grow as the turns run out
        return [*best[:fewest], *(product for product in best[fewest:] if weights[product] > faint), *shown]

    def _category_fits(self, named: Iterable[int]) -> dict[int, float]:
        """For the products that other factors name, and for every shelf that holds any probability to speak of."""
        weights = {shelf: shelf.mass * fit for shelf, fit in self._naming.fits.items()}
        faint = max(weights.values(), default=0.0) * self.settings.negligible_share
        fits: dict[int, float] = {}
        for shelf in (shelf for shelf, weight in weights.items() if weight >= faint):
            fits |= dict.fromkeys(range(shelf.start, shelf.stop), self._naming.fits[shelf])
        return fits | {product: self._category_fit(product) for product in named if product not in fits}

    def _category_fit(self, product: int) -> float:
        return self._naming.fits.get(self.index.shelf_of(product), 1.0)

    def _trace(self, product: int, card: Card) -> Trace:
        unpredicted = [[wish.unpredicted(product) for wish in wishes] for wishes in self._wishes]

        def explain(place: int, mind: Mind | None) -> list[Outcome]:
            ask, number = self.turns[place - 1].ask, self.turns[place].number
            outcomes = replies(mind, ask, number, self._overrides) if mind else openings(card)
            if mind and not self._telling[place]:
                outcomes = [*outcomes, (self.settings.aside_chance, (ASIDE, ()), mind)]
            return [(c * self._fit(place, said, unpredicted[place]), said, after) for c, said, after in outcomes]

        return trace(product, self.turns, explain)

    def _fit(self, place: int, utterance: Utterance, unpredicted: Sequence[float]) -> float:
        """P(the message | what the script would have it do and tell), relative to a product with none of its words."""
        (act, told), settings, wishes = utterance, self.settings, self._wishes[place]
        if (predicted := self._predicted.get((place, told))) is None:
            constraints = [_phrase(constraint) for constraint in told]
            vocabulary = frozenset().union(*map(_vocabulary, told))
            predicted = self._predicted[place, told] = [wish.predicted(constraints, vocabulary) for wish in wishes]
        nothing = something = 1.0  # that no run of words is a wish, and that any or none is
        for wish, due, other in zip(wishes, predicted, unpredicted, strict=True):
            nothing /= 1 + wish.mistaken
            something *= (1 + due + other) / (1 + wish.mistaken)
        if told:
            words = something - nothing + settings.unheard_wish_chance * nothing
        else:
            words = settings.unprompted_wish_chance * (something - nothing) + nothing
        return self._acts[place][act] * words


def _heard_and_named(listener: Listener, turns: Sequence[Turn]) -> tuple[list[Heard], Naming]:
    """The messages, and the category as the first of them to name one gives it."""
    categories, settings = listener.categories, listener.settings
    opened = shelves_opened(listener.index, turns[0].message)[-1:]
    heard = [listener.hear(turn.message, opened[0].name if opened else None) for turn in turns]
    if opened and heard[0].act:
        return heard, categories.naming({opened[0]: 1 / settings.misread_sentence_chance**2})
    for place, (act, clauses) in enumerate(heard):
        fits = categories.fits(tuple(word for clause in clauses for word in clause))
        if max(fits.values(), default=0) * settings.unnamed_category_chance > 1:
            naming = categories.naming(fits)
            heard[place] = Heard(act, categories.without_name(clauses, max(naming.plausible, key=fits.__getitem__)))
            return heard, naming
    return heard, categories.naming({})


def _by_first_term(cards: Iterable[Card]) -> dict[str, set[Terms]]:
    table: dict[str, set[Terms]] = {}
    for card in cards:
        for terms in filter(None, map(_phrase, card)):
            table.setdefault(terms[0], set()).add(terms)
    return table


@lru_cache(maxsize=8192)
def _phrase(constraint: str) -> Terms:
    return tuple(terms_of(constraint))


@lru_cache(maxsize=8192)
def _vocabulary(constraint: str) -> frozenset[str]:
    return frozenset(indexed_terms(constraint))


# ======================================================================================================================
# agent.py
#
# `Agent`: the challenge's contract, over the posterior and the planner.
# ======================================================================================================================

MAX_RECOMMENDATIONS = 100
CACHED_MOVES = 2048  # a move depends on the dialogue alone, and many sessions begin alike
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
        self._index = CatalogIndex(self._store(catalog_path, weights))
        self._listener = Listener(self._index, settings)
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
            return explanation(self._index, Belief(self._index.priors, []), 0, "scripted", 1.0, [])
        turns = (*turns[:-1], turns[-1]._replace(ask=None, shown=()))
        speaker, inference, customer, crowd = self._situation(turns)
        moves = self._planner(customer, top_k).moves(crowd, min(turns[-1].number, LAST_TURN)) if crowd else ()
        counts = counting_chance(self._index.priors, inference.candidates(SLOTS))
        values = [(move.question, move.value / move.weight) for move in moves]
        return explanation(self._index, inference.belief(), turns[-1].number, speaker, counts, values)

    def _store(self, catalog: FilePath, weights: Mapping[str, float] | None) -> Store:
        saved = saved_store(SavedStore, self._settings, catalog) if weights is None else None
        return saved or ListingStore(catalog, self._settings, weights)

    def _saved_move(self, turns: tuple[Turn, ...], top_k: int) -> tuple[str, Shown] | None:
        """What `_decide` gave when the index was built. A subclass may decide otherwise, so it gets none."""
        store = self._index.store
        move = store.move(dialogue_key(turns, top_k)) if type(self) is Agent and isinstance(store, SavedStore) else None
        return (move[0], tuple(move[1])) if move else None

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
        """The script speaks for as long as it can explain the dialogue; only then is the other customer computed."""
        speaker, inference = "scripted", self._script(turns)
        if not (candidates := inference.candidates(SLOTS)):
            speaker, inference = "unscripted", UnscriptedInference(self._listener, turns)
            candidates = inference.candidates(SLOTS)
        crowd = crowd_of(self._index.priors, candidates, self._settings.negligible_share)
        return Situation(speaker, inference, inference.customer(), crowd)

    def _script(self, turns: tuple[Turn, ...]) -> Inference:
        return ScriptInference(self._index, turns, self._listener.asides(turns))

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
