"""The unscripted customers. No test quotes the held-out wordings."""

import re
import string
import unittest
from dataclasses import fields, replace

from evaluator.cards import card_of, category_of, searched_text
from evaluator.catalog import load_catalog
from evaluator.customers import CUSTOMERS, WORDINGS, Customer
from evaluator.customers.hasty import hastily, remarks_on
from evaluator.customers.loose import loosely
from evaluator.play import play_session
from evaluator.sessions import Session, session_from
from evaluator.synthetic import generate_products
from evaluator.wordings import official
from evaluator.wordings.wording import Wording
from tests.evaluator.fakes import EDGE_CATALOG, FolderTest, asking, session_row

SCENARIOS = ("buying", "browsing", "intent_override", "boundary")
ASKS = ["material", None, "other", "feature", "Odd", "other", "other"]
KINDS = [field.name for field in fields(Wording) if isinstance(getattr(official.WORDING, field.name), tuple)]
REMARK_SLOTS = {"denial": {"thing"}, "budget": {"amount"}}  # the official script has neither
OWN_SCRIPT = {
    "intent_card": {"hard_constraints": ["a teal {brim}", "vegan"], "soft_preferences": ["foldable"]},
    "behavior": {"override": {"turn": 2, "old_value": "spotty", "new_value": "vegan", "message": "Go vegan."}},
}


def played(session, catalog, customer):
    return play_session(asking(ASKS), session, catalog, customer).turns


def heard(session, catalog, customer):
    return [turn.said for turn in played(session, catalog, customer)]


def slots(frame):
    return {name for _, name, _, _ in string.Formatter().parse(frame) if name}


class WordingsTest(unittest.TestCase):
    def test_each_kind_has_a_dozen_frames_that_no_other_kind_or_set_has(self):
        sets = [getattr(wording, kind) for wording in WORDINGS.values() for kind in KINDS]
        self.assertEqual((len(sets), min(map(len, sets))), (22, 12))
        frames = [frame.lower() for frames in sets for frame in frames]
        self.assertEqual(len(frames), len(set(frames)))

    def test_frames_tell_as_much_as_the_official_ones(self):
        for name, wording in WORDINGS.items():
            for kind in KINDS:
                wanted = REMARK_SLOTS.get(kind) or slots(getattr(official.WORDING, kind)[0])
                for number, frame in enumerate(getattr(wording, kind)):
                    self.assertTrue(wanted - {"attribute"} <= slots(frame) <= wanted, (name, kind, number))

    def test_the_sets_share_no_synonym(self):
        dev, test = (
            {(word, swap) for word, swaps in wording.synonyms.items() for swap in swaps}
            for wording in WORDINGS.values()
        )
        self.assertEqual(len(dev & test), 0)


class EdgeCatalogTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.catalog = load_catalog(EDGE_CATALOG)
        cls.sessions = [Session(f"s{n}", SCENARIOS[n % 4], target) for n, target in enumerate(cls.catalog.rows)]

    def test_every_customer_keeps_the_script_s_timing(self):
        for session in self.sessions:
            counts = [turn.counts for turn in played(session, self.catalog, Customer())]
            for name in CUSTOMERS:
                self.assertEqual([turn.counts for turn in played(session, self.catalog, Customer(name))], counts)

    def test_reworded_tells_the_same_text_on_the_same_turn_in_other_sentences(self):
        for session in self.sessions:
            row = self.catalog.rows[session.target]
            texts = [text for text in (category_of(row), *card_of(row).wishes) if len(text) > 3]
            script = heard(session, self.catalog, Customer())
            for wordings in WORDINGS:
                reworded = heard(session, self.catalog, Customer("reworded", wordings))
                for turn, (old, new) in enumerate(zip(script, reworded, strict=True)):
                    self.assertTrue(old != new and all(text in new for text in texts if text in old), (session, turn))

    def test_speech_follows_the_seed_and_not_the_order_of_sessions(self):
        def speech(sessions, seed):
            catalog = load_catalog(EDGE_CATALOG, keep={session.target for session in sessions})
            return [heard(session, catalog, Customer("all", seed=seed)) for session in sessions]

        whole = speech(self.sessions, 1)
        self.assertEqual(speech(self.sessions[::-3], 1), whole[::-3])
        self.assertNotEqual(speech(self.sessions, 2), whole)

    def test_a_session_s_own_card_is_played(self):
        session = session_from(session_row("E000000001", "intent_override", **OWN_SCRIPT))
        self.assertEqual(heard(session, self.catalog, Customer("foreign")), heard(session, self.catalog, Customer()))
        self.assertEqual(heard(session, self.catalog, Customer("mistaken"))[1], "Go vegan.")
        reworded = heard(session, self.catalog, Customer("reworded"))
        self.assertNotEqual(reworded[1], "Go vegan.")
        for turn, text in ((0, "spotty"), (1, "vegan"), (3, "a teal {brim}"), (3, "foldable")):
            self.assertIn(text, reworded[turn])

    def test_an_empty_card_of_its_own_is_played_by_every_customer(self):
        for scenario in SCENARIOS:
            session = session_from(session_row("E000000001", scenario, intent_card={}, behavior={}))
            for name in CUSTOMERS:
                self.assertTrue(all(heard(session, self.catalog, Customer(name))))

    def test_an_unknown_customer_is_refused(self):
        self.assertRaisesRegex(ValueError, "'rude' is not one of scripted", Customer, "rude")


class CardsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.catalog = load_catalog(self.write("catalog.jsonl", list(generate_products(600, categories=20))))

    def cards(self, name):
        for target, row in self.catalog.rows.items():
            yield row, Customer(name).script(Session("s", "browsing", target), self.catalog).card

    def test_foreign_wishes_are_true_but_off_the_official_card(self):
        sources = set()
        for row, card in self.cards("foreign"):
            self.assertEqual(len(set(card.wishes) - set(card_of(row).wishes)), 4)
            for wish in card.wishes:
                found = [field for field in ("store", "title", "description", "features") if wish in str(row[field])]
                self.assertTrue(found, wish)
                sources.add(found[0])
        self.assertEqual(len(sources), 4)

    def test_mistaken_takes_15_percent_of_wishes_from_the_category(self):
        known = {(category_of(row), wish) for row in self.catalog.rows.values() for wish in card_of(row).wishes}
        wrong = []
        for row, card in self.cards("mistaken"):
            self.assertLessEqual({(category_of(row), wish) for wish in card.wishes}, known)
            wrong += [wish not in card_of(row).wishes for wish in card.wishes]
        self.assertAlmostEqual(sum(wrong) / len(wrong), 0.15, delta=0.02)


class HastyTest(FolderTest):
    def test_a_category_is_whole_or_cut_to_its_last_words_and_may_have_one_slip(self):
        name = "women's winter hiking boots"
        tellings = {hastily("Women's Winter Hiking Boots", seed) for seed in range(300)}
        self.assertLessEqual({name, "hiking boots", "boots"}, tellings)
        slips = {sum(word not in name.split() for word in telling.split()) for telling in tellings}
        self.assertEqual(slips, {0, 1})

    def test_denials_and_budgets_are_true_of_the_target(self):
        rows = list(generate_products(300, categories=10))
        bare = replace(official.WORDING, denial=("{thing}",), budget=("{amount}",))
        kinds = set()
        for seed, row in enumerate(rows):
            for turn, remark in remarks_on(row, rows[:20], bare, seed):
                kinds.add((turn, remark.isdigit()))
                if remark.isdigit():
                    self.assertGreaterEqual(int(remark), row["price"])
                else:
                    self.assertNotIn(remark, searched_text(row).lower())
        self.assertEqual(kinds, {(1, False), (1, True), (2, False), (2, True)})

    def test_remarks_are_added_to_what_the_reworded_customer_says(self):
        catalog = load_catalog(self.write("catalog.jsonl", list(generate_products(40, categories=2))))
        added = 0
        for target in catalog.rows:
            session = Session(target, "buying", target)
            reworded, hasty = (heard(session, catalog, Customer(name))[1:] for name in ("reworded", "hasty"))
            self.assertTrue(hasty[0].startswith(reworded[0]))
            self.assertEqual(hasty[1:], reworded[1:])
            added += hasty[0] != reworded[0]
        self.assertGreater(added, 5)


class LooseTest(unittest.TestCase):
    def tellings(self, text):
        return {loosely(text, {"soft": ("gentle",)}, seed) for seed in range(300)}

    def test_three_to_six_telling_words_in_lower_case(self):
        tellings = self.tellings("The SOFT lining is made of brushed fleece, and it keeps cold hands warm for hours.")
        self.assertEqual({len(telling.split()) for telling in tellings}, {3, 4, 5, 6})
        words = {word for telling in tellings for word in telling.split()}
        self.assertTrue(all(re.fullmatch("[a-z]+", word) for word in words))
        self.assertFalse(words & {"the", "is", "of", "and"})

    def test_synonyms_reordering_and_typos_all_occur(self):
        expected = {"soft fleece", "gentle fleece", "fleece soft", "soft flece"}
        self.assertLessEqual(expected, self.tellings("Soft fleece"))

    def test_numbers_are_never_mistyped(self):
        words = {word for telling in self.tellings("$1299.50, 100% (AB12345) .75") for word in telling.split()}
        self.assertEqual(words, {"$1299.50", "100%", "ab12345", ".75"})
