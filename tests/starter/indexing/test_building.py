"""Building an index beside other builders, with workers that die, and on other systems."""

import io
import multiprocessing
import os
import sqlite3
import subprocess
import sys
import threading
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext, redirect_stderr
from pathlib import Path
from unittest import mock

from starter import Finder, InputError
from starter.apps import cli, options
from starter.catalogs.config import Config
from starter.indexing import agent_part, build, workers
from starter.indexing.build import build_index
from tests.shared import ROOT
from tests.starter.apps.live_case import DEADLINE_SECONDS, LiveTest, mugs
from tests.starter.shop.shops import after
from tests.starter.toys import FolderTest, listing

HATS = [listing(f"H{n}", title=f"Hat {n}", store=("Acme", "Borsa")[n % 2], price=n + 1) for n in range(40)]


def refusing_task():
    def refuse(job):
        raise InputError("no good", "catalog.jsonl", job)

    return nullcontext(refuse)


class KilledWorkerTest(LiveTest):
    def setUp(self):
        super().setUp()
        self.export = self.write(HATS[:30])

    def kill_the_next_worker(self):
        """The first build after this has two workers, and loses one. Later builds have none, to be quick."""
        as_finished = workers._as_finished

        def after_a_killing(pipes, jobs):
            multiprocessing.active_children()[0].kill()
            return as_finished(pipes, jobs)

        self.stack.enter_context(mock.patch.object(workers, "_as_finished", after_a_killing))
        self.stack.enter_context(mock.patch.object(agent_part, "CHUNK", 32))
        self.stack.enter_context(mock.patch("os.cpu_count", side_effect=[2, 1]))

    def test_the_command_says_so_in_one_line(self):
        self.kill_the_next_worker()
        self.assertEqual(cli.main(["index", str(self.write(HATS))]), 2)
        self.assertRegex(self.errors.getvalue(), r"\Awhittle: .*catalog.jsonl: a process .* was killed.*\n\Z")
        self.assertEqual((self.indexes(), multiprocessing.active_children()), ([], []))

    def test_a_reload_tries_again(self):
        self.stack.enter_context(mock.patch.object(options, "INDEXED_BYTES", 1))
        self.serve()
        self.kill_the_next_worker()
        self.write(HATS)
        self.assertEqual(self.health(), (40, False))
        self.assertIsNotNone(self.live().saved_index)
        self.assertRegex(self.errors.getvalue(), "was killed.*trying again")

    def test_a_workers_own_error_reaches_the_builder(self):
        with self.assertRaisesRegex(InputError, "catalog.jsonl:7: no good"):
            list(workers.in_parallel(refusing_task, [7, 7], cores=2))


class TakingTurnsTest(FolderTest):
    def test_one_builds_while_the_others_wait_and_a_dead_one_holds_up_nobody(self):
        export = self.folder / "shop.csv"
        export.write_text(mugs(6))
        program = (
            "import sys; from starter.indexing.build import *\n"
            "build_index(sys.argv[1], Config(), progress=lambda text: input(text + '\\n'))"
        )
        waiting = [threading.Event(), threading.Event()]

        def waiter(event):
            return build_index(export, Config(), progress=lambda text: "Waiting" in text and event.set(), reuse=True)

        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with (
            mock.patch.object(build, "exported_shop", wraps=build.exported_shop) as read,
            ThreadPoolExecutor(2) as pool,
            subprocess.Popen([sys.executable, "-uc", program, export], cwd=ROOT, text=True, **pipes) as builder,
        ):
            self.assertEqual(builder.stdout.readline(), "Indexing the shop\n")
            paths = pool.map(waiter, waiting)
            self.assertTrue(all(event.wait(DEADLINE_SECONDS) for event in waiting))
            self.assertEqual(read.call_count, 0)
            builder.kill()
            (index,) = set(paths)
        self.assertEqual((read.call_count, list(index.parent.iterdir())), (1, [index]))


class BusyFilesTest(FolderTest):
    """As on Windows, a file that is open can be neither replaced, renamed nor removed."""

    def setUp(self):
        super().setUp()
        self.catalog = self.write(HATS)
        self.open_files = open_files = weakref.WeakKeyDictionary()
        connect = sqlite3.connect

        class Connection(sqlite3.Connection):
            def close(self):
                open_files.pop(self, None)
                super().close()

        def counted_connect(address, **options):
            connection = connect(address, factory=Connection, **options)
            open_files[connection] = os.path.basename(str(address).partition("?")[0])
            return connection

        def unless_open(action):
            def guarded(*paths, **options):
                if any(os.path.basename(path) in open_files.values() for path in paths):
                    raise PermissionError(13, "The file is being used by another process")
                return action(*paths, **options)

            return guarded

        guards = {name: unless_open(getattr(os, name)) for name in ("replace", "rename", "remove", "unlink")}
        for patch in mock.patch.multiple(os, **guards), mock.patch.object(sqlite3, "connect", counted_connect):
            patch.start()
            self.addCleanup(patch.stop)

    def test_a_builder_leaves_nothing_open(self):
        index = build_index(self.catalog, Config())
        self.assertEqual(build_index(self.catalog, Config(), reuse=True), index)
        self.assertEqual((build_index(self.catalog, Config()), list(self.open_files)), (index, []))

    def test_a_busy_index_is_replaced_under_a_new_name_and_removed_later(self):
        first = build_index(self.catalog, Config())
        os.utime(first, (1, 1))
        with closing(Finder(self.catalog)) as old:
            second = build_index(self.catalog, Config())
            self.assertNotEqual(second, first)
            with closing(Finder(self.catalog)) as new:
                self.assertEqual(Path(new.saved_index.file.path), second)
                self.assertEqual(after(old, "hats"), after(new, "hats"))
        last = build_index(self.catalog, Config())
        self.assertEqual(list(last.parent.iterdir()), [last])

    def test_a_damaged_index_that_cannot_be_renamed_is_not_opened_again(self):
        index = build_index(self.catalog, Config())
        index.write_bytes(index.read_bytes().replace(b'"Hat 7"', b'"Cap 8"'))
        with closing(Finder(self.catalog)), closing(Finder(self.catalog)) as finder:
            self.assertEqual((finder.product("H7").title, index.exists()), ("Hat 7", True))
            self.assertIsNone(Finder(self.catalog).saved_index)


class NamesTest(FolderTest):
    @unittest.skipIf(os.name == "nt", "such a path names another machine")
    def test_a_cache_path_that_starts_with_two_slashes(self):
        os.environ["XDG_CACHE_HOME"] = f"/{self.folder}/50% off? #1"
        catalog = self.write(HATS)
        index = build_index(catalog, Config())
        with closing(Finder(catalog)) as finder:
            self.assertEqual((finder.saved_index.file.path, finder.product("H7").title), (str(index), "Hat 7"))

    def test_listings_give_the_same_replies_under_any_name(self):
        replies = []
        for catalog in self.write(HATS, "hats.txt"), self.write(HATS, "hats.jsonl"):
            for is_indexed in False, True:
                if is_indexed:
                    build_index(catalog, Config())
                with closing(Finder(catalog)) as finder:
                    self.assertEqual(finder.saved_index is not None, is_indexed)
                    replies.append((after(finder, "hats by Borsa under 9"), finder.product("H7")))
        self.assertEqual(replies, replies[:1] * 4)
        self.assertEqual((replies[0][0].total, "brand" in [wish.kind for wish in replies[0][0].understood]), (4, True))

    def test_the_first_row_and_not_the_name_says_whether_the_agent_can_read_a_file(self):
        self.assertTrue(build_index(self.write(HATS, "hats.txt"), Config(), agent_only=True).exists())
        plain = self.write([{"id": "1", "title": "Mug"}], "plain.jsonl")
        with redirect_stderr(io.StringIO()) as errors:
            self.assertEqual(cli.main(["index", str(plain), "--agent-only"]), 2)
        self.assertIn("the agent's index needs the challenge's", errors.getvalue())
