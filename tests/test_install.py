"""Whittle as a user installs it."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from importlib import metadata

from tests.ablations.lab import LabTest
from tests.shared import ROOT

VERSION = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"), re.MULTILINE)[1]
COMMANDS = {"whittle": "starter", "whittle-eval": "evaluator", "whittle-lab": "ablations"}


def can_build():
    found = {package.name: package.version for package in metadata.distributions()}
    return "pip" in found and int(found.get("setuptools", "0").partition(".")[0]) >= 77


class VersionTest(unittest.TestCase):
    def test_each_command_gives_the_package_s(self):
        for command, package in COMMANDS.items():
            output = subprocess.check_output([sys.executable, "-m", package, "--version"], cwd=ROOT, text=True)
            self.assertEqual(output, f"{command} {VERSION}\n")


@unittest.skipUnless(can_build(), "building a wheel needs pip, and setuptools 77 or later")
class WheelTest(LabTest):
    def install(self):
        source, self.site = self.folder / "source", self.folder / "site"
        for name in "starter", "evaluator", "ablations", "snapshots":
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in "pyproject.toml", "README.md", "LICENSE":
            shutil.copy(ROOT / name, source)
        pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation", "--no-compile"]
        subprocess.run([*pip, "--target", self.site, source], check=True, capture_output=True)
        shutil.rmtree(source)

    def installed(self, command, *words):
        program = shutil.which(command, path=os.pathsep.join(str(self.site / name) for name in ("bin", "Scripts")))
        environment = os.environ | {"PYTHONPATH": str(self.site)}
        return subprocess.check_output([program, *words], cwd=self.folder, env=environment, text=True)

    def test_the_commands_work_away_from_any_clone(self):
        self.install()
        data = self.data(sessions=4)
        self.assertRegex(self.installed("whittle-eval", *data), r"(?s)site.starter.agent.py \(installed\).*Score 0.9")
        self.assertRegex(self.installed("whittle-lab", "compare", "whittle", "v1.0", *data), r"v1.0 +0\.9")
        self.assertIn("Boot", self.installed("whittle", "find", self.site / "starter/apps/demo_shop.csv", "boots"))

        self.installed("whittle-lab", "freeze", "mine")
        (self.folder / "starter").mkdir()
        shutil.copy(self.folder / "snapshots" / "mine" / "agent.py", self.folder / "starter")
        self.assertRegex(self.installed("whittle-eval", *data), r"(?s)starter.agent.py\n.*Score 0.9")
