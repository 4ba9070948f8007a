"""The journal's file: sharing it, rotating it, and going on when it fails."""

import json
import os
import shutil
import stat
import subprocess
import sys
import unittest
from unittest import mock

from starter import InputError
from starter.journal.entries import Click, Turn, line_of
from starter.journal.file import MAX_LINE_BYTES, JournalFile
from tests.shared import ROOT
from tests.starter.toys import FolderTest

CLICK = Click("2030-01-31", "0" * 24, "boots", "boot", 1)
TURN = Turn("2030-01-31", "0" * 24, "say", "boots", "boots", 1, 0, ("boot",), "", "")
WRITERS, LINES_EACH = 4, 300
# Its lines are longer than a page of memory, and all the writers start when their input closes.
WRITER = f"""
import sys
from starter.journal.entries import Click
from starter.journal.file import JournalFile

journal = JournalFile(sys.argv[1])
print(flush=True)
sys.stdin.read()
for place in range({LINES_EACH}):
    journal.append(Click("2030-01-31", sys.argv[2], "boots", "b" * 5000, place))
"""
needs_posix = unittest.skipUnless(os.name == "posix", "Windows promises less")


class JournalFileTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "logs" / "journal.jsonl"
        self.path.parent.mkdir()
        self.journal = JournalFile(self.path)

    def text(self):
        return self.path.read_bytes().decode("ascii")

    def test_a_later_run_adds_to_the_file(self):
        self.journal.append(TURN)
        JournalFile(self.path).append(CLICK)
        self.assertEqual(self.text(), line_of(TURN) + line_of(CLICK))

    def test_a_path_that_cannot_be_opened_is_refused_at_once(self):
        for path in self.folder / "absent" / "journal.jsonl", self.folder:
            with self.assertRaisesRegex(InputError, "cannot open the journal") as caught:
                JournalFile(path)
            self.assertEqual(caught.exception.path, str(path))

    @needs_posix
    def test_only_its_owner_can_read_it_even_after_a_rotation(self):
        old = self.path.rename(self.folder / "old.jsonl")
        self.journal.append(CLICK)
        self.assertEqual([stat.S_IMODE(path.stat().st_mode) for path in (old, self.path)], [0o600, 0o600])

    def test_it_can_be_renamed_or_emptied(self):
        self.journal.append(TURN)
        old = self.path.rename(self.folder / "old.jsonl")
        self.journal.append(CLICK)
        self.assertEqual((old.read_text(encoding="ascii"), self.text()), (line_of(TURN), line_of(CLICK)))
        os.truncate(self.path, 0)
        self.journal.append(TURN)
        self.assertEqual(self.text(), line_of(TURN))

    @needs_posix
    def test_several_processes_write_whole_lines(self):
        options = {"cwd": ROOT, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        names = [str(number) for number in range(WRITERS)]
        writers = [subprocess.Popen([sys.executable, "-c", WRITER, self.path, name], **options) for name in names]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            writer.stdin.close()
        for writer in writers:
            with writer:
                self.assertEqual(writer.wait(), 0)
        clicks = [json.loads(line) for line in self.text().splitlines()]
        for name in names:
            places = [click["place"] for click in clicks if click["conversation"] == name]
            self.assertEqual(places, list(range(LINES_EACH)))

    def test_each_spell_of_failure_is_reported_once(self):
        for _ in range(2):
            shutil.rmtree(self.path.parent)
            with self.assertLogs("whittle") as logs:
                self.journal.append(TURN)
                self.journal.append(TURN)
            self.assertEqual(len(logs.output), 1)
            self.assertIn(str(self.path), logs.output[0])
            self.path.parent.mkdir()
            self.journal.append(CLICK)
            self.assertEqual(self.text(), line_of(CLICK))

    def test_a_lost_permission_is_only_reported(self):
        refusal = PermissionError(13, "Permission denied")
        with mock.patch("os.open", side_effect=refusal), self.assertLogs("whittle") as logs:
            self.journal.append(TURN)
        self.assertIn("Permission denied", logs.output[0])

    def test_the_line_after_a_short_write_stands_alone_whoever_writes_it(self):
        write = os.write
        with mock.patch("os.write", lambda descriptor, data: write(descriptor, data[:20])), self.assertLogs("whittle"):
            self.journal.append(TURN)
        JournalFile(self.path).append(CLICK)
        self.journal.append(CLICK)
        self.assertEqual(self.text(), line_of(TURN)[:20] + "\n" + 2 * line_of(CLICK))

    def test_a_line_is_bounded(self):
        ids = tuple(f"{number:01000}" for number in range(200))
        self.journal.append(TURN._replace(message="🥾" * 2000, request="🥾" * 9000, shown=ids))
        self.journal.append(CLICK._replace(id="b" * MAX_LINE_BYTES))
        (line,) = self.text().splitlines(keepends=True)
        turn = json.loads(line)
        self.assertLessEqual(len(line), MAX_LINE_BYTES)
        self.assertEqual((turn["message"], turn["request"], turn["shown"]), ("🥾" * 500, "🥾" * 500, list(ids[:4])))
