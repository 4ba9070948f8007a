import json

from starter import Finder, InputError
from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop
from starter.finder import NotOnOffer
from starter.indexing.build import build_index
from tests.starter.shop.shops import after, finder, ids, product, variant
from tests.starter.toys import FolderTest

EXPORT = """ID,Title,Brand,Category,Tags,Price,Stock,Sales
101,Stoneware Mug,Kiln Co,Kitchen > Mugs,,12,5,900
102,Tall Enamel Camping Mug,Ember,Kitchen > Mugs,_staff-pick,9,5,0
103,Test Teapot,Testco,Kitchen > Teapots,Test,1,5,0
104,Mug Tree,Ember,Storage > Stands,,20,5,0
105,Prototype Kettle,Testco,Kitchen > Kettles,test,1,0,0
"""
BOOST = "the shop's boost among equal matches"


class SelectionTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.export = self.folder / "shop.csv"
        self.export.write_text(EXPORT, encoding="utf-8")

    def shop(self, **config):
        return Finder(self.export, config=config)


class HideTest(SelectionTest):
    def test_by_id_tag_brand_or_type_in_any_letter_case(self):
        for hide, left in (
            ([103], "101 102 104"),
            ({"ids": ["103", "101"]}, "102 104"),
            ({"tags": ["TEST", "_staff-pick"]}, "101 104"),
            ({"brands": "kiln  co"}, "102 103 104"),
            ({"types": ["mugs"], "ids": ["104"]}, "103"),
            ({"types": ["Kitchen"]}, "104"),
            ({"types": ["Kitchen > Mugs"]}, "103 104"),
        ):
            with self.subTest(hide):
                self.assertCountEqual([each.id for each in self.shop(hide=hide).products()], left.split())

    def test_no_trace_is_left_even_of_one_that_is_sold_out(self):
        self.assertIn("Prototype Kettle is sold out", after(self.shop(), "prototype kettle").message)
        shop = self.shop(hide={"tags": ["test"]})
        for request in "Test Teapot", "prototype kettle", "zorblat":
            reply = after(shop, request)
            self.assertNotIn("103", ids(reply))
            self.assertNotRegex(reply.message, "Teapots|Kettle")
        self.assertEqual(shop.complete("te"), [])
        self.assertRaises(NotOnOffer, shop.product, "103")

    def test_a_group_loses_its_hidden_members(self):
        rows = (
            "ID,Type,SKU,Name,Published,Regular price,Grouped products\n1,simple,cap,Cap,1,5,\n2,simple,tee,Tee,1,9,\n"
        )
        self.export.write_text(rows + '3,grouped,set,Logo Set,1,,"cap, tee"\n4,simple,mug,Mug,1,3,\n', encoding="utf-8")
        self.assertEqual([each.id for each in self.shop(hide=["1"]).product("3").variants], ["tee"])
        self.assertEqual([each.id for each in self.shop(hide=["1", "2"]).products()], ["4"])

    def test_records_are_hidden_too(self):
        self.assertEqual(
            ids(after(finder(product("Mug"), product("Big Mug"), config={"hide": ["mug"]}), "mug")), ["Big Mug"]
        )

    def test_the_owner_is_told_what_was_hidden_and_which_names_match_nothing(self):
        shop = read_shop(self.export, load_config({"hide": {"tags": ["test", "tset"]}, "boost": ["999"]}))
        self.assertEqual(
            [(row.id, row.reason) for row in shop.left_out], [(n, "hidden by the settings") for n in ("103", "105")]
        )
        self.assertEqual(shop.summary.products, 5)  # so a server does not take it for a damaged export
        self.assertEqual(
            shop.summary.warnings,
            (
                "\"hide\" names what no product has: tag 'tset'. Check the spelling.",
                "\"boost\" names what no product has: id '999'. Check the spelling.",
            ),
        )

    def test_a_setting_of_another_shape_is_refused(self):
        for value in {"colour": ["red"]}, {"tags": [None]}, [["a"]], True, {"ids": [" "]}:
            with self.subTest(value), self.assertRaisesRegex(InputError, '"hide" must be lists under "ids"'):
                load_config({"hide": value})

    def test_a_saved_index_follows_these_settings_and_outlasts_the_clicks(self):
        (self.folder / "clicks.csv").write_text("query,id\nmug,101\n", encoding="utf-8")
        settings = {"hide": ["103"], "boost": {"tags": ["_staff-pick"]}}
        build_index(self.export, load_config(settings))
        path = self.folder / "shop.json"
        path.write_text(json.dumps(settings | {"clicks": "clicks.csv"}), encoding="utf-8")
        saved = Finder(self.export, config=path)
        self.addCleanup(saved.close)
        self.assertIsNotNone(saved.saved_index)
        self.assertEqual((len(saved), ids(after(saved, "mugs"))[0]), (3, "102"))
        self.assertEqual(len(self.shop()), 4)


class BoostTest(SelectionTest):
    def test_it_leads_its_equals_whatever_they_sell_and_why_says_so(self):
        self.assertEqual(ids(after(self.shop(), "mugs"))[:2], ["101", "102"])
        chat = self.shop(boost={"brands": ["Ember"]}).start()
        self.assertEqual(ids(chat.say("mugs"))[:3], ["102", "101", "104"])  # a mug tree is no mug
        self.assertGreater({factor.label: factor.ratio for factor in chat.why("102").factors}[BOOST], 1)

    def test_it_passes_no_better_match_no_name_and_no_order(self):
        shop = self.shop(boost=["102"])
        for request in "stoneware mugs", "Stoneware Mug", "most expensive mug", "mug over $10":
            with self.subTest(request):
                self.assertEqual(ids(after(shop, request))[0], "101")

    def test_it_plays_no_part_where_nothing_matches(self):
        self.assertEqual(after(self.shop(boost=["102"]), "zorblat mugs"), after(self.shop(), "zorblat mugs"))

    def test_a_word_in_passing_is_no_equal_of_one_in_the_title(self):
        shop = finder(
            product("Blue Ridge Linen Shirt"), product("Shirt", description="Linen."), config={"boost": ["Shirt"]}
        )
        self.assertEqual(ids(after(shop, "linen shirts")), ["Blue Ridge Linen Shirt", "Shirt"])

    def test_any_number_of_them_lead_their_equals_page_after_page(self):
        mugs = [
            product(f"Mug {n}", kind="Mugs", brand="Own" if n >= 250 else "Other", popularity=400 - n)
            for n in range(400)
        ]
        chat = finder(*mugs, config={"boost": {"brands": ["Own"]}}).start()
        products = chat.say("mugs", top_k=160).products
        self.assertEqual([match.brand for match in products], ["Own"] * 150 + ["Other"] * 10)
        self.assertGreater({factor.label: factor.ratio for factor in chat.why(products[140].id).factors}[BOOST], 1)

    def test_it_passes_no_product_that_is_more_like_the_one_pointed_at(self):
        hats = [
            product(title, kind="Hats") for title in ("Tokyo Cable Hat", "Tokyo Cable Knit Hat", "Straw Hat", "Cap Hat")
        ]
        reply = after(finder(*hats, config={"boost": ["Straw Hat"]}), "Tokyo Cable Hat", "more like the first one")
        self.assertEqual(ids(reply)[:2], ["Tokyo Cable Knit Hat", "Straw Hat"])

    def test_it_is_found_among_thousands_and_heads_a_list_with_no_wishes(self):
        mugs = [product(f"Mug {number}", kind="Mugs", popularity=9) for number in range(2000)]
        shop = finder(*mugs, product("Tall Camping Mug", variant(), id="new", kind="Mugs"), config={"boost": ["new"]})
        self.assertEqual([ids(after(shop, request))[0] for request in ("mugs", "")], ["new", "new"])
