"""Meilisearch, started on loopback with its files in a temporary folder, for as long as it is needed."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from evaluator import HarnessError
from starter import Product

from ...loopback import LOOPBACK, free_ports, is_listening
from ..labelled import DEPTH
from .documents import searched_fields

PROGRAM = "meilisearch"
INDEX = "/indexes/products"
START_SECONDS, INDEXING_SECONDS, POLL_SECONDS = 60, 3600, 0.02
IDLE_SECONDS = 2  # The server drops a connection that has been idle for five.
BATCH = 10_000  # documents in one request, which may hold 100 MB


class Answer(NamedTuple):
    ids: list[str]
    round_trip: float  # seconds, as the client saw it
    processing: float  # seconds, as the server counts them: in whole milliseconds, rounded down


def has_meilisearch() -> bool:
    return shutil.which(PROGRAM) is not None


class Meilisearch:
    """Ranks by its default rules, and then by popularity.

    Every search uses one open connection, on which `http.client` has switched off Nagle's algorithm.
    """

    def __init__(self, products: Sequence[Product]) -> None:
        self._ids = [product.id for product in products]
        self._last_used = time.monotonic()
        with ExitStack() as stack:
            port = stack.enter_context(_server())
            self._connection = stack.enter_context(closing(HTTPConnection(LOOPBACK, port, timeout=START_SECONDS)))
            self._index(products)
            self._running = stack.pop_all()

    def search(self, query: str) -> list[str]:
        return self.answer(query).ids

    def answer(self, query: str) -> Answer:
        if self._is_stale():
            self._call("GET", "/health")  # so that connecting again is not timed
        start = time.perf_counter()
        found = self._call("POST", f"{INDEX}/search", {"q": query, "limit": DEPTH, "attributesToRetrieve": ["id"]})
        round_trip = time.perf_counter() - start
        return Answer([self._ids[hit["id"]] for hit in found["hits"]], round_trip, found["processingTimeMs"] / 1000)

    def close(self) -> None:
        self._running.close()

    def _index(self, products: Sequence[Product]) -> None:
        self._finish([self._call("POST", "/indexes", {"uid": "products", "primaryKey": "id"})])
        default_rules = self._call("GET", f"{INDEX}/settings/ranking-rules")
        settings = {
            "searchableAttributes": list(searched_fields(products[0])),
            "rankingRules": [*default_rules, "popularity:desc"],
        }
        self._finish([self._call("PATCH", f"{INDEX}/settings", settings)])
        documents = [_document(number, product) for number, product in enumerate(products)]
        batches = [documents[start : start + BATCH] for start in range(0, len(documents), BATCH)]
        self._finish([self._call("POST", f"{INDEX}/documents", batch) for batch in batches])

    def _finish(self, tasks: Sequence[Any]) -> None:
        """Wait for tasks that the server has queued."""
        deadline = time.monotonic() + INDEXING_SECONDS
        for task in tasks:
            while (state := self._call("GET", f"/tasks/{task['taskUid']}"))["status"] in ("enqueued", "processing"):
                if time.monotonic() > deadline:
                    raise HarnessError(PROGRAM, f"did not finish indexing in {INDEXING_SECONDS:,} seconds")
                time.sleep(POLL_SECONDS)
            if state["status"] != "succeeded":
                raise HarnessError(PROGRAM, f"could not index the catalog: {state['error']}")

    def _call(self, method: str, path: str, body: object = None) -> Any:
        content = None if body is None else json.dumps(body).encode()
        if self._is_stale():
            self._connection.close()  # The request opens another.
        try:
            self._connection.request(method, path, content, {"Content-Type": "application/json"})
            response = self._connection.getresponse()
            text = response.read().decode()
        except (OSError, HTTPException) as error:
            raise HarnessError(PROGRAM, f"stopped answering: {error}") from error
        self._last_used = time.monotonic()
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise HarnessError(PROGRAM, f"refused {method} {path}: {text}")
        return json.loads(text)

    def _is_stale(self) -> bool:
        return time.monotonic() - self._last_used > IDLE_SECONDS


def _document(number: int, product: Product) -> dict[str, object]:
    return {"id": number, **searched_fields(product), "popularity": product.popularity or 0}


@contextmanager
def _server() -> Iterator[int]:
    """The port of a new server, which takes nothing from the settings of any other on this machine."""
    (port,) = free_ports(1)
    program = os.path.abspath(shutil.which(PROGRAM) or PROGRAM)
    command = [program, "--http-addr", f"{LOOPBACK}:{port}", "--no-analytics", "--log-level", "ERROR"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MEILI_")}
    with tempfile.TemporaryDirectory() as folder, open(Path(folder, "log"), "wb") as log:
        try:
            process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        except OSError as error:
            raise HarnessError(PROGRAM, f"did not start: {error.strerror}") from error
        try:
            _await_listening(process, port, Path(log.name))
            yield port
        finally:
            process.kill()  # Its files are about to go, so it has nothing to save.
            process.wait()


def _await_listening(process: subprocess.Popen[bytes], port: int, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if is_listening(port):
            return
        time.sleep(POLL_SECONDS)
    raise HarnessError(PROGRAM, f"did not start: {log.read_text('utf-8', 'replace').strip()[-300:]}")
