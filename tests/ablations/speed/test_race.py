import json
import os
import unittest
from pathlib import Path
from unittest import mock

from ablations.shop.labelled import LabelledSet, Query
from ablations.shop.peers.fts5 import Fts5
from ablations.speed import turn_times
from ablations.speed.large_shops import recombined, with_variants
from ablations.speed.turn_times import Turn, raced, times_of
from ablations.speed.workloads import commonest_words, conversations, hardest, real_queries
from starter import Product, Variant
from tests.ablations.shop.sets import SetTest
from tests.ablations.shop.test_peers import needs

MUG = Product("m", "Blue stoneware coffee mug", "Long text", "Acme", ("Mugs",), popularity=4)
RUG = Product("r", "Blue wool hall rug", attributes=(("Color", "blue"),), variants=(Variant(price=80),))
TALK = Query("q", "a mug blue", ("a mug", "blue"), {"m": 1})
SETS = [LabelledSet("home", (MUG, RUG), (TALK, TALK), (), (), Path())]
TINY = ["--products", 12, "--variant-products", 6, "--conversations", 1]


class ShopTest(unittest.TestCase):
    def test_real_titles_come_first_and_then_spliced_ones(self):
        products = recombined(SETS, 40)
        self.assertEqual(products, recombined(SETS, 40))
        self.assertEqual(len({product.id for product in products}), 40)
        self.assertEqual({product.title for product in products[:2]}, {MUG.title, RUG.title})
        mugs = [product for product in products if product.brand == "Acme"]
        self.assertEqual({mug.title for mug in mugs}, {MUG.title, "Blue stoneware hall rug"})
        self.assertEqual({(mug.description, mug.categories, mug.popularity) for mug in mugs}, {("", ("Mugs",), 4)})

    def test_four_variants_with_some_sold_out(self):
        products = with_variants(recombined(SETS, 200))
        self.assertEqual(products, with_variants(recombined(SETS, 200)))
        for product in products:
            self.assertEqual(len({variant.options for variant in product.variants}), 4)
            self.assertTrue(any(variant.available for variant in product.variants))
            self.assertEqual(product.attributes, ())
        variants = [variant for product in products for variant in product.variants]
        self.assertAlmostEqual(sum(not variant.available for variant in variants) / 800, 0.11, delta=0.03)
        self.assertTrue(all(variant.price > 0 for variant in variants))
        self.assertEqual([variant.price for variant in with_variants([RUG])[0].variants], [80, 88, 80, 88])


class WorkloadTest(unittest.TestCase):
    def test_each_first_turn_is_said_once(self):
        self.assertEqual(real_queries(SETS), ["a mug"])

    def test_a_conversation_sets_four_limits(self):
        first, *limits, _ = conversations(["a mug"])[0].messages
        self.assertEqual(first, "a mug")
        self.assertEqual({limit.split()[0] for limit in limits}, {"in", "size", "under", "no"})

    def test_the_hardest_messages_fill_the_limit(self):
        self.assertEqual(commonest_words([RUG, MUG])[:2], ["blue", "wool"])
        self.assertEqual(commonest_words([Product("t", "Tin for the tea")]), ["tin", "tea"])
        scripts = dict(hardest([MUG, RUG]))
        self.assertEqual(scripts["an empty message"], ("",))
        self.assertTrue(scripts["misspelt words"][0].startswith("stnoewarre "))
        self.assertTrue(scripts["exclusions"][0].startswith("no blue, no stoneware, "))
        for name in "the commonest words", "misspelt words", "exclusions", "numbers and measures":
            self.assertEqual(len(scripts[name][0]), 2000)
        self.assertEqual(list(map(len, scripts["a long conversation"])), [2000] * 12)


class TimingTest(unittest.TestCase):
    def test_times(self):
        turns = [Turn(f"turn {seconds}", seconds) for seconds in range(201)]
        self.assertEqual(times_of(turns), (201, 100_000, 198_000, 200_000, "turn 200"))

    def test_engines_take_turns_to_go_first(self):
        heard = []

        def played(finder, script):
            heard.append(f"whittle {script.name}")
            yield Turn(script.name, 1)

        search = mock.patch.object(Fts5, "search", lambda _, query: heard.append(f"fts5 {query}"))
        with search, mock.patch.object(turn_times, "played", played):
            raced([MUG], ["a", "b"], ["bm25"])
        self.assertEqual(heard[1:], ["whittle a", "fts5 a", "fts5 b", "whittle b"])


class RaceTest(SetTest):
    def test_both_parts_without_meilisearch(self):
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            out = self.output("race", self.set_folder("home"), *TINY)
        self.assertIn("12 products and 2 real queries.", out)
        self.assertRegex(out, r"\nSQLite FTS5 +[\d.]+ s +[\d.]+ ms +[\d.]+ ms\nSkipped meilisearch")
        self.assertIn("6 products with 24 variants", out)
        self.assertRegex(out, r"\nreal queries +2 .*\nconversations with limits +6 .*\nhardest messages +28 ")
        self.assertRegex(out, r"\ncheapest, no leather +[\d.,]+ ms")

    @needs("meilisearch")
    def test_ratios_are_to_meilisearch_s_round_trip(self):
        figures = json.loads(self.output("race", self.set_folder("home"), *TINY, "--only", "peers", "--json"))
        self.assertEqual(list(figures), ["peers"])
        engines = figures["peers"]["engines"]
        whittle, round_trip = engines["Whittle"], engines["Meilisearch, round trip"]
        self.assertEqual(whittle["p99_ratio"], whittle["p99_ms"] / round_trip["p99_ms"])
        self.assertEqual([engine["turns"] for engine in engines.values()], [2] * 4)

    def test_bad_input(self):
        self.assert_refused("no queries.jsonl", "race", self.folder)
        self.assert_refused("'0' is not a whole number", "race", self.folder, "--products", 0)
