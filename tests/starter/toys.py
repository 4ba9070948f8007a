"""Small catalogs for tests, and the harness's script to play against them."""

import json
import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from evaluator.cards import card_of, category_of
from evaluator.catalog import load_catalog
from evaluator.customers import SCRIPTED
from evaluator.play import play_session
from evaluator.scoring import session_score
from evaluator.sessions import Override, Session
from starter import Agent
from tests.shared import FIXTURES

EDGE_CATALOG = FIXTURES / "conformance" / "edge_catalog.jsonl"
SCENARIOS = {"buying": 0.40, "browsing": 0.40, "intent_override": 0.15, "boundary": 0.05}
FEATURES = ["Imported", "100% Cotton", "Size 9", "Size 10", "Slim fit", "For hiking", "Soft; light", "Soft", "light"]


def listing(product_id, features=(), category="Hats", ratings=0, **fields):
    row = {"parent_asin": product_id, "title": "Thing", "features": list(features), "categories": [category]}
    return row | {"rating_number": ratings} | fields


def random_listings(rng, count, categories=("Hats",)):
    """Few features among many products, so that cards overlap, tie and join into the same messages."""
    return [
        listing(f"P{n}", rng.sample(FEATURES, rng.randint(1, 4)), rng.choice(categories), rng.choice([0, 0, 3, 9, 80]))
        for n in range(count)
    ]


def worlds(rows):
    """Every session that a catalog allows, with its chance under the prior."""
    total = sum(row["rating_number"] + 1 for row in rows)
    for row in rows:
        card = card_of(row)
        for scenario, share in SCENARIOS.items():
            turns = (3, 4) if scenario == "intent_override" else (3,)
            for turn in turns:
                override = Override(turn, card.soft[-1], card.hard[0])
                session = Session("s", scenario, row["parent_asin"], card=card, override=override)
                yield (row["rating_number"] + 1) / total * share / len(turns), session


def browsing(row):
    return f"I'm looking for {category_of(row)}, but I'm still exploring."


def shown(reply):
    return [item["parent_asin"] for item in reply["recommendations"]]


def mean_score(agent, catalog, sessions, customer=SCRIPTED):
    return sum(session_score(play_session(agent, session, catalog, customer)) for session in sessions) / len(sessions)


class FolderTest(unittest.TestCase):
    """A test with a folder, and a cache, of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        environment = mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.folder / "cache"), WHITTLE_CONFIG="")
        environment.start()
        self.addCleanup(environment.stop)

    def write(self, rows, name="catalog.jsonl"):
        path = self.folder / name
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    def agent_and_catalog(self, rows, **options):
        path = self.write(rows)
        return Agent(path, **options), load_catalog(path)
