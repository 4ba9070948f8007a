"""Loading entrants' agents."""

import sys

from evaluator.agents import load_agent
from evaluator.errors import HarnessError
from tests.evaluator.fakes import FolderTest

AGENT = """
{top}
class Agent:
    def __init__(self, catalog):
        self.catalog = catalog
    def respond(self, *arguments):
        {inner}
        return NAME
"""
LAZY = "import importlib; NAME = importlib.import_module('starter.words').NAME"


class LoadingTest(FolderTest):
    def entrant(self, name, top="", inner="", init=True):
        if init:
            self.write(f"{name}/starter/__init__.py", "")
        self.write(f"{name}/starter/words.py", f"NAME = {name!r}")
        return self.write(f"{name}/starter/agent.py", AGENT.format(top=top, inner=inner))

    def test_packages_called_starter_run_side_by_side(self):
        import starter

        path_before = list(sys.path)
        sources = {
            "absolute": self.entrant("absolute", top="from starter.words import NAME"),
            "relative": self.entrant("relative", top="from .words import NAME").parent,
            "lazy": self.entrant("lazy", inner=LAZY).parent.parent,
            "bare": self.entrant("bare", inner="from starter.words import NAME", init=False),
            "sibling": self.entrant("sibling", top="from words import NAME"),
        }
        agents = [load_agent(source)("catalog.jsonl") for source in sources.values()]
        self.assertEqual([agent.respond() for agent in agents * 2], list(sources) * 2)
        self.assertIs(sys.modules["starter"], starter)
        self.assertNotIn("starter.words", sys.modules)
        self.assertEqual(sys.path, path_before)

    def test_a_lone_file_gets_the_catalog_s_path_as_text(self):
        file = self.write("v1.0/my-agent.py", AGENT.format(top="NAME = 'lone'", inner=""))
        agent = load_agent(file)(self.folder)
        self.assertEqual((agent.respond(), agent.catalog), ("lone", str(self.folder)))
        self.assertFalse(hasattr(agent, "explain"))

    def test_failures_name_their_cause(self):
        cases = {
            self.folder / "absent.py": "absent.py: no such agent file",
            self.folder: "holds neither starter/agent.py nor agent.py",
            "absent_package.agent": "failed: ModuleNotFoundError: No module named 'absent_package'$",
            self.write("a/agent.py", "x = 1"): "exports no class called Agent",
            self.write("b/agent.py", "\n1 / 0"): r"ZeroDivisionError: .*agent.py:2\)",
            self.write("c/agent.py", "def ("): r"SyntaxError: .*agent.py, line 1",
            self.write("d/agent.py", "class Agent: pass"): "starting .* failed: TypeError",
        }
        for source, message in cases.items():
            with self.subTest(message), self.assertRaisesRegex(HarnessError, message):
                load_agent(source)("catalog.jsonl")
