import json

from starter.catalogs.product import Sale
from tests.starter.catalogs.savings import saved
from tests.starter.catalogs.shop_case import TODAY, ShopCase, sample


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
        self.assertEqual(shop.unread, ("Unit cost",))

    def test_a_parent_row_lends_its_text_and_price(self):
        product = self.product("sku,parent,name,size,price,stock\nT,,Tee,,9,0\nT1,T,Tee S,S,,1\nT2,T,Tee L,L,11,1")
        self.assertEqual((product.id, product.title), ("T", "Tee"))
        self.assertEqual([(variant.id, variant.price) for variant in product.variants], [("T1", 9), ("T2", 11)])

    def test_a_title_is_enough(self):
        shop = self.shop("name\nCrème\n儿童雨衣")
        self.assertEqual([product.id for product in shop.products], ["Crème", "儿童雨衣"])
        self.assertIn("No product has a price", shop.summary.warnings[0])

    def test_lists_of_values(self):
        (variant,) = self.product('name,size,sale price,Price (GBP)\nShoe,"41, 42,5",7,9').variants
        self.assertEqual((variant.options, variant.sale), ((("size", "41"), ("size", "42,5")), Sale(7)))
        self.assertEqual(self.product("name,Price (GBP)\nShoe,9").currency, "GBP")

    def test_stock_and_status(self):
        rows = "a,yes,\nb,In Stock,active\nc,,\nd,no,\ne,Sold out,\nf,-1,\ng,3,draft"
        self.assertEqual(self.offered("name,stock,status\n" + rows), ["a", "b", "c"])

    def test_other_headers_need_a_mapping(self):
        export = "Catalogue\nNavn;Pris;État;Marge\nTasse;4,5;In stock;2"
        self.assert_refused(export, 2, """'Navn', 'Pris', 'État', 'Marge'; map yours in a settings file: {"columns":""")
        product = self.product(export, columns={"navn": "Title", "Pris": "Price", "État": "Stock", "Marge": None})
        self.assertEqual((product.title, product.variants[0].price, product.attributes), ("Tasse", 4.5, ()))

    def test_links(self):
        export = "id,name,url\na b,Mug,\n2,Cup,/cup\n3,Jug,https://other.example/jug?a=1&copy=2\n4,Pot,javascript:x()"
        links = [product.link for product in self.shop(export, address="https://shop.example").products]
        self.assertEqual(links, ["", "https://shop.example/cup", "https://other.example/jug?a=1&copy=2", ""])
        first = self.shop(export, address="https://shop.example/p/{id}").products[0]
        self.assertEqual(first.link, "https://shop.example/p/a%20b")

    def test_the_commoner_names(self):
        tee = self.shop(sample("plain.csv")).products[0]
        self.assertEqual((tee.categories, tee.link), (("Tops",), "https://shop.example/tee"))
        self.assertEqual([variant[1:3] for variant in tee.variants], [(20.5, True), (1299.5, False)])
        both = self.product("name,category,collection,price,final_price\nTee,Tops,Spring,20,15\n")
        self.assertEqual((both.categories, both.attributes), (("Tops",), (("collection", "Spring"),)))
        self.assertEqual(both.variants[0].sale, Sale(15))

    def test_hints_in_brackets(self):
        header = "Name *,Price (cost),Price (excl. VAT),Price (incl. VAT),Categories (x>y),Active [0/1],Voltage (V)\n"
        product = self.product(header + "Fan,4,10,12,Home > Fans,1,230\nOld fan,4,10,12,,0,\n")
        self.assertEqual((product.variants[0].price, product.categories), (12, ("Home", "Fans")))
        self.assertEqual(product.public().attributes, (("Voltage (V)", "230"),))

    def test_json_lists_in_cells(self):
        cells = {
            "name": "Tee",
            "breadcrumb": ["Men", "Tops, Shirts"],
            "images": ["https://shop.example/a.jpg", "https://shop.example/b.jpg"],
            "sizes": ["S", "M"],
            "specifications": [{"name": "Fit", "value": "Slim"}, {"name": "Brand", "value": "Elm"}],
        }
        product = self.product(saved([cells, [c if isinstance(c, str) else json.dumps(c) for c in cells.values()]]))
        self.assertEqual((product.categories, product.image), (("Men", "Tops, Shirts"), "https://shop.example/a.jpg"))
        self.assertEqual((product.brand, product.attributes), ("Elm", (("Fit", "Slim"),)))
        self.assertEqual(product.variants[0].options, (("sizes", "S"), ("sizes", "M")))

    def test_rows_without_a_name_continue_the_product_above(self):
        laptop, mouse = self.shop(
            "name  ,slug  ,facets            ,optionGroups,optionValues,sku,price,stockOnHand,trackInventory\n"
            'Laptop,laptop,category:computers,"screen|RAM" ,"13in|8GB"  ,L1 ,999  ,0          ,false\n'
            '      ,      ,                  ,             ,"15in|16GB" ,L2 ,1299 ,0          ,true\n'
            "Mouse ,mouse ,                  ,             ,            ,M1 ,19   ,4          ,true\n"
        ).products
        self.assertEqual((laptop.id, laptop.categories, mouse.id), ("laptop", ("computers",), "mouse"))
        self.assertEqual(
            [variant[:3] for variant in laptop.public().variants],
            [((("screen", "13in"), ("RAM", "8GB")), 999, True), ((("screen", "15in"), ("RAM", "16GB")), 1299, False)],
        )

    def test_json_with_nested_values(self):
        shop = self.shop(sample("plain.json"))
        tee, cap = shop.products
        self.assertEqual(
            (shop.format, tee.id, tee.categories, tee.tags), ("plain JSON", "7", ("Tops",), ("soft", "new, improved"))
        )
        self.assertEqual((tee.public().attributes, tee.private), ((("Material", "Cotton"),), ("Supplier",)))
        self.assertEqual(
            [(v.id, *v[:3]) for v in tee.variants],
            [("71", (("colour", "Navy"),), 20.5, True), ("72", (("colour", "Red"),), 1.299, False)],
        )
        self.assertEqual((cap.variants[0].price, cap.currency, cap.rating, cap.popularity), (9.25, "EUR", 4.5, 12))

    def test_a_version_keeps_its_zero(self):
        self.assertEqual(
            self.product("name,bluetooth,year\nFan,5.0,2018.0\n").attributes, (("bluetooth", "5.0"), ("year", "2018"))
        )

    def test_which_column_is_the_price(self):
        tables = {
            "Price (retail),Price (dealer)\nMug,9,4": 9,
            "Price (paid),Price (RRP)\nMug,4,9": 9,
            "Price buy,Price net,Price gross\nMug,4,7,9": 9,
            "List price,Special price\nMug,9,": 9,
            "Base price,Discount price\nMug,9,0": 9,
            "Price\nMug,50p": 0.5,
            "Price tax included,Price tax excluded,Price,SKU\nMug,9,7,9,M": 9,
        }
        for table, price in tables.items():
            shop = self.shop(f"Name,{table}\n")
            self.assertEqual((shop.format, shop.products[0].variants[0].price_on(TODAY)), ("plain CSV", price), table)
        self.assertEqual(
            self.product('{"name": "Mug", "price": {"amount": 1999, "divisor": 100}}').variants[0].price, 19.99
        )

    def test_other_ways_to_say_that_it_is_not_sold(self):
        flags = [{"isActive": False}, {"deleted": True}, {"sold_out": True}, {"catalog_visibility": "hidden"}]
        flags += [{"manage_stock": False, "stock_status": "outofstock"}, {"stock": 0, "variants": [{"size": "S"}]}]
        objects = [{"name": f"Mug {number}", **each} for number, each in enumerate([{"deleted": False}, *flags])]
        self.assertEqual(self.offered(json.dumps(objects)), ["Mug 0"])

    def test_commas_in_numbers_and_in_lists(self):
        product = self.product('name,volume,size\nJug,"1,200 ml","6,7,8"\n')
        self.assertEqual((product.attributes, len(product.variants[0].options)), ((("volume", "1,200 ml"),), 3))
