"""Synthetic catalogs of any size, shaped like the official one: long-tailed ratings, uneven categories, twins."""

import math
from bisect import bisect
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from ..files import Row
from .trades import COLORS, MONTHS, TRADES, Trade

# The official catalog has 1,115 categories in 50,000 products, and rating counts of median 12, 99th percentile 3,332.
CATEGORIES_PER_ROOT_SIZE = 5
RATING_COUNT_MU, RATING_COUNT_SIGMA = math.log(12), 2.42
CATEGORY_SKEW, CATEGORY_HEAD = 1.5, 20  # The category of rank r weighs (r + head) ** -skew.
WORDS_PER_ROOT_SIZE = 100  # Heaps' law: vocabulary grows as the square root of the text.
PRODUCTS_PER_BRAND = 12
POPULAR_RATING_COUNT = 1_000
PRICED_SHARE, PRICED_SHARE_IF_POPULAR = 0.2, 0.7
TWIN_SHARE = 0.12  # Products that repeat a recent one in another size, and so share its card.
TWIN_WINDOW = 200
COMPOSITION_SHARE = STOCK_FEATURE_SHARE = 0.55
COLORED_SHARE = 0.4
DATED_SHARE = 0.9
ID_DIGITS, ID_STRIDE = 9, 0x9E3779B97  # The stride is odd, so ids never repeat; they do not sort in row order either.
SYLLABLES = [consonant + vowel for consonant in "bdfklmnprstvz" for vowel in "aeiou"]


def generate_products(
    size: int, trade: str = "clothing", *, categories: int | None = None, seed: int = 0
) -> Iterator[Row]:
    """`size` catalog rows, streamed. By default, the number of categories grows with `size`."""
    if categories is None:
        categories = max(1, min(round(CATEGORIES_PER_ROOT_SIZE * math.sqrt(size)), size // 10))
    if not 1 <= categories <= size:
        raise ValueError(f"{size:,} products cannot fill {categories:,} categories")
    return _Workshop(TRADES[trade], size, categories, seed).products()


def _invented_word(number: int) -> str:
    """A different pronounceable word for each number."""
    word, rest = "", number + len(SYLLABLES)
    while rest:
        rest, syllable = divmod(rest, len(SYLLABLES))
        word += SYLLABLES[syllable]
    return word + "nrlx"[number % 4]


def _category_paths(trade: Trade, count: int, rng: Random) -> list[list[str]]:
    """Paths whose last two parts differ. Once styles run out, invented product lines take their place."""
    shelves = [(audience, *kind) for audience in trade.audiences for kind in trade.kinds]
    rng.shuffle(shelves)
    styles = ("", *trade.styles)
    paths = []
    for number in range(count):
        lap, shelf = divmod(number, len(shelves))
        audience, department, kind = shelves[shelf]
        style = styles[lap] if lap < len(styles) else _invented_word(lap).title()
        paths.append([trade.root, audience, f"{audience} {department}", f"{style} {kind}".strip()])
    return paths


class _Workshop:
    """The random state and word lists of one catalog."""

    def __init__(self, trade: Trade, size: int, categories: int, seed: int) -> None:
        self._trade, self._size = trade, size
        self._rng = Random(f"products {seed}")
        self._random = self._rng.random
        self._paths = _category_paths(trade, categories, self._rng)
        self._path_bounds = list(accumulate((rank + CATEGORY_HEAD) ** -CATEGORY_SKEW for rank in range(categories)))
        self._words = [_invented_word(number) for number in range(round(WORDS_PER_ROOT_SIZE * math.sqrt(size)))]
        self._brands = [f"{_invented_word(number).title()}o" for number in range(size // PRODUCTS_PER_BRAND + 1)]

    def products(self) -> Iterator[Row]:
        first_id = self._rng.getrandbits(4 * ID_DIGITS)
        recent: deque[Row] = deque(maxlen=TWIN_WINDOW)
        for number in range(self._size):
            if number < len(self._paths):  # No category stays empty.
                listing = self._listing(self._paths[number])
            elif self._random() < TWIN_SHARE:
                listing = self._rng.choice(recent)
            else:
                listing = self._listing(self._paths[bisect(self._path_bounds, self._random() * self._path_bounds[-1])])
            recent.append(listing)
            yield self._product(f"S{(first_id + number * ID_STRIDE) % 16**ID_DIGITS:0{ID_DIGITS}X}", listing)

    def _product(self, product_id: str, listing: Row) -> Row:
        ratings = int(self._rng.lognormvariate(RATING_COUNT_MU, RATING_COUNT_SIGMA)) + 1
        priced = self._random() < (PRICED_SHARE_IF_POPULAR if ratings >= POPULAR_RATING_COUNT else PRICED_SHARE)
        return {
            "parent_asin": product_id,
            **listing,
            "title": f"{listing['title']}, {self._pick(self._trade.sizes)}",
            "price": round(self._between(5, 40) * self._between(1, 4) - 0.01, 2) if priced else None,
            "average_rating": round(5 - 2.5 * self._random() ** 2, 1),
            "rating_number": ratings,
        }

    def _listing(self, path: list[str]) -> Row:
        """What the sizes of one product share."""
        pick, trade = self._pick, self._trade
        brand, material = pick(self._brands), pick(trade.materials)
        color = f", {pick(COLORS)}" if self._random() < COLORED_SHARE else ""
        name = f"{pick(self._words)} {pick(trade.qualities)}".title()
        return {
            "title": f"{brand} {name} {path[-1]} with {pick(trade.parts).title()} ({path[1]}){color}",
            "features": self._features(material),
            "description": [f"{brand} {path[-1].lower()} in {material.lower()}. {self._sentence()} {self._sentence()}"],
            "categories": path,
            "details": self._details(brand, path[1]),
            "store": brand,
        }

    def _features(self, material: str) -> list[str]:
        features = []
        if self._random() < COMPOSITION_SHARE:
            features.append(f"{self._pick(('100', '95', '90', '80', '65', '60'))}% {material}")
        features += [self._pick(group) for group in self._trade.stock_features if self._random() < STOCK_FEATURE_SHARE]
        return features + [self._sentence() for _ in range(self._between(1, 5))]

    def _details(self, brand: str, audience: str) -> Row:
        between = self._between
        box = f"{between(4, 16)} x {between(3, 12)} x {between(1, 5)} inches"
        details = {
            "Package Dimensions": f"{box}; {between(2, 40)} Ounces",
            "Item model number": f"{brand[:2].upper()}{between(1000, 999_999)}",
            "Department": audience,
            "Manufacturer": brand,
        }
        if self._random() < DATED_SHARE:
            details["Date First Available"] = f"{MONTHS[between(0, 11)]} {between(1, 28)}, {between(2010, 2023)}"
        return details

    def _sentence(self) -> str:
        pick, trade = self._pick, self._trade
        subject = f"{pick(trade.qualities)} {pick(self._words)} {pick(trade.parts)}"
        benefit, use = pick(trade.benefits), pick(trade.uses)
        if self._random() < 0.5:
            return f"{subject.capitalize()}: this design {benefit}, which makes it a good choice for {use}."
        return f"Made for {use} with {subject}, it {benefit}."

    def _pick(self, options: Sequence[str]) -> str:
        """An option, the earlier the likelier. Several times quicker than `Random.choices`."""
        draw = self._random()
        return options[int(len(options) * draw * draw)]

    def _between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))
