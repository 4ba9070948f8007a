"""A test case that reads invented exports from a scratch folder."""

import tempfile
import unittest
from datetime import date
from pathlib import Path

from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop
from starter.errors import InputError
from tests.shared import FIXTURES

FAULTS = FIXTURES / "faults"
TODAY = date(2030, 1, 31)


def sample(name):
    """An invented export in one of the formats."""
    return (FIXTURES / "formats" / name).read_text(encoding="utf-8")


class ShopCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, content, name="export"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def shop(self, content, **settings):
        return read_shop(self.write(content), load_config(settings), TODAY)

    def product(self, content, **settings):
        (product,) = self.shop(content, **settings).products
        return product

    def offered(self, content, **settings):
        return [product.id for product in self.shop(content, **settings).products]

    def assert_refused(self, content, line, cause, **settings):
        with self.assertRaises(InputError) as caught:
            self.shop(content, **settings)
        self.assertIn(cause, caught.exception.cause)
        self.assertEqual(caught.exception.line, line)
        self.assertEqual(Path(caught.exception.path).parent, self.folder)
        self.assertTrue(str(caught.exception).isprintable())
