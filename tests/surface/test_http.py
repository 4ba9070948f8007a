"""Every released route answers its released requests with its released fields."""

from starter import Finder
from starter.apps import web
from tests.surface.shapes import FACTS, PRODUCT, REPLY, WHY, WISH_DETAILS, example, faults, request_faults, resolved
from tests.surface.support import HABIT, NEW_HABIT, SHOP, SurfaceTest
from tests.surface.web_client import Client

TURN = REPLY | {"history": dict}
MEMORY = FACTS | {"available": bool, "known_by": (str, None), "tag": (str, None)}
ROUTES = {  # the required fields, the optional ones, and the result
    "POST /api/turn": (["message"], ["history", "top_k"], TURN),
    "POST /api/reject": (["product_id"], ["history", "top_k"], TURN),
    "POST /api/drop": (["wish"], ["history", "top_k"], TURN),
    "POST /api/undo": ([], ["history", "top_k"], TURN),
    "POST /api/why": (["product_id"], ["history"], WHY),
    "POST /api/product": (["product_id"], [], PRODUCT),
    "GET /healthz": ([], [], {"status": str, "products": int, "stale": bool}),
    "GET /api/memory": ([], [], MEMORY),
    "POST /api/memory/opt-in": ([], [], MEMORY),
    "POST /api/memory/correct": (["fact_id", "message"], [], MEMORY),
    "POST /api/memory/forget": (["fact_id"], [], MEMORY),
    "POST /api/memory/erase": ([], [], MEMORY),
}
FILES = {"GET /": "text/html", "GET /embed.js": "text/javascript", "GET /openapi.json": "application/json"}
EMBED_ATTRIBUTES = ["label", "accent", "theme"]


class HttpTest(SurfaceTest):
    def setUp(self):
        super().setUp()
        self.finder = Finder(SHOP, memory=self.folder / "shoppers.db")
        self.client = Client(web.Application(self.finder, remembers=True))

    def result(self, route, **request):
        response = self.client.call(route, request if route.startswith("POST") else None)
        self.assertEqual(response.status, 200, f"{route}: {response.body}")
        self.assertEqual(faults(ROUTES[route][2], response.json()), [], route)
        return response.json()

    def test_a_conversation(self):
        first = self.result("POST /api/turn", message="boots")
        self.assertTrue(first["products"] and first["question"])
        second = self.result("POST /api/turn", message="black", history=first["history"], top_k=2)
        self.assertEqual((len(second["understood"]), len(second["products"])), (2, 2))
        best, rest = second["products"][0]["id"], {"history": second["history"], "top_k": 1}
        self.assertNotEqual(self.result("POST /api/reject", product_id=best, **rest)["products"][0]["id"], best)
        self.assertEqual(len(self.result("POST /api/drop", wish=second["understood"][1], **rest)["understood"]), 1)
        self.assertEqual(self.result("POST /api/undo", **rest)["understood"], first["understood"])
        self.assertTrue(self.result("POST /api/why", product_id=best, history=second["history"])["factors"])

    def test_optional_fields_may_be_left_out(self):
        turn = self.result("POST /api/turn", message="boots", history=None)
        self.result("POST /api/reject", product_id="boot-1")
        self.result("POST /api/drop", wish=turn["understood"][0], history=turn["history"])
        self.result("POST /api/undo")
        self.result("POST /api/why", product_id="boot-1")

    def test_the_details_of_a_wish(self):
        wishes = self.result("POST /api/turn", message="boots between 40 and 200, no rubber")["understood"]
        self.assert_includes({key for wish in wishes for key in wish}, ["value", "words", "negated", "low", "high"])

    def test_a_product(self):
        product = self.result("POST /api/product", product_id="boot-1")
        self.assertTrue(product["attributes"] and product["variants"][0]["options"] and product["variants"][0]["sale"])

    def test_health(self):
        self.assertEqual(self.result("GET /healthz")["products"], len(self.finder))

    def test_memory_by_cookie(self):
        self.assertEqual(self.result("POST /api/memory/opt-in")["known_by"], "cookie")
        self.assertRegex(self.client.cookie, "^whittle=")  # under another name, returning shoppers would be strangers
        self.result("POST /api/turn", message=HABIT)
        self.assertTrue(self.result("POST /api/turn", message="boots")["remembered"])
        [old] = self.result("GET /api/memory")["facts"]
        [new] = self.result("POST /api/memory/correct", fact_id=old["id"], message=NEW_HABIT)["facts"]
        self.assertEqual(self.result("POST /api/memory/forget", fact_id=new["id"])["facts"], [])
        self.result("POST /api/turn", message=HABIT)
        self.assertEqual(self.result("POST /api/memory/erase")["facts"], [])

    def test_memory_by_login(self):
        login = {"whittle.shopper": "ada"}
        self.client.call("POST /api/turn", {"message": HABIT}, login)
        self.assertEqual(len(self.finder.facts("ada")), 1)
        self.assertEqual(self.client.call("GET /api/memory", None, login).json()["known_by"], "login")

    def test_files(self):
        for route, media_type in FILES.items():
            with self.subTest(route):
                response = self.client.call(route)
                self.assertEqual((response.status, response.headers["Content-Type"].split(";")[0]), (200, media_type))
        self.assert_includes(self.client.call("GET /embed.js").body.decode(), EMBED_ATTRIBUTES)

    def test_errors(self):
        for route, status in {"POST /api/turn": 400, "GET /nowhere": 404, "GET /api/turn": 405}.items():
            with self.subTest(route):
                response = self.client.call(route, {})
                self.assertEqual((response.status, faults({"error": str}, response.json())), (status, []))

    def test_the_openapi_file_describes_every_route(self):
        document = self.client.call("GET /openapi.json").json()
        for route, (required, optional, result) in ROUTES.items():
            with self.subTest(route):
                method, path = route.split()
                operation = document["paths"][path][method.lower()]
                described = example(schema_of(operation["responses"]["200"], document), document)
                self.assertEqual(faults(result, described), [])
                if result is TURN:
                    self.assertEqual(faults([WISH_DETAILS], described["understood"]), [])
                if method == "POST":
                    request = schema_of(operation["requestBody"], document)
                    self.assertEqual(request_faults(required, optional, request, document), [])


def schema_of(body, document):
    return resolved(body, document)["content"]["application/json"]["schema"]
