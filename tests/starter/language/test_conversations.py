"""The model-written conversations, in German and French."""

import tempfile
import unittest

from tests.shared import needs_shared
from tests.starter.language.conversations import CASES, REAL_SHOPS, Shops, cases_in

# These do not meet their labels. One that comes right must leave the list.
MISSED = (CASES / "missed.txt").read_text(encoding="utf-8").splitlines()


class ConversationsTest(unittest.TestCase):
    def check(self, is_real):
        for language in "german", "french":
            cases = [case for path in sorted((CASES / language).glob("*.jsonl")) for case in cases_in(path)]
            with tempfile.TemporaryDirectory() as folder:
                shops = Shops(language, folder)
                for case in (case for case in cases if (case["shop"] in REAL_SHOPS) == is_real):
                    with self.subTest(case["says"]):
                        faults, reply = shops.faults(case)
                        self.assertEqual(bool(faults), " | ".join(case["says"]) in MISSED, f"{faults}: {reply.message}")

    def test_in_the_invented_shops(self):
        self.check(is_real=False)

    @needs_shared
    def test_in_the_real_exports(self):
        self.check(is_real=True)

    def test_no_expectation_but_an_absence_is_met_by_a_request_for_what_is_not_sold(self):
        cases = [case for case in cases_in(CASES / "german/first.jsonl") if case["shop"] == "clothes"]
        with tempfile.TemporaryDirectory() as folder:
            shops = Shops("german", folder)
            for case in cases:
                faults, _ = shops.faults(case | {"says": [*case["says"][:-1], "ich suche jetzt einen Rasenmäher"]})
                self.assertEqual(set(faults) - {"aspect"}, case["expect"].keys() - {"never", "none", "aspect"}, case)
