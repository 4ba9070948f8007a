"""Which facet an option or an attribute is, and whom some words say that a product is for.

Exports mix languages, as a German feed does with its "Size" and "female", so these names hold in every shop.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from ..wish import AUDIENCE, COLOR, KIDS, MEN, SIZE, WOMEN
from ..words import folded, word_set
from .colors import Colors
from .sizes import Sizes

FACET_NAMES = {
    COLOR: r"\b(?:colou?rs?|farbe|couleur|colore|kleur|цвет)\b",
    SIZE: r"\b(?:sizes?|grosse|taille|talla|taglia|maat|размер)\b",
    AUDIENCE: r"^(?:gender|department|age group)$",
}
UNNAMED_OPTION = "title"  # Shopify's name for an option that the shop did not name
UNASKED = r"^(?:condition|price|type|brand)$|date|dimension|weight|number|rank|discontinued|asin"
AUDIENCES = {
    **dict.fromkeys(word_set("women lady female wmn"), WOMEN),
    **dict.fromkeys(word_set("men guy male gent"), MEN),
    **dict.fromkeys(word_set("kid child boy girl toddler youth infant"), KIDS),
}


def facet_reader(
    sizes: Sizes, colors: Colors, names: Mapping[str, str], unasked: str, spelling: Callable[[str], str] = folded
) -> Callable[[str, str], str]:
    """From a name and a value to their facet, which is nothing if shoppers are not asked about it.

    `names` and `unasked` are the language's own patterns. Any other name is its own facet, in the `spelling` given.
    """
    patterns = [(facet, re.compile(pattern)) for table in (FACET_NAMES, names) for facet, pattern in table.items()]
    is_unasked = re.compile("|".join(filter(None, (UNASKED, unasked)))).search

    @lru_cache(maxsize=1 << 14)
    def facet_of(name: str, value: str) -> str:
        plain = folded(name).strip()
        if plain == UNNAMED_OPTION:
            return SIZE if sizes.is_only_a_size(value) else COLOR if colors.of(value).names else ""
        known = (facet for facet, pattern in patterns if pattern.search(plain))
        return "" if is_unasked(plain) else next(known, spelling(name).strip())

    return facet_of


def audience_reader(audience_of: Callable[[str], str | None], unisex: str) -> Callable[[Sequence[str]], frozenset[str]]:
    """From some terms to the audiences that they name. `unisex` has the terms that name both women and men."""
    for_both = word_set(unisex)

    def audiences(terms: Sequence[str]) -> frozenset[str]:
        named = frozenset(filter(None, map(audience_of, terms)))
        return named if for_both.isdisjoint(terms) else named | {MEN, WOMEN}

    return audiences
