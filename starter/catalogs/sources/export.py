"""Which kind of file some bytes are, and so which reader makes a table of them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...errors import InputError
from ..config import Config
from ..files import decoded
from ..listings import FilePath
from ..table import Table
from .archive import ZIP_MAGIC, Archive
from .delimited import read_delimited
from .feed import read_feed
from .objects import read_objects
from .workbook import WORKBOOK_PART, read_workbook

_XML = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<")  # after any byte order mark, in UTF-8 or UTF-16
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]])')
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF-": "a PDF",
    b"SQLite format 3\0": "an SQLite database",
    b"PAR1\x15": "a Parquet file",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"Rar!\x1a": "a RAR archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_OTHER_ZIPS = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "a Numbers file",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "word/document.xml": "a Word document",
}


def unzipped(data: bytes, path: FilePath) -> bytes:
    """The export in a zip. Any other file stays as it is, and so does a workbook, which is a zip too."""
    if not data.startswith(ZIP_MAGIC):
        return data
    archive = Archive(data, path)
    is_a_document = any(part in archive.names for part in (WORKBOOK_PART, *_OTHER_ZIPS))
    return data if is_a_document else archive.only_export()


def table_in(data: bytes, path: FilePath, config: Config, known: Iterable[str]) -> Table:
    """`known` are the names by which a row is recognised as the header."""
    for magic, kind in _OTHER_KINDS.items():
        if data.startswith(magic):
            raise _unsupported(kind, path)
    if data.startswith(ZIP_MAGIC):
        archive = Archive(data, path)
        if WORKBOOK_PART in archive.names:
            return read_workbook(archive, config, known)
        kinds = (kind for part, kind in _OTHER_ZIPS.items() if part in archive.names)
        raise _unsupported(next(kinds, "a zip within a zip"), path)
    if _XML.match(data):
        return read_feed(data, path, config)
    text = decoded(data, config.encoding, path)
    return read_objects(text, path, config) if _JSON.match(text) else read_delimited(text, path, config, known)


def _unsupported(kind: str, path: FilePath) -> InputError:
    return InputError(f"this is {kind}, which is not supported: save the products as CSV UTF-8 or as .xlsx", path)
