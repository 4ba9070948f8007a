"""The file under strain: other versions, damage, many writers, and kills."""

import contextlib
import io
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from random import Random

from starter import InputError
from starter.apps.cli import main
from starter.apps.options import DEMO_SHOP
from starter.memory.file import MemoryFile
from starter.memory.store import MAX_FACTS, Memory
from tests.shared import FIXTURES, ROOT
from tests.starter.memory.visits import DAY, MemoryCase, labels
from tests.starter.memory.writer import write, write_many

VERSION_1 = FIXTURES / "memory" / "version_1.db"
KILLS = 100


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def written(count):
    return [f"{number}{half}" for number in range(count) for half in "ab"]


class FormatTest(MemoryCase):
    def test_version_1_still_reads(self):
        shutil.copy(VERSION_1, self.path)
        self.assertEqual(self.held()[0], ("size 9 in shoes", "superseded"))
        remembered = ["no animal materials (remembered)", "up to $150 (remembered)", "size 10 (remembered)"]
        self.assertCountEqual(labels(self.visit("boots")), ["Boots", "black (inferred)", *remembered])

    def assert_refused(self, cause):
        before = self.path.read_bytes()
        with self.assertRaisesRegex(InputError, f"shoppers.db: .*{cause}"):
            self.visit("I never wear wool")
        self.assertEqual((self.path.read_bytes(), list(self.path.parent.iterdir())), (before, [self.path]))

    def test_a_foreign_file_is_left_untouched(self):
        for content in b"x", b"id,title\n" * 200:
            self.path.write_bytes(content)
            self.assert_refused("not a Whittle memory file")
        self.path.unlink()
        sql(self.path, "CREATE TABLE facts (id)")
        self.assert_refused("not a Whittle memory file")

    def test_a_newer_file_is_left_untouched(self):
        shutil.copy(VERSION_1, self.path)
        sql(self.path, "PRAGMA user_version = 3")
        self.assert_refused("version 3.*upgrade")

    def test_a_damaged_file_is_left_untouched(self):
        sound = VERSION_1.read_bytes()
        for content in sound[:6000], sound[:4096] + b"\xff" * (len(sound) - 4096), sound.replace(b'"kind"', b'"kin"d'):
            self.path.write_bytes(content)
            self.assert_refused("damaged")

    def test_a_path_that_cannot_be_a_file(self):
        for path in self.path.parent, self.path / "missing" / "shoppers.db":
            self.assertRaises(InputError, MemoryFile, path)

    @unittest.skipIf(os.name == "nt", "Windows has no permission bits")
    def test_only_its_owner_may_read_it(self):
        self.finder()
        self.assertEqual(self.path.stat().st_mode & 0o077, 0)

    def test_a_shoppers_facts_are_bounded(self):
        memory = Memory(MemoryFile(self.path), "ada")
        with memory.opened(DAY, writes=True) as ledger:
            wish = self.visit("I never wear wool", remembers=False).understood[0]
            ids = [ledger.add(wish, DAY) for _ in range(MAX_FACTS + 5)]
        self.assertEqual([fact.id for fact in memory.facts(DAY)], ids[5:])


class WritersTest(MemoryCase):
    def values(self, shopper):
        return [fact.wish.value for fact in Memory(MemoryFile(self.path), shopper).facts(DAY)]

    def test_four_processes_at_once(self):
        shoppers = "ada", "ada", "bo", "cy"
        command = [sys.executable, "-m", "tests.starter.memory.writer", str(self.path)]
        writers = [subprocess.Popen([*command, name, "30"], cwd=ROOT, stdout=subprocess.PIPE) for name in shoppers]
        self.assertEqual([len(writer.communicate()[0].split()) for writer in writers], [30] * 4)
        for name in shoppers:
            self.assertCountEqual(self.values(name), written(30) * shoppers.count(name))

    def test_threads_share_a_finder(self):
        finder, materials = self.finder(), ["wool", "silk", "fur", "nylon", "latex", "linen", "denim", "velvet"]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda name: finder.start(shopper="ada").say(f"I never wear {name}"), materials * 2))
        self.assertCountEqual(self.values("ada"), materials)

    @unittest.skipUnless(hasattr(os, "fork"), "starting 100 interpreters would be too slow")
    def test_kills_in_mid_write(self):
        rng, interrupted = Random(8), 0
        for shopper in map(str, range(KILLS)):
            acknowledged = self.killed_writer(shopper, rng.uniform(0, 0.004), certainly_mid_write=int(shopper) % 2)
            interrupted += self.path.with_name("shoppers.db-journal").exists()
            self.assertIn(self.values(shopper), (written(acknowledged), written(acknowledged + 1)))
        self.assertGreaterEqual(interrupted, KILLS // 2)
        self.assertEqual(sql(self.path, "PRAGMA integrity_check"), [("ok",)])
        self.assertTrue(all(self.values(str(shopper)) for shopper in range(KILLS)))

    def killed_writer(self, shopper, delay, certainly_mid_write):
        """How many writes a forked writer acknowledged. It dies before a commit, or else at a random moment."""
        memory, (source, sink) = Memory(MemoryFile(self.path), shopper), os.pipe()
        if (child := os.fork()) == 0:
            try:
                write_many(self.path, shopper, 2 if certainly_mid_write else 90, lambda _: os.write(sink, b"."))
                write(memory, "never acknowledged", lambda: os.kill(os.getpid(), signal.SIGKILL))
            finally:
                os._exit(1)
        os.close(sink)
        with open(source, "rb") as pipe:
            first = pipe.read(1)
            if not certainly_mid_write:
                time.sleep(delay)
                os.kill(child, signal.SIGKILL)
            self.assertEqual(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), -signal.SIGKILL)
            return len(first + pipe.read())


class CommandTest(MemoryCase):
    def whittle(self, *words):
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(out):
            return main([*map(str, words), "--shopper", "ada", "--today", str(DAY)]), out.getvalue()

    def test_find_show_export_and_forget(self):
        self.whittle("find", DEMO_SHOP, "I'm a 9 and I never wear wool", "--memory", self.path)
        _, text = self.whittle("find", DEMO_SHOP, "black boots", "--memory", self.path)
        self.assertIn('Remembered: size 9 in shoes (you said "I\'m a 9" on 2026-03-10; expires 2028-03-09)', text)
        self.assertIn("2  no wool (", self.whittle("memory", "show", self.path)[1])
        self.assertEqual(self.whittle("memory", "forget", self.path, "--fact", 1), (0, "Erased 1 fact.\n"))
        export = json.loads(self.whittle("memory", "export", self.path)[1])
        self.assertEqual(
            ([f["words"] for f in export["facts"]], export["tallies"]), (["I never wear wool"], [str(DAY)])
        )
        self.whittle("memory", "forget", self.path)
        self.assertEqual(self.whittle("memory", "show", self.path), (0, "Nothing is remembered.\n"))

    def test_chat_shows_and_erases(self):
        command = [sys.executable, "-m", "starter", "chat", "--memory", str(self.path), "--shopper", "ada"]
        typed = "I'm vegan\n/memory\n/forget 7\n/forget all\n"
        text = subprocess.run(command, input=typed, cwd=ROOT, capture_output=True, text=True, check=True).stdout
        self.assertRegex(text, r"(?s)1  no animal materials.*Forget which\? all \| 1.*Nothing is remembered")

    def test_mistakes(self):
        self.assertEqual(self.whittle("memory", "show", self.path)[0], 2)
        self.assertFalse(self.path.exists())
        self.assertEqual(self.whittle("find", DEMO_SHOP, "boots"), (2, "whittle: --memory and --shopper go together\n"))
        self.finder()
        self.assertIn("has no fact 5", self.whittle("memory", "forget", self.path, "--fact", 5)[1])
