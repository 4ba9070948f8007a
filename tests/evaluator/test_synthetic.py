"""Generated catalogs and sessions."""

import hashlib
import json
import unittest
from collections import Counter
from statistics import median

from evaluator.cards import card_of, category_of
from evaluator.datasets import DEMO_VERSION
from evaluator.synthetic import TRADES, draw_sessions, generate_products, target_weights
from tests.evaluator.fakes import FolderTest


def categories(rows):
    return Counter(map(category_of, rows))


def vocabulary(rows):
    return {word for row in rows for feature in row["features"] for word in feature.lower().split()}


def targets(sessions):
    return Counter(session["ground_truth"]["parent_asin"] for session in sessions)


class ProductsTest(unittest.TestCase):
    def test_shape(self):
        for trade in TRADES:
            rows = list(generate_products(3000, trade))
            self.assertEqual(len({row["parent_asin"] for row in rows}), 3000)
            ratings, sizes = [row["rating_number"] for row in rows], categories(rows).values()
            self.assertGreater(max(ratings), 200 * median(ratings))
            self.assertGreater(max(sizes), 10 * median(sizes))
            self.assertTrue(0.7 < len({(category_of(row), card_of(row)) for row in rows}) / 3000 < 0.95)
            self.assertTrue(0.15 < sum(row["price"] is not None for row in rows) / 3000 < 0.3)
            self.assertTrue(0.8 < sum("Date First Available" in row["details"] for row in rows) / 3000 < 1)

    def test_words_and_categories_grow_with_size(self):
        small, large = list(generate_products(200)), list(generate_products(3000))
        self.assertGreater(len(vocabulary(large)), 3 * len(vocabulary(small)))
        self.assertGreater(len(categories(large)), 3 * len(categories(small)))

    def test_the_number_of_categories_can_be_fixed(self):
        for size, count in ((1, 1), (300, 1), (300, 7), (4500, 4500)):
            self.assertEqual(len(categories(generate_products(size, categories=count))), count)
        self.assertRaisesRegex(ValueError, "5 products cannot fill 6 categories", generate_products, 5, categories=6)

    def test_output_changes_with_the_seed_and_otherwise_only_with_the_demonstration_s_version(self):
        def digest(seed):
            rows = list(generate_products(300, seed=seed))
            sessions = draw_sessions({row["parent_asin"]: row["rating_number"] for row in rows}, 20, repeats=False)
            return hashlib.sha256(json.dumps([rows, sessions]).encode()).hexdigest()[:12]

        self.assertEqual((DEMO_VERSION, digest(0)), (1, "089b89ac0da3"))
        self.assertNotEqual(digest(1), digest(0))


class SessionsTest(FolderTest):
    def test_the_official_mix_and_the_weights_given(self):
        sessions = draw_sessions({"a": 3, "b": 1, "c": 0}, 2000)
        mix = Counter(session["scenario_type"] for session in sessions)
        self.assertEqual(mix, {"buying": 800, "browsing": 800, "intent_override": 300, "boundary": 100})
        self.assertEqual(set(targets(sessions)), {"a", "b"})
        self.assertAlmostEqual(targets(sessions)["a"] / 2000, 0.75, delta=0.03)

    def test_without_repeats(self):
        weights = {"c": 0, "a": 3, "b": 1}
        self.assertEqual(targets(draw_sessions(weights, 2, repeats=False)), {"a": 1, "b": 1})
        self.assertEqual(len(targets(draw_sessions(weights, 3, repeats=False))), 3)
        firsts = targets(draw_sessions(weights, 1, repeats=False, seed=seed)[0] for seed in range(1000))
        self.assertAlmostEqual(firsts["a"] / 1000, 0.75, delta=0.04)
        self.assertRaisesRegex(ValueError, "there are 3", draw_sessions, weights, 4, repeats=False)

    def test_odd_rating_counts(self):
        counts = ["1,200", 2.5, -4, None, "many", "nan", [1]]
        path = self.write("c.jsonl", [{"parent_asin": n, "rating_number": count} for n, count in enumerate(counts)])
        self.assertEqual(list(target_weights(path).values()), [1200, 2.5, 0, 0, 0, 0, 0])
        self.assertEqual(set(target_weights(path, uniform=True).values()), {1})
        self.assertEqual(target_weights(self.write("unrated.jsonl", [{"parent_asin": "A"}])), {"A": 1})
