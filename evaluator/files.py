"""Reading JSON Lines, and writing files whole or not at all."""

import gzip
import json
import os
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from .errors import HarnessError

Row = dict[str, Any]

MAX_LINE_BYTES = 16 * 2**20
GZIP_LEVEL = 3  # Several times quicker than the default, for files a fifth larger.


def read_rows(path: Path) -> Iterator[tuple[int, Row]]:
    """Each object of a `.jsonl` or `.jsonl.gz` file, with its line number."""
    empty = True
    for number, line in _lines(path):
        if text := _decoded(line, path, number):
            empty = False
            yield number, _parsed(text, path, number)
    if empty:
        raise HarnessError(path, "the file is empty", 1)


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    number = None
    try:
        with gzip.open(path) if _is_gzip(path) else path.open("rb") as stream:
            for number in count(1):
                if not (line := stream.readline(MAX_LINE_BYTES + 1)):
                    return
                if len(line) > MAX_LINE_BYTES:
                    raise HarnessError(path, f"the line is longer than {MAX_LINE_BYTES // 2**20} MiB", number)
                yield number, line
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise HarnessError(path, "the gzip data is truncated or damaged", number) from error
    except OSError as error:
        raise HarnessError(path, f"cannot read: {error.strerror}", number) from error


def _decoded(line: bytes, path: Path, number: int) -> str:
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError as error:
        raise HarnessError(path, "not UTF-8 text; save the file as UTF-8", number) from error


def _parsed(text: str, path: Path, number: int) -> Row:
    try:
        row = json.loads(text)
    except json.JSONDecodeError as error:
        detail = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        cause = f"not one whole JSON object ({detail}); each line must hold one, and end in LF or CRLF"
        raise HarnessError(path, cause, number) from error
    except (ValueError, RecursionError) as error:
        raise HarnessError(path, "a number is too long or the nesting too deep", number) from error
    if not isinstance(row, dict):
        raise HarnessError(path, "not a JSON object; each line must hold one", number)
    return row


def _is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes replace `path` only if the block ends without an error."""
    try:
        is_special = path.exists() and not path.is_file()  # Such as /dev/null, which must stay what it is.
        with path.open("wb") if is_special else _draft_of(Path(os.path.realpath(path))) as stream:
            yield stream
    except OSError as error:
        raise HarnessError(path, f"cannot write: {error.strerror}") from error


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    """Stream rows to a `.jsonl` or `.jsonl.gz` file. The same rows give the same bytes."""
    lines = (json.dumps(row).encode() + b"\n" for row in rows)
    with replacing(path) as stream:
        if _is_gzip(path):
            with gzip.GzipFile("", "wb", GZIP_LEVEL, stream, mtime=0) as packed:
                packed.writelines(lines)
        else:
            stream.writelines(lines)
