import random
import unittest
from collections import Counter

from evaluator.customers import SCRIPTED
from evaluator.play import play_session
from starter.belief import Belief, Factor
from tests.starter.toys import FolderTest, browsing, listing, random_listings, shown, worlds


class BeliefTest(unittest.TestCase):
    def test_sparse_storage_equals_the_dense_product(self):
        rng = random.Random(1)
        for _ in range(300):
            scale = rng.choice([1e-9, 0.25, 1, 1e9])
            priors = [scale * rng.random() for _ in range(8)]
            factors = [
                Factor(
                    "", "", {p: rng.choice([0, 0.1, 7]) for p in rng.sample(range(8), 4)}, rng.choice([0, 0.3, 1, 9])
                )
                for _ in range(rng.randrange(3))
            ]
            dense = list(priors)
            for factor in factors:
                dense = [weight * factor.of(product) for product, weight in enumerate(dense)]
            belief = Belief(priors, factors)
            for product, weight in enumerate(dense):
                self.assertAlmostEqual(belief.probability(product), weight / (sum(dense) or 1))
            self.assertEqual(belief.top(3), sorted((p for p in range(8) if dense[p]), key=lambda p: -dense[p])[:3])

    def test_priors_may_have_any_scale(self):
        for factors in [], [Factor("", "", {0: 1.0}, 1.0)]:
            belief = Belief([5, 3, 2], factors)
            self.assertEqual([belief.probability(product) for product in range(3)], [0.5, 0.3, 0.2])

    def test_long_evidence_does_not_overflow(self):
        belief = Belief([0.5, 0.25, 0.25], [Factor("", "", {1: 1e30, 2: 1e30}, 1.0)] * 50)
        self.assertEqual([belief.probability(product) for product in range(3)], [0.0, 0.5, 0.5])


def enumerated_posterior(rows, catalog, turns):
    """Replay every possible session through the harness, and keep those that match."""
    weights = Counter()
    for chance, session in worlds(rows):
        script, asked = SCRIPTED.script(session, catalog), None
        for turn in turns:
            if script.message(turn.number, asked) != turn.said:
                break
            if turn is not turns[-1] and script.lists_count and session.target in turn.reply.shown:
                break
            asked = turn.reply.asked
        else:
            weights[session.target] += chance
    return {product: weight / sum(weights.values()) for product, weight in weights.items()}


class PosteriorTest(FolderTest):
    def test_posterior_equals_enumeration_and_keeps_the_target(self):
        rng = random.Random(3)
        for _ in range(8):
            rows = random_listings(rng, 9, ("Hats", "Hats. Soft"))
            agent, catalog = self.agent_and_catalog(rows)
            for _, session in rng.sample(list(worlds(rows)), 15):
                for turns, told in self.explanations(agent, session, catalog):
                    found = {c["parent_asin"]: c["probability"] for c in told["candidates"]}
                    expected = enumerated_posterior(rows, catalog, turns)
                    self.assertIn(session.target, found)
                    self.assertEqual(found.keys(), expected.keys())
                    for product, probability in expected.items():
                        self.assertAlmostEqual(found[product], probability)

    def explanations(self, agent, session, catalog):
        told = []
        record = play_session(agent, session, catalog, on_turn=lambda id_, _: told.append(agent.explain(id_)))
        return [(record.turns[: number + 1], explanation) for number, explanation in enumerate(told)]

    def test_lists_before_an_override_rule_nothing_out(self):
        agent, _ = self.agent_and_catalog([listing("A", ["a", "b", "c"], ratings=9), listing("B", ["a", "b", "c"])])
        first = agent.respond("s", "I'm looking for Hats. c", 1, 10)
        agent.respond("s", "For that, what matters is: a; b.", 2, 10)
        self.assertEqual(agent.explain("s")["counts"], 0)
        third = agent.respond("s", "Actually, ignore my earlier preference. What I need is: a.", 3, 10)
        self.assertEqual((shown(first), shown(third)), (["A", "B"], ["A"]))

    def test_each_kind_of_factor_can_be_read_back(self):
        rows = [listing(f"H{n}", ["Imported", "Soft", f"Size {n}"]) for n in range(4)]
        rows += [listing("top", ["Plain"], ratings=50), listing("bare", ["Imported", "Soft", "Boxed"])]
        agent, _ = self.agent_and_catalog(rows)
        first = agent.respond("s", browsing(rows[0]), 1, 10)
        self.assertEqual((first["ask_attribute"], shown(first)), ("size", ["top"]))
        agent.respond("s", "I don't have an additional preference for size.", 2, 10)
        told = agent.explain("s")
        self.assertEqual([(c["parent_asin"], c["probability"]) for c in told["candidates"]], [("bare", 1.0)])
        felled_by = {c["parent_asin"]: (c["factors"][-1]["kind"], c["factors"][-1]["value"]) for c in told["fallen"]}
        self.assertEqual((felled_by["top"], felled_by["H0"]), (("elimination", 0), ("negative", 0)))
