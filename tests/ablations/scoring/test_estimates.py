import unittest

from ablations.scoring.calibration import Forecast, Forecaster, binned, calibration_error, forecast_session
from ablations.scoring.estimates import critical_t, estimate
from evaluator import Customer, load_dataset
from evaluator.replay import replay_session
from starter import Agent
from tests.ablations.lab import LabTest


class EstimateTest(unittest.TestCase):
    def test_critical_values_are_those_of_the_tables(self):
        for freedom, value in {1: 12.706, 2: 4.303, 3: 3.182, 9: 2.262, 30: 2.042, 1000: 1.962}.items():
            self.assertAlmostEqual(critical_t(freedom), value, places=3)

    def test_interval(self):
        self.assertEqual(estimate([1, 2, 3, 4, 5]).text(), "+3.0000 ± 1.9632")
        self.assertEqual(estimate([0.5]), (0.5, None))


class CalibrationTest(LabTest):
    def test_error_weighs_each_bin_by_its_turns(self):
        bins = binned([Forecast(0.2, False), Forecast(0.28, True), Forecast(0.9, True), *[Forecast(1.0, True)] * 2])
        self.assertEqual([bin.turns for bin in bins], [2, 3])
        self.assertAlmostEqual(calibration_error(bins), (2 * 0.26 + 0.1) / 5)

    def test_forecasts_are_what_explain_says_on_the_turns_that_count(self):
        self.data(sessions=7)
        catalog, sessions = load_dataset(self.catalog, self.sessions)
        forecaster, agent = Forecaster(self.catalog), Agent(self.catalog)
        for customer in (Customer(), Customer("all")):
            for session in sessions:
                record, _, explanations = replay_session(agent, session, catalog, customer)
                leaders = [
                    e["candidates"][0] for turn, e in zip(record.turns, explanations, strict=True) if turn.counts
                ]
                expected = [(leader["probability"], leader["parent_asin"] == session.target) for leader in leaders]
                self.assertEqual(forecast_session(forecaster, session, catalog, customer), expected)
