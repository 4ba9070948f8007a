from datetime import date

from starter.catalogs.product import Sale
from tests.starter.catalogs.shop_case import FAULTS, ShopCase

OFFERS = """ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Regular price,Parent,Grouped products
1,"simple, virtual",one,A,1,visible,1,5,,
2,simple,,A,1,search,backorder,5,,
3,simple,three,A,1,hidden,1,5,,
4,simple,,A,1,catalog,1,5,,
5,simple,,A,0,visible,1,5,,
6,simple,six,A,'-1,visible,1,5,,
7,simple,,A,2,visible,1,5,,
8,simple,,A,1,visible,0,5,,
9,external,,A,1,visible,1,,,
10,variation,,A,1,visible,1,5,id:11,
11,variable,,A,1,visible,1,,,
12,variable,twelve,A,1,visible,1,,,
13,variation,,A,0,visible,1,5,twelve,
14,grouped,,A,1,visible,1,,,"three, id:8"
15,grouped,,A,1,visible,1,,,"six, id:8"
16,variation,,A,1,visible,1,5,absent,
1,simple,,A,1,visible,1,5,,
"""
SALES = "ID,Type,Name,Regular price,Sale price,Date sale price starts,Date sale price ends\n"


class WooCommerceTest(ShopCase):
    def test_what_is_on_offer(self):
        self.assertEqual(self.offered(OFFERS), ["1", "2", "11", "14"])

    def test_every_other_product_and_row_has_a_reason(self):
        reasons = {row.id: row.reason for row in self.shop(OFFERS).left_out}
        self.assertEqual(list(reasons), ["3", "4", "5", "6", "7", "8", "9", "12", "15", "16", "1"])
        self.assertEqual(
            [reasons[id] for id in "56789"], ["private", "a draft", "pending review", "sold out", "no price"]
        )
        self.assertEqual(reasons["16"], "a variation whose parent 'absent' is not in the file")

    def test_decimal_comma_and_literal_comma(self):
        export = 'ID,Type,Name,Regular price,Attribute 1 name,Attribute 1 value(s)\n1,simple,Rope,"19,90",Length,'
        (variant,) = self.product(export + '"1\\,5 m, 2 m"').variants
        self.assertEqual((variant.price, variant.options), (19.9, (("Length", "1,5 m"), ("Length", "2 m"))))

    def test_a_blank_attribute_means_any_and_unsold_values_are_no_option(self):
        attributes = ",".join(f"Attribute {n} name,Attribute {n} value(s)" for n in (1, 2, 3))
        product = self.product(
            f"ID,Type,Name,Regular price,Parent,{attributes}\n"
            '1,variable,Tee,,,Color,"Red, Blue",Size,"S, M",material,Hemp\n'
            "2,variation,Tee - Red,9,id:1,Color,Red,Size,,,"
        )
        self.assertEqual([v.options for v in product.variants], [(("Color", "Red"), ("Size", "S"), ("Size", "M"))])
        self.assertEqual(product.attributes, (("Material", "Hemp"),))

    def test_text_categories_and_link(self):
        product = self.product(
            "ID,Type,Name,Regular price,Short description,Description,Categories,Tags\n"
            '7,simple,Pot,5,Small,Iron\\nHeavy,"Sale, Home > Pots\\, Pans &amp; Lids, Home > Gifts",new',
            address="https://shop.example/store",
        )
        self.assertEqual(product.description, "Small\nIron\nHeavy")
        self.assertEqual((product.categories, product.tags), (("Home", "Pots, Pans & Lids"), ("new", "Gifts", "Sale")))
        self.assertEqual(product.link, "https://shop.example/store/?post_type=product&p=7")

    def test_a_sale_holds_within_its_dates(self):
        (variant,) = self.product(SALES + "1,simple,Pot,20,15,2030-01-02 0:00:00,2030-01-04 23:59:59").variants
        self.assertEqual([variant.price_on(date(2030, 1, day)) for day in (1, 2, 4, 5)], [20, 15, 15, 20])

    def test_spellings_of_dates(self):
        for days in ("2/1/2030,25/1/2030", "1/2/30,1/25/30", "02.01.2030,25.01.2030", '2 Jan 2030,"January 25, 2030"'):
            with self.subTest(days):
                sale = self.product(SALES + "1,simple,Pot,20,15," + days).variants[0].sale
                self.assertEqual(sale, Sale(15, date(2030, 1, 2), date(2030, 1, 25)))

    def test_an_ambiguous_date_needs_the_setting(self):
        export = SALES + "1,simple,Pot,20,15,01/02/2030,"
        self.assert_refused(export, 2, 'may be 2030-02-01 or 2030-01-02: set "date_order"')
        self.assertEqual(self.product(export, date_order="day-first").variants[0].sale.starts, date(2030, 2, 1))

    def test_partly_translated_headers_are_not_taken_for_a_plain_csv(self):
        export = "ID,Art,Name,Preis,Eltern\n1,variable,Topf,,\n2,variation,Topf rot,5,id:1"
        self.assert_refused(export, 1, "no 'Regular price' column")
        self.assert_refused(export, 1, "no 'Type' column", columns={"Preis": "Regular price"})
        shop = self.shop(export, columns={"Preis": "Regular price", "Art": "Type", "Eltern": "Parent"})
        self.assertEqual((shop.product_count, shop.variant_count), (1, 1))
        self.assertIn("no 'Published' column", shop.notes[0])

    def test_a_sale_above_the_regular_price_is_none(self):
        (variant,) = self.product((FAULTS / "woo_sale_above_regular.csv").read_bytes()).variants
        self.assertEqual(variant.price_on(date(2030, 1, 1)), 9)

    def test_shields_brands_and_versions(self):
        product = self.product(
            "ID,Type,Name,Regular price,Description,Brands,Tags,Attribute 1 name,Attribute 1 value(s)\n"
            """1,simple,'+Plus Speaker,5,'-20% louder,"Audio > Elm, Oak\\, Inc.",'@home,Bluetooth,5.0\n"""
        )
        self.assertEqual(
            (product.title, product.description, product.tags), ("+Plus Speaker", "-20% louder", ("@home",))
        )
        self.assertEqual((product.brand, product.attributes), ("Elm", (("Bluetooth", "5.0"), ("Also by", "Oak, Inc."))))
