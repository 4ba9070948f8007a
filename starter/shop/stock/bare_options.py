"""The unit of an option whose values are bare numbers, where the product's description gives it away."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection

from ...catalogs.product import Pairs
from ...language.language import Language
from ...language.wish import SIZE

_NUMBER = r"(\d{1,6}(?:\.\d+)?)"
_BARE = re.compile(rf"(?:\d ?x ?)?{_NUMBER}")  # "20", or "2x20"
_WITH_LETTERS = re.compile(rf"(?<![\w.]){_NUMBER}([a-z]{{1,4}})\b")


def bare_numbers(options: Pairs, language: Language) -> set[tuple[str, str]]:
    """Each name and number. A size has no unit: the 9 of a boot is not that of its "9cm heel"."""
    matches = ((name, _BARE.fullmatch(value)) for name, value in options)
    return {(name, found[1]) for name, found in matches if found and language.facet_of(name, found[0]) != SIZE}


def units_of_options(bare: Collection[tuple[str, str]], text: str) -> Pairs:
    """By option name. Given the options 15 and 20, a folded text with "16a or 20a" shows that they are in A."""
    written = set(_WITH_LETTERS.findall(text))
    uses = Counter(unit for _, unit in written)
    names_with = defaultdict(list)  # by number
    for name, number in bare:
        names_with[number].append(name)
    seen = Counter((name, unit) for number, unit in written if uses[unit] > 1 for name in names_with[number])
    commonest_last = sorted(seen, key=lambda pair: (seen[pair], pair))
    return tuple(dict(commonest_last).items())


def with_units(options: Pairs, units: Pairs) -> Pairs:
    """The options, and then each bare number again with its unit."""
    unit_of = dict(units)
    bare = [(name, found[1]) for name, value in options if name in unit_of and (found := _BARE.fullmatch(value))]
    return (*options, *((name, number + unit_of[name]) for name, number in bare))
