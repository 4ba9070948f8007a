import gzip
import json
import os
import unittest

from starter.catalogs.config import Config
from starter.catalogs.files import read_text
from starter.catalogs.shop import read_shop
from starter.errors import InputError
from tests.shared import ROOT
from tests.starter.catalogs.shop_case import FAULTS, ShopCase


class ShopTest(ShopCase):
    def prices(self, *cells, **settings):
        rows = "".join(f"\nItem {n};{cell}" for n, cell in enumerate(cells))
        return [product.variants[0].price for product in self.shop("name;price" + rows, **settings).products]

    def test_spellings_of_a_price(self):
        spellings = ("1299.5", "1299,50", "$1,299.50", "1.299,50 €", "1\u202f299,50 kr", "CHF 1'299.50", "1.2995E+03")
        self.assertEqual(self.prices(*spellings), [1299.5] * len(spellings))
        self.assertEqual(self.prices("0", ".5", "0,125", "1,23,456", "12,-", "n/a"), [0, 0.5, 0.125, 123456, 12, None])

    def test_the_file_or_the_settings_settle_an_ambiguous_price(self):
        self.assertEqual(self.prices("1.299", "4,50"), [1299, 4.5])
        self.assertEqual(self.prices("1.299", "4.50"), [1.299, 4.5])
        self.assertEqual(self.prices("1.299", decimal_mark=","), [1299])
        self.assert_refused("name;price\nSofa;1.299", 2, "Price '1.299' may be 1.299 or 1299")

    def test_bad_files(self):
        cases = [
            ("", None, "the file is empty"),
            ("name,price\n", None, "no products"),
            ("name,price,Price\nMug,5,6", 1, "two columns are named 'Price'"),
            ("name\nMug\nCrème".encode("cp1252"), 3, "not utf-8 text"),
            ("name\nMug".encode("utf-16"), 1, "not utf-8 text"),
            ("name\nMug".encode("utf-16-le"), 1, "not utf-8 text"),
            (gzip.compress(b"name\nMug")[:-9], None, "damaged gzip"),
            ('[{"name": "Mug"},\n{"name": "Ju', 2, "not valid JSON, or cut short"),
            ("[]", None, "no products"),
            ('name,description\nMug,"Tall\nand thin\nJug,Wide\n', 2, "quotation mark"),
        ]
        for content, line, cause in cases:
            with self.subTest(content):
                self.assert_refused(content, line, cause)

    def test_a_given_encoding(self):
        for encoding in ("cp1252", "utf-16"):
            self.assertEqual(self.offered("name\nCrème".encode(encoding), encoding=encoding), ["Crème"])

    def test_the_limit_holds_packed_or_not(self):
        for content in (b"x" * 2000, gzip.compress(b"x" * 2000)):
            with self.assertRaisesRegex(InputError, "larger than the limit"):
                read_text(self.write(content), "utf-8", limit=1000)

    def test_no_row_is_dropped_silently(self):
        shop = self.shop("Spring list\nid,name,price\n1,Mug,5\nid,name,price\n,,6\n2,,7\n---,---,---\nTotal,,18")
        reasons = ["above the header", "repeats the header", "no id or title", "no title", "no letter or digit"]
        self.assertEqual([row.reason for row in shop.left_out], [*reasons, "a row of totals"])
        self.assertEqual([row.line for row in shop.left_out], [1, 4, 5, 6, 7, 8])

    def test_a_very_long_description(self):
        self.assertEqual(self.product(f'name,description\nMug,<img src="{"A" * 200_000}">Blue').description, "Blue")

    def test_no_format_lets_a_control_character_through(self):
        title = "Red\x1b[2J\r\u202e mug"
        feed = "<feed><entry><id>1</id><title>{}</title><availability>in stock</availability></entry></feed>"
        for export in (
            f'name\n"{title}"',
            "name\nRed&#x202e; mug",
            feed.format(title + "&#x9b;"),
            json.dumps({"parent_asin": "A", "title": title}),
        ):
            self.assertEqual(self.product(export).title, "Red mug")

    def test_the_challenges_catalog(self):
        path = self.write(gzip.compress(b'{"parent_asin": "A", "rating_number": 4}\n'), "catalog.jsonl.gz")
        shop = read_shop(path, Config())
        self.assertEqual(
            (shop.format, shop.products[0].id, shop.products[0].popularity), ("JSON Lines catalog", "A", 4)
        )

    def test_notes_name_the_missing_settings(self):
        export = "Handle,Title,Variant Price\nmug,Mug,5"
        currency, address = self.shop(export).notes
        self.assertIn('"currency"', currency)
        self.assertIn('"address"', address)
        self.assertEqual(self.shop(export, currency="USD", address="https://shop.example").notes, ())

    def test_the_demo_shop(self):
        shop = read_shop(ROOT / "starter" / "apps" / "demo_shop.csv", Config())
        self.assertEqual((len(shop.products), [row.reason for row in shop.left_out]), (62, ["sold out"]))

    def test_listings_become_plain_text_and_keep_their_raw_rows(self):
        boot = read_shop(FAULTS / "jsonl_html_title.jsonl", Config()).products[0]
        self.assertEqual((boot.title, boot.listing["title"]), ("Ridge Boot", "<b>Ridge Boot</b>&nbsp;"))
        mug = read_shop(FAULTS / "escapes.jsonl", Config()).products[0]
        self.assertEqual((mug.id, mug.brand, mug.categories, mug.description), ("B1", "S", ("Mugs",), "red 31m"))
        self.assertTrue(mug.title.isprintable())
        self.assertEqual(mug.listing["store"], "S\x1b[7m")

    @unittest.skipUnless(os.path.isdir("/dev/fd"), "this system gives a pipe no path")
    def test_a_pipe_is_read(self):
        for content in (b"name\nMug\n", gzip.compress(b"name\nMug\n"), b'{"parent_asin": "Mug"}\n'):
            reading, writing = os.pipe()
            self.addCleanup(os.close, reading)
            os.write(writing, content)
            os.close(writing)
            self.assertEqual(read_shop(f"/dev/fd/{reading}", Config()).products[0].id, "Mug")
