"""Small invented shops."""

import unittest
from functools import cache

from starter import Finder, Product, Variant
from starter.apps.options import DEMO_SHOP


def variant(price=10.0, available=True, **options):
    return Variant(tuple((name.title(), value) for name, value in options.items()), price, available)


def product(title, *variants, kind="", **fields):
    fields.setdefault("id", title)
    return Product(title=title, categories=(kind,) if kind else (), variants=variants or (variant(),), **fields)


def finder(*products, **options):
    return Finder(products, **{"config": {}, **options})


@cache
def demo():
    return Finder(DEMO_SHOP, config={"currency": "USD"})


def after(shop, *messages):
    """The reply to the last message."""
    chat = shop.start()
    return [chat.say(message) for message in messages][-1]


def ids(reply):
    return [match.id for match in reply.products]


def matching(reply):
    return [match.id for match in reply.products if not match.unmet]


def labels(wishes):
    return [str(wish).lower() for wish in wishes]


class UnderstandingTest(unittest.TestCase):
    def check(self, cases):
        """Each case is messages joined by ` // `, and the wishes in force after them, joined by ` | `."""
        for said, expected in cases.items():
            with self.subTest(said):
                understood = labels(after(demo(), *said.split(" // ")).understood)
                self.assertCountEqual(understood, filter(None, expected.lower().split(" | ")))
