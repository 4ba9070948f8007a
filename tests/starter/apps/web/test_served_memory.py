"""Memory on the web and over MCP: who is known, and that each sees and changes only their own facts."""

import argparse
import io
import json
import subprocess
import unittest
from contextlib import redirect_stderr

from starter import InputError
from starter.apps import cli
from starter.apps.api.schemas import schema_named
from starter.apps.commands import serve
from starter.apps.mcp.tools import Toolbox
from starter.apps.web import Application
from tests.shared import ROOT

from ..served import WHITTLE, ask, demo_finder, encoded, memory_file, remembering_finder

SIZE_9, SIZE_11 = "I always wear size 9 shoes", "I always wear size 11 shoes"
FRIEND = "https://shop.example"


def labels(facts):
    return [fact["label"] for fact in facts]


class WebTest(unittest.TestCase):
    def setUp(self):
        self.file, parser = memory_file(self), argparse.ArgumentParser()
        serve.add_arguments(parser)
        self.app = serve.application_from(parser.parse_args(["--memory", str(self.file), "--allow-origin", FRIEND]))
        self.ann = self.opted_in()
        self.told = self.ask("turn", {"message": SIZE_9}, self.ann).json
        (self.fact,) = self.ask("memory", None, self.ann).json["facts"]

    def ask(self, route, body, who):
        return ask(self.app, f"/api/{route}", body, **who)

    def opted_in(self):
        cookie = self.ask("memory/opt-in", {}, {}).headers["Set-Cookie"].partition(";")[0]
        return {"HTTP_COOKIE": f'odd={{"a b}}; {cookie}; cart=1'}

    def remembered(self, who):
        return labels(self.ask("turn", {"message": "boots"}, who).json["remembered"])

    def test_a_later_visit_is_shaped_by_the_fact(self):
        reply = self.ask("turn", {"message": "boots"}, self.ann).json
        self.assertEqual(reply["remembered"], [self.fact])
        self.assertIn({"name": "Size", "value": "9"}, reply["products"][0]["variant"]["options"])
        (wish,) = (wish for wish in reply["understood"] if wish.get("remembered"))
        dropped = self.ask("drop", {"wish": wish, "history": reply["history"]}, self.ann).json
        self.assertEqual((dropped["remembered"], self.remembered(self.ann)), ([], ["size 9 in shoes"]))

    def test_the_results_have_the_fields_that_the_openapi_file_names(self):
        self.assertEqual(self.ask("memory", None, self.ann).json.keys(), schema_named("Memory")["properties"].keys())
        self.assertEqual(self.fact.keys(), schema_named("Fact")["properties"].keys())

    def test_nothing_is_stored_and_no_cookie_set_without_opting_in(self):
        before = self.file.read_bytes()
        for answer in (self.ask("turn", {"message": SIZE_11}, {}), self.ask("memory", None, {}), ask(self.app, "/")):
            self.assertNotIn("Set-Cookie", answer.headers)
        self.assertEqual(self.file.read_bytes(), before)

    def test_the_cookie_is_long_random_and_guarded(self):
        cookie = self.ask("memory/opt-in", {}, {"wsgi.url_scheme": "https"}).headers["Set-Cookie"]
        self.assertRegex(cookie, r"^__Host-whittle=[0-9a-f]{64}; .*HttpOnly; SameSite=Strict; Secure$")
        self.assertNotEqual(self.opted_in(), self.ann)
        self.assertEqual(labels(self.ask("memory/opt-in", {}, self.ann).json["facts"]), ["size 9 in shoes"])

    def test_one_shopper_can_neither_read_nor_change_anothers_facts(self):
        fact_id = {"fact_id": self.fact["id"]}
        for other in (self.opted_in(), {"whittle.shopper": "bob"}, {}):
            answers = [
                self.ask("memory", None, other),
                self.ask("turn", {"message": "boots"}, other),
                self.ask("undo", {"history": self.told["history"]}, other),
                self.ask("memory/forget", fact_id, other),
                self.ask("memory/correct", fact_id | {"message": SIZE_11}, other),
                self.ask("memory/erase", {}, other),
            ]
            self.assertEqual([answer for answer in answers if b"size 9" in answer.body], [])
        self.assertEqual(self.ask("memory", None, self.ann).json["facts"], [self.fact])

    def test_only_the_host_application_can_name_a_login(self):
        login = "a" * 64  # as a cookie's token looks
        self.ask("turn", {"message": SIZE_11}, {"whittle.shopper": login})
        self.assertEqual(self.remembered(self.ann | {"whittle.shopper": login}), ["size 11 in shoes"])
        for claim in ({"HTTP_COOKIE": f"whittle={login}"}, {"HTTP_WHITTLE.SHOPPER": login}):
            self.assertEqual(self.remembered(claim), [])
        self.assertEqual(self.ask("turn", {"message": "boots", "shopper": login}, {}).status, 400)

    def test_another_site_cannot_use_the_cookie_even_if_it_is_allowed(self):
        for origin in (FRIEND, "https://other.example"):
            for route, body in (("memory", None), ("memory/erase", {}), ("memory/opt-in", {})):
                self.assertEqual(self.ask(route, body, self.ann | {"HTTP_ORIGIN": origin}).status, 403)
        self.assertEqual(self.remembered(self.ann | {"HTTP_ORIGIN": FRIEND}), [])
        self.assertEqual(self.remembered(self.ann), ["size 9 in shoes"])

    def test_a_correction_replaces_the_fact_only_if_it_is_understood(self):
        for message in ("lovely weather", "red boots", SIZE_9, ""):
            answer = self.ask("memory/correct", {"fact_id": self.fact["id"], "message": message}, self.ann)
            self.assertEqual((answer.status, self.remembered(self.ann)), (400, ["size 9 in shoes"]), message)
        answer = self.ask("memory/correct", {"fact_id": self.fact["id"], "message": SIZE_11}, self.ann)
        self.assertEqual(labels(answer.json["facts"]), ["size 11 in shoes"])

    def test_a_request_that_is_sent_twice_has_the_effect_of_one(self):
        def twice(route, body):
            first, second = (self.ask(route, body, self.ann) for _ in range(2))
            self.assertEqual((second.status, second.json), (200, first.json))
            return second.json

        told = twice("turn", {"message": "I never wear wool"})
        twice("undo", {"history": told["history"]})
        (fact,) = twice("memory/correct", {"fact_id": self.fact["id"], "message": "10"})["facts"]
        self.assertEqual(fact["label"], "size 10 in shoes")
        self.assertEqual(twice("memory/forget", {"fact_id": fact["id"]})["facts"], [])

    def test_what_was_said_before_opting_in_can_be_kept(self):
        history = self.ask("turn", {"message": SIZE_11}, {}).json["history"]
        self.assertEqual(self.ask("keep", {"history": history}, {}).json["unremembered"], [])
        bob = self.opted_in()
        offered = self.ask("turn", {"message": "", "history": history}, bob).json["unremembered"]
        self.assertEqual((labels(offered), self.remembered(bob)), (["size 11"], []))
        self.ask("keep", {"history": history}, bob)
        self.assertEqual(self.remembered(bob), ["size 11 in shoes"])

    def test_forgetting_and_erasing_take_the_words_from_the_file(self):
        self.ask("turn", {"message": "I never wear wool"}, self.ann)
        self.assertIn(b"size 9", self.file.read_bytes())
        left = self.ask("memory/forget", {"fact_id": self.fact["id"]}, self.ann).json["facts"]
        self.assertEqual(labels(left), ["no wool"])
        self.assertNotIn(b"size 9", self.file.read_bytes())
        self.assertIn("whittle=; Max-Age=0", self.ask("memory/erase", {}, self.ann).headers["Set-Cookie"])
        self.assertNotIn(b"wool", self.file.read_bytes())

    def test_a_damaged_file_is_reported_to_the_shop_and_stops_no_search(self):
        self.file.write_bytes(b"damaged")
        with redirect_stderr(io.StringIO()) as errors:
            turn, answer = self.ask("turn", {"message": "boots"}, self.ann), self.ask("memory", None, self.ann)
        self.assertEqual((turn.status, answer.status, self.remembered({})), (200, 503, []))
        self.assertRegex(turn.json["message"], "^My memory is unavailable")
        self.assertEqual(self.ask("memory/shopper", None, self.ann).json["known_by"], "cookie")
        self.assertIn(self.file.name, errors.getvalue())
        self.assertNotIn(self.file.name, answer.json["error"])

    def test_memory_is_off_by_default(self):
        self.app = Application(demo_finder())
        self.assertFalse(self.ask("memory", None, self.ann).json["available"])
        self.assertEqual((self.ask("memory/opt-in", {}, {}).status, self.remembered(self.ann)), (404, []))


class McpTest(unittest.TestCase):
    def test_a_shopper_is_remembered_between_launches_and_by_nobody_else(self):
        file = memory_file(self)

        def found(shopper, message):
            params = {"name": "find_products", "arguments": {"message": message}}
            line = encoded({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
            output = subprocess.check_output(
                [*WHITTLE, "mcp", "--memory", file, "--shopper", shopper], cwd=ROOT, input=line
            )
            return labels(json.loads(output)["result"]["structuredContent"]["remembered"])

        found("ann", SIZE_9)
        self.assertEqual((found("ann", "boots"), found("bob", "boots")), (["size 9 in shoes"], []))

    def test_the_tools_list_correct_and_erase(self):
        finder = remembering_finder(self)
        ann, bob = Toolbox(lambda: finder, "ann"), Toolbox(lambda: finder, "bob")
        said = ann.call("find_products", {"message": f"{SIZE_9}. I never wear wool."})
        size, wool = ann.call("list_facts", {})["facts"]
        self.assertEqual(bob.call("forget_fact", {"fact_id": wool["id"]}), {"facts": []})
        corrected = ann.call("correct_fact", {"fact_id": size["id"], "message": SIZE_11})
        self.assertEqual(labels(corrected["facts"]), ["no wool", "size 11 in shoes"])
        self.assertEqual(labels(ann.call("forget_fact", {"fact_id": wool["id"]})["facts"]), ["size 11 in shoes"])
        self.assertEqual((ann.call("forget_everything", {}), finder.facts("ann")), ({"facts": []}, []))
        with self.assertRaisesRegex(InputError, "expired"):
            ann.call("undo", {"conversation": said["conversation"]})

    def test_forgetting_in_words_ends_the_conversations_that_may_hold_the_fact(self):
        finder = remembering_finder(self)
        tools = Toolbox(lambda: finder, "ann")
        said = {"conversation": tools.call("find_products", {"message": SIZE_9})["conversation"]}
        after = tools.call("continue_search", said | {"message": "forget my shoe size"})
        self.assertEqual(tools.call("undo", {"conversation": after["conversation"]})["understood"], [])
        self.assertRaisesRegex(InputError, "expired", tools.call, "undo", said)

    def test_only_tools_that_cannot_write_claim_to_be_read_only(self):
        def writers(shopper):
            tools = Toolbox(demo_finder, shopper).definitions()
            return {tool["name"] for tool in tools if not tool["annotations"]["readOnlyHint"]}

        self.assertEqual(writers(None), set())
        self.assertLessEqual({"find_products", "undo", "forget_everything"}, writers("ann"))

    def test_a_memory_needs_a_usable_shopper(self):
        for more in ([], ["--shopper", " "]):
            with redirect_stderr(io.StringIO()) as errors:
                self.assertEqual(cli.main(["mcp", "--memory", str(memory_file(self)), *more]), 2)
            self.assertIn("shopper", errors.getvalue())
