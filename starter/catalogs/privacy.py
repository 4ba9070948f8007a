"""Private until named: what of a product shoppers may see.

They see the attributes and options that the platform marks as public, the ordinary ones, and those that the owner names
in the `attributes` setting. A reader lists the rest in the product's `private`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from .config import Config
from .ordinary import is_ordinary
from .product import Product
from .records import Entry
from .table import Row, Table, column_key, without_hints

# How platforms spell a shop's own field: "Roast (product.metafields.custom.roast)" and "Meta: roast".
_PLATFORM_WRAPPING = re.compile(r" \(product\.metafields\..*\)$|^m[eé]ta ?: ?_?", re.IGNORECASE)
# Tags are public on every platform, but shops keep notes to themselves in them too.
_INTERNAL_TAG = re.compile(
    r"^_|(?<![a-z])(?:supplier|margin|markup|cogs|restock|reorder)s?(?![a-z])"
    r"|(?<![a-z])(?:lieferant|einkaufspreis|nachbestell|fournisseur|prix d.achat)"
    r"|^(?:hidden|internal|private|admin|cost|vendor|wholesale|warehouse|interne?|versteckt|ek|marge|co[uû]t|masqué)"
    r"(?:$|\s*[:=]|[\W_]+(?:\d|(?:use|only|from|note|product|price)s?(?![a-z])))",
    re.IGNORECASE,
)


def attribute_name(header: str) -> str:
    return _PLATFORM_WRAPPING.sub("", header)


def is_named(name: str, config: Config) -> bool:
    """Whether the owner has made this column or attribute public, under its whole header or its plain name."""
    return any(column_key(attribute_name(named)) in _keys(name) for named in config.attributes)


def held_back(names: Iterable[str], config: Config) -> tuple[str, ...]:
    """Of names that the platform does not mark as public, those that only the owner may see."""
    return tuple(name for name in dict.fromkeys(names) if not is_ordinary(name) and not is_named(name, config))


def with_named_columns(entries: list[Entry], table: Table, config: Config) -> list[Entry]:
    """With an attribute from each column that the owner names and the format's reader has no use for."""
    if not config.attributes:
        return entries
    named = [header for header in table.unread if is_named(header, config)]
    table.unread = [header for header in table.unread if header not in named]
    entries = [_with_columns(entry, named) for entry in entries]
    names = {*table.headers.values(), *(name for entry in entries for name in entry.product.trait_names())}
    found = {key for name in names for key in _keys(name)}
    if missing := [repr(name) for name in config.attributes if column_key(attribute_name(name)) not in found]:
        table.notes.append(f'The "attributes" setting names what this export does not have: {", ".join(missing)}.')
    return entries


def _with_columns(entry: Entry, headers: Iterable[str]) -> Entry:
    row = Row(entry.line, entry.cells)
    further = ((attribute_name(header), value) for header in headers for value in row.values(header, separators=";|"))
    return entry._replace(product=entry.product._replace(attributes=(*entry.product.attributes, *further)))


def private_parts(product: Product, config: Config) -> tuple[str, ...]:
    """What its reader held back, its internal tags, and the attributes that the owner has mapped to null.

    Naming "Tags" in the `attributes` setting shows every tag.
    """
    tags = () if config.attributes and is_named("Tags", config) else filter(_is_internal, product.tags)
    ignored = {column_key(header) for header, name in config.columns if not name}
    hidden = [name for name in product.trait_names() if column_key(name) in ignored] if ignored else ()
    return (*product.private, *tags, *hidden)


@lru_cache(maxsize=1 << 14)
def _is_internal(tag: str) -> bool:
    """Such as `_x`, `supplier:acme` and `hidden-from-search`, but not "hidden zip" or `low-cost`."""
    return bool(_INTERNAL_TAG.search(tag))


@lru_cache(maxsize=4096)
def _keys(header: str) -> frozenset[str]:
    """Those that the owner may name it by."""
    name = attribute_name(header)
    return frozenset(map(column_key, (header, name, without_hints(name))))
