"""Calls a WSGI application in this process, and keeps its cookie as a browser would."""

import io
import json
from typing import NamedTuple
from wsgiref.headers import Headers
from wsgiref.util import setup_testing_defaults


class Response(NamedTuple):
    status: int
    headers: Headers
    body: bytes

    def json(self):
        return json.loads(self.body)


class Client:
    def __init__(self, application):
        self.application = application
        self.cookie = ""

    def call(self, route, request=None, environ=()):
        """The response to a route such as "POST /api/turn"."""
        method, path = route.split()
        body = b"" if request is None else json.dumps(request).encode()
        environ = {
            "REQUEST_METHOD": method,
            "SCRIPT_NAME": "",
            "PATH_INFO": path,
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_COOKIE": self.cookie,
            "wsgi.input": io.BytesIO(body),
            **dict(environ),
        }
        setup_testing_defaults(environ)
        started = []
        content = b"".join(self.application(environ, lambda *start: started.extend(start)))
        status, headers = int(started[0].split()[0]), Headers(list(started[1]))
        self.cookie = headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return Response(status, headers, content)
