"""An RSS or Atom feed as a table: a row for each item, and a column for each of its direct children."""

from __future__ import annotations

from xml.parsers import expat

from ..errors import InputError
from .config import Config
from .listings import FilePath
from .table import Row, Table, column_key, column_renames
from .text import without_controls

MAX_DEPTH = 100
_ITEM_PATHS = (["rss", "channel", "item"], ["feed", "entry"], ["RDF", "item"])
_MARKUP = ("description", "summary", "content")  # Only here are child elements part of the text.


def read_feed(text: str, path: FilePath, config: Config) -> Table:
    return _FeedReader(text, path, config).table()


class _FeedReader:
    def __init__(self, text: str, path: FilePath, config: Config) -> None:
        self._xml = text.lstrip()  # XML allows no blank line before its declaration, but shops write them.
        self._lines_skipped = text.count("\n", 0, len(text) - len(self._xml))
        self._table = Table(path, {}, [])
        self._renames = column_renames(config)
        self._open: list[str] = []  # the elements around the parser, without their prefixes
        self._item_depth = 0  # 0 outside an item
        self._cells: dict[str, str] = {}
        self._prefixed: set[str] = set()  # the cells that came with a prefix
        self._text: list[str] = []
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text.append
        self._parser.StartDoctypeDeclHandler = self._doctype

    def table(self) -> Table:
        try:
            self._parser.Parse(self._xml, True)
        except expat.ExpatError as error:
            cause = f"not well-formed XML: {expat.ErrorString(error.code)}"
            raise InputError(cause, self._table.path, error.lineno + self._lines_skipped) from None
        if not self._table.rows:
            raise InputError("no RSS <item> or Atom <entry> in this XML: is it a product feed?", self._table.path)
        return self._table

    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_skipped

    def _doctype(self, name: str, system_id: str | None, public_id: str | None, has_definitions: bool) -> None:
        if has_definitions:  # A few lines of entities can expand to gigabytes.
            raise InputError("XML that defines entities is refused: remove its DOCTYPE", self._table.path, self._line())

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._open.append(name.rpartition(":")[2])
        if len(self._open) > MAX_DEPTH:
            raise InputError(f"XML nested deeper than the limit of {MAX_DEPTH}", self._table.path, self._line())
        if self._open in _ITEM_PATHS:
            self._item_depth, self._cells, self._prefixed = len(self._open), {}, set()
            self._table.rows.append(Row(self._line(), self._cells))
        elif len(self._open) == self._item_depth + 1:
            self._text.clear()
            if attributes.get("rel", "alternate") == "alternate":
                self._text.append(attributes.get("href", ""))  # Atom's way to write a link
        elif self._item_depth:
            self._text.append(f"<{self._open[-1]}>" if self._open[self._item_depth] in _MARKUP else " ")

    def _end(self, name: str) -> None:
        if len(self._open) == self._item_depth:
            self._item_depth = 0
        elif self._item_depth and len(self._open) == self._item_depth + 1:
            self._keep(self._open[-1], without_controls("".join(self._text)).strip(), prefixed=":" in name)
        self._open.pop()

    def _keep(self, name: str, text: str, prefixed: bool) -> None:
        """The first of a name counts, except that `g:id` outranks Atom's own `id`."""
        name = self._renames.get(column_key(name), name)
        key = column_key(name)
        if key and text and (key not in self._cells or (prefixed and key not in self._prefixed)):
            self._table.headers.setdefault(key, name)
            self._cells[key] = text
            if prefixed:
                self._prefixed.add(key)
