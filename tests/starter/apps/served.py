"""A small shop, and three ways to reach it: as a WSGI application, on a server's thread, and as a process."""

import io
import json
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from wsgiref.util import setup_testing_defaults

from starter import Finder
from starter.apps.options import DEMO_SHOP
from starter.apps.web.server import Server
from tests.shared import ROOT

WHITTLE = [sys.executable, "-m", "starter"]


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@cache
def demo_finder():
    return Finder(DEMO_SHOP, config={"currency": "USD"})


def memory_file(test):
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    return Path(folder.name, "shoppers.db")


def remembering_finder(test):
    return Finder(DEMO_SHOP, memory=memory_file(test))


def encoded(body):
    return body if isinstance(body, bytes) else json.dumps(body).encode()


def ask(application, route, body=None, **environ):
    """A GET, or with a body a POST. Keywords go into the environ."""
    data = b"" if body is None else encoded(body)
    given = {"REQUEST_METHOD": "GET" if body is None else "POST", "CONTENT_LENGTH": str(len(data))}
    environ = given | {"PATH_INFO": route, "SCRIPT_NAME": "", "wsgi.input": io.BytesIO(data)} | environ
    setup_testing_defaults(environ)
    started = []
    content = b"".join(application(environ, lambda *arguments: started.extend(arguments)))
    return Answer(int(started[0][:3]), dict(started[1]), content)


def fetch(port, route, body=None, method=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        method = method or ("GET" if body is None else "POST")
        connection.request(method, route, None if body is None else encoded(body), headers or {})
        response = connection.getresponse()
        return Answer(response.status, dict(response.headers), response.read())


@contextmanager
def serving(application, **options):
    with Server("127.0.0.1", 0, application, **options) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serve_process(*arguments, **options):
    """`whittle serve` on a free port, which it yields."""
    command = [*WHITTLE, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield int(process.stdout.readline().partition("127.0.0.1:")[2].partition("/")[0])
        finally:
            process.terminate()
