import unittest

from ablations.shop.returning import CHANGED, LATER, simulated_visits
from starter.apps.options import DEMO_SHOP


class ReturningTest(unittest.TestCase):
    def test_memory_saves_questions_and_survives_a_change_of_size(self):
        visits = simulated_visits(DEMO_SHOP, 80)

        def total(field, stage, remembers):
            return sum(getattr(visit, field) for visit in visits if visit[:2] == (stage, remembers))

        self.assertGreater(total("questions", LATER, False), 20)
        self.assertLessEqual(total("questions", LATER, True), 0.75 * total("questions", LATER, False))
        self.assertGreater(total("found", CHANGED, False), 60)
        self.assertGreaterEqual(total("found", CHANGED, True), total("found", CHANGED, False))
