"""A product as a shopper meets it: the variants that can be bought, and the facets that tell them apart."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..catalogs.product import Pairs, Product, Variant
from ..language.english.colors import FAMILIES_OF, Color, color_among, color_of
from ..language.english.sizes import BARE_SIZE, ONE_SIZE, sizes_of
from ..language.english.terms import indexed_terms, terms_of
from ..language.english.things import AUDIENCES, MEN, WOMEN
from ..language.wish import AUDIENCE, BRAND, COLOR, SIZE, TYPE
from ..language.words import folded

FACET_NAMES = {
    COLOR: re.compile(r"\b(?:colou?rs?|farbe|couleur|colore|kleur|цвет)\b"),
    SIZE: re.compile(r"\b(?:sizes?|grosse|taille|talla|taglia|maat|размер)\b"),
    AUDIENCE: re.compile(r"^(?:gender|department)$"),
}
UNNAMED_OPTION = "title"  # Shopify's name for an option that the shop did not name
UNASKED = re.compile(r"^(?:age group|condition|price|type|brand)$|date|dimension|weight|number|rank|discontinued|asin")
LONGEST_ANSWER = 40


class Choice(NamedTuple):
    """A variant that can be bought, with its value for each facet as the shop spells it."""

    variant: Variant
    facets: dict[str, tuple[str, ...]]


class Offer:
    def __init__(self, product: Product, shelf: str) -> None:
        self.product = product
        self.shelf = shelf
        self._alike: dict[str, tuple[list[Choice], list[int]]] = {}

    def alike(self, facet: str) -> tuple[list[Choice], list[int]]:
        """One choice for each value of a facet, and for every choice the place of the one that stands for it."""
        if facet not in self._alike:
            keys = [choice.facets.get(facet) or facet == SIZE and choice.variant.options for choice in self.choices]
            standing = dict(zip(keys, self.choices, strict=True))
            places = {key: place for place, key in enumerate(standing)}
            self._alike[facet] = list(standing.values()), [places[key] for key in keys]
        return self._alike[facet]

    @cached_property
    def choices(self) -> list[Choice]:
        product = self.product
        common = {TYPE: (self.shelf,), BRAND: (product.brand,)} | _facets(product.attributes)
        common[AUDIENCE] = tuple(map(str.title, self.audiences)) if len(self.audiences) == 1 else ()
        common = {facet: values for facet, values in common.items() if any(values)}
        return [Choice(v, common | _facets(v.options)) for v in product.variants if v.available]

    @cached_property
    def answers(self) -> list[dict[str, str]]:
        """For each choice, what someone who wants it would answer."""
        return [
            {facet: facet_value(facet, labels[0]) for facet, labels in facets.items()} for _, facets in self.choices
        ]

    @cached_property
    def audiences(self) -> frozenset[str]:
        """From the surest place that names any. Unisex is for both."""
        product = self.product
        stated = " ".join(v for name, v in product.attributes if folded(name) in ("gender", "department", "age group"))
        for text in f"{' '.join(product.categories)} {product.title}", stated, " ".join(product.tags):
            terms = terms_of(text)
            found = {AUDIENCES[term] for term in terms if term in AUDIENCES} | {*([MEN, WOMEN] * ("unisex" in terms))}
            if found:
                return frozenset(found)
        return frozenset()

    @cached_property
    def title_color(self) -> Color:
        return color_of(self.product.title)

    @cached_property
    def mentioned_colors(self) -> Color:
        return color_among(self.words.intersection(FAMILIES_OF))._replace(shade="")

    @cached_property
    def text(self) -> str:
        """All that the listing says of every variant, folded."""
        product = self.product
        attributes = (value for _, value in product.attributes)
        return folded("\n".join([product.title, product.brand, product.description, *product.tags, *attributes]))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(indexed_terms(self.text))


@lru_cache(maxsize=8192)
def facet_value(facet: str, label: str) -> str:
    """One spelling for labels that mean the same, such as "X-Large" and "XL", or "Mens Shirt" and "men's shirts"."""
    if facet == SIZE and (BARE_SIZE.fullmatch(folded(label)) or sizes_of(label) == (ONE_SIZE,)):
        return "/".join(sizes_of(label))
    return " ".join(terms_of(label)) or folded(label)


def _facets(pairs: Pairs) -> dict[str, tuple[str, ...]]:
    facets: dict[str, tuple[str, ...]] = {}
    for name, value in pairs:
        for facet in _facet_of(folded(name).strip(), value):
            facets[facet] = (*facets.get(facet, ()), value)
    return facets


def _facet_of(name: str, value: str) -> Iterator[str]:
    if name == UNNAMED_OPTION:
        name = SIZE if BARE_SIZE.fullmatch(folded(value)) else COLOR if color_of(value).names else ""
    if name and len(value) <= LONGEST_ANSWER and not UNASKED.search(name):
        yield next((facet for facet, pattern in FACET_NAMES.items() if pattern.search(name)), name)
