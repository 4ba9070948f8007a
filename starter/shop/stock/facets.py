"""Facets: the named values, such as a colour or a brand, that tell variants apart and can be asked for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ...catalogs.product import Pairs, Product, Variant
from ...language.language import Language
from ...language.wish import AUDIENCE, BRAND, SIZE, TYPE
from ...language.words import folded
from .terms import Terms

LONGEST_ANSWER = 40

Labels = dict[str, tuple[str, ...]]  # by facet, as the shop spells them


class Facets:
    """Reads facets off products, in one language."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.terms = Terms(language)
        self.value = lru_cache(1 << 14)(self._value)

    def of_product(self, product: Product) -> Labels:
        """Those that hold for every variant, unless its options say otherwise."""
        labels = self.named(product.attributes) | {TYPE: product.categories[-1:], BRAND: (product.brand,)}
        labels[AUDIENCE] = tuple(sorted(map(str.title, self._audiences(product, labels.get(AUDIENCE, ())))))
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
        if facet == SIZE and self._language.is_only_a_size(label):
            return "/".join(self._language.sizes_of(label))
        return " ".join(self.terms.in_order(label)) or folded(label)

    def _audiences(self, product: Product, stated: Iterable[str]) -> frozenset[str]:
        """From the surest place that names any."""
        for texts in (*product.categories, product.title), stated, product.tags:
            if found := self._language.audiences(self.terms.in_order(" ".join(texts))):
                return found
        return frozenset()
