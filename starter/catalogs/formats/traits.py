"""Which of a shop's named values a shopper chooses between, and which describe the whole product."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ..product import Pairs
from ..table import column_key

_PLAIN_NAMES = {
    "gender": "Gender",
    "sex": "Gender",
    "agegroup": "Age group",
    "material": "Material",
    "pattern": "Pattern",
    "condition": "Condition",
    "sizetype": "Size type",
    "sizesystem": "Size system",
}


def plain_name(name: str) -> str:
    """One spelling for the traits that all formats share; the shop's own for any other."""
    return _PLAIN_NAMES.get(column_key(name), name)


def is_choice(name: str) -> bool:
    """Whether a trait is an option even when there is only one to choose."""
    key = column_key(name)
    return key.removesuffix("s").endswith(("color", "colour", "size")) or key in ("colorway", "colourway")


def attributes_and_options(traits: Sequence[Pairs], choices: Collection[str] = ()) -> tuple[Pairs, list[Pairs]]:
    """Given each variant's traits: those true of all, and each one's options, with colours, sizes and `choices`."""
    shared = set(traits[0]).intersection(*traits[1:]) if traits else set()
    options = {name for pairs in traits for name, value in pairs if is_choice(name) or (name, value) not in shared}
    options.update(name for name in choices if column_key(name) not in _PLAIN_NAMES)
    attributes = tuple(
        (plain_name(name), value) for pairs in traits[:1] for name, value in pairs if name not in options
    )
    return attributes, [tuple(pair for pair in pairs if pair[0] in options) for pairs in traits]
