import json
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from evaluator.catalog import load_catalog
from evaluator.play import play_session
from evaluator.scoring import session_score
from evaluator.sessions import Session, load_sessions
from starter import Agent, InputError, Settings
from starter.agent import QUESTIONS
from tests.shared import ROOT, SHARED, needs_shared
from tests.starter.toys import (
    EDGE_CATALOG,
    SCENARIOS,
    FolderTest,
    browsing,
    listing,
    mean_score,
    random_listings,
    shown,
    worlds,
)

HATS = [listing(f"H{n}", ["Imported", f"Brim {n}"], ratings=n) for n in range(30)]
OPENING = browsing(HATS[0])


def dialogue(agent, session, catalog):
    return [(turn.said, turn.reply) for turn in play_session(agent, session, catalog).turns]


class ScoreTest(FolderTest):
    def test_edge_catalog_has_no_miss(self):
        agent, catalog = Agent(EDGE_CATALOG), load_catalog(EDGE_CATALOG)
        sessions = [Session(id_, scenario, id_) for id_ in sorted(catalog.ids) for scenario in SCENARIOS]
        records = [play_session(agent, session, catalog) for session in sessions]
        self.assertTrue(all(record.hit for record in records))
        self.assertGreaterEqual(sum(map(session_score, records)) / len(records), 0.97)

    @needs_shared
    def test_popular_sessions_keep_up_with_the_reference_planner(self):
        sessions = load_sessions(SHARED / "bench/standin_popular.jsonl")
        catalog = load_catalog(SHARED / "bench/standin.jsonl.gz", {session.target for session in sessions})
        self.assertGreaterEqual(mean_score(Agent(catalog.path), catalog, sessions), 0.9823 - 0.0005)


class ContractTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.agent = Agent(self.write(HATS))

    def test_reply_has_the_contract_s_keys_and_a_message_that_fits(self):
        reply = self.agent.respond("never reset", OPENING, 1, 10)
        self.assertEqual(set(reply), {"message", "ask_attribute", "recommendations", "usage"})
        self.assertTrue(reply["message"].endswith(QUESTIONS[reply["ask_attribute"]]))
        self.assertEqual(reply["recommendations"], [{"parent_asin": "H29"}])

    def test_any_top_k(self):
        for top_k, expected in [(0, 0), (-3, 0), (1, 1), (4, 4), (10**9, 10), (None, 10), ("5", 10)]:
            self.assertEqual(len(shown(self.agent.respond(str(top_k), OPENING, 10, top_k))), expected)

    def test_any_message_and_turn(self):
        for message in ["", None, 7, "\0\ud800", "I'm looking for ", "{told}", "帽子", "hat " * 10**6]:
            for turn in (1, 2, 11, 500, -1, None):
                reply = self.agent.respond("s", message, turn, 10)
                self.assertIn(reply["ask_attribute"], QUESTIONS)
                self.assertTrue(reply["recommendations"])
                json.dumps(self.agent.explain("s"), allow_nan=False)
            self.agent.reset("s", {})

    def test_a_repeated_turn_gets_the_same_reply(self):
        self.assertEqual(self.agent.respond("s", OPENING, 1, 10), self.agent.respond("s", OPENING, 1, 10))

    def test_sessions_are_bounded(self):
        agent = Agent(self.write(HATS), settings=Settings(max_sessions=2))
        for name in "abac":
            agent.respond(name, OPENING, 1, 10)
        self.assertEqual([agent.explain(name)["turn"] for name in "abc"], [1, 0, 1])

    def test_default_path_is_the_kit_s(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        with self.assertRaisesRegex(InputError, "^data/catalog.jsonl: cannot read"):
            Agent()

    def test_weights_replace_the_rating_counts(self):
        self.assertEqual(shown(Agent(self.write(HATS), weights={"H3": 5}).respond("s", OPENING, 1, 10)), ["H3"])
        with self.assertRaisesRegex(InputError, "H3"):
            Agent(self.write(HATS), weights={"H3": -1})

    def test_prior_settings(self):
        old, new = ({"Date First Available": f"May 1, {year}"} for year in (2010, 2012))
        path = self.write([listing("A", ratings=3, price=5, details=old), listing("B", price="—", details=new)])
        agent = Agent(path, settings=Settings(prior_exponent=0.5, price_factor=3, age_factor=2))
        first, second = (candidate["prior"] for candidate in agent.explain("none")["candidates"])
        self.assertAlmostEqual(first / second, 2 * 3 * 2**2)


class RepeatabilityTest(FolderTest):
    def test_threads_and_row_order_change_nothing(self):
        rows = random_listings(random.Random(7), 40, ("Hats", "Belts"))
        sessions = [session for _, session in worlds(rows)][::3]
        agent, catalog = self.agent_and_catalog(rows)
        expected = [dialogue(agent, session, catalog) for session in sessions]
        reversed_agent = Agent(self.write(rows[::-1], "reversed.jsonl"))
        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(list(pool.map(lambda s: dialogue(reversed_agent, s, catalog), sessions)), expected)

    def test_starter_alone_writes_nothing_and_ignores_the_hash_seed(self):
        shutil.copytree(ROOT / "starter", self.folder / "starter", ignore=shutil.ignore_patterns("__pycache__"))
        program = (
            "import sys; from starter.agent import Agent; agent = Agent(sys.argv[1])\n"
            "for turn, said in enumerate(sys.argv[2:], 1): print(ascii((agent.respond('s', said, turn, 10),"
            " agent.explain('s'))))"
        )
        said = ["I'm looking for Accessories Belts, but I'm still exploring.", "lether with a buckle", "black cotton"]
        before = sorted(self.folder.rglob("*"))
        outputs = {
            subprocess.check_output(
                [sys.executable, "-S", "-B", "-c", program, EDGE_CATALOG, *said],
                cwd=self.folder,
                env=os.environ | {"PYTHONHASHSEED": seed},
            )
            for seed in "123"
        }
        self.assertEqual([output.count(b"ask_attribute") for output in outputs], [3])
        self.assertEqual(sorted(self.folder.rglob("*")), before)
