"""A reply is the same through HTTP and MCP, and is valid under the schema that each publishes."""

import importlib.util
import json
import unittest

from starter.apps.mcp.tools import TOOLS, Toolbox
from starter.apps.web import Application
from tests.starter.boards import board_finder

from ..served import ask

ROUTES = {"continue_search": "turn", "reject_product": "reject", "drop_wish": "drop", "undo": "undo"}


def closed(schema):
    """The schema, refusing at every depth the fields that it does not describe."""
    if not isinstance(schema, dict):
        return schema
    parts = {key: closed(value) for key, value in schema.items()}
    return parts | {"additionalProperties": False} if "properties" in schema else parts


def conversation(first, move):
    """Replies with a code, a question of meaning, a measure and no match. `move` takes a tool's name."""
    asked = move("continue_search", first, message="at least 160")
    measured = move("continue_search", asked, message=asked["question"]["options"][1], top_k=1)
    rejected = move("reject_product", measured, product_id="Fir", top_k=0)
    no_code = move("drop_wish", rejected, wish=rejected["understood"][1])
    no_measure = move("drop_wish", no_code, wish=no_code["understood"][1])
    missed = move("continue_search", no_measure, message="under $5")
    return [first, asked, measured, rejected, no_code, no_measure, missed, move("undo", missed)]


class Replies:
    """A subclass gives `replies`, from `conversation`, and the `schema` that it publishes for them."""

    def test_the_total_is_of_the_whole_shop_after_every_move(self):
        self.assertEqual([reply["total"] for reply in self.replies], [5, 4, 2, 1, 2, 5, 0, 5])

    def test_a_code_a_question_of_meaning_and_a_measure(self):
        _, asked, measured, *_ = self.replies
        self.assertEqual(asked["question"]["facet"], "meaning")
        _, code, measure = measured["understood"]
        self.assertEqual((code["kind"], code["label"]), ("code", "no BRD-100"))
        self.assertEqual((measure["kind"], measure["facet"], measure["low"]), ("measure", "length", 1.6))

    @unittest.skipUnless(importlib.util.find_spec("jsonschema"), "jsonschema is not installed")
    def test_each_is_valid_under_the_published_schema(self):
        from jsonschema import validate

        self.assertIn("total", self.schema["required"])
        for reply in self.replies:
            validate(reply, closed(self.schema))


class HttpTest(Replies, unittest.TestCase):
    def setUp(self):
        self.app = Application(board_finder())
        first = self.move("continue_search", {"history": None}, message="snowboards, not BRD-100")
        self.replies = conversation(first, self.move)
        components = ask(self.app, "/openapi.json").json["components"]
        self.schema = components["schemas"]["Reply"] | {"components": components}

    def move(self, tool, after, **request):
        answer = ask(self.app, f"/api/{ROUTES[tool]}", request | {"history": after["history"]})
        self.assertEqual(answer.status, 200, answer.body)
        return answer.json

    def test_the_histories_are_of_version_2(self):
        self.assertEqual({reply["history"]["version"] for reply in self.replies}, {2})


class McpTest(Replies, unittest.TestCase):
    def setUp(self):
        self.tools = Toolbox(board_finder)
        first = self.call("find_products", {"message": "snowboards, not BRD-100"})
        self.replies = conversation(first, self.move)
        self.schema = TOOLS["continue_search"].definition(remembers=False)["outputSchema"]

    def call(self, tool, arguments):
        return json.loads(json.dumps(self.tools.call(tool, arguments)))

    def move(self, tool, after, **arguments):
        return self.call(tool, arguments | {"conversation": after["conversation"]})
