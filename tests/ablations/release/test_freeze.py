import hashlib
import json
import shutil
import subprocess
import sys
import warnings

from ablations.release.bundle import bundle
from ablations.release.snapshots import snapshot_agents
from ablations.tuning.settings_file import read_settings, write_settings
from evaluator import Customer, load_agent, load_dataset, play_session
from evaluator.customers import CUSTOMERS
from starter import Agent, InputError, Settings
from tests.ablations.lab import LabTest
from tests.shared import FIXTURES, ROOT
from tests.starter.toys import EDGE_CATALOG

SETTINGS = FIXTURES / "lab" / "settings.json"
FROZEN = snapshot_agents(ROOT / "snapshots")
KIT = """\
import json, sys
from starter.agent import Agent
agent, replies = Agent(sys.argv[1]), []
for number, messages in enumerate(json.load(sys.stdin)):
    agent.reset(str(number), {})
    replies.append([agent.respond(str(number), message, turn, 10) for turn, message in enumerate(messages, 1)])
print(json.dumps(replies))
"""


class SnapshotTest(LabTest):
    def assert_plays_as_starter(self, frozen, customers):
        """Alone in a kit, with no site packages and no environment."""
        (kit := self.folder / "kit" / "starter").mkdir(parents=True, exist_ok=True)
        shutil.copy(frozen, kit / "agent.py")
        catalog, sessions = load_dataset(self.catalog, self.sessions)
        agent = Agent(self.catalog)
        records = [play_session(agent, session, catalog, Customer(name)) for name in customers for session in sessions]
        dialogues = [[turn.said for turn in record.turns] for record in records]
        command = [sys.executable, "-S", "-E", "-c", KIT, self.catalog]
        heard = subprocess.check_output(command, cwd=kit.parent, input=json.dumps(dialogues), text=True)
        for number, (messages, replies) in enumerate(zip(dialogues, json.loads(heard), strict=True)):
            expected = [agent.respond(str(number), message, turn, 10) for turn, message in enumerate(messages, 1)]
            self.assertEqual(replies, expected, messages)

    def test_no_snapshot_has_changed(self):
        self.assertIn("v1.0", FROZEN)
        for name, agent in FROZEN.items():
            manifest = json.loads(agent.with_name("manifest.json").read_bytes())
            self.assertEqual((manifest["version"], manifest["name"]), (1, name))
            self.assertEqual(manifest["sha256"], hashlib.sha256(agent.read_bytes()).hexdigest())

    def test_each_manifest_s_settings_still_open_whole(self):
        for name, agent in FROZEN.items():
            stored = json.loads(agent.with_name("manifest.json").read_bytes())["settings"]
            opened = json.loads(json.dumps(Settings(**stored)._asdict()))
            self.assertEqual({key: opened[key] for key in stored}, stored, name)

    def test_the_newest_snapshot_plays_as_starter_does(self):
        """If this fails, the agent's replies have changed: freeze a new version."""
        *_, newest = FROZEN.values()
        self.data([json.loads(line) for line in EDGE_CATALOG.read_bytes().splitlines()], sessions=5)
        self.assert_plays_as_starter(newest, CUSTOMERS)
        self.data(sessions=10)
        self.assert_plays_as_starter(newest, CUSTOMERS)

    def test_a_new_snapshot_plays_as_starter_does(self):
        self.data(sessions=5)
        self.output("freeze", "new", "--snapshots", self.folder)
        self.assert_plays_as_starter(self.folder / "new" / "agent.py", ["scripted", "all"])

    def test_versions_sort_as_numbers(self):
        for name in ("v10.0", "v2.0", "v2.10", "v2.9"):
            (self.folder / name).mkdir()
            (self.folder / name / "agent.py").touch()
        self.assertEqual(list(snapshot_agents(self.folder)), ["v2.0", "v2.9", "v2.10", "v10.0"])

    def test_a_name_defined_in_two_modules_is_refused(self):
        (self.folder / "agent.py").write_text("from .part import size\nLIMIT = 1\n")
        (self.folder / "part.py").write_text("LIMIT = size = 2\n")
        with self.assertRaisesRegex(InputError, "agent.py:2: LIMIT is also defined in part.py"):
            bundle("", {}, self.folder)


class FreezeTest(LabTest):
    def setUp(self):
        super().setUp()
        self.home = self.folder / "snapshots"
        self.freeze = "freeze", "v9", "--snapshots", self.home

    def test_settings_are_baked_in_and_nothing_is_overwritten(self):
        self.data()
        self.output(*self.freeze, "--settings", SETTINGS)
        self.assert_refused("this snapshot exists", *self.freeze)
        agent = load_agent(self.home / "v9")(self.catalog)
        self.assertEqual(agent._settings, Settings(prior_exponent=0, contenders=3))
        self.assertEqual(json.loads((self.home / "v9" / "manifest.json").read_bytes())["settings"]["contenders"], 3)

    def test_a_file_with_a_retired_setting_is_read_and_baked_in(self):
        self.data()
        write_settings(path := self.folder / "old.json", {"usually_examined": 9, "contenders": 3})
        with self.assertWarnsRegex(DeprecationWarning, "usually_examined is retired"):
            settings = read_settings(path)
        self.assertEqual((type(settings), settings.usually_examined, settings.contenders), (Settings, 9, 3))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            self.output(*self.freeze, "--settings", path)
            self.assertEqual(load_agent(self.home / "v9")(self.catalog)._settings, settings)

    def test_baking_in_other_settings_warns_of_none_that_is_retired(self):
        self.data()
        with warnings.catch_warnings():
            warnings.simplefilter("error", DeprecationWarning)
            self.output(*self.freeze, "--settings", SETTINGS)
            load_agent(self.home / "v9")(self.catalog)

    def test_a_submission_holds_the_snapshot_its_costs_and_a_session(self):
        options, entry = self.data(), self.folder / "entry"
        self.output(*self.freeze, "--submission", entry, *options)
        self.assertEqual(sorted(path.name for path in entry.rglob("*")), ["README.md", "agent.py", "starter"])
        self.assertEqual((entry / "starter" / "agent.py").read_bytes(), (self.home / "v9" / "agent.py").read_bytes())
        readme = (entry / "README.md").read_text(encoding="utf-8")
        for pattern in ("local_evaluator", "on 20 sessions", r"\d ms a turn", "0 prompt", r"\$0", "Turn 2", "Found"):
            self.assertRegex(readme, pattern)
        self.assertRegex(readme, r"(?s)## Limitations.*scored\s+0\.\d{4} on the first 20 sessions.*took \d+\.\d\d s")
        self.assert_refused("is taken", "freeze", "v10", "--snapshots", self.home, "--submission", entry)

    def test_a_refusal_leaves_nothing_behind(self):
        missing, entry = self.folder / "missing", self.folder / "entry"
        self.assert_refused(
            "cannot read", *self.freeze, "--submission", entry, "--catalog", missing, "--dataset", missing
        )
        self.assert_refused("a snapshot's name", "freeze", "../up", "--snapshots", self.home)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_settings_file_keeps_its_format(self):
        write_settings(path := self.folder / "new.json", {"prior_exponent": 0.0, "contenders": 3})
        self.assertEqual(path.read_text(), SETTINGS.read_text())
        self.assertEqual(read_settings(SETTINGS), Settings(prior_exponent=0, contenders=3))

    def test_bad_settings(self):
        cases = {
            "{\n,": "bad.json:2: not JSON",
            "[]": "expected {",
            '{"version": 2, "settings": {}}': '"version" must be 1',
            '{"version": 1, "settings": {"Prior exponent": 1}}': "did you mean prior_exponent?",
            '{"version": 1, "settings": {"age_factor": NaN}}': "must be a number",
            '{"version": 1, "settings": {"contenders": 2.5}}': "must be a whole number",
            '{"version": 1, "settings": {"price_factor": 0}}': "above 0",
        }
        for text, cause in cases.items():
            (path := self.folder / "bad.json").write_text(text)
            self.assert_refused(cause, *self.freeze, "--settings", path)
        self.assertFalse(self.home.exists())
