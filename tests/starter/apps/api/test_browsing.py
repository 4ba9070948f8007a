"""Pages, comparison, completion, offers and the shop's answers are the same through HTTP and MCP."""

import importlib.util
import json
import unittest

from starter.apps.api.schemas import schema_named
from starter.apps.mcp.tools import TOOLS, Toolbox
from starter.apps.web import Application

from ..outfitters import NAME, outfitters
from ..served import ask
from .test_replies import closed

ROUTES = {
    "find_products": "turn",
    "continue_search": "turn",
    "more_products": "more",
    "compare_products": "compare",
    "complete_query": "complete",
    "get_product": "product",
    "get_shop": "shop",
    "explain_product": "why",
}


def ids(reply):
    return [product["id"] for product in reply["products"]]


class Browsing:
    """A subclass gives `call(tool, after, **arguments)`, where `after` is the reply to go on from."""

    def test_more_is_the_next_page(self):
        first = self.call("find_products", message="jackets, cheapest first", top_k=3)
        last = self.call("more_products", first, top_k=3)
        self.assertEqual((first["start"], first["total"], first["has_more"]), (0, 4, True))
        self.assertEqual((last["start"], last["total"], last["has_more"]), (3, 4, False))
        self.assertEqual(ids(first) + ids(last), ["rain-jacket", "storm-jacket", "field-jacket", "down-jacket"])

    def test_a_comparison_is_in_the_order_asked_and_leaves_the_list(self):
        jackets = self.call("find_products", message="jackets")
        compared = self.call("compare_products", jackets, product_ids=["rain-jacket", "down-jacket"])
        self.assertIsNone(jackets["comparison"])
        self.assertEqual(compared["about"], ["rain-jacket", "down-jacket"])
        self.assertEqual(compared["comparison"]["titles"], ["Rain Jacket", "Down Jacket"])
        self.assertIn({"name": "Price", "values": ["$60", "$210"]}, compared["comparison"]["rows"])
        self.assertEqual(ids(compared), ids(jackets))

    def test_a_match_has_its_former_price_and_its_variants_links(self):
        (match,) = self.call("find_products", message="jackets on sale", top_k=1)["products"]
        self.assertEqual((match["price"], match["former_price"], match["former_price_text"]), (90, 130, "$130"))
        self.assertEqual(match["link"], "https://shop.example/products/storm-jacket?variant=blue-m")
        self.assertEqual(match["cart"], "https://shop.example/cart/blue-m")

    def test_each_variant_has_an_offer_unless_it_is_sold_out(self):
        offers = [variant["offer"] for variant in self.call("get_product", product_id="storm-jacket")["variants"]]
        self.assertEqual([offer and offer["price_text"] for offer in offers], ["$120", "$120", None, "$90"])
        self.assertEqual(offers[1]["cart"], "https://shop.example/cart/red-m")

    def test_the_shops_answer_has_its_link(self):
        reply = self.call("find_products", message="what is your returns policy?")
        self.assertEqual((reply["link"], reply["understood"]), ("https://shop.example/returns", []))

    def test_a_suggestion_leads_out_of_a_dead_end(self):
        stuck = self.call("find_products", message="jackets under $20")
        freed = self.call("continue_search", stuck, message=stuck["suggestions"][0])
        self.assertEqual(stuck["total"], 0)
        self.assertGreater(freed["total"], 0)

    def test_a_factor_has_the_kind_of_its_wish(self):
        reply = self.call("find_products", message="yellow, under $100")
        why = self.call("explain_product", reply, product_id="rain-jacket")
        self.assertEqual([factor["kind"] for factor in why["factors"] if factor["kind"]], ["color", "price"])

    def test_completions(self):
        self.assertEqual(self.call("complete_query", prefix="jack", most=1), {"completions": ["Jackets"]})

    def test_the_shops_name_and_orders(self):
        orders = ["cheapest", "most expensive", "biggest discount"]
        self.assertEqual(self.call("get_shop"), {"name": NAME, "language": "en", "orders": orders, "journal": False})


class HttpTest(Browsing, unittest.TestCase):
    def setUp(self):
        self.app = Application(outfitters())

    def call(self, tool, after=None, **request):
        request |= {"history": after["history"]} if after else {}
        answer = ask(self.app, f"/api/{ROUTES[tool]}", request or None)
        self.assertEqual(answer.status, 200, answer.body)
        return answer.json

    @unittest.skipUnless(importlib.util.find_spec("jsonschema"), "jsonschema is not installed")
    def test_a_comparison_and_offers_are_as_the_openapi_file_says(self):
        from jsonschema import validate

        results = {
            "compare_products": self.call("compare_products", product_ids=["storm-jacket", "mug-1"]),
            "get_product": self.call("get_product", product_id="storm-jacket"),
        }
        for tool, result in results.items():
            validate(result, closed(schema_named(TOOLS[tool].operation.result)))


class McpTest(Browsing, unittest.TestCase):
    def setUp(self):
        finder = outfitters()
        self.tools = Toolbox(lambda: finder)

    def call(self, tool, after=None, **arguments):
        arguments |= {"conversation": after["conversation"]} if after else {}
        return json.loads(json.dumps(self.tools.call(tool, arguments)))
