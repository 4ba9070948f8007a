import json
import unittest
from unittest import mock

from ablations.shop import judge
from ablations.shop.judging import gains_and_losses, outcome, standing, whittle_ranking
from ablations.shop.labelled import Query
from ablations.shop.peers.roster import PEERS
from starter import Finder, Product, Settings
from tests.ablations.shop.sets import EXPORT, SetTest


def query(*turns):
    return Query(turns[0], " ".join(turns), turns, {"a": 1})


def outcomes(*rankings):
    return [outcome(query(f"q{number}"), list(ranking)) for number, ranking in enumerate(rankings)]


class ComparingTest(unittest.TestCase):
    def test_a_standing_worked_by_hand(self):
        """nDCG differs by 0.5, 0 and 0: a mean of 1/6, a standard error of 1/6, and t is 4.303."""
        own = standing(outcomes("a", "xya", ""), outcomes("xya", "xya", "x"))
        self.assertEqual((own.ndcg, own.nothing_shown), (0.5, 1 / 3))
        self.assertAlmostEqual(own.mrr, 4 / 9)
        self.assertAlmostEqual(own.ndcg_difference.mean, 1 / 6)
        self.assertAlmostEqual(own.ndcg_difference.margin, 4.303 / 6, places=3)
        self.assertAlmostEqual(own.mrr_difference.mean, 2 / 9)

    def test_the_largest_changes_come_first(self):
        gained, lost = gains_and_losses(outcomes("a", "a", "a", "", "xya"), outcomes("xya", "", "a", "a", "a"))
        self.assertEqual([(c.query.id, c.before, c.after) for c in gained], [("q1", 0, 1), ("q0", 0.5, 1)])
        self.assertEqual([change.query.id for change in lost], ["q3", "q4"])

    def test_turns_are_said_one_at_a_time_and_the_last_reply_counts(self):
        finder = mock.Mock()
        say = finder.start.return_value.say
        say.side_effect = [mock.Mock(products=[mock.Mock(id=name)]) for name in "ba"]
        self.assertEqual(whittle_ranking(finder, query("a mug", "blue")), ["a"])
        self.assertEqual(say.call_args_list, [mock.call("a mug", 10), mock.call("blue", 10)])

    def test_a_refused_message_shows_nothing(self):
        self.assertEqual(whittle_ranking(Finder([Product("a", "Mug")], config={}), query("mug " * 501)), [])


class JudgeTest(SetTest):
    def engines(self, *words):
        return json.loads(self.output("judge", *words, "--json"))["sets"][0]["engines"]

    def test_settings_that_name_products_do_so_by_their_own_ids(self):
        products = [{"id": "plain", "title": "Mug"}, {"id": "tall", "title": "Tall camping mug"}]
        files = self.files(products, [{"query": "mugs", "labels": {"tall": 1}}])
        self.text("clicks.csv", "query,id,count\nmugs,tall,9\n")
        for settings in {"clicks": "clicks.csv"}, {"boost": ["TALL"]}, {"hide": ["plain"]}:
            with self.subTest(settings):
                path = self.text("shop.json", json.dumps(settings))
                engines = self.engines(*files, "--config", path, "--peers", "none")
                self.assertEqual([engine["mrr"] for engine in engines.values()], [0.5, 1])

    def synonyms(self):
        return self.text("shop.json", '{"synonyms": [["sofa", "zorblat"]]}')

    def test_a_synonym_helps_and_its_query_is_named(self):
        config = self.synonyms()
        out = self.output("judge", *self.files(), "--config", config, "--peers", "bm25")
        self.assertIn("queries.jsonl: 2 queries, 5 products. The gain is the grade.", out)
        self.assertRegex(out, r"\nwhittle +0.500 +0.500 +50.0%\n")
        self.assertRegex(out, r"shop.json +1.000 +\+0.500 ± 6.353 +1.000 +\+0.500 ± 6.353 +0.0%\n")
        self.assertRegex(out, r"\nbm25 +0.500 +\+0.000 ± 0.000 ")
        self.assertIn(f"to whittle+{config}: 1 gained, 0 lost, 1 level.\n  +1.000  0.000 to 1.000  zorblat\n", out)

    def test_the_current_settings_and_another_reference(self):
        engines = self.engines(*self.files(), "--current", self.synonyms(), "--peers", "bm25", "--against", "bm25")
        self.assertEqual(engines["whittle"]["ndcg_difference"]["mean"], 0.5)
        scores = [(row["id"], row["ndcg"], row["shown"]) for row in engines["bm25"]["queries"]]
        self.assertEqual(scores, [("q1", 1, 1), ("q2", 0, 0)])

    def test_sales_decide_between_equals(self):
        shop = self.text("shop.csv", "ID,Title,Price\na,Tin mug,5\nb,Tin mug,5\n")
        labels = self.text("labels.csv", "query,id,grade\nmug,a,1\n")
        options = []
        for seller in "ab":
            self.text(f"{seller}.csv", f"ID,Count\n{seller},90\n")
            options += ["--config", self.text(f"{seller}.json", json.dumps({"sales": f"{seller}.csv"}))]
        _, a_sells, b_sells = self.engines(shop, labels, *options, "--peers", "none").values()
        self.assertEqual((a_sells["mrr"], b_sells["mrr"]), (1, 0.5))
        self.assertIsNone(a_sells["ndcg_difference"]["margin"])

    def test_model_settings_reach_the_finder_with_the_current_shop_settings(self):
        tuned = self.text("tuned.json", '{"version": 1, "settings": {"prior_exponent": 0.5}}')
        with mock.patch.object(judge, "Finder", wraps=Finder) as made:
            engines = self.engines(*self.files(), "--current", self.synonyms(), "--settings", tuned, "--peers", "none")
        given = [call.kwargs["settings"] for call in made.call_args_list]
        self.assertEqual(given, [Settings(), Settings(prior_exponent=0.5)])
        self.assertEqual(engines[f"whittle+{tuned}"]["ndcg"], 1)

    def test_each_folder_has_its_table_and_its_gains(self):
        out = self.output("judge", self.set_folder("esci-x"), self.set_folder("own"), "--peers", "none")
        self.assertIn("esci-x: 2 queries, 5 products. Grades from 0 up gain 0, 0.01, 0.1, 1.", out)
        self.assertIn("own: 2 queries, 5 products. The gain is the grade.", out)
        self.assertEqual(out, self.output("judge", self.folder, "--peers", "none"))

    def test_queries_that_are_left_out_are_named(self):
        labels = self.text("labels.csv", "query,id,grade\nmug,mug,1\ntin cup,cup,2\n")
        out = self.output("judge", self.text("shop.csv", EXPORT), labels, "--peers", "none")
        self.assertIn("Left out 1 with no relevant product on offer: tin cup", out)

    def test_a_missing_peer_is_skipped_with_advice(self):
        with mock.patch.dict(PEERS, bm25s=PEERS["bm25s"]._replace(is_installed=lambda: False)):
            words = ["judge", *self.files(), "--peers", "bm25s"]
            self.assertIn("Skipped bm25s. To include it, pip install bm25s PyStemmer", self.output(*words))
            self.assert_refused("--against: bm25s is not installed", *words, "--against", "bm25s")

    def test_bad_options(self):
        cases = [
            ("--peers", "lucene", "'lucene' is not a peer"),
            ("--gains", "0,x", "'0,x' is not grade, esci"),
            ("--against", "nobody", "'nobody' is not in this run, which has whittle"),
            ("--today", "soon", "'soon' is not a day"),
            ("--settings", self.synonyms(), 'shop.json: expected {"version": 1'),
            ("--config", self.folder / "absent.json", "absent.json: cannot read"),
        ]
        for option, value, cause in cases:
            self.assert_refused(cause, "judge", *self.files(), option, value)
