"""Short ways to write a journal, and to review it against the invented shop."""

import csv
import io
import json
from contextlib import redirect_stderr, redirect_stdout
from itertools import count

from starter.apps.cli import main
from starter.apps.options import DEMO_SHOP
from starter.journal.entries import Click, Turn, line_of
from tests.starter.toys import FolderTest

DAY = "2030-01-31"
MUG, GLASS, TIN = "morning-stoneware-mug", "clearview-glass-mug", "campfire-enamel-mug"
_names = count()


def said(request, total=3, **fields):
    return Turn(DAY, "", "say", request, request, total, 0, (), "", "")._replace(**fields)


def failed(request):
    return said(request, total=0)


def clicked(request, product, place=1):
    return Click(DAY, "", request, product, place)


def found(request, product, place=1):
    return said(request), clicked(request, product, place)


def talk(*entries, times=1):
    """So many conversations, each with these entries."""
    names = [f"c{next(_names)}" for _ in range(times)]
    return [entry._replace(conversation=name) for entry in entries for name in names]


class ReviewTest(FolderTest):
    catalog = DEMO_SHOP

    def journal(self, entries, name="journal.jsonl"):
        path = self.folder / name
        path.write_text("".join(map(line_of, entries)), encoding="utf-8")
        return path

    def review(self, *words):
        """The exit status, standard output and standard error."""
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
            status = main(["review", str(self.catalog), *map(str, words)])
        return status, output.getvalue(), errors.getvalue()

    def findings(self, entries, *words):
        status, output, errors = self.review(self.journal(entries), "--json", *words)
        self.assertEqual(status, 0, errors)
        return json.loads(output)

    def table(self, option, entries):
        """The rows of the CSV that the option writes, which is kept as `written`."""
        self.written = self.folder / "table.csv"
        self.findings(entries, option, self.written)
        with self.written.open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file))


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]
