"""The commands with pipes for files, a full disk for output, and warnings to give."""

import io
import os
import subprocess
import unittest
from contextlib import redirect_stdout
from unittest import mock

from starter.apps import cli, options
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop
from starter.indexing.build import build_index
from starter.shop.stock import stores
from tests.shared import ROOT

from ..live_case import LiveTest, mugs, rename_into_place
from ..served import WHITTLE


@unittest.skipUnless(os.path.isdir("/dev/fd"), "this system gives pipes no names")
class PipesTest(LiveTest):
    def piped(self, text):
        """The path of a pipe, as `<(…)` gives it, and its end to read from."""
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        os.write(writing, text.encode())
        os.close(writing)
        return f"/dev/fd/{reading}", reading

    def test_only_the_reader_opens_a_piped_catalog(self):
        self.stack.enter_context(mock.patch.object(options, "INDEXED_BYTES", 0))
        shop = read_shop(self.export, Config())
        self.export, reading = self.piped(mugs(6))
        with mock.patch.object(stores, "read_shop", return_value=shop) as read:
            self.serve()
            self.assertEqual(os.read(reading, 9999).decode(), mugs(6))
            os.utime(reading, (1, 1))
            self.assertEqual((self.health(), read.call_count, self.indexes()), ((6, False), 1, []))

    def test_piped_settings_are_read_once(self):
        self.serve("--config", self.piped('{"currency": "EUR"}')[0])
        self.assertEqual(self.live().product("m0").currency, "EUR")

    def test_index_gives_the_true_cause(self):
        path, _ = self.piped(mugs(6))
        self.assertEqual(cli.main(["index", path]), 2)
        cause = "only a regular file can be indexed, and not a pipe or a folder"
        self.assertEqual(self.errors.getvalue(), f"whittle: {path}: {cause}\n")


@unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
class FullDiskTest(LiveTest):
    def test_it_is_one_line_whether_or_not_output_is_buffered(self):
        for unbuffered in "", "1":
            with open("/dev/full", "w") as full:
                ended = subprocess.run(
                    [*WHITTLE, "check", self.export],
                    cwd=ROOT,
                    env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
                    stdout=full,
                    stderr=subprocess.PIPE,
                    text=True,
                )
            expected = "whittle: cannot write the output: No space left on device\n"
            self.assertEqual((ended.returncode, ended.stderr), (2, expected))

    def test_a_server_whose_log_is_full_still_judges_exports(self):
        self.serve()
        with mock.patch.object(self.errors, "write", side_effect=OSError(28, "No space left on device")):
            rename_into_place(self.export, mugs(2))
            self.assertEqual(self.health(), (6, True))


class WarningsTest(LiveTest):
    def setUp(self):
        def read_with_warnings(*arguments):
            shop = read_shop(*arguments)
            return shop._replace(summary=shop.summary._replace(warnings=("One.", "Two\x1b[2J.")))

        super().setUp()
        self.read = self.stack.enter_context(mock.patch.object(stores, "read_shop", side_effect=read_with_warnings))
        self.stack.enter_context(redirect_stdout(io.StringIO()))

    def assert_warned(self, times):
        self.assertEqual(self.errors.getvalue(), "whittle: warning: One.\nwhittle: warning: Two.\n" * times)

    def test_with_and_without_an_index(self):
        export = str(self.export)
        for words in ["find", export, "mug"], ["index", export], ["find", export, "mug"]:
            self.assertEqual(cli.main(words), 0)
        self.assert_warned(3)
        self.assertEqual(self.read.call_count, 2)

    def test_on_a_reload(self):
        build_index(self.export, Config())
        self.serve()
        rename_into_place(self.export, mugs(7))
        self.assertEqual(self.health(), (7, False))
        self.assert_warned(2)
