"""A file of labelled queries: JSON Lines with a query a line, or a CSV with a label a row."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from evaluator.files import Row, read_rows
from starter import InputError
from starter.catalogs.config import Config
from starter.catalogs.files import read_text
from starter.catalogs.sources.delimited import read_delimited
from starter.catalogs.table import Table

from .labelled_catalog import is_amount, is_id, is_json_lines

COLUMNS = ("query", "id", "grade")
MAX_GRADE = 1_000_000
_DECIMAL = re.compile(r"\d+([.,]\d+)?")


class Label(NamedTuple):
    product: str
    grade: float
    line: int


class GradedQuery(NamedTuple):
    """A query as its file gives it."""

    id: str
    text: str
    turns: tuple[str, ...]
    labels: tuple[Label, ...]


def read_queries(path: Path, config: Config) -> list[GradedQuery]:
    """Only the encoding is taken from the shop's settings, as its column mapping is for the catalog."""
    if is_json_lines(path):
        return list(_json_queries(path))
    return list(_table_queries(read_delimited(read_text(path, config.encoding), path, Config(), COLUMNS)))


def _json_queries(path: Path) -> Iterator[GradedQuery]:
    lines: dict[str, int] = {}
    for line, row in read_rows(path):
        if fault := _fault(row):
            raise InputError(fault, path, line)
        name = str(row.get("id", line))
        if lines.setdefault(name, line) != line:
            raise InputError(f"the id {name!r:.80} is also on line {lines[name]}", path, line)
        labels = tuple(_label(product, grade, path, line) for product, grade in row["labels"].items())
        yield GradedQuery(name, row["query"], tuple(row.get("turns") or [row["query"]]), labels)


def _fault(row: Row) -> str:
    """What is wrong with a line, if anything."""
    labels, turns = row.get("labels"), row.get("turns") or []
    if "id" in row and not is_id(row["id"]):
        return '"id" must be text or a whole number'
    if not _has_words(row.get("query")):
        return '"query" must be text that is not blank'
    if not isinstance(turns, list) or not all(map(_has_words, turns)):
        return '"turns" must be a list of texts that are not blank'
    if not isinstance(labels, dict) or not labels:
        return '"labels" must grade at least one product, such as {"mug-1": 2}'
    return ""


def _table_queries(table: Table) -> Iterator[GradedQuery]:
    """Rows with the same query belong together, wherever they stand. The query's text is its id."""
    path = Path(table.path)
    if missing := [name for name in COLUMNS if not table.has(name)]:
        raise InputError(f"no {missing[0]!r} column: the headers must be {', '.join(COLUMNS)}", path, table.header_line)
    table.require_whole_rows()
    queries: dict[str, dict[str, Label]] = {}
    for row in table.rows:
        if missing := [name for name in COLUMNS if not row.text(name)]:
            raise InputError(f"the row has no {missing[0]}", path, row.line)
        label = _label(row.code("id"), _number(row.code("grade")), path, row.line)
        earlier = queries.setdefault(row.text("query"), {}).setdefault(label.product, label)
        if earlier.grade != label.grade:
            raise InputError(f"line {earlier.line} gives this query and product another grade", path, row.line)
    if not queries:
        raise InputError("there are no labels under the headers", path, table.header_line)
    for text, labels in queries.items():
        yield GradedQuery(text, text, (text,), tuple(labels.values()))


def _label(product: str, grade: Any, path: Path, line: int) -> Label:
    if not is_amount(grade) or grade > MAX_GRADE:
        shown = json.dumps(grade, ensure_ascii=False)
        raise InputError(f"a grade must be a number from 0 to {MAX_GRADE:,}, not {shown:.80}", path, line)
    return Label(product, float(grade), line)


def _number(cell: str) -> float | str:
    """The number in a cell, with either decimal mark, or else its text."""
    return float(cell.replace(",", ".")) if _DECIMAL.fullmatch(cell) else cell


def _has_words(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
