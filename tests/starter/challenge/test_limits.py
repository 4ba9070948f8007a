"""Denials and budgets, as the agent hears them."""

from starter import Agent
from tests.starter.toys import FolderTest, browsing, listing

ROWS = [
    listing(
        "leather",
        ["Made of leather, no stitching, will not crack", "Buckle under a 20 mm loop"],
        "Belts",
        900,
        price=80,
    ),
    listing("suede", ["Soft suede", "Steel buckle"], "Belts", 200, price=55),
    listing("canvas", ["Woven canvas", "Slide buckle"], "Belts", 50, price=18),
    listing("unpriced", ["Knotted rope", "Toggle"], "Belts", 40),
    listing("rug", ["Wool pile", "Slip resistant pad sold apart"], "Mats", 500, price=30),
    listing("grippy", ["Non-slip backing", "Rinses clean"], "Mats", 60, price=30),
    listing("creased", ["Iron on low heat", "Point collar"], "Shirts", 500, price=12),
    listing("smooth", ["No iron", "Spread collar"], "Shirts", 60, price=40),
    listing("washable", ["Lasts up to 30 washes", "Band collar"], "Shirts", 40, price=45),
    listing("hide", ["Leather shell"], "Bags", 900),
    listing("vegan", ["Faux leather shell"], "Bags", 50),
]


class LimitsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.agent = Agent(self.write(ROWS))

    def chances(self, *messages):
        """No list is asked for, so that no guess is ruled out."""
        for turn, message in enumerate(messages, 1):
            self.agent.respond("s", message, turn, 0)
        return {row["parent_asin"]: row["probability"] for row in self.agent.explain("s")["candidates"]}

    def assert_leaders(self, cases):
        for message, expected in cases.items():
            self.assertEqual(next(iter(self.chances(message))), expected, message)

    def test_a_denied_thing_counts_against_those_that_have_it(self):
        for denial in (
            "A belt, no leather",
            "a belt without leather",
            "belts, anything but leather",
            "I need a belt. I don't want any lether!",
            "non-leather belt",
            "a leather-free belt",
            "no leather belts please",
            "a belt, not made of leather",
            "I need a belt. I don't want a belt with leather",
            "a belt, and I don't want it to be leather",
            "a belt, I'm not looking for leather",
            "a belt, no genuine leather",
            "a belt, not a fan of leather",
            "a belt, I'm allergic to leather",
            "I'm looking for Belts. A key requirement is: no leather.",
        ):
            chances = self.chances(denial)
            self.assertEqual(next(iter(chances)), "suede", denial)
            self.assertLess(chances["leather"], 0.1, denial)

    def test_several_things_can_be_denied(self):
        for things in (
            "no leather or suede",
            "not suede, and not leather",
            "no leather/suede",
            "no rope, leather or suede",
        ):
            self.assert_leaders({f"a belt, {things}": "canvas"})

    def test_a_limit_can_be_taken_back(self):
        for limit, later, expected in (
            ("under $20", "actually I can go up to $60", "suede"),
            ("under $20", "forget the budget", "leather"),
            ("under $60", "and over $10", "suede"),
            ("no leather", "I changed my mind, leather please", "leather"),
        ):
            self.assertEqual(next(iter(self.chances(f"a belt, {limit}", later))), expected, later)

    def test_many_limits_leave_a_posterior(self):
        self.assertAlmostEqual(sum(self.chances(*["belt " + "$1 no buckle " * 30] * 10).values()), 1, places=2)

    def test_a_limit_can_come_later_and_after_a_scripted_opening(self):
        for opening in "a belt", browsing(ROWS[0]):
            for limit, expected in ("no leather", "suede"), ("under $20", "canvas"):
                self.assertEqual(next(iter(self.chances(opening, limit))), expected, (opening, limit))

    def test_a_limit_does_not_answer_the_question(self):
        first = self.agent.respond("s", "a belt", 1, 1)["ask_attribute"]
        self.assertEqual(self.agent.respond("s", "no suede", 2, 1)["ask_attribute"], first)

    def test_a_negative_that_denies_nothing(self):
        for message in (
            "a belt, I can't do without canvas",
            "a belt, nothing but canvas",
            "a belt, and I wouldn't say no to canvas",
            "no, a canvas belt",
            "a belt, why not canvas",
            "a belt. I don't want anything except canvas",
            "a no-nonsense canvas belt",
            "a belt, not too wide canvas",
            "a belt, I don't mind canvas",
            "not sure, a canvas belt maybe",
            "a belt, canvas is non-negotiable",
        ):
            self.assertGreater(self.chances(message)["canvas"], 3 * self.chances("a belt")["canvas"], message)

    def test_a_listing_s_own_denial_matches_as_text(self):
        self.assert_leaders({"a non-slip mat": "grippy", "a shirt, no iron": "smooth", "bag, no leather": "vegan"})

    def test_a_budget_favours_what_is_known_to_be_within_it(self):
        self.assert_leaders(
            {
                "a belt under $20": "canvas",
                "belt, no more than sixty dollars": "suede",
                "a belt under 60": "suede",
                "a belt, <$20": "canvas",
                "a belt, but $80 is too much": "suede",
                "a belt. Anything over $20 is too expensive": "canvas",
                "belts between $10 and $30": "canvas",
                "a belt, around 20 bucks": "canvas",
                "a shirt, at least $35": "smooth",
            }
        )

    def test_a_product_with_no_price_may_be_within_a_budget(self):
        chances = self.chances("a belt under $10")
        self.assertGreater(chances["unpriced"] / 41, 5 * chances["canvas"] / 51)

    def test_a_figure_that_counts_something_is_no_budget(self):
        self.assert_leaders({"a shirt that lasts up to 30 washes": "washable"})

    def test_a_limit_beyond_the_words_read_is_not_heard(self):
        self.assert_leaders({"a belt " + "please " * 120 + "no leather, under $20": "leather"})
