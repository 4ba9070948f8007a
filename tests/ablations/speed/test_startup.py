import csv

from ablations.speed.large_export import write_export
from ablations.speed.runs import ROOT
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop
from tests.ablations.lab import LabTest

HEADER = ["Handle", "Title", "Body (HTML)", "Option1 Name", "Option1 Value", "Variant SKU", "Variant Price"]
ROWS = [
    [
        "tee",
        "Black Cotton Shirt",
        '<p>A soft shirt for <a href="/a.b">warm summer days</a>.</p>',
        "Size",
        "S",
        "T1",
        20,
    ],
    ["tee", "", "", "", "M", "T2", 20],
    ["mug", "Tall Stone Mug", "<ul><li>It holds 12 oz of tea. Made in Wales.</li></ul>", "Color", "Red", "M1", 9],
]


class StartupTest(LabTest):
    """That the benchmark runs and reports. No time is held to a limit here."""

    def export(self, rows=(HEADER, *ROWS)):
        with open(self.folder / "real.csv", "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return self.folder / "real.csv"

    def test_the_export_is_seeded_and_no_two_products_are_alike(self):
        first, second = self.folder / "first.csv", self.folder / "second.csv"
        for path in first, second:
            write_export(self.export(), 20, path)
        self.assertEqual(first.read_bytes(), second.read_bytes())
        self.assertEqual(first.read_text(encoding="utf-8").count('<a href=""/a.b"">'), 10)
        products = read_shop(first, Config()).products
        self.assertEqual(len({product.description for product in products}), 20)
        self.assertEqual(len({variant.id for product in products for variant in product.variants}), 30)

    def test_it_sets_two_checkouts_side_by_side(self):
        output = self.output("startup", self.export(), ROOT, "--products", 6)
        self.assertIn("6 products", output)
        for task in "Reading alone", "first reply", "whittle index FILE":
            self.assertRegex(output, rf"{task} .* \d+\.\d\d +\d+\.\d\d\b")
        self.assertEqual(list(self.folder.rglob("*.sqlite")), [], "the user's cache must be left alone")

    def test_mistakes(self):
        self.assert_refused("not a checkout", "startup", self.export(), self.folder)
        self.assert_refused("cannot read it", "startup", self.folder / "none.csv", ROOT)
        self.assert_refused("needs a Shopify export", "startup", self.export([["id", "name"]]), ROOT)
        self.assert_refused("has no products", "startup", self.export([HEADER]), ROOT)
