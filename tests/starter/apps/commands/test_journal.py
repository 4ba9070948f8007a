"""Turning the journal on: by flag or variable, in each command and in the WSGI module."""

import io
import json
import os
import runpy
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from starter.apps.cli import main
from starter.apps.mcp.tools import Toolbox
from starter.apps.options import DEMO_SHOP
from starter.journal.file import JournalFile

from ..journal_case import Client, JournalCase
from ..served import fetch, serve_process


def run_main(*words, typed=""):
    """The exit status, the output and the errors."""
    output, errors = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    keyboard = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")
    with redirect_stdout(output), redirect_stderr(errors), mock.patch("sys.stdin", keyboard):
        status = main([str(word) for word in words])
    return status, output.buffer.getvalue().decode(), errors.getvalue()


class CommandsTest(JournalCase):
    def test_find_writes_its_turn_and_gives_a_history_that_goes_on(self):
        output = run_main("find", DEMO_SHOP, "boots", "--json", "--journal", self.path, "--today", "2031-02-03")[1]
        self.client.history = json.loads(output)["history"]
        self.client.say("black")
        self.assertEqual(self.written("day"), ["2031-02-03", "2030-01-31"])
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_chat_writes_each_reply(self):
        typed = "boots, jane@example.com\n/why a\n/reject a\n/undo\n/drop boots\n/help\n/memory\nhats\n/more\n"
        run_main("chat", "--journal", self.path, typed=typed)
        self.assertEqual(self.written("move"), ["say", "reject", "undo", "drop", "say", "more"])
        self.assertEqual(self.written("message"), ["boots, [...]", "", "", "", "hats", ""])
        self.assertEqual(self.written("request")[:4], ["boots", "boots", "boots", ""])
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_mcp_takes_the_flag(self):
        params = {"name": "find_products", "arguments": {"message": "boots"}}
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        run_main("mcp", "--journal", self.path, typed=json.dumps(call) + "\n")
        self.assertEqual(self.written("message"), ["boots"])

    def test_in_mcp_a_search_is_one_conversation_and_a_look_up_is_no_click(self):
        tools = Toolbox(lambda: self.finder, journal=JournalFile(self.path))
        found = tools.call("find_products", {"message": "boots"})
        tools.call("get_product", {"product_id": found["products"][0]["id"]})
        tools.call("continue_search", {"conversation": found["conversation"], "message": "black"})
        self.assertEqual(self.written("event"), ["turn", "turn"])
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_two_servers_share_a_file_and_a_conversation(self):
        with serve_process("--journal", self.path) as first, serve_process("--journal", self.path) as second:
            reply = fetch(first, "/api/turn", {"message": "boots"}).json
            fetch(second, "/api/click", {"history": reply["history"], "product_id": reply["products"][1]["id"]})
        self.assertEqual((self.written("event"), self.written("place")), (["turn", "click"], [2]))
        self.assertEqual(len(set(self.written("conversation"))), 1)

    def test_the_wsgi_module_reads_the_variable(self):
        with mock.patch.dict(os.environ, WHITTLE_CATALOG=str(DEMO_SHOP), WHITTLE_JOURNAL=str(self.path)):
            Client(runpy.run_module("starter.apps.wsgi")["application"]).say("boots")
        self.assertEqual(self.written("message"), ["boots"])

    def test_the_flag_wins_over_the_variable(self):
        with mock.patch.dict(os.environ, WHITTLE_JOURNAL=str(self.path)):
            run_main("find", DEMO_SHOP, "boots")
            run_main("find", DEMO_SHOP, "hats", "--journal", self.folder / "other.jsonl")
            run_main("find", DEMO_SHOP, "socks", "--journal", "")
        self.assertEqual(self.written("message"), ["boots"])
        self.assertIn("hats", (self.folder / "other.jsonl").read_text(encoding="ascii"))

    def test_a_path_that_cannot_be_opened_is_one_line_and_status_2(self):
        path = self.folder / "absent" / "journal.jsonl"
        for words in ["serve", "--port", "0"], ["chat"], ["mcp"], ["find", DEMO_SHOP, "boots"]:
            status, output, errors = run_main(*words, "--journal", path)
            self.assertEqual((status, output, errors.count("\n")), (2, "", 1))
            self.assertIn(f"{path}: cannot open the journal", errors)

    def test_it_is_never_written_into_the_export(self):
        export = self.folder / "shop.csv"
        export.write_bytes(b"name,price\nMug,5\n")
        status, _, errors = run_main("find", export, "mug", "--journal", export)
        self.assertEqual((status, export.read_bytes()), (2, b"name,price\nMug,5\n"))
        self.assertIn("a file of its own", errors)
