"""Each ablation really has its mechanism off, and that changes the dialogue."""

from itertools import tee
from operator import ne
from random import Random

from ablations.agents.contestants import ABLATIONS, BUILT_IN, SOURCE_ABLATIONS
from evaluator import Customer, load_dataset, play_session
from tests.ablations.lab import LabTest
from tests.starter.toys import browsing, listing, random_listings, shown

TWINS = [listing(f"T{n:02}", ["Plain"], ratings=50 - n) for n in range(40)]


class MechanismTest(LabTest):
    def both(self, name, rows, *messages):
        """Whittle's and the ablation's (replies, last belief). `{ask}` stands for the question just asked."""
        path, accounts = self.write(rows), []
        for agent in (BUILT_IN["whittle"].start(path), BUILT_IN[name].start(path)):
            replies = [agent.respond("s", messages[0], 1, 10)]
            for turn, message in enumerate(messages[1:], 2):
                replies.append(agent.respond("s", message.format(ask=replies[-1]["ask_attribute"]), turn, 10))
            accounts.append((replies, {c["parent_asin"]: c["probability"] for c in agent.explain("s")["candidates"]}))
        self.assertNotEqual(accounts[0][0], accounts[1][0], "the dialogue did not change")
        return accounts

    def test_uniform_prior(self):
        rows = [listing("A", ["Plain"]), listing("B", ["Plain"], ratings=8)]
        (_, whole), (_, ablated) = self.both("uniform-prior", rows, browsing(rows[0]))
        self.assertAlmostEqual(whole["B"], 0.9)
        self.assertAlmostEqual(ablated["B"], 0.5)

    def test_no_elimination(self):
        messages = browsing(TWINS[0]), "For that, what matters is: Plain; Plain."
        (_, whole), (replies, ablated) = self.both("no-elimination", TWINS[:3], *messages)
        self.assertNotIn("T00", whole)
        self.assertIn("T00", ablated)
        self.assertEqual([shown(reply) for reply in replies], [["T00"], ["T00"]])

    def test_no_negative_evidence(self):
        features = {"First": ["Plain", "Warm"], "Talker": ["Plain", "Light"], "Quiet": ["Plain"]}
        rows = [listing(name, card, ratings=90 - 40 * n) for n, (name, card) in enumerate(features.items())]
        messages = (
            "I'm looking for Hats. A key requirement is: Plain.",
            "I don't have an additional preference for {ask}.",
        )
        (_, whole), (_, ablated) = self.both("no-negative-evidence", rows, *messages)
        self.assertEqual((list(whole), list(ablated)), (["Quiet"], ["Talker", "Quiet"]))

    def test_ten_at_a_time(self):
        _, (replies, _) = self.both("ten-at-a-time", TWINS[:12], browsing(TWINS[0]))
        self.assertEqual(shown(replies[0]), [row["parent_asin"] for row in TWINS[:10]])

    def test_one_guess(self):
        messages = (
            "I'm looking for Hats. A key requirement is: Plain.",
            "I don't have an additional preference for {ask}.",
        )
        (whole, _), (ablated, _) = self.both("one-guess", TWINS, *messages)
        self.assertGreater(len(shown(whole[-1])), 1)
        self.assertEqual([len(shown(reply)) for reply in ablated], [1, 1])

    def test_always_other(self):
        rows = [listing(f"P{n}", ["Plain", "Imported", f"Size {n}"]) for n in range(5)]
        (whole, _), (ablated, _) = self.both("always-other", rows, browsing(rows[0]))
        self.assertEqual((whole[0]["ask_attribute"], ablated[0]["ask_attribute"]), ("size", "other"))

    def test_information_gain(self):
        """Size tells the favourite from the rest, which says most. But the favourite is being guessed anyway."""
        rows = [listing(f"P{n}", ["Plain", "Imported", "Size 9", f"Slim fit {n // 2}"], ratings=9) for n in range(3)]
        rows.append(listing("Favourite", ["Plain", "Imported", "Size 8", "Slim fit 0"], ratings=29))
        (whole, _), (ablated, _) = self.both("information-gain", rows, browsing(rows[0]))
        self.assertEqual((whole[0]["ask_attribute"], ablated[0]["ask_attribute"]), ("style", "size"))

    def test_wipe_on_override(self):
        rows = [listing("Liked", ["Plain", "Warm", "Tall"], ratings=90), listing("Meant", ["Plain", "Warm", "Flat"])]
        messages = (
            "I'm looking for Hats. Flat",
            "For that, what matters is: Plain; Warm.",
            "Actually, ignore my earlier preference. What I need is: Plain.",
        )
        (_, whole), (_, ablated) = self.both("wipe-on-override", rows, *messages)
        self.assertEqual((list(whole), list(ablated)), (["Meant"], ["Liked", "Meant"]))


class WholeSessionsTest(LabTest):
    def dialogues(self, name, customers):
        """Each session's replies, played only when they are wanted. None may have failed."""
        agent, (catalog, sessions) = BUILT_IN[name].start(self.catalog), load_dataset(self.catalog, self.sessions)
        for session in sessions:
            for customer in customers:
                replies = [turn.reply for turn in play_session(agent, session, catalog, customer).turns]
                self.assertEqual({reply.error for reply in replies}, {None}, name)
                yield replies

    def test_no_ablation_fails_on_or_off_the_script(self):
        self.data(random_listings(Random(0), 10), sessions=5)
        for ablation in ABLATIONS:
            self.assertEqual(len(list(self.dialogues(ablation.name, [Customer(), Customer("all")]))), 10)

    def test_each_source_is_off_and_changes_the_dialogue(self):
        self.data(sessions=40)
        customers = [Customer("reworded"), Customer("all")]
        wholes = tee(self.dialogues("whittle", customers), len(SOURCE_ABLATIONS))
        for ablation, whole in zip(SOURCE_ABLATIONS, wholes, strict=True):
            with self.subTest(ablation.name):
                settings = ablation.start(self.catalog)._settings
                self.assertEqual(getattr(settings, f"{ablation.name.split('-')[1]}_share"), 0)
                self.assertTrue(any(map(ne, self.dialogues(ablation.name, customers), whole)))
