"""The products that an owner picks out in the settings, to hide or to boost."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

from .product import Pairs, Product
from .text import without_controls

IDS, TAGS, BRANDS, TYPES = WAYS = "ids", "tags", "brands", "types"
EXPECTED = 'lists under "ids", "tags", "brands" or "types", such as {"tags": ["test"]}'

Selection = Pairs  # (one of the ways, a name)


def is_a_selection(value: object) -> bool:
    """Whether a setting has that shape. A bare list is of ids, and one name needs no list."""
    return all(way in WAYS and all(map(_is_a_name, names)) for way, names in _lists(value))


def selection_of(value: object) -> Selection:
    return tuple(sorted({(way, " ".join(str(name).split())) for way, names in _lists(value) for name in names}))


def as_setting(selection: Selection) -> dict[str, list[str]]:
    return {way: [name for its_way, name in selection if its_way == way] for way, _ in selection}


def selector(selection: Selection) -> Callable[[Product], bool]:
    """A test of whether a product has any of its names."""
    keys = {_key(way, name) for way, name in selection}
    return lambda product: bool(keys) and not keys.isdisjoint(_names_of(product))


def unmatched(selection: Selection, products: Iterable[Product]) -> list[tuple[str, str]]:
    """Those of its names that no product has, which may be misspelt."""
    present = {key for product in products for key in _names_of(product)} if selection else set()
    return [(way, name) for way, name in selection if _key(way, name) not in present]


def _lists(value: Any) -> list[tuple[Any, Sequence[object]]]:
    ways = value if isinstance(value, Mapping) else {IDS: value}
    return [(way, names if isinstance(names, list | tuple) else [names]) for way, names in ways.items()]


def _is_a_name(name: object) -> bool:
    """An id may be a number."""
    return type(name) is int or isinstance(name, str) and bool(name.strip()) and name == without_controls(name)


def _names_of(product: Product) -> list[tuple[str, str]]:
    """A product is of every type on the path to its own, so hiding "Gift cards" hides all that lies under it."""
    paths = accumulate(product.categories, lambda path, name: f"{path} > {name}")
    names = {IDS: (product.id,), TAGS: product.tags, BRANDS: (product.brand,), TYPES: (*product.categories, *paths)}
    return [_key(way, name) for way in WAYS for name in names[way]]


def _key(way: str, name: str) -> tuple[str, str]:
    return way, " ".join(name.casefold().split())
