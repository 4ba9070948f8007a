"""The ways in which a variant can have a term or a value. A field and a value together name one set of variants."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from enum import Enum

from .bits import Variants, bytes_of, set_of

SPARSEST_BITS = 200  # slots in the shop for each one in a set
_SPARSE, _DENSE = b"s", b"d"


class Field(str, Enum):
    TITLE = "title"
    TYPE = "type"
    BRAND = "brand"
    OPTION = "option"
    LABEL = "label"  # tags, attributes and the categories above the type
    ANYWHERE = "anywhere"  # in any of those, or in the description
    HEAD = "head"  # the noun that says what the product is: the pegs of "Tent Pegs"
    LEAD = "lead"  # the last word of a title's leading phrase, which is the surest sign of that
    MADE_FOR = "made for"  # the tent of "Pegs for Tents"
    PAIR = "pair"  # two neighbouring terms of a title, type or brand
    DENIED = "denied"  # "no wool"
    FREE_OF = "free of"  # "gluten-free"
    NAME = "name"  # a whole title
    SKU = "sku"  # or a barcode or model number
    SOLD_OUT_SKU = "sold out"
    FACET = "facet"  # a value that can be offered as an answer
    COLOR = "color"  # a colour's name, family or shade
    SIZE = "size"
    AUDIENCE = "audience"
    SHAPE = "shape"


def product_key(field: Field, value: str) -> str:
    """Names the first slots of the products that have the value in all their variants."""
    return f"{field.value}:{value}"


def variant_key(field: Field, value: str) -> str:
    """Names the slots of single variants that have it."""
    return f"{field.value}/{value}"


def packed(slots: Sequence[int], size: int) -> bytes:
    """As a list if they are few, and otherwise as bits, which are far quicker to read."""
    is_dense = len(slots) * SPARSEST_BITS > size
    return _DENSE + bytes_of(set_of(slots)) if is_dense else _SPARSE + array("I", slots).tobytes()


def unpacked(data: bytes) -> Variants:
    return int.from_bytes(data[1:], "little") if data[:1] == _DENSE else set_of(array("I", data[1:]))
