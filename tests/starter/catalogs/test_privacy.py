"""Private until named."""

import json
import unittest

from starter import Finder
from starter.apps.api import operations
from starter.apps.commands.check import report_on
from starter.catalogs.ordinary import is_ordinary
from tests.starter.catalogs.shop_case import FAULTS, TODAY, ShopCase

SECRETS = {  # by file: an id, a private attribute, and words that no shopper may meet
    "private.csv": (
        "1",
        ("Factory", "Shenzhen Co"),
        "shenzhen alibaba staff50 huber shelf reorder acme margin 390% jo@x",
    ),
    "private_shopify.csv": ("m1", ("Supplier", "Acme Wholesale"), "acme porto supplier dishwasher 4.10 restock margin"),
    "private_woo.csv": ("1", ("Supplier", "Acme Wholesale"), "acme porto supplier secret"),
}
WOO = "ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Meta: kiln\n"


def all_that_is_served(finder, product_id):
    visit = operations.Visit(finder)
    results = [operations.PRODUCT.run(visit, {"product_id": product_id})]
    history = None
    for message in ("mugs", "doesn't matter", "tell me about the first one", "compare a and b", "more like a"):
        results.append(operations.TURN.run(visit, {"message": message, "history": history, "top_k": 20}))
        history = results[-1]["history"]
    results.append(operations.WHY.run(visit, {"product_id": product_id, "history": history}))
    return json.dumps(results).lower()


class PrivacyTest(ShopCase):
    def test_private_columns_reach_only_the_owner(self):
        for name, (product_id, attribute, words) in SECRETS.items():
            finder = Finder(FAULTS / name, config={})
            self.assertIn(attribute, finder.product(product_id).attributes)
            served = all_that_is_served(finder, product_id)
            for word in words.split():
                with self.subTest(name, word=word):
                    self.assertNotIn(word, served)
                    self.assertEqual(finder.complete(f"{word} "), [])
                    if word.isalpha():
                        self.assertNotIn(word, finder._stock.vocabulary.counts)

    def test_a_named_column_is_searched_and_asked_about(self):
        for name, column in (
            ("private.csv", "factory"),
            ("private_shopify.csv", "SUPPLIER"),
            ("private_woo.csv", "Supplier"),
        ):
            finder = Finder(FAULTS / name, config={"attributes": [column]})
            with self.subTest(name):
                self.assertEqual(finder.start().say("mugs").question.facet, column.lower())
                self.assertIn(finder.start().say("porto mugs").total, (4, 11))

    def test_a_column_that_no_reader_uses_can_be_named(self):
        for name in ("kiln", "Meta: kiln"):
            product = self.product(WOO + "1,simple,Mug,5,,,,,Wood-fired\n", attributes=[name])
            self.assertEqual(product.public().attributes, (("kiln", "Wood-fired"),))
        product = self.product("name,Supplier notes\nMug,Ask Jo\n", attributes=["supplier notes"])
        self.assertEqual(product.public().attributes, (("Supplier notes", "Ask Jo"),))
        self.assertIn("does not have: 'Glaze'", self.shop("name\nMug\n", attributes=["Glaze"]).notes[0])

    def test_each_item_of_a_feed_on_one_line_has_its_own_value(self):
        item = "<item><id>{0}</id><title>Mug</title><availability>in stock</availability><kiln>{0}</kiln></item>"
        feed = f"<rss><channel>{item.format('Gas')}{item.format('Wood')}</channel></rss>"
        products = self.shop(feed, attributes=["kiln"]).products
        self.assertEqual([product.attributes for product in products], [(("kiln", "Gas"),), (("kiln", "Wood"),)])

    def test_woocommerces_marks_decide(self):
        rows = "1,simple,A,5,,Kiln,Gas,1,\n2,simple,B,5,,Material,Tin,0,\n"
        rows += "3,variable,C,,,Kiln,Gas,0,\n4,variation,C,5,id:3,Kiln,Gas,,\n"
        self.assertEqual([p.public().trait_names() for p in self.shop(WOO + rows).products], [["Kiln"], [], ["Kiln"]])

    def test_a_private_option_is_not_in_the_variant_shown(self):
        finder = Finder(self.write("id,name,size,bin,price\n1,Tee,S,A3,5\n1,Tee,L,B7,5\n"), config={})
        self.assertEqual(finder.product("1").variants[0].options, (("size", "S"), ("bin", "A3")))
        self.assertEqual(finder.start().say("tee in small").products[0].variant.options, (("size", "S"),))
        self.assertNotIn("a3", all_that_is_served(finder, "1"))

    def test_skus_and_barcodes_are_still_searched(self):
        finder = Finder(
            self.write("name,seller_sku,ean\nMug,MG-77,2000000000015\nJug,JG-12,2000000000022\n"), config={}
        )
        self.assertEqual(
            [finder.start().say(code).products[0].id for code in ("JG-12", "2000000000015")], ["Jug", "Mug"]
        )

    def test_tags(self):
        export = (
            'name,tags\nMug,"hidden-zip, low-cost, brand:Acme Wholesale Co, _x, cost:4, do not reorder, internal"\n'
        )
        self.assertEqual(self.product(export).public().tags, ("hidden-zip", "low-cost", "brand:Acme Wholesale Co"))
        self.assertEqual(len(self.product(export, attributes=["tags"]).public().tags), 7)

    def test_json_is_never_shown_whole(self):
        secret = {"cost": 2, "supplier": "Acme"}
        cells = dict.fromkeys(("vendor", "summary", "category", "tags", "options", "colour", "id"), secret)
        product = self.product(json.dumps([{"name": {"en": "Mug"}, "price": {"$numberDecimal": "9.5"}, **cells}]))
        self.assertEqual((product.title, product.variants[0].price), ("Mug", 9.5))
        self.assertNotIn("Acme", repr(product.public()))

    def test_a_hidden_brand_and_a_namesake_stay_private(self):
        self.assertNotIn("OEM", repr(self.product(WOO + "1,simple,A,5,,Brand,OEM Ltd,0,\n").public()))
        product = self.product("name,Grade (public),Grade (supplier)\nMug,A,B\n", attributes=["Grade (public)"])
        self.assertEqual(product.public().attributes, (("Grade (public)", "A"),))

    def test_null_hides_an_attribute_within_a_cell(self):
        export = "sku,name,product_online,additional_attributes\nA,Tee,1,origin=Plant 2\n"
        self.assertEqual(self.product(export, columns={"Origin": None}).public().attributes, ())

    def test_check_lists_both(self):
        report = report_on(self.shop("name,material,factory,cost,tags\nMug,Clay,Porto,4,_x\n"), TODAY)
        self.assertEqual(
            [report[key] for key in ("shown", "held_back", "held_back_tags")],
            [["Material"], ["factory", "cost"], ["_x"]],
        )


class OrdinaryTest(unittest.TestCase):
    def test_names(self):
        public = """Material|Country of origin|roast_level|Voltage (V)|Upper material|batteryLife
            |Number of pages|Waterproof
            |Gluten free|Dishwasher safe|Tasting notes|Care instructions|ABV %|Skin type|Made in
            |Shelf life|Größe|Allergens|Battery capacity|Operating system|Light source|Top notes"""
        private = """Supplier country|Material cost|Batch size|Reorder level|Shelf|Notes|Location|Source
            |Size chart ID|Type
            |Sales volume|Stock age|Lead time|ABC class|Landed|MAP|Einkaufspreis|Rep|Priority
            |Storage location|Storage area|Assigned team|Demand volume|Distributor country|Product Page"""
        for names, expected in (public, True), (private, False):
            for name in map(str.strip, names.split("|")):
                self.assertEqual(is_ordinary(name), expected, name)
