"""`whittle serve` over real sockets: several processes, bad and slow clients, and an export that changes."""

import copy
import io
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from contextlib import ExitStack, redirect_stderr
from pathlib import Path

from starter.apps import cli
from starter.apps.web import Application
from tests.shared import ROOT

from ..served import ask, demo_finder, encoded, fetch, serve_process, serving

ODD_VALUES = [None, True, -1, 0, 1.5, 10**40, 1e308, float("nan"), float("inf"), "", " ", "\t", "\0", "\ud800"]
ODD_VALUES += [
    "<b>",
    "(",
    "x" * 3000,
    "price",
    "around",
    "order",
    "any",
    "size",
    "answer",
    [],
    [[]],
    [None],
    {},
    {"a": 1},
]
ODD_VALUES += [[{}] * 40]
MUGS = "id,title,price\nred,Red Mug,5\nblue,Blue Mug,6\n"


def connected(server):
    return socket.create_connection(("127.0.0.1", server.server_port), timeout=60)


def received(connection):
    with connection.makefile("rb") as stream:
        head, _, body = stream.read().partition(b"\r\n\r\n")
    return int(head.split()[1]), json.loads(body)


def conversation(ports):
    """The replies to one script, with each turn sent to the next of the ports."""
    moves = [
        lambda reply: ("turn", {"message": "something to wear"}),
        lambda reply: ("turn", {"message": "2"}),
        lambda reply: ("turn", {"message": "boots, no leather"}),
        lambda reply: ("reject", {"product_id": reply["products"][0]["id"]}),
        lambda reply: ("turn", {"message": "something cheaper"}),
        lambda reply: ("drop", {"wish": reply["understood"][0]}),
        lambda reply: ("undo", {}),
    ]
    reply = {"history": None}
    for count, move in enumerate(moves):
        route, request = move(reply)
        reply = fetch(ports[count % len(ports)], f"/api/{route}", request | {"history": reply["history"]}).json
        yield reply


def places(value):
    """Every (container, key) inside a JSON value."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def damaged(request, rng):
    request = copy.deepcopy(request)
    container, key = rng.choice(list(places(request)))
    if (draw := rng.random()) < 0.1:
        del container[key]
    elif draw < 0.8:
        container[key] = rng.choice(ODD_VALUES)
    else:
        data = encoded(request)
        cut = rng.randrange(len(data))
        return data[:cut] + rng.randbytes(rng.randrange(3)) + rng.choice([b"", data[cut + 1 :]])
    return encoded(request)


class ProcessesTest(unittest.TestCase):
    def test_two_processes_in_turn_reply_as_one_does_and_log_nothing(self):
        with ExitStack() as stack:
            log = stack.enter_context(tempfile.TemporaryFile())
            environments = [os.environ | {"PYTHONHASHSEED": seed} for seed in "12"]
            ports = [stack.enter_context(serve_process(env=env, stderr=log)) for env in environments]
            alternating = list(conversation(ports))
            self.assertEqual(alternating, list(conversation(ports[:1])))
            self.assertEqual(alternating[-1]["understood"], alternating[-3]["understood"])
            self.assertEqual(os.fstat(log.fileno()).st_size, 0)

    def test_a_port_in_use_is_one_line(self):
        with socket.create_server(("127.0.0.1", 0)) as taken, redirect_stderr(io.StringIO()) as errors:
            for port in (taken.getsockname()[1], 70000):
                self.assertEqual(cli.main(["serve", "--port", str(port)]), 2)
        self.assertRegex(errors.getvalue(), r"\A(whittle: cannot listen on 127.0.0.1 port \d+: .*\n){2}\Z")

    def test_the_wsgi_module_is_set_up_by_the_environment(self):
        script = (
            "from starter.apps.wsgi import application; from tests.starter.apps.served import ask;"
            "answer = ask(application, '/api/turn', {'message': 'red mug'}, HTTP_ORIGIN='https://b.example');"
            "print(answer.json['products'][0]['price_text'])"
        )
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "shop.csv").write_text(MUGS)
            Path(folder, "shop.json").write_text('{"currency": "USD"}')
            env = {"WHITTLE_CATALOG": f"{folder}/shop.csv", "WHITTLE_CONFIG": f"{folder}/shop.json"}
            env["WHITTLE_ALLOW_ORIGIN"] = "https://a.example, https://b.example"
            output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | env, text=True)
        self.assertEqual(output, "$5\n")


class BadClientsTest(unittest.TestCase):
    def test_a_thousand_malformed_requests_bring_no_500_and_no_traceback(self):
        app, rng, statuses = Application(demo_finder()), random.Random(7), Counter()
        reply = ask(app, "/api/turn", {"message": "black boots size 9 around $150, no suede"}).json
        reply = ask(app, "/api/turn", {"message": "cheapest under 300", "history": reply["history"]}).json
        product, common = {"product_id": reply["products"][0]["id"]}, {"history": reply["history"], "top_k": 3}
        requests = {"turn": {"message": "2"} | common, "reject": product | common, "undo": common, "product": product}
        requests |= {"drop": {"wish": reply["understood"][0]} | common, "why": product | {"history": reply["history"]}}
        with serving(app) as server, redirect_stderr(io.StringIO()) as errors:
            while statuses.total() - statuses[200] < 1000:  # some damage leaves a request that is still valid
                route, request = rng.choice(list(requests.items()))
                body, method = damaged(request, rng), rng.choice(["POST"] * 30 + ["GET", "PUT", "BREW"])
                answer = fetch(server.server_port, f"/api/{route}", body, method)
                self.assertIn(answer.status, (200, 400, 405, 411), (body, errors.getvalue()))
                self.assertEqual("error" in answer.json, answer.status != 200)
                statuses[answer.status] += 1
        self.assertEqual(errors.getvalue(), "")

    def test_what_is_not_http_gets_a_reason_in_json(self):
        cases = {b"hello\r\n": 400, b"GET / HTTP/9.0\r\n": 400, b"GET /" + b"a" * 70000 + b" HTTP/1.1\r\n": 414}
        cases[b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 200] = 431
        with serving(Application(demo_finder())) as server:
            for request, expected in cases.items():
                with connected(server) as client:
                    client.sendall(request + b"\r\n")
                    status, body = received(client)
                    self.assertEqual((status, list(body)), (expected, ["error"]))

    def test_the_sender_of_a_huge_body_hears_why_it_is_refused(self):
        with serving(Application(demo_finder())) as server:
            self.assertEqual(fetch(server.server_port, "/api/turn", b" " * 20_000_000).status, 413)

    def test_stalled_clients_hold_up_nobody(self):
        with serving(Application(demo_finder()), patience=600) as server, ExitStack() as stalled:
            for _ in range(40):
                stalled.enter_context(connected(server)).sendall(b"POST /api/turn HTTP/1.1\r\n")
            self.assertEqual(fetch(server.server_port, "/healthz").status, 200)

    def test_a_trickling_client_is_cut_off(self):
        with serving(Application(demo_finder()), patience=0.2) as server, connected(server) as client:
            client.sendall(b"POST /api/turn HTTP/1.1\r\nContent-Length: 1000\r\n\r\n")
            client.settimeout(0.02)
            for _ in range(999):
                try:
                    self.assertEqual(client.recv(12), b"HTTP/1.0 408")
                    return
                except TimeoutError:
                    client.sendall(b" ")
            self.fail("the server was still listening")
