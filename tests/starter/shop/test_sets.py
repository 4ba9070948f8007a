"""The integers that stand for sets of variants, against Python's own sets and sorting."""

import unittest
from itertools import accumulate
from random import Random

from starter.bit_sets import bytes_of, members, set_of, without
from starter.shop.model.shortlist import STEPS_PER_UNIT, shortlist
from starter.shop.stock.bits import Layout
from starter.shop.stock.scales import BLOCKS, SHORTEST_BLOCK, Scale


def bits(slots):
    return sum(1 << slot for slot in set(slots))


def some(rng, items):
    """A subset, which may be empty, sparse, dense or whole."""
    share = rng.choice([0, 0.03, 0.3, 0.7, 1])
    return {item for item in items if rng.random() < share}


def shops(seed, count=200):
    """A generator of chance, a layout, and the product of each slot that is a variant's."""
    rng = Random(seed)
    for _ in range(count):
        sizes = [rng.choice([1, 1, 2, 3, 7, 8, 33]) for _ in range(rng.choice([1, 2, 9, 40]))]
        starts = [0, *accumulate(size + 1 for size in sizes)]
        owners = {starts[product] + place: product for product, size in enumerate(sizes) for place in range(size)}
        yield rng, Layout(starts), owners


class BitsTest(unittest.TestCase):
    def test_slots_to_a_set_and_back(self):
        rng = Random(1)
        for length in [*range(12), 300] * 10:
            slots = rng.choices(range(rng.choice([3, 70, 5000])), k=length)  # with repeats
            self.assertEqual(set_of(slots), bits(slots))
            self.assertEqual(list(members(bits(slots))), sorted(set(slots)))
            self.assertEqual(int.from_bytes(bytes_of(bits(slots)), "little"), bits(slots))

    def test_every_byte_is_read(self):
        for byte in range(256):
            self.assertEqual(bits(members(byte << 16)), byte << 16)

    def test_without(self):
        rng = Random(2)
        for _ in range(200):
            own, others = some(rng, range(rng.randrange(200))), some(rng, range(rng.randrange(200)))
            self.assertEqual(without(bits(own), bits(others)), bits(own - others))


class LayoutTest(unittest.TestCase):
    def test_products_to_their_variants(self):
        for rng, layout, owners in shops(3):
            self.assertEqual(layout.all, bits(owners))
            self.assertEqual({slot: layout.owners[slot] for slot in owners}, owners)
            products = some(rng, sorted(set(owners.values())))
            slots = [slot for slot in owners if owners[slot] in products]
            self.assertEqual(layout.of_products(products), bits(slots))
            self.assertEqual([slot for product in sorted(products) for slot in layout.slots_of(product)], slots)

    def test_variants_to_their_products(self):
        for rng, layout, owners in shops(4):
            slots, most = some(rng, owners), rng.randrange(45)
            products = sorted({owners[slot] for slot in slots})
            self.assertEqual(layout.count(bits(slots)), len(products))
            self.assertEqual(layout.products(bits(slots), most), products[:most])

    def test_a_sample_is_of_those_products_and_is_whole_if_there_is_room(self):
        for rng, layout, owners in shops(5):
            slots, most = some(rng, owners), rng.randrange(1, 45)
            products, sample = {owners[slot] for slot in slots}, layout.spread(bits(slots), most)
            self.assertEqual(sample, sorted(products if len(products) <= most else products.intersection(sample)))
            self.assertTrue(bool(products) <= len(sample) <= most)

    def test_a_sample_is_from_all_over_the_shop(self):
        layout = Layout(range(0, 3001, 3))
        self.assertEqual([round(product / 100) for product in layout.spread(layout.all, 10)], list(range(10)))


class ScaleTest(unittest.TestCase):
    def scales(self, seed):
        """With tied amounts and variants that have several, at lengths on both sides of a block's."""
        rng = Random(seed)
        block = SHORTEST_BLOCK
        for length in 0, 1, block - 1, block, block + 1, 3 * block, 500, BLOCKS * block + 900:
            pairs = [(rng.randrange(120) / 2, rng.randrange(3 * length)) for _ in range(length)]
            yield rng, Scale.of([amount for amount, _ in pairs], [slot for _, slot in pairs]), pairs

    def test_between(self):
        for rng, scale, pairs in self.scales(6):
            self.assertEqual(scale.all, bits(slot for _, slot in pairs))
            bounds = [rng.randrange(-4, 250) / 4 for _ in range(7)]
            for low in None, *bounds:
                for high in None, *bounds:
                    inside = [s for a, s in pairs if (low is None or low <= a) and (high is None or a <= high)]
                    self.assertEqual(scale.between(low, high), bits(inside), (len(pairs), low, high))

    def test_in_order(self):
        for rng, scale, pairs in self.scales(7):
            for _ in range(5):
                slots = some(rng, range(3 * len(pairs) + 20))
                rising = [slot for _, slot in sorted(pairs, key=lambda pair: pair[0]) if slot in slots]
                self.assertEqual(list(scale.in_order(bits(slots))), rising)
                self.assertEqual(list(scale.in_order(bits(slots), falling=True)), rising[::-1])


class ShortlistTest(unittest.TestCase):
    def test_it_has_the_best_variants_of_the_products_that_sorting_puts_first(self):
        for rng, layout, owners in shops(8, 600):
            gains = [(some(rng, owners), rng.choice([0, 0.1, 1, rng.uniform(0, 20)])) for _ in range(rng.randrange(7))]
            first = [some(rng, owners) for _ in range(rng.randrange(3))]
            among, most = some(rng, owners), rng.randrange(1, 12)
            scores = {slot: self.score(slot, first, gains) for slot in among}
            best = {owners[slot]: scores[slot] for slot in sorted(among, key=scores.get)}  # the last one stays
            leaders = sorted(best, key=lambda product: (best[product], -product), reverse=True)[:most]

            sets = [(bits(slots), gain) for slots, gain in gains]
            listed = set(members(shortlist(sets, list(map(bits, first)), bits(among), layout, most)))
            self.assertEqual({owners[slot] for slot in listed}, set(leaders))
            self.assertLessEqual(listed, among)
            self.assertLessEqual({s for s in among if owners[s] in leaders and scores[s] == best[owners[s]]}, listed)

    def score(self, slot, first, gains):
        steps = sum(round(gain * STEPS_PER_UNIT) for slots, gain in gains if slot in slots)
        return *(slot in slots for slots in first), steps
