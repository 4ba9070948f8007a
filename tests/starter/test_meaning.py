"""The code of docs/evidence.md, run as written."""

import io
import os
import re
import sys
import types
import unittest
from contextlib import redirect_stdout
from functools import cache
from importlib.util import find_spec
from statistics import fmean
from unittest import mock

from ablations.shop.judging import whittle_outcomes
from ablations.shop.labelled import load_folder
from starter.apps.options import DEMO_SHOP
from tests.shared import ROOT, SHARED, needs_shared
from tests.starter.apps.served import ask

PAGE = (ROOT / "docs" / "evidence.md").read_text(encoding="utf-8")
FIRST, MEANING, WSGI = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
# BM25 fused with the same model: the higher of `hybrid` in docs/judging.md, and the figure that came with the sets.
FUSED = {"esci-a": 0.630, "esci-b": 0.684, "wands": 0.790, "pscon": 0.682}


def module_of(code):
    module = types.ModuleType("example")
    exec(code, module.__dict__)
    return module


class FirstExampleTest(unittest.TestCase):
    def test_it_puts_the_snow_boot_first(self):
        with redirect_stdout(io.StringIO()) as printed:
            module_of(FIRST)
        self.assertEqual(printed.getvalue(), "Drift Snow Boot\n")


@unittest.skipUnless(find_spec("sentence_transformers"), "sentence-transformers is not installed")
class MeaningTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.meaning = module_of(MEANING)
        cls.meaning.SentenceTransformer = cache(cls.meaning.SentenceTransformer)
        try:
            cls.meaning.SentenceTransformer(cls.meaning.MODEL)
        except OSError as error:
            raise unittest.SkipTest(f"the model cannot be loaded: {error}") from None

    def test_the_wsgi_file_serves_what_no_word_finds_and_nothing_for_nonsense(self):
        environment = {"WHITTLE_CATALOG": str(DEMO_SHOP), "WHITTLE_CONFIG": "", "WHITTLE_JOURNAL": ""}
        with mock.patch.dict(sys.modules, meaning=self.meaning), mock.patch.dict(os.environ, environment):
            application = module_of(WSGI).application
        reply = ask(application, "/api/turn", {"message": "blizzard"}).json
        self.assertEqual(reply["total"], 0)
        self.assertIn("Drift Snow Boot", [match["title"] for match in reply["products"][:3]])
        self.assertEqual(ask(application, "/api/turn", {"message": "qzxv"}).json["products"], [])

    def assert_the_stated_scores_hold_and_beat_fused_bm25(self, *names):
        (row,) = re.findall(r"\| The example \|(.*)\|", PAGE)
        stated = dict(zip(FUSED, map(float, row.split("|")), strict=True))
        for name in names:
            with self.subTest(name):
                labelled = load_folder(SHARED / "queries" / name)
                finder = self.meaning.finder_with_meaning(labelled.products, config={})
                score = fmean(outcome.ndcg for outcome in whittle_outcomes(finder, labelled))
                self.assertGreaterEqual(score, FUSED[name])
                self.assertAlmostEqual(score, stated[name], delta=0.003)

    @needs_shared
    def test_the_scores_on_wands_and_pscon(self):
        self.assert_the_stated_scores_hold_and_beat_fused_bm25("wands", "pscon")

    @needs_shared
    def test_the_scores_on_esci(self):
        self.assert_the_stated_scores_hold_and_beat_fused_bm25("esci-a", "esci-b")
