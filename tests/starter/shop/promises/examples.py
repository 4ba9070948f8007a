"""Tables of examples: a small catalog as CSV, what a shopper says there, and what must be found."""

import re
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

from starter import Finder
from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop

NO_MATCH = ("nothing", "Nothing", "can't find", "doesn't seem to sell")


class Example(NamedTuple):
    """Products are named by their ids, which are their titles in a catalog without an id or SKU column."""

    said: str  # messages, joined by " // "
    full: tuple[str, ...]  # these are full matches, and lead the list
    misses: tuple[str, ...] | None = None  # these are not full matches; None stands for all the others
    shows: str = ""  # an option's value or the SKU, in the variant shown first
    reads: str = ""  # a kind of wish that is understood
    never: str = ""  # a kind of wish that is not, or "exclusion"
    label: str = ""  # part of some wish's label


def only(said, *full, **details):
    """These are all the full matches."""
    return Example(said, full, **details)


def first(said, id, misses=(), **details):
    """This is a full match and comes first. Others may be full matches, unless they are among the misses."""
    return Example(said, (id,), tuple(misses), **details)


def described(*matches):
    def one(match):
        options = "/".join(value for _, value in match.variant.options)
        unmet = f"missing {list(map(str, match.unmet))}" if match.unmet else "a full match"
        return f"<{match.id}: {match.title[:70]!r} {options} at {match.price}, {unmet}>"

    return ", ".join(map(one, matches)) or "no product"


def products_in(lines):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "shop.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        return read_shop(path, load_config({})).products


class ExampleTest(unittest.TestCase):
    @classmethod
    def add(cls, name, catalog, *examples, **config):
        """Make a test of each example. The catalog's rows end at a line break or at " | "."""
        for number, example in enumerate(examples, 1):
            method = re.sub(r"\W+", "_", f"test {name} {number}")
            assert not hasattr(cls, method), method
            setattr(cls, method, lambda self, example=example: self.check(catalog, example, config))

    def check(self, catalog, example, config):
        """In both row orders, and again when the products that miss are best sellers."""
        header, *rows = (row.strip() for row in re.split(r"\n| \| ", catalog.strip()))
        products = products_in([header, *rows])
        ids = {product.id for product in products}
        misses = ids - set(example.full) if example.misses is None else set(example.misses)
        self.assertLessEqual({*example.full, *misses}, ids, "the example names a product that is not in its catalog")
        shops = {
            "as listed": products,
            "with the rows reversed": products_in([header, *reversed(rows)]),
            "when the misses sell best": [p._replace(popularity=10**6 * (p.id in misses)) for p in products],
        }
        for way, shop in shops.items():
            chat = Finder(shop, config=config).start()
            reply = [chat.say(message, top_k=len(shop)) for message in example.said.split(" // ")][-1]
            if fault := _fault(example, misses, reply):
                wishes = [f"{wish.kind}: {wish}" for wish in reply.understood]
                self.fail(f"{example.said!r}, {way}: {fault}\n  {wishes}\n  {described(*reply.products)}")


def _fault(example, misses, reply):
    full = {match.id for match in reply.products if not match.unmet}
    leading = {match.id for match in reply.products[: len(example.full)]}
    kinds = {wish.kind for wish in reply.understood} | {"exclusion" for wish in reply.understood if wish.negated}
    shown = [name for m in reply.products[:1] for name in (m.variant.id, *(value for _, value in m.variant.options))]
    faults = {
        f"{example.full} should lead, as full matches": not set(example.full) <= full & leading,
        f"{sorted(full & misses)} should not match fully": full & misses,
        f"the variant shown should be {example.shows}": example.shows and example.shows not in shown,
        f"there should be a wish of the kind {example.reads}": example.reads and example.reads not in kinds,
        f"there should be no {example.never}": example.never in kinds,
        f"a wish should read {example.label}": example.label
        and not any(example.label in str(wish) for wish in reply.understood),
        f"it says {reply.message!r}": any(phrase in reply.message for phrase in NO_MATCH) == bool(full),
    }
    return next((fault for fault, found in faults.items() if found), "")
