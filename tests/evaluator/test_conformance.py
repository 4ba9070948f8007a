"""The harness against the official one's recorded output."""

import json
import unittest

from evaluator.cards import Card, attribute_of, card_of, category_of
from evaluator.catalog import load_catalog
from evaluator.play import play_session
from evaluator.scoring import kit_results, session_score, summarise
from evaluator.sessions import Session, session_from
from tests.evaluator.fakes import CONFORMANCE, EDGE_CATALOG, RecordedAgent, asking, rows_of
from tests.shared import SHARED, needs_shared


class DialogueTest(unittest.TestCase):
    def check(self, catalog_path, dialogues_path, expected_count):
        catalog, products = load_catalog(catalog_path), rows_of(dialogues_path)
        self.assertEqual(len(products), expected_count)
        for product in products:
            target = product["parent_asin"]
            card = card_of(catalog.rows[target])
            self.assertEqual(card, Card(tuple(product["hard"]), tuple(product["soft"])), target)
            self.assertEqual(category_of(catalog.rows[target]), product["category"], target)
            self.assertEqual([attribute_of(wish) for wish in card.wishes], product["attributes"], target)
            for dialogue in product["dialogues"]:
                session = Session(dialogue["sample_id"], dialogue["scenario_type"], target)
                record = play_session(asking(dialogue["asks"]), session, catalog)
                self.assertEqual([turn.said for turn in record.turns], dialogue["messages"], target)

    def test_edge_products(self):
        self.check(EDGE_CATALOG, CONFORMANCE / "edge_dialogues.jsonl", 87)

    @needs_shared
    def test_real_listings(self):
        self.check(SHARED / "bench/listings.jsonl.gz", SHARED / "conformance/listings_dialogues.jsonl.gz", 14_148)


class ScoringTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        catalog = load_catalog(EDGE_CATALOG)
        cls.cases = rows_of(CONFORMANCE / "scoring_cases.jsonl")
        cls.records = [
            play_session(RecordedAgent(case["replies"]), session_from(case["sample"]), catalog) for case in cls.cases
        ]

    def test_messages(self):
        for case, record in zip(self.cases, self.records, strict=True):
            self.assertEqual([turn.said for turn in record.turns], case["messages"])

    def test_results(self):
        self.assertEqual(kit_results(self.records), json.loads((CONFORMANCE / "scoring_results.json").read_bytes()))

    def test_exceptions_are_counted(self):
        raised = sum(count for error, count in summarise(self.records).errors.items() if "RuntimeError" in error)
        self.assertEqual(raised, sum(case["replies"].count("raise") for case in self.cases))

    def test_session_scores_average_to_the_score(self):
        self.assertAlmostEqual(sum(map(session_score, self.records)) / len(self.records), 0.60539, places=5)
