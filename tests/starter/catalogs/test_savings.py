"""A sample of each format gives the same products however it is saved."""

import csv
import gzip
import io
import json

from tests.starter.catalogs.savings import other_savings, zipped
from tests.starter.catalogs.shop_case import ShopCase, sample

TABLES = ("magento", "wix", "prestashop", "shopify", "woocommerce", "google", "plain")


class SavingsTest(ShopCase):
    def outcome(self, content):
        """Names keep the letter case of their headers, so that is ignored."""
        shop = self.shop(content, address="https://shop.example")
        self.assertEqual((shop.summary.warnings, shop.unreadable), ((), ()))
        return shop.format.split()[0], shop.product_count, shop.variant_count, repr(shop.published).lower()

    def test_each_table(self):
        for name in TABLES:
            text = sample(f"{name}.csv")
            header, *rows = csv.reader(io.StringIO(text), delimiter=";" if name == "prestashop" else ",")
            expected = self.outcome(text)
            for way, content in other_savings(header, rows):
                if (name, way) != ("plain", "columns in reverse"):  # which reverses its attributes
                    with self.subTest(name, way=way):
                        self.assertEqual(self.outcome(content), expected)

    def test_each_json(self):
        for name in ("shopify.json", "plain.json"):
            text = sample(name)
            whole = json.loads(text)
            objects = whole["products"] if isinstance(whole, dict) else whole
            savings = {
                "an array": json.dumps(objects),
                "wrapped, with a mark": "\ufeff" + json.dumps({"total": 2, "products": objects}, indent="\t"),
                "lines": "\n".join(map(json.dumps, objects)),
                "gzip": gzip.compress(text.encode()),
                "zip": zipped({name: text}),
            }
            for way, content in savings.items():
                with self.subTest(name, way=way):
                    self.assertEqual(self.outcome(content), self.outcome(text))

    def test_shopifys_json_gives_what_its_csv_does(self):
        self.assertEqual(self.outcome(sample("shopify.json")), self.outcome(sample("shopify.csv")))
