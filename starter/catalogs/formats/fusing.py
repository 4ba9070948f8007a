"""Which rows of a plain table are one product. Sharing an id or a title is not proof: they must also agree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count
from os.path import commonprefix

from ..table import Table, mapping_text
from .items import Item, grouped

EXAMPLES = 3


def products_among(items: Sequence[Item], table: Table) -> dict[str, list[Item]]:
    """Items by product id. Those that share an id but are different products get an id each, and the owner is told."""
    groups = grouped(items)
    mixed = {id: group for id, group in groups.items() if not _are_one_product(group)}
    counts = Counter(name for item in items for name in set(_names(item))) if mixed else Counter[str]()
    products: dict[str, list[Item]] = {}
    for id, group in groups.items():
        for place, part in enumerate(_parts(group) if id in mixed else [group], 1):
            own = _free_id(part, place, counts, products, groups) if id in mixed else id
            products[own] = part
    by_id = {id: group for id, group in mixed.items() if id != group[0].product.title}
    if by_id:
        table.warnings.append(_warning(by_id))
    if len(by_id) < len(mixed):
        table.notes.append("Some different products share a title, and were kept apart: an ID column would say so.")
    return products


def are_departments(items: Sequence[Item]) -> bool:
    """Whether their groups are parts of the shop, such as Kitchen: words, over products with different titles."""
    groups = [group for id, group in grouped(items).items() if group[0].group and not _has_parent(group)]
    named = (group for group in groups if not re.search(r"\d", group[0].group))
    return any(len({_bare_title(item) for item in group if item.product.title}) > 1 for group in named)


def _are_one_product(items: Sequence[Item]) -> bool:
    if len(items) == 1 or _has_parent(items):
        return True
    if len({item.product.brand.casefold() for item in items} - {""}) > 1:
        return False
    if len({item.product.categories for item in items} - {()}) > 1 and _has_only_a_title(items[0]):
        return False
    titles = {item.product.title.casefold() for item in items} - {""}
    has_choices = len({_public_options(item) for item in items}) > 1
    if len(titles) > 1:
        return _are_alike(list(titles)) and (has_choices or bool(items[0].group))
    return has_choices or not _has_only_a_title(items[0]) or len({item.variant.price for item in items}) == 1


def _has_only_a_title(item: Item) -> bool:
    return not item.group and item.product.id == item.product.title


def _has_parent(items: Sequence[Item]) -> bool:
    return any(item.group for item in items) and not all(item.group for item in items)


def _public_options(item: Item) -> frozenset[tuple[str, str]]:
    return frozenset(item.product.public().variants[0].options)


def _are_alike(titles: list[str]) -> bool:
    """They share a word, or, in a script without spaces, their start."""
    start = commonprefix(titles)
    return bool(set.intersection(*map(_words, titles))) or (len(start) > 1 and not start.isascii())


def _bare_title(item: Item) -> frozenset[str]:
    """The title's words, without those of the row's options."""
    options = " ".join(text for pair in item.variant.options for text in pair)
    return frozenset(_words(item.product.title) - _words(options))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _parts(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Those with one title and brand stay together, if they agree."""
    alike: dict[tuple[str, str], list[Item]] = {}
    for item in items:
        alike.setdefault((item.product.title, item.product.brand), []).append(item._replace(group=""))
    for part in alike.values():
        yield from [part] if _are_one_product(part) else ([item] for item in part)


def _names(item: Item) -> list[str]:
    """What could stand for its id, from the best to the worst."""
    product = item.product
    branded = f"{product.title} ({product.brand})" if product.brand else ""
    return [name for name in (product.id, item.variant.id, product.title, branded) if name]


def _free_id(part: Sequence[Item], place: int, counts: Counter[str], *taken: dict[str, list[Item]]) -> str:
    """A name that only these rows have, or else their title with their place among its namesakes."""
    own = Counter(name for item in part for name in set(_names(item)))
    only_theirs = (name for name in _names(part[0]) if own[name] == counts[name])
    numbered = (f"{part[0].product.title} ({number})" for number in count(place))
    return next(name for name in chain(only_theirs, numbered) if not any(name in ids for ids in taken))


def _warning(mixed: dict[str, list[Item]]) -> str:
    examples = ", ".join(f"{id[:40]!r} on line {group[0].row.line}" for id, group in list(mixed.items())[:EXAMPLES])
    remedy = mapping_text({"YOUR HEADER": "Category"})
    return (
        f"Different products share an id or group, and were kept apart ({len(mixed):,}, such as {examples}). "
        f"Give each its own, or if the column holds categories, map it in the settings: {remedy}"
    )
