import unittest
from random import Random

from starter.bit_sets import Tally, flagged, members, range_set, set_of


class TallyTest(unittest.TestCase):
    def test_it_adds_and_ranks_as_a_list_of_scores_does(self):
        for seed in range(30):
            rng = Random(seed)
            scores = [rng.randrange(rng.choice([1, 256])) for _ in range(70)]
            tally, other = Tally.of_scores(bytes(scores)), Tally()
            for _ in range(12):
                numbers, points = rng.sample(range(70), rng.randrange(70)), rng.randrange(40)
                rng.choice([tally, other]).add(set_of(numbers), points)
                for number in numbers:
                    scores[number] += points
            tally.add_all(other)
            self.assertEqual(list(map(tally.score_of, range(70))), scores)
            ranked = [(score, n) for score, numbers in tally.levels(range_set(5, 60)) for n in members(numbers)]
            self.assertEqual(ranked, sorted(((scores[n], n) for n in range(5, 60)), key=lambda pair: -pair[0]))

    def test_flags(self):
        self.assertEqual((list(members(flagged(b"\0\7\0\1\0"))), flagged(b"")), ([1, 3], 0))
