"""The ways in which a variant can have a term or a value. A field and a value together name one set of variants."""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Collection, Sequence
from enum import Enum

from ...bit_sets import bytes_of, flagged, set_of
from .bits import Variants

LONGEST_LIST = 80
SPARSE = 1000  # a longer list is still read as quickly as bits, if it has only one slot in so many
SLOT_BYTES = array("I").itemsize
DENSE = 50  # a set that has one slot in so many is quicker made from a flag for every slot
_LIST, _BITS = b"l", b"b"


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


Values = dict[Field, Collection[str]]


def product_key(field: Field, value: str) -> str:
    """Names the first slots of the products that have the value in all their variants."""
    return f"{field.value}:{value}"


def variant_key(field: Field, value: str) -> str:
    """Names the slots of single variants that have it."""
    return f"{field.value}/{value}"


def packed(slots: Sequence[int]) -> bytes:
    """As a list if they are few, and otherwise as compressed bits, which are read with no loop in Python."""
    size = max(slots, default=0) + 1
    if len(slots) <= max(LONGEST_LIST, size // SPARSE):
        return _LIST + array("I", slots).tobytes()
    bits = set_of(slots) if len(slots) * DENSE < size else _dense_set(slots, size)
    return _BITS + zlib.compress(bytes_of(bits), 1)


def packed_array(data: bytes) -> bytes:
    """The same, from the bytes of an `array("I")`. Most sets are of one SKU or rare word, and so are ready."""
    return _LIST + data if len(data) <= LONGEST_LIST * SLOT_BYTES else packed(array("I", data).tolist())


def unpacked(data: bytes) -> Variants:
    if data[:1] == _LIST:
        return set_of(array("I", data[1:]))
    return int.from_bytes(zlib.decompress(data[1:]), "little")


def _dense_set(slots: Sequence[int], size: int) -> Variants:
    flags = bytearray(size)
    for slot in slots:
        flags[slot] = 1
    return flagged(flags)
