"""Listings with very long runs. Nothing is timed: at these lengths a quadratic pass would take minutes."""

import unittest

from starter import Product, Variant

from .shops import after, finder, matching, product

LENGTH = 120_000


def shop_with(run, language=""):
    variants = (Variant((("Color", run), ("Amps", "20")), 10.0, id=run),)
    long = Product("long", f"Wool Sweater {run}", f"Warm wool, not silk {run}.", tags=(run,), variants=variants)
    return finder(long, product("Cotton Sweater", description="Soft cotton."), config={"language": language})


class LongTextTest(unittest.TestCase):
    def test_a_long_run_anywhere_in_a_listing(self):
        for unit in "a", "é", "1", "-", " ":
            with self.subTest(unit):
                shop = shop_with(f"x-y{unit * LENGTH}z1")
                self.assertEqual(matching(after(shop, "sweater", "no wool")), ["Cotton Sweater"])
                self.assertIn("wool", after(shop, "wool sweater", "what is it made of?").message.lower())

    def test_the_same_in_german_and_french(self):
        for language, denial in ("de", "ohne"), ("fr", "sans"):
            for unit in "a", "ae", "en", "1", "-", "l'":
                with self.subTest(language=language, unit=unit):
                    shop = shop_with(f"{denial} x-y{unit * LENGTH}z1 y{unit * LENGTH}", language)
                    self.assertEqual(matching(after(shop, "cotton sweater")), ["Cotton Sweater"])

    def test_the_start_of_a_long_word_finds_it(self):
        shop = finder(product("a" * 4 * LENGTH, id="long"), product("Hat"))
        self.assertEqual(matching(after(shop, "aaaaa")), ["long"])

    def test_a_long_run_of_combining_marks(self):
        shop = finder(product("Hat", description="Wool " + "\u0301\u0323" * 2 * LENGTH), product("Cap"))
        self.assertEqual(matching(after(shop, "wool")), ["Hat"])

    def test_many_weights_in_one_description(self):
        weights = " ".join(f"{number} kg" for number in range(1, 30_000))
        shop = finder(product("Shelf", description=f"Load {weights}"), product("Cap"))
        self.assertEqual(matching(after(shop, "shelf")), ["Shelf"])
