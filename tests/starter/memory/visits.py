"""A demo shop with a memory, to which each visit comes through a new `Finder`."""

import tempfile
import unittest
from datetime import date
from pathlib import Path

from starter import Finder
from starter.apps.options import DEMO_SHOP
from starter.catalogs.config import Config
from starter.catalogs.shop import read_shop

PRODUCTS = read_shop(DEMO_SHOP, Config(currency="USD")).products
DAY = date(2026, 3, 10)
IN_RAM = Path("/dev/shm")  # where there is one, no commit waits for a disk


def labels(reply):
    return [str(wish) for wish in reply.understood]


def size_shown(reply):
    return dict(reply.products[0].variant.options)["Size"]


class MemoryCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(dir=IN_RAM if IN_RAM.is_dir() else None)
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "shoppers.db")

    def finder(self, today=DAY, remembers=True):
        return Finder(PRODUCTS, config=Config(), memory=self.path if remembers else None, today=today)

    def visit(self, *messages, shopper="ada", **options):
        """The last reply. The conversation is left in `self.chat`."""
        self.chat = self.finder(**options).start(shopper=shopper)
        return [self.chat.say(message) for message in messages][-1]

    def held(self, shopper="ada", **options):
        return [(fact.label, fact.status) for fact in self.finder(**options).facts(shopper)]
