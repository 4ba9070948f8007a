"""One thing that a shopper wants, or does not."""

from __future__ import annotations

from typing import NamedTuple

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
WOMEN, MEN = "women", "men"
KIDS = "kids"  # the one audience that a listing must name in order to suit it
ON_SALE = "on sale"
ANIMAL_MATERIALS = "animal materials"  # what a vegan avoids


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

    def with_scope(self) -> str:
        """The label of a standing wish, such as `size 9 in shoes`."""
        return str(self.meaning) if self.scope == ANYTHING else f"{self.meaning} in {self.scope}"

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


class LabelledWish(Wish):
    """It equals the plain wish, and prints in the language of its shop. A changed copy prints in English."""

    _label = _with_scope = ""

    @classmethod
    def of(cls, wish: Wish, label: str, with_scope: str) -> Wish:
        labelled = cls(*wish)
        labelled._label, labelled._with_scope = label, with_scope
        return labelled

    def with_scope(self) -> str:
        return self._with_scope or super().with_scope()

    def __str__(self) -> str:
        return self._label or super().__str__()
