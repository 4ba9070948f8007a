"""Which products use each term. A term's postings are one integer for each of those products."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from ..catalogs.product import Product
from ..language.english.terms import indexed_terms

# A posting is the product's number, followed by one bit for whether its card has the term. So postings sort by product.
PRODUCT_SHIFT = 1
IN_CARD = 1
MAX_PRODUCTS = 1 << 24

Postings = dict[str, "array[int]"]


def build_postings(first: int, products: Iterable[tuple[Product, str]]) -> Postings:
    """For products numbered from `first`, each given with the text of its card."""
    postings: Postings = defaultdict(partial(array, "I"))
    for number, (product, card) in enumerate(products, first):
        posting = number << PRODUCT_SHIFT
        in_card = indexed_terms(card)
        for term in in_card:
            postings[term].append(posting | IN_CARD)
        for term in indexed_terms(_indexed_text(product)) - in_card:
            postings[term].append(posting)
    return dict(postings)


def within(postings: Sequence[int], start: int, stop: int) -> Sequence[int]:
    """The postings of the products from `start` up to `stop`."""
    return postings[bisect_left(postings, start << PRODUCT_SHIFT) : bisect_left(postings, stop << PRODUCT_SHIFT)]


def _indexed_text(product: Product) -> str:
    options = [value for variant in product.variants if variant.available for _, value in variant.options]
    attributes = [f"{name} {value}" for name, value in product.attributes]  # the customer quotes their names too
    labels = [*product.categories, *product.tags, *options, *attributes]
    return " ".join([product.title, product.brand, product.description, *labels])
