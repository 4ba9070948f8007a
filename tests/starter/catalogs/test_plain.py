from starter.catalogs.product import Sale
from tests.starter.catalogs.shop_case import ShopCase


class PlainTest(ShopCase):
    def test_rows_that_share_an_id_are_variants(self):
        shop = self.shop(
            "Product ID,Product Name,Category,Colour,Fit,Material,Price,Qty,Unit cost,Popularity\n"
            "7,Tee,Men > Tops,Red,Slim,Hemp,€12,0,4,30\n"
            "7,,,Red,Loose,,€14,2,4,30\n"
        )
        (product,) = shop.products
        self.assertEqual((shop.format, product.title, product.categories), ("plain CSV", "Tee", ("Men", "Tops")))
        self.assertEqual(
            (product.attributes, product.currency, product.popularity), ((("Material", "Hemp"),), "EUR", 30)
        )
        self.assertEqual(
            [variant[:3] for variant in product.variants],
            [((("Colour", "Red"), ("Fit", "Slim")), 12, False), ((("Colour", "Red"), ("Fit", "Loose")), 14, True)],
        )
        self.assertEqual(shop.notes[0], "These columns were not used: 'Unit cost'.")

    def test_a_parent_row_lends_its_text_and_price(self):
        product = self.product("sku,parent,name,size,price,stock\nT,,Tee,,9,0\nT1,T,Tee S,S,,1\nT2,T,Tee L,L,11,1")
        self.assertEqual((product.id, product.title), ("T", "Tee"))
        self.assertEqual([(variant.id, variant.price) for variant in product.variants], [("T1", 9), ("T2", 11)])

    def test_a_title_is_enough(self):
        shop = self.shop("name\nCrème\n儿童雨衣")
        self.assertEqual([product.id for product in shop.products], ["Crème", "儿童雨衣"])
        self.assertIn("no price column", shop.notes[0])

    def test_lists_of_values(self):
        (variant,) = self.product('name,size,sale price,Price (GBP)\nShoe,"41, 42,5",7,9').variants
        self.assertEqual((variant.options, variant.sale), ((("size", "41"), ("size", "42,5")), Sale(7)))
        self.assertEqual(self.product("name,Price (GBP)\nShoe,9").currency, "GBP")

    def test_stock_and_status(self):
        rows = "a,yes,\nb,In Stock,active\nc,,\nd,no,\ne,Sold out,\nf,-1,\ng,3,draft"
        self.assertEqual(self.offered("name,stock,status\n" + rows), ["a", "b", "c"])

    def test_different_products_are_not_fused(self):
        export = "name,group,price\nKettle,Kitchen,9\nToaster,Kitchen,8"
        self.assert_refused(export, 3, "'Kettle' and 'Toaster' share the id or group 'Kitchen'")
        self.assertEqual(self.offered(export, columns={"group": "Category"}), ["Kettle", "Toaster"])

    def test_other_headers_need_a_mapping(self):
        export = "Catalogue\nNom;Prix;État;Marge\nTasse;4,5;In stock;2"
        self.assert_refused(export, 2, """'Nom', 'Prix', 'État', 'Marge'; map yours in a settings file: {"columns":""")
        product = self.product(export, columns={"nom": "Title", "Prix": "Price", "État": "Stock", "Marge": None})
        self.assertEqual((product.title, product.variants[0].price, product.attributes), ("Tasse", 4.5, ()))

    def test_links(self):
        export = "id,name,url\na b,Mug,\n2,Cup,/cup\n3,Jug,https://other.example/jug?a=1&copy=2\n4,Pot,javascript:x()"
        links = [product.link for product in self.shop(export, address="https://shop.example").products]
        self.assertEqual(links, ["", "https://shop.example/cup", "https://other.example/jug?a=1&copy=2", ""])
        first = self.shop(export, address="https://shop.example/p/{id}").products[0]
        self.assertEqual(first.link, "https://shop.example/p/a%20b")
