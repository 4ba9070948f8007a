"""The faults that users report in other search engines, each from a file to a reply."""

from starter import Finder
from tests.starter.shop.shops import after, demo, finder, ids, labels, matching, product, variant
from tests.starter.toys import FolderTest


class ReportedFaultsTest(FolderTest):
    def from_file(self, text):
        path = self.folder / "export.csv"
        path.write_text(text, encoding="utf-8")
        return Finder(path)

    def test_colour_and_price_must_belong_to_one_variant(self):
        shop = finder(product("Cap", variant(30, color="Blue"), variant(12, color="Red")))
        reply = after(shop, "blue under 15")
        self.assertEqual((matching(reply), labels(reply.products[0].unmet)), ([], ["blue"]))
        self.assertIn("nothing that meets", reply.message)
        self.assertEqual(matching(after(shop, "red under 15")), ["Cap"])

    def test_a_sold_out_size_does_not_count(self):
        sold_out = product("A", variant(size="41", available=False), variant(size="42"), popularity=10_000)
        reply = after(finder(sold_out, product("B", variant(size="41"))), "size 41")
        self.assertEqual((ids(reply)[0], matching(reply)), ("B", ["B"]))

    def test_a_range_between_two_variants_is_not_met(self):
        self.assertEqual(matching(after(finder(product("A", variant(5), variant(50))), "20 to 30 dollars")), [])

    def test_decimal_comma_and_escaped_comma(self):
        shop = self.from_file(
            "ID,Type,Name,Published,In stock?,Regular price,Attribute 1 name,Attribute 1 value(s)\n"
            '1,simple,Cable,1,1,"19,90",Length,"1\\,5 m, 2 m"\n'
        )
        match = after(shop, "cable").products[0]
        self.assertEqual((match.price, match.variant.options), (19.9, (("Length", "1,5 m"), ("Length", "2 m"))))

    def test_default_title_is_no_option(self):
        shop = self.from_file(
            "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price\nmug,Mug,Title,Default Title,,5\n"
        )
        self.assertEqual((len(shop), after(shop, "mug").products[0].variant.options), (1, ()))

    def test_numbers_are_never_respelled(self):
        shop = finder(product("Volt 3000", popularity=5), product("Volt 3001"))
        self.assertEqual(ids(after(shop, "volt 3001"))[0], "Volt 3001")
        self.assertEqual(matching(after(shop, "volt 3002")), [])

    def test_the_exact_word_outranks_its_synonym(self):
        shop = finder(product("Armchair"), product("Couch"), product("Sofa"))
        self.assertEqual(ids(after(shop, "sofa"))[:2], ["Sofa", "Couch"])
        self.assertEqual(ids(after(shop, "couch"))[:2], ["Couch", "Sofa"])

    def test_plurals_hyphens_accents_and_unspaced_scripts(self):
        shop = finder(*map(product, ["Anvil", "Battery", "T-Shirt", "Crème", "儿童雨衣", "Seatpost", "Платье"]))
        cases = {
            "batteries": "Battery",
            "tshirt": "T-Shirt",
            "t shirts": "T-Shirt",
            "creme": "Crème",
            "雨衣": "儿童雨衣",
        }
        for said, title in (cases | {"seat post": "Seatpost", "ПЛАТЬЕ": "Платье", "batery": "Battery"}).items():
            self.assertEqual(matching(after(shop, said)), [title], said)

    def test_negation_leaves_the_colour_alone(self):
        shop = finder(product("Blue clay mug"), product("Red glass mug", popularity=100), product("Red clay mug"))
        reply = after(shop, "red mugs that aren't glass")
        self.assertEqual((ids(reply)[0], matching(reply)), ("Red clay mug", ["Red clay mug"]))

    def test_a_word_made_from_a_colour_is_one_only_where_the_shop_has_that_colour(self):
        chains = finder(product("Chain", variant(color="Red"), variant(color="White"), variant(color="Green")))
        for word, color in {"rusty": "Rust", "creamy": "Cream", "minty": "Mint"}.items():
            self.assertNotIn("color", [wish.kind for wish in after(chains, "chain", f"it is {word}").understood], word)
            self.assertIn("color", [wish.kind for wish in after(chains, f"a {word} coloured chain").understood], word)
            caps = finder(product("Cap", variant(color="Black"), variant(color=color)))
            self.assertEqual(after(caps, f"a {word} cap").products[0].variant.options, (("Color", color),))

    def test_the_thing_comes_before_what_it_is_for(self):
        hulls = [product(title, kind="Kayaks", popularity=900) for title in ("Osprey", "Sea Otter")]
        shop = finder(*hulls, *(product(f"{wood} Paddle", kind="Paddles") for wood in ("Ash", "Cedar")))
        for said in "a paddle for the Osprey", "paddles for my Sea Otter", "a paddle that fits the sea otter":
            self.assertCountEqual(ids(after(shop, said))[:2], ["Ash Paddle", "Cedar Paddle"], said)

    def test_a_thing_for_a_like_purpose_comes_before_one_for_another(self):
        titles = ("Clear Pillow Case", "Case for Pixel 7", "Cable for Pixel 9")
        shop = finder(*(product(title, popularity=900 if "Pillow" in title else 0) for title in titles))
        self.assertEqual(ids(after(shop, "clear case for pixel 9"))[0], "Case for Pixel 7")

    def test_a_purpose_that_things_of_the_kind_name_does_not_outweigh_the_budget(self):
        prices = {"Osprey Paddle": 90, "Ash Paddle": 40}
        paddles = [product(title, variant(price), kind="Paddles") for title, price in prices.items()]
        shop = finder(*paddles, product("Osprey", variant(45), kind="Kayaks"))
        self.assertEqual(ids(after(shop, "a paddle for the Osprey under $50"))[0], "Ash Paddle")

    def test_between_to(self):
        reply = after(finder(*(product(f"At {n}", variant(n)) for n in (30, 60, 95))), "between 40 to 90 dollars")
        self.assertEqual((ids(reply)[0], matching(reply)), ("At 60", ["At 60"]))

    def test_a_brand_after_an_exclusion_is_wanted_unless_it_is_what_is_ruled_out(self):
        cases = {
            "boots without leather by Fellmark": ["boots", "no leather", "fellmark"],
            "no leather boots by Fellmark": ["no leather", "boots", "fellmark"],
            "no boots by Fellmark": ["boots", "not fellmark"],
            "boots not made by Fellmark": ["boots", "not fellmark"],
        }
        for said, expected in cases.items():
            self.assertEqual(labels(after(demo(), said).understood), expected, said)

    def test_free_samples_fall_in_the_lowest_band_of_prices(self):
        prices = (0, 0, 0, 0, 0, 0, 15, 20, 28, 30, 63, 70)
        chat = finder(*(product(f"Oil {n}", variant(price), kind="Oils") for n, price in enumerate(prices))).start()
        self.assertEqual(chat.say(chat.say("oils").question.options[0]).total, 6)

    def test_an_answer_can_be_forgotten_by_its_label_whatever_that_is(self):
        labels_in_use = ("110 x 80 110 x 90 120 x 80", "90 x 90 100 x 100")
        trays = [product(f"Tray {n}", attributes=(("Ölçü", labels_in_use[n % 2]),)) for n in range(20)]
        reply = after(finder(*trays), "tray", labels_in_use[0], f"Forget {labels_in_use[0]}")
        self.assertEqual((labels(reply.understood), reply.total), (["tray"], 20))

    def test_delivery_is_the_shops_business_where_descriptions_speak_of_it_too(self):
        feeds = [product(f"Feed {n}", description="Fast nutrient delivery.") for n in range(20)]
        self.assertIn("I only find products", after(finder(*feeds), "feed", "how much is delivery?").message)

    def test_a_material_that_no_listing_has_is_not_respelled_to_exclude_another_word(self):
        shop = finder(product("Riesling", description="Der Hang ist steil."), product("Sekt"))
        self.assertEqual(matching(after(shop, "riesling without steel")), ["Riesling"])
