"""What a shop learns from the clicks file."""

import math
import random

from starter import Finder, InputError
from starter.apps.options import DEMO_SHOP
from tests.shared import FIXTURES
from tests.starter.shop.shops import after, finder, ids, labels, matching, product, variant
from tests.starter.toys import FolderTest

LEARNT = "what other shoppers chose after such a request"
GAMES = ["Star Siege", "Star Siege 2", "Star Siege 3", "Battle Front 3", "Moon Rally", "Just Cause", "Deep Harbor"]
CLOTHES = [
    product("Linen Dress", variant(60, color="White"), variant(60, color="Red"), kind="Dresses"),
    product("Long Floral Garden Dress", variant(150, color="Blue"), kind="Dresses"),
    product("Wool Dress", variant(90, color="Black"), kind="Dresses", description="A waterproof dress."),
    product("Ankle Socks", variant(5), kind="Socks"),
    product("Straw Hat", variant(20), kind="Hats", description="For summer."),
]
FLORAL = "Long Floral Garden Dress"


class ClicksTest(FolderTest):
    def file(self, text):
        path = self.folder / "clicks.csv"
        path.write_text(text, encoding="utf-8")
        return path

    def taught(self, products, *rows):
        text = "query,id,count\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)
        return finder(*products, config={"clicks": self.file(text)})

    def games(self, *rows):
        return self.taught(map(product, GAMES), *rows)


class LearningTest(ClicksTest):
    def test_a_request_gives_what_was_chosen_after_it_in_that_order(self):
        self.assertEqual(ids(after(self.games(), "siege"))[0], "Star Siege")
        shop = self.games(("siege", "Star Siege 3", 50), ("siege", "Star Siege 2", 20))
        self.assertEqual(ids(after(shop, "siege"))[:3], ["Star Siege 3", "Star Siege 2", "Star Siege"])

    def test_it_carries_over_to_other_spellings_and_wordings(self):
        shop = self.games(("space shooter", "Star Siege 3", 20), ("harbor", "Deep Harbor", 500))
        for request in (
            "Space-Shooter!",
            "spaceshooter",
            "shooter space",
            "space shooters",
            "spcae shooter",
            "space shoot",
            "I'm looking for a space shooter",
            "space shooter under $50",
        ):
            with self.subTest(request):
                self.assertEqual(ids(after(shop, request))[:1], ["Star Siege 3"])

    def test_a_word_is_learnt_from_the_requests_that_have_it(self):
        shop = self.games(("ss3 game", "Star Siege 3", 9), ("ss3 xbox", "Star Siege 3", 9), ("xbox", "Moon Rally", 9))
        self.assertEqual(ids(after(shop, "ss3"))[0], "Star Siege 3")

    def test_a_common_request_does_not_swamp_a_rare_one_like_it(self):
        shop = self.games(("siege latest", "Star Siege 3", 5000), ("siege sequel", "Star Siege 2", 4))
        self.assertEqual(ids(after(shop, "siege sequel"))[0], "Star Siege 2")

    def test_an_unrelated_request_is_answered_exactly_as_before(self):
        shop = self.games(("siege", "Star Siege 3", 5000), ("red moon buggy", "Moon Rally", 9))
        for request in "deep harbor", "red kayak", "":
            self.assertEqual(after(shop, request), after(self.games(), request))

    def test_a_denied_word_is_not_that_word(self):
        shop = self.taught(CLOTHES, ("dress without linen", FLORAL, 50))
        self.assertEqual(after(shop, "linen").products, after(finder(*CLOTHES), "linen").products)

    def test_a_new_product_stays_in_view_however_many_clicks_the_others_have(self):
        mugs = [product(f"Stoneware Mug {letter * 3}", kind="Mugs") for letter in "bcdfghjklmnpqrstvw"]
        rows = [("mug", mug.id, 100_000 // place**3) for place, mug in enumerate(mugs, 1)]
        shop = self.taught([*mugs, product("Stoneware Mug", kind="Mugs"), *CLOTHES], *rows)
        self.assertIn("Stoneware Mug", ids(after(shop, "mug")))
        self.assertEqual(ids(after(shop, "stoneware mug"))[0], "Stoneware Mug")

    def test_a_clicked_product_is_found_among_thousands(self):
        mugs = [product(f"Mug {number}", kind="Mugs", popularity=9) for number in range(2000)]
        shop = self.taught([*mugs, product("Tall Speckled Camping Mug", id="last", kind="Mugs")], ("mug", "last", 5))
        self.assertEqual(ids(after(shop, "mugs"))[0], "last")

    def test_why_shows_it(self):
        chat = self.games(("siege", "Star Siege 3", 50)).start()
        first = chat.say("siege").products[0]
        ratios = {factor.label: factor.ratio for factor in chat.why(first.id).factors}
        self.assertGreater(ratios[LEARNT], 2)
        self.assertAlmostEqual(chat.why(first.id).prior * math.prod(ratios.values()), first.probability)
        self.assertEqual(chat.why("Star Siege").costliest.label, LEARNT)


class UnlistedWordsTest(ClicksTest):
    def test_a_nickname_finds_its_product_and_no_listing_is_said_to_have_it(self):
        self.assertEqual(after(self.games(), "bofro").products, [])
        reply = after(self.games(("bofro", "Battle Front 3", 3)), "BoFro")
        self.assertEqual((ids(reply), matching(reply), reply.total), (["Battle Front 3"], [], 0))
        self.assertEqual(
            reply.message, 'Nothing here mentions "bofro". These are the closest, going by what other shoppers chose.'
        )

    def test_so_does_one_that_shares_a_figure_with_other_products(self):
        reply = after(self.games(("bf3", "Battle Front 3", 3)), "bf3")
        self.assertEqual(ids(reply)[0], "Battle Front 3")
        self.assertIn("what other shoppers chose", reply.message)

    def test_it_stays_in_force_until_another_thing_is_described(self):
        shop = self.taught(CLOTHES, ("zorblat", FLORAL, 9), ("zorblat", "Linen Dress", 2))
        self.assertEqual(ids(after(shop, "zorblat", "under $100")), ["Linen Dress"])
        self.assertEqual(ids(after(shop, "zorblat", "red"))[0], "Linen Dress")
        self.assertEqual(ids(after(shop, "a red zorblat"))[0], "Linen Dress")
        self.assertEqual(ids(after(shop, "zorblat", "cheapest")), ["Linen Dress", FLORAL])
        self.assertIn('The first misses "up to 10"', after(shop, "zorblat", "under $10").message)
        self.assertEqual(labels(after(shop, "zorblat", "socks").understood), ["socks"])

    def test_an_occasion_comes_to_mean_what_was_chosen_for_it(self):
        self.assertEqual(after(finder(*CLOTHES), "summer wedding").products, [])
        shop = self.taught(CLOTHES, ("summer wedding", FLORAL, 9), ("summer wedding", "Linen Dress", 5))
        self.assertEqual(matching(after(shop, "something for a summer wedding")), [FLORAL, "Linen Dress"])
        self.assertEqual(matching(after(shop, "summer wedding", "red")), ["Linen Dress"])
        self.assertEqual(ids(after(shop, "a dress for a summer wedding"))[0], FLORAL)

    def test_it_takes_more_than_one_shopper_to_say_what_suits(self):
        reply = after(self.taught(CLOTHES, ("summer wedding", FLORAL, 3.16)), "summer wedding")
        self.assertEqual((ids(reply), reply.total), ([FLORAL], 0))
        self.assertEqual(after(self.taught(CLOTHES, ("kayak", FLORAL, 0.5)), "kayak").products, [])

    def test_a_way_on_is_still_offered(self):
        reply = after(self.taught(CLOTHES, ("summer wedding", FLORAL, 9)), "summer wedding under $100")
        self.assertIn('what suits "summer", "wedding". ', reply.message)
        self.assertIn('The first misses "up to 100"', reply.message)
        self.assertIn("Dresses", reply.question.options)

    def test_an_opening_that_the_rules_make_nothing_of_is_a_request_if_it_led_to_clicks(self):
        shop = self.games(("coming soon", "Moon Rally", 5), ("hello", "Moon Rally", 5))
        self.assertEqual(ids(after(shop, "coming soon"))[0], "Moon Rally")
        self.assertEqual(after(shop, "hello").understood, [])
        self.assertEqual(labels(after(shop, "siege", "coming soon").understood), ["siege"])


class LimitsTest(ClicksTest):
    def test_no_number_of_clicks_makes_a_product_what_it_is_not(self):
        for request, clicked, first in (
            ("dress", "Ankle Socks", "Wool Dress"),
            ("waterproof dress", FLORAL, "Wool Dress"),
            ("dress under $70", FLORAL, "Linen Dress"),
            ("red dress", FLORAL, "Linen Dress"),
            ("dress under $10", "Ankle Socks", "Linen Dress"),  # the kind of thing is given up last
        ):
            with self.subTest(request):
                reply = after(self.taught(CLOTHES, (request, clicked, 10**9)), request)
                self.assertNotIn(clicked, matching(reply))
                self.assertEqual(ids(reply)[0], ids(after(finder(*CLOTHES), request))[0])
                self.assertIn(first, ids(reply)[:2])

    def test_a_title_still_puts_its_product_first(self):
        shop = self.games(("star siege", "Star Siege 3", 10**6))
        self.assertEqual(ids(after(shop, "Star Siege"))[:2], ["Star Siege", "Star Siege 3"])

    def test_a_rejected_product_stays_out(self):
        chat = self.games(("bofro", "Battle Front 3", 3)).start()
        chat.say("bofro")
        self.assertEqual(chat.reject("Battle Front 3").products, [])


class ClicksFileTest(ClicksTest):
    def reply(self, text, **settings):
        return after(finder(*map(product, GAMES), config={"clicks": self.file(text), **settings}), "siege")

    def test_rows_add_up_in_any_order_and_a_count_may_be_left_out(self):
        rows = ["siege,Star Siege 3"] * 5 + ["SIEGE,Star Siege 2"] * 2 + ["siege 2,Star Siege 2"]
        random.Random(0).shuffle(rows)
        summed = "query,id,count\nsiege,Star Siege 3,4.5\nsiege,Star Siege 3,0.5\n"
        summed += "siege,Star Siege 2,2\nsiege 2,Star Siege 2,\n"
        self.assertEqual(self.reply("\n".join(["query,id", *rows])), self.reply(summed))

    def test_as_people_save_it(self):
        clean = self.reply("query,id,count\nsiege,Star Siege 3,2.5\n")
        self.assertEqual(ids(clean)[0], "Star Siege 3")
        for text in (
            "\ufeffClicks in May\r\n\r\nQUERY;Id;Count\r\nsiege;Star Siege 3;2,5\r\n;;\r\n",
            "Clicks\tProduct ID\tSearch term\n2.50\tStar Siege 3\t'siege\n0\tStar Siege 2\tsiege\n",
            "query,id,count\nsiege,Star Siege 3,2.500\nsiege,gone for good,9\n,Star Siege 2,9\n",
        ):
            with self.subTest(text):
                self.assertEqual(self.reply(text, encoding="utf-16", columns={"id": "SKU"}), clean)

    def test_a_fault_is_named_with_its_line(self):
        for text, line, cause in (
            ("query,id,count\nsiege,Star Siege,1\nsiege,Star Siege,many\n", 3, "'many'"),
            ("query,id,count\nsiege,Star Siege,-2\n", 2, "from 0 to"),
            ("query,id,count\nsiege,Star Siege,nan\n", 2, "'nan'"),
            ("query,product,count\nsiege,Star Siege,2\n", 1, "no 'id' column"),
        ):
            with self.subTest(text), self.assertRaises(InputError) as raised:
                self.reply(text)
            self.assertEqual((raised.exception.path, raised.exception.line), (str(self.folder / "clicks.csv"), line))
            self.assertIn(cause, raised.exception.cause)

    def test_ids_of_another_kind_bring_a_warning(self):
        self.assertEqual(self.games(("a", "Moon Rally", 1), ("a", "sold out", 1)).export.warnings, ())
        (warning,) = self.games(("a", "SKU-1", 1)).export.warnings
        self.assertIn("1 of the 1 products in the clicks file are not on offer, such as 'SKU-1'", warning)

    def test_the_stored_fixture_opens(self):
        shop = Finder(DEMO_SHOP, config=FIXTURES / "settings" / "version_1_learning.json")
        self.assertEqual(ids(after(shop, "boots"))[0], "puddle-rain-boot")
