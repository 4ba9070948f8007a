"""Shops larger than any labelled set, recombined from the sets' own products. The same sets give the same shop.

sets = [load_folder(folder) for folder in set_folders(Path("queries"))]
products = recombined(sets, 50_000)
stocked = with_variants(recombined(sets, 100_000))
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from starter import Product, Variant

from ..shop.labelled import LabelledSet

COLORS = ("Black", "White", "Navy", "Red", "Grey", "Green", "Brown", "Blue", "Pink", "Beige")
SIZE_RUNS = (("XS", "S", "M", "L", "XL"), ("6", "7", "8", "9", "10", "11"), ("Small", "Medium", "Large"))
SOLD_OUT_SHARE = 0.15
LARGER_SIZE_MARKUP = 1.1
LOG_PRICE_MEAN, LOG_PRICE_SPREAD = 3.5, 1.0  # for a product with no price: a median of about 33
FEWEST_ON_A_SHELF = 10  # with fewer, a shelf's titles would soon repeat


def recombined(sets: Sequence[LabelledSet], count: int) -> list[Product]:
    """Products with no descriptions: first the real ones, and then each again with another ending to its title.

    The ending comes from a product of the same type where there are enough, and otherwise from the same catalog.
    """
    rng = Random(0)
    sources = [source for labelled in sets for source in _with_neighbours(labelled.products)]
    rng.shuffle(sources)
    products = []
    for number, (product, neighbours) in enumerate(islice(cycle(sources), count)):
        title = product.title if number < len(sources) else spliced(product.title, rng.choice(neighbours).title)
        products.append(product._replace(id=f"p{number:07}", title=title, description=""))
    return products


def with_variants(products: Sequence[Product]) -> list[Product]:
    """The products in two colours and two sizes each. All have prices, and at least one variant in stock."""
    rng = Random(0)
    stocked = []
    for product in products:
        attributes = tuple((name, value) for name, value in product.attributes if name != "Color")
        stocked.append(product._replace(attributes=attributes, variants=_variants(product, rng), currency="USD"))
    return stocked


def _with_neighbours(products: Sequence[Product]) -> list[tuple[Product, Sequence[Product]]]:
    shelves = defaultdict(list)
    for product in products:
        shelves[product.categories[-1:]].append(product)
    return [
        (product, shelf if len(shelf) >= FEWEST_ON_A_SHELF else products)
        for shelf in shelves.values()
        for product in shelf
    ]


def spliced(title: str, other: str) -> str:
    """The first half of one title's words, and the second half of the other's."""
    opening, ending = title.split(), other.split()
    return " ".join([*opening[: (len(opening) + 1) // 2], *ending[len(ending) // 2 :]])


def _variants(product: Product, rng: Random) -> tuple[Variant, ...]:
    price = product.variants[0].price or rng.lognormvariate(LOG_PRICE_MEAN, LOG_PRICE_SPREAD)
    run = rng.choice(SIZE_RUNS)
    smaller = rng.randrange(len(run) - 1)
    prices = {run[smaller]: price, run[smaller + 1]: price * LARGER_SIZE_MARKUP}
    choices = [(color, size) for color in rng.sample(COLORS, 2) for size in prices]
    surely_in_stock = rng.choice(choices)
    return tuple(
        Variant(
            options=(("Color", color), ("Size", size)),
            price=round(prices[size], 2),
            available=(color, size) == surely_in_stock or rng.random() >= SOLD_OUT_SHARE,
            id=f"{product.id}-{color}-{size}".upper(),
        )
        for color, size in choices
    )
