"""The WSGI application: its routes, its refusals and its headers."""

import importlib.util
import json
import math
import unittest
from datetime import date
from wsgiref.validate import validator

from starter import Finder, InputError, Product, Sale, Variant
from starter.apps.api.schemas import MAX_REQUEST_BYTES, OPENAPI, schema_named
from starter.apps.web import Application
from starter.settings import DEFAULTS

from ..served import ask, demo_finder, fetch, serving

FRIEND, STRANGER = "https://shop.example", "https://other.example"


def labels(reply):
    return [wish["label"] for wish in reply["understood"]]


def ids(reply):
    return [product["id"] for product in reply["products"]]


class RoutesTest(unittest.TestCase):
    def setUp(self):
        self.app = Application(demo_finder())
        self.first = self.post("turn", message="black boots under $200")

    def post(self, route, after=None, **request):
        answer = ask(self.app, f"/api/{route}", request | ({"history": after["history"]} if after else {}))
        self.assertEqual(answer.status, 200, answer.body)
        return answer.json

    def test_a_turn_is_the_librarys_reply(self):
        chat = demo_finder().start()
        reply = chat.say("black boots under $200")
        self.assertEqual(ids(self.first), [match.id for match in reply.products])
        self.assertEqual((self.first["message"], self.first["history"]), (reply.message, chat.history))
        self.assertEqual(labels(self.first), ["black", "boots", "up to $200"])
        self.assertEqual(len(self.post("turn", message="boots", history=None, top_k=3)["products"]), 3)

    def test_reject_drop_and_undo(self):
        rejected = self.post("reject", self.first, product_id=ids(self.first)[0])
        self.assertNotIn(ids(self.first)[0], ids(rejected))
        dropped = self.post("drop", rejected, wish=rejected["understood"][0])
        self.assertEqual(labels(dropped), ["boots", "up to $200"])
        self.assertEqual(self.post("undo", dropped), rejected)
        self.assertEqual(self.post("undo", rejected), self.first)

    def test_why_multiplies_out(self):
        best = self.first["products"][0]
        why = self.post("why", self.first, product_id=best["id"])
        self.assertAlmostEqual(why["prior"] * math.prod(f["ratio"] for f in why["factors"]), best["probability"])

    def test_a_product_has_its_sale_and_no_script_link(self):
        variant = Variant(price=9.0, sale=Sale(5.0, ends=date(2030, 1, 2)))
        self.app = Application(Finder([Product("m", "Mug", variants=(variant,), link="javascript:1", popularity=7)]))
        product = self.post("product", product_id="m")
        self.assertEqual(product["variants"][0]["sale"], {"price": 5.0, "starts": None, "ends": "2030-01-02"})
        self.assertEqual(product["link"], "")
        self.assertNotIn("popularity", product)

    def test_refusals_give_their_reason(self):
        turn = {"message": "boots"}
        cases = [
            ("/api/turn", b"{", 400, "not valid JSON"),
            ("/api/turn", b"\xff\xfe\xfd", 400, "not valid JSON"),
            ("/api/turn", b"[" * 200_000, 400, "not valid JSON"),
            ("/api/turn", [], 400, "must be a JSON object"),
            ("/api/turn", {}, 400, '"message" is missing'),
            ("/api/turn", {"message": 7}, 400, '"message" must be of type string, not integer'),
            ("/api/turn", {"message": "a" * 2001}, 400, "at most 2,000 characters"),
            ("/api/turn", turn | {"top_k": True}, 400, '"top_k" must be of type integer'),
            ("/api/turn", turn | {"top_k": 101}, 400, "from 0 to 100"),
            ("/api/turn", turn | {"shopper": "ann"}, 400, "unknown field 'shopper'"),
            ("/api/turn", turn | {"history": {"version": 1, "steps": [{}] * 999}}, 400, "a list of at most"),
            ("/api/turn", b" " * (MAX_REQUEST_BYTES + 1), 413, "at most 524,288 bytes"),
            ("/api/why", {"product_id": "nothing"}, 400, "no product on offer"),
            ("/api/compare", {"product_ids": ["a"]}, 400, "must hold from 2 to 3 items"),
            ("/api/compare", {"product_ids": ["a", 7]}, 400, '"product_ids[1]" must be of type string'),
            ("/api/complete", {"prefix": "a" * 201}, 400, "at most 200 characters"),
            ("/api/complete", {"prefix": "a", "most": -1}, 400, "from 0 to 50"),
            ("/api/drop", {"wish": {"kind": "color", "value": "red"}}, 400, "in force"),
            ("/api/turn", None, 405, "takes POST"),
            ("/", turn, 405, "takes GET"),
            ("/../cli.py", None, 404, "no such route"),
        ]
        for route, body, status, reason in cases:
            with self.subTest(reason):
                answer = ask(self.app, route, body)
                self.assertEqual(answer.status, status)
                self.assertIn(reason, answer.json["error"])
        for length, status in (("", 411), ("-1", 400), ("²", 400)):
            self.assertEqual(ask(self.app, "/api/turn", turn, CONTENT_LENGTH=length).status, status)

    def test_only_a_product_that_is_not_on_offer_has_a_code(self):
        for route in ("why", "reject", "product"):
            self.assertEqual(ask(self.app, f"/api/{route}", {"product_id": "gone"}).json["code"], "not_on_offer")
        self.assertNotIn("code", ask(self.app, "/api/why", {}).json)

    def test_the_page_has_a_policy_and_can_be_cached(self):
        page = ask(self.app, "/")
        self.assertIn("script-src 'self';", page.headers["Content-Security-Policy"])
        self.assertEqual(ask(self.app, "/", HTTP_IF_NONE_MATCH=page.headers["ETag"]).status, 304)
        self.assertEqual(ask(self.app, "/", REQUEST_METHOD="HEAD"), page._replace(body=b""))

    def test_under_a_prefix_the_page_gets_its_final_slash(self):
        self.assertEqual(ask(self.app, "", SCRIPT_NAME="/shop/finder").headers["Location"], "finder/")

    def test_the_query_outlasts_that_redirect(self):
        cases = {"accent=%237a2e4d&theme=dark": "accent=%237a2e4d&theme=dark", "a=\r\n\xe9 #": "a=%0D%0A%E9%20%23"}
        for query, kept in cases.items():
            answer = ask(self.app, "", SCRIPT_NAME="/finder", QUERY_STRING=query)
            self.assertEqual((answer.status, answer.headers["Location"]), (308, f"finder/?{kept}"))

    def test_a_304_has_no_length_on_the_socket(self):
        with serving(self.app) as server:
            port = server.server_port
            known = {"If-None-Match": fetch(port, "/").headers["ETag"]}
            for method in "GET", "HEAD":
                answer = fetch(port, "/", method=method, headers=known)
                self.assertEqual((answer.status, answer.headers.get("Content-Length")), (304, None))

    def test_every_route_describes_its_503(self):
        document = json.loads(OPENAPI.read_bytes())
        for methods in document["paths"].values():
            (operation,) = methods.values()
            name = operation["responses"]["503"]["$ref"].rpartition("/")[2]
            self.assertEqual(_schema(document["components"]["responses"][name]), schema_named("Error"))

    def test_a_whole_number_may_be_written_with_a_point(self):
        self.assertEqual(len(self.post("turn", message="boots", top_k=3.0)["products"]), 3)
        self.assertEqual(len(self.post("complete", prefix="b", most=2.0)["completions"]), 2)
        for top_k in 3.5, float("inf"), float("nan"), 1e300:
            self.assertEqual(ask(self.app, "/api/turn", {"message": "boots", "top_k": top_k}).status, 400)

    def test_it_obeys_wsgi(self):
        with serving(validator(self.app)) as server:
            for route, body, status in (("/", None, 200), ("/api/turn", {"message": "a"}, 200), ("/x", None, 404)):
                self.assertEqual(fetch(server.server_port, route, body).status, status)

    def test_the_stated_message_limit_is_the_librarys(self):
        self.assertEqual(schema_named("Message")["maxLength"], DEFAULTS.max_message_length)

    @unittest.skipUnless(importlib.util.find_spec("jsonschema"), "jsonschema is not installed")
    def test_every_result_is_as_the_openapi_file_says(self):
        from jsonschema import validate

        known = {"message": "red boots", "product_id": ids(self.first)[0], "wish": self.first["understood"][0]}
        known |= {"history": self.first["history"], "product_ids": ids(self.first)[:2], "prefix": "bo"}
        document = ask(self.app, "/openapi.json").json
        self.assertEqual(document, json.loads(OPENAPI.read_bytes()))
        for route, methods in document["paths"].items():
            if "memory" in route:  # test_served_memory.py has these
                continue
            (operation,) = methods.values()
            fields = _schema(operation["requestBody"])["properties"] if "post" in methods else None
            result = ask(self.app, route, fields and {name: known[name] for name in fields if name in known}).json
            schema = _schema(operation["responses"]["200"])
            validate(result, schema | {"additionalProperties": False})


def _schema(part):
    return schema_named(part["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2])


class OriginsTest(unittest.TestCase):
    def turn(self, allowed, **environ):
        return ask(Application(demo_finder(), allow_origins=allowed), "/api/turn", {"message": ""}, **environ)

    def test_another_origin_is_refused_by_default(self):
        for environ in ({"HTTP_ORIGIN": FRIEND}, {"HTTP_ORIGIN": "null"}, {"HTTP_SEC_FETCH_SITE": "same-site"}):
            answer = self.turn([], **environ)
            self.assertEqual(answer.status, 403)
            self.assertNotIn("Access-Control-Allow-Origin", answer.headers)
            self.assertTrue(answer.headers["Content-Security-Policy"].endswith("frame-ancestors 'self'"))

    def test_the_pages_own_origin_is_admitted(self):
        self.assertEqual(self.turn([], HTTP_ORIGIN=FRIEND, HTTP_HOST="shop.example").status, 200)
        self.assertEqual(self.turn([], HTTP_ORIGIN=FRIEND, HTTP_SEC_FETCH_SITE="same-origin").status, 200)

    def test_an_allowed_origin_may_call_and_frame(self):
        for method in ("OPTIONS", "POST"):
            answer = self.turn(["https://Shop.example:443/"], HTTP_ORIGIN=FRIEND, REQUEST_METHOD=method)
            self.assertEqual((answer.status, answer.headers["Access-Control-Allow-Origin"]), (200, FRIEND))
            self.assertTrue(answer.headers["Content-Security-Policy"].endswith(f"'self' {FRIEND}"))
        self.assertEqual(self.turn([FRIEND], HTTP_ORIGIN=STRANGER).status, 403)

    def test_only_an_origin_can_be_allowed(self):
        for text in ("*", "shop.example", f"{FRIEND}/page", f"{FRIEND}; script-src *"):
            with self.assertRaisesRegex(InputError, "an origin is a scheme and a host"):
                self.turn([text])
