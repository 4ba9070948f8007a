"""Formats with one variant in each row, which repeats its product's text: Google's feeds and plain CSV."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..product import Pairs, Product, Variant
from ..records import SOLD_OUT, Entry
from ..sales import product_popularity
from ..table import Row
from .codes_and_weights import other_codes
from .traits import attributes_and_options

TITLE_WIDTH = 70  # of a title made from a description
_TITLE_PARTS = re.compile(r"([\s,/|()]+)")


class Item(NamedTuple):
    """One row, read as a product with one variant whose options are all the row's traits."""

    product: Product
    row: Row
    group: str = ""
    withheld: str = ""

    @property
    def variant(self) -> Variant:
        return self.product.variants[0]


def grouped(items: Iterable[Item]) -> dict[str, list[Item]]:
    """Items by product id: their group's, or else their own."""
    items = list(items)
    members = {item.group: item for item in items if item.group}
    products: dict[str, list[Item]] = {}
    for item in items:
        id = item.group or item.product.id
        if not item.group and id in members and not _is_parent(item, members[id]):
            id = f"item-{id}"  # The shop numbers its items and its groups apart.
        products.setdefault(id, []).append(item)
    return products


def entry(id: str, items: Sequence[Item]) -> Entry:
    """The product that the items make together. Each part comes from its parent row, or the first that has one."""
    sold = [item for item in items if item.group] or items
    parents = [item for item in items if not item.group] if sold[0].group else []
    rows = [item.product for item in (*parents, *sorted(sold, key=lambda item: bool(item.withheld)))]
    merged = Product._make(next(filter(None, column), column[0]) for column in zip(*rows, strict=True))
    attributes, options = attributes_and_options(_traits(sold, parents))
    variants = tuple(
        _completed(item.variant, parents)._replace(options=chosen, available=not item.withheld)
        for item, chosen in zip(sold, options, strict=True)
    )
    title = merged.title if parents else _shared_title([item.product for item in sold])
    product = merged._replace(
        id=id,
        title=title or textwrap.shorten(merged.description, TITLE_WIDTH, placeholder="...") or id,
        attributes=attributes,
        variants=variants,
        private=tuple(dict.fromkeys(name for row in rows for name in row.private)),
        popularity=product_popularity([row.popularity for row in rows]),
    )
    withheld = _why_withheld(sold, parents)
    first, last, aliases = items[0].row, items[-1].row, tuple(row.id for row in rows)
    return Entry(product, first.line, len(variants), withheld, "", aliases, last.line, first.cells)


def _why_withheld(sold: Sequence[Item], parents: Sequence[Item]) -> str:
    """A parent holds no stock of its own, but it can be unpublished, and then it is not said to be sold out."""
    if unpublished := [item.withheld for item in parents if item.withheld not in ("", SOLD_OUT)]:
        return unpublished[0]
    reasons = [item.withheld for item in sold]
    if not all(reasons):
        return ""
    return SOLD_OUT if SOLD_OUT in reasons else reasons[0]


def _is_parent(item: Item, member: Item) -> bool:
    title = member.product.title
    return item.variant.price is None or not title or title.startswith(item.product.title)


def _completed(variant: Variant, parents: Sequence[Item]) -> Variant:
    """The variant with its parent's codes, and its parent's price and weight where it has none."""
    parent = parents[0].variant if parents else variant
    if variant.price is None:
        variant = variant._replace(price=parent.price, sale=parent.sale, former_price=parent.former_price)
    codes = other_codes(variant.codes + parent.codes, variant.id)
    return variant._replace(codes=codes, grams=variant.grams or parent.grams)


def _traits(sold: Sequence[Item], parents: Sequence[Item]) -> list[Pairs]:
    """Each variant's traits. One that is stated only by the parent, or else by the first row, is true of them all."""
    head, *rest = (*parents, *sold)
    stated = {name for item in rest for name, _ in item.variant.options}
    inherited = [(name, value) for name, value in head.variant.options if name not in stated]
    return [tuple(dict.fromkeys((*item.variant.options, *inherited))) for item in sold]


def _shared_title(rows: Sequence[Product]) -> str:
    """What the variants' titles have in common: "Jeans" for "Jeans - Size 8 Tall" and "Jeans - Size 8 Short"."""
    titled = [row for row in rows if row.title]
    titles = list(dict.fromkeys(row.title for row in titled))
    if len(titles) < 2:
        return "".join(titles)
    shared = set.intersection(*(set(_TITLE_PARTS.split(title.casefold())) for title in titles))
    varying = set(titled[0].variants[0].options) - set.intersection(*(set(row.variants[0].options) for row in titled))
    for name, value in varying:
        if value.casefold() in titles[0].casefold():
            shared -= set(_TITLE_PARTS.split(f"{name} {value}".casefold())[::2])
    parts = _TITLE_PARTS.split(titles[0])
    kept = "".join(part for place, part in enumerate(parts) if place % 2 or part.casefold() in shared)
    tidy = " ".join(re.sub(r"\([\s,/|]*\)", "", kept).split()).strip(" ,/|:-\u2013\u2014")
    return tidy or titles[0]
