import unittest

from starter.apps.review.counting import click_counts
from tests.starter.apps.review.journals import clicked, failed, found, said, talk


class CountingTest(unittest.TestCase):
    def test_a_later_place_is_worth_more_up_to_a_limit(self):
        for place, worth in (1, 1), (2, 1.41), (4, 2), (10, 3.16), (900, 3.16):
            self.assertEqual(click_counts(talk(*found("mug", "a", place))), {("mug", "a"): worth})

    def test_spellings_add_up_only_where_case_and_spaces_differ(self):
        entries = [entry for text in ("Blue  MUG", "mugs, blue", "blue mug") for entry in talk(clicked(text, "a"))]
        self.assertEqual(list(click_counts(entries).items()), [(("blue mug", "a"), 2), (("mugs, blue", "a"), 1)])

    def test_only_the_first_click_on_a_product_counts(self):
        repeats = [entry for n in range(10_000) for entry in (failed(f"x{n}"), *found(f"mug {n}", "a", n + 1))]
        entries = talk(*found("mug", "a"), *repeats, clicked("mug", "b"), times=2)
        self.assertEqual(click_counts(entries), {("mug", "a"): 2, ("mug", "b"): 2})

    def test_many_products_share_the_worth_of_three(self):
        for products, worth in ("abc", 1), ("abcd", 0.75), ("abcdef", 0.5):
            counts = click_counts(talk(*(clicked("mug", product) for product in products)))
            self.assertEqual(counts, {("mug", product): worth for product in products})

    def test_what_is_not_learnt_from(self):
        requests = ["", " \t", "mug " * 100]
        entries = [entry for request in requests for entry in talk(clicked(request, "a"))]
        entries += talk(clicked("mug", "gone"), clicked("mug", "a"))
        self.assertEqual(click_counts(entries, {"a"}.__contains__), {("mug", "a"): 1})

    def test_a_rewording_earns_half_where_two_conversations_agree(self):
        reworded = (failed("beaker"), *found("mug", "a", 4))
        self.assertEqual(click_counts(talk(*reworded, times=2)), {("beaker", "a"): 2, ("mug", "a"): 4})
        self.assertEqual(click_counts(talk(*reworded, *reworded)), {("mug", "a"): 2})
        apart = talk(*reworded) + talk(failed("beaker"), *found("mug", "b"))
        self.assertEqual(click_counts(apart), {("mug", "a"): 2, ("mug", "b"): 1})

    def test_only_a_failure_just_before_earns_it(self):
        for start in [failed("beaker"), said("cup")], [said("beaker")], [failed("cup " * 100)], [failed("MUG")]:
            self.assertEqual(click_counts(talk(*start, *found("mug", "a"), times=2)), {("mug", "a"): 2})

    def test_the_opening_earns_half_through_any_number_of_refinements(self):
        refined = (said("gift"), said("gift Mugs"), *found("gift Mugs under 20", "a"))
        self.assertEqual(click_counts(talk(*refined)), {("gift", "a"): 0.5, ("gift mugs under 20", "a"): 1})
        reworded = (failed("summer wedding"), said("summer Dresses"), *found("summer Dresses Red", "a"))
        self.assertEqual(click_counts(talk(*reworded, times=2))["summer wedding", "a"], 1)
        changed = (said("black mug"), *found("mug brown", "a"))
        self.assertEqual(click_counts(talk(*changed)), {("mug brown", "a"): 1})

    def test_another_page_does_not_part_a_rewording_from_its_click(self):
        more = said("mug", move="more", message="", start=10)
        entries = talk(failed("beaker"), said("mug"), more, clicked("mug", "a"), times=2)
        self.assertEqual(click_counts(entries)["beaker", "a"], 1)
