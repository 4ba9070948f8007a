"""A shop in which "at least 160" may be a price or a length, since its snowboards have both on either side of 160."""

from functools import cache

from starter import Finder, Product, Variant

PRICES_AND_LENGTHS = {
    "Aspen": (40, 165),
    "Birch": (150, 170),
    "Cedar": (170, 150),
    "Elm": (165, 155),
    "Fir": (600, 162),
    "Hazel": (900, 158),
}


@cache
def board_finder():
    """The ids are the names, and the SKUs run from BRD-100 to BRD-600."""
    boards = [
        Product(
            name,
            f"{name} Snowboard",
            categories=("Snowboards",),
            currency="USD",
            variants=(Variant((("Length", f"{length} cm"),), float(price), id=f"BRD-{number}00"),),
        )
        for number, (name, (price, length)) in enumerate(PRICES_AND_LENGTHS.items(), 1)
    ]
    return Finder(boards, config={})
