"""JSON-RPC for the Model Context Protocol, in both its eras. Each request is answered in the era that it shows."""

from __future__ import annotations

import json
from collections.abc import Callable

from ...errors import InputError
from ..api.schemas import MAX_REQUEST_BYTES, Json, parsed
from ..version import VERSION
from .tools import Toolbox

STATELESS_VERSIONS = ("2026-07-28",)  # named in every request's `_meta`
HANDSHAKE_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")  # agreed by `initialize`
NULL_ID_VERSIONS = HANDSHAKE_VERSIONS[1:]  # their schemas require an error to have an id, and later ones forbid null
VERSION_KEY, CAPABILITIES_KEY, SERVER_KEY = (
    f"io.modelcontextprotocol/{name}" for name in ("protocolVersion", "clientCapabilities", "serverInfo")
)
PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
UNSUPPORTED_VERSION = -32022
CACHING = {"ttlMs": 3_600_000, "cacheScope": "private"}  # the tools depend on how the server was launched


class ProtocolError(Exception):
    def __init__(self, code: int, message: str, **data: object) -> None:
        super().__init__(message)
        self.error = {"code": code, "message": message} | ({"data": data} if data else {})


class Protocol:
    def __init__(self, toolbox: Toolbox) -> None:
        self._toolbox = toolbox
        self._revision = STATELESS_VERSIONS[0]  # the one that the client last showed
        self._identity = {"name": "whittle", "version": VERSION}
        self._handshake_methods: dict[str, Callable[[Json], Json]] = {
            "initialize": self._initialize,
            "ping": lambda params: {},
            "tools/list": self._list,
            "tools/call": self._call,
        }
        self._stateless_methods: dict[str, Callable[[Json], Json]] = {
            "server/discover": lambda params: {"supportedVersions": STATELESS_VERSIONS} | self._offer() | CACHING,
            "tools/list": lambda params: self._list(params) | CACHING,
            "tools/call": self._call,
        }

    def answer(self, line: bytes) -> Json | list[Json] | None:
        """None where no answer is due."""
        if len(line) > MAX_REQUEST_BYTES:
            reason = f"a message must be at most {MAX_REQUEST_BYTES:,} bytes"
            return self._failure(ProtocolError(INVALID_REQUEST, reason))
        try:
            message = parsed(line)
        except InputError as error:
            return self._failure(ProtocolError(PARSE_ERROR, str(error)))
        if isinstance(message, list) and message:  # a batch, which revision 2025-03-26 allows
            return list(filter(None, map(self._response, message))) or None
        return self._response(message)

    def _response(self, message: object) -> Json | None:
        fields = message if isinstance(message, dict) else {}
        request_id = fields["id"] if type(fields.get("id")) in (str, int) else None
        method = fields.get("method")
        if (isinstance(method, str) and "id" not in fields) or (method is None and fields.keys() & {"result", "error"}):
            return None  # a notification or a response
        try:
            if fields.get("jsonrpc") != "2.0" or request_id is None or not isinstance(method, str):
                raise ProtocolError(INVALID_REQUEST, 'a request needs "jsonrpc": "2.0", an "id" and a "method"')
            return {"jsonrpc": "2.0", "id": request_id, "result": self._result(method, _object(fields, "params"))}
        except ProtocolError as error:
            return self._failure(error, request_id)

    def _failure(self, error: ProtocolError, request_id: object = None) -> Json:
        """An id that could not be read is left out, or else is null, as in plain JSON-RPC."""
        response = {"jsonrpc": "2.0", "id": request_id, "error": error.error}
        if request_id is None and self._revision not in NULL_ID_VERSIONS:
            del response["id"]
        return response

    def _result(self, method: str, params: Json) -> Json:
        meta = _object(params, "_meta")
        stateless = method == "server/discover" or (VERSION_KEY in meta and method != "initialize")
        if stateless:
            _check_envelope(meta)
            self._revision = meta[VERSION_KEY]
        methods = self._stateless_methods if stateless else self._handshake_methods
        if method not in methods:
            raise ProtocolError(NO_SUCH_METHOD, f"there is no method {method!r:.100}")
        result = methods[method](params)
        return result | {"resultType": "complete", "_meta": {SERVER_KEY: self._identity}} if stateless else result

    def _initialize(self, params: Json) -> Json:
        asked = params.get("protocolVersion")
        if not isinstance(asked, str):
            raise ProtocolError(INVALID_PARAMS, 'initialize needs a "protocolVersion"')
        self._revision = asked if asked in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[0]
        return {"protocolVersion": self._revision, "serverInfo": self._identity} | self._offer()

    def _offer(self) -> Json:
        return {"capabilities": {"tools": {}}, "instructions": self._toolbox.instructions()}

    def _list(self, params: Json) -> Json:
        return {"tools": self._toolbox.definitions()}

    def _call(self, params: Json) -> Json:
        """Bad arguments are the tool's error and not the protocol's, so that the model sees them and can try again."""
        name = params.get("name")
        if not isinstance(name, str) or name not in self._toolbox.tools:
            raise ProtocolError(INVALID_PARAMS, f"the tools are {', '.join(self._toolbox.tools)}")
        try:
            result = self._toolbox.call(name, _object(params, "arguments"))
        except InputError as error:
            return {"content": [{"type": "text", "text": str(error)}], "isError": True}
        text = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
        return {"content": [{"type": "text", "text": text}], "structuredContent": result, "isError": False}


def _check_envelope(meta: Json) -> None:
    version = meta.get(VERSION_KEY)
    if isinstance(version, str) and version not in STATELESS_VERSIONS:
        raise ProtocolError(
            UNSUPPORTED_VERSION, "Unsupported protocol version", supported=STATELESS_VERSIONS, requested=version
        )
    if not isinstance(version, str) or not isinstance(meta.get(CAPABILITIES_KEY), dict):
        raise ProtocolError(INVALID_PARAMS, f'"_meta" needs {VERSION_KEY} and {CAPABILITIES_KEY}')


def _object(fields: Json, name: str) -> Json:
    value = fields.get(name)
    if value is not None and not isinstance(value, dict):
        raise ProtocolError(INVALID_PARAMS, f'"{name}" must be an object')
    return value or {}
