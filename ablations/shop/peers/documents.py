"""What every peer is given of a product, and what the BM25 peers are given of a query."""

from __future__ import annotations

import re

from starter import Product

TITLE_WEIGHT = 3
_FUNCTION_WORDS = """
    a about also am an and any anything are as at be been but by could did do does for from had has have he her his
    how i if in into is it its me my no not of on or our please she should so some something such than that the their
    them then there these they this those to very was we were what when which who will with would you your
"""
STOP_WORDS = frozenset(_FUNCTION_WORDS.split())


def searched_fields(product: Product) -> dict[str, str]:
    """The product's text, with the most telling field first."""
    attributes = [value for _, value in product.attributes]
    options = [value for variant in product.variants if variant.available for _, value in variant.options]
    codes = [code for variant in product.variants for code in (variant.id, *variant.codes) if code]
    return {
        "title": product.title,
        "brand": product.brand,
        "categories": " ".join(product.categories),
        "details": " ".join(dict.fromkeys([*attributes, *options, *product.tags, *codes])),
        "description": product.description,
    }


def text_beside_title(product: Product) -> str:
    return " ".join(text for name, text in searched_fields(product).items() if name != "title")


def keywords(query: str) -> list[str]:
    """Each word once, without function words or the endings of "I'm" and "men's".

    Titles seldom have such words, so in a spoken request BM25 would take them for the most telling.
    """
    plain = re.sub(r"['\u2019](s|m|d|t|ll|re|ve)\b", "", query.lower())
    words = dict.fromkeys(re.findall(r"[^\W_]+", plain))
    return [word for word in words if word not in STOP_WORDS]
