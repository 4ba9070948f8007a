"""Private until named: what of a product shoppers may see.

They see the attributes and options that the platform marks as public, the ordinary ones, and those that the owner names
in the `attributes` setting. A reader lists the rest in the product's `private`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from .config import Config
from .ordinary import is_ordinary, words_in
from .product import Product
from .records import Entry
from .table import Row, Table, column_key, without_hints

# How platforms spell a shop's own field: "Roast (product.metafields.custom.roast)" and "Meta: roast".
_PLATFORM_WRAPPING = re.compile(r" \(product\.metafields\..*\)$|^meta: ?_?", re.IGNORECASE)
# Tags are public on every platform, but shops keep notes to themselves in them too.
_TAG_MARKS = {"internal", "hidden", "private", "admin", "supplier", "margin", "cost", "cogs", "markup"}
_TAG_MARKS |= {"restock", "reorder", "wholesale", "warehouse"}


def attribute_name(header: str) -> str:
    return _PLATFORM_WRAPPING.sub("", header)


def is_named(name: str, config: Config) -> bool:
    """Whether the owner has made this column or attribute public, under its whole header or its plain name."""
    return bool(config.attributes) and _key(name) in map(_key, config.attributes)


def held_back(names: Iterable[str], config: Config) -> tuple[str, ...]:
    """Of names that the platform does not mark as public, those that only the owner may see."""
    return tuple(name for name in dict.fromkeys(names) if not is_ordinary(name) and not is_named(name, config))


def with_named_columns(entries: list[Entry], table: Table, config: Config) -> list[Entry]:
    """With an attribute from each column that the owner names and the format's reader has no use for."""
    if not config.attributes:
        return entries
    named = [header for header in table.unread if is_named(header, config)]
    table.unread = [header for header in table.unread if header not in named]
    rows = {row.line: row for row in reversed(table.rows)} if named else {}
    entries = [_with_columns(entry, rows[entry.line], named) if named else entry for entry in entries]
    found = {_key(name) for name in (*table.headers.values(), *(n for e in entries for n in e.product.trait_names()))}
    if missing := [repr(name) for name in config.attributes if _key(name) not in found]:
        table.notes.append(f'The "attributes" setting names what this export does not have: {", ".join(missing)}.')
    return entries


def _with_columns(entry: Entry, row: Row, headers: Iterable[str]) -> Entry:
    further = ((attribute_name(header), value) for header in headers for value in row.values(header, separators=";|"))
    return entry._replace(product=entry.product._replace(attributes=(*entry.product.attributes, *further)))


def private_tags(product: Product, config: Config) -> tuple[str, ...]:
    """Such as `_hidden` and `supplier:acme`, but not "hidden zip". Naming "Tags" in the setting shows them all."""
    return () if is_named("Tags", config) else tuple(filter(_is_internal, product.tags))


@lru_cache(maxsize=1 << 14)
def _is_internal(tag: str) -> bool:
    """A code has no spaces. It is the whole tag, or stands on one side of a colon."""
    codes = (part for part in map(str.strip, re.split("[:=]", tag)) if " " not in part)
    return tag.startswith("_") or any(_TAG_MARKS.intersection(words_in(code)) for code in codes)


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return column_key(without_hints(attribute_name(name)) or name)
