"""Journal files to entries, a line at a time. A damaged line costs only itself."""

from __future__ import annotations

import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from ..catalogs.files import opened
from ..errors import InputError
from .entries import CLICK, TURN, VERSION, Click, Turn

LONGEST_LINE = 2**20  # bytes
LONGEST_NAME = 1000  # characters in an id, a move, a facet or an answer
LARGEST_NUMBER = 10**9
YEARS = range(2000, 2200)
FAULTS_KEPT = 5
MOST_FOREIGN_LINES = 1000  # before the first entry, so that a large file of another kind is soon refused

_OPENING = b'{"version":'  # of every line. Inside a text its quotation marks would be escaped
_PADDING = b"\0 \t\r\n\x1a\xef\xbb\xbf"  # with the bytes of a byte order mark, and the end mark of DOS
_ROTATION = re.compile(r"\.(\d{1,4})(?:\.gz)?$")
_NO_JOURNAL = "not a journal: it should be UTF-8 text with a line of JSON for each turn and click"
_decode = json.JSONDecoder().raw_decode

Entry = Turn | Click


class Fault(NamedTuple):
    file: str
    line: int
    cause: str


@dataclass
class Damage:
    """How many lines were skipped, and the first few of them."""

    lines: int = 0
    first: list[Fault] = field(default_factory=list)

    def note(self, fault: Fault) -> None:
        self.lines += 1
        if len(self.first) < FAULTS_KEPT:
            self.first.append(fault)


class _Unreadable(Exception):
    """A line that holds no entry. Its argument is the cause."""


def read_journals(paths: Iterable[str | os.PathLike[str]], damage: Damage) -> Iterator[Entry]:
    """The entries of all the files, oldest file first. What is skipped is noted in `damage`."""
    names = _each_once(os.fspath(path) for path in paths)
    for path in sorted(names, key=_age):
        yield from _entries_in(path, damage)


def is_a_journal(path: str) -> bool:
    """Whether it is a file that holds an entry."""
    try:
        return os.path.isfile(path) and _first_day(path) != ""
    except InputError:
        return False


def _each_once(paths: Iterable[str]) -> list[str]:
    """One name for each file, however many it was given under."""
    names: dict[object, str] = {}
    for path in sorted(paths):
        try:
            status = os.stat(path)
        except OSError as error:
            raise InputError(f"cannot read the file: {error.strerror}", path) from None
        identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
        names.setdefault(identity, path)
    return list(names.values())


def _age(path: str) -> tuple[str, int, int]:
    """Least for the oldest. Lines have no time of day, so within a day `.2` comes before `.1`, as rotation has it."""
    if not os.path.isfile(path):  # a pipe can be read only once
        return date.max.isoformat(), 0, 0
    rotation = _ROTATION.search(path)
    return _first_day(path), -int(rotation[1]) if rotation else 0, os.stat(path).st_mtime_ns


def _first_day(path: str) -> str:
    for entry in _entries_in(path, Damage()):
        return entry.day
    return ""


def _entries_in(path: str, damage: Damage) -> Iterator[Entry]:
    number = foreign_lines = 0
    has_entries = False
    try:
        with opened(path) as file:
            for number, line in enumerate(_lines(file), 1):
                if not line:
                    continue
                entry, cause = _read(line, path, number)
                if cause:
                    damage.note(Fault(path, number, cause))
                if entry:
                    has_entries = True
                    yield entry
                elif not has_entries and _is_foreign(line):
                    foreign_lines += 1
                    if foreign_lines == MOST_FOREIGN_LINES:
                        break
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        if not has_entries:
            raise InputError(f"damaged gzip file: {error}", path) from None
        damage.note(Fault(path, number + 1, "the gzip file is damaged from here on"))
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", path) from None
    if foreign_lines and not has_entries:
        raise InputError(_NO_JOURNAL, path)


def _lines(file: io.BufferedIOBase) -> Iterator[bytes]:
    """Each without its padding. Of one that is too long only the end is kept, where a whole entry may stand.

    A file that was truncated under its writer starts with as many NUL bytes as it had held.
    """
    while line := file.readline(LONGEST_LINE):
        piece = line
        while len(piece) == LONGEST_LINE and not piece.endswith(b"\n"):
            piece = file.readline(LONGEST_LINE)
            line = line.lstrip(b"\0")[-LONGEST_LINE:] + piece
        yield line.strip(_PADDING)


def _is_foreign(line: bytes) -> bool:
    """Whether it is not even a part or a likeness of a journal's line."""
    first_keys = b'%s%d,"event":' % (_OPENING, VERSION)
    return not first_keys.startswith(line) and not (b'"version"' in line and b'"event"' in line)


def _read(line: bytes, path: str, number: int) -> tuple[Entry | None, str]:
    """The line's entry, and what is wrong with the line. After a full disk, a whole entry can follow a torn one."""
    try:
        return _entry(line, path, number), ""
    except _Unreadable as error:
        cause = str(error)
    start = line.rfind(_OPENING)
    return (_read(line[start:], path, number)[0] if start > 0 else None), cause


def _entry(line: bytes, path: str, number: int) -> Entry:
    fields = _object(line)
    version = fields.get("version")
    if type(version) is not int or not 1 <= version <= LARGEST_NUMBER:
        raise _bad("version")
    if version > VERSION:
        cause = f"this journal is version {version}, and this Whittle reads {VERSION}: upgrade it"
        raise InputError(cause, path, number)
    try:
        if fields["event"] == TURN:
            return _turn(fields)
        if fields["event"] == CLICK:
            return _click(fields)
    except KeyError as error:
        raise _Unreadable(f'it has no "{error.args[0]}"') from None
    raise _bad("event")


def _object(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise _Unreadable(f"it is longer than {LONGEST_LINE // 2**20} MB")
    try:
        text = line.decode()
        fields, end = _decode(text)
    except (ValueError, RecursionError):
        raise _Unreadable("it is cut short, or is not JSON") from None
    if type(fields) is not dict or end < len(text):
        raise _Unreadable("it is not one JSON object")
    return fields


def _turn(fields: dict[str, Any]) -> Turn:
    shown = fields["shown"]
    if type(shown) is not list or not {str}.issuperset(map(type, shown)):
        raise _bad("shown")
    return Turn(
        _day(fields),
        _text(fields, "conversation", 1, LONGEST_NAME),
        _text(fields, "move", 1, LONGEST_NAME),
        _text(fields, "message", 0, LONGEST_LINE),
        _text(fields, "request", 0, LONGEST_LINE),
        _number(fields, "total", 0),
        _number(fields, "start", 0),
        tuple(shown),
        _text(fields, "asked", 0, LONGEST_NAME),
        _text(fields, "answer", 0, LONGEST_NAME),
    )


def _click(fields: dict[str, Any]) -> Click:
    return Click(
        _day(fields),
        _text(fields, "conversation", 1, LONGEST_NAME),
        _text(fields, "request", 0, LONGEST_LINE),
        _text(fields, "id", 1, LONGEST_NAME),
        _number(fields, "place", 1),
    )


def _text(fields: dict[str, Any], key: str, shortest: int, longest: int) -> str:
    value = fields[key]
    if type(value) is not str or not shortest <= len(value) <= longest:
        raise _bad(key)
    return value


def _number(fields: dict[str, Any], key: str, least: int) -> int:
    value = fields[key]
    if type(value) is not int or not least <= value <= LARGEST_NUMBER:
        raise _bad(key)
    return value


def _day(fields: dict[str, Any]) -> str:
    value = fields["day"]
    if type(value) is not str or not _is_a_day(value):
        raise _bad("day")
    return value


@lru_cache(maxsize=16)
def _is_a_day(text: str) -> bool:
    """Written as 2030-01-31 only. Later Pythons read other forms too, which would not sort."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.year in YEARS and day.isoformat() == text


def _bad(key: str) -> _Unreadable:
    return _Unreadable(f'its "{key}" is not valid')
