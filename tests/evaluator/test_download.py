"""Downloading, from a server on the loopback interface."""

import gzip
import hashlib
import os
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from unittest import mock

from evaluator.download import Download, fetch
from evaluator.errors import HarnessError
from tests.evaluator.fakes import FolderTest, run_cli

TEXT = b'{"parent_asin": "A"}\n'
PACKED = gzip.compress(TEXT)


def sha256(content):
    return hashlib.sha256(content).hexdigest()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class FetchTest(FolderTest):
    def setUp(self):
        super().setUp()
        server = HTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=self.folder))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        no_proxy = mock.patch.dict(os.environ, no_proxy="*")
        no_proxy.start()
        self.addCleanup(no_proxy.stop)
        self.url, self.data = f"http://127.0.0.1:{server.server_port}", self.folder / "data"
        self.downloads = [
            Download("catalog.jsonl", f"{self.url}/packed.gz", sha256(TEXT), sha256(PACKED)),
            Download("sessions.jsonl", f"{self.url}/plain", sha256(TEXT)),
        ]

    def fetched(self):
        return [path.read_bytes() for path in fetch(self.downloads, self.data)]

    def test_files_are_unpacked_and_not_fetched_twice(self):
        served = [self.write("packed.gz", PACKED), self.write("plain", TEXT)]
        self.assertEqual(self.fetched(), [TEXT, TEXT])
        for path in served:
            path.unlink()
        self.write("data/sessions.jsonl", TEXT.replace(b"\n", b"\r\n"))
        self.assertEqual(len(self.fetched()), 2)

    def test_a_missing_or_cut_download_writes_nothing(self):
        self.assertRaisesRegex(HarnessError, "packed.gz: cannot download: HTTP 404", self.fetched)
        self.write("packed.gz", PACKED[:-3])
        self.assertRaisesRegex(HarnessError, "packed.gz: the download's SHA-256 is not", self.fetched)
        self.assertFalse(self.data.exists())

    def test_another_file_is_never_replaced(self):
        mine = self.write("data/catalog.jsonl", "mine")
        self.assertRaisesRegex(HarnessError, "exists and is not the official file", self.fetched)
        self.assertEqual(mine.read_text(), "mine")

    def test_a_mirror_is_held_to_the_official_digests(self):
        self.write("catalog.jsonl.gz", PACKED)
        status, _, error = run_cli("fetch", self.data, "--mirror", self.url)
        self.assertEqual(status, 2)
        self.assertIn(f"{self.url}/catalog.jsonl.gz: the download's SHA-256 is not 07fd1426", error)
