"""The published products that have nothing left to sell, so that a shopper who asks for one can be told so."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import and_
from typing import NamedTuple

from ...bit_sets import members
from ...catalogs.product import Product
from ...language.words import words_of
from .fields import packed, unpacked
from .terms import Terms, sku_key

MOST_FOUND = 20

# The blocks. Products are numbered from the shortest title up, and a term or a code names a set of those numbers.
RECORD, WITH_TERM, WITH_CODE = "gone {}", "gone with term {}", "gone with code {}"


class SoldOut(NamedTuple):
    """All that is kept of a sold-out product."""

    title: str
    brand: str
    type: str
    price: float | None  # the lowest of its variants, without any sale


class SoldOutProducts:
    """Looks them up in a store's blocks. Each method gives at most MOST_FOUND, with the fewest title words first."""

    def __init__(self, block: Callable[[str], bytes]) -> None:
        self._block = block

    def having(self, terms: Sequence[str]) -> list[SoldOut]:
        """Those whose title, brand and type together hold all these terms. No terms find nothing."""
        holders = [self._numbers(WITH_TERM.format(term)) for term in set(terms)]
        return self._records(reduce(and_, holders)) if holders else []

    def coded(self, text: str) -> list[SoldOut]:
        """Those with this SKU, barcode or model number."""
        return self._records(self._numbers(WITH_CODE.format(sku_key(text))))

    def _numbers(self, name: str) -> int:
        data = self._block(name)
        return unpacked(data) if data else 0

    def _records(self, numbers: int) -> list[SoldOut]:
        first = islice(members(numbers), MOST_FOUND)
        return [SoldOut(*json.loads(self._block(RECORD.format(number)))) for number in first]


def sold_out_among(products: Iterable[Product], on_offer: Collection[str]) -> Iterator[Product]:
    """Those that have variants, and whose id is not on offer."""
    return (product for product in products if product.variants and product.id not in on_offer)


def sold_out_blocks(products: Iterable[Product], terms: Terms) -> Iterator[tuple[str, bytes]]:
    """The table of these products. Those that a shopper could not tell apart are kept as one."""
    codes: dict[SoldOut, set[str]] = defaultdict(set)
    for product in products:
        keys = {sku_key(code) for variant in product.variants for code in (variant.id, *variant.codes) if code}
        codes[_record(product)] |= keys - {""}
    holders: dict[str, list[int]] = defaultdict(list)
    for number, record in enumerate(sorted(codes, key=_plainest_first)):
        yield RECORD.format(number), json.dumps(record).encode()
        heading = f"{record.title}\n{record.brand}\n{record.type}"
        for term in terms.indexed(heading).union(terms.telling(heading)):
            holders[WITH_TERM.format(term)].append(number)
        for code in codes[record]:
            holders[WITH_CODE.format(code)].append(number)
    for name, numbers in holders.items():
        yield name, packed(numbers)


def _record(product: Product) -> SoldOut:
    prices = [variant.price for variant in product.variants if variant.price is not None]
    return SoldOut(product.title, product.brand, "".join(product.categories[-1:]), min(prices, default=None))


def _plainest_first(record: SoldOut) -> tuple[object, ...]:
    return len(words_of(record.title)), record.title, record.brand, record.type, record.price is None, record.price
