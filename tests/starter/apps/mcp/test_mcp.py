"""`whittle mcp`, with the official SDK's client and with raw lines."""

import asyncio
import importlib.util
import json
import subprocess
import unittest
from unittest import mock

from starter import InputError
from starter.apps.api.schemas import MAX_REQUEST_BYTES
from starter.apps.mcp.protocol import CAPABILITIES_KEY, VERSION_KEY, Protocol
from starter.apps.mcp.tools import TOOLS, Toolbox
from tests.shared import ROOT

from ..served import WHITTLE, demo_finder, encoded

META = {"_meta": {VERSION_KEY: "2026-07-28", CAPABILITIES_KEY: {}}}


def request(method, params=None):
    return {"jsonrpc": "2.0", "id": 1, "method": method} | ({} if params is None else {"params": params})


def toolbox():
    return Toolbox(demo_finder)


def answer(message):
    return json.loads(json.dumps(Protocol(toolbox()).answer(encoded(message))))


@unittest.skipUnless(importlib.util.find_spec("mcp"), "the mcp SDK is not installed")
class OfficialClientTest(unittest.TestCase):
    def test_a_conversation_in_each_era(self):
        for mode, version in (("auto", "2026-07-28"), ("legacy", "2025-11-25")):
            with self.subTest(mode):
                asyncio.run(self.converse(mode, version))

    async def converse(self, mode, version):
        """The client itself checks each result against the tool's output schema."""
        from mcp import Client, StdioServerParameters

        server = StdioServerParameters(command=WHITTLE[0], args=[*WHITTLE[1:], "mcp"], cwd=ROOT)
        async with Client(server, mode=mode) as client:

            async def call(name, after=None, **arguments):
                arguments |= {"conversation": after["conversation"]} if after else {}
                result = await client.call_tool(name, arguments)
                self.assertFalse(result.is_error, result.content)
                self.assertEqual(json.loads(result.content[0].text), result.structured_content)
                return result.structured_content

            self.assertEqual(client.protocol_version, version)
            self.assertEqual([tool.name for tool in (await client.list_tools()).tools], list(TOOLS))
            reply = await call("find_products", message="")
            reply = await call("continue_search", reply, message=reply["question"]["options"][0])
            reply = await call("drop_wish", reply, wish=reply["understood"][0])
            found = await call("continue_search", reply, message="yellow rain boots")
            self.assertEqual(found["products"][0]["id"], "puddle-rain-boot")
            reply = await call("reject_product", found, product_id="puddle-rain-boot")
            self.assertEqual((await call("explain_product", reply, product_id="puddle-rain-boot"))["probability"], 0)
            self.assertEqual(await call("undo", reply), found)
            self.assertEqual((await call("get_product", product_id="puddle-rain-boot"))["brand"], "Tidewren")
            boots = await call("find_products", message="boots", top_k=2)
            self.assertEqual((await call("more_products", boots, top_k=2))["start"], 2)
            both = [product["id"] for product in boots["products"]]
            self.assertEqual((await call("compare_products", boots, product_ids=both))["about"], both)
            self.assertIn("Boots", (await call("complete_query", prefix="boo"))["completions"])
            self.assertIn("cheapest", (await call("get_shop"))["orders"])


class ProtocolTest(unittest.TestCase):
    def test_the_handshake_agrees_on_a_version(self):
        for asked, agreed in (("2024-11-05", "2024-11-05"), ("2025-06-18", "2025-06-18"), ("2099", "2025-11-25")):
            result = answer(request("initialize", {"protocolVersion": asked}))["result"]
            self.assertEqual((result["protocolVersion"], result["capabilities"]), (agreed, {"tools": {}}))

    def test_a_stateless_request_needs_no_handshake(self):
        self.assertEqual(answer(request("server/discover", META))["result"]["supportedVersions"], ["2026-07-28"])
        call = {"name": "find_products", "arguments": {"message": "a mug"}}
        self.assertEqual(answer(request("tools/call", META | call))["result"]["resultType"], "complete")
        self.assertLessEqual(
            {"resultType", "ttlMs", "cacheScope"}, answer(request("tools/list", META))["result"].keys()
        )
        self.assertEqual(list(answer(request("tools/list"))["result"]), ["tools"])

    def test_an_unknown_version_is_told_the_known_ones(self):
        error = answer(request("tools/list", {"_meta": {VERSION_KEY: "2099", CAPABILITIES_KEY: {}}}))["error"]
        self.assertEqual((error["code"], error["data"]), (-32022, {"supported": ["2026-07-28"], "requested": "2099"}))

    def test_each_fault_has_its_code(self):
        cases = [
            (b"{", -32700),
            ([], -32600),
            (7, -32600),
            (request("ping") | {"id": None}, -32600),
            (request("ping") | {"jsonrpc": "1.0"}, -32600),
            (request(["ping"]), -32600),
            (request("resources/list"), -32601),
            (request("ping", META), -32601),
            (request("tools/list", []), -32602),
            (request("tools/list", {"_meta": {VERSION_KEY: "2026-07-28"}}), -32602),
            (request("server/discover"), -32602),
            (request("initialize"), -32602),
            (request("tools/call", {"name": ["buy"]}), -32602),
            (request("tools/call", {"name": "undo", "arguments": 3}), -32602),
        ]
        for message, code in cases:
            self.assertEqual(answer(message)["error"]["code"], code, message)

    def test_an_id_that_cannot_be_read_is_left_out_or_null_by_revision(self):
        openings = [(request("ping"), "absent"), (request("tools/list", META), "absent")]
        for revision, told in {"2025-11-25": "absent", "2025-06-18": None, "2024-11-05": None}.items():
            openings.append((request("initialize", {"protocolVersion": revision}), told))
        for opening, told in openings:
            protocol = Protocol(toolbox())
            protocol.answer(encoded(opening))
            for line in b"{", b"7", b"x" * (MAX_REQUEST_BYTES + 1), encoded(request("ping") | {"id": None}):
                self.assertEqual(protocol.answer(line).get("id", "absent"), told, opening)
            self.assertEqual(protocol.answer(encoded(request("nothing") | {"id": 0}))["id"], 0)

    def test_a_whole_number_may_be_written_with_a_point(self):
        call = {"name": "find_products", "arguments": {"message": "boots", "top_k": 3.0}}
        self.assertEqual(len(answer(request("tools/call", call))["result"]["structuredContent"]["products"]), 3)

    def test_undo_is_destructive_only_with_memory_on(self):
        for shopper, destroys in (None, False), ("ann", True):
            (undo,) = (tool for tool in Toolbox(demo_finder, shopper).definitions() if tool["name"] == "undo")
            self.assertEqual(undo["annotations"]["destructiveHint"], destroys)

    def test_bad_arguments_are_explained_to_the_model(self):
        cases = [
            ("find_products", {}, '"message" is missing'),
            ("continue_search", {"message": "red", "conversation": "x"}, "start again with find_products"),
            ("get_product", {"product_id": "x"}, "no product on offer has the id 'x'"),
        ]
        for name, arguments, reason in cases:
            result = answer(request("tools/call", {"name": name, "arguments": arguments}))["result"]
            self.assertTrue(result["isError"])
            self.assertIn(reason, result["content"][0]["text"])

    def test_the_oldest_conversation_expires(self):
        tools = toolbox()
        with mock.patch("starter.apps.mcp.tools.KEPT_CONVERSATIONS", 2):
            old, _, new = (tools.call("find_products", {"message": thing}) for thing in ("mug", "hat", "bag"))
        self.assertEqual(tools.call("continue_search", {"message": "", "conversation": new["conversation"]}), new)
        with self.assertRaisesRegex(InputError, "expired"):
            tools.call("undo", {"conversation": old["conversation"]})

    def test_the_process_outlives_bad_lines_and_answers_only_requests(self):
        notice, ping = {"jsonrpc": "2.0", "method": "notifications/initialized"}, request("ping")
        lines = [b"\xff", b"x" * (3 * MAX_REQUEST_BYTES), b"\r", notice, [notice, ping], ping]
        done = subprocess.run([*WHITTLE, "mcp"], cwd=ROOT, input=b"\n".join(map(encoded, lines)), capture_output=True)
        garbled, overlong, batch, single = map(json.loads, done.stdout.splitlines())
        self.assertEqual((garbled["error"]["code"], overlong["error"]["code"]), (-32700, -32600))
        self.assertEqual((batch, single), ([single], {"jsonrpc": "2.0", "id": 1, "result": {}}))
        self.assertEqual((done.returncode, done.stderr), (0, b""))
