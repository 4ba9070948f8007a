"""Which products use each term, and how prominently. A term's postings are one integer for each of those products."""

from __future__ import annotations

import math
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from ..catalogs.product import Product
from ..language.english.terms import indexed_terms
from ..settings import Settings

# From its high bits down, a posting is the product's number, two flags, and a level. So postings sort by product.
# A level stands for a chance: level 4 is 1/2, level 8 is 1/4, and so on.
PRODUCT_SHIFT = 8
LOW_BYTE = (1 << PRODUCT_SHIFT) - 1
IN_CARD = 0x80
IN_HEADING = 0x40  # the title or the type
LEVELS = 0x40
STEPS_PER_HALVING = 4
MAX_PRODUCTS = 1 << 24

# The low byte of a posting gives P(term | a word taken from the product's listing).
CHANCE_AT = [0.5 ** (low % LEVELS / STEPS_PER_HALVING) for low in range(1 << PRODUCT_SHIFT)]

Postings = dict[str, "array[int]"]


def build_postings(first: int, products: Iterable[tuple[Product, str]], settings: Settings) -> Postings:
    """For products numbered from `first`, each given with the text of its card."""
    postings: Postings = defaultdict(partial(array, "I"))
    for number, (product, card) in enumerate(products, first):
        chances = term_chances(product, settings)
        in_card = indexed_terms(card)
        in_heading = indexed_terms(" ".join([product.title, *product.categories[-2:]]))
        # Most of a product's terms share a chance, so each distinct one is packed once.
        unflagged = {chance: number << PRODUCT_SHIFT | _level(chance) for chance in {0.0, *chances.values()}}
        for term in in_card | in_heading:
            flags = IN_CARD * (term in in_card) | IN_HEADING * (term in in_heading)
            postings[term].append(unflagged[chances.pop(term, 0.0)] | flags)
        for term, chance in chances.items():
            postings[term].append(unflagged[chance])
    return dict(postings)


def term_chances(product: Product, settings: Settings) -> dict[str, float]:
    """P(term | a word taken from the listing). A shopper picks a part by its share, then one of that part's words."""
    options = [value for variant in product.variants if variant.available for _, value in variant.options]
    # A challenge listing's customer quotes the names of details too; a shop's attribute names mean nothing to shoppers.
    attributes = [f"{name} {value}" if product.listing else value for name, value in product.attributes]
    parts = (
        (settings.description_share, settings.description_words, product.description),
        (settings.title_share, settings.title_words, product.title),
        (settings.type_share, settings.title_words, " ".join(product.categories[-1:])),
        (settings.brand_share, settings.title_words, product.brand),
        (settings.option_share, settings.title_words, " ".join(dict.fromkeys(options))),
        (settings.tag_share, settings.tag_words, " ".join([*product.categories[:-1], *product.tags, *attributes])),
    )
    chances: dict[str, float] = {}
    for share, padding, text in parts:
        terms = indexed_terms(text)
        chance = share / (len(terms) + padding)
        if chances:
            chances |= {term: chances.get(term, 0.0) + chance for term in terms}
        else:  # the same, but quicker, and the first part is the longest
            chances = dict.fromkeys(terms, chance)
    return chances


def within(postings: Sequence[int], start: int, stop: int) -> Sequence[int]:
    """The postings of the products from `start` up to `stop`."""
    return postings[bisect_left(postings, start << PRODUCT_SHIFT) : bisect_left(postings, stop << PRODUCT_SHIFT)]


def _level(chance: float) -> int:
    return min(round(-STEPS_PER_HALVING * math.log2(chance)), LEVELS - 1) if chance else LEVELS - 1
