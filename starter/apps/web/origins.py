"""Which other sites may frame the page and call the API. By default, none."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...errors import InputError
from .messages import Environ, Headers

ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
DEFAULT_PORT = re.compile(r"^(http:.*):80$|^(https:.*):443$")
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' http: https:; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; frame-ancestors 'self'"
)


class Origins:
    def __init__(self, allowed: Iterable[str]) -> None:
        self._allowed = sorted(set(map(_as_browsers_send_it, allowed)))

    def admits(self, environ: Environ) -> bool:
        return is_same_origin(environ) or environ.get("HTTP_ORIGIN") in self._allowed

    def headers(self, environ: Environ) -> Headers:
        """Those of every response. Credentials are never allowed, so another origin's calls are anonymous."""
        origin = environ.get("HTTP_ORIGIN", "")
        sharing = (
            ("Access-Control-Allow-Origin", origin),
            ("Access-Control-Allow-Headers", "Content-Type"),
            ("Access-Control-Max-Age", "3600"),
        )
        return (
            ("Content-Security-Policy", " ".join([CONTENT_POLICY, *self._allowed])),
            ("X-Content-Type-Options", "nosniff"),
            ("Referrer-Policy", "strict-origin-when-cross-origin"),
            ("Vary", "Origin"),
            *(sharing if origin in self._allowed else ()),
        )


def is_same_origin(environ: Environ) -> bool:
    """False where a browser says that another site's page made the request. Other clients say nothing."""
    if site := environ.get("HTTP_SEC_FETCH_SITE"):
        return site in ("same-origin", "none")
    origin = environ.get("HTTP_ORIGIN")
    return origin is None or origin.partition("://")[2] == environ.get("HTTP_HOST")


def _as_browsers_send_it(origin: str) -> str:
    plain = DEFAULT_PORT.sub(r"\1\2", origin.lower().removesuffix("/"))
    if not ORIGIN.fullmatch(plain):
        raise InputError(f"an origin is a scheme and a host, such as https://shop.example, not {origin!r:.100}")
    return plain
