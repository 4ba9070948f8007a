"""The oracle decides what is plain, and leaves the rest open."""

import unittest
from typing import NamedTuple

from starter import Product, Variant
from tests.starter.shop.promises.oracle import Oracle


class Wish(NamedTuple):
    kind: str
    value: str = ""
    negated: bool = False
    low: float | None = None
    high: float | None = None
    facet: str = ""


def measure(dimension, amount):
    return Wish("measure", low=amount, high=amount, facet=dimension)


VERDICTS = [  # the wish, the title, the variant's option, the verdict
    (Wish("color", "blue"), "Cap", "Color=Blue", True),
    (Wish("color", "blue"), "Cap", "Color=Navy", None),
    (Wish("color", "red or blue"), "Cap", "Color=Green", False),
    (Wish("color", "black"), "Cap", "", False),
    (Wish("color", "blue", negated=True), "Cap", "Color=Blue", False),
    (Wish("size", "XL"), "Cap", "Size=X-Large", True),
    (Wish("size", "8"), "Sandal", "Size=8.5", False),
    (Wish("price", high=20), "Cap", "", False),
    (measure("length", 0.0508), "Valve", "Bore=2 inch", True),
    (measure("length", 0.0508), "Valve", "Bore=1/2 inch", False),
    (measure("length", 0.0381), "Valve", "Bore=1-1/2 inch", True),
    (measure("length", 1.58), "Board", "Size=154cm", False),
    (measure("length", 1.58), "Board", "Size=158", None),
    (measure("voltage", 24), "Drill 12/24V", "", None),
    (measure("weight", 1000), "Granola 1kg", "", True),
    (Wish("type", "jackets"), "Wool Coat", "", None),
    (Wish("type", "jackets"), "Wool Skirt", "", False),
    (Wish("words", "wool", negated=True), "Wool Skirt", "", False),
    (Wish("words", "wool", negated=True), "Silk Skirt", "", True),
    (Wish("words", "gluten", negated=True), "Gluten-Free Granola", "", True),
]


class OracleTest(unittest.TestCase):
    def test_verdicts(self):
        for wish, title, option, verdict in VERDICTS:
            variant = Variant((tuple(option.split("=")),) if option else ())
            product = Product("1", title, "Black Label, in 154cm and 158cm.", variants=(variant,))
            with self.subTest(wish=wish, title=title, option=option):
                self.assertIs(Oracle([product]).verdict(wish, product, variant), verdict)
