"""Invented shops of any size, with the gaps and traps of real ones. A seed gives the same shop every time."""

import random
from datetime import date
from itertools import product as combinations
from typing import NamedTuple

from starter import Product, Sale, Variant

TODAY = date(2030, 6, 15)
NAMES = [start + end for start in ("Bral", "Corv", "Dunm", "Fesk", "Gwil", "Jorv") for end in ("ane", "ick", "oth")]
COLOURS = ("Black", "White", "Red", "Blue", "Navy", "Green", "Yellow")


class Trade(NamedTuple):
    brands: tuple[str, ...]
    qualities: tuple[str, ...]  # one of these, or none, is in each title
    kinds: dict[str, dict[str, tuple[str, ...]]]  # each kind of product, with its options and their values


LETTERED = {"Color": COLOURS, "Size": ("XS", "S", "M", "L", "XL")}
CLOTHES = Trade(
    ("Ostrava Mills", "Penhallow", "Quenby", "Tarn & Vole"),
    ("Wool", "Cotton", "Silk", "Leather"),
    {
        "Jacket": LETTERED,
        "Skirt": LETTERED,
        "Glove": LETTERED,
        "Sandal": {"Color": COLOURS, "Size": ("6", "7", "8", "8.5", "9", "10")},
        "Umbrella": {"Color": COLOURS},
        "Wallet": {},
    },
)
HARDWARE = Trade(
    ("Ferrox", "Haldane Works", "Kovrik", "Ulmer"),
    ("Brass", "Steel", "Nylon"),
    {
        "Hinge": {"Length": ("35mm", "50 mm", "75mm", "10cm"), "Color": COLOURS[:3]},
        "Hose": {"Length": ("5m", "15 m", "25 ft", "50 ft")},
        "Valve": {"Diameter": ("1/2 inch", "3/4 inch", "1-1/2 inch", "2 inch")},
        "Bulb": {"Power": ("6W", "9W", "18W", "60 W")},
        "Drill": {"Voltage": ("12V", "18V", "36 V")},
        "Bucket": {"Capacity": ("750ml", "5L", "12 L"), "Color": COLOURS},
    },
)
WEIGHED = {"Weight": ("250g", "500 g", "1kg", "2 lb")}
GROCERIES = Trade(
    ("Meadowcroft", "Solvay Farm", "Yarrow & Dill"),
    ("Gluten-Free", "Sugar Free", "Dairy-Free", "Almond", "Ginger"),
    {
        "Biscuit": {"Pack": ("6 pack", "12 pack", "24 pack")},
        "Granola": WEIGHED,
        "Noodle": WEIGHED,
        "Syrup": {"Volume": ("250ml", "500 ml", "1L")},
        "Yogurt": {},
    },
)


def generated_shop(seed, size, *trades):
    chance = random.Random(seed)
    return [_product(chance, number, chance.choice(trades)) for number in range(size)]


def with_skewed_sales(products, seed):
    """The best seller has ten million sales, the tenth 10,000, and most of a large shop none."""
    ranks = random.Random(seed).sample(range(1, len(products) + 1), len(products))
    return [product._replace(popularity=10**7 // rank**3) for product, rank in zip(products, ranks, strict=True)]


def _product(chance, number, trade):
    kind = chance.choice(list(trade.kinds))
    stocked = {name: chance.sample(values, chance.randint(1, 3)) for name, values in trade.kinds[kind].items()}
    words = [chance.choice(NAMES), chance.choice(("", *trade.qualities)), kind]  # few enough that titles are shared
    if stocked and chance.random() < 0.25:  # Some shops state a colour or a measure in the title alone.
        words.insert(1, stocked.pop(next(iter(stocked)))[0])
    choices = [tuple(zip(stocked, values, strict=True)) for values in combinations(*stocked.values())]
    price = None if chance.random() < 0.06 else chance.choice((4, 9, 20, 45, 110, 260))
    return Product(
        id=f"p{number}",
        title=" ".join(filter(None, words)),
        description=chance.choice(("", "Made to last.", f"From our {chance.choice(COLOURS)} Label range.")),
        brand=chance.choice(trade.brands) if chance.random() < 0.9 else "",
        categories=(kind + "s",),
        variants=tuple(_variant(chance, kind, number, place, own, price) for place, own in enumerate(choices)),
        currency="USD",
    )


def _variant(chance, kind, number, place, options, usual_price):
    price = usual_price and round(usual_price * chance.uniform(0.6, 1.8), 2)
    on_sale = price and chance.random() < 0.1
    return Variant(
        options,
        price,
        available=place == 0 or chance.random() < 0.7,
        sale=Sale(round(price / 2, 2), ends=chance.choice((None, date(2030, 1, 1)))) if on_sale else None,
        id=f"{kind[:3].upper()}-{number:04}-{place}",
        codes=(f"20{number:07}{place:04}",) if chance.random() < 0.7 else (),
    )
