import os
import unittest
from contextlib import closing
from statistics import fmean
from unittest import mock

from ablations.shop.judging import peer_outcomes
from ablations.shop.labelled import load_folder
from ablations.shop.peers import meilisearch
from ablations.shop.peers.documents import keywords, searched_fields
from ablations.shop.peers.roster import PEERS
from starter import Product, Variant
from tests.ablations.shop.sets import SetTest
from tests.shared import SHARED, needs_shared

PRODUCTS = [
    Product("lamp", "Brass lamp", "A sofa light"),
    Product("sofa", "Velvet sofa", "A deep seat"),
    Product("plain", "Tin mug", popularity=1),
    Product("loved", "Tin mug", popularity=90),
    *(Product(f"rug{number}", f"Wool rug {number}") for number in range(12)),
]


def needs(peer):
    return unittest.skipUnless(PEERS[peer].is_installed(), f"{peer} is absent: {PEERS[peer].how_to_install}")


class DocumentTest(unittest.TestCase):
    def test_keywords(self):
        self.assertEqual(keywords("I'm after a men's T-shirt, a RED shirt"), ["after", "men", "t", "shirt", "red"])

    def test_details_have_codes_and_the_options_in_stock(self):
        variants = Variant((("Color", "Red"),), id="M-1"), Variant((("Color", "Blue"),), available=False)
        mug = Product("mug", "Mug", tags=("gift",), attributes=(("Material", "Tin"),), variants=variants)
        self.assertEqual(searched_fields(mug)["details"], "Tin Red gift M-1")


class PeerTest(SetTest):
    def started(self, peer):
        engine = PEERS[peer].start(PRODUCTS)
        self.addCleanup(engine.close)
        return engine

    def assert_is_stemmed_bm25(self, engine):
        self.assertEqual(engine.search("the sofas"), ["sofa", "lamp"])
        self.assertEqual(engine.search('mug" OR (NEAR*'), ["plain", "loved"])
        self.assertEqual(len(engine.search("rug")), 10)
        for query in "zorblat", "the", "?":
            self.assertEqual(engine.search(query), [])

    def test_bm25(self):
        self.assert_is_stemmed_bm25(self.started("bm25"))

    @needs("bm25s")
    def test_bm25s(self):
        self.assert_is_stemmed_bm25(self.started("bm25s"))

    @needs("hybrid")
    def test_the_hybrid_finds_a_word_that_no_listing_has(self):
        self.assertEqual(self.started("hybrid").search("couch")[0], "sofa")

    @needs("meilisearch")
    def test_meilisearch_ranks_by_field_and_then_popularity_whatever_the_environment(self):
        with mock.patch.dict(os.environ, MEILI_MASTER_KEY="k" * 20):
            engine = self.started("meilisearch")
        self.assertEqual(engine.search("sofa"), ["sofa", "lamp"])
        with mock.patch.object(meilisearch, "IDLE_SECONDS", 0):  # It connects again.
            self.assertEqual(engine.search("mug"), ["loved", "plain"])

    @needs("meilisearch")
    def test_meilisearch_is_stopped_afterwards(self):
        processes, popen = [], meilisearch.subprocess.Popen

        def recording(*arguments, **options):
            processes.append(popen(*arguments, **options))
            return processes[-1]

        with mock.patch.object(meilisearch.subprocess, "Popen", recording), closing(meilisearch.Meilisearch(PRODUCTS)):
            self.assertIsNone(processes[0].poll())
        self.assertIsNotNone(processes[0].poll())

    @unittest.skipUnless(os.name == "posix", "the stand-in is a shell script")
    def test_a_meilisearch_that_cannot_start(self):
        self.text("meilisearch", '#!/bin/sh\necho "no room for $1 $3"\n').chmod(0o755)
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            cause = "meilisearch: did not start: no room for --http-addr --no-analytics"
            self.assert_refused(cause, "judge", *self.files(), "--peers", "meilisearch")

    @needs_shared
    def test_bm25_is_near_the_score_of_bm25s(self):
        outcomes = peer_outcomes("bm25", load_folder(SHARED / "queries" / "esci-b"))
        self.assertAlmostEqual(fmean(outcome.ndcg for outcome in outcomes), 0.639, delta=0.01)
