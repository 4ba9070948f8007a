import random
import re
import unittest
from functools import cache
from itertools import permutations

from ablations.agents.variants import AlwaysOther
from evaluator.sessions import Session
from starter.catalog_index.cards import card_of
from starter.challenge.rewards import challenge_rewards, hit_reward
from starter.policy import Planner
from starter.settings import Settings
from starter.user_model import ATTRIBUTES, Mind, ScriptedCustomer, openings, replies, sentence
from tests.shared import ROOT
from tests.starter.toys import FolderTest, listing, mean_score, random_listings, shown


@cache
def exhaustive_value(crowd, turn, ranks):
    """Every question, and every list in every order, with no pruning and no closed form."""
    if turn > 10 or not crowd:
        return 0.0
    best = 0.0
    products = [product for _, product, _ in crowd]
    for listed in (listed for size in range(ranks + 1) for listed in permutations(products, size)):
        hits = [(w, p, mind) for w, p, mind in crowd if p in listed and mind.override is None]
        now = sum(weight * hit_reward(listed.index(product) + 1, turn) for weight, product, _ in hits)
        best = max(best, now + best_question(tuple(h for h in crowd if h not in hits), turn, ranks))
    return best


@cache
def best_question(crowd, turn, ranks):
    values = []
    for ask in (None, *ATTRIBUTES):
        groups = {}
        for weight, product, mind in crowd:
            for chance, utterance, after in replies(mind, ask, turn + 1):
                groups.setdefault(sentence(utterance, ask=ask), []).append((weight * chance, product, after))
        values.append(sum(exhaustive_value(tuple(group), turn + 1, ranks) for group in groups.values()))
    return max(values)


def planner(ranks=10, **settings):
    return Planner(ScriptedCustomer(), challenge_rewards(ranks), Settings(**settings))


class PlannerTest(unittest.TestCase):
    def test_value_equals_exhaustive_search(self):
        rng = random.Random(5)
        for _ in range(90):
            rows = sorted(random_listings(rng, rng.randint(2, 5)), key=lambda row: -row["rating_number"])
            scenario = rng.randrange(3)
            turn = rng.choice([1, 2] if scenario == 2 else [1, 1, 7, 8, 9, 10])
            crowd = tuple((r["rating_number"] + 1.0, n, openings(card_of(r))[scenario][2]) for n, r in enumerate(rows))
            ranks = min(len(rows), 3)
            self.assertAlmostEqual(planner(ranks).best_move(crowd, turn).value, exhaustive_value(crowd, turn, ranks))
            exhaustive_value.cache_clear()
            best_question.cache_clear()

    def test_lists_widen_only_in_ties_of_nine_or_more(self):
        def listed(size):
            return planner().best_move(tuple((1 - n / 100, n, Mind(())) for n in range(size)), 1).shown

        self.assertEqual([listed(8), listed(9)], [(0,), (0, 8)])

    def test_the_best_guess_can_be_a_twin_rather_than_the_likeliest(self):
        crowd = ((1.2, 0, Mind(("a",))), (1.0, 1, Mind(("b",))), (1.0, 2, Mind(("b",))))
        self.assertEqual(planner().best_move(crowd, 1).shown, (1,))

    def test_the_last_turn_fills_the_list(self):
        crowd = tuple((20.0 - n, n, Mind((str(n),))) for n in range(15))
        self.assertEqual(planner().best_move(crowd, 10).shown, tuple(range(10)))


class SixHatsTest(FolderTest):
    def test_looking_ahead_beats_always_asking_other(self):
        rows = [listing(f"H{n}", ["Imported", "Pull On closure", f"Size {n}"]) for n in range(6)]
        agent, catalog = self.agent_and_catalog(rows)
        sessions = [Session(str(n), "browsing", f"H{n}") for n in range(6)]
        self.assertAlmostEqual(mean_score(agent, catalog, sessions), 0.9833, places=4)
        self.assertAlmostEqual(mean_score(AlwaysOther(catalog.path), catalog, sessions), 0.9700, places=4)


class WorkedSessionTest(FolderTest):
    def test_the_manual_s_figures_are_the_agent_s(self):
        page = (ROOT / "docs" / "model.md").read_text(encoding="utf-8")
        hats = re.findall(r"^\| (\w) \| (\d+) \| (.*;.*) \|.*\|$", page, re.MULTILINE)
        agent, _ = self.agent_and_catalog([listing(hat, card.split("; "), ratings=int(n)) for hat, n, card in hats])
        opening, answer = re.findall(r'The customer says "(.*?)"', page)

        reply = agent.respond("s", opening, 1, 10)
        values = {question["attribute"]: question["value"] for question in agent.explain("s")["questions"]}
        self.assertEqual((shown(reply), reply["ask_attribute"]), (["A"], "size"))
        self.assertIn(f"= {values['size']:.4f}, and `other` {values['other']:.4f}.", page)

        self.assertEqual(shown(agent.respond("s", answer, 2, 10)), ["C"])
        told = agent.explain("s")
        self.assertIn(f"= {told['questions'][0]['value']:.3f}.", page)
        for hat in told["candidates"]:
            self.assertIn(
                f"| {hat['parent_asin']} | {hat['prior']:.2f} | 0.45 | 1 | 8/9 | {hat['probability']:.2f} |", page
            )
