"""The promises again, in shops whose clicks, scorer and boosts all favour products picked at random."""

import csv
import random
import tempfile
import unittest
from functools import cache
from pathlib import Path

from starter import Finder
from tests.starter.shop.promises import test_promises
from tests.starter.shop.promises.generated import CLOTHES, GROCERIES, HARDWARE, TODAY, generated_shop, with_skewed_sales
from tests.starter.shop.promises.trials import SEED, Trial


def misled(name, products):
    """The clicks follow the very requests, titles and codes that the trial will say."""
    plain, trial = Trial(name, products, 20), Trial(name, products, 20)
    chance, ids = plain.chance("clicks"), [product.id for product in products]
    codes = [variant.id for product in products for variant in product.variants]
    queries = [*(turn.reply.request for turn in plain.turns), *(product.title for product in products), *codes]

    def scorer(request):
        own = random.Random(request)
        return {product: 10.0 ** own.randint(-12, 12) for product in own.sample(ids, 60)}

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clicks.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            rows = [
                (query, product, 10 ** chance.randint(0, 6)) for query in queries for product in chance.sample(ids, 3)
            ]
            csv.writer(file).writerows([("query", "id", "count"), *rows])
        config = {"clicks": path, "boost": chance.sample(ids, len(ids) // 10)}
        trial.finder = Finder(products, config=config, evidence=[scorer], today=TODAY)
    return trial


@cache
def misled_trials():
    store = generated_shop(f"{SEED} store", 400, CLOTHES, HARDWARE, GROCERIES)
    clothes = with_skewed_sales(generated_shop(f"{SEED} clothes", 150, CLOTHES), SEED)
    return [misled("a misled store", store), misled("a misled clothes shop", clothes)]


class MisledShopsTest(test_promises.Promises, unittest.TestCase):
    trials = staticmethod(misled_trials)

    def test_all_three_are_at_work(self):
        whys = [why for trial in self.trials() for turn in trial.turns for why in turn.whys]
        reasons = " ".join({factor.label for why in whys for factor in why.factors})
        for word in "other shoppers chose", "own evidence", "boost":
            self.assertIn(word, reasons)
