from starter.catalogs.product import Product, Variant
from starter.catalogs.shop import LeftOut
from tests.starter.catalogs.shop_case import ShopCase

OLD = (
    "Handle,Title,Published,Status,Variant Price,"
    "Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy"
)
NEW = (
    "URL handle,Title,Published on online store,Status,Price,"
    "Inventory tracker,Inventory quantity,Continue selling when out of stock"
)
OFFERS = """
stocked,A,TRUE,Active,5,shopify,1,deny
untracked,A,,,5,,-2,deny
oversold,A,true,,5,shopify,0,CONTINUE
free,A,true,,0,shopify,3,deny
gone,A,true,,5,shopify,0,DENY
hidden,A,False,,5,,,
draft,A,true,draft,5,,,
archived,A,true,archived,5,,,
unlisted,A,true,unlisted,5,,,
,A,true,,5,,,
"""


class ShopifyTest(ShopCase):
    def test_what_is_on_offer_and_why_the_rest_is_not(self):
        for header in (OLD, NEW):
            shop = self.shop(header + OFFERS)
            self.assertEqual([product.id for product in shop.products], ["stocked", "untracked", "oversold", "free"])
            self.assertEqual((shop.format, shop.product_count, shop.variant_count), ("Shopify CSV", 9, 9))
            self.assertEqual(shop.left_out[:2], (LeftOut("gone", 6, "sold out"), LeftOut("hidden", 7, "not published")))
            self.assertEqual(shop.left_out[-2:], (("unlisted", 10, "status is unlisted"), ("", 11, "no handle")))

    def test_stock_is_assumed_without_a_quantity_column(self):
        shop = self.shop("Handle,Title,Variant Price,Variant Inventory Tracker\nmug,Mug,5,shopify")
        self.assertTrue(shop.products[0].variants[0].available)
        self.assertIn("no inventory quantities", shop.notes[0])

    def test_a_whole_product(self):
        export = (
            "Handle,Title,Body (HTML),Vendor,Product Category,Type,Tags,Option1 Name,Option1 Value,Variant SKU,"
            "Variant Price,Variant Compare At Price,Variant Inventory Tracker,Variant Inventory Qty,Image Src,"
            "Google Shopping / Gender,Material (product.metafields.custom.material),Rank (product.metafields.app.x)\n"
            'cap,Cap,"<p>Soft\u2028and\nwarm</p>",Elm,Apparel > Hats,Caps,"a, b",COLOR,Blue,\'01,30,9,shopify,0,,'
            "male,wool; silk,7\n"
            "cap,,,,,,,,Red,'02,12,,shopify,4,,,,\n"
            "cap,,,,,,,,,,,,,,https://shop.example/cap.png,,,\n"
        )
        expected = Product(
            id="cap",
            title="Cap",
            description="Soft and warm",
            brand="Elm",
            categories=("Apparel", "Hats", "Caps"),
            tags=("a", "b"),
            attributes=(("Gender", "male"), ("Material", "wool"), ("Material", "silk")),
            variants=(
                Variant((("COLOR", "Blue"),), 30, False, id="01", former_price=9),
                Variant((("COLOR", "Red"),), 12, id="02"),
            ),
            image="https://shop.example/cap.png",
            link="https://shop.example/products/cap",
            currency="EUR",
        )
        self.assertEqual(self.product(export, address="https://shop.example/", currency="EUR"), expected)

    def test_default_title_is_no_option_but_title_can_be_one(self):
        export = "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price\n"
        first, second = self.shop(export + "a,Ski,Title,Default Title,,5\nb,Ski,Title,166cm,,5").products
        self.assertEqual(first.variants, (Variant(price=5),))
        self.assertEqual(second.variants[0].options, (("Title", "166cm"),))

    def test_rows_of_a_product_may_be_apart_and_out_of_order(self):
        export = "Handle,Title,Option1 Name,Option1 Value,Variant Price\na,,,L,6\nb,Hat,,,5\na,Cap,Size,S,5"
        cap = self.shop(export).products[0]
        self.assertEqual((cap.title, [v.options for v in cap.variants]), ("Cap", [(("Size", "L"),), (("Size", "S"),)]))

    def test_review_counts_and_markets(self):
        shop = self.shop(
            "Handle,Title,Variant Price,Price / Canada,Reviews (product.metafields.reviews.rating_count),"
            "Stars (product.metafields.reviews.rating)\n"
            'mug,Mug,5,7,120,"{""scale_max"":""5.0"",""value"":""4.5""}"\n'
        )
        (mug,) = shop.products
        self.assertEqual((mug.popularity, mug.rating, mug.variants[0].price), (120, 4.5, 5))
        self.assertIn("not read: Canada", shop.notes[0])
