"""A zip's members, unpacked within the size limit."""

from __future__ import annotations

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from ...errors import InputError
from ..files import MAX_BYTES, unpacks_too_far
from ..listings import FilePath

ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")  # the second starts an empty one
_EXPORT_ENDINGS = (".csv", ".tsv", ".xlsx", ".xml", ".json", ".jsonl", ".ndjson")
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # `zipfile` unpacks the others with no cap on memory
_IS_ENCRYPTED = 1  # a bit of a member's flags
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


class Archive:
    """Each member states its size, and no more than that is unpacked. So a zip past the limit costs nothing."""

    def __init__(self, data: bytes, path: FilePath) -> None:
        self.path = path
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self.damaged(error) from None
        self.names = set(self._zip.namelist())

    def read(self, *names: str) -> list[bytes]:
        """These members, which together must lie within the limit. One that is missing is empty."""
        members = [self._zip.getinfo(name) if name in self.names else None for name in names]
        if sum(member.file_size for member in members if member) > MAX_BYTES:
            raise unpacks_too_far(self.path)
        return [self._unpacked(member) if member else b"" for member in members]

    def only_export(self) -> bytes:
        """The one file that can be an export. Pictures, a note and a Mac's hidden files may lie beside it."""
        files = sorted(name for name in self.names if not name.endswith("/") and not _is_hidden(name))
        by_ending = ([name for name in files if name.lower().endswith(end)] for end in (_EXPORT_ENDINGS, ".txt"))
        exports = next(filter(None, by_ending), files)
        if len(exports) != 1:
            found = f"{len(exports):,} files ({', '.join(exports):.300})" if exports else "no file"
            raise InputError(f"this zip holds {found}, and it must hold one export: unpack it", self.path)
        return self.read(exports[0])[0]

    def damaged(self, cause: object) -> InputError:
        return InputError(f"this zip or workbook is damaged or cut short ({cause})", self.path)

    def _unpacked(self, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & _IS_ENCRYPTED or member.compress_type not in _BOUNDED_METHODS:
            raise InputError("this zip has a password or an unusual compression: unpack it", self.path)
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE as error:
            raise self.damaged(error) from None


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) for part in PurePosixPath(name).parts)
