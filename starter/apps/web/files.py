"""The page's files and the OpenAPI file, read once and served from memory."""

from __future__ import annotations

from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from zlib import crc32

from ...language.language import Language
from ..api.schemas import OPENAPI
from .messages import Environ, Handler, Response
from .wording import worded_page, worded_panel

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def file_handlers(language: Callable[[], Language]) -> dict[str, Handler]:
    """By route. The page names all its scripts in a header, so that a browser need not find them import by import.

    `language` gives the shop's, which a reload of its settings may change.
    """
    paths = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES}
    preloads = ", ".join(f"<{name}>; rel=modulepreload" for name in sorted(paths) if name.startswith("scripts/"))
    page = _worded_handler(paths.pop("index.html"), worded_page, language, ("Link", preloads))
    panel = _worded_handler(paths.pop("embed.js"), worded_panel, language)
    others = {f"/{name}": _handler(path, path.read_bytes()) for name, path in paths.items()}
    return {"/": page, "/embed.js": panel, f"/{OPENAPI.name}": _handler(OPENAPI, OPENAPI.read_bytes()), **others}


def _worded_handler(
    path: Path, worded: Callable[[str, Language], str], language: Callable[[], Language], *headers: tuple[str, str]
) -> Handler:
    """Each language's version has its own ETag, so a browser's copy in another language is not taken for fresh."""
    template = path.read_text(encoding="utf-8")
    by_code: dict[str, Handler] = {}

    def handle(environ: Environ) -> Response:
        spoken = language()
        if spoken.code not in by_code:
            by_code[spoken.code] = _handler(path, worded(template, spoken).encode(), *headers)
        return by_code[spoken.code](environ)

    return handle


def _handler(path: Path, body: bytes, *headers: tuple[str, str]) -> Handler:
    tag = f'"{crc32(body):08x}"'
    common = (("Cache-Control", "no-cache"), ("ETag", tag), *headers)
    whole = Response(HTTPStatus.OK, (("Content-Type", MEDIA_TYPES[path.suffix]), *common), body)
    unchanged = Response(HTTPStatus.NOT_MODIFIED, common)

    def handle(environ: Environ) -> Response:
        return unchanged if tag in environ.get("HTTP_IF_NONE_MATCH", "") else whole

    return handle
