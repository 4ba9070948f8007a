"""Searches that once went wrong on real catalogs."""

import re
import unittest
from functools import cache

from starter import Finder
from tests.shared import SHARED, needs_shared
from tests.starter.shop.promises.examples import described

LISTINGS = "bench/listings.jsonl.gz"


@cache
def shop(name):
    return Finder(SHARED / name, config={})


def text_of(product):
    values = (value for _, value in product.attributes)
    return " ".join((product.title, product.brand, product.description, *product.categories, *values))


def options_of(match):
    return " ".join(value for _, value in match.variant.options)


@needs_shared
class RealFaultsTest(unittest.TestCase):
    def full_matches(self, name, said, at_least):
        """Each with its product. They must lead the list."""
        matches = shop(name).start().say(said).products
        self.assertEqual([bool(match.unmet) for match in matches[:at_least]], [False] * at_least, described(*matches))
        return [(match, shop(name).product(match.id)) for match in matches if not match.unmet]

    def assert_holds(self, text, pattern, match):
        self.assertTrue(re.search(pattern, text, re.IGNORECASE), f"{described(match)} lacks {pattern!r}")

    def test_lego(self):
        for match, product in self.full_matches(LISTINGS, "lego", 10):
            self.assert_holds(f"{product.title} {product.brand}", r"\blego\b", match)

    def test_a_table_is_not_a_table_saw(self):
        for match, product in self.full_matches(LISTINGS, "table saw", 0):
            self.assert_holds(text_of(product), r"\bsaws?\b", match)

    def test_gluten_free_bread_says_that_it_is(self):
        for match, product in self.full_matches(LISTINGS, "gluten free bread", 0):
            self.assert_holds(text_of(product), r"gluten\W*free|\b(no|without|free (of|from))\b[^.]*gluten", match)

    def test_black_dress(self):
        for match, product in self.full_matches("shops/shopify-partners-2017/fashion.csv", "black dress", 10):
            self.assert_holds(options_of(match), "black|noir|nero|onyx", match)
            self.assert_holds(" ".join((product.title, *product.categories)), "dress|gown", match)

    def test_158cm_snowboard(self):
        for match, product in self.full_matches("shops/shopify-partners-2017/snowdevil.csv", "158cm snowboard", 10):
            self.assert_holds(options_of(match), "158cm", match)
            self.assertEqual((product.categories, match.variant.available), (("Snowboards",), True), described(match))

    def test_an_18w_panel_at_its_own_price(self):
        export = "shops/shopify-electrical-es/products_export_1.csv"
        for match, product in self.full_matches(export, "panel led redondo 18W", 5):
            self.assert_holds(f"{options_of(match)} {product.title}", r"\b18 ?W", match)
            self.assert_holds(text_of(product), "redondo", match)
            self.assertEqual(match.price, match.variant.price)
