import random
from unittest import mock

from ablations.bound import game
from ablations.bound.targets import OPENINGS, read_shelves
from ablations.bound.upper_bound import upper_bound
from ablations.bound.walk import walked_score
from starter import Agent, Settings
from starter.catalog_index.cards import card_of, category_of
from starter.challenge.rewards import hit_reward
from starter.user_model import openings, sentence
from tests.starter.test_policy import best_question, exhaustive_value
from tests.starter.toys import FEATURES, FolderTest, listing, random_listings

ROUNDING = 1e-12


def optimum(rows):
    """The best that any agent can do: every question and every list, after every opener."""
    total = sum(row["rating_number"] + 1 for row in rows)
    crowds = {}
    for number, row in enumerate(rows):
        for share, said, mind in openings(card_of(row)):
            weight = share * (row["rating_number"] + 1) / total
            crowds.setdefault(sentence(said, category_of(row)), []).append((weight, number, mind))
    value = sum(exhaustive_value(tuple(crowd), 1, len(crowd)) for crowd in crowds.values())
    exhaustive_value.cache_clear()
    best_question.cache_clear()
    return value


def lookalikes(rng, count):
    """Cards that part only late, so that the choice of question matters."""
    shared = rng.sample(FEATURES, 2)
    rest = [feature for feature in FEATURES if feature not in shared]
    return [listing(f"P{n}", shared + rng.sample(rest[:4], 2), ratings=rng.choice([2, 3, 4])) for n in range(count)]


class BoundTest(FolderTest):
    def shelves(self, rows):
        return read_shelves(self.write(rows), Settings())

    def test_it_falls_with_depth_to_exhaustive_search_and_never_below(self):
        rng = random.Random(3)
        tightened = 0
        for trial in range(16):
            rows = (lookalikes if trial % 2 else random_listings)(rng, rng.randint(3, 4))
            best, shelves = optimum(rows), self.shelves(rows)
            bounds = [upper_bound(shelves, depth=depth).overall for depth in range(5)]
            for looser, tighter in zip(bounds, [*bounds[1:], best], strict=True):
                self.assertGreaterEqual(looser, tighter - ROUNDING, rows)
            self.assertAlmostEqual(bounds[-1], best, places=12, msg=rows)
            tightened += bounds[0] > best + 1e-6
            with mock.patch.object(game, "CONTENDERS", 0):
                self.assertGreaterEqual(upper_bound(shelves).overall, best - ROUNDING, rows)
        self.assertGreater(tightened, 3)

    def test_it_is_just_above_the_agent_where_ties_make_lists_widen(self):
        rng = random.Random(4)
        for _ in range(3):
            twins = [listing(f"T{n}", FEATURES[:3], ratings=rng.randrange(9)) for n in range(14)]
            path = self.write(random_listings(rng, 25) + twins)
            shelves = read_shelves(path, Settings())
            bound, played = upper_bound(shelves), walked_score(Agent, path, shelves)
            for opening in OPENINGS:
                self.assertGreaterEqual(bound.by_opening[opening], played.by_opening[opening] - ROUNDING)
            self.assertLess(bound.overall - played.overall, 0.005)

    def test_for_identical_products_it_is_the_best_places_in_order(self):
        def best_places(first_turn, count):
            places = [hit_reward(rank, turn) for rank in range(1, 11) for turn in range(first_turn, 11)]
            return sum(sorted(places, reverse=True)[:count]) / count

        for count in (1, 8, 9, 30, 120):
            bound = upper_bound(self.shelves([listing(f"T{n}", ["Imported"]) for n in range(count)]))
            overridden = (best_places(3, count) + best_places(4, count)) / 2
            self.assertAlmostEqual(bound.overall, 0.85 * best_places(1, count) + 0.15 * overridden, places=12)
