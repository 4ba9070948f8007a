"""What the file does for erasure and for a power cut, and what a search does without the file."""

import re
import shutil
import sqlite3
from contextlib import closing, contextmanager
from random import Random
from unittest import mock

from starter.memory.file import MemoryFile
from starter.memory.schema import VERSION
from starter.memory.store import SHORT_WAIT
from tests.shared import FIXTURES
from tests.starter.memory.test_file import VERSION_1, sql
from tests.starter.memory.visits import MemoryCase, labels

NINE = "I always wear size 9 shoes"
CONNECT = sqlite3.connect


@contextmanager
def connections(prepare):
    """Meanwhile, `prepare` sees each new connection. Yields the seconds that each would wait; none really does."""
    waits = []

    def connect(path, timeout, **options):
        waits.append(timeout)
        database = CONNECT(path, timeout=0, **options)
        prepare(database)
        return database

    with mock.patch("sqlite3.connect", connect):
        yield waits


class WithoutMemoryTest(MemoryCase):
    def setUp(self):
        super().setUp()
        self.visit(NINE)
        self.chat = self.finder().start(shopper="ada")

    def said(self, message):
        with self.assertLogs("whittle") as log:
            reply = self.chat.say(message)
        self.assertIn("shoppers.db", log.output[0])
        self.assertRegex(reply.message, "^My memory is unavailable")
        self.assertNotRegex(reply.message, "I'll remember|forgotten")
        self.assertTrue(reply.products)
        return labels(reply)

    @contextmanager
    def locked(self, how):
        with closing(CONNECT(self.path, isolation_level=None)) as other, connections(id) as waits:
            other.execute(f"BEGIN {how}")
            yield waits

    def test_a_damaged_file(self):
        self.chat.say("I'm vegan")
        sound = self.path.read_bytes()
        for content in b"damaged", sound[:512] + b"\xff" * len(sound[512:]), sound.replace(b'"kind"', b'"kin"d'):
            self.path.write_bytes(content)
            self.assertEqual(self.said("boots"), ["no animal materials", "Boots"])
            self.assertEqual(self.path.read_bytes(), content)
        self.path.write_bytes(sound)
        self.assertIn("size 9 (remembered)", labels(self.chat.say("")))

    def test_a_locked_file_is_waited_for_once_and_briefly(self):
        with self.locked("EXCLUSIVE") as waits:
            self.assertEqual(self.said("black boots, I never wear wool"), ["no wool", "black", "boots"])
        self.assertEqual(waits, [SHORT_WAIT])

    def test_a_file_that_can_be_read_but_not_written_still_shapes_the_search(self):
        with self.locked("IMMEDIATE") as waits:
            self.assertEqual(self.said("black boots"), ["black", "boots", "size 9 (remembered)"])
            self.assertEqual(self.said("forget my shoe size"), ["black", "boots"])
        self.assertEqual((set(waits), self.held()), ({SHORT_WAIT}, [("size 9 in shoes", "current")]))

    def test_a_full_disk(self):
        with connections(lambda database: database.execute("PRAGMA max_page_count = 1")):
            self.assertEqual(self.said("I never wear wool"), ["no wool"])
        self.assertEqual(list(map(str, self.chat.say("").unremembered)), ["no wool"])


class ErasureTest(MemoryCase):
    def test_erasing_writes_a_few_pages_and_not_the_file(self):
        self.visit(NINE)
        for _ in range(10):
            copy = "SELECT randomblob(32), wish, 'other words', said, expires FROM facts"
            sql(self.path, f"INSERT INTO facts (shopper, wish, words, said, expires) {copy}")
        finder, before, statements = self.finder(), self.path.read_bytes(), []
        with connections(lambda database: database.set_trace_callback(statements.append)):
            self.assertEqual(finder.forget("ada"), 1)
        after = self.path.read_bytes()
        changed = [at for at in range(0, len(before), 512) if before[at : at + 512] != after[at : at + 512]]
        self.assertLess(len(changed), len(before) / 512 / 100)
        self.assertNotIn("VACUUM", statements)
        self.assertNotIn(NINE.encode(), after)

    def test_no_words_are_left_however_the_rows_have_moved(self):
        """Without the rows' padding, SQLite 3.40 leaves copies of some behind."""
        rng, ids = Random(0), range(1, 3001)
        row = "INSERT INTO facts (id, shopper, wish, words, said, expires) VALUES (?, x'00', '', ?, '', '')"
        with MemoryFile(self.path).transaction(writes=True) as database:
            database.executemany(row, [(n, f"<{n}>" * rng.randint(2, 60)) for n in ids])
            renewed = [(f"<{n}>" * rng.randint(2, 60), n) for n in rng.sample(ids, 1500)]
            database.executemany("UPDATE facts SET words = ? WHERE id = ?", renewed)
            gone = rng.sample(ids, 1500)
            database.executemany("DELETE FROM facts WHERE id = ?", [(n,) for n in gone])
        found = set(map(int, re.findall(rb"<(\d+)>", self.path.read_bytes())))
        self.assertEqual(found, set(ids) - set(gone))

    def test_a_commit_waits_for_the_disk(self):
        with MemoryFile(self.path).transaction(writes=True) as database:
            names = "synchronous", "fullfsync", "journal_mode"
            self.assertEqual([database.execute(f"PRAGMA {name}").fetchone()[0] for name in names], [3, 1, "delete"])


class UpgradeTest(MemoryCase):
    def test_version_1_is_upgraded_whole_and_its_ids_are_not_reused(self):
        shutil.copy(VERSION_1, self.path)
        sql(self.path, "UPDATE sqlite_sequence SET seq = 40")
        queries = "SELECT id, shopper, wish, words, said, expires, superseded FROM facts", "SELECT * FROM tallies"
        before = [sql(self.path, query) for query in queries]
        self.finder()
        self.assertEqual([sql(self.path, query) for query in queries], before)
        self.assertEqual(sql(self.path, "SELECT * FROM pragma_user_version, pragma_page_size"), [(VERSION, 512)])
        self.visit("I never wear latex")
        self.assertEqual(max(fact.id for fact in self.finder().facts("ada")), 41)
        self.finder().forget("ada")
        self.assertNotIn(b'"kind"', self.path.read_bytes())

    def test_an_upgrade_that_is_cut_short_leaves_version_1(self):
        def fail_at_the_end(database):
            database.set_authorizer(
                lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_DROP_TABLE else 0
            )

        shutil.copy(VERSION_1, self.path)
        with connections(fail_at_the_end):
            self.assertRaises(ValueError, self.finder)
        self.assertEqual(sql(self.path, "PRAGMA user_version"), [(1,)])
        self.assertEqual(self.held()[0], ("size 9 in shoes", "superseded"))

    def test_version_2_reads(self):
        shutil.copy(FIXTURES / "memory" / "version_2.db", self.path)
        held = [("size 9 in shoes", "superseded"), ("no silk", "current"), ("size 10 in shoes", "current")]
        self.assertEqual(self.held(), held)
        self.assertEqual([fact.words for fact in self.finder().facts("ada")], [NINE, "", "I'm a size 10 now"])
