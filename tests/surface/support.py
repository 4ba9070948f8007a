"""The public ways in, and the small data that the tests of the released surface run on.

The tables in this folder are what commit 09be1e4 released. Add to them when a release adds something, but never
edit one to make a test pass: a failure means that somebody's program has stopped working.
"""

import io
import json
import os
import runpy
import subprocess
import sys
import tempfile
import unittest
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from tests.shared import FIXTURES, ROOT

RELEASED = FIXTURES / "surface"
SHOP = RELEASED / "shop.csv"
HABIT = "I never wear rubber"  # a message that is remembered
NEW_HABIT = "I never wear canvas"


class SurfaceTest(unittest.TestCase):
    """Each test has its own folder and cache, and none of the developer's WHITTLE_ variables."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows cannot delete an open database
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        variables = {name: value for name, value in os.environ.items() if not name.startswith("WHITTLE_")}
        variables |= {"XDG_CACHE_HOME": str(self.folder / "cache"), "COLUMNS": "2000", "PYTHON_COLORS": "0"}
        environment = mock.patch.dict(os.environ, variables, clear=True)
        environment.start()
        self.addCleanup(environment.stop)

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.write_text(text, encoding=encoding)
        return path

    def challenge_files(self):
        """The paths of a tiny catalog and its sessions, under the names that the official ones have."""
        from evaluator.synthetic import draw_sessions, generate_products

        products = list(generate_products(40, categories=1))
        sessions = draw_sessions({product["parent_asin"]: 1.0 for product in products}, 4)
        files = {"catalog.jsonl": products, "public_set.jsonl": sessions}
        return [self.write(name, "\n".join(map(json.dumps, rows))) for name, rows in files.items()]

    def assert_includes(self, offered, released):
        self.assertEqual([name for name in released if name not in offered], [], "released, and now missing")


def python_m(*words, typed=""):
    """What `python3 -m WORDS` prints. It runs in this process, since dozens of new ones would take seconds."""
    return printed_by(lambda: runpy.run_module(words[0], run_name="__main__"), words, typed)


def printed_by(main, words, typed=""):
    """What a program prints, given its command line and its input. It must succeed."""
    stdin, stdout, stderr = (io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (typed, "", ""))
    with (
        mock.patch.multiple(sys, argv=list(map(str, words)), stdin=stdin),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", category=RuntimeWarning, module="runpy")  # another test imported it first
        try:
            status = main()
        except SystemExit as stop:
            status = stop.code
    stdout.seek(0)
    stderr.seek(0)
    if isinstance(status, int) and status:
        raise AssertionError(f"{words} ended with status {status}: {stderr.read()}")
    return stdout.read()


def started(*words):
    """`python3 -m WORDS` in a process of its own, for a program that serves, or starts workers."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", *map(str, words)], cwd=ROOT, encoding="utf-8", **pipes)


def json_from(*words):
    """The JSON that `python3 -m WORDS` prints, in a process of its own."""
    with started(*words) as process:
        output, errors = process.communicate()
    if process.returncode:
        raise AssertionError(f"{words} ended with status {process.returncode}: {errors}")
    return json.loads(output)
