"""Why a reply counted for nothing."""

import json
import re

from evaluator.replies import reply_from
from tests.evaluator.fakes import EDGE_CATALOG, FolderTest, run_cli, session_row
from tests.shared import ROOT

GOOD = {"message": "", "ask_attribute": None, "recommendations": [{"parent_asin": "A"}]}
MANUAL = (ROOT / "docs" / "contract.md").read_text(encoding="utf-8")
AGENT = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


class ReasonsTest(FolderTest):
    def test_each_fault_is_named(self):
        cases = [
            ("of type list, not a dict", ["A"]),
            ("""no "message" (it has 'text')""", {"text": "Hello"}),
            ('"message" is None, not a string', GOOD | {"message": None}),
            ("""no "recommendations" (it has 'items')""", {"message": "", "ask_attribute": None, "items": ["A"]}),
            ('"recommendations" is of type tuple', GOOD | {"recommendations": ("A",)}),
            ("""has no "parent_asin" (it has 'asin')""", GOOD | {"recommendations": [{"asin": "A"}]}),
            ("a recommendation is of type tuple", GOOD | {"recommendations": [("A", 0.9)]}),
            ("not in the catalog", GOOD | {"recommendations": ["A", "a"]}),
            ("""no "ask_attribute" (it has 'ask')""", {"message": "", "ask": "size", "recommendations": []}),
            ('"ask_attribute" is of type list', GOOD | {"ask_attribute": ["size"]}),
            ("""'Colour', which is read as "other\"""", GOOD | {"ask_attribute": "Colour"}),
        ]
        for reason, response in cases:
            reply = reply_from(response, {"A"})
            self.assertIn(reason, reply.error or reply.ignored)

    def test_what_the_kit_can_use_is_no_fault(self):
        for change in {}, {"recommendations": []}, {"recommendations": [" A", "A"]}, {"ask_attribute": "use_case"}:
            reply = reply_from(GOOD | change, {"A"})
            self.assertEqual((reply.error, reply.ignored), (None, None))

    def play(self, source, *arguments):
        sessions = self.write("s.jsonl", [session_row("E000000001")])
        agent = self.write(f"agent{len(source)}.py", source)
        return run_cli(*arguments, "--agent", agent, "--catalog", EDGE_CATALOG, "--dataset", sessions)[1]

    def test_the_manual_s_agent_is_ten_lines_and_keeps_the_contract(self):
        self.assertEqual(len([line for line in AGENT.splitlines() if line]), 10)
        result = json.loads(self.play(AGENT, "--json"))
        self.assertEqual((result["hit_rate_at_10"], result["errors"]), (1, {}))

    def test_an_agent_with_wrong_keys_is_told_why_it_scores_nothing(self):
        wrong = AGENT.replace('"recommendations"', '"products"')
        reason = re.search(r"2,000  (.*)", MANUAL)[1]
        output = self.play(wrong)
        self.assertRegex(output, r"overall .* 0\.0000 .* 10\n")
        self.assertIn(f"10  {reason}", output)
        self.assertIn(f"Ignored   {reason}", self.play(wrong, "replay"))
        self.assertEqual(json.loads(self.play(wrong, "--json"))["errors"], {reason: 10})
