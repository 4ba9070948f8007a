"""The fast paths of indexing give what the plain ways do."""

import gc
import re
import unittest
from array import array
from functools import partial
from itertools import product as combinations
from unittest import mock

from starter.apps.options import DEMO_SHOP
from starter.bit_sets import set_of
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop
from starter.indexing.shop_parts import parts_on
from starter.language.english import denials, listings, measures
from starter.language.english.definition import ENGLISH
from starter.shop.stock import tables
from starter.shop.stock.collector import collector_paused
from starter.shop.stock.fields import packed, packed_array, unpacked
from starter.shop.stock.memo import memoised
from starter.shop.stock.passages import sentences_of

DENIALS = """
    gluten-free | free of nuts | free from soy | pegs not included | poles sold separately | not compatible with ps5
    | incompatible with mac | not for kids | zero sugar | 0% fat | 0% alcohol | 0% calories | 0% caffeine | 0% sugar
    | no wool | non-slip | without iron | w/o lid | never oil | faux fur | fake silk | vegan suede | synthetic down
    | imitation leather | sleeveless | button-down | roll down | down the side | mid calf | calf-length | feather light
"""
OF_SOMETHING_ELSE = """
    Also available in red | ALSO COMES IN tan | Lana is wearing a size 2 | She wears the size S | Bo wears an XL.
    | Model is tall | The model wears it | Al is 6'1 | Jo is 5’ 9 | Shown with a belt | Pictured here with boots
    | Styled with jeans
"""


def examples(text):
    return [example.strip() for example in text.split("|")]


class BatchesTest(unittest.TestCase):
    def test_the_tables_are_the_same_in_any_batches_and_on_any_cores(self):
        products = tables.on_offer(read_shop(DEMO_SHOP, Config()).products)
        whole = tables.tables_of(products, ENGLISH, ())
        for size, cores in (1, 1), (7, 1), (7, 2):
            with self.subTest(size=size, cores=cores), mock.patch.object(tables, "BATCH_SIZE", size):
                self.assertEqual(tables.tables_of(products, ENGLISH, (), partial(parts_on, cores)), whole)

    def test_sets_of_every_density_are_unpacked_as_they_were(self):
        for count, step in combinations((0, 1, 80, 81, 500), (1, 7, 200, 3000)):
            slots = range(5, 5 + count * step, step)
            self.assertEqual(unpacked(packed(slots)), set_of(slots))
            self.assertEqual(packed_array(bytes(array("I", slots))), packed(slots))


class HintsTest(unittest.TestCase):
    def test_every_kind_of_denial_has_a_hint(self):
        for text in examples(DENIALS):
            self.assertTrue(denials.denials(text).denied, text)

    def test_every_kind_of_remark_on_something_else_has_a_hint(self):
        for text in examples(OF_SOMETHING_ELSE):
            self.assertTrue(listings.is_about_something_else(text), text)

    def test_every_word_that_opens_an_amount_is_looked_for(self):
        numbers = re.findall(r"[a-z]{3,}", measures.FEW)
        groups = ["pack", "package", "packet", "set", "case", "bag", "bundle", "pk", "box", "lot", "count"]
        for text in [f"{word} inches" for word in numbers] + [f"{word} of 6" for word in groups]:
            self.assertTrue(measures.MEASURES.quantities(text), text)

    def test_sentences_end_at_a_stop_and_a_space_or_at_a_line_break(self):
        text = "One.  Two! Three? 4.5 in.\nSix.Seven"
        self.assertEqual(list(map(str.strip, sentences_of(text))), ["One.", "Two!", "Three?", "4.5 in.", "Six.Seven"])


class HelpersTest(unittest.TestCase):
    def test_a_memo_is_bounded(self):
        calls = []
        remembered = memoised(lambda key: calls.append(key) or key * 2, most=2)
        self.assertEqual(list(map(remembered, [1, 1, 2, 3, 1])), [2, 2, 4, 6, 2])
        self.assertEqual(calls, [1, 2, 3, 1])

    def test_the_collector_is_left_as_it_was_found(self):
        self.addCleanup(gc.enable)
        for switch, is_on in (gc.disable, False), (gc.enable, True):
            switch()
            with self.assertRaises(KeyError), collector_paused():
                self.assertFalse(gc.isenabled())
                raise KeyError
            self.assertEqual(gc.isenabled(), is_on)
