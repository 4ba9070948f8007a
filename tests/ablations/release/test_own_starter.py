"""An entrant who has installed Whittle, and works in a kit on a `starter/` of their own."""

import json
import os
import shutil

from ablations.tuning.settings_file import write_settings
from evaluator import load_agent
from tests.ablations.lab import LabTest
from tests.evaluator.fakes import run_cli
from tests.shared import ROOT

SILENT_AGENT = """\
class Agent:
    def __init__(self, path): pass
    def reset(self, session_id, profile): pass
    def respond(self, *arguments): return {"message": GREETING, "ask_attribute": None, "recommendations": []}
"""


class KitTest(LabTest):
    def setUp(self):
        super().setUp()
        self.options = self.data(sessions=4)
        self.starter = self.folder.resolve() / "starter"
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def edit(self, name, old, new):
        path = self.starter / name
        self.assertIn(old, path.read_text(encoding="utf-8"))
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def message_of(self, snapshot):
        return load_agent(f"snapshots/{snapshot}")(self.catalog).respond("s", "", 1, 10)["message"]


class EditedCopyTest(KitTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "starter", self.starter, ignore=shutil.ignore_patterns("__pycache__"))
        self.edit("agent.py", "What else matters to you?", "Mine?")
        self.edit("agent.py", "shown[:top_k]", "shown[: self._settings.listed]")
        self.edit("settings.py", "    max_words:", "    listed: int = 0\n    max_words:")
        self.edit("settings.py", "contenders: int = 4", "contenders: int = 2")

    def test_the_harness_scores_it_and_says_so(self):
        output = run_cli(*self.options)[1]
        self.assertIn(f"Agent     {self.starter / 'agent.py'}\n", output)
        self.assertIn("Score 0.000000", output)
        self.assertIn("Mine?", run_cli("replay", *self.options)[1])

    def test_freeze_keeps_its_code_and_its_settings(self):
        write_settings(tuned := self.folder / "tuned.json", {"listed": 3})
        for name, options, listed in ("plain", [], 0), ("tuned", ["--settings", tuned], 3):
            self.assertIn(f"Froze {self.starter}\n", self.output("freeze", name, *options))
            self.assertIn("Mine?", self.message_of(name))
            settings = load_agent(f"snapshots/{name}")(self.catalog)._settings
            self.assertEqual((settings.contenders, settings.listed), (2, listed))
            manifest = json.loads((self.folder / "snapshots" / name / "manifest.json").read_bytes())
            self.assertEqual((manifest["settings"]["contenders"], manifest["settings"]["listed"]), (2, listed))

    def test_the_lab_means_it_by_whittle_and_by_a_settings_file(self):
        write_settings(self.folder / "tuned.json", {"prior_exponent": 0.5})
        words = "compare", "whittle", "tuned.json", "v2.0", "one-guess", *self.options, "--workers", 1
        scores = [agent["score"] for agent in json.loads(self.output(*words, "--json"))["agents"]]
        self.assertEqual([score > 0 for score in scores], [False, False, True, True])
        output = self.output(*words)
        self.assertIn(f"Whittle   {self.starter}\n", output)
        self.assertIn("the ablations vary the installed agent", output)
        self.assertIn("the defaults are those of the installed agent", self.output("tune", *self.data()))


class NoCopyTest(KitTest):
    def test_the_installed_one_is_used_and_called_so(self):
        self.assertIn(f"Agent     {ROOT / 'starter' / 'agent.py'} (installed)", run_cli(*self.options)[1])
        self.assertIn(f"Froze {ROOT / 'starter'} (installed)", self.output("freeze", "mine"))

    def test_the_released_snapshots_are_known_from_any_folder(self):
        self.output("freeze", "mine")
        for options in [], ["--snapshots", "snapshots/../snapshots"]:
            output = self.output("compare", "mine", "v1.0", *self.options, *options, "--workers", 1)
            self.assertRegex(output, r"v1.0 +0\.9")


class OwnCodeTest(KitTest):
    def write_starter(self, top, **modules):
        shutil.rmtree(self.starter, ignore_errors=True)
        for name, source in {"agent": f"{top}\n{SILENT_AGENT}", "words": "GREETING = 'Hi'", **modules}.items():
            (path := self.starter / f"{name}.py").parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source, encoding="utf-8-sig", newline="\r\n")

    def test_an_agent_that_is_not_whittle_by_either_spelling_of_its_imports(self):
        for name, top in ("a", "from .words import GREETING"), ("b", "from starter.words import GREETING"):
            self.write_starter(top)
            self.output("freeze", name)
            shutil.rmtree(self.starter)
            self.assertEqual(self.message_of(name), "Hi")

    def test_an_entry_that_scores_nothing_is_refused_with_the_reason(self):
        self.write_starter("")
        self.assert_refused("scores 0: NameError", "freeze", "mine", "--submission", "entry", *self.options)
        self.assertFalse((self.folder / "entry").exists() or (self.folder / "snapshots").exists())

    def test_an_entry_claims_nothing_of_an_agent_that_is_not_whittle(self):
        self.write_starter("GREETING = ''")
        self.assertIn("scores 0.0000", self.output("freeze", "mine", "--submission", "entry", *self.options))
        self.assertNotRegex((self.folder / "entry" / "README.md").read_text(encoding="utf-8"), "posterior|synonyms")

    def test_the_report_gives_the_reason_for_failed_replies(self):
        self.write_starter("")
        self.output("report", *self.options, "--limit", 1, "--workers", 1, "--snapshots", "none")
        self.assertIn("NameError", (self.folder / "report.html").read_text(encoding="utf-8"))

    def test_an_edited_snapshot(self):
        self.starter.mkdir()
        shutil.copy(ROOT / "snapshots" / "v2.0" / "agent.py", self.starter)
        self.edit("agent.py", "What else matters to you?", "Mine?")
        self.assertIn("v2.0 now means yours", self.output("freeze", "v2.0"))
        self.assertIn("Mine?", self.message_of("v2.0"))

    def test_what_one_file_cannot_hold_is_refused(self):
        (self.folder / "beside.py").touch()
        cases = [
            ("agent.py:1: a snapshot needs its code in starter/", "import beside", {}),
            ("agent.py:1: a snapshot needs its code in starter/", "from words import GREETING", {}),
            ("agent.py:1: a snapshot needs its code in starter/", "from . import words", {}),
            ("agent.py:1: a snapshot needs its code in starter/", "import starter.words", {}),
            ("agent.py:2: a snapshot needs its code in starter/", "def late():\n from .words import GREETING", {}),
            ("no module gone", "from .gone import GREETING", {}),
            ("not packages", "from .kit import GREETING", {"kit/__init__": "GREETING = ''"}),
            ("import each other", "from .words import GREETING", {"words": "from .agent import Agent"}),
            ("words.py:2: ", "from .words import GREETING", {"words": "\ndef ("}),
            ("lines of its own", "import os; GREETING = ''", {}),
            ("time is also defined", "import time\nfrom .words import time", {"words": "from time import time"}),
            ("words.py:1: round would hide", "from .words import N\nM = round(2.5)", {"words": "N = round = int"}),
            ("FileNotFoundError", "GREETING = open(__file__.replace('agent', 'words')).read()", {}),
        ]
        for cause, top, modules in cases:
            with self.subTest(top):
                self.write_starter(top, **modules)
                self.assert_refused(cause, "freeze", "mine")
        self.assertFalse((self.folder / "snapshots").exists())
