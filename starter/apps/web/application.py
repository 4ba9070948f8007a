"""The routes. No conversation is held here, so any process can take any turn."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import partial
from http import HTTPStatus
from urllib.parse import quote

from ...errors import InputError
from ...finder import Finder, NotOnOffer
from ...journal.file import JournalFile
from ...language.language import Language
from ..api import memory_operations, operations
from ..api.operations import Operation, Visit
from ..api.schemas import Json, checked, schema_named
from ..live import LiveFinder
from ..notices import report
from .files import file_handlers
from .messages import Environ, Handler, Refusal, Response, json_body, json_response
from .origins import Origins, is_same_origin
from .shoppers import Identity, identity_of

LEFT_IN_A_QUERY = "%!$&'()*+,/:;=?@"  # it arrives escaped, and only what no browser would send needs more
OPERATIONS = {
    "/api/turn": operations.TURN,
    "/api/reject": operations.REJECT,
    "/api/drop": operations.DROP,
    "/api/undo": operations.UNDO,
    "/api/keep": operations.KEEP,
    "/api/more": operations.MORE,
    "/api/compare": operations.COMPARE,
    "/api/complete": operations.COMPLETE,
    "/api/click": operations.CLICK,
    "/api/why": operations.WHY,
    "/api/product": operations.PRODUCT,
}
# An operation, and what it does to the way that the shopper is known.
MEMORY_ROUTES: dict[str, tuple[str, Operation, Callable[[Identity], Identity] | None]] = {
    "/api/memory/shopper": ("GET", memory_operations.NOTHING, None),
    "/api/memory": ("GET", memory_operations.FACTS, None),
    "/api/memory/opt-in": ("POST", memory_operations.FACTS, Identity.opted_in),
    "/api/memory/correct": ("POST", memory_operations.CORRECT, None),
    "/api/memory/forget": ("POST", memory_operations.FORGET, None),
    "/api/memory/erase": ("POST", memory_operations.ERASE, Identity.opted_out),
}


class Application:
    """A WSGI application.

    `allow_origins` are the other sites that may frame the page and call the API. `remembers` offers shoppers the
    memory that `finder` was given. `journal` is a file in which to note each turn and click.
    """

    def __init__(
        self,
        finder: Finder | LiveFinder,
        *,
        allow_origins: Iterable[str] = (),
        remembers: bool = False,
        journal: str | os.PathLike[str] | None = None,
    ) -> None:
        self._source = finder
        self._remembers = remembers
        self._origins = Origins(allow_origins)
        self._journal = None if journal is None else JournalFile(journal)
        self._routes: dict[str, tuple[str, Handler]] = {
            "": ("GET", _to_the_page),
            "/healthz": ("GET", self._health),
            "/api/shop": ("GET", partial(self._operate, operations.SHOP)),
            **{route: ("GET", handler) for route, handler in file_handlers(self._language).items()},
            **{route: ("POST", partial(self._operate, operation)) for route, operation in OPERATIONS.items()},
            **{
                route: (method, partial(self._remember, operation, change))
                for route, (method, operation, change) in MEMORY_ROUTES.items()
            },
        }

    def __call__(self, environ: Environ, start_response: Callable[..., object]) -> Iterable[bytes]:
        try:
            status, headers, body = self._response(environ)
        except Refusal as refusal:
            status, headers, body = refusal.response
        except InputError as error:
            status, headers, body = _error_response(error)
        length = [] if status == HTTPStatus.NOT_MODIFIED else [("Content-Length", str(len(body)))]
        start_response(f"{status.value} {status.phrase}", [*headers, *self._origins.headers(environ), *length])
        if not length:
            return iter([body])  # a server may work out a Content-Length from a list, as wsgiref does
        return [b"" if environ["REQUEST_METHOD"] == "HEAD" else body]

    def _response(self, environ: Environ) -> Response:
        route, asked = environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"]
        if route not in self._routes:
            raise Refusal(HTTPStatus.NOT_FOUND, "there is no such route; openapi.json lists them")
        if route.startswith("/api/") and not self._origins.admits(environ):
            raise Refusal(HTTPStatus.FORBIDDEN, "this origin is not allowed; see --allow-origin")
        method, handler = self._routes[route]
        allow = ("Allow", "GET, HEAD, OPTIONS" if method == "GET" else "POST, OPTIONS")
        if asked == "OPTIONS":
            return json_response({}, allow)
        if asked != method and (asked, method) != ("HEAD", "GET"):
            raise Refusal(HTTPStatus.METHOD_NOT_ALLOWED, f"this route takes {method}", allow)
        return handler(environ)

    def _finder(self) -> Finder:
        return self._source() if isinstance(self._source, LiveFinder) else self._source

    def _language(self) -> Language:
        return self._finder().floor.stock.language

    def _health(self, environ: Environ) -> Response:
        products = len(self._finder())
        problem = self._source.problem if isinstance(self._source, LiveFinder) else ""
        reason = {"reason": problem} if problem else {}
        return json_response({"status": "ok", "products": products, "stale": bool(problem)} | reason)

    def _operate(self, operation: Operation, environ: Environ) -> Response:
        """The header tells an open page when the shop has changed its language."""
        finder = self._finder()
        return json_response(self._result(operation, environ, finder), ("Whittle-Language", finder.language))

    def _remember(
        self, operation: Operation, change: Callable[[Identity], Identity] | None, environ: Environ
    ) -> Response:
        if environ["REQUEST_METHOD"] == "POST" and not self._remembers:
            raise Refusal(HTTPStatus.NOT_FOUND, "this server remembers nobody; see --memory")
        if not is_same_origin(environ):
            raise Refusal(HTTPStatus.FORBIDDEN, "a shopper's memory is open only to this server's own origin")
        facts, before = self._result(operation, environ, self._finder()), self._identity(environ)
        after = change(before) if change else before
        about = {"available": self._remembers, "known_by": after.known_by, "tag": after.tag}
        return json_response(about | facts, *(after.cookie(environ) if before.token or after.token else ()))

    def _result(self, operation: Operation, environ: Environ, finder: Finder) -> Json:
        body = json_body(environ) if environ["REQUEST_METHOD"] == "POST" else {}
        request = checked(body, schema_named(operation.request))
        return operation.run(Visit(finder, self._identity(environ).shopper, self._journal), request)

    def _identity(self, environ: Environ) -> Identity:
        return identity_of(environ) if self._remembers else Identity()


def _error_response(error: InputError) -> Response:
    """An error that names a file is the shop's to mend, and no business of the client's."""
    if error.path is None:
        code = {"code": "not_on_offer"} if isinstance(error, NotOnOffer) else {}
        return json_response({"error": error.cause} | code, status=HTTPStatus.BAD_REQUEST)
    report(error)
    return json_response({"error": "the shop cannot read one of its files"}, status=HTTPStatus.SERVICE_UNAVAILABLE)


def _to_the_page(environ: Environ) -> Response:
    """The page's addresses are relative, so under a prefix it needs its final slash."""
    last = quote(environ.get("SCRIPT_NAME", "").rpartition("/")[2], encoding="latin-1")
    query = quote(environ.get("QUERY_STRING", ""), safe=LEFT_IN_A_QUERY, encoding="latin-1")
    address = f"{last}/?{query}" if query else f"{last}/"
    return json_response({}, ("Location", address), status=HTTPStatus.PERMANENT_REDIRECT)
