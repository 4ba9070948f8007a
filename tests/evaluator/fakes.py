"""Small agents and files for the harness's tests."""

import io
import json
import tempfile
import unittest
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from evaluator.cli import main
from evaluator.files import read_rows
from tests.shared import FIXTURES

CONFORMANCE = FIXTURES / "conformance"
EDGE_CATALOG = CONFORMANCE / "edge_catalog.jsonl"


def rows_of(path):
    return [row for _, row in read_rows(path)]


def session_row(target, scenario="buying", sample_id="s1", **more):
    return {"sample_id": sample_id, "scenario_type": scenario, "ground_truth": {"parent_asin": target}, **more}


def run_cli(*arguments):
    """The exit status, standard output and standard error of a command."""
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as error:
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return status, output.getvalue(), error.getvalue()


class RecordedAgent:
    """Gives the listed replies in order, across sessions; `"raise"` raises."""

    def __init__(self, replies):
        self.replies = iter(replies)

    def reset(self, session_id, user_profile):
        self.session_id = session_id

    def respond(self, session_id, user_message, turn, top_k):
        reply = next(self.replies)
        if reply == "raise":
            raise RuntimeError("as recorded")
        return reply


def asking(asks):
    """An agent that asks these questions, then none, and never recommends."""
    return RecordedAgent({"message": "", "ask_attribute": ask} for ask in [*asks, *[None] * 10])


class FolderTest(unittest.TestCase):
    """A test with a scratch folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()

    def write(self, name, content):
        """The path of a new file holding bytes, text, or a list of rows."""
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
