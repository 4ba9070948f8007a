"""What the index holds of one product: the values that it has in each field, and its measures."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from ...catalogs.product import Pairs, Product, Variant
from ...language.language import Language
from ...language.shared.colors import Color
from ...language.shared.measures import Quantity, Shape
from ...language.shared.titles import TitleParts
from ...language.wish import AUDIENCE, COLOR, LOAD, SIZE, WEIGHT
from ...language.words import folded, words_of
from .bare_options import bare_numbers, units_of_options, with_units
from .facets import Facets, Labels, Outline
from .fields import Field, Values
from .listed_words import ListedWords, stated_by
from .memo import memoised
from .passages import Passage, Passages, figures_in
from .terms import shape_keys, sku_key

KNOWN = "?"  # in a field, the value of every variant that has any
STATED, MIXED = "stated", "mixed"  # a colour given as such, and not just in a title; one of several families
BETWEEN = "between"  # one name that lies between families, as teal does
BARE = "bare"  # the dimension of an option that is a number with no unit, as a ski's "160"
SHIPPED = "shipped"  # the dimension of a weight that only the export's column gives, often with its packaging
MENTIONED = "mentioned "  # before a dimension: one of several amounts in a description
_BARE_NUMBER = re.compile(r"(\d{1,6}(?:\.\d+)?)[a-z]?(?: [a-z]{4,})?")
CACHED_TRAITS = 1 << 14


class Background(NamedTuple):
    """What must be known of the whole shop before any product is indexed."""

    nouns: Collection[str]  # they name kinds of product
    phrases: Sequence[str]  # the synonyms of several words
    notices: Collection[str]  # the lines of descriptions that are about the shop


@dataclass(frozen=True, eq=False)
class Traits:
    """What is true of some variants. Those that are alike share one record, which is known by its identity."""

    values: Values
    labels: Labels
    quantities: Sequence[Quantity] = ()


class Given(NamedTuple):
    """What a variant's options settle, so that it takes none of it from the product."""

    fields: frozenset[Field]
    facets: frozenset[str]


class Choice(NamedTuple):
    """What is read off one variant's options."""

    traits: Traits
    given: Given
    terms: set[str]
    bare: set[tuple[str, str]]  # the options that are numbers with no unit
    has_weight: bool


class Entry(NamedTuple):
    """What is true of a whole product, and of each variant on offer."""

    values: Values
    quantities: Sequence[Quantity]
    heading: str  # its line of `ShopVocabulary.titles`
    only_in_options: set[str]  # terms
    variants: list[tuple[Variant, Traits, Traits, Sequence[Quantity]]]  # own and inherited traits, and shipped weight


class Indexer:
    """Makes entries."""

    def __init__(self, language: Language, facets: Facets, background: Background) -> None:
        self._language, self._facets, self._terms, self._nouns = language, facets, facets.terms, background.nouns
        self._passages = Passages(language, facets.terms, background.notices)
        self._words = ListedWords(language, facets.terms, self._passages, background.nouns, background.phrases)
        self._described = memoised(self._fresh_described)
        self._choice, self._choice_in_units = memoised(self._fresh_choice), lru_cache(CACHED_TRAITS)(self._fresh_choice)
        self._shared, self._stated = memoised(self._fresh_shared), memoised(self._fresh_stated)
        self._inherited = lru_cache(CACHED_TRAITS)(_inherited)

    def entry(self, product: Product, title: TitleParts) -> Entry:
        """An option overrules what the product's text says of it."""
        description = self._passages.of_description(product.description)
        choices = self._choices(product, description)
        offered = [pair for pair in zip(product.variants, choices, strict=True) if pair[0].available]
        stated = folded(product.title) + self._stated(product.attributes)
        values = self._words.of_title(product, title)
        values |= self._words.of_text(product, description, _terms_of(choices))
        values[Field.SOLD_OUT_SKU] = sku_keys([variant for variant in product.variants if not variant.available])
        if (shapes := self._shapes(stated)) and not any(Field.SHAPE in choice.given.fields for choice in choices):
            values[Field.SHAPE] = shapes
        quantities = self._quantities(stated, description, choices)
        has_weight = WEIGHT in [quantity.dimension for quantity in quantities]
        inherited = self._inheritances(product, values[Field.HEAD], choices)
        variants = [
            (variant, choice.traits, inherited[choice.given], () if has_weight else _shipped(variant, choice))
            for variant, choice in offered
        ]
        only_in_options = _terms_of([choice for _, choice in offered]).difference(values[Field.ANYWHERE])
        return Entry(values, quantities, self._words.heading_line(product), only_in_options, variants)

    def _choices(self, product: Product, description: Sequence[Passage]) -> list[Choice]:
        choices = [self._choice(variant.options) for variant in product.variants]
        bare = {pair for choice in choices for pair in choice.bare}
        units = units_of_options(bare, "\n".join(line.text for line in description)) if bare else ()
        return [self._choice_in_units(variant.options, units) for variant in product.variants] if units else choices

    def _inheritances(self, product: Product, heads: Collection[str], choices: Sequence[Choice]) -> dict[Given, Traits]:
        """The product's traits that are left for a variant, by what its options give."""
        shared = self._shared(self._facets.outline(product))
        inherited = {}
        for given in {choice.given for choice in choices}:
            if Field.COLOR in given.fields or (COLOR in given.facets and _differ_in_color(choices)):
                color: frozenset[str] = frozenset()  # even a name that no table has tells it from the others
            else:
                stated = frozenset(shared.values[Field.COLOR])
                color = stated or _color_values(self._implied_color(product, heads), stated=False)
            inherited[given] = self._inherited(shared, given, color)
        return inherited

    def _fresh_shared(self, outline: Outline) -> Traits:
        labels = self._facets.of_outline(outline)
        return Traits(self._facet_values(labels), labels)

    def _fresh_stated(self, attributes: Pairs) -> str:
        """Their values with any units, each on a new line."""
        return "".join([f"\n{self._language.measures.with_unit(*pair)}" for pair in attributes])

    def _fresh_choice(self, options: Pairs, units: Pairs = ()) -> Choice:
        spelt_out = with_units(options, units)
        texts = [self._language.measures.with_unit(*pair) for pair in spelt_out]
        labels, denials = self._facets.named(options), self._language.denials("\n".join(texts))
        terms = self._words.terms_in("\n".join(stated_by(spelt_out)))
        values = self._facet_values(labels) | {
            Field.OPTION: terms,
            Field.DENIED: denials.denied,
            Field.FREE_OF: denials.free_of,
            Field.SHAPE: self._shapes("\n".join(texts)),
        }
        quantities = self._chosen_quantities(texts, labels)
        return Choice(
            traits=Traits(values, labels, quantities),
            given=Given(frozenset(field for field in values if values[field]), frozenset(labels)),
            terms=terms,
            bare=bare_numbers(options, self._language),
            has_weight=any(quantity.dimension == WEIGHT for quantity in quantities),
        )

    def _chosen_quantities(self, texts: Sequence[str], labels: Labels) -> list[Quantity]:
        quantities = self._language.measures.quantities
        # A size of "159W" is a wide snowboard, but any other option of "60W" is only watts.
        unmeasured = [text for text in texts if SIZE in labels or not quantities(text)]
        bare = [float(found[1]) for text in unmeasured if (found := _BARE_NUMBER.fullmatch(text))]
        return quantities("\n".join(texts)) + [Quantity(BARE, number, number) for number in bare]

    def _facet_values(self, labels: Labels) -> Values:
        sizes = {size for label in labels.get(SIZE, ()) for size in self._language.sizes.of(label)}
        audiences = self._language.audiences(self._terms.in_order(" ".join(labels.get(AUDIENCE, ()))))
        return {
            Field.COLOR: _color_values(self._language.colors.of(" ".join(labels.get(COLOR, ()))), stated=True),
            Field.SIZE: {KNOWN, *sizes} if sizes else (),
            Field.AUDIENCE: {KNOWN, *audiences} if audiences else (),
        }

    def _implied_color(self, product: Product, heads: Collection[str]) -> Color:
        """From the title, or else a tag of one word. The cream of "Eye Cream" is no colour, nor is part of a brand."""
        others = {*words_of(product.brand), *(term for term in heads if term in self._nouns)}
        color = self._language.colors.in_passing(word for word in words_of(product.title) if word not in others)
        return color if color.names else self._language.colors.in_passing(map(folded, product.tags))

    def _shapes(self, text: str) -> set[str]:
        """People leave out one side of three: a 2x4x8 stud is a 2x4, and a 16x20x1 filter a 16x20."""
        whole = self._language.measures.shapes(text)
        cuts = (slice(None), slice(2), slice(-2, None))
        return {
            key for shape in whole for cut in cuts for key in shape_keys(Shape(shape.numbers[cut], shape.metres[cut]))
        }

    def _quantities(self, stated: str, description: Sequence[Passage], choices: Sequence[Choice]) -> list[Quantity]:
        """Those of the title and attributes that no option repeats, and then the description's other dimensions."""
        chosen = {quantity for choice in choices for quantity in choice.traits.quantities}
        found = self._language.measures.quantities(stated)
        known = {quantity.dimension for quantity in (*found, *chosen)}
        loads, amounts = self._described(figures_in(description))
        further = [amount for dimension, amount in amounts if dimension not in known]
        return [quantity for quantity in found if quantity not in chosen] + loads + further

    def _fresh_described(self, figures: str) -> tuple[list[Quantity], list[tuple[str, Quantity]]]:
        """The loads that it bears, and each other amount after its plain dimension."""
        found = list(dict.fromkeys(self._language.measures.quantities(folded(figures))))
        loads = self._loads(figures.split("\n")) if WEIGHT in [quantity.dimension for quantity in found] else []
        found = list(filterfalse(set(loads).__contains__, found))
        is_alone: dict[str, bool] = {}  # by dimension
        for quantity in found:
            is_alone[quantity.dimension] = quantity.dimension not in is_alone
        amounts = [
            (dimension, Quantity(dimension if is_alone[dimension] else MENTIONED + dimension, amount, number))
            for dimension, amount, number in found
        ]
        return [load._replace(dimension=LOAD) for load in loads], amounts

    def _loads(self, lines: Iterable[str]) -> list[Quantity]:
        """The weights that it bears, which must not pass for its own."""
        of_loads = "\n".join(filter(self._language.is_about_a_load, map(folded, lines)))
        return [quantity for quantity in self._language.measures.quantities(of_loads) if quantity.dimension == WEIGHT]


def _inherited(shared: Traits, given: Given, color: Collection[str]) -> Traits:
    values = {field: found for field, found in shared.values.items() if field not in given.fields}
    labels = {facet: found for facet, found in shared.labels.items() if facet not in given.facets}
    return Traits(values | {Field.COLOR: color}, labels)


def _differ_in_color(choices: Iterable[Choice]) -> bool:
    return len({choice.traits.labels.get(COLOR) for choice in choices}) > 1


def _terms_of(choices: Iterable[Choice]) -> set[str]:
    return {term for choice in choices for term in choice.terms}


def _shipped(variant: Variant, choice: Choice) -> Sequence[Quantity]:
    """The weight in the export's column, unless an option gives one."""
    if not variant.grams or choice.has_weight:
        return ()
    return [Quantity(dimension, variant.grams, variant.grams) for dimension in (WEIGHT, SHIPPED)]


def sku_keys(variants: Iterable[Variant]) -> set[str]:
    return {key for variant in variants for code in (variant.id, *variant.codes) if (key := sku_key(code))}


def family_value(family: str) -> str:
    return f"{family} family"


@lru_cache(maxsize=4096)
def _color_values(color: Color, stated: bool) -> frozenset[str]:
    if not color.names:
        return frozenset()
    marks = {KNOWN, color.shade, STATED * stated, MIXED * (len(color.names) > 1 < len(color.families))} - {""}
    marks |= {BETWEEN} if len(color.names) == 1 < len(color.families) else set()
    return frozenset({*marks, *color.names, *map(family_value, color.families)})
