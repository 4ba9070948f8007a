"""One product's listing, as facts to tell and sentences to quote."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from ....bit_sets import members
from ....catalogs.product import Variant
from ....language.language import Language
from ....language.shared.measures import DIMENSIONS
from ....language.wish import LENGTH, LOAD, SIZE, VOLUME, WEIGHT, Wish
from ....language.words import folded
from ...model.judging import judgement_of
from ...model.posterior import Posterior
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.passages import sentences_of
from ..replies import Match, matches_of, options_text, printable

LONGEST_QUOTE = 240  # characters
MOST_SENTENCES = 200
MOST_LISTED = 12
INDEXED_SHARE = 0.7  # of a sentence's terms. The index leaves out those that are about the shop or a model.


class Listing:
    """`match` is the product in the variant that best meets the wishes in force."""

    def __init__(self, number: int, posterior: Posterior) -> None:
        self.number, self.stock, self.scene = number, posterior.stock, posterior.scene
        self.record = self.stock.record(number)
        self.variants: Variants = self.stock.layout.of_products([number])
        self.slot = posterior.best_variant(number)
        self._posterior, self.wishes = posterior, posterior.wishes
        self.match = self.in_variant(self.slot)
        self.title = self.match.title

    def in_variant(self, slot: int) -> Match:
        return matches_of([slot], self._posterior)[0]

    def meeting(self, wishes: Iterable[Wish]) -> list[int]:
        """The slots that meet them all, and the wishes in force too if any does."""
        found = self.variants
        for wish in wishes:
            found &= judgement_of(wish, self.scene).meets
        for judgement in self._posterior.judged.values():
            found = found & judgement.meets or found
        return list(members(found))

    def prices(self) -> list[float]:
        """Those of its variants on offer, rising."""
        prices = map(self.stock.prices(self.scene.today).of, members(self.variants))
        return sorted({price for price in prices if price is not None})

    def money(self, amount: float) -> str:
        return self.stock.language.money(amount, self.record.currency)

    @cached_property
    def options(self) -> list[str]:
        """The facets by which its variants are chosen."""
        named = (self.stock.facets.named(variant.options) for variant in self.record.variants)
        return list(dict.fromkeys(facet for labels in named for facet in labels))

    def labels(self, facet: str) -> list[str]:
        """Its colours, say, that are in stock."""
        return self._labels(facet, [variant for variant in self.record.variants if variant.available])

    def sold_out_labels(self, facet: str) -> list[str]:
        in_stock = self.labels(facet)
        return [label for label in self._labels(facet, self.record.variants) if label not in in_stock]

    def _labels(self, facet: str, variants: Iterable[Variant]) -> list[str]:
        facets = self.stock.facets
        found = (label for variant in variants for label in facets.of_variant(self.record, variant).get(facet, ()))
        labels = list(dict.fromkeys(map(printable, found)))
        return sorted(labels, key=self.stock.language.sizes.order) if facet == SIZE else labels

    @cached_property
    def description(self) -> list[str]:
        """Its sentences that are about the product itself."""
        sentences = map(printable, sentences_of(self.record.description)[:MOST_SENTENCES])
        return [sentence for sentence in sentences if self._is_indexed(sentence)]

    @cached_property
    def statements(self) -> list[str]:
        """All that can be quoted: its attributes, its description, its options and its title."""
        options = dict.fromkeys(
            pair for variant in self.record.variants if variant.available for pair in variant.options
        )
        attributes, choices = (
            [printable(f"{n}: {v}") for n, v in pairs] for pairs in (self.record.attributes, options)
        )
        return [*attributes, *self.description, *choices, printable(self.record.title)]

    def opening(self) -> str:
        """As many of its first sentences as one quote holds."""
        kept = self.description[:1]
        for sentence in self.description[1:]:
            if sum(map(len, kept)) + len(sentence) > LONGEST_QUOTE or not all(
                text.endswith((".", "!", "?")) for text in (kept[-1], sentence)
            ):
                break
            kept.append(sentence)
        return shortened(" ".join(kept))

    def quote(self, fit: Callable[[str], float], around: Sequence[str] = ()) -> str:
        """The first of the statements that fit best, or nothing if none fits at all."""
        best = max(self.statements, key=fit)
        return shortened(best, around) if fit(best) > 0 else ""

    def materials_in(self, text: str) -> list[str]:
        """Those that it names and does not deny."""
        language = self.stock.language
        terms = self.stock.terms.telling(language.denials(folded(text)).rest)
        compounds = self.stock.speller.compounds
        parts = [language.term_of(part) for term in terms for cut in compounds.cuts(term) for part in cut]
        return [term for term in dict.fromkeys([*terms, *parts]) if term in language.materials]

    def gives(self, dimension: str, text: str) -> bool:
        """Whether it gives an amount of that dimension. Any measure of size answers "how big is it?"."""
        found = {quantity.dimension for quantity in self.stock.language.measures.quantities(folded(text))}
        if dimension in (WEIGHT, LOAD):
            return WEIGHT in found and bool(self.stock.language.is_about_a_load(folded(text))) == (dimension == LOAD)
        return bool(found & {LENGTH, VOLUME}) if dimension == DIMENSIONS else dimension in found

    def _is_indexed(self, sentence: str) -> bool:
        """What a sentence denies is indexed apart from the rest of it."""
        stock, denials = self.stock, self.stock.language.denials(folded(sentence))
        terms = {*stock.terms.telling(denials.rest), *denials.denied}
        fields = (Field.ANYWHERE, Field.OPTION, Field.DENIED)
        held = [term for term in terms if any(stock.having(field, term) & self.variants for field in fields)]
        is_own = not stock.language.is_about_something_else(sentence)
        return is_own and bool(terms) and len(held) >= INDEXED_SHARE * len(terms)


def listings_of(products: Sequence[int], posterior: Posterior) -> list[Listing]:
    """Products that share a title are told apart by their variants."""
    listings = [Listing(product, posterior) for product in products]
    titles = [listing.title for listing in listings]
    for listing in listings:
        if titles.count(listing.title) > 1 and (options := options_text(listing.match.variant)):
            listing.title += f" ({options})"
    return listings


def shortened(text: str, around: Sequence[str] = ()) -> str:
    """Cut at spaces, so that it keeps the first of the terms `around` that it has."""
    if len(text) <= LONGEST_QUOTE:
        return text
    place = min((found for term in around if (found := text.lower().find(term)) >= 0), default=0)
    start = text.find(" ", place - LONGEST_QUOTE // 3) + 1 if place > LONGEST_QUOTE // 2 else 0
    kept = text[start : start + LONGEST_QUOTE]
    is_cut = start + LONGEST_QUOTE < len(text)
    return "…" * bool(start) + (kept.rsplit(" ", 1)[0] + "…" if is_cut else kept)


def some_of(labels: Sequence[str], language: Language) -> str:
    """A long list is cut short."""
    others = language.of_the_list.others.format(count=len(labels) - MOST_LISTED)
    return language.listed(labels if len(labels) <= MOST_LISTED + 1 else [*labels[:MOST_LISTED], others])
