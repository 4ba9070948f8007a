"""Real shops' files give their known counts, and the same products however they are saved."""

import csv
import io
import re

from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop
from tests.shared import SHARED, needs_shared
from tests.starter.catalogs.shop_case import ShopCase

SHOPS = SHARED / "shops"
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
}
RUSSIAN = {
    "Тип": "Type",
    "Имя": "Name",
    "Опубликован": "Published",
    "Видимость в каталоге": "Visibility in catalog",
    "Описание": "Description",
    "В наличии?": "In stock?",
    "Базовая цена": "Regular price",
    "Категории": "Categories",
}


def other_savings(name, text):
    if name.endswith(".xml"):
        yield "mark and CRLF", "\ufeff" + text.replace("\n", "\r\n")
        yield "decimal commas", re.sub(r"(?<=\d)\.(?=\d\d [A-Z]{3}<)", ",", text)
        return
    separator = "\t" if name.endswith(".tsv") else ","
    header, *rows = csv.reader(io.StringIO(text.lstrip("\r\n\t\ufeff"), newline=""), delimiter=separator)
    prices = {place for place, column in enumerate(header) if re.search("price|цена", column.lower())}
    commas = [[cell.replace(".", ",") if place in prices else cell for place, cell in enumerate(row)] for row in rows]
    yield "semicolons, decimal commas, mark and CRLF", "\ufeff" + saved([header, *commas], ";", "\r\n")
    spaced = [line for row in rows for line in (row, [], [""] * len(header))]
    yield (
        "title, capitals and empty rows",
        saved([["Products, spring"], [], map(str.upper, header), *spaced], "\t", "\n"),
    )


def saved(rows, separator, line_end):
    file = io.StringIO(newline="")
    csv.writer(file, delimiter=separator, lineterminator=line_end, quoting=csv.QUOTE_ALL).writerows(rows)
    return file.getvalue()


@needs_shared
class RealExportsTest(ShopCase):
    def test_counts_and_other_savings(self):
        config = load_config({"columns": RUSSIAN})
        for name, counts in COUNTS.items():
            shop = read_shop(SHOPS / name, config)
            with self.subTest(name):
                self.assertEqual((shop.product_count, shop.variant_count, len(shop.products)), counts)
                self.assertEqual(len(shop.left_out), shop.product_count - len(shop.products))
            for way, text in other_savings(name, (SHOPS / name).read_bytes().decode()):
                with self.subTest(name, way=way):
                    other = read_shop(self.write(text), config)
                    self.assertTrue(other[:4] == shop[:4])  # assertEqual would spend minutes on the difference.
