"""What the stock knows of reductions, ratings and sold-out products, in memory and from a saved index."""

import unittest
from datetime import date

from starter import Finder
from starter.bit_sets import members
from starter.catalogs.config import load_config
from starter.indexing.build import build_index
from starter.language.wish import RATING
from starter.shop.stock.sold_out import SoldOut
from starter.shop.stock.stores import SavedShop
from tests.starter.shop.shops import demo
from tests.starter.toys import FolderTest

PLAIN = """id,sku,name,brand,type,price,was,rating,stock,status,cart
1,A-1,Wool Hat,Quenby,Hats,80,100,4.5,3,,/add/1
2,A-2,Silk Hat,Quenby,Hats,50,40,3,3,,
3,A-3,Felt Hat,Quenby,Hats,30,60,,3,,
4,A-4,Straw Hat,Quenby,Hats,25,50,5,0,,
5,A-5,Secret Hat,Quenby,Hats,25,,,0,draft,
6,A-6,Wide Straw Hat,Ulmer,Hats,35,,,3,sold out,
"""
DATED = """ID,Type,Name,Published,In stock?,Regular price,Sale price,Date sale price starts,Date sale price ends
1,simple,Pot,1,1,20,15,2030-01-02,2030-01-04
2,simple,Pan,1,1,20,,,
"""
SETTINGS = {"address": "https://shop.example"}


def ids_in(stock, variants):
    return sorted(stock.variant(slot)[0].id for slot in members(variants))


class InMemoryTest(FolderTest):
    def stock(self, export):
        path = self.folder / "shop.csv"
        path.write_text(export)
        return self.finder(path)._stock

    def finder(self, path):
        return Finder(path, config=SETTINGS)

    def test_discounts_are_shares_of_the_former_price(self):
        stock = self.stock(PLAIN)
        discounts = stock.prices(date(2030, 1, 1)).discounts
        found = [ids_in(stock, discounts.between(least, None)) for least in (None, 0.2, 0.21, 0.51)]
        self.assertEqual(found, [["1", "3"], ["1", "3"], ["3"], []])

    def test_a_sale_is_a_discount_on_its_days(self):
        stock = self.stock(DATED)
        found = [ids_in(stock, stock.prices(date(2030, 1, day)).discounts.between(0.25, 0.25)) for day in (1, 2, 4, 5)]
        self.assertEqual(found, [[], ["1"], ["1"], []])

    def test_ratings(self):
        stock = self.stock(PLAIN)
        found = [ids_in(stock, stock.scale(RATING).between(least, None)) for least in (None, 4)]
        self.assertEqual(found, [["1", "2"], ["1"]])

    def test_records_keep_them(self):
        stock = self.stock(PLAIN)
        hat = stock.record(stock.store.number_of("1"))
        (variant,) = hat.variants
        self.assertEqual((hat.rating, variant.former_price, variant.cart), (4.5, 100, "https://shop.example/add/1"))

    def test_sold_out_products_are_found_by_words_and_codes(self):
        stock = self.stock(PLAIN)
        straw, wide = SoldOut("Straw Hat", "Quenby", "Hats", 25), SoldOut("Wide Straw Hat", "Ulmer", "Hats", 35)
        cases = {"straw hats": [straw, wide], "ulmer": [wide], "wool hat": [], "secret": [], "": []}
        for words, expected in cases.items():
            self.assertEqual(stock.sold_out.having(stock.terms.telling(words)), expected, words)
        self.assertEqual([stock.sold_out.coded(code) for code in ("a4", "A-1", "A-5", "")], [[straw], [], [], []])
        self.assertEqual((len(stock), stock.store.number_of("4")), (3, None))


class SavedTest(InMemoryTest):
    def finder(self, path):
        """The name and answers are added after the index is built, and must leave it in use."""
        build_index(path, load_config(SETTINGS))
        finder = Finder(path, config={**SETTINGS, "name": "Hatter", "answers": {"returns": "Free."}})
        self.assertIsInstance(finder._stock.store, SavedShop)
        return finder


class DemoTest(unittest.TestCase):
    def test_it_has_reductions_and_a_sold_out_product_to_show(self):
        stock = demo()._stock
        self.assertEqual(stock.layout.count(stock.prices(date(2030, 1, 1)).discounts.between(None, None)), 12)
        self.assertEqual([gone.title for gone in stock.sold_out.having(["fedora"])], ["Lowland Fedora"])
