"""The one place where a shop's file becomes bytes or text, within a limit and without control characters."""

from __future__ import annotations

import gzip
import io
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import InputError
from .listings import FilePath
from .text import clean

MAX_BYTES = 256 * 2**20  # About half a million Shopify variants.
_BLOCK_BYTES = 2**20
_GZIP_MAGIC = b"\x1f\x8b"


@contextmanager
def opened(path: FilePath) -> Iterator[io.BufferedIOBase]:
    """A file's bytes, unpacked if it is gzip."""
    with open(path, "rb") as file:
        yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP_MAGIC) else file


def first_bytes(path: FilePath, count: int) -> bytes:
    """The start of a file, unpacked if it is gzip."""
    try:
        with opened(path) as file:
            return _up_to(count, file)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"damaged gzip file: {error}", path) from None
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None


def _up_to(count: int, file: io.BufferedIOBase) -> bytes:
    """A block at a time, since one `read` sets aside all that it is asked for, however small the file."""
    held = io.BytesIO()
    while block := file.read(min(_BLOCK_BYTES, count - held.tell())):
        held.write(block)
    return held.getvalue()


def read_bytes(path: FilePath, limit: int = MAX_BYTES) -> bytes:
    """All of a file. It is opened once, so it may be a pipe."""
    too_large = os.path.isfile(path) and os.path.getsize(path) > limit
    if too_large or len(data := first_bytes(path, limit + 1)) > limit:
        raise InputError(f"the file is larger than the limit of {limit / 2**20:g} MB", path)
    return data


def read_text(path: FilePath, encoding: str, limit: int = MAX_BYTES) -> str:
    return decoded(read_bytes(path, limit), encoding, path)


def decoded(data: bytes, encoding: str, path: FilePath) -> str:
    """As UTF-8 if no encoding is given. A byte order mark goes with the control characters, wherever it stands."""
    encoding = encoding or "utf-8"
    advice = "save it as UTF-8 text (in a spreadsheet, CSV UTF-8), or give its encoding, such as cp1252 or utf-16"
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"not {encoding} text: {advice}", path, line) from None
    if "\0" in text[:4]:  # UTF-16 without its mark is valid UTF-8.
        raise InputError(f"not {encoding} text: {advice}", path, 1)
    return clean(text)


def unpacks_too_far(path: FilePath) -> InputError:
    return InputError(f"it unpacks to more than the limit of {MAX_BYTES / 2**20:g} MB", path)
