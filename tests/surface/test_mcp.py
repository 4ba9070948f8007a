"""`whittle mcp` lists every released tool, and each answers its released arguments with its released fields."""

import json

from tests.surface.shapes import FACTS, PRODUCT, REPLY, WHY, example, faults, request_faults
from tests.surface.support import HABIT, NEW_HABIT, SHOP, SurfaceTest, started

TURN = REPLY | {"conversation": str}
TOOLS = {  # the required arguments, the optional ones, and the result
    "find_products": (["message"], ["top_k"], TURN),
    "continue_search": (["conversation", "message"], ["top_k"], TURN),
    "reject_product": (["conversation", "product_id"], ["top_k"], TURN),
    "drop_wish": (["conversation", "wish"], ["top_k"], TURN),
    "undo": (["conversation"], ["top_k"], TURN),
    "get_product": (["product_id"], [], PRODUCT),
    "explain_product": (["conversation", "product_id"], [], WHY),
}
MEMORY_TOOLS = {
    "list_facts": ([], [], FACTS),
    "correct_fact": (["fact_id", "message"], [], FACTS),
    "forget_fact": (["fact_id"], [], FACTS),
    "forget_everything": ([], [], FACTS),
}
HANDSHAKE_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
STATELESS_REVISION = "2026-07-28"
META = {"io.modelcontextprotocol/protocolVersion": STATELESS_REVISION, "io.modelcontextprotocol/clientCapabilities": {}}


class McpTest(SurfaceTest):
    def launch(self, *flags):
        self.server = started("starter", "mcp", SHOP, *flags)
        self.addCleanup(self.server.communicate)  # it ends when its input does

    def request(self, method, **params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(message), file=self.server.stdin, flush=True)
        response = json.loads(self.server.stdout.readline() or self.fail(self.server.stderr.read()))
        self.assertIn("result", response)
        return response["result"]

    def call(self, tool, **arguments):
        result = self.request("tools/call", name=tool, arguments=arguments, _meta=META)
        self.assertFalse(result["isError"], result)
        self.assertEqual(faults((TOOLS | MEMORY_TOOLS)[tool][2], result["structuredContent"]), [], tool)
        return result["structuredContent"]

    def assert_lists(self, released, **params):
        listed = {tool["name"]: tool for tool in self.request("tools/list", **params)["tools"]}
        self.assert_includes(listed, released)
        for name, (required, optional, result) in released.items():
            with self.subTest(name):
                self.assertEqual(request_faults(required, optional, listed[name]["inputSchema"]), [])
                self.assertEqual(faults(result, example(listed[name]["outputSchema"])), [])

    def test_every_revision_lists_the_tools(self):
        self.launch()
        self.assertIn(STATELESS_REVISION, self.request("server/discover", _meta=META)["supportedVersions"])
        self.assert_lists(TOOLS, _meta=META)
        client = {"capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        for revision in HANDSHAKE_REVISIONS:
            agreed = self.request("initialize", protocolVersion=revision, **client)
            self.assertEqual(agreed["protocolVersion"], revision)
            self.assert_lists(TOOLS)

    def test_a_search(self):
        self.launch()
        first = self.call("find_products", message="boots", top_k=3)
        self.assertTrue(first["products"] and first["question"])
        second = self.call("continue_search", conversation=first["conversation"], message="black", top_k=2)
        self.assertEqual((len(second["understood"]), len(second["products"])), (2, 2))
        best, rest = second["products"][0]["id"], {"conversation": second["conversation"], "top_k": 1}
        self.assertNotEqual(self.call("reject_product", product_id=best, **rest)["products"][0]["id"], best)
        self.assertEqual(len(self.call("drop_wish", wish=second["understood"][1], **rest)["understood"]), 1)
        self.assertEqual(self.call("undo", **rest)["understood"], first["understood"])
        self.assertTrue(self.call("explain_product", conversation=second["conversation"], product_id=best)["factors"])
        self.assertTrue(self.call("get_product", product_id="boot-1")["variants"][0]["sale"])

    def test_memory(self):
        self.launch("--memory", self.folder / "shoppers.db", "--shopper", "ada")
        self.assert_lists(TOOLS | MEMORY_TOOLS, _meta=META)
        self.call("find_products", message=HABIT)
        [old] = self.call("list_facts")["facts"]
        [new] = self.call("correct_fact", fact_id=old["id"], message=NEW_HABIT)["facts"]
        self.assertEqual(self.call("forget_fact", fact_id=new["id"])["facts"], [])
        self.call("find_products", message=HABIT)
        self.assertEqual(self.call("forget_everything")["facts"], [])
