"""The load test, briefly, and that the manual shows the set-up that it runs."""

import io
import json
import unittest
from contextlib import redirect_stderr, redirect_stdout

from ablations import cli
from ablations.speed.load_stack import NGINX_SITE, installed
from starter.apps.options import DEMO_SHOP
from tests.shared import ROOT


class LoadTest(unittest.TestCase):
    def test_the_manual_has_the_nginx_site_that_is_run(self):
        site = NGINX_SITE % {"upstream": "127.0.0.1:8000", "listen": "127.0.0.1:8080"}
        self.assertIn(site, (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8"))

    def test_the_load_is_bounded(self):
        with redirect_stderr(io.StringIO()) as errors:
            self.assertEqual(cli.main(["load", str(DEMO_SHOP), "--seconds", "9999"]), 2)
        self.assertIn("at most 600", errors.getvalue())

    @unittest.skipUnless(installed("gunicorn") and installed("nginx"), "gunicorn or nginx is not installed")
    def test_a_killed_worker_loses_no_conversation(self):
        with redirect_stdout(io.StringIO()) as output:
            self.assertEqual(cli.main(["load", str(DEMO_SHOP), "--clients", "8", "--seconds", "2", "--json"]), 0)
        figures = json.loads(output.getvalue())
        self.assertEqual((figures["errors"], figures["workers_replaced"]), ({}, 1))
        self.assertGreaterEqual(figures["turns"], 8)
