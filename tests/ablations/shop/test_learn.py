from random import Random

from ablations.shop import learn
from ablations.shop.labelled import Query, load_folder
from ablations.shop.simulated_clicks import clicks_on, reworded
from tests.ablations.shop.sets import QUERIES, SetTest
from tests.shared import SHARED, needs_shared


class SimulationTest(SetTest):
    def test_clicks_follow_grade_and_position_with_noise(self):
        query, chance = Query("q", "mug", ("mug",), {"first": 2, "fourth": 2}), Random(0)
        clicks = [click.id for _ in range(40) for click in clicks_on(query, ["first", "bad", "x", "fourth"], 2, chance)]
        self.assertAlmostEqual(clicks.count("fourth") / clicks.count("first"), 1 / 4, delta=0.05)
        self.assertAlmostEqual(clicks.count("bad") / clicks.count("first"), 0.05 / 2 / 0.8, delta=0.02)

    def test_a_rewording_is_another_text(self):
        for text in "mug", "oak desk", "tall blue stoneware mug":
            rewordings = {reworded(text, Random(seed)) for seed in range(30)}
            self.assertNotIn(text, rewordings)
            self.assertGreater(len(rewordings), 5)

    def test_the_command_has_a_row_for_each_engine(self):
        rows = self.output("learn", *self.files(), "--seeds", 1).splitlines()[2:]
        self.assertEqual([row[:8] for row in rows], ["No learn", "Table of", "Better t", "Learning"])
        self.assert_refused("two queries", "learn", *self.files(queries=QUERIES[:1]))

    @needs_shared
    def test_learning_beats_a_table_on_real_queries_and_costs_other_requests_little(self):
        for name in "wands", "esci-a":
            scores = learn.scores_on(load_folder(SHARED / "queries" / name), seeds=1)
            for kind in learn.SEEN, learn.REWORDED:
                for engine in learn.UNTAUGHT, learn.TABLE:
                    with self.subTest(name, kind=kind, engine=engine):
                        self.assertGreater(
                            learn.mean_of(scores, learn.LEARNING, kind), learn.mean_of(scores, engine, kind)
                        )
            before, after = (learn.mean_of(scores, engine, learn.OTHER) for engine in (learn.UNTAUGHT, learn.LEARNING))
            self.assertLessEqual(before - after, 0.005, name)
