"""Catalog text made plain, so that it is safe to print and holds only what a shopper would see."""

from __future__ import annotations

import html
import re
import unicodedata
from urllib.parse import urlsplit

# Controls that count as white space are left to `str.split`. Zero-width joiners stay: Persian and emoji need them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_TERMINAL_COMMAND = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\x07\x1b\n\t,\"]*(?:\x07|\x1b\\))")
_ENTITY = re.compile(r"&#?\w{1,31};")  # With its semicolon only, or "R&D&copy" would gain a ©.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_TAG_END = r"""(?:[^<>"]*(?:"[^"]*"[^<>"]*)*|[^<>]*)>"""
_BLOCK = re.compile(
    r"</?(?:p|div|br|hr|li|[oud]l|d[dt]|h[1-6]|tr|table|blockquote|pre|section|article|header|footer|figure)\b"
    + _TAG_END,
    re.IGNORECASE,
)
_USUAL_ADDRESS = re.compile(r"https?://[A-Za-z0-9.-]+/\S*")
_CELL = re.compile(r"</t[dh]>", re.IGNORECASE)
_TAG = re.compile(r"<[/!?]?[A-Za-z]" + _TAG_END)


def without_controls(text: str) -> str:
    """The text without terminal commands, direction overrides and other invisible characters."""
    return _UNPRINTABLE.sub("", _TERMINAL_COMMAND.sub("", text) if "\x1b" in text else text)


def clean(text: str) -> str:
    """Without control characters, and with each accented letter spelt as one character."""
    return unicodedata.normalize("NFC", without_controls(text))


def one_line(text: str) -> str:
    """The text with entities such as `&amp;` spelt out, and single spaces between its words."""
    if "&" in text:  # An entity can spell a control character.
        text = without_controls(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    return " ".join(text.split())


def plain_line(text: str) -> str:
    """A title or a label on one line. It is taken for markup only if it closes a tag or breaks a line."""
    is_markup = "<" in text and ("</" in text or "<br" in text)
    return " ".join(plain_text(text).split()) if is_markup else one_line(text)


def plain_text(markup: str) -> str:
    """What a browser would show, with a line for each block. Text that has no blocks keeps its own lines."""
    markup = _CELL.sub(" ", _UNSEEN.sub("", markup))
    blocks = _BLOCK.split(markup)
    lines = filter(str.strip, blocks if len(blocks) > 1 else markup.splitlines())
    return "\n".join(filter(None, [one_line(_TAG.sub("", line) if "<" in line else line) for line in lines]))


def web_address(text: str) -> str:
    """The address if it is http(s), and otherwise nothing: a `javascript:` link would run in the shop's page."""
    if _USUAL_ADDRESS.fullmatch(text):  # which is many times quicker to tell
        return text
    try:
        parts = urlsplit(text)
    except ValueError:
        return ""
    return "%20".join(text.split()) if parts.scheme in ("http", "https") and parts.hostname else ""


def split_list(text: str, separators: str = ",") -> tuple[str, ...]:
    """The distinct items of a list, in order. A backslash makes the separator after it literal."""
    if not text:
        return ()
    if "\\" in text or len(separators) > 1:
        items = [re.sub(rf"\\(?=[{separators}])", "", item) for item in re.split(rf"(?<!\\)[{separators}]", text)]
    else:
        items = text.split(separators)
    return tuple(dict.fromkeys(filter(None, map(str.strip, items))))
