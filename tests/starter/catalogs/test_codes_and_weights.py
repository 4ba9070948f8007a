from tests.starter.catalogs.shop_case import ShopCase

FEED = """<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item>
<g:id>K1</g:id><title>Kettle</title><g:availability>in_stock</g:availability>%s
</item></channel></rss>"""


class CodesAndWeightsTest(ShopCase):
    def read(self, export, **settings):
        """Each variant's codes and grams."""
        products = self.shop(export, **settings).products
        return [(variant.codes, variant.grams) for product in products for variant in product.variants]

    def grams(self, export, **settings):
        return [grams for _, grams in self.read(export, **settings)]

    def test_shopify_under_both_sets_of_headers(self):
        older = (
            "Handle,Variant SKU,Variant Price,Variant Barcode,Google Shopping / MPN,Variant Grams,Variant Weight Unit"
        )
        newer = (
            "URL handle,SKU,Price,Barcode,Google Shopping / Manufacturer part number (MPN),"
            "Weight value (grams),Weight unit for display"
        )
        rows = ",Title,Option1 Value\nmug,M1,5,'0012345678905,MG-1,454,lb,Mug,S\nmug,M2,6,3.65275E+11,M2,0,lb,,L"
        for header in (older, newer):
            with self.subTest(header):
                self.assertEqual(self.read(header + rows), [(("0012345678905", "MG-1"), 454), ((), None)])

    def test_woocommerce_variations_have_their_parents_codes_and_weight(self):
        export = (
            'ID,Type,SKU,Name,Parent,Regular price,"GTIN, UPC, EAN, or ISBN",Weight (kg),Grouped products\n'
            "1,variable,TEE,Tee,,,,.2,\n"
            "2,variation,TEE-S,Tee S,TEE,9,2000000000015,,\n"
            "3,variation,,Tee L,TEE,9,,0.3,\n"
            "4,simple,CAP,Cap,,5,,,\n"
            "5,grouped,SET,Set,,,,,CAP\n"
        )
        expected = [(("2000000000015", "TEE"), 200), (("TEE",), 300), ((), None), (("SET",), None)]
        self.assertEqual(self.read(export), expected)

    def test_google_prefers_the_products_own_weight(self):
        packed = "<g:shipping_weight>2 lb</g:shipping_weight>"
        own = "<g:product_weight>750 g</g:product_weight><g:gtin>2000000000015</g:gtin><g:mpn>KT/9</g:mpn>"
        self.assertEqual(self.read(FEED % (packed + own)), [(("2000000000015", "KT/9"), 750)])
        self.assertEqual(self.read(FEED % packed), [((), 907.18474)])

    def test_plain_code_columns(self):
        for header in ("barcode", "EAN", "upc", "GTIN", "ISBN-13", "mpn", "Model Number", "part_number", "Item code"):
            with self.subTest(header):
                shop = self.shop(f"sku,name,price,{header}\nA1,Saw,9,X-77")
                self.assertEqual(shop.products[0].variants[0].codes, ("X-77",))
                self.assertNotIn("not used", " ".join(shop.notes))

    def test_a_plain_parent_lends_its_sku_and_weight(self):
        export = "id,sku,parent,name,size,weight\n1,TEE,,Tee,,200 g\n2,TEE-S,1,Tee,S,\n3,TEE-L,1,Tee,L,250 g"
        self.assertEqual(self.read(export), [(("TEE",), 200), (("TEE",), 250)])

    def test_cells_that_hold_no_code_or_several(self):
        cells = {
            "3,65275E+11": (),
            "4e+12": (),
            "0000": (),
            "Does not apply": (),
            "12E45": ("12E45",),
            "2000000000015.0": ("2000000000015",),
            "2000000000015, 2000000000022": ("2000000000015", "2000000000022"),
        }
        for cell, codes in cells.items():
            with self.subTest(cell):
                self.assertEqual(self.read(f"name;ean\nSaw;{cell}"), [(codes, None)])

    def test_the_unit_is_in_the_cell_or_the_header_or_a_column(self):
        weights = {
            ("Weight (lbs)", "2"): 907.18474,
            ("Weight (oz)", "16"): 453.59237,
            ("weight_kg", "1,5"): 1500,
            ("Net weight in grams", "80"): 80,
            ("Grams", "80"): 80,
            ("Weight", "1.5KG"): 1500,
            ("Weight (kg)", "500 grams"): 500,
            ("Weight;Weight unit", "2;kg"): 2000,
            ("Weight", "2"): None,
            ("Weight", "180 gsm"): None,
            ("Weight (kg)", "heavy"): None,
            ("Weight (kg)", "1.2.3"): None,
            ("Weight (kg)", "-1"): None,
            ("Weight (kg)", "0.0"): None,
            ("Max weight (kg)", "120"): None,
        }
        for (header, cell), grams in weights.items():
            with self.subTest(header, cell=cell):
                self.assertEqual(self.grams(f"name;{header}\nSaw;{cell}"), [grams])

    def test_the_decimal_mark(self):
        export = "name;price;weight\nSaw;%s;1,250 kg\nAxe;9;%s"
        self.assertEqual(self.grams(export % ("9,90", "")), [1250, None])
        self.assertEqual(self.grams(export % ("9.90", "")), [1_250_000, None])
        self.assertEqual(self.grams(export % ("9", "0,5 kg")), [1250, 500])
        self.assertEqual(self.grams(export % ("9", ""), decimal_mark=","), [1250, None])
        self.assertEqual(self.grams(export % ("9", "")), [None, None])

    def test_a_plain_weight_is_still_an_attribute_or_option(self):
        rice, oats = self.shop("id,name,weight\n1,Rice,500 g\n1,Rice,1 kg\n2,Oats,2 kg").products
        self.assertEqual(
            [variant.options for variant in rice.variants], [(("weight", "500 g"),), (("weight", "1 kg"),)]
        )
        self.assertEqual(oats.attributes, (("weight", "2 kg"),))

    def test_repeated_columns_are_no_error(self):
        self.assertEqual(self.read("name,ean,ean,weight,weight\nSaw,123,456,1 kg,2 kg"), [(("123",), 1000)])
