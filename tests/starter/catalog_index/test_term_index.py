"""The index of words that is built in memory says just what a saved one does."""

import json
from random import Random
from unittest import mock

from starter.bit_sets import members
from starter.catalog_index import term_index
from starter.catalog_index.listing_text import indexed_text
from starter.catalog_index.postings import build_postings, packed_postings, unpacked_postings
from starter.catalog_index.stores import ListingStore
from starter.language.english.terms import COMPOUND, chunk_terms, singular, terms_of
from starter.language.words import folded
from tests.starter.toys import EDGE_CATALOG, FolderTest, listing

WORDS = ["Boots", "T", "shirt", "men", "'s", "the", "35", "mm", "Café", "İ", "ß", "½", "鞋子", "\ud800", "\0"]
PIECES = [*WORDS, *"   -.,'`’_/&\"\\\n\xa0\x1c"]


def odd_text(rng):
    return "".join(rng.choices(PIECES, k=rng.randrange(12)))


class TermIndexTest(FolderTest):
    def assert_same_as_postings(self, path):
        store = ListingStore(path)
        postings = build_postings(0, store.listings(range(len(store.ids))))
        self.assertEqual(set(store.vocabulary()), set(postings))
        for term, products in postings.items():
            self.assertEqual(list(members(store.having(term))), list(products), term)
            self.assertEqual(unpacked_postings(packed_postings(products)), store.having(term), term)
        self.assertEqual(store.having("unheard"), 0)

    def test_odd_rows(self):
        self.assert_same_as_postings(EDGE_CATALOG)

    def test_odd_text_and_more_terms_than_characters(self):
        rng = Random(0)
        rows = [listing(f"P{n % 290}", [odd_text(rng), odd_text(rng)]) for n in range(300)]
        path = self.folder / "odd.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        for codes in term_index.SINGLE_CODES, range(0x100, 0x110):
            with mock.patch.object(term_index, "SINGLE_CODES", codes):
                self.assert_same_as_postings(path)

    def test_the_quick_way_with_a_plain_chunk_gives_its_terms(self):
        rng = Random(1)
        for chunk in (chunk for _ in range(2000) for chunk in odd_text(rng).split()):
            compounds = [singular("".join(parts)) for parts in COMPOUND.findall(folded(chunk))]
            self.assertEqual(list(chunk_terms(chunk)), terms_of(chunk) + compounds, chunk)

    def test_a_row_of_another_shape_has_the_same_words(self):
        row = listing("P1", ["Brass buckle"], "Belts", details={"Width": "35 mm"}, description=["Woven"], price=9.5)
        words = [set(terms_of(" ".join(indexed_text(other)))) for other in (row, row | {"description": "Woven"})]
        self.assertEqual(words[0], words[1])
        self.assertLessEqual({"brass", "belt", "width", "35", "woven", "9.5"}, words[0])
