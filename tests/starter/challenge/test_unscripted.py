import tempfile
import unittest
from pathlib import Path

from evaluator import Customer, load_catalog
from evaluator.files import write_rows
from evaluator.sessions import session_from
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from starter import Agent
from tests.starter.toys import FolderTest, browsing, listing, mean_score, shown

ROWS = [
    listing("plain", ["Imported", "Buckle closure", "Hand finished"], "Belts", 12),
    listing("braided", ["Woven by hand in Porto", "Brass buckle", "Width 35 mm"], "Belts", 7),
    listing("narrow", ["Woven by hand in Porto", "Brass buckle", "Width 25 mm"], "Belts", 9),
    listing("cafe", ["Café racer T-shaped stitching", "Waterproof lining", "Boxed"], "Belts", 6, store="Ostrava"),
    listing("trainer", ["Rubber sole", "Lace-up", "Boxed"], "Running Sneakers", 40),
    listing("oxford", ["Rubber sole", "Lace-up", "Brogued toe"], "Dress Shoes", 400),
]


class WordingTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.agent = Agent(self.write(ROWS))

    def replies(self, *messages):
        return [self.agent.respond("s", message, turn, 10) for turn, message in enumerate(messages, 1)]

    def leader(self):
        return self.agent.explain("s")["candidates"][0]

    def test_wishes_are_found_however_they_are_spelt(self):
        cases = {
            "got any BELTS? cafe racer is a must": "cafe",
            "belt with a waterprof linning": "cafe",
            "rainproof belt": "cafe",
            "a belt from ostrava": "cafe",
            "belts, stitching tshaped": "cafe",
            "belt 35 mm wide": "braided",
            "trainers with rubber soles": "trainer",
            "something with a brogued toe": "oxford",
        }
        for message, expected in cases.items():
            self.replies(message)
            self.assertEqual(self.leader()["parent_asin"], expected, message)

    def test_one_false_wish_does_not_lose_the_product(self):
        opening = "I'm looking for Belts. A key requirement is: Imported."
        *_, last = self.replies(opening, "For that, what matters is: Brass buckle; Width 35 mm.")
        self.assertEqual((shown(last), self.agent.explain("s")["customer"]), (["braided"], "unscripted"))

    def test_a_list_before_a_reworded_override_rules_nothing_out(self):
        replies = self.replies(
            "Belts, maybe something with Width 35 mm",
            "Woven by hand in Porto and a Brass buckle",
            "Wait, forget that. Woven by hand in Porto is the thing.",
        )
        self.assertIn("braided", shown(replies[0]) + shown(replies[1]))
        self.assertEqual(shown(replies[2])[0], "braided")

    def test_a_list_that_counted_is_not_shown_again(self):
        first, second = self.replies("just browsing belts", "no idea really, you choose")
        self.assertEqual(len({*shown(first), *shown(second)}), 2)
        by_id = {c["parent_asin"]: c["probability"] for c in self.agent.explain("s")["candidates"]}
        self.assertLess(by_id[shown(first)[0]], 0.05)

    def test_a_spent_question_is_not_repeated(self):
        for opening, nothing in [
            ("belts please", "nothing else comes to mind"),
            (browsing(ROWS[0]), "I don't have an additional preference for other."),
        ]:
            asked = [reply["ask_attribute"] for reply in self.replies(opening, *[nothing] * 5)]
            self.assertEqual(len(set(asked)), len(asked), asked)

    def test_noise_does_not_spoil_what_was_learnt(self):
        for opening in "I'm looking for Belts. Boxed", "a belt, ideally with Waterproof lining":
            for noise in "", "zzkq vvp", "我不知道", "¿Dónde está la estación?", "\0" * 50, "lorem ipsum " * 10**5:
                self.replies(opening, noise)
                self.assertEqual(self.leader()["parent_asin"], "cafe", noise[:20])
        self.replies("I'm looking for Belts. Boxed", "zzkq vvp")
        self.assertEqual((self.agent.explain("s")["customer"], self.leader()["probability"]), ("scripted", 1))

    def test_words_alone_leave_every_product_possible(self):
        self.replies("belts with a brass buckle")
        probabilities = [candidate["probability"] for candidate in self.agent.explain("s")["candidates"]]
        self.assertEqual(len(probabilities), len(ROWS))
        self.assertAlmostEqual(sum(probabilities), 1)


class CustomersTest(unittest.TestCase):
    def test_no_customer_costs_more_than_its_allowance(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "catalog.jsonl")
            write_rows(path, generate_products(2000))
            sessions = [session_from(row) for row in draw_sessions(target_weights(path), 100, repeats=False)]
            agent, catalog = Agent(path), load_catalog(path)
            scripted = mean_score(agent, catalog, sessions)
            for name, allowance in {"reworded": 0.004, "loose": 0.012, "foreign": 0.004, "mistaken": 0.012}.items():
                self.assertGreater(mean_score(agent, catalog, sessions, Customer(name)), scripted - allowance, name)


class OwnCardTest(FolderTest):
    def test_a_session_with_its_own_card_and_override(self):
        agent, catalog = self.agent_and_catalog(ROWS)
        for turn in 2, 3, 5, 6:
            session = {
                "sample_id": "s",
                "scenario_type": "intent_override",
                "ground_truth": {"parent_asin": "cafe"},
                "intent_card": {"hard_constraints": ["made by Ostrava"], "soft_preferences": ["keeps the rain out"]},
                "behavior": {"override": {"turn": turn, "old_value": "a gift", "message": "Actually: Ostrava."}},
            }
            self.assertGreaterEqual(mean_score(agent, catalog, [session_from(session)]), 0.8 + 0.02 * (9 - turn), turn)
