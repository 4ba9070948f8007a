"""An owner's own evidence, and the request that it is given."""

import math
import unittest

from starter import InputError
from tests.starter.shop.shops import after, demo, finder, ids, matching, product, variant

OWN = "the shop's own evidence"
SHOP = [
    product("Wool Coat", variant(200), kind="Coats"),
    product("Long Quilted Coat", variant(90), kind="Coats"),
    product("Fleece Gloves", variant(15), kind="Gloves"),
    product("Straw Hat", variant(20), kind="Hats"),
]


def scored(*scorers, products=SHOP):
    return finder(*products, evidence=[s if callable(s) else lambda request, s=s: s for s in scorers])


class ScorerTest(unittest.TestCase):
    def test_the_ratios_of_all_scorers_multiply_the_odds(self):
        def odds(shop):
            chances = {match.id: match.probability for match in after(shop, "coats").products}
            return chances["Long Quilted Coat"] / chances["Wool Coat"]

        shop = scored({"Long Quilted Coat": 6, "not for sale": 99}, {"Wool Coat": 0.5, "Long Quilted Coat": 2})
        self.assertAlmostEqual(odds(shop) / odds(scored()), 24)

    def test_what_it_finds_is_shown_where_no_word_matches_and_nothing_else_is(self):
        reply = after(scored({"Wool Coat": 9, "Fleece Gloves": 3, "Straw Hat": 0.5}), "frostbite")
        self.assertEqual((ids(reply), reply.total), (["Wool Coat", "Fleece Gloves"], 0))
        self.assertEqual(
            reply.message, 'Nothing here mentions "frostbite". These may suit all the same. ' + reply.question.text
        )
        self.assertEqual(after(scored({}), "frostbite"), after(scored(), "frostbite"))

    def test_limits_hold(self):
        shop = scored({"Wool Coat": math.inf, "Fleece Gloves": 3})
        self.assertEqual(ids(after(shop, "frostbite", "under $50")), ["Fleece Gloves"])
        self.assertEqual(ids(after(shop, "frostbite, no wool")), ["Fleece Gloves"])
        self.assertEqual(matching(after(shop, "coat under $100")), ["Long Quilted Coat"])
        self.assertEqual(ids(after(shop, "red coat under $100"))[0], "Long Quilted Coat")

    def test_it_reaches_the_whole_shop_in_both_directions(self):
        mugs = [product(f"Mug {number:04}", kind="Mugs") for number in range(1000)]
        self.assertEqual(ids(after(scored({"Mug 0999": 5}, products=mugs), "mugs"))[0], "Mug 0999")
        unwanted = dict.fromkeys((mug.id for mug in mugs[:998]), 0)
        self.assertEqual(ids(after(scored(unwanted, products=mugs), "mugs"))[:2], ["Mug 0998", "Mug 0999"])

    def test_one_that_fails_costs_only_its_factor(self):
        good = {"Long Quilted Coat": 100}
        for bad in lambda request: 1 / 0, lambda request: None, {"Wool Coat": math.nan}, {"a": -1}, {"a": "high"}:
            with self.subTest(bad), self.assertLogs("whittle", "ERROR") as logged:
                self.assertEqual(after(scored(bad, good), "coats"), after(scored(good), "coats"))
            self.assertEqual(len(logged.records), 1)

    def test_it_is_called_once_for_a_request_and_why_agrees(self):
        asked = []

        def scorer(request):
            asked.append(request)
            return {"Long Quilted Coat": 100 * len(asked)}

        chat = scored(scorer).start()
        chat.say("hello")
        first = chat.say("I want coats").products[0]
        chat.say("how much is the first one?")
        why = chat.why(first.id)
        chat.say("under $100")
        self.assertEqual(asked.pop(), "I want coats under $100")
        self.assertEqual((asked, why.probability), (["I want coats"], first.probability))
        self.assertGreater({factor.label: factor.ratio for factor in why.factors}[OWN], 1)

    def test_evidence_must_be_a_list_of_functions(self):
        for evidence in len, [{}], None:
            with self.assertRaisesRegex(InputError, "list of functions"):
                finder(*SHOP, evidence=evidence)


class RequestTest(unittest.TestCase):
    def test_it_is_the_wishes_in_force_as_they_were_typed(self):
        for said, request in {
            "a gift for my mum": "a gift for my mum",
            "black boots under $200 // no leather": "black boots under $200 no leather",
            "black boots under $200 // actually, brown": "boots under $200 brown",
            "blak boots // never mind the colour": "boots",
            "ladies boots // forget boots, show me bags": "ladies show me bags",
            "black boots size 9 // a size bigger": "black boots size 10",
            "boots // 2": "boots Men",
            "boots // doesn't matter // do you ship to Canada?": "boots",
            "I always wear size 9 // black boots": "black boots",
            "boots // start over": "",
        }.items():
            with self.subTest(said):
                self.assertEqual(after(demo(), *said.split(" // ")).request, request)
