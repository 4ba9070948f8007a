"""Which noun a conversation is about, and which products are that thing."""

import unittest

from tests.starter.shop.promises.examples import ExampleTest, first, only
from tests.starter.shop.shops import after, finder, product


class SubjectTest(ExampleTest):
    pass


SubjectTest.add(
    "a later noun that only describes",
    """name,category,colour,description
    Cork Grip,Grips,Brown,A light grip for any saddle or tire. | Foam Grip,Grips,Black, | Tour Saddle,Saddles,Brown,
    Road Tire,Tires,Black, | Front Light,Lights,Black,""",
    only("grips // black // sorry, brown, to match my saddle", "Cork Grip"),
    only("grips // for a tire", "Cork Grip"),
    first("grips // light but not flimsy", "Cork Grip"),
    only("grips // no, I need them for my saddle", "Cork Grip"),
    only("grips // the saddle is brown", "Cork Grip"),
    only("grips // lights, no chrome", "Front Light"),
    only("grips // actually a saddle", "Tour Saddle"),
)
SubjectTest.add(
    "talk and the details of titles",
    """name
    "Nova Phone, 8GB Memory, OLED Display" | "Luna Phone, LCD Display" | "Slate Laptop, 16GB Memory"
    Pads Without Wings | Pads With Wings""",
    only("phone // I need more memory", "Nova Phone, 8GB Memory, OLED Display"),
    only("laptop // please display a product photo for my decision", "Slate Laptop, 16GB Memory"),
    only("some pads without wings", "Pads Without Wings", reads="exclusion"),
)
SubjectTest.add(
    "set phrases",
    """name,category
    Lace Slip,Lingerie | Canvas Loafer,Shoes | Carry-On Suitcase,Luggage | Trunk Suitcase,Luggage""",
    first("canvas slip ons", "Canvas Loafer", ["Lace Slip"]),
    only("carry on suitcase", "Carry-On Suitcase"),
)
SubjectTest.add(
    "a material of a part",
    """name,category,description
    Field Coat,Coats,Cotton with a leather trim. | Biker Coat,Coats,Leather with a fur trim.""",
    only("cotton coat // leather trim", "Field Coat"),
    only("cotton coat // any material", "Field Coat", "Biker Coat"),
)
SubjectTest.add(
    "a correction that comes last, and the shopper's own weight",
    """name,category,colour
    Blue Sock 70kg,Socks,Blue | Grey Sock,Socks,Grey""",
    only("socks // blue // or grey, yes, grey is better", "Grey Sock"),
    only("blue socks, grey instead", "Grey Sock"),
    only("socks, I weigh 70kg", "Blue Sock 70kg", "Grey Sock", never="measure"),
)


class ShelfTest(unittest.TestCase):
    def test_the_name_of_a_type_favours_none_of_its_titles(self):
        shop = finder(product("Running Shoe", kind="Shoes"), product("Lena Loafer", kind="Shoes"), product("Mug"))
        likelier, other, _ = after(shop, "show me shoes").products
        self.assertLess(likelier.probability, 1.5 * other.probability)
