"""An RSS or Atom feed as a table: a row for each item, and a column for each of its direct children."""

from __future__ import annotations

import json
import re

from ...errors import InputError
from ..config import Config
from ..files import decoded
from ..listings import FilePath
from ..table import REPEATABLE, XML, Row, Table, column_key, column_renames
from ..text import clean
from .markup import XmlReader

_ITEM_PATHS = (["rss", "channel", "item"], ["feed", "entry"], ["RDF", "item"])
_MARKUP = ("description", "summary", "content")  # Only here are child elements part of the text.
_IN_PARTS = ("structured_title", "structured_description", "product_detail")  # Their children become a JSON object.
_LEADING_SPACE = re.compile(rb"(?:\s|\xef\xbb\xbf)*")  # XML allows none before its declaration, but shops write it.
_CONTROLS = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0b\x0c\x0e-\x1f]")  # nor any of these
_OTHER_ROOTS = {
    "html": "a web page",
    "urlset": "a sitemap",
    "sitemapindex": "a sitemap",
    "yml_catalog": "a Yandex YML feed",
    "SHOP": "a Heureka feed",
    "BMECAT": "a BMEcat catalog",
    "Workbook": "an Excel 2003 XML file",
    "prestashop": "a reply of PrestaShop's web service",
}


def read_feed(data: bytes, path: FilePath, config: Config) -> Table:
    """The parser finds the encoding, unless the settings give it."""
    if config.encoding:
        data = decoded(data, config.encoding, path).encode()
    space = _LEADING_SPACE.match(data)
    skipped = space[0] if space else b""
    data = data[len(skipped) :]
    if b"\0" not in data[:4]:  # In UTF-16, such a byte is half of a letter.
        data = _CONTROLS.sub(b"", data)
    xml = XmlReader(path, "utf-8" if config.encoding else None, skipped.count(b"\n"))
    return _FeedReader(xml, path, config).table(data)


class _FeedReader:
    def __init__(self, xml: XmlReader, path: FilePath, config: Config) -> None:
        self._xml = xml
        self._table = Table(path, {}, [], kind=XML)
        self._renames = column_renames(config)
        self._item_depth = 0  # 0 outside an item
        self._cells: dict[str, str] = {}
        self._prefixed: set[str] = set()  # the cells that came with a prefix
        self._parts: dict[str, str] = {}  # of the cell being read

    def table(self, data: bytes) -> Table:
        try:
            self._xml.read(data, self._start, self._end)
        except InputError:
            raise
        except (LookupError, ValueError):  # The parser lacks the declared encoding.
            raise InputError('give the encoding that this XML declares as "encoding"', self._table.path, 1) from None
        if not self._table.rows:
            raise InputError("no RSS <item> or Atom <entry> in this XML: is it a product feed?", self._table.path)
        return self._table

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        around, text = self._xml.open, self._xml.text
        if len(around) == 1 and (kind := _OTHER_ROOTS.get(around[0])):
            cause = f"this is {kind}, which is not supported: a product feed is RSS or Atom with Google's fields"
            raise InputError(cause, self._table.path)
        if around in _ITEM_PATHS:
            self._item_depth, self._cells, self._prefixed = len(around), {}, set()
            self._table.rows.append(Row(self._xml.line, self._cells))
        elif len(around) == self._item_depth + 1:
            self._parts.clear()
            text.clear()
            if attributes.get("rel", "alternate") == "alternate":
                text.append(attributes.get("href", ""))  # Atom's way to write a link
        elif self._item_depth:
            text.append(f"<{around[-1]}>" if around[self._item_depth] in _MARKUP else " ")

    def _end(self, name: str) -> None:
        around, depth = self._xml.open, len(self._xml.open) - self._item_depth
        if not self._item_depth:
            return
        if depth == 0:
            self._item_depth = 0
        elif depth == 1:
            cell = json.dumps(self._parts) if self._parts else self._taken_text()
            self._keep(around[-1], cell, prefixed=":" in name)
        elif depth == 2 and around[-2] in _IN_PARTS:
            self._parts[around[-1]] = self._taken_text()

    def _taken_text(self) -> str:
        text = clean("".join(self._xml.text)).strip()
        self._xml.text.clear()
        return text

    def _keep(self, name: str, text: str, prefixed: bool) -> None:
        """The first of a name counts, except that `g:id` outranks Atom's own `id`."""
        name = self._renames.get(column_key(name), name)
        key = column_key(name)
        if not (key and text):
            return
        self._table.headers.setdefault(key, name)
        if key in REPEATABLE:
            self._cells[key] = f"{self._cells.get(key, '')}\n{' '.join(text.split())}".lstrip()
        elif key not in self._cells or (prefixed and key not in self._prefixed):
            self._cells[key] = text
        if prefixed:
            self._prefixed.add(key)
