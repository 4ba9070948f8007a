"""Faults that Whittle has had, or that users report in other search engines, on invented catalogs.

Each line of the fixture names the public report that it stands for. The other catalogs are model-written.
"""

import json
import unittest

from starter import Finder, Product, Variant
from tests.shared import FIXTURES
from tests.starter.shop.promises.examples import NO_MATCH, ExampleTest, described, first, only


class ReportedElsewhereTest(ExampleTest):
    pass


for line in (FIXTURES / "reported_faults.jsonl").read_text(encoding="utf-8").splitlines():
    case = json.loads(line)
    example = first(" // ".join(case["says"]), case["first"], case["not_full"])
    ReportedElsewhereTest.add(case["kind"], case["catalog"], example)

ReportedElsewhereTest.add(
    "a correction within one message",
    """id,name,category,colour,size
    a,Fjord Sweater,Sweaters,Blue,M | b,Moor Sweater,Sweaters,Blue,L
    c,Dune Sweater,Sweaters,Green,M | d,Cliff Sweater,Sweaters,Green,L""",
    only("size large, actually no, medium", "a", "c"),
    only("in blue, sorry, green", "c", "d"),
    only("sweater, size large, actually no, medium; in blue, sorry, green", "c"),
)


class ConfidentlyWrongTest(ExampleTest):
    pass


add = ConfidentlyWrongTest.add
add(
    "popularity outweighs the word",
    """name,category,price,popularity
    LEGO Harbour Crane,Toys,40,0 | High-Speed HDMI Cable,Cables,7,400000 | Braided USB Cable,Cables,5,90000""",
    only("lego", "LEGO Harbour Crane"),
)
add(
    "an exact title beside a best seller",
    "name,category,popularity | Field Jacket,Jackets,0 | Waxed Field Jacket,Jackets,900000 | Field Cap,Hats,5000",
    first("Field Jacket", "Field Jacket"),
)
add(
    "a colour in the description",
    """name,category,colour,description
    Button Dress,Dresses,Sake,From the Black Label line. Black Label is cut by hand.
    Wrap Dress,Dresses,,A Black Label dress. | Cape Dress,Dresses,Black,Cut by hand. | Cape Coat,Coats,Black,""",
    only("black dress", "Cape Dress"),
)
SNOWBOARDS = """name,category,size,price
    Ridge,Snowboards,154cm,380 | Ridge,Snowboards,158cm,390 | Gully,Snowboards,150cm,450 | Gully,Snowboards,154cm,450
    Cornice,Snowboards,156cm,520 | Cornice,Snowboards,162cm,520 | Piste,Skis,158cm,410 | Park Glove,Gloves,M,40"""
add("a length chooses the variant", SNOWBOARDS, only("158cm snowboard", "Ridge", shows="158cm", reads="measure"))
add(
    "a power chooses the variant",
    """name,Potencia,price
    Panel LED Redondo,6W,5 | Panel LED Redondo,18W,9 | Panel LED Cuadrado,6W,6 | Panel LED Cuadrado,18W,10
    Panel LED Redondo Mini,3W,3 | Panel LED Redondo Mini,6W,4""",
    only("panel led redondo 18W", "Panel LED Redondo", shows="18W"),
)
add(
    "a sku",
    "id,name,sku,size | a,Trail Sock,TS-410-S,S | a,Trail Sock,TS-410-L,L | b,Town Sock,TS-520-L,L",
    only("TS-410-L", "a", shows="TS-410-L", reads="code"),
)


class LargeShopTest(unittest.TestCase):
    def test_the_one_match_among_21000_products_is_found(self):
        red, blue, bargain = (
            (Variant((("Colour", colour),), price),) for colour, price in (("Red", 5), ("Blue", 50), ("Blue", 5))
        )
        mugs = [Product(str(n), "Mug", variants=(red, blue)[n % 2], popularity=1000) for n in range(21_000)]
        mugs.insert(20_500, Product("wanted", "Plain Old Mug", variants=bargain, popularity=0))
        finder = Finder(mugs, config={})
        for said in ("blue mug under $10", "blue under $10"):
            with self.subTest(said):
                reply = finder.start().say(said, top_k=2)
                full = [match.id for match in reply.products if not match.unmet]
                self.assertEqual(full, ["wanted"], described(*reply.products))
                self.assertFalse([phrase for phrase in NO_MATCH if phrase in reply.message])
                self.assertEqual(reply.total, 1)


class ReadingsTest(ExampleTest):
    """The catalog decides how words are read."""

    def test_the_shops_business_is_no_wish(self):
        titles = ("Canvas Tote", "Leather Tote", "Ship in a Bottle", "Wool Scarf")
        finder = Finder([Product(title, title) for title in titles], config={})
        self.assertFalse(finder.start().say("do you ship to Canada?").understood)
        chat = finder.start()
        before, after = chat.say("tote"), chat.say("do you ship to Canada?")
        self.assertEqual((after.understood, after.products), (before.understood, before.products))


add = ReadingsTest.add
add(
    "words that look like a colour",
    """name,category,colour
    Firming Eye Cream,Skin care,White | Eye Mask,Sleep,Cream | Eye Pencil,Make-up,Black | Bath Towel,Towels,Cream""",
    only("eye cream", "Firming Eye Cream", never="color"),
    only("cream towel", "Bath Towel", reads="color"),
)
add(
    "words that look like an audience",
    """name,category,gender
    Boyfriend Jeans,Jeans,female | Straight Jeans,Jeans,male | Skinny Jeans,Jeans,female | Oxford Shirt,Shirts,male""",
    only("boyfriend jeans", "Boyfriend Jeans", never="audience"),
    only("jeans for my boyfriend", "Straight Jeans", reads="audience"),
)
add(
    "words that look like filler",
    """name,category
    Compact Table Saw,Power tools | Table Lamp,Lighting | Oak Table,Furniture
    Three-Blade Ceiling Fan,Cooling | Ceiling Light,Lighting""",
    only("table saw", "Compact Table Saw"),
    only("ceiling fan", "Three-Blade Ceiling Fan"),
    only("I saw a table lamp", "Table Lamp"),
)
add(
    "a title that looks like an exclusion",
    "name,category | No Way Home,Films | The Long Way Home,Films | Home Again,Films | Paper Harbour,Films",
    first("No Way Home", "No Way Home", ["Paper Harbour", "Home Again"], never="exclusion"),
)
add(
    "a label that products carry",
    """name,category,description
    Wheat Bread,Bread,Bread that is rich in gluten. | Rye Bread,Bread, | Seeded Loaf,Bread,Gluten-free.
    Gluten Free Pasta,Pasta,""",
    only("gluten free bread", "Seeded Loaf"),
)
add(
    "silence where no product carries the label",
    "name,category,description | Wheat Bread,Bread,Rich in gluten. | Corn Bread,Bread, | Corn Chips,Snacks,",
    only("gluten free bread", "Corn Bread"),
)
add(
    "numbers that look like prices",
    """name,category,price
    1/4-20 Hex Nuts,Nuts,30 | 3/8-16 Hex Nuts,Nuts,5 | Coffee 2 lb Bag,Coffee,24 | Coffee 5 lb Bag,Coffee,2
    Vista 4K Monitor,Monitors,300 | Vista 1080p Monitor,Monitors,120""",
    only("1/4-20 nuts", "1/4-20 Hex Nuts", never="price"),
    only("a 2 pound bag", "Coffee 2 lb Bag", never="price"),
    only("4k", "Vista 4K Monitor", never="price"),
    only("4k monitor", "Vista 4K Monitor", never="price"),
)
add(
    "a bare number",
    SNOWBOARDS,
    only("snowboard // at least 160", "Cornice", shows="162cm", reads="measure", never="price"),
    only("snowboards at least 160", "Cornice", shows="162cm", reads="measure", never="price"),
    only("snowboard // at least 500", "Cornice", reads="price", never="measure"),
)
