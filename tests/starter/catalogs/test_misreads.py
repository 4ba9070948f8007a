"""No silent misread: an unreadable cell costs at most its product, and a file that seems misread says so."""

import csv
import io
import json
import random

from starter.errors import InputError
from tests.starter.catalogs.savings import saved
from tests.starter.catalogs.shop_case import FAULTS, ShopCase, sample

DUTCH = [
    *("ID", "Soort", "Artikelcode", "Naam", "Gepubliceerd", "Uitgelicht?", "Zichtbaarheid", "Beschrijving"),
    *("Startdatum actieprijs", "Einddatum actieprijs", "Op voorraad?", "Massa (kg)", "Actieprijs", "Reguliere prijs"),
    *("Rubrieken", "Afbeeldingen", "Hoofd"),
    *("Eigenschap 1 naam", "Eigenschap 1 waarde(n)", "Eigenschap 1 zichtbaar", "Eigenschap 1 globaal"),
]
BOOTS = "name,stock,price\nRidge Boot,3,129\nFell Boot,3,189\n"


def mapping_in(message):
    return json.loads(message[message.index('{"columns"') :])


class UnreadableCellTest(ShopCase):
    def test_a_price(self):
        shop = self.shop((FAULTS / "price_poa.csv").read_bytes())
        self.assertEqual([product.variants[0].price for product in shop.products], [None, 9])
        self.assertEqual(shop.notes[0], "On line 2, price cannot be read ('POA' is not a number).")
        for cell in ("-5", "inf", "1.2k", "10-20", "#REF!"):
            shop = self.shop(f"name,price\nJug,3\nMug,{cell}\n")
            self.assertEqual((shop.products[1].variants[0].price, shop.unreadable[0].line), (None, 3))

    def test_stock(self):
        self.assertEqual(self.offered((FAULTS / "stock_10plus.csv").read_bytes()), ["Mug a", "Mug c"])
        some, none = (">10", "5-10", "12 pcs", "Unlimited", "ask us"), ("<1", "0 pcs", "Out of stock!", "not available")
        none += ("No longer available", "None available", "0 in stock", "Back in stock soon")
        self.assertEqual(self.offered("name,stock\n" + "".join(f"{cell},{cell}\n" for cell in some + none)), list(some))

    def test_a_product_that_may_be_a_draft_is_withheld(self):
        shop = self.shop("Handle,Title,Published,Variant Price\na,A,WAHR,5\nb,B,FALSCH,5\nc,C,perhaps,5\n")
        self.assertEqual([product.id for product in shop.products], ["a"])
        self.assertEqual(shop.unreadable, ((4, "Published", "'perhaps' is neither true nor false"),))

    def test_a_sale_whose_end_cannot_be_read_is_not_offered(self):
        export = "ID,Type,Name,Regular price,Sale price,Date sale price ends\n1,simple,Pot,20,15,soon\n"
        self.assertIsNone(self.product(export).variants[0].sale)

    def test_a_row(self):
        shop = self.shop('name,price\nMug,5\nCup,4,50\n"Big" Jug,3\n"Pot, iron,8\nPan,2\n')
        self.assertEqual([product.id for product in shop.products], ["Mug", '"Big" Jug', "Pan"])
        self.assertEqual(
            [(row.line, row.reason[:11]) for row in shop.left_out], [(3, "more cells "), (5, "a quotation")]
        )
        shop = self.shop('{"name": "Mug"}\n{"name": "Cup"}\n{"name": oops}\n[1]\n{"name": "Pan"}\n')
        self.assertEqual((len(shop.products), [row.line for row in shop.left_out]), (3, [3, 4]))

    def test_the_first_line_of_json_lines(self):
        self.assertEqual(self.offered('{"name": "Mu\n{"name": "Cup"}\n{"name": "Pan"}\n'), ["Cup", "Pan"])

    def test_stray_quotation_marks_in_a_feed_swallow_no_rows(self):
        export = 'name\tdescription\tprice\nMug\t"Best\t5\nCup\tx\t6\nPan\tSize 12"\t7\n'
        self.assertEqual(self.offered(export), ["Mug", "Cup", "Pan"])

    def test_a_formulas_error_is_no_text(self):
        shop = self.shop("id,name,brand\n#REF!,Mug,#VALUE!\n#REF!,Jug,Elm\n")
        self.assertEqual([(product.id, product.brand) for product in shop.products], [("Mug", ""), ("Jug", "Elm")])

    def test_junk_in_any_one_cell_leaves_the_other_products(self):
        chance = random.Random(0)
        for name in ("magento", "wix", "prestashop", "shopify", "woocommerce", "google", "plain"):
            text = sample(f"{name}.csv")
            header, first, *rest = csv.reader(io.StringIO(text), delimiter=";" if name == "prestashop" else ",")
            others = self.shop(text).products[1:]
            for place in range(len(header)):
                junk = chance.choice(("??", "[{]", '[{"a": []}]', "-1", "9" * 400, "1e+99", '{"value": {}}'))
                with self.subTest(name, column=header[place], junk=junk[:20]):
                    damaged = [*first[:place], junk, *first[place + 1 :]]
                    self.assertLessEqual(set(others), set(self.shop(saved([header, damaged, *rest])).products))


class FusedProductsTest(ShopCase):
    def test_ids_that_a_spreadsheet_rounded(self):
        shop = self.shop((FAULTS / "excel_ids.csv").read_bytes())
        self.assertEqual([product.title for product in shop.products], ["Blue Mug", "Red Mug", "Tall Mug"])
        self.assertIn("rounded 3 ids, such as 8.71235E+12 on line 2", shop.notes[0])
        feed = "id,title,availability,image_link\n8.7E+12,Blue Mug,in stock,\n8.7E+12,Red Mug,in stock,\n"
        self.assertEqual(len(self.offered(feed)), 2)

    def test_a_group_that_is_a_department(self):
        products = self.shop((FAULTS / "group_is_dept.csv").read_bytes()).products
        self.assertEqual([(p.id, p.categories) for p in products], [(id, ("Kitchen",)) for id in "123"])
        self.assertEqual(self.offered("id,group,name,size\n1,tee,Tee S,S\n2,tee,Tee L,L\n"), ["tee"])

    def test_one_title_and_no_id(self):
        self.assertEqual(self.offered((FAULTS / "same_title_no_id.csv").read_bytes()), ["Mug (Acme)", "Mug (Zed)"])
        self.assertEqual(self.offered("name,price,bin\nMug,9,A\nMug,30,B\n"), ["Mug (1)", "Mug (2)"])
        self.assertEqual(self.offered("name,price,size\nMug,9,S\nMug,30,L\n"), ["Mug"])
        self.assertEqual(len(self.offered("name,category,price\nClassic,Mugs,9\nClassic,Hats,9\n")), 2)

    def test_a_parent_of_0_is_none(self):
        self.assertEqual(self.offered("id,name,parent_id\n1,Blue Mug,0\n2,Travel Mug,0\n"), ["1", "2"])

    def test_one_id_for_different_products(self):
        for export in ("id,name\n1,Blue Mug\n1,Red Mug\n", "name,parent\nBlue Mug,Kitchen\nToaster,Kitchen\n"):
            shop = self.shop(export)
            self.assertEqual(len(shop.products), 2)
            self.assertIn("were kept apart", shop.summary.warnings[0])


class WarningsTest(ShopCase):
    def warning(self, export, **settings):
        return self.shop(export, **settings).summary.warnings[0]

    def test_no_prices(self):
        self.assertIn("YOUR HEADER", self.warning("name;IP;VP\nMug;1,50;4,50\n"))
        export = "name;Cost price;Gewicht;Prijs\nMug;1,50;0,3;4,50\n"
        self.assertEqual(mapping_in(self.warning(export)), {"columns": {"Prijs": "Price"}})
        self.assertEqual(self.shop(export, **mapping_in(self.warning(export))).summary.warnings, ())

    def test_most_rows_lost(self):
        self.assertIn("2 of 3 rows or products were left out", self.warning("id,name,price\n1,Mug,5\n2,,5\n3,,5\n"))
        export = "name,price,status\nMug,5,A1\nJug,5,B2\nPot,5,\n"
        self.assertEqual(len(self.offered(export, **mapping_in(self.shop(export).summary.warnings[1]))), 3)

    def test_drafts_and_sold_out_products_are_no_fault(self):
        self.assertEqual(self.shop("name,price,status\nA,5,draft\nB,5,sold out\nC,5,\n").summary.warnings, ())

    def test_a_file_cut_in_mid_row(self):
        shop = self.shop("name,price,stock\nRidge Boot,129,3\nClog,40,1\nFell Boot,18")
        self.assertEqual(([product.id for product in shop.products], shop.summary.cut_at), (["Ridge Boot", "Clog"], 4))
        self.assertIn("ends in the middle of the row on line 4", shop.summary.warnings[0])
        self.assertEqual(self.shop(BOOTS[:-2]).summary.open_end, "Fell Boot")
        self.assertEqual(self.shop(BOOTS).summary[3:6], ((), 0, ""))
        self.assertEqual(self.shop('{"name": "A"}\n{"name": "B"}\n{"name": "C", "pri').summary.cut_at, 3)
        self.assert_refused('name,description\nMug,Red\nJug,"Tall and', 3, "cut short")

    def test_other_records_are_refused(self):
        tables = {
            "Name,Email,Financial Status,Lineitem name,Lineitem price": "orders or customers",
            "order_id,customer_name,product,price": "orders or customers",
            "First Name,Last Name,Name,Email": "orders or customers",
            "Order,Date,Name,Email,Product,Price": "orders or customers",
            "Handle,Title,Option1 Value,SKU,HS Code,COO": "Shopify's export of inventory",
            "product_internal_id,product_name_x,product_name": None,
        }
        for header, cause in tables.items():
            export = f"{header}\n" + ",".join("x" for _ in header.split(",")) + "\n"
            if cause:
                with self.assertRaisesRegex(InputError, cause):
                    self.shop(export)
            else:
                self.assertIn("Ecwid, which is not supported", self.warning(export))
        self.assertEqual(self.offered("name,Contact email,First name,Last name,Order\nMug,a,b,c,5\n"), ["Mug"])

    def test_other_kinds_of_file_are_named(self):
        for content, kind in ((b"%PDF-1.7", "a PDF"), ("<yml_catalog/>", "Yandex"), (b"SQLite format 3\0", "SQLite")):
            self.assert_refused(content, None, kind)


class TranslatedWooCommerceTest(ShopCase):
    def setUp(self):
        super().setUp()
        self.header, *self.rows = csv.reader(io.StringIO(sample("woocommerce.csv")))

    def offered_mapping(self, export, **settings):
        with self.assertRaisesRegex(InputError, "headers are translated") as caught:
            self.shop(export, **settings)
        return mapping_in(caught.exception.cause)

    def test_the_offered_mapping_gives_the_english_exports_products(self):
        japanese = [f"{chr(0x30A2 + n)}{' 1' * ('1' in name)}{'?' * ('?' in name)}" for n, name in enumerate(DUTCH)]
        japanese[DUTCH.index("Massa (kg)")] = "重さ (kg)"
        for left_out in ((), ("Description", "Is featured?", "Images"), ("Sale price", "Weight (kg)", "Categories")):
            for translated in (DUTCH, japanese):
                kept = [place for place, name in enumerate(self.header) if name not in left_out]
                english, export = (
                    saved([[row[n] for n in kept] for row in (top, *self.rows)]) for top in (self.header, translated)
                )
                with self.subTest(left_out=left_out, language=translated[1]):
                    self.assertEqual(
                        self.shop(export, **self.offered_mapping(export)).products, self.shop(english).products
                    )

    def test_the_owners_own_mapping_is_kept_and_completed(self):
        export = saved([DUTCH, *self.rows])
        self.assertIsNone(self.offered_mapping(export, columns={"Afbeeldingen": None})["columns"]["Afbeeldingen"])
        partial = {
            "Naam": "Name",
            "Soort": "Type",
            "Artikelcode": "SKU",
            "Reguliere prijs": "Regular price",
            DUTCH[16]: "Parent",
        }
        warning = self.shop(export, columns=partial).summary.warnings[0]
        self.assertEqual(self.offered(export, **mapping_in(warning)), ["1", "5"])

    def test_meta_columns_counts_and_odd_cells_do_not_mislead_it(self):
        export = "ID,Soort,Name,Op voorraad?,Voorraad,Reguliere prijs,Position,Meta: _cost,Meta: _supplier\n"
        export += '1,simple,1984,1,4,"19,90 €",0,3,Acme\n2,simple,Topf,1,7,20,1,4,Acme\n3,simple,Krug,0,0,8,2,2,Porto\n'
        expected = {"Soort": "Type", "Op voorraad?": "In stock?", "Reguliere prijs": "Regular price"}
        self.assertEqual(self.offered_mapping(export), {"columns": expected})
