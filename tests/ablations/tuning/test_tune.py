import json
import math
import random
import unittest

from ablations.tuning.fit import tuned
from ablations.tuning.likelihood import Observation, Sample
from ablations.tuning.settings_file import read_settings
from evaluator.synthetic import draw_sessions, generate_products
from starter import Settings
from starter.catalog_index.prior import Traits, prior_weights, traits_of
from tests.ablations.bound.test_expect import lab
from tests.starter.toys import FolderTest

ROWS = list(generate_products(1500))
PRODUCTS = {row["parent_asin"]: traits_of(row) for row in ROWS}
FEW = dict(list(PRODUCTS.items())[:500])
PLANTED = Settings(prior_exponent=0.6, price_factor=4.0, age_factor=0.85)


def sessions(products, settings, count, **options):
    weights = dict(zip(products, prior_weights(list(products.values()), settings), strict=True))
    return draw_sessions(weights, count, **options)


def kept(products, rows):
    return tuned(products, [row["ground_truth"]["parent_asin"] for row in rows]).kept


class FitTest(unittest.TestCase):
    def test_planted_settings_are_recovered_with_and_without_repeats(self):
        for count, repeats in ((2000, True), (500, False)):
            found = kept(PRODUCTS, sessions(PRODUCTS, PLANTED, count, repeats=repeats))
            self.assertAlmostEqual(found["prior_exponent"], 0.6, delta=0.08)
            self.assertAlmostEqual(math.log(found["price_factor"]), math.log(4), delta=0.3)
            self.assertAlmostEqual(found["age_factor"], 0.85, delta=0.03)

    def test_only_the_planted_setting_changes(self):
        for name in ("prior_exponent", "price_factor", "age_factor"):
            settings = Settings()._replace(**{name: getattr(PLANTED, name)})
            self.assertEqual(list(kept(FEW, sessions(FEW, settings, 1000))), [name])

    def test_nothing_changes_when_nothing_was_planted(self):
        for seed in range(8):
            rows = sessions(FEW, Settings(), 150, repeats=seed % 2, seed=seed)
            self.assertEqual(kept(FEW, rows), {}, seed)

    def test_the_order_of_products_and_sessions_does_not_matter(self):
        rows = sessions(FEW, PLANTED, 300)
        self.assertEqual(kept(dict(reversed(FEW.items())), rows[::-1]), kept(FEW, rows))

    def test_the_exponent_stops_at_zero(self):
        self.assertEqual(kept(FEW, sessions(FEW, Settings(prior_exponent=-0.5), 300)), {"prior_exponent": 0.0})

    def test_a_factor_stays_finite_when_every_target_has_a_price(self):
        priced = [product for product, traits in FEW.items() if traits.priced]
        self.assertTrue(10 < tuned(FEW, priced).kept["price_factor"] < 1e5)

    def test_traits_that_never_vary_change_nothing(self):
        products = {f"P{n}": Traits(0) for n in range(40)}
        for targets in (list(products), list(products)[:9] * 2):
            self.assertEqual([change.fitted for change in tuned(products, targets).changes], [1, 1, 1])

    def test_the_fit_is_the_closed_form_for_one_binary_feature(self):
        rng = random.Random(0)
        seen = [Observation((float(n % 2),), rng.random() < (0.2, 0.7)[n % 2]) for n in range(4000)]
        low, high = (sum(draws for _, draws in seen[first::2]) / 2000 for first in (0, 1))
        for repeats, ratio in ((True, high / low), (False, math.log(1 - high) / math.log(1 - low))):
            self.assertAlmostEqual(Sample(seen, repeats).fitted((0.0,), [0])[0], math.log(ratio), places=2)


class CommandTest(FolderTest):
    def tune(self, rows, *words):
        catalog, dataset = self.write(ROWS[: len(FEW)]), self.write(rows, "sessions.jsonl")
        return lab("tune", "--catalog", catalog, "--dataset", dataset, *words)

    def test_the_file_holds_what_was_reported(self):
        status, output, _ = self.tune(sessions(FEW, PLANTED, 600), "--output", self.folder / "tuned.json", "--json")
        result = json.loads(output)
        self.assertEqual((status, len(result["settings"])), (0, 3))
        self.assertEqual(read_settings(self.folder / "tuned.json"), Settings(**result["settings"]))
        self.assertGreater(result["gain"]["nats"], 0.1)

    def test_sets_drawn_without_repeats_can_be_joined(self):
        rows = [row for seed in (0, 1) for row in sessions(FEW, Settings(), 100, repeats=False, seed=seed)]
        self.assertIn("taken as drawn with repeats", self.tune(rows)[1])
        self.assertIn("keep the defaults", self.tune(rows, "--once")[1])

    def test_bad_input_gets_one_line(self):
        rows = sessions(FEW, Settings(), 9, repeats=False)
        stranger = rows[0] | {"ground_truth": {"parent_asin": "nobody"}}
        cases = {
            "sessions.jsonl:10: the target 'nobody' is not in": ([*rows, stranger],),
            "need at least 5 different targets, not 2": (rows[:2],),
            "is an input of this run": (rows, "--output", self.folder / "sessions.jsonl"),
        }
        for cause, arguments in cases.items():
            status, output, errors = self.tune(*arguments)
            self.assertEqual((status, output, errors.count("\n")), (2, "", 1))
            self.assertIn(cause, errors)
