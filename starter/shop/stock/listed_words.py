"""The terms of a listing, by the field in which each stands."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ...catalogs.product import Product
from ...language.language import Language, TitleParts
from ...language.words import folded
from .fields import Field, Values
from .memo import memoised
from .nouns import heads_of
from .terms import Terms, name_key, pair_keys


class ListedWords:
    """`nouns` name kinds of product, and `phrases` are the synonyms of several words."""

    def __init__(self, language: Language, terms: Terms, nouns: Collection[str], phrases: Iterable[str]) -> None:
        self._language, self._terms, self._nouns = language, terms, nouns
        self._phrases: dict[str, list[tuple[frozenset[str], str]]] = {}  # by their longest word
        for phrase in phrases:
            self._phrases.setdefault(max(phrase.split(), key=len), []).append((frozenset(phrase.split()), phrase))
        self._phrase_keys = frozenset(self._phrases)
        self._label_terms, self._label_pairs = memoised(self.terms_in), memoised(self._pairs_in)
        self._label_line, self._type_nouns = memoised(self._line_of), memoised(language.type_nouns)

    def of_heading(self, product: Product, title: TitleParts) -> Values:
        """What its title, type and brand say that it is."""
        kind = "".join(product.categories[-1:])
        heads = {*heads_of(title.phrases, self._nouns), *self._type_nouns(kind)}
        return {
            Field.HEAD: heads,
            Field.LEAD: {phrase[-1] for phrase in title.phrases[: title.leading or 1]},
            Field.MADE_FOR: set(title.made_for) - heads,
            Field.NAME: [name_key(product.title)],
            Field.PAIR: self._pairs_in(product.title).union(self._label_pairs(kind), self._label_pairs(product.brand)),
        }

    def of_text(self, product: Product, description: str, in_options: set[str]) -> Values:
        """Where its words stand, and which it denies. Those of its options are left to the variants."""
        title = self.terms_in(product.title)
        kind, brand = self._label_terms("".join(product.categories[-1:])), self._label_terms(product.brand)
        heading = title.union(kind, brand)
        labels = "\n".join([*product.categories[:-1], *product.tags, *[value for _, value in product.attributes]])
        in_title = self._language.denials(folded(product.title))
        in_text = self._language.denials(folded(f"{labels}\n{description}"))
        affirmed_in_title = self._terms.indexed(in_title.rest) if in_title.denied else title
        terms = self.terms_in(in_text.rest)
        denied = (in_title.denied - affirmed_in_title) | (in_text.denied - terms - heading)
        terms |= in_text.denied
        terms -= in_options
        anywhere = terms.difference(self._language.stop_words)
        anywhere |= heading
        return {
            Field.TITLE: title,
            Field.TYPE: kind,
            Field.BRAND: brand,
            Field.LABEL: self.terms_in(labels) - in_options,
            Field.ANYWHERE: anywhere,
            Field.DENIED: denied - in_options,
            Field.FREE_OF: (in_title.free_of | in_text.free_of) - in_options,
        }

    def heading_line(self, product: Product) -> str:
        """The telling terms of its title and then, after a tab, of its type."""
        return f"{self._line_of(product.title)}\t{self._label_line(''.join(product.categories[-1:]))}"

    def terms_in(self, text: str) -> set[str]:
        """Its terms, and the phrases that it has."""
        terms = self._terms.indexed(text)
        keys = self._phrase_keys & terms
        if possible := [phrase for key in keys for need, phrase in self._phrases[key] if need <= terms]:
            in_order = f" {' '.join(self._terms.in_order(text))} "
            terms.update([phrase for phrase in possible if f" {phrase} " in in_order])
        return terms

    def _pairs_in(self, text: str) -> set[str]:
        return set(pair_keys(self._terms.in_order(text)))

    def _line_of(self, text: str) -> str:
        return " ".join(dict.fromkeys(self._terms.telling(text)))
