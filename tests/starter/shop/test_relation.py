"""How a new wish stands to an old one."""

import unittest

from starter.language.wish import ANSWER, ANY, AROUND, BRAND, CODE, COLOR, MEASURE, PRICE, SIZE, TYPE, WORDS, Wish
from starter.shop.model.relation import MATERIAL, Relation, relation, topic_of
from tests.starter.shop.shops import demo


def no(wish):
    return wish._replace(negated=True)


def words(value):
    return Wish(WORDS, value)


def size(value):
    return Wish(SIZE, value)


def price(low=None, high=None):
    return Wish(PRICE, f"{low} to {high}", low=low, high=high)


def measure(facet, low=None, high=None):
    return Wish(MEASURE, f"{low} to {high}", low=low, high=high, facet=facet)


BLACK, NAVY, BLACK_OR_NAVY = (Wish(COLOR, value) for value in ("black", "navy", "black or navy"))
ANY_COLOR = Wish(ANY, facet=COLOR)
PICKED_BLACK = Wish(ANSWER, "Black", facet=COLOR)
ANOTHER_COLOR = no(PICKED_BLACK)
LEATHER = words("leather")

# The new wish, and then the old one.
CASES = {
    Relation.SAME: [
        (BLACK, BLACK._replace(words="in black")),
        (BLACK, BLACK._replace(scope="shoes", remembered=True, inferred=True)),
        (no(LEATHER), no(LEATHER)._replace(scope="anything")),
        (PICKED_BLACK, BLACK),
        (Wish(COLOR, "navy or black"), BLACK_OR_NAVY),
        (size("M"), size("medium")),
    ],
    Relation.REPLACING: [
        (NAVY, BLACK),
        (BLACK, BLACK_OR_NAVY),
        (NAVY, PICKED_BLACK),
        (words("navy"), BLACK),
        (words("wool"), words("cotton")),
        (size("9"), size("10")),
        (Wish(BRAND, "Fellmark"), Wish(BRAND, "Tidewren")),
        (Wish(TYPE, "hats"), Wish(TYPE, "boots")),
        (ANY_COLOR, BLACK),
        (BLACK, ANY_COLOR),
        (ANOTHER_COLOR, BLACK),
        (BLACK, ANOTHER_COLOR),
        (price(high=50), price(high=100)),
        (price(high=100), price(high=50)),
        (price(low=100), price(high=50)),  # no price is both
        (price(20, 60), price(high=100)),
        (Wish(AROUND, "around 50", low=50, high=50), price(high=100)),
        (measure("length", low=2), measure("length", low=1)),
    ],
    Relation.WIDENING: [
        (BLACK_OR_NAVY, BLACK),
        (BLACK_OR_NAVY, PICKED_BLACK),
        (size("M or L"), size("medium")),
    ],
    Relation.CONTRADICTING: [
        (no(BLACK), BLACK),
        (no(BLACK), BLACK_OR_NAVY),
        (no(BLACK), PICKED_BLACK),
        (words("suede"), no(LEATHER)),
        (words("leather strap"), no(LEATHER)),
        (Wish(TYPE, "boot"), no(words("boots"))),
        (no(size("9")), size("9")),
        (no(Wish(CODE, "BRD-100")), Wish(CODE, "brd-100")),
    ],
    Relation.INDEPENDENT: [
        (BLACK, size("9")),
        (words("waterproof"), words("insulated")),
        (words("wool"), words("waterproof")),
        (no(NAVY), BLACK),
        (no(NAVY), no(BLACK)),
        (no(words("suede")), no(LEATHER)),
        (LEATHER, no(words("suede"))),
        (words("faux suede"), no(LEATHER)),
        (ANY_COLOR, no(BLACK)),
        (ANY_COLOR, size("9")),
        (no(words("9")), size("9")),
        (price(low=50), price(high=100)),
        (price(low=50), price(high=50)),
        (measure("length", low=1), measure("length", high=2)),
        (measure("length", 1, 1), measure("weight", 1, 1)),
        (measure("length", high=100), price(high=100)),
    ],
}


class RelationTest(unittest.TestCase):
    def test_the_table(self):
        for expected, pairs in CASES.items():
            for new, old in pairs:
                with self.subTest(new=str(new), old=str(old)):
                    self.assertEqual(relation(new, old, demo()._stock), expected)

    def test_only_replacing_and_widening_depend_on_the_order(self):
        for expected in Relation.SAME, Relation.CONTRADICTING, Relation.INDEPENDENT:
            for old, new in CASES[expected]:
                with self.subTest(new=str(new), old=str(old)):
                    self.assertEqual(relation(new, old, demo()._stock), expected)

    def test_plain_words_may_have_a_topic(self):
        topics = {"merino wool": MATERIAL, "navy": COLOR, "navy laces": WORDS, "the": WORDS}
        self.assertEqual({value: topic_of(words(value), demo()._stock) for value in topics}, topics)
