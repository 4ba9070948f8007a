from ablations.speed.guessing_game import Game, earned_by_search, earned_greedily
from tests.ablations.lab import LabTest


class SearchBenchmarkTest(LabTest):
    def test_earnings_on_a_game_that_can_be_worked_out(self):
        """One of four is guessed at once. The question then singles out one, and leaves two for the last guess."""
        truths = [[True] * 4, [True, True, False, False]]
        game = Game(dict.fromkeys(range(4), 0.25), truths, 0.0, [[1], [0.5]])
        self.assertEqual((earned_by_search(game), earned_greedily(game, 1)), (0.5, 0.5))

    def test_the_table(self):
        lines = self.output("search", "--items", 120, "--questions", 6, "--turns", 3, "--workers", 1).splitlines()
        self.assertEqual(
            [line.split()[:2] for line in lines[3:]], [[p, n] for p in ("flat", "1/n") for n in ("0%", "10%")]
        )
        for line in lines[3:]:
            earned, *greedy = map(float, line.split()[-3:])
            self.assertGreaterEqual(earned, max(greedy))
