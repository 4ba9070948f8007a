"""Facets: the named values, such as a colour or a brand, that tell variants apart and can be asked for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...catalogs.product import ALSO_BY, Pairs, Product, Variant
from ...catalogs.values import flag_in
from ...language.language import Language
from ...language.wish import AUDIENCE, BRAND, SIZE, TYPE
from ...language.words import folded
from .memo import memoised
from .terms import Terms

LONGEST_ANSWER = 40

Labels = dict[str, tuple[str, ...]]  # by facet, as the shop spells them


class Outline(NamedTuple):
    """All that a product's own facets depend on. Many products have the same."""

    attributes: Pairs
    type: tuple[str, ...]  # its last category, if it has any
    brand: str
    audiences: frozenset[str]


class Facets:
    """Reads facets off products, in one language."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.terms = Terms(language)
        self.value = lru_cache(1 << 14)(self._value)
        self._audiences_of = memoised(self.audiences)
        self._stated_audiences = memoised(self._audiences_in_attributes)

    def of_product(self, product: Product) -> Labels:
        """Those that hold for every variant, unless its options say otherwise."""
        return self.of_outline(self.outline(product))

    def outline(self, product: Product) -> Outline:
        """The audience is from the surest place that names any."""
        audiences = (
            self._audiences_of(product.categories) | self.audiences((product.title,))
            or self._stated_audiences(product.attributes)
            or self.audiences(product.tags)
        )
        return Outline(product.attributes, product.categories[-1:], product.brand, audiences)

    def of_outline(self, outline: Outline) -> Labels:
        brands = (outline.brand, *(value for name, value in outline.attributes if name == ALSO_BY))
        # A yes or no is found by its name, and makes no question: "Which waterproof would you like?"
        others = tuple(
            (name, value) for name, value in outline.attributes if name != ALSO_BY and answer_in(value) is None
        )
        labels = self.named(others) | {TYPE: outline.type, BRAND: brands}
        labels[AUDIENCE] = tuple(sorted(self._language.labels.of_name(name).title() for name in outline.audiences))
        return {facet: values for facet, values in labels.items() if any(values)}

    def of_variant(self, product: Product, variant: Variant) -> Labels:
        return self.of_product(product) | self.named(variant.options)

    def answers(self, product: Product, variant: Variant) -> frozenset[tuple[str, str]]:
        """Each facet and value that a shopper who wants the variant could give."""
        labels = self.of_variant(product, variant)
        return frozenset((facet, self.value(facet, label)) for facet in labels for label in labels[facet])

    def named(self, pairs: Pairs) -> Labels:
        labels: Labels = {}
        for name, value in pairs:
            if 0 < len(value) <= LONGEST_ANSWER and (facet := self._language.facet_of(name, value)):
                labels[facet] = (*labels.get(facet, ()), value)
        return labels

    def _value(self, facet: str, label: str) -> str:
        """One spelling for labels that mean the same, as "X-Large" and "XL", or "Mens Shirt" and "men's shirts"."""
        if facet == SIZE and self._language.sizes.is_only_a_size(label):
            return "/".join(self._language.sizes.of(label))
        space = "" if facet == BRAND else " "  # "North Face" is "NorthFace"
        return space.join(self.terms.in_order(label)) or folded(label)

    def audiences(self, texts: Iterable[str]) -> frozenset[str]:
        return self._language.audiences(self.terms.in_order(" ".join(texts)))

    def _audiences_in_attributes(self, attributes: Pairs) -> frozenset[str]:
        return self.audiences(self.named(attributes).get(AUDIENCE, ()))


def answer_in(value: str) -> bool | None:
    """Yes or no, if that is what the value says. A 1 or 0 may be a count."""
    return flag_in(value) if len(value) > 1 else None


def facet_key(facet: str, value: str) -> str:
    return f"{facet}\t{value}"
