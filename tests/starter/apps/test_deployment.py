"""The commands and blocks of docs/deploying.md, run as written but for ports and paths, with two workers."""

import json
import os
import re
import shlex
import signal
import ssl
import subprocess
import time
import unittest
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection

from ablations.loopback import LOOPBACK, free_ports
from ablations.speed.load_stack import installed, listening_stack
from starter import Finder
from starter.apps.options import DEMO_SHOP
from starter.catalog_index.cache import family_of
from starter.catalogs.config import Config
from starter.indexing.build import build_index
from starter.indexing.files import builder_lock
from tests.shared import ROOT
from tests.starter.toys import FolderTest

from .live_case import DEADLINE_SECONDS, mugs, rename_into_place, wait_until
from .served import Answer

GUIDE = (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
MISSING = [name for name in ("nginx", "gunicorn", "openssl") if not installed(name)]
HABIT = {"message": "I never wear wool"}
LOGIN = """
import shop

def application(environ, start_response):
    environ["REMOTE_USER"] = {"session=a": "ada", "session=b": "ben"}.get(environ.get("HTTP_COOKIE"))
    return shop.application(environ, start_response)
"""


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)


def command_with(word):
    (line,) = [line for block in blocks("sh") for line in block.splitlines() if word in line]
    return line


@unittest.skipIf(MISSING, f"not installed: {', '.join(MISSING)}")
class DeploymentTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.export = self.folder / "products_export.csv"
        self.export.write_text(mugs(6))
        self.running = ExitStack()
        self.addCleanup(self.running.close)

    def deploy(self, *flags, application="starter.apps.wsgi:application"):
        inner, self.port, self.https_port = free_ports(3)
        ours = {
            "127.0.0.1:8000": f"{LOOPBACK}:{inner}",
            "127.0.0.1:8080": f"{LOOPBACK}:{self.port}",
            "listen 443": f"listen {LOOPBACK}:{self.https_port}",
            "/etc/ssl/whittle": str(self.folder),
            "starter.apps.wsgi:application": application,
        }
        texts = command_with("gunicorn --workers"), "".join(blocks("nginx"))
        command, site = (re.sub("|".join(map(re.escape, ours)), lambda found: ours[found[0]], text) for text in texts)
        variable, *gunicorn = shlex.split(command)
        gunicorn += ["--env", variable, "--chdir", str(self.folder), *flags]
        self.make_a_certificate()
        self.stack = self.running.enter_context(listening_stack(gunicorn, inner, site, self.port))
        wait_until(lambda: len(self.stack.workers()) == 2)

    def make_a_certificate(self):
        command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=whittle"
        command += f" -addext subjectAltName=IP:{LOOPBACK} -keyout privkey.pem -out fullchain.pem"
        subprocess.run([installed("openssl"), *command.split()], cwd=self.folder, check=True, capture_output=True)

    @contextmanager
    def only_worker(self, number):
        """The other is paused, so that it is known who answers."""
        other = self.stack.workers()[1 - number % 2]
        os.kill(other, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(other, signal.SIGCONT)

    def ask(self, worker, route, body=None, cookie="", https=False):
        if https:
            trusting = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
            connection = HTTPSConnection(LOOPBACK, self.https_port, timeout=DEADLINE_SECONDS, context=trusting)
        else:
            connection, route = HTTPConnection(LOOPBACK, self.port, timeout=DEADLINE_SECONDS), f"/finder{route}"
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        with self.only_worker(worker), closing(connection):
            connection.request(method, route, data, {"Cookie": cookie} if cookie else {})
            response = connection.getresponse()
            answer = Answer(response.status, dict(response.headers), response.read())
        self.assertEqual(answer.status, 200, answer.body)
        return answer

    def healths(self):
        answers = [self.ask(worker, "/healthz").json for worker in (0, 1)]
        return [(answer["products"], answer["stale"]) for answer in answers]

    def log(self):
        return self.stack.gunicorn_log.read_text("utf-8")

    def test_a_conversation_across_workers_and_a_cookie_over_https(self):
        self.export.write_bytes(DEMO_SHOP.read_bytes())
        self.deploy("--env", "WHITTLE_MEMORY=shoppers.db")
        chat, history = Finder(self.export).start(), None
        for worker, message in enumerate(["boots", "black, size 9", "no leather", "something cheaper"]):
            reply, expected = (
                self.ask(worker, "/api/turn", {"message": message, "history": history}).json,
                chat.say(message),
            )
            self.assertEqual([product["id"] for product in reply["products"]], [m.id for m in expected.products])
            self.assertEqual((history := reply["history"]), json.loads(json.dumps(chat.history)))

        cookie, *attributes = self.ask(0, "/api/memory/opt-in", {}, https=True).headers["Set-Cookie"].split("; ")
        self.assertRegex(cookie, r"\A__Host-whittle=[0-9a-f]{64}\Z")
        self.assertEqual(set(attributes), {"Secure", "HttpOnly", "SameSite=Strict", "Path=/", "Max-Age=34560000"})
        self.ask(1, "/api/turn", HABIT, cookie, https=True)
        memory = self.ask(0, "/api/memory", None, cookie, https=True).json
        self.assertEqual((memory["known_by"], len(memory["facts"])), ("cookie", 1))
        self.assertIsNone(self.ask(1, "/api/memory", None, cookie).json["known_by"])

    def test_a_shopper_known_by_login(self):
        (wrapper,) = [block for block in blocks("python") if "whittle.shopper" in block]
        (self.folder / "shop.py").write_text(wrapper)
        (self.folder / "login.py").write_text(LOGIN)
        self.deploy(application="login:application")
        self.ask(0, "/api/turn", HABIT, "session=a")
        memories = [self.ask(1, "/api/memory", None, cookie).json for cookie in ("session=a", "session=b", "")]
        known = [(memory["known_by"], len(memory["facts"])) for memory in memories]
        self.assertEqual(known, [("login", 1), ("login", 0), (None, 0)])
        self.assertEqual(len(Finder(self.export, memory=self.folder / "shoppers.db").facts("ada")), 1)

    def assert_both_refuse_and_then_accept(self):
        rename_into_place(self.export, mugs(2))
        wait_until(lambda: self.log().count("keeping the old catalog") == 2)  # with no request to prompt them
        self.assertEqual(self.healths(), [(6, True)] * 2)
        subprocess.run(shlex.split(command_with("touch")), cwd=self.folder, check=True)
        wait_until(lambda: self.healths() == [(2, False)] * 2)
        self.assertEqual(self.log().count("keeping the old catalog"), 2)

    def test_both_workers_reload(self):
        self.deploy()
        self.assertEqual(self.healths(), [(6, False)] * 2)
        self.assert_both_refuse_and_then_accept()
        rename_into_place(self.export, mugs(3))
        wait_until(lambda: self.healths() == [(3, False)] * 2)

    def test_both_workers_reload_after_a_preload(self):
        build_index(self.export, Config())
        self.deploy("--preload")
        self.assert_both_refuse_and_then_accept()

    def test_workers_that_wait_for_an_index_outlast_the_timeout(self):
        build_index(self.export, Config())  # so that the export is kept indexed, small as it is
        self.export.write_text(mugs(7))
        with builder_lock(family_of(self.export, Config()), on_waiting=self.fail):
            self.deploy("--timeout", "1")
            time.sleep(2.5)
            self.assertNotIn("WORKER TIMEOUT", self.log())
            self.assertEqual(len(self.stack.workers()), 2)
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=DEADLINE_SECONDS)) as connection:
            connection.request("GET", "/finder/healthz")
            self.assertEqual(json.load(connection.getresponse())["products"], 7)
