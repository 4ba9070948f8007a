import io
import json
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from starter.apps import options
from starter.apps.cli import main
from tests.starter.toys import FolderTest

EXPORT = """name,price,color,stock
Tin mug,5,Red,3
Enamel mug,5,Red,3
Clay mug \x1b[2J\x1b]0;owned\x07,9,Blue,3
Old mug,4,Red,0
"""


class CommandsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.export = self.folder / "shop.csv"
        self.export.write_text(EXPORT, encoding="utf-8")

    def run_main(self, *words, typed=""):
        output, errors = io.StringIO(), io.StringIO()
        with redirect_stdout(output), redirect_stderr(errors), mock.patch("sys.stdin", io.StringIO(typed)):
            return main([str(word) for word in words]), output.getvalue(), errors.getvalue()

    def test_find(self):
        status, output, _ = self.run_main("find", self.export, "blue", "mug")
        self.assertRegex(output, r"a\) +\d+% +Clay mug, Blue, 9\n")
        self.assertEqual((status, "\x1b" in output), (0, False))
        found = json.loads(self.run_main("find", self.export, "mug under 6", "--json", "--top-k", 1)[1])
        self.assertEqual([(p["price"], p["unmet"]) for p in found["products"]], [(5, [])])
        self.assertEqual(found["total"], 2)

    def test_check(self):
        output = self.run_main("check", self.export)[1]
        for expected in "3 products on offer", "currency is missing", '"address"', "line 5: ", "tell apart":
            self.assertIn(expected, output)
        report = json.loads(self.run_main("check", self.export, "--json")[1])
        self.assertEqual([len(group) for group in report["indistinguishable"]], [2])

    def test_chat_opens_the_invented_shop(self):
        typed = "black boots\n/why b\n/reject a\n/drop black\n/undo\n/why nothing\n/help\n/quit\nhats\n"
        status, output, _ = self.run_main("chat", typed=typed)
        for expected in "invented shop", "before anything was said", "Understood: boots\n", "no product", "/reject b":
            self.assertIn(expected, output)
        self.assertEqual((status, "hats" in output), (0, False))

    def test_a_mistake_is_one_line_and_status_2(self):
        self.export.write_bytes(b"name,price\nCaf\xe9 mug,5\n")
        for action in "check", "index", "chat":
            for path, cause in (self.export, "shop.csv:2: "), (self.folder / "absent.csv", "absent.csv: "):
                status, output, errors = self.run_main(action, path)
                self.assertEqual((status, output, errors.count("\n")), (2, "", 1))
                self.assertIn(cause, errors)
        self.assertIn("Café mug", self.run_main("find", self.export, "mug", "--encoding", "cp1252")[1])

    def test_an_export_has_no_index_for_the_agent(self):
        status, _, errors = self.run_main("index", self.export, "--agent-only")
        self.assertEqual((status, list(self.folder.rglob("*.sqlite"))), (2, []))
        self.assertIn("shop.csv: the agent's index needs the challenge's .jsonl format", errors)

    def test_commands_index_a_large_catalog_once(self):
        self.run_main("find", self.export, "mug")
        self.assertEqual(list(self.folder.rglob("*.sqlite")), [])
        with mock.patch.multiple(options, INDEXED_BYTES=1, build_index=mock.Mock(wraps=options.build_index)):
            self.assertEqual(self.run_main("find", self.export, "mug"), self.run_main("find", self.export, "mug"))
            self.assertEqual(options.build_index.call_count, 1)
        self.assertIn(str(next(self.folder.rglob("*.sqlite"))), self.run_main("index", self.export)[1])
