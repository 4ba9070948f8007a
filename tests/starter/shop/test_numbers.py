"""How prices, sizes, measures and codes are read, a kind of fault at a time."""

import time
import unittest

from starter.language.english.numbers import number_in
from starter.language.english.rules import details, measures, prices, shapes, sizes
from starter.language.readings import proposals
from starter.language.words import folded
from tests.starter.shop.promises.examples import ExampleTest, only
from tests.starter.shop.shops import after, finder, product, variant

RULES = (*details.RULES, *measures.RULES, *shapes.RULES, *measures.BARE_RULES, *prices.PRICE_RULES, *sizes.RULES)
NUMERIC_KINDS = ("price", "around", "size", "measure")

# What is said, and the prices, sizes and measures in it, in a shop that bears none of them out.
READINGS = {
    "numbers in words": {
        "a sixty-three inch blind": ["measure 63 inch"],
        "one and a half litres": ["measure 1.5 litres"],
        "a 27 and a half inch blind": ["measure 27.5 inch"],
        "8 and a half by 11 inches": ["measure 8.5 by 11 inches"],
        "one point seventy-six litres": ["measure 1.76 litres"],
        "two point five kg": ["measure 2.5 kg"],
        "under two thousand five hundred": ["price up to 2,500"],
        "size nine and half": ["size size 9.5"],
        "two dozen roses": ["measure 2 dozen"],
    },
    "one as a pronoun, or in a name": {"the one in teal": [], "an all in one pc": [], "a one piece swimsuit": []},
    "figures that their neighbours explain": {
        "fits models from 2009 - 2014": [],
        "candles, 20-30 of them": [],
        "with 12g ram": ["measure 12 GB"],
        "a box of 6 in 12 oz jars": ["measure box of 6", "measure 12 oz"],
        "56 w and 30 long": [],
    },
    "thousands parted by a space": {
        "under 1 500 euros": ["price up to 1,500"],
        "a pixel 7 500 dollars max": ["price up to 500"],
    },
    "dimensions": {
        "a mat of size 30*45": ["measure 30*45"],
        "thirty by sixty inches. thanks": ["measure 30 by 60 inches"],
        "film, w17.7 x l59": ["measure w17.7 x l59"],
        "size 42 wide and 96 in length": ["measure 42 x 96"],
        "drapes in size 42w x 96l": ["measure 42w x 96l"],
        "a rug, 6x 9 size": ["measure 6x 9"],
        "a 5x7 in blue": ["measure 5x7"],
        "a rug of size 6 7 x 9 2": ["measure 6'7\" x 9'2\""],
    },
    "sizes": {
        "jeans, 34w by 30l": ["size size 34x30"],
        "a tunic, size 6x": ["size size XXXXXXL"],
        "size 4t": ["size size 4T"],
        "size 8 to 9": ["size size 8 or 8.5 or 9"],
        "loafers in size 10.5 m": ["size size 10.5"],
        "I have size 12 feet": ["size size 12"],
    },
    "not sizes": {
        "a cord of size 12 feet": ["measure 12 feet"],
        "queen size 4 drawer bed": [],
        "lashes, size 5 pairs": [],
        "I need a 07# polish": [],
    },
    "not prices": {
        "charges up to 4 devices": [],
        "at least 3 drawers": [],
        "lasts 30+ hours": [],
        "a puzzle for ages 8 and up": [],
        "snacks under 100 calories": [],
        "pots up to 14 diameter": [],
        "at least 8000 btu": ["measure from 8000 btu"],
        "a shelf under 30 in tall": ["measure up to 30 in"],
    },
    "still prices": {
        "under 50 shoes": ["price up to 50"],
        "between 20 and 40 jackets": ["price 20 to 40"],
        "under 50 mp3 player": ["price up to 50"],
        "up to $4 mugs": ["price up to 4"],
        "under 50 in black": ["price up to 50"],
        "under 40 long sleeve": ["price up to 40"],
        "up to 60 thanks": ["price up to 60"],
    },
    "counts": {
        "in packs of 6": ["measure packs of 6"],
        "20 to a box": ["measure pack of 20"],
        "a three pack of 90 calorie bars": ["measure 3 pack"],
    },
    "amounts": {
        "a 1.5g sachet": ["measure 1.5 g"],
        "a 5g router": [],
        "0g sugar": [],
        "at least 32 oz (946 ml)": ["measure from 32 oz"],
        "a 5 ft 6 in board": ["measure 5 ft 6 in"],
    },
}


class ReadingsTest(unittest.TestCase):
    def test_each_kind_of_wording(self):
        shop = finder(product("Lamp", variant(25.0)), product("Mug", variant(6.0)))
        for kind, cases in READINGS.items():
            for said, expected in cases.items():
                with self.subTest(kind, said=said):
                    wishes = [wish for wish in after(shop, said).understood if wish.kind in NUMERIC_KINDS]
                    self.assertEqual([f"{wish.kind} {wish}" for wish in wishes], expected)

    def test_each_rule_finds_its_examples(self):
        for rule in RULES:
            for sentence, label in rule.examples.items():
                with self.subTest(rule.name, sentence=sentence):
                    self.assertIn(label, [str(reading.wish) for reading in proposals(rule, folded(sentence))])

    def test_large_numbers_in_words(self):
        values = {"twenty five hundred": 2500, "three thousand two hundred and five": 3205, "a grand": 1000}
        self.assertEqual({text: number_in(text) for text in values}, values)

    def test_no_rule_is_slow_on_a_long_message(self):
        for piece in ("1 ", "1 x ", "1", "1-", "a_", "one ", "size 9 to ", "5'3", "2 wide ", "under ", "1.", "1/2 "):
            text = (piece * 2000)[:2000]
            for rule in RULES:
                list(proposals(rule, ""))  # compiles it
                start = time.process_time()
                list(proposals(rule, text))
                self.assertLess(time.process_time() - start, 0.5, (rule.name, piece))


class CatalogDecidesTest(ExampleTest):
    pass


add = CatalogDecidesTest.add
add(
    "g for gigabytes",
    """name,category
    Nova Phone 128GB,Phones | Nova Phone 256GB,Phones | Lyra Phone 512G,Phones
    Green Tea 128g,Tea | Green Tea 250g,Tea""",
    only("phone // 128G is fine", "Nova Phone 128GB", label="128 GB"),
    only("a phone with at least 256g", "Nova Phone 256GB", "Lyra Phone 512G"),
    only("128g tea", "Green Tea 128g", label="128 g"),
)
add(
    "in for inches",
    """name,category
    Socket 3 inch,Sockets | Socket 2 inch,Sockets | Socket 1-1/8 inch,Sockets""",
    only("3 in socket", "Socket 3 inch", reads="measure"),
    only("1 1/8 socket", "Socket 1-1/8 inch", reads="measure"),
)
add(
    "a for amps",
    "name,category | Breaker 16A,Breakers | Breaker 20 Amp,Breakers | Breaker 32 Amp,Breakers",
    only("16 amp breaker", "Breaker 16A"),
    only("20A breaker", "Breaker 20 Amp"),
)
add(
    "max in a name",
    """name,category
    Nova Pro Max 6.7 inch Case,Cases | Nova Pro Max 6.1 inch Case,Cases | Nova Pro 5.8 inch Case,Cases""",
    only("nova pro max 6.7 inch case", "Nova Pro Max 6.7 inch Case"),
    only("case, max 6 inch", "Nova Pro 5.8 inch Case"),
)
add(
    "numbers in a listing's words",
    """name,category
    Crew Socks Six Pack,Socks | Crew Socks Pack of Two,Socks | Wool Rug 5'3" x 7'6",Rugs | Wool Rug 3' x 7',Rugs""",
    only("6 pack socks", "Crew Socks Six Pack"),
    only("socks, 2 pack", "Crew Socks Pack of Two"),
    only("rug 63 x 90 inch", "Wool Rug 5'3\" x 7'6\""),
)
add(
    "waist and leg",
    "name,category,size | Slim Jeans,Jeans,34W x 30L | Slim Jeans,Jeans,32W x 32L | Wide Jeans,Jeans,30W x 34L",
    only("jeans 34x30", "Slim Jeans", shows="34W x 30L"),
    only("jeans, 30 wide by 34 long", "Wide Jeans"),
)
CatalogDecidesTest.add(
    "a unit that only the description gives",
    """id,name,category,description,strength,power,size
    a,Rail Breaker,Breakers,"In 15A, 20A and 32A.",15,, | a,Rail Breaker,Breakers,"In 15A, 20A and 32A.",20,,
    b,Plug Breaker,Breakers,"In 15A, 20A and 32A.",15,, | b,Plug Breaker,Breakers,"In 15A, 20A and 32A.",32,,
    c,Pillar Bulb,Bulbs,Choose 6W or 18W.,,6, | c,Pillar Bulb,Bulbs,Choose 6W or 18W.,,18,
    d,Tall Boot,Boots,A 9cm heel and a 30cm shaft.,,,8 | d,Tall Boot,Boots,A 9cm heel and a 30cm shaft.,,,9""",
    only("size 8 boot with a 9cm heel", "d", shows="8"),
    only("breaker 20A", "a", shows="20"),
    only("18 watt bulb", "c", shows="18"),
)
CatalogDecidesTest.add(
    "fractions with no unit",
    'name,category | Copper Elbow 1/2",Elbows | Copper Elbow 1 1/2",Elbows | Brass Elbow 1-1/2",Elbows',
    only("1/2 elbow", 'Copper Elbow 1/2"'),
    only("elbow 1 1/2", 'Copper Elbow 1 1/2"', 'Brass Elbow 1-1/2"'),
)
