"""Reading catalogs and sessions, good and bad."""

import gzip

from evaluator.catalog import load_catalog
from evaluator.datasets import default_files, load_dataset
from evaluator.errors import HarnessError
from evaluator.files import MAX_LINE_BYTES, write_rows
from tests.evaluator.fakes import FolderTest, rows_of, session_row

GOOD = b'{"parent_asin": "A"}\n'


class ReadingTest(FolderTest):
    def test_bad_catalogs(self):
        cases = [
            ("c.jsonl", b"\n\n", ":1: the file is empty"),
            ("c.jsonl", GOOD + b'{"parent_asin": "B', ":2: not one whole JSON object"),
            ("c.jsonl", GOOD + b'{"title": "caf\xe9"}', ":2: not UTF-8 text"),
            ("c.jsonl", GOOD + b"\n[1]", ":3: not a JSON object"),
            ("c.jsonl", GOOD + b'{"parent_asin": null}', ":2: the row has no id"),
            ("c.jsonl", b"[" * 500_000, ":1: a number is too long or the nesting too deep"),
            ("c.jsonl", GOOD + b"x" * (MAX_LINE_BYTES + 1), ":2: the line is longer than 16 MiB"),
            ("c.jsonl.gz", gzip.compress(GOOD)[:-9], r":\d: the gzip data is truncated"),
            ("c.jsonl.gz", GOOD, ":1: the gzip data is truncated or damaged"),
        ]
        for name, content, message in cases:
            with self.subTest(message), self.assertRaisesRegex(HarnessError, name + message):
                load_catalog(self.write(name, content))
        self.assertRaisesRegex(HarnessError, "absent: cannot read: No such file", load_catalog, self.folder / "absent")

    def test_bad_sessions(self):
        catalog = self.write("c.jsonl", GOOD)
        cases = {
            "the target 'B' is not in .*c.jsonl": session_row("B"),
            'the session has no "ground_truth.parent_asin"': session_row(None),
            'the session has no "sample_id"': {},
            '"user_profile" must be an object': session_row("A", user_profile="shy"),
            '"hard_constraints" must be a list': session_row("A", intent_card={"hard_constraints": "x"}, behavior={}),
            ".* must be a whole number": session_row("A", intent_card={}, behavior={"override": {"turn": "x"}}),
        }
        for message, row in cases.items():
            with self.subTest(message), self.assertRaisesRegex(HarnessError, f"s.jsonl:2: {message}"):
                load_dataset(catalog, self.write("s.jsonl", [session_row("A"), row]))

    def test_untidy_files_work_and_only_targets_are_kept(self):
        text = '\ufeff{"parent_asin": 7}\r\n\r\n{"parent_asin": "A"}\r\n{"parent_asin": "7", "title": null}'
        catalog, _ = load_dataset(self.write("c.jsonl", text), self.write("s.jsonl", [session_row(7)]))
        self.assertEqual((catalog.ids, catalog.rows), ({"7", "A"}, {"7": {"parent_asin": "7", "title": None}}))

    def test_official_files_are_the_default_when_present(self):
        files = self.write("catalog.jsonl", GOOD), self.write("public_set.jsonl", [session_row("A")])
        self.assertEqual(default_files(self.folder), (*files, False))

    def test_a_failed_write_leaves_the_old_file(self):
        path = self.folder / "rows.jsonl.gz"
        write_rows(path, [{"old": 1}])
        self.assertRaises(ZeroDivisionError, write_rows, path, ({"new": 1 / n} for n in (1, 0)))
        self.assertEqual((rows_of(path), list(self.folder.iterdir())), ([{"old": 1}], [path]))
