"""Which of a shop's named values a shopper chooses between, and which describe the whole product."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from ..accents import unaccented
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
# Those in German and French. They keep the shop's spelling, since shoppers see it.
_TRANSLATED = re.compile(
    r"geschlecht|altersgruppe|materialien|muster|zustand|genre|sexe|tranchedage|matieres?|materiaux?|motifs?|etat"
)
_TRANSLATED_CHOICE = re.compile(r".*(?:farben?|groe?ssen?)|(?:couleur|coloris|taille|pointure).*")
_BRAND = re.compile(r"brand|marken?|marques?")


def plain_name(name: str) -> str:
    """One spelling for the traits that all formats share; the shop's own for any other."""
    return _PLAIN_NAMES.get(column_key(name), name)


@lru_cache(maxsize=4096)
def is_choice(name: str) -> bool:
    """Whether a trait is an option even when there is only one to choose."""
    key = column_key(name)
    is_in_english = key.removesuffix("s").endswith(("color", "colour", "size")) or key in ("colorway", "colourway")
    return is_in_english or bool(_TRANSLATED_CHOICE.fullmatch(_bare_key(name)))


@lru_cache(maxsize=4096)
def is_brand(name: str) -> bool:
    return bool(_BRAND.fullmatch(_bare_key(name)))


def attributes_and_options(traits: Sequence[Pairs], choices: Collection[str] = ()) -> tuple[Pairs, list[Pairs]]:
    """Given each variant's traits: those true of all, and each one's options, with colours, sizes and `choices`."""
    shared = set(traits[0]).intersection(*traits[1:]) if traits else set()
    options = {name for pairs in traits for name, value in pairs if is_choice(name) or (name, value) not in shared}
    options.update(name for name in choices if not _only_describes(name))
    attributes = tuple(
        (plain_name(name), value) for pairs in traits[:1] for name, value in pairs if name not in options
    )
    return attributes, [tuple(pair for pair in pairs if pair[0] in options) for pairs in traits]


def _only_describes(name: str) -> bool:
    """Whether several values all hold at once, as two materials do."""
    return column_key(name) in _PLAIN_NAMES or bool(_TRANSLATED.fullmatch(_bare_key(name)))


def _bare_key(name: str) -> str:
    """Without accents, or the `pa_` with which WooCommerce begins a shop-wide attribute's code."""
    return unaccented(column_key(name.removeprefix("attribute_").removeprefix("pa_")))
