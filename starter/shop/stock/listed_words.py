"""The terms of a listing, by the field in which each stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...catalogs.product import Pairs, Product
from ...language.language import Language
from ...language.shared.titles import TitleParts
from ...language.words import folded
from .facets import answer_in
from .fields import Field, Values
from .memo import memoised
from .nouns import heads_of
from .passages import Passage, Passages
from .terms import Terms, is_an_address, name_key, pair_keys

CACHED_NAMES = 1 << 11


class _Name(NamedTuple):
    """What is read off a title, a type or a brand."""

    terms: set[str]
    pairs: set[str]
    telling: str  # its terms in order, without stop words or repeats
    key: str
    denied: set[str]  # and not affirmed as well
    free_of: set[str]


class ListedWords:
    """`nouns` name kinds of product, and `phrases` are the synonyms of several words."""

    def __init__(
        self, language: Language, terms: Terms, passages: Passages, nouns: Collection[str], phrases: Iterable[str]
    ) -> None:
        self._language, self._terms, self._passages, self._nouns = language, terms, passages, nouns
        self._phrases: dict[str, list[tuple[frozenset[str], str]]] = {}  # by their longest word
        for phrase in phrases:
            self._phrases.setdefault(max(phrase.split(), key=len), []).append((frozenset(phrase.split()), phrase))
        self._phrase_keys = frozenset(self._phrases)
        self._name, self._type_nouns = memoised(self._fresh_name, CACHED_NAMES), memoised(language.titles.type_nouns)
        self._stated = memoised(stated_by)
        self._label_terms, self._in_order = memoised(terms.each_indexed), memoised(self._fresh_order)

    def of_title(self, product: Product, title: TitleParts) -> Values:
        """What its title and type say that it is."""
        heads = {*heads_of(title.phrases, self._nouns), *self._type_nouns(_type_of(product))}
        return {
            Field.HEAD: heads,
            Field.LEAD: {phrase[-1] for phrase in title.phrases[: title.leading or 1]},
            Field.MADE_FOR: set(title.made_for) - heads,
        }

    def of_text(self, product: Product, description: Sequence[Passage], in_options: set[str]) -> Values:
        """Where its words stand, and which it denies. Those of its options are left to the variants."""
        title, kind, brand = map(self._name, (product.title, _type_of(product), product.brand))
        heading = title.terms.union(kind.terms, () if is_an_address(product.brand) else brand.terms)
        labels = [*product.categories[:-1], *product.tags, *self._stated(product.attributes)]
        in_labels = self._with_phrases(set().union(*map(self._label_terms, labels)), labels)
        affirmed, denied, free_of = self._said_in([*map(self._passages.of_label, labels), *description])
        only_denied = title.denied | (denied - affirmed - heading)
        anywhere = affirmed  # which is changed in place, as it is large
        anywhere |= denied
        anywhere -= in_options
        anywhere.difference_update(anywhere.intersection(self._language.stop_words))
        anywhere |= heading
        return {
            Field.TITLE: title.terms,
            Field.TYPE: kind.terms,
            Field.BRAND: brand.terms,
            Field.NAME: [title.key],
            Field.PAIR: title.pairs.union(kind.pairs, brand.pairs),
            Field.LABEL: in_labels - in_options,
            Field.ANYWHERE: anywhere,
            Field.DENIED: only_denied - in_options,
            Field.FREE_OF: (title.free_of | free_of) - in_options,
        }

    def heading_line(self, product: Product) -> str:
        """The telling terms of its title and then, after a tab, of its type."""
        return f"{self._name(product.title).telling}\t{self._name(_type_of(product)).telling}"

    def terms_in(self, text: str) -> set[str]:
        """Its terms, and the phrases that it has."""
        return self._with_phrases(self._terms.indexed(text), [text])

    def _said_in(self, passages: Sequence[Passage]) -> tuple[set[str], set[str], set[str]]:
        """The terms that they affirm, those that they deny, and those that they are free of."""
        terms = set().union(*[passage.terms for passage in passages])
        denying = [passage.denials for passage in passages if passage.denials]
        return (
            self._with_phrases(terms, (passage.affirmed for passage in passages)),
            {term for found in denying for term in found.denied},
            {term for found in denying for term in found.free_of},
        )

    def _with_phrases(self, terms: set[str], texts: Iterable[str]) -> set[str]:
        """Adds them to the terms of those texts, which are put in order only if they have all a phrase's words."""
        keys = self._phrase_keys & terms
        if possible := [phrase for key in keys for need, phrase in self._phrases[key] if need <= terms]:
            in_order = f" {' '.join(filter(None, map(self._in_order, texts)))} "
            terms.update([phrase for phrase in possible if f" {phrase} " in in_order])
        return terms

    def _fresh_order(self, text: str) -> str:
        return " ".join(self._terms.in_order(text))

    def _fresh_name(self, text: str) -> _Name:
        in_order, denials = self._terms.in_order(text), self._language.denials(folded(text))
        return _Name(
            terms=self.terms_in(text),
            pairs=set(pair_keys(in_order)),
            telling=" ".join([term for term in dict.fromkeys(in_order) if term not in self._language.stop_words]),
            key=name_key(text),
            denied=denials.denied and denials.denied - self._terms.indexed(denials.rest),
            free_of=denials.free_of,
        )


def stated_by(traits: Pairs) -> list[str]:
    """What each says of a product: its value, or for one such as "Waterproof: yes", its name."""
    return [name if answer_in(value) else value for name, value in traits]


def _type_of(product: Product) -> str:
    return product.categories[-1] if product.categories else ""
