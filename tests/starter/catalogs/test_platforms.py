"""Magento, Wix, PrestaShop and Shopify's JSON."""

import json
from datetime import date

from starter.catalogs.product import Sale, Variant
from tests.starter.catalogs.shop_case import ShopCase, sample

ADDRESS = "https://shop.example"
WINTER = (date(2030, 1, 25), date(2030, 2, 20))


def reasons(shop):
    return {row.id: row.reason for row in shop.left_out}


class MagentoTest(ShopCase):
    def test_a_configurable_product_has_its_children_as_variants(self):
        fleece = self.shop(sample("magento.csv"), address=ADDRESS).products[0]
        self.assertEqual(
            fleece[:6], ("FL", "Fell Fleece", "Warm, and light.", "Fellmark", ("Men", "Fleeces, Vests"), ("Sale",))
        )
        self.assertEqual(fleece.attributes, (("Material", "Wool"), ("Material", "Nylon"), ("Supplier", "Acme, Inc.")))
        self.assertEqual((fleece.private, fleece.link), (("Supplier",), f"{ADDRESS}/fell-fleece.html"))
        image = f"{ADDRESS}/media/catalog/product/f/l/red.jpg"
        small = Variant((("Size", "S"), ("Shade", "Red")), 40.5, True, Sale(30, *WINTER), "FL-S-Red", image)
        large = Variant((("Size", "L"), ("Shade", "Red")), 44.5, False, id="FL-L-Red", codes=("FL",))
        self.assertEqual(fleece.variants, (small._replace(codes=("2000000000015", "FL")), large))

    def test_what_is_on_offer(self):
        shop = self.shop(sample("magento.csv"))
        self.assertEqual((shop.format, shop.product_count, shop.variant_count), ("Magento CSV", 5, 6))
        self.assertEqual([product.id for product in shop.products], ["FL", "MUG", "SET"])
        hidden = "hidden from search (visibility is Not Visible Individually)"
        self.assertEqual(reasons(shop), {"OLD": "not published", "LID": hidden})
        self.assertEqual([variant.price for variant in shop.products[2].variants], [1299.5, 2.25])

    def test_stock(self):
        header = "sku,name,product_online,is_in_stock,qty,manage_stock,use_config_manage_stock,allow_backorders\n"
        rows = "in,A,1,1,5,1,1,0\nout,A,1,0,5,1,1,0\nnone,A,1,1,0,1,0,0\nback,A,1,1,0,1,0,1\nfree,A,1,0,0,0,0,0\n"
        self.assertEqual(self.offered(header + rows), ["in", "back", "free"])

    def test_several_roots(self):
        export = (
            'sku,name,product_online,categories\nA,Mug,1,"Default Category/Kitchen,Trade Root/Sale/Mugs,Trade Root"\n'
        )
        self.assertEqual(self.product(export)[4:6], (("Sale", "Mugs"), ("Kitchen",)))

    def test_enclosed_values(self):
        export = (
            'sku,name,product_online,additional_attributes\nA,Tee,1,"material=""Wool""|""Silk, raw"",fit=""Slim"""\n'
        )
        self.assertEqual(
            self.product(export).attributes, (("Material", "Wool"), ("Material", "Silk, raw"), ("Fit", "Slim"))
        )


class WixTest(ShopCase):
    def test_variants_add_a_surcharge_and_share_the_discount(self):
        soap = self.shop(sample("wix.csv")).products[0]
        self.assertEqual(
            soap[1:6], ("Crème Soap", "Mild, and unscented.\nCare: Keep dry", "Odile", ("Soaps",), ("Vegan", "New"))
        )
        self.assertEqual(soap.image, "https://static.wixstatic.com/media/a1_b2~mv2.jpg")
        white = Variant((("Colour", "white"), ("Bar", "100g")), 10.5, True, Sale(8.4), "S1")
        self.assertEqual(
            soap.variants, (white, Variant((("Colour", "black"), ("Bar", "250g")), 15, False, Sale(12), "S2"))
        )

    def test_what_is_on_offer(self):
        shop = self.shop(sample("wix.csv"))
        self.assertEqual((shop.format, shop.product_count, shop.variant_count), ("Wix CSV", 4, 6))
        self.assertEqual(reasons(shop), {"salt": "not published", "brush": "sold out"})
        self.assertEqual(
            shop.products[1].variants, (Variant((("Scent", "Rose"), ("Scent", "Pine")), 1299.5, True, Sale(1297.25)),)
        )

    def test_the_newer_layout(self):
        bag = self.product(
            "handle,fieldType,name,visible,plainDescription,categorySlugs,media,price,strikethroughPrice,inventory,"
            "productOptionName1,productOptionChoices1\n"
            "bag,PRODUCT,Bag,TRUE,<p>Big</p>,tote-bags;new,,,,,Colour,#000000:Black;#ff0000:Red\n"
            "bag,VARIANT,,TRUE,,,,59,79,IN_STOCK,Colour,Black\n"
            "bag,VARIANT,,TRUE,,,,65,,OUT_OF_STOCK,Colour,Red\n"
            "bag,MEDIA,,,,,https://shop.example/bag.jpg,,,,,\n"
        )
        self.assertEqual((bag.categories, bag.image), (("Tote bags",), "https://shop.example/bag.jpg"))
        self.assertEqual(
            bag.variants,
            (Variant((("Colour", "Black"),), 59, former_price=79), Variant((("Colour", "Red"),), 65, False)),
        )


class PrestaShopTest(ShopCase):
    def test_a_whole_product(self):
        mug = self.shop(sample("prestashop.csv"), address=ADDRESS).products[0]
        self.assertEqual(mug[:6], ("1", "Crème Mug", "Holds a pint.", "Odile", ("Kitchen", "Mugs"), ("mug", "tea")))
        self.assertEqual(mug.public().attributes, (("Ratio", "16:9"), ("Material", "Clay")))
        self.assertEqual(
            mug.variants, (Variant((), 20.5, True, Sale(18.45, *WINTER), "MUG-1", codes=("2000000000015",)),)
        )
        self.assertEqual(
            (mug.image, mug.link), (f"{ADDRESS}/a.jpg", f"{ADDRESS}/index.php?controller=product&id_product=1")
        )

    def test_what_is_on_offer(self):
        shop = self.shop(sample("prestashop.csv"))
        self.assertEqual(shop.products[1].variants[0][:4], ((), 1299.5, True, Sale(1199.5)))
        self.assertEqual(
            list(reasons(shop).values()),
            ["sold out", "not published", "hidden (visibility is none)", "not available for order"],
        )

    def test_the_back_offices_list_gives_the_price_with_tax(self):
        header = "Product ID;Image;Name;Reference;Category;Price (tax excl.);Price (tax incl.);Quantity;Status\n"
        shop = self.shop(header + "1;;Mug;M1;Mugs;10.000000;12,00 €;3;1\n2;;Jug;J1;Jugs;10;12;3;0\n")
        self.assertEqual((shop.format, [p.variants[0].price for p in shop.products]), ("PrestaShop CSV", [12]))


class ShopifyJsonTest(ShopCase):
    def test_variants_have_their_links(self):
        shop = self.shop(sample("shopify.json"), address=ADDRESS)
        self.assertEqual((shop.format, shop.left_out), ("Shopify JSON", (("hat", 9, "not published"),)))
        self.assertEqual(shop.products[0].variants[0].cart, f"{ADDRESS}/cart/11:1?storefront=true")

    def test_the_admin_api_and_a_single_product(self):
        tracked = {"price": "5.00", "inventory_management": "shopify", "inventory_policy": "deny"}
        variants = [{"option1": size, "inventory_quantity": count, **tracked} for size, count in (("S", 0), ("L", 2))]
        cap = {"handle": "cap", "title": "Cap", "tags": "a, b", "options": [{"name": "Size"}], "variants": variants}
        product = self.product(json.dumps({"product": cap}))
        self.assertEqual((product.tags, [v.available for v in product.variants]), (("a", "b"), [False, True]))
        self.assertEqual(self.offered(json.dumps([cap | {"status": "draft"}])), [])

    def test_pages_on_lines_and_prices_in_cents(self):
        cap = {"handle": "cap", "title": "Cap", "price_min": 1999, "variants": [{"option1": "S", "price": 1999}]}
        pages = (json.dumps({"products": [cap | {"handle": handle}]}) for handle in "ab")
        self.assertEqual(
            [(p.id, p.variants[0].price) for p in self.shop("\n".join(pages)).products], [("a", 19.99), ("b", 19.99)]
        )
