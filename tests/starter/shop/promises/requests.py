"""Requests composed from what a shop sells: a subject, with a colour, size, budget, brand, measure or exclusion."""

import math
import re

from tests.starter.shop.promises.generated import TODAY
from tests.starter.shop.promises.quantities import MEASURE
from tests.starter.shop.promises.vocabulary import QUALITY_WORDS, SHADES, plain_size, words_in

NEVER_ASKED = {"nothing"}  # A reply quotes the shopper, and this word marks one that found no match.


def composed_request(chance, products):
    """One message or two. Most parts describe one variant, and the rest another, so that some have no match."""
    target = chance.choice(products)
    variant = chance.choice(target.variants)
    parts = []
    for part in chance.sample(PARTS, len(PARTS)):
        other = chance.choice(products)
        source = (target, variant) if chance.random() < 0.8 else (other, chance.choice(other.variants))
        parts.append(part(chance, *source))
    parts = [_subject(chance, target), *list(filter(None, parts))[: chance.choice((0, 1, 1, 2, 2, 3))]]
    if len(parts) > 1 and chance.random() < 0.3:
        return [", ".join(parts[:-1]), parts[-1]]
    return [chance.choice((" ", ", ")).join(parts)]


def _subject(chance, product):
    words = [word for word in words_in(product.title) if word.isalpha() and len(word) > 3 and word not in NEVER_ASKED]
    if product.categories and (not words or chance.random() < 0.6):
        return product.categories[-1].lower()
    return chance.choice(words or [product.title])


def _option(variant, name):
    return next((value for own, value in variant.options if re.fullmatch(name, own, re.IGNORECASE)), "")


def _colour(chance, product, variant):
    named = [word for word in words_in(_option(variant, "colou?r") or product.title) if word in (*SHADES, "navy")]
    if named or chance.random() < 0.3:
        return f"in {chance.choice(named or list(SHADES))}"
    return ""


def _size(chance, product, variant):
    size = _option(variant, "size")
    return f"size {size}" if plain_size(size) else ""


def _budget(chance, product, variant):
    price = variant.price_on(TODAY) or 20
    low, high = math.floor(price * 0.8), math.ceil(price * chance.choice((0.9, 1.05, 1.3)))
    return chance.choice((f"under ${high}", f"under ${high}", f"over ${low}", f"between ${low} and ${high + 1}"))


def _brand(chance, product, variant):
    return product.brand and f"by {product.brand}"


def _measure(chance, product, variant):
    found = MEASURE.search(" ; ".join((*(value for _, value in variant.options), product.title)))
    return chance.choice(("", "", "at least ", "up to ")) + found[0] if found else ""


def _exclusion(chance, product, variant):
    qualities = sorted(QUALITY_WORDS.intersection(words_in(product.title))) or ["leather", "wool", "steel"]
    quality = chance.choice(qualities)
    return chance.choice((f"no {quality}", f"without {quality}", f"not {chance.choice(list(SHADES))}"))


PARTS = (_colour, _size, _budget, _brand, _measure, _exclusion)
