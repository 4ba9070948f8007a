"""Real shops' files give their known counts, and the same products however they are saved."""

import csv
import io
import re

from starter.catalogs.shop import read_shop
from tests.shared import needs_shared
from tests.starter.catalogs.real_shops import SHOPS, real_shop, settings_for
from tests.starter.catalogs.savings import saved
from tests.starter.catalogs.shop_case import TODAY, ShopCase

COUNTS = {  # products, variants, on offer
    "shopify-partners-2017/apparel.csv": (25, 96, 22),
    "shopify-partners-2017/bicycles.csv": (284, 1121, 205),
    "shopify-partners-2017/fashion.csv": (997, 3684, 996),
    "shopify-partners-2017/jewelry.csv": (19, 24, 18),
    "shopify-partners-2017/snowdevil.csv": (278, 622, 272),
    "shopify-partners-2023/apparel.csv": (20, 22, 20),
    "shopify-partners-2023/home-and-garden.csv": (20, 21, 20),
    "shopify-partners-2023/jewelery.csv": (20, 23, 20),
    "shopify-template-new/shopify.csv": (3, 16, 2),
    "shopify-template-old/product_template.csv": (3, 16, 1),
    "woocommerce-sample/sample_products.csv": (18, 22, 17),
    "woocommerce-russian/wc-product-export.csv": (9, 9, 7),
    "google-rss-example/example_feed_xml_rss.xml": (5, 6, 5),
    "google-rss-hardlife/google-merchant-feed.xml": (73, 317, 73),
    "google-tsv-tapgiving/google-merchant-feed.tsv": (3, 3, 3),
    "shopify-electrical-es/products_export_1.csv": (276, 759, 246),
    "meta-wine-de/facebook_catalog.csv": (80, 80, 80),
    "shopify-json-fr/shopify_products.json": (30, 40, 29),
    "woocommerce-xlsx/wc-product-export.xlsx": (3011, 2047, 898),
    "woocommerce-turkish/wc-product-export.csv": (116, 116, 115),
    "magento-luma/products.csv": (147, 1847, 147),
    "wix-cosmetics-fr/catalog_products.csv": (177, 939, 57),
    "prestashop-sample/products_import.csv": (7, 7, 6),
    "json-dummy/products.json": (194, 194, 190),
    "plain-lazada/lazada-products.csv": (1000, 1000, 1000),
    "plain-vendure/e2e-products.csv": (20, 34, 20),
}
LOWEST_PRICES = {  # by folder: an id or title, and its price
    "shopify-json-fr": ("pack-bel-bien", 145),
    "woocommerce-xlsx": ("13229", 139),
    "woocommerce-turkish": ("2114", 5250),
    "magento-luma": ("MH02", 70),
    "wix-cosmetics-fr": ("Huile de coco hydrogénée cosmétique", 9.9),
    "prestashop-sample": ("2", 60),
    "json-dummy": ("2", 19.99),
    "plain-vendure": ("curvy-monitor", 143.74),
}


def other_savings(name, text):
    if name.endswith(".xml"):
        yield "mark and CRLF", "\ufeff" + text.replace("\n", "\r\n")
        yield "decimal commas", re.sub(r"(?<=\d)\.(?=\d\d [A-Z]{3}<)", ",", text)
        return
    separator = "\t" if name.endswith(".tsv") else ";" if "presta" in name else ","
    header, *rows = csv.reader(
        io.StringIO(text.lstrip("\r\n\t\ufeff"), newline=""), skipinitialspace=True, delimiter=separator
    )
    prices = {place for place, column in enumerate(header) if re.search("price|цена|fiyat", column.lower())}
    commas = [[cell.replace(".", ",") if place in prices else cell for place, cell in enumerate(row)] for row in rows]
    yield "semicolons, decimal commas, mark and CRLF", "\ufeff" + saved([header, *commas], ";", "\r\n", csv.QUOTE_ALL)
    spaced = [line for row in rows for line in (row, [], [""] * len(header))]
    yield (
        "title, capitals and empty rows",
        saved(
            [["Products, spring"], [], [name.upper() if name.isascii() else name for name in header], *spaced],
            "\t",
            "\n",
            csv.QUOTE_ALL,
        ),
    )


@needs_shared
class RealExportsTest(ShopCase):
    def test_counts(self):
        for name, counts in COUNTS.items():
            shop = real_shop(name)
            with self.subTest(name):
                self.assertEqual((shop.product_count, shop.variant_count, len(shop.products)), counts)
                self.assertEqual(len(shop.left_out), shop.product_count - len(shop.products))
                self.assertEqual((shop.summary.warnings, shop.unreadable), ((), ()))

    def test_lowest_prices(self):
        for folder, (known_as, price) in LOWEST_PRICES.items():
            shop = real_shop(next(name for name in COUNTS if name.startswith(folder)))
            (product,) = (product for product in shop.products if known_as in (product.id, product.title))
            self.assertEqual(min(v.price_on(TODAY) for v in product.variants if v.available), price, folder)

    def test_other_savings(self):
        for name in (name for name in COUNTS if not name.endswith((".json", ".xlsx"))):
            expected = repr(real_shop(name)[:4]).lower()  # Names keep the letter case of their headers.
            for way, text in other_savings(name, (SHOPS / name).read_bytes().decode()):
                with self.subTest(name, way=way):
                    other = read_shop(self.write(text), settings_for(name), TODAY)
                    self.assertTrue(repr(other[:4]).lower() == expected)  # assertEqual would take minutes to differ.
