import math
import os
import random
import re
import subprocess
import sys
import unittest
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from ablations.speed.guessing_game import earned_by_search, earned_greedily, generated_game
from starter import InputError, Search
from tests.shared import ROOT


class Problem(NamedTuple):
    prior: dict
    table: dict  # by question and then item, each answer's chance
    rewards: list

    def search(self):
        return Search(self.prior, list(self.table), lambda item, question: self.table[question][item], self.rewards)

    def shares(self):
        return {item: weight / sum(self.prior.values()) for item, weight in self.prior.items()}

    def outcomes(self, weights, guesses, question):
        groups = {}
        for item, weight in weights.items():
            for answer, chance in self.table[question][item].items():
                if weight * chance and item not in guesses:
                    groups.setdefault(answer, {})[item] = weight * chance
        return groups

    def reward(self, weights, turn, guesses):
        return sum(weights[item] * self.rewards[turn][rank] for rank, item in enumerate(guesses))

    def brute_force(self, weights, turn=0):
        """Every question, and every list in every order, with no pruning and no closed form."""
        if turn == len(self.rewards):
            return 0.0
        later, best = {}, 0.0
        for size in range(len(self.rewards[turn]) + 1):
            for guesses in permutations(weights, size):
                if (key := frozenset(guesses)) not in later:
                    splits = (self.outcomes(weights, guesses, question).values() for question in self.table)
                    later[key] = max(sum(self.brute_force(left, turn + 1) for left in split) for split in splits)
                best = max(best, self.reward(weights, turn, guesses) + later[key])
        return best


def random_problem(rng):
    """With twins, ties, impossible items and answers, rewards that stay level or end in 0, and rows that shorten."""
    turns = rng.randint(1, 4)
    items = "abcdef"[: rng.randint(1, 6 if turns < 4 else 4)]
    scale = rng.choice([1e-200, 1, 1, 1e200])
    prior = {item: scale * rng.choice([0, 1, 1, 5 * rng.random()]) for item in items} | {items[-1]: scale}

    def distribution():
        weights = {"yes": rng.random(), "no": rng.choice([0, 3 * rng.random()]), "unsure": rng.choice([0, 0, 0.3])}
        labels = rng.sample(list(weights), 3)
        return {label: weight / sum(weights.values()) for label, weight in zip(labels, weights.values(), strict=True)}

    table = {}
    for question in range(rng.randint(1, 3 if turns < 4 else 2)):
        kinds = [distribution() for _ in range(rng.randint(2, 5))]
        table[f"q{question}"] = {item: rng.choice(kinds) for item in items}

    rows, above = [], [rng.choice([1e-15, 1, 1, 40])] * rng.randint(1, 3)
    for _ in range(turns):
        row = []
        for most in above[: rng.choice([1, 3, 3, 3, 3])] if rows else above:
            fall = rng.choice([1, 0.95, 0.8, rng.random(), rng.choice([0, 1])]) if rows or row else 1
            row.append(min([most, *row]) * fall)
        rows.append(above := row)
    return Problem(prior, table, rows)


class BruteForceTest(unittest.TestCase):
    def played(self, problem, search, weights, turn, effort):
        """What the plans earn over every run of answers, checking each posterior on the way."""
        for item in problem.prior:
            self.assertAlmostEqual(search.probability(item), weights.get(item, 0) / sum(weights.values()))
        if turn == len(problem.rewards):
            return 0.0
        move = search.plan(effort)
        outcomes = problem.outcomes(weights, move.guesses, move.question).items()
        later = [self.played(problem, search.after(move, answer), left, turn + 1, effort) for answer, left in outcomes]
        return problem.reward(weights, turn, move.guesses) + sum(later)

    def test_value_play_and_posterior(self):
        rng = random.Random(11)
        for _ in range(200):
            problem = random_problem(rng)
            search, shares, unit = problem.search(), problem.shares(), problem.rewards[0][0]
            best, move = problem.brute_force(shares), search.plan()
            self.assertTrue(move.exact and move.guesses, problem)
            self.assertAlmostEqual(move.value / unit, best / unit, 9, problem)
            self.assertAlmostEqual(self.played(problem, search, shares, 0, 1) / unit, best / unit, 9, problem)

    def test_only_the_best_plan_is_called_exact_at_any_effort(self):
        rng, narrowed = random.Random(12), 0
        for _ in range(120):
            problem, effort = random_problem(rng), rng.choice([0, 0.0001, 0.001])
            search, shares, unit = problem.search(), problem.shares(), problem.rewards[0][0]
            best, move = problem.brute_force(shares), search.plan(effort)
            self.assertLessEqual(self.played(problem, search, shares, 0, effort) / unit, best / unit + 1e-9)
            if move.exact:
                self.assertAlmostEqual(move.value / unit, best / unit, 9)
            narrowed += not move.exact
        self.assertGreater(narrowed, 20)


class NarrowedTest(unittest.TestCase):
    REWARDS = [[0.5 + 0.3 / rank - 0.02 * turn for rank in (1, 2, 3)] for turn in range(6)]

    def test_it_earns_at_least_what_greedy_information_gain_does_and_about_what_it_says(self):
        for skew in 0, 1:
            for noise in 0, 0.1:
                with self.subTest(skew=skew, noise=noise):
                    game = generated_game(200, 12, skew, noise, self.REWARDS)
                    earned, move = earned_by_search(game), game.search().plan()
                    self.assertFalse(move.exact)
                    self.assertGreaterEqual(earned, max(earned_greedily(game, guesses) for guesses in (1, 2, 3)))
                    self.assertAlmostEqual(move.value, earned, delta=0.02)

    def test_a_flat_prior_over_many_items_is_halved(self):
        def answers(item, question):
            return {item < 48 if question == "first few" else item >> question & 1: 1}

        search = Search(dict.fromkeys(range(4096), 1), ["first few", *range(12)], answers, [[1]] * 13)
        self.assertAlmostEqual(search.plan().value, 1, delta=0.01)
        while 2999 not in (move := search.plan()).guesses:
            self.assertNotEqual(move.question, "first few")
            search = search.after(move, 2999 >> move.question & 1)

    def test_cheap_ranks_are_used_where_a_question_names_a_few_and_leaves_the_rest_together(self):
        rng = random.Random(4)
        table = {q: {item: {item if rng.random() < 0.25 else "no": 1} for item in range(100)} for q in range(3)}
        problem = Problem(dict.fromkeys(range(100), 1), table, [[1] + [0.99] * 9] * 6)

        def earned(search, weights, turn):
            move = search.plan()
            outcomes = problem.outcomes(weights, move.guesses, move.question) if search.turns_left > 1 else {}
            later = [earned(search.after(move, answer), left, turn + 1) for answer, left in outcomes.items()]
            return problem.reward(weights, turn, move.guesses) + sum(later)

        self.assertGreater(earned(problem.search(), problem.shares(), 0), 0.99)

    def test_a_question_that_is_only_noise_is_not_asked(self):
        def answers(item, question):
            return dict.fromkeys(range(4), 0.25) if question == "die" else {item % 10 == 0: 1}

        self.assertEqual(
            Search(dict.fromkeys(range(500), 1), ["die", "tens"], answers, [[1]] * 9).plan().question, "tens"
        )

    def test_the_longest_search_that_is_allowed(self):
        def answers(item, question):
            return {True: (item + 1) / 200, False: 1 - (item + 1) / 200}

        move = Search(dict.fromkeys(range(150), 1), ["q"], answers, [[0.99**turn] for turn in range(100)]).plan()
        self.assertTrue(0.5 < move.value < 1)


def coin(item, question):
    return {"heads": 0.9, "tails": 0.1} if item == "a" else {"heads": 0.5, "tails": 0.5}


def coins(**changes):
    arguments = {"prior": {"a": 5, "b": 3, "c": 2}, "questions": ["toss"], "answers": coin, "rewards": [[1], [0.5]]}
    return Search(**arguments | changes)


class UseTest(unittest.TestCase):
    def test_a_prior_and_probabilities_of_any_kind_of_number(self):
        for unit in 1, 1e-310, 3e307, Fraction(1, 3):
            search = coins(prior={"a": 5 * unit, "b": 3 * unit, "c": 2 * unit})
            self.assertEqual([round(search.probability(item), 9) for item in "abc"], [0.5, 0.3, 0.2])
        thirds = coins(answers=lambda item, question: {item: Fraction(1, 3), None: Fraction(2, 3)})
        self.assertAlmostEqual(thirds.plan().value, 0.5 + 0.5 * (0.3 + 0.2 / 3))

    def test_after_leaves_the_search_as_it_was_and_takes_a_move_of_one_s_own(self):
        search = coins()
        move = search.plan()
        later = search.after(move._replace(guesses=["c"]), "tails")
        self.assertAlmostEqual(later.probability("a"), 0.05 / (0.05 + 0.15))
        self.assertEqual((search.plan(), search.turns_left, later.turns_left), (move, 2, 1))

    def test_rewards_that_rise_only_by_rounding_error_are_level(self):
        self.assertAlmostEqual(coins(rewards=[[0.3, 0.1 + 0.2], [0.1 + 0.2]]).plan().value, 0.3)

    def test_questions_that_cannot_be_compared(self):
        class Array:
            def __eq__(self, other):
                raise ValueError("ambiguous")

        search = coins(questions=[Array(), last := Array()])
        self.assertEqual(search.after(search.plan()._replace(question=last), "heads").turns_left, 1)

    def test_with_no_questions_it_only_guesses(self):
        search = coins(questions=[])
        self.assertEqual(search.plan(), (("a",), None, 0.65, True))
        self.assertEqual(search.after(search.plan(), None).plan().guesses, ("b",))

    def test_the_hash_seed_changes_nothing(self):
        program = (
            "from starter import Search\n"
            "items = {f'{n:o}': 1 for n in range(400)}\n"
            "def answers(item, digit): return {digit in item: 0.8, digit not in item: 0.2}\n"
            "print(Search(items, set('01234567'), answers, [[1, 0.5]] * 12).plan())"
        )
        environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "123")
        outputs = {subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=env) for env in environments}
        self.assertEqual(len(outputs), 1)

    def test_the_manual_s_example_prints_what_the_page_shows(self):
        page = (ROOT / "docs" / "search.md").read_text(encoding="utf-8")
        program, shown = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
        self.assertEqual(subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True), shown)


class RefusalTest(unittest.TestCase):
    def test_what_cannot_be_solved(self):
        cases = [
            ("rise with the turn: rank 1 is worth 0.5 on turn 1 and 0.7 on turn 2", {"rewards": [[0.5], [0.7]]}),
            ("rise with the turn: rank 2", {"rewards": [[1, 0.1], [0.9, 0.2]]}),
            ("rise with the turn: rank 2 is worth 0.0", {"rewards": [[1], [0.9, 0.2]]}),
            ("rise with the rank: turn 2", {"rewards": [[1, 1], [0.2, 0.3]]}),
            ("turn 2, rank 1 must be a finite number, 0 or more", {"rewards": [[1], [-1]]}),
            ("turn 1, rank 1 must be a finite", {"rewards": [[math.inf]]}),
            ("all 0", {"rewards": [[0], [0]]}),
            ("list of 1 to 100 turns", {"rewards": []}),
            ("list of 1 to 100 turns", {"rewards": iter(lambda: [1], None)}),
            ("turn 1 must be a list of 1 to 100 ranks", {"rewards": [1, 0.5]}),
            ("must map each item to a weight", {"prior": ["a", "b"]}),
            ("a weight above 0", {"prior": {}}),
            ("a weight above 0", {"prior": {"a": 0}}),
            *(("the weight of 'b'", {"prior": {"a": 1, "b": bad}}) for bad in (-1, math.nan, "2", None, 10**400)),
            ("questions must be a list", {"questions": "toss"}),
            ("must be a function", {"answers": {}}),
        ]
        for bad in "heads", None, {}, {1: 0.5}, {1: 1.5, 2: -0.5}, {1: math.nan}, {1: "1"}, {1: [1]}:
            cases.append((r"answers\('a', 'toss'\) must map", {"answers": lambda item, question, bad=bad: bad}))
        for cause, changes in cases:
            with self.subTest(changes), self.assertRaisesRegex(InputError, cause):
                coins(**changes)

    def test_what_cannot_have_happened(self):
        search = coins(rewards=[[1]])
        move = search.plan()
        cases = [
            (
                r"could answer 'edge' to 'toss'; its answers are \['heads', 'tails'\]",
                lambda: search.after(move, "edge"),
            ),
            (r"could answer \[\]", lambda: search.after(move, [])),
            ("no item is left", lambda: search.after(move._replace(guesses="abc"), "heads")),
            ("'spin' is not one of the questions", lambda: search.after(move._replace(question="spin"), "heads")),
            ("'z' is not an item", lambda: search.probability("z")),
            ("a move needs", lambda: search.after((("a",), "toss"), "heads")),
            ("a move needs", lambda: search.after(move._replace(guesses=3), "heads")),
            ("no turn is left", lambda: search.after(move, "heads").plan()),
            ("effort must be", lambda: search.plan(-1)),
        ]
        for cause, call in cases:
            with self.subTest(cause), self.assertRaisesRegex(InputError, cause):
                call()

    def test_an_error_in_one_s_own_function_is_not_hidden(self):
        with self.assertRaises(AttributeError):
            coins(answers=lambda item, question: item.colour)
