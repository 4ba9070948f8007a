"""The unit of an option whose values are bare numbers, where the product's description gives it away."""

from __future__ import annotations

import re
from collections import Counter

from ...catalogs.product import Pairs, Product
from ...language.language import Language
from ...language.wish import SIZE
from ...language.words import folded

_NUMBER = r"(\d{1,6}(?:\.\d+)?)"
_BARE = re.compile(rf"(?:\d ?x ?)?{_NUMBER}")  # "20", or "2x20"
_WITH_LETTERS = re.compile(rf"(?<![\w.]){_NUMBER}([a-z]{{1,4}})\b")


def units_of_options(product: Product, language: Language) -> Pairs:
    """By option name. Given the options 15 and 20, a text that offers "16A or 20A" shows that they are in A.

    A size has no unit: the 9 of a boot is not that of its "9cm heel".
    """
    options = {pair for variant in product.variants for pair in variant.options}
    bare = {
        (n, found[1])
        for n, value in options
        if (found := _BARE.fullmatch(value)) and language.facet_of(n, value) != SIZE
    }
    written = set(_WITH_LETTERS.findall(folded(product.description))) if bare else set()
    uses = Counter(unit for _, unit in written)
    seen = Counter((name, unit) for name, own in bare for number, unit in written if number == own and uses[unit] > 1)
    commonest_last = sorted(seen, key=lambda pair: (seen[pair], pair))
    return tuple(dict(commonest_last).items())


def with_units(options: Pairs, units: Pairs) -> Pairs:
    """The options, and then each bare number again with its unit."""
    unit_of = dict(units)
    bare = [(name, found[1]) for name, value in options if name in unit_of and (found := _BARE.fullmatch(value))]
    return (*options, *((name, number + unit_of[name]) for name, number in bare))
