import gzip
import json
import os
import threading
import unittest

from starter import InputError
from starter.journal.entries import Click, Turn, line_of
from starter.journal.reading import FAULTS_KEPT, LONGEST_LINE, Damage, is_a_journal, read_journals
from tests.starter.toys import FolderTest

TURN = Turn("2030-01-31", "c1", "say", "a blue mug", "blue mug", 2, 0, ("tin", "clay"), "price", "")
CLICK = Click("2030-01-31", "c1", "blue mug", "clay", 2)
TURN_LINE, CLICK_LINE = line_of(TURN).encode(), line_of(CLICK).encode()


def changed(line, **fields):
    return json.dumps(json.loads(line) | fields).encode() + b"\n"


class ReadingTest(FolderTest):
    def file(self, data, name="journal.jsonl"):
        path = self.folder / name
        path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return path

    def read(self, *paths):
        """The entries, and the numbers of the first damaged lines."""
        self.damage = Damage()
        return list(read_journals(paths, self.damage)), [fault.line for fault in self.damage.first]

    def test_what_was_written_is_read(self):
        self.assertEqual(self.read(self.file(TURN_LINE + CLICK_LINE)), ([TURN, CLICK], []))

    def test_marks_line_ends_blank_lines_and_further_keys_do_no_harm(self):
        data = b"\xef\xbb\xbf" + TURN_LINE.replace(b"\n", b"\r\n\r\n \n") + changed(CLICK_LINE, later=[1]).rstrip()
        self.assertEqual(self.read(self.file(data)), ([TURN, CLICK], []))

    def test_a_line_torn_anywhere_costs_only_itself(self):
        for cut in range(1, len(TURN_LINE) - 1):
            torn = TURN_LINE[:cut]
            self.assertEqual(self.read(self.file(CLICK_LINE + torn)), ([CLICK], [2]))
            self.assertEqual(self.read(self.file(torn + CLICK_LINE)), ([CLICK], [1]))
            self.assertEqual(self.read(self.file(torn)), ([], [1]))

    def test_a_message_cannot_pass_for_the_entry_after_a_tear(self):
        line = line_of(TURN._replace(message=CLICK_LINE.decode())).encode()
        for cut in range(1, len(line) - 1):
            self.assertEqual(self.read(self.file(line[:cut]))[0], [])

    def test_the_hole_that_truncating_leaves(self):
        for length in 10, LONGEST_LINE - 20, LONGEST_LINE, 3 * LONGEST_LINE + 1:
            self.assertEqual(self.read(self.file(b"\0" * length + TURN_LINE + CLICK_LINE)), ([TURN, CLICK], []))

    def test_a_line_that_is_too_long(self):
        long = changed(TURN_LINE, message="a" * 3 * LONGEST_LINE)
        self.assertEqual(self.read(self.file(TURN_LINE + long + CLICK_LINE + b"x")), ([TURN, CLICK], [2, 4]))

    def test_wrong_types_and_absurd_values(self):
        values = {
            "version": ["1", 0, True, None],
            "event": ["view", [], None],
            "day": ["2030-02-30", "20300131", "9999-01-01", 5, []],
            "conversation": ["", 7, "c" * 5000],
            "request": [None, {}],
            "total": [-1, 1.5, True, 10**30, float("nan")],
            "shown": ["tin", [1], None],
        }
        lines = [changed(TURN_LINE, **{key: value}) for key in values for value in values[key]]
        lines += [changed(CLICK_LINE, place=0), changed(CLICK_LINE, id=""), b'{"version":1,"event":"click"}\n']
        lines += [b"[]\n", b"[" * 100_000 + b"\n", b"9" * 5000 + b"\n", CLICK_LINE.replace(b"blue", b"\xff")]
        entries, first = self.read(self.file(b"".join(lines) + CLICK_LINE))
        self.assertEqual((entries, self.damage.lines, len(first)), ([CLICK], len(lines), FAULTS_KEPT))
        self.assertEqual(self.damage.first[0].cause, 'its "version" is not valid')

    def test_files_are_read_oldest_first_and_once(self):
        entries = [CLICK._replace(day="2030-01-30"), *(CLICK._replace(place=place) for place in (3, 4, 5))]
        names = ["z-old.gz", "journal.10.gz", "journal.2", "journal"]
        paths = [self.file(line_of(entry).encode(), name) for entry, name in zip(entries, names, strict=True)]
        os.link(paths[0], self.folder / "again")
        self.assertEqual(self.read(*reversed(paths), paths[1], self.folder / "again")[0], entries)

    def test_a_gzip_file_that_is_cut_short(self):
        lines = [changed(CLICK_LINE, place=place) for place in range(1, 5000)]
        entries, first = self.read(self.file(gzip.compress(b"".join(lines))[:-500]))
        self.assertGreater(len(entries), 1000)
        self.assertEqual(first, [len(entries) + 1])

    @unittest.skipUnless(hasattr(os, "mkfifo"), "there are no named pipes")
    def test_a_pipe(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        threading.Thread(target=pipe.write_bytes, args=[TURN_LINE], daemon=True).start()
        self.assertEqual(self.read(pipe), ([TURN], []))

    def test_an_empty_file_is_a_journal_that_has_just_begun(self):
        self.assertEqual(self.read(self.file(b"")), ([], []))

    def test_other_files_are_refused(self):
        others = [b"id,title\n1,Mug\n", b'{\n"version": 1\n}\n', b'{"id":1}\n', TURN_LINE.decode().encode("utf-16")]
        for data in others:
            with self.assertRaisesRegex(InputError, "journal.jsonl: not a journal"):
                self.read(self.file(data))
            self.assertFalse(is_a_journal(str(self.file(data))))
        for path in self.folder, self.folder / "absent":
            with self.assertRaisesRegex(InputError, "cannot read"):
                self.read(path)
        with self.assertRaisesRegex(InputError, "damaged gzip"):
            self.read(self.file(b"\x1f\x8bnonsense"))

    def test_a_newer_version_is_refused(self):
        with self.assertRaisesRegex(InputError, "journal.jsonl:2: this journal is version 2"):
            self.read(self.file(TURN_LINE + changed(CLICK_LINE, version=2)))
