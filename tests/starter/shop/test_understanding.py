import random

from tests.starter.shop.shops import UnderstandingTest, after, demo, finder, ids, labels, product


class WishesTest(UnderstandingTest):
    def test_prices(self):
        self.check(
            {
                "between 40 to 90 dollars": "$40 to $90",
                "between forty and ninety": "$40 to $90",
                "from $100 to $150": "$100 to $150",
                "300-400": "$300 to $400",
                "less than 49,90": "up to $49.90",
                "under $1,200.50": "up to $1,200.50",
                "max 1.5k": "up to $1,500",
                "nothing above 80 please": "up to $80",
                "I don't want to spend more than 100 on a jacket": "up to $100 | jackets",
                "boots, $150 max": "boots | up to $150",
                "a hundred and twenty at most": "up to $120",
                "my budget is 120": "up to $120",
                "at least $30": "from $30",
                "around fifty bucks": "around $50",
                "over 50 but under 100": "from $50 | up to $100",
                "under 100 // under 60": "up to $60",
                "under 50 // over 80": "from $80",
                "not white under $30": "not white | up to $30",
                "no leather over 100": "no leather | from $100",
                "bottle under 500 ml": "bottle | up to 500 ml",
                "jacket, not the cheapest": "jackets",
                "not too expensive": "cheap",
            }
        )

    def test_sizes(self):
        self.check(
            {
                "in size medium": "size M",
                "size XL or XXL": "size XL or XXL",
                "2XL": "size XXL",
                "extra large t-shirt": "size XL | t-shirts",
                "x-large tee": "size XL | tee",
                "large blue shirt": "size L | blue | shirt",
                "small bag": "small | bag",
                "size 9 1/2": "size 9.5",
                "size nine and a half": "size 9.5",
                "UK 8": "size UK 8",
                "I'm usually a 6": "size 6",
                "jeans, 32 waist": "jeans | size 32",
                "boots 9": "boots | size 9",
                "mug 9": "mug | 9",
                "32x30": "size 32x30",
                "boots // 9": "boots | size 9",
                "size 40-41": "size 40 or 41",
                "size 9 // actually 10": "size 10",
            }
        )

    def test_negation_has_the_right_scope(self):
        self.check(
            {
                "red mugs that aren't glass": "red | mugs | no glass",
                "I don't want leather boots": "no leather | boots",
                "boots without leather in brown": "boots | no leather | brown",
                "a dress, anything but red or black": "dresses | not red | not black",
                "no wool, silk or leather": "no wool | no silk | no leather",
                "no wool, blue please": "no wool | blue",
                "non-leather bag": "no leather | bags",
                "leather-free boots": "no leather | boots",
                "jacket that doesn't have a hood": "jackets | no hood",
                "a belt that doesn't slip": "belts",
                "a belt that never slips": "belts",
                "boots, never Fellmark": "boots | not Fellmark",
                "sandals, no buckles or belts": "sandals | no buckles | no belts",
                "I'm not sure, maybe a scarf": "scarf",
                "Fellmark boots // not Fellmark": "boots | not Fellmark",
            }
        )

    def test_corrections(self):
        self.check(
            {
                "black jacket // actually, navy": "jacket | navy",
                "black jacket // navy": "jacket | navy",
                "black jacket // navy instead of black": "jacket | navy | not black",
                "black jacket // with a red lining": "black | jacket | red | lining",
                "cotton shirt // actually linen": "shirt | linen",
                "black boots // never mind the colour": "boots",
                "black boots // colour doesn't matter": "boots | any color",
                "boots under 100 // forget the budget": "boots",
                "black boots // start over": "",
            }
        )

    def test_a_detail_said_again_replaces_the_last_unless_it_widens_it(self):
        self.check(
            {
                "black boots // red boots": "red | boots",
                "black boots // red boots with laces": "red | boots | laces",
                "wool socks // cotton socks": "cotton | socks",
                "black boots // the boots should have a red sole": "black | boots | red | sole",
                "black boots // or brown": "boots | black or brown",
                "black boots // brown is fine too": "boots | black or brown",
                "boots size 9 // too small, 10": "boots | size 10",
            }
        )

    def test_allowing_something_only_lifts_its_exclusion(self):
        self.check(
            {
                "boots, no leather // leather is fine": "boots",
                "boots, no leather // I don't mind leather": "boots",
                "boots, no leather // leather is ok but no suede": "boots | no suede",
                "boots, not black // black is fine": "boots",
                "black boots // any other colour?": "boots",
                "waterproof jacket // I don't need it to be waterproof": "jacket",
                "black boots // I don't really care about the colour": "boots | any color",
                "boots // black is fine": "boots | black",
                "boots under 100 // no budget": "boots | any price",
                "boots // doesn't matter": "boots | for anyone",
            }
        )

    def test_counts_and_the_ends_of_verbs_are_no_wishes(self):
        self.check(
            {
                "2 mugs under $30": "mugs | up to $30",
                "two pairs of black socks": "black | socks",
                "3 speed bikes": "3 speed | bikes",
                "something to keep the rain off": "rain",
                "zip up jacket": "zip up | jacket",
            }
        )

    def test_the_last_noun_is_the_type(self):
        for said, noun in {"a laptop bag": "bag", "phone case": "case", "boot laces": "laces"}.items():
            self.assertEqual([w.value for w in after(demo(), said).understood if w.kind == "type"], [noun])

    def test_an_audience_is_no_change_of_subject(self):
        shop = finder(product("Belt", kind="Men's"), product("Sweater", kind="Knitwear"))
        self.assertEqual(labels(after(shop, "sweater", "for men").understood), ["sweater", "men"])

    def test_a_shop_with_no_types_has_its_nouns_from_its_titles(self):
        shop = finder(product("Oak spoon"), product("Oak ladle"), product("Clay mug"))
        self.assertEqual(labels(after(shop, "mug", "do you have an oak spoon").understood), ["oak", "spoon"])
        self.assertEqual(labels(after(shop, "spoon", "ladle").understood), ["ladle"])

    def test_the_longest_messages_get_a_reply(self):
        for piece in "1-", "1,", "$1 ", "no ", "-", "x ", "no wool, ", "one hundred ", "雨":
            self.assertTrue(after(demo(), (piece * 2000)[:2000]).message)

    def test_changes_of_subject(self):
        self.check(
            {
                "black boots size 9 // forget boots, show me bags": "bags",
                "black boots under 90 // actually I want a hat": "up to $90 | hat",
                "black boots // bags": "bags",
                "boots // I'm not looking for boots, I want sandals": "sandals",
                "jacket // it should go with my boots": "jackets | boots",
                "waterproof jacket // I need to use my phone with it on": "waterproof | jacket | phone",
            }
        )

    def test_brands_colours_and_audience(self):
        self.check(
            {
                "boots by Fellmark or Brackwater": "boots | Fellmark or Brackwater",
                "dark blue or blak shirt for men": "dark blue or black | shirt | men",
                "a scarf for my mum": "scarf | women",
                "hello there": "",
            }
        )

    def test_each_wish_keeps_the_words_it_came_from(self):
        reply = after(demo(), "Crème boots, Under $200, NO Leather")
        self.assertEqual([wish.words for wish in reply.understood][-3:], ["Crème boots", "Under $200", "NO Leather"])

    def test_a_shop_can_add_synonyms(self):
        products = product("Apron"), product("Wellington")
        self.assertEqual(ids(after(finder(*products), "puddlers")), [])
        shop = finder(*products, config={"synonyms": [["puddler", "wellington"]]})
        self.assertEqual(ids(after(shop, "puddlers"))[0], "Wellington")

    def test_any_jumble_gets_a_reply_and_a_history_that_resumes(self):
        rng = random.Random(4)
        pieces = "no|not|size|under|$|9|1/2|0|-|,|.|or|and|boots|black|forget|cheaper|than|the|first|½|ﬁ|İ|雨|\n|\u0301"
        pieces += "|none of these|cheapest|any|x|l|uk|a|hundred|k|'s|instead of|free|but|\x1b[2J|\ud800|99999999999|²|٣"
        for _ in range(150):
            chat = demo().start()
            for _ in range(4):
                message = rng.choice([" ", " ", ""]).join(rng.choices(pieces.split("|"), k=rng.randrange(7)))
                reply = chat.say(message)
            self.assertEqual(demo().start(history=chat.history).say("").products, reply.products, ascii(message))
