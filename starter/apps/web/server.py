"""The standard library's WSGI server, with a thread and a deadline for each connection."""

from __future__ import annotations

import io
import socket
import socketserver
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

from .application import Application
from .messages import json_response

REQUEST_SECONDS = 10.0  # for the whole request, since a client could send a byte now and then for ever


class Server(socketserver.ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, host: str, port: int, application: Application, patience: float = REQUEST_SECONDS) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.patience = patience
        super().__init__((host, port), _Handler)
        self.set_app(application)

    @property
    def url(self) -> str:
        host = f"[{self.server_name}]" if ":" in self.server_name else self.server_name
        return f"http://{host}:{self.server_port}/"

    def server_bind(self) -> None:
        """As inherited, but without looking up the host's name, which can take seconds."""
        socketserver.TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()[:2]
        self.setup_environ()


class _TimedReader(io.RawIOBase):
    def __init__(self, connection: socket.socket, seconds: float) -> None:
        self._connection = connection
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self._connection.settimeout(left)
        try:
            return self._connection.recv_into(buffer)
        finally:
            self._connection.settimeout(self._seconds)  # the response has as long again


class _Handler(WSGIRequestHandler):
    server: Server
    default_request_version = "HTTP/1.0"  # so that even a garbled request is answered with a status

    def setup(self) -> None:
        super().setup()
        self.rfile.close()
        self.rfile = io.BufferedReader(_TimedReader(self.connection, self.server.patience))

    def handle(self) -> None:
        with suppress(OSError):  # the client left, or ran out of time
            super().handle()
            # Closing with a refused body unread would reset the connection, and the client would miss the reason.
            self.connection.shutdown(socket.SHUT_WR)
            while self.rfile.read(io.DEFAULT_BUFFER_SIZE):
                pass

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """For what is not HTTP at all, which is the client's fault whatever `http.server` calls it."""
        status = HTTPStatus(code) if code < HTTPStatus.INTERNAL_SERVER_ERROR else HTTPStatus.BAD_REQUEST
        response = json_response({"error": f"the request is not usable HTTP/1: {HTTPStatus(code).phrase}"})
        self.request_version = self.default_request_version
        self.send_response(status)
        for header in (*response.headers, ("Content-Length", str(len(response.body)))):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(response.body)

    def log_message(self, format: str, *args: Any) -> None:
        """Nothing that a shopper sends is logged."""
