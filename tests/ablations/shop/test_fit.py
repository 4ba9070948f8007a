import json
import math
import unittest
from random import Random

from ablations.shop.labelled import Query
from ablations.shop.pairwise import LEAST, Example, fitted_weights
from ablations.shop.word_features import WEIGHTS, Candidate, candidates_for
from ablations.tuning.settings_file import read_settings
from starter import Finder, Product, Settings
from tests.ablations.shop.sets import SetTest

THINGS = ("mug", "lamp", "rug", "kettle", "vase", "bowl", "clock", "mirror")


class FitTest(unittest.TestCase):
    def test_it_finds_the_feature_that_the_labels_follow(self):
        rng = Random(0)

        def candidate():
            features = tuple(rng.random() for _ in WEIGHTS)
            return Candidate(features, 0.0, True, float(features[3] - features[5] > 0.3))

        examples = [Example([candidate() for _ in range(12)], 1 / 60) for _ in range(60)]
        weights = list(fitted_weights(examples).values())
        self.assertGreater(weights[3], 4 * sorted(weights)[-2])
        self.assertEqual(weights[5], LEAST)

    def test_features_give_the_finders_own_odds_under_other_weights(self):
        products = [Product("a", "Blue mug"), Product("b", "Large mug for tea", description="Blue glaze, for tea.")]
        query = Query("q", "tea mug", ("tea mug",), {"b": 1})
        plain = Settings(likeness_weight=0.0)
        changed = plain._replace(letters_weight=1.0, noun_weight=5.0, listed_weight=0.9)
        worse, better = sorted(candidates_for(query, Finder(products, config={}, settings=plain)), key=lambda c: c.gain)
        weights = [getattr(changed, name) for name in WEIGHTS]
        first, second = Finder(products, config={}, settings=changed).start().say("tea mug").products
        odds = first.probability / second.probability
        self.assertAlmostEqual(better.score(weights) - worse.score(weights), math.log(odds), places=6)


class ActionTest(SetTest):
    def labelled(self, name, wanted):
        """Each thing has a plain title and a wordy one, and the labels always prefer the same of the two."""
        titles = {"plain": "Oak {}", "wordy": "{}, handsome, sturdy and well finished"}
        products = [{"id": f"{t} {way}", "title": form.format(t)} for t in THINGS for way, form in titles.items()]
        queries = [{"query": thing, "labels": {f"{thing} {wanted}": 1}} for thing in THINGS]
        return self.set_folder(name, products, queries)

    def test_a_held_out_set_gains_nothing_from_its_own_labels(self):
        sets = self.labelled("one", "plain"), self.labelled("two", "wordy")
        alone = [json.loads(self.output("fit", folder, "--folds", "2", "--json"))["sets"][0] for folder in sets]
        crossed = json.loads(self.output("fit", *sets, "--by-set", "--json"))["sets"]
        self.assertEqual([score["held_out"] for score in alone], [1.0, 1.0])
        self.assertTrue(all(score["held_out"] < 0.7 for score in crossed), crossed)

    def test_it_writes_a_settings_file_that_leaves_popularity_alone(self):
        path = self.folder / "fitted.json"
        self.assertIn("Held out", self.output("fit", self.labelled("one", "wordy"), "--output", path))
        fitted = read_settings(path)
        changed = {name for name in Settings._fields if getattr(fitted, name) != getattr(Settings(), name)}
        self.assertTrue(changed)
        self.assertLessEqual(changed, set(WEIGHTS))

    def test_too_many_folds_or_too_few_sets_are_refused(self):
        folder = self.labelled("one", "plain")
        self.assert_refused("--folds", "fit", folder, "--folds", "9")
        self.assert_refused("two or more", "fit", folder, "--by-set")
