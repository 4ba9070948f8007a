"""The commands' JSON keeps its released keys, and the lab knows every released agent."""

import json
from numbers import Real

from starter import Finder
from tests.surface.shapes import FACTS, REPLY, faults
from tests.surface.support import HABIT, SHOP, SurfaceTest, json_from, python_m

AGENTS = """
    whittle v1.0 v2.0 v3.0
    kit-bm25 category-popularity stateful-retrieval hard-elimination
    uniform-prior no-elimination no-negative-evidence ten-at-a-time one-guess always-other information-gain
    wipe-on-override no-verbatim-source no-card-source no-listing-source no-mistake-source no-filler-source
"""
CHECK = {
    "format": str,
    "products": int,
    "variants": int,
    "on_offer": int,
    "notes": [str],
    "left_out": [{"line": int, "id": str, "reason": str}],
    "indistinguishable": [[str]],
}
METRICS = {"sample_count": int, "hit_rate_at_10": Real, "mrr": Real, "mttc": Real}
KIT_SUMMARY = METRICS | {
    "efficiency": Real,
    "recommended_technical_score": Real,
    "reported_token_usage": {"prompt_tokens": int, "completion_tokens": int, "total_tokens": int},
    "scenario_metrics": {"buying": METRICS},
}
KIT_SESSION = {
    "sample_id": str,
    "scenario_type": str,
    "hit": bool,
    "first_hit_turn": (int, None),
    "best_rank": (int, None),
    "reciprocal_rank": Real,
}
KIT_RESULTS = KIT_SUMMARY | {"sessions": [KIT_SESSION]}
CUSTOMER = {"name": str, "wordings": str, "seed": int}
SCORE = KIT_RESULTS | {
    "synthetic": bool,
    "customer": CUSTOMER,
    "seconds": {"startup": Real, "turn_mean": Real, "turn_p99": Real},
    "errors": dict,
}
REPLAY = {
    "sample_id": str,
    "scenario_type": str,
    "target": {"parent_asin": str, "title": str},
    "turns": [{"number": int, "said": str, "reply": dict, "counts": bool, "rank": (int, None), "explanation": dict}],
    "hit": bool,
    "score": Real,
    "synthetic": bool,
}
DIFFERENCE = {"score": Real, "difference": {"mean": Real, "margin": (Real, None)}}
STANDING = DIFFERENCE | {
    "name": str,
    "scenarios": {"buying": DIFFERENCE},
    "differing": [str],
    "errors": dict,
    "results": KIT_RESULTS,
}
COMPARISON = {"version": int, "synthetic": bool, "customer": CUSTOMER, "agents": [STANDING]}


class OutputTest(SurfaceTest):
    def assert_prints(self, shape, *words):
        output = json.loads(python_m(*words))
        self.assertEqual(faults(shape, output), [])
        return output

    def data_flags(self):
        catalog, sessions = self.challenge_files()
        return "--catalog", catalog, "--dataset", sessions

    def test_find(self):
        self.assert_prints(REPLY | {"history": dict}, "starter", "find", SHOP, "black", "boots", "--json")

    def test_check(self):
        shop = self.write("shop.csv", "id,name,price,stock\n1,Mug,5,3\n2,Jug,6,0\n")
        self.assertTrue(self.assert_prints(CHECK, "starter", "check", shop, "--json")["left_out"])

    def test_memory_export(self):
        file = self.folder / "shoppers.db"
        Finder(SHOP, memory=file).start(shopper="ada").say(HABIT)
        shape = FACTS | {"version": int, "tallies": list}
        self.assertTrue(self.assert_prints(shape, "starter", "memory", "export", file, "--shopper", "ada")["facts"])

    def test_index(self):
        self.assertEqual(faults({"index": str, "bytes": int}, json_from("starter", "index", SHOP, "--json")), [])

    def test_scoring_which_needs_no_action_named(self):
        self.assert_prints(SCORE, "evaluator", *self.data_flags(), "--json")

    def test_replay(self):
        self.assert_prints(REPLAY, "evaluator", "replay", *self.data_flags(), "--json")

    def test_the_kits_command(self):
        results = self.folder / "results.json"
        self.assert_prints(KIT_SUMMARY, "evaluator.local_evaluator", *self.data_flags(), "--output", results)
        self.assertEqual(faults(KIT_RESULTS, json.loads(results.read_bytes())), [])

    def test_compare_plays_every_named_agent(self):
        output = json_from("ablations", "compare", *AGENTS.split(), *self.data_flags(), "--workers", 1, "--json")
        self.assertEqual(faults(COMPARISON, output), [])
        errors = {agent["name"]: agent["errors"] for agent in output["agents"]}
        self.assertEqual(errors, {name: {} for name in AGENTS.split()})
