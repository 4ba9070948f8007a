import io
import json
import random
from contextlib import redirect_stderr, redirect_stdout

from ablations.agents.contestants import BUILT_IN, contestant
from ablations.bound.expect import WALKABLE, Method, expectation
from ablations.cli import main
from ablations.tuning.settings_file import write_settings
from evaluator import load_catalog, play_session, session_score
from tests.shared import ROOT
from tests.starter.toys import FolderTest, listing, random_listings, worlds

IN_PROCESS = Method(workers=1)
SECOND_PLACE = """
class Agent:
    def __init__(self, catalog): pass
    def reset(self, session_id, profile): pass
    def respond(self, session_id, message, turn, top_k):
        return {"message": "", "ask_attribute": None, "recommendations": ["A", "B"]}
"""


def lab(*words):
    """The exit status, standard output and standard error of a command."""
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
        status = main([str(word) for word in words])
    return status, output.getvalue(), errors.getvalue()


class ExpectTest(FolderTest):
    def assert_equals_playing_out(self, agent, rows):
        path = self.write(rows)
        player, catalog = agent.start(path), load_catalog(path)
        played = sum(chance * session_score(play_session(player, session, catalog)) for chance, session in worlds(rows))
        expected = expectation(path, [agent], method=IN_PROCESS).agents[agent.name]
        self.assertAlmostEqual(expected.overall, played, places=12, msg=agent.name)

    def test_it_equals_playing_out_every_session(self):
        rng = random.Random(1)
        for size in (1, 2, 5, 9, 20):
            self.assert_equals_playing_out(contestant("whittle"), random_listings(rng, size, ("Hats", "Caps")))

    def test_so_it_does_for_a_snapshot_ablations_and_a_baseline(self):
        rows = random_listings(random.Random(2), 7)
        self.assert_equals_playing_out(contestant("v1.0", ROOT / "snapshots"), rows)
        for name in (*WALKABLE, "no-elimination", "wipe-on-override", "category-popularity"):
            self.assert_equals_playing_out(BUILT_IN[name], rows)

    def test_misses_count_for_nothing(self):
        self.assert_equals_playing_out(contestant("one-guess"), [listing(f"T{n}", ["Imported"]) for n in range(12)])

    def test_categories_whose_openers_coincide_are_played_together(self):
        rows = [listing("A", ["x", "y", "Tall. z"], "Hats", 5), listing("B", ["x", "y", "z"], "Hats. Tall", 9)]
        self.assert_equals_playing_out(contestant("whittle"), rows)

    def test_any_number_of_workers_gives_the_same_figures(self):
        path = self.write(random_listings(random.Random(3), 20, ("Hats", "Caps", "Ties")))
        self.assertEqual(expectation(path, method=Method(workers=2)), expectation(path, method=IN_PROCESS))


class CommandTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.catalog = self.write([listing("A", ["Imported"], ratings=2), listing("B", ["Imported"])])

    def expect(self, *words):
        return lab("expect", "--catalog", self.catalog, "--workers", 1, *words)

    def test_the_table_shows_each_opening_and_the_gap(self):
        status, output, _ = self.expect()
        row = next(line.split() for line in output.splitlines() if line.startswith("whittle"))
        self.assertEqual((status, row[1:]), (0, ["0.995000", "0.995000", "0.945000", "0.987500", "0.000000"]))

    def test_the_prior_can_come_from_a_file(self):
        write_settings(self.folder / "flat.json", {"prior_exponent": 0})
        result = json.loads(self.expect("--prior", self.folder / "flat.json", "--json")[1])
        self.assertAlmostEqual(result["agents"]["whittle"]["by_opening"]["buying"], 0.99)
        self.assertAlmostEqual(result["bound"]["overall"], 0.9825)

    def test_a_dataset_s_score_is_given_beside_the_expected_one(self):
        rows = [{"sample_id": n, "scenario_type": "buying", "ground_truth": {"parent_asin": n}} for n in "BA"]
        sessions = self.write(rows, "s.jsonl")
        self.assertRegex(self.expect("--dataset", sessions)[1], r"(?s)0\.987500.*score on s.jsonl.*whittle +0\.990000")
        result = json.loads(self.expect("--dataset", sessions, "--limit", 1, "--json")[1])
        self.assertAlmostEqual(result["dataset"]["whittle"]["mean"], 0.98)
        self.assertIn("needs --dataset", self.expect("--limit", 1)[2])

    def buying_score(self, source, *words):
        return json.loads(self.expect(source, "--json", *words)[1])["agents"][str(source)]["by_opening"]["buying"]

    def test_another_agent_is_played_in_full(self):
        self.catalog = self.write([listing("A", ["Imported"], ratings=2), listing("B", ["Soft"])])
        source = self.folder / "second_place.py"
        source.write_text(SECOND_PLACE, encoding="utf-8")
        self.assertAlmostEqual(self.buying_score(source), 0.75 * 1 + 0.25 * 0.85)

    def test_a_lookalike_that_the_walk_does_not_suit_is_refused_unless_played_in_full(self):
        self.catalog = self.write([listing("A", ratings=2), listing("B", category="Caps")])
        source = self.folder / "lookalike.py"
        source.write_text(SECOND_PLACE + "    def explain(self, session_id): pass\n", encoding="utf-8")
        status, _, errors = self.expect(source)
        self.assertEqual(status, 2)
        self.assertIn("use --play-all", errors)
        self.assertAlmostEqual(self.buying_score(source, "--play-all"), 0.75 * 1 + 0.25 * 0.85)

    def test_bad_input_gets_one_line(self):
        self.catalog.write_text('{"parent_asin": "A"}\n{"parent_asin"\n', encoding="utf-8")
        for words, cause in (((), "catalog.jsonl:2: not valid JSON"), (("absent.py",), "no such agent file")):
            status, output, errors = self.expect(*words)
            self.assertEqual((status, output, errors.count("\n")), (2, "", 1))
            self.assertIn(cause, errors)
