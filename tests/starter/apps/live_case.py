"""A served export that a test can change, and a way to wait for the server to notice."""

import argparse
import io
import time
from contextlib import ExitStack, redirect_stderr
from unittest import mock

from starter.apps import live, watcher
from starter.apps.commands import serve
from starter.apps.web import Application
from tests.starter.toys import FolderTest

from .served import ask

DEADLINE_SECONDS = 60


def mugs(count, price=5):
    return "id,title,price\n" + "".join(f"m{number},Mug {number},{price}\n" for number in range(count))


def rename_into_place(path, text):
    upload = path.with_name("upload")
    upload.write_text(text, encoding="utf-8")
    upload.replace(path)


def wait_until(condition):
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("what the test waited for never came")
        time.sleep(0.01)


class LiveTest(FolderTest):
    """Requests wait for a reload to end, and the watcher sleeps unless a test sets `poll_seconds`."""

    poll_seconds = DEADLINE_SECONDS

    def setUp(self):
        super().setUp()
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        self.stack.enter_context(mock.patch.multiple(live, SETTLING_SECONDS=0, PATIENCE_SECONDS=DEADLINE_SECONDS))
        self.stack.enter_context(mock.patch.object(watcher, "POLL_SECONDS", self.poll_seconds))
        self.errors = self.stack.enter_context(redirect_stderr(io.StringIO()))
        self.export = self.folder / "shop.csv"
        self.export.write_text(mugs(6), encoding="utf-8")

    def opened(self, *options):
        parser = argparse.ArgumentParser()
        serve.add_arguments(parser)
        return live.LiveFinder(parser.parse_args([str(self.export), *map(str, options)]))

    def serve(self, *options):
        self.live = self.opened(*options)
        self.stack.callback(self.live.close)
        self.app = Application(self.live)

    def health(self):
        health = ask(self.app, "/healthz").json
        return health["products"], health["stale"]

    def reason(self):
        return ask(self.app, "/healthz").json["reason"]

    def indexes(self):
        return sorted(self.folder.glob("cache/whittle/indexes/*"))
