"""An XML parser with the guards that a feed and a workbook both need."""

from __future__ import annotations

from collections.abc import Callable
from xml.parsers import expat

from ...errors import InputError
from ..listings import FilePath

MAX_DEPTH = 100


class XmlReader:
    """Calls `start` and `end` with each element's name as it is written. Character data collects in `text`."""

    def __init__(self, path: FilePath, encoding: str | None = None, lines_skipped: int = 0) -> None:
        """An `encoding` overrules the one that the document declares."""
        self.open: list[str] = []  # the elements around the parser, without their prefixes
        self.text: list[str] = []
        self._path, self._lines_skipped = path, lines_skipped
        self._parser = expat.ParserCreate(encoding)
        self._parser.buffer_text = True
        self._parser.CharacterDataHandler = self.text.append
        self._parser.StartDoctypeDeclHandler = self._doctype

    @property
    def line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_skipped

    def read(
        self, data: bytes, start: Callable[[str, dict[str, str]], None], end: Callable[[str], None] = lambda name: None
    ) -> None:
        def opening(name: str, attributes: dict[str, str]) -> None:
            self.open.append(name.rpartition(":")[2])
            if len(self.open) > MAX_DEPTH:
                raise InputError(f"XML nested deeper than the limit of {MAX_DEPTH}", self._path, self.line)
            start(name, attributes)

        def closing(name: str) -> None:
            end(name)
            self.open.pop()

        self._parser.StartElementHandler = opening
        self._parser.EndElementHandler = closing
        try:
            self._parser.Parse(data, True)
        except expat.ExpatError as error:
            cause = f"not well-formed XML: {expat.ErrorString(error.code)}"
            raise InputError(cause, self._path, error.lineno + self._lines_skipped) from None

    def _doctype(self, name: str, system_id: str | None, public_id: str | None, has_definitions: bool) -> None:
        if has_definitions:  # A few lines of entities can expand to gigabytes.
            raise InputError("XML that defines entities is refused: remove its DOCTYPE", self._path, self.line)
