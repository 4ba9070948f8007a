import gzip
import json
import random
import unittest
from pathlib import Path

from evaluator import cards as harness
from evaluator.catalog import Catalog
from evaluator.customers import SCRIPTED
from evaluator.sessions import Session
from starter.catalog_index.cards import card_of, category_of
from starter.user_model import ATTRIBUTES, attribute_of, openings, replies, sentence
from tests.shared import FIXTURES, SHARED, needs_shared
from tests.starter.toys import EDGE_CATALOG, FEATURES, SCENARIOS


def rows_of(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def messages(row, sample_id, scenario, asks):
    """The model's dialogue once the hidden scenario and override turn are fixed."""
    override = {random.Random(f"{sample_id}\0{scenario}").choice([3, 4]): 1.0}
    _, utterance, mind = openings(card_of(row))[{"buying": 0, "intent_override": 2}.get(scenario, 1)]
    mind = mind._replace(may_shrug=scenario == "boundary")
    said = [sentence(utterance, category_of(row))]
    for turn, given in enumerate(asks, 2):
        ask = given if isinstance(given, str) else None
        _, utterance, mind = replies(mind, ask, turn, override)[0]
        said.append(sentence(utterance, ask=ask))
    return said


class ConformanceTest(unittest.TestCase):
    def check(self, catalog, dialogues, expected_products):
        rows = {str(row["parent_asin"]): row for row in rows_of(catalog)}
        cases = rows_of(dialogues)
        self.assertEqual(len(cases), expected_products)
        for case in cases:
            row = rows[case["parent_asin"]]
            self.assertEqual(category_of(row), case["category"])
            self.assertEqual(list(card_of(row)), case["hard"] + case["soft"])
            self.assertEqual([attribute_of(constraint) for constraint in card_of(row)], case["attributes"])
            for d in case["dialogues"]:
                self.assertEqual(messages(row, d["sample_id"], d["scenario_type"], d["asks"]), d["messages"])

    def test_edge_catalog(self):
        self.check(EDGE_CATALOG, FIXTURES / "conformance" / "edge_dialogues.jsonl", 87)

    @needs_shared
    def test_real_listings(self):
        self.check(SHARED / "bench/listings.jsonl.gz", SHARED / "conformance/listings_dialogues.jsonl.gz", 14_148)


class AgreementTest(unittest.TestCase):
    def test_model_and_harness_agree_on_random_products_and_questions(self):
        rng = random.Random(2)
        pieces = [
            *FEATURES,
            "",
            " - ",
            "RED",
            "Grey wool",
            "ſilk",
            "pİnk",
            "xred SIL\u212a",
            "a\tb\n",
            "under 5",
            "x" * 179 + " y",
            None,
            0,
            [],
            {},
        ]

        def field():
            items = rng.choices(pieces, k=rng.randrange(4))
            return rng.choice([items, items, {f"k{n}": item for n, item in enumerate(items)}, rng.choice(pieces)])

        for number in range(1500):
            row = {name: field() for name in ("title", "features", "details", "description", "store", "price")}
            row["categories"] = rng.choices(["Clothing", "Men, Boys", " ", "Hats", "Black Friday"], k=rng.randrange(4))
            session = Session(str(number), rng.choice(list(SCENARIOS)), "P")
            asks = rng.choices([*ATTRIBUTES, None, "", "Color"], k=9)
            script = SCRIPTED.script(session, Catalog(Path(), {"P"}, {"P": row}))
            expected = [script.message(turn, ask) for turn, ask in enumerate([None, *asks], 1)]
            self.assertEqual(card_of(row), harness.card_of(row).wishes, row)
            self.assertEqual(messages(row, session.sample_id, session.scenario, asks), expected, row)
