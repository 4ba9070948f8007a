"""The files that a review writes: whole or not at all, and never over anything that it reads."""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice

from ...errors import InputError
from ...indexing.files import remove_if_possible
from ...journal.reading import is_a_journal
from ..notices import report
from ..shop_files import is_a_stream


def check_outputs(outputs: Mapping[str, str], inputs: Mapping[str, str]) -> None:
    """`outputs` has a path for each option, and `inputs` says what each path is, such as "the catalog"."""
    taken = dict(inputs)
    for option, path in outputs.items():
        for other, what in taken.items():
            if _is_the_same_file(path, other):
                raise InputError(f"{option} would write over {what}; choose another name", path)
        if is_a_stream(path) or not os.path.basename(path):
            raise InputError(f"{option} needs the name of an ordinary file", path or None)
        if is_a_journal(path):
            raise InputError(f"{option} would write over a journal; choose another name", path)
        if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
            raise InputError("cannot write: there is no such folder", path)
        taken[path] = f"the file of {option}"


def write_table(path: str, lines: Iterator[str], why_empty: str) -> None:
    """A header with no rows replaces no file: a journal that was just rotated must not undo what was learnt."""
    start = list(islice(lines, 2))
    if len(start) == 2:
        write_lines(path, chain(start, lines))
    elif os.path.exists(path):
        report(f"warning: {why_empty}, so {path} is left as it was")
    else:
        write_lines(path, start)
        report(f"warning: {why_empty}, so {path} has no rows")


def write_lines(path: str, lines: Iterable[str]) -> None:
    """Through a draft beside it, since a server may read the file at any moment. It keeps its permissions and links."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".{uuid.uuid4().hex}.draft")
    try:
        with open(draft, "x", encoding="utf-8", newline="") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            file.writelines(f"{line}\n" for line in lines)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", path) from None
    finally:
        remove_if_possible(draft)


def _is_the_same_file(path: str, other: str) -> bool:
    """Names of files that do not exist yet are compared without case, as macOS and Windows would."""
    try:
        return os.path.samefile(path, other)
    except OSError:
        return os.path.realpath(path).casefold() == os.path.realpath(other).casefold()
