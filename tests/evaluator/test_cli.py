"""The commands, as users run them."""

import json
import os
import shutil
import subprocess
import sys
from unittest import mock

from tests.evaluator.fakes import CONFORMANCE, EDGE_CATALOG, FolderTest, rows_of, run_cli, session_row
from tests.shared import ROOT

TARGET = "E000000001"
RECORDED_AGENT = """
import json
class Agent:
    def __init__(self, catalog):
        with open("replies.json") as file:
            self.replies = iter(json.load(file))
    def reset(self, session_id, user_profile):
        print("chatter")
    def respond(self, session_id, user_message, turn, top_k):
        reply = next(self.replies)
        if reply == "raise":
            raise RuntimeError("as recorded")
        return reply
"""
THIRD_TIME_LUCKY = """
class Agent:
    def __init__(self, catalog):
        print("chatter")
    def reset(self, session_id, user_profile):
        assert "fragile" not in user_profile
    def respond(self, session_id, user_message, turn, top_k):
        shown = {2: [], 3: ["E000000002", "E000000001"]}[turn]
        usage = {"prompt_tokens": 5, "completion_tokens": 2}
        return {"message": "Look\\x1b[2J", "ask_attribute": "other", "recommendations": shown, "usage": usage}
"""


class KitCommandTest(FolderTest):
    def test_results_match_byte_for_byte_beside_another_starter(self):
        cases = rows_of(CONFORMANCE / "scoring_cases.jsonl")
        shutil.copytree(ROOT / "evaluator", self.folder / "evaluator")
        self.write("starter/__init__.py", "")
        self.write("starter/agent.py", RECORDED_AGENT)
        self.write("replies.json", json.dumps([reply for case in cases for reply in case["replies"]]))
        self.write("data/catalog.jsonl", EDGE_CATALOG.read_bytes())
        self.write("data/public_set.jsonl", [case["sample"] for case in cases])
        command = [sys.executable, "-S", "-m", "evaluator.local_evaluator"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True)
        expected = (CONFORMANCE / "scoring_results.json").read_bytes()
        self.assertEqual((self.folder / "results.json").read_bytes(), expected)
        metrics = {key: value for key, value in json.loads(expected).items() if key != "sessions"}
        self.assertEqual(done.stdout, json.dumps(metrics, indent=2) + "\n")
        self.assertIn("RuntimeError: as recorded", done.stderr)


class CommandsTest(FolderTest):
    def play(self, *arguments, more_code="", sessions=None):
        agent = self.write(f"agent{len(more_code)}.py", THIRD_TIME_LUCKY + more_code)
        dataset = self.write("s.jsonl", sessions or [session_row(TARGET), session_row(TARGET, "boundary", "s2")])
        return run_cli(*arguments, "--agent", agent, "--catalog", EDGE_CATALOG, "--dataset", dataset)

    def test_the_table_shows_scores_tokens_and_exceptions(self):
        status, output, _ = self.play()
        self.assertEqual(status, 0)
        self.assertRegex(output, r"overall +2 +1.0000 +0.5000 +3.00 +0.8100 +[\d.]+ +[\d.]+ +28 +2\n")
        self.assertRegex(output, r"2  KeyError: 1 \(.*agent0.py:8\)")
        self.assertNotIn("SYNTHETIC", output)

    def test_json_is_free_of_the_agent_s_printing(self):
        result = json.loads(self.play("--json", "--limit", "1", "--customer", "all")[1])
        self.assertEqual((result["sample_count"], result["recommended_technical_score"]), (1, 0.81))
        self.assertEqual(result["customer"], {"name": "all", "wordings": "dev", "seed": 0})

    def test_a_run_that_fails_keeps_the_old_results(self):
        results = self.write("out/results.json", "old")
        sessions = [session_row(TARGET), session_row(TARGET, user_profile={"fragile": True})]
        status, _, error = self.play("--output", results, sessions=sessions)
        self.assertEqual((status, results.read_text(), list(results.parent.iterdir())), (2, "old", [results]))
        self.assertIn("the agent's reset failed: AssertionError", error)

    def test_results_never_replace_an_input(self):
        self.assertIn("is an input of this run", self.play("--output", self.folder / "s.jsonl")[2])

    def test_replay_shows_candidates_and_keeps_text_as_text(self):
        explanation = {
            "candidates": [{"parent_asin": TARGET, "title": "Belt", "probability": 0.625}],
            "questions": [{"attribute": "other", "value": 0.9}],
        }
        _, output, _ = self.play("replay", "s2", more_code=f"    def explain(self, _): return {explanation}")
        for text in ("s2 (boundary)", f"62.5%  {TARGET}* Belt", "other 0.9000", r"Look\x1b[2J", "rank 2 on turn 3"):
            self.assertIn(text, output)

    def test_replay_tolerates_any_explain(self):
        cases = {
            "": "Turn 3",
            "    def explain(self, _): return {'candidates': [1, {'probability': 'high'}], 'x': {2}}": '"x": "{2}"',
            "    def explain(self): pass": "explain failed: TypeError",
        }
        for code, text in cases.items():
            self.assertIn(text, self.play("replay", more_code=code)[1])
            self.assertEqual(len(json.loads(self.play("replay", "--json", more_code=code)[1])["turns"]), 3)

    def test_the_demonstration_is_cached_and_called_synthetic(self):
        agent = self.write("agent.py", THIRD_TIME_LUCKY)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        cache = mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.folder / "cache"))
        with cache, mock.patch("evaluator.datasets.DEMO_PRODUCTS", 300):
            self.assertIn("SYNTHETIC", run_cli("--agent", agent.stem, "--limit", "2")[1])
            with mock.patch("evaluator.datasets.write_rows", side_effect=AssertionError):
                self.assertTrue(json.loads(run_cli("--agent", agent, "--limit", "2", "--json")[1])["synthetic"])

    def test_generate(self):
        self.assertEqual(run_cli("generate", self.folder, "--size", "40", "--trade", "electronics")[0], 0)
        self.assertEqual([len(rows_of(self.folder / name)) for name in ("catalog.jsonl", "sessions.jsonl")], [40, 40])
        again = ("generate", self.folder, "--catalog", EDGE_CATALOG, "--targets", "uniform", "--sessions", "500")
        self.assertIn("exists; pass --force", run_cli(*again)[2])
        self.assertEqual(run_cli(*again, "--force")[0], 0)
        self.assertEqual(len(rows_of(self.folder / "sessions.jsonl")), 500)

    def test_mistakes_get_one_line_and_status_2(self):
        cases = {
            "needs --dataset too": ("--catalog", EDGE_CATALOG),
            "is not a whole number": ("--limit", "0"),
            "invalid choice": ("scroe",),
            "cannot fill 9 categories": ("generate", self.folder, "--size", "3", "--categories", "9"),
            "no session has the sample_id 'x'": (
                *("replay", "x", "--catalog", EDGE_CATALOG),
                *("--dataset", self.write("s.jsonl", [session_row(TARGET)])),
            ),
        }
        for message, arguments in cases.items():
            status, output, error = run_cli(*arguments)
            self.assertEqual((status, output, error.count("\n")), (2, "", 1))
            self.assertIn(message, error)
