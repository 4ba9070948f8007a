"""The search off the script: a wrong category is survived, and no product is out of its reach."""

from evaluator import Customer, load_catalog, play_session
from evaluator.scoring import session_score
from evaluator.sessions import session_from
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from starter import Agent, Settings
from tests.starter.toys import FolderTest, browsing, listing, shown

BELTS = [listing(f"belt{n}", ["Imported", f"Style {n}"], "Belts", 100 + n) for n in range(30)]
ROWS = [
    *BELTS,
    listing("bolt", ["Galvanised", "Hex head"], "Bolts", 300),
    listing("ankle", ["Side zip"], "Boots", 20),
    listing("trail", ["Vibram outsole", "Gusseted tongue"], "Winter Mountain Trail Hiking Boots", 300),
    listing("his", ["Boxed"], "Gifts For Him", 10),
    listing("hers", ["Boxed"], "Gifts For Her", 30),
    listing("tee", ["Crew neck"], "Tops & Tees T-Shirts", 10),
    listing("shirt", ["Crew neck"], "Shirts T-Shirts", 30),
]


class WideningTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.agent = Agent(self.write(ROWS))

    def lists(self, *messages):
        return [shown(self.agent.respond("s", message, turn, 10)) for turn, message in enumerate(messages, 1)]

    def test_a_category_is_found_from_part_of_its_name(self):
        cases = {
            "hiking boots": "trail",
            "gifts for him": "his",
            "Tops & Tees T-Shirts": "tee",
            "any tps tees t-shirts?": "tee",
        }
        for message, expected in cases.items():
            self.assertEqual(self.lists(message)[0][0], expected, message)

    def test_later_words_overturn_the_category(self):
        for opening in "boots", "a belt", "bolts", "zzkq":
            lists = self.lists(opening, "it has a vibram outsole and a gusseted tongue")
            self.assertIn("trail", (lists[0][0], lists[1][0]), opening)

    def test_a_slip_into_another_category_s_name_is_survived(self):
        self.assertEqual(self.lists("bolts", "style 7")[1][0], "belt7")

    def test_a_correction_names_the_category_afresh(self):
        for opening in "a belt", browsing(BELTS[0]):
            self.assertEqual(self.lists(opening, "sorry, I meant hiking boots")[1][0], "trail", opening)

    def test_the_lists_sweep_the_whole_catalog(self):
        for opening in "a belt", "bolts", browsing(ROWS[30]):
            lists = self.lists(opening, *["nothing else comes to mind"] * 9)
            self.assertEqual(len({product for products in lists for product in products}), len(ROWS), opening)

    def test_the_last_list_is_full_though_the_script_still_stands(self):
        self.agent.respond("s", "I'm looking for Belts. A key requirement is: Imported.", 1, 10)
        last = shown(self.agent.respond("s", "For that, what matters is: Style 3.", 10, 10))
        self.assertEqual((last[0], len(set(last))), ("belt3", 10))

    def test_near_misses_fill_the_lists_of_a_script_that_will_outlast_the_session(self):
        twins = [listing(f"twin{n}", ["Boxed", "Lined"], ratings=100 - n) for n in range(8)]
        others = [listing("near", ["Boxed", "Unlined"]), listing("far", ["Loose", "Unlined"], ratings=5)]
        self.agent = Agent(self.write(twins + others))
        nothing = "I don't have an additional preference for other."
        lists = self.lists(browsing(twins[0]), "For that, what matters is: Boxed; Lined.", nothing)
        self.assertEqual(lists[0], ["twin0"])
        self.assertEqual(lists[1], ["twin1", "near", "far"])

    def test_a_long_dialogue_of_rare_words_stays_in_range(self):
        message = "galvanised hex head, vibram outsole, gusseted tongue; " * 15
        for turn in range(1, 25):
            self.assertTrue(shown(self.agent.respond("s", message, turn, 1)))
        self.assertTrue(0 < self.agent.explain("s")["candidates"][0]["probability"] <= 1)


class BoundedSearchTest(FolderTest):
    def test_it_scores_as_following_every_product_does(self):
        path = self.write(generate_products(250, categories=5))
        sessions = [session_from(row) for row in draw_sessions(target_weights(path), 20, repeats=False)]
        catalog = load_catalog(path)

        def score(settings):
            agent = Agent(path, settings=settings)
            records = [play_session(agent, s, catalog, Customer(name)) for name in ("all", "hasty") for s in sessions]
            return sum(map(session_score, records)) / len(records)

        self.assertAlmostEqual(
            score(Settings()), score(Settings(followed_candidates=250, followed_share=0)), delta=0.001
        )
