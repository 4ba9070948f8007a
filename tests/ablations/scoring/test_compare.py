import json
import os
import signal
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp

from ablations.comparison import compare
from ablations.matches import load_suite
from ablations.tuning.settings_file import write_settings
from evaluator import Customer, summarise
from evaluator.datasets import DataFiles
from evaluator.run import run_sessions
from tests.ablations.lab import LabTest
from tests.shared import ROOT

AGENT = """\
import json, os, pathlib, sys, time
class Agent:
    def __init__(self, path):
        self.ids = [json.loads(line)["parent_asin"] for line in pathlib.Path(path).read_text().splitlines()]
        self.sessions = 0
    def reset(self, session_id, profile):
        self.sessions += 1
        {reset}
    def respond(self, session_id, message, turn, top_k):
        {respond}
        return {{"message": "", "recommendations": self.ids[self.sessions * turn :]}}
"""
# A test run in the background inherits a Ctrl-C that is ignored.
INTERRUPTIBLE_LAB = """\
import signal, sys, ablations.cli
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(ablations.cli.main())
"""


class CompareTest(LabTest):
    def setUp(self):
        super().setUp()
        self.options = self.data()

    def agent(self, reset="pass", respond="pass"):
        """Its replies depend on how many sessions it has played."""
        # A new folder each time: Python would reuse the bytecode of a file of the same size, saved in the same second.
        path = Path(mkdtemp(dir=self.folder)) / "agent.py"
        path.write_text(AGENT.format(reset=reset, respond=respond))
        return path

    def test_scores_are_the_harnesss_and_differences_are_paired(self):
        words = "compare", "whittle", "ten-at-a-time", *self.options, "--customer", "loose"
        first, second = json.loads(self.output(*words, "--json"))["agents"]
        run = run_sessions(DataFiles(self.catalog, self.sessions), customer=Customer("loose"))
        self.assertEqual(first["score"], summarise(run.records).score)
        self.assertAlmostEqual(second["difference"]["mean"], second["score"] - first["score"], places=5)
        pairs = zip(first["results"]["sessions"], second["results"]["sessions"], strict=True)
        self.assertCountEqual(second["differing"], [a["sample_id"] for a, b in pairs if a != b])
        for name, scenario in second["scenarios"].items():
            gap = scenario["score"] - first["scenarios"][name]["score"]
            self.assertAlmostEqual(scenario["difference"]["mean"], gap, places=5)
        self.assertIn(second["differing"][0], self.output(*words))

    def test_any_executor_and_any_number_of_workers_agree(self):
        agents = [self.agent(), "whittle"]
        words = "compare", *agents, *self.options, "--batch", 6, "--json"
        alone = self.output(*words, "--workers", 1)
        self.assertEqual(self.output(*words, "--workers", 3), alone)
        with ThreadPoolExecutor(3) as threads:
            standings = compare(agents, load_suite(self.catalog, self.sessions), executor=threads, batch_size=6)
        scores = [summarise(standing.records).score for standing in standings]
        self.assertEqual(scores, [agent["score"] for agent in json.loads(alone)["agents"]])

    def test_snapshots_and_settings_files_are_agents(self):
        write_settings(flat := self.folder / "flat.json", {"prior_exponent": 0})
        words = "compare", "uniform-prior", flat, "v1.0", *self.options, "--snapshots", ROOT / "snapshots", "--json"
        _, tuned, frozen = json.loads(self.output(*words))["agents"]
        self.assertEqual((tuned["differing"], frozen["results"]["hit_rate_at_10"]), ([], 1))

    def test_failed_replies_are_scored_as_empty_and_reported(self):
        text = self.output("compare", "whittle", self.agent(respond="1 / 0"), *self.options)
        self.assertRegex(text, r"200  ZeroDivisionError: division by zero \(.*agent.py:10\)")

    def test_a_run_that_cannot_go_on_says_why_and_keeps_earlier_results(self):
        (earlier := self.folder / "earlier.json").write_text("earlier")
        options = *self.options, "--output", earlier
        self.assert_refused("no such agent file. Agents known by name: ", "compare", "nowhere/agent.py", *options)
        self.assert_refused("whittle: is named twice", "compare", "whittle", "whittle", *options)
        for fault, cause in {"1 / 0": "reset failed", "sys.exit(3)": "called exit(3)", "os._exit(1)": "died"}.items():
            self.assert_refused(cause, "compare", self.agent(reset=fault), *options)
        self.assertEqual(earlier.read_text(), "earlier")
        self.assert_refused("is an input", "compare", "whittle", *self.options, "--output", self.sessions)
        self.assert_refused("'0' is not a whole number", "compare", "whittle", "--workers", 0)

    @unittest.skipIf(os.name == "nt", "Windows cannot send Ctrl-C to one process")
    def test_an_interrupted_run_stops_its_workers_and_keeps_earlier_results(self):
        (earlier := self.folder / "earlier.json").write_text("earlier")
        agent = self.agent(respond="print('playing', flush=True); time.sleep(600)")
        command = [sys.executable, "-c", INTERRUPTIBLE_LAB, "compare", agent, *self.options, "--output", earlier]
        with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
            self.assertEqual(process.stderr.readline(), "playing\n")
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stderr.read(), "Interrupted. Earlier results are as they were.\n")
        self.assertEqual((process.returncode, earlier.read_text()), (130, "earlier"))
        self.assertEqual(list(self.folder.glob(".*")), [])
