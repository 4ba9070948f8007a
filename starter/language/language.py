"""All that a shop needs of a language. A language is tables and rules: it knows no catalog."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from .readings import Rule
from .replies import ListSentences, MemorySentences, ProductSentences, TalkSentences
from .wish import Wish
from .words import Denials

ONE_SIZE = "one size"
DIMENSIONS = "dimensions"  # several lengths at once, such as 5 x 7 ft


class Color(NamedTuple):
    names: frozenset[str]
    families: frozenset[str]
    shade: str  # "dark", "light" or nothing


class Quantity(NamedTuple):
    """An amount of one dimension: "2 ft" is Quantity("length", 0.6096, 2)."""

    dimension: str
    amount: float  # in the dimension's base unit, such as metres
    number: float  # as it was written


class Shape(NamedTuple):
    """The sides of "5 x 7 ft", shortest first."""

    numbers: tuple[float, ...]
    metres: tuple[float, ...]  # empty if no unit was given


class TitleParts(NamedTuple):
    """Of "Slim Case for Pixel, Black": the terms of each phrase that may name the product, and what it is for."""

    phrases: list[list[str]]  # [["slim", "case"]]
    made_for: list[str]  # ["pixel"]
    leading: int  # how many of the phrases come before the details begin


class Scopes(NamedTuple):
    """The kinds of product within which a person has one size."""

    named: Callable[[str], str]  # the scope of a noun phrase
    listed: Collection[str]  # those that several nouns share
    shoes: str
    clothes: str
    garments: Collection[str]  # what `clothes` covers


class Sentences(NamedTuple):
    """What the finder says of a search. A pair of braces stands for the wishes, facts or amounts concerned."""

    found: str
    browsing: str
    none_meets_all: str
    not_sold: str
    not_found: str
    not_mentioned: str
    all_rejected: str
    read_in_part: str
    questions: Mapping[str, str]  # by facet
    measure_questions: Mapping[str, str]  # by dimension; no other is asked about
    other_question: str
    which_kind: str  # of the thing that was asked for
    which_meaning: str
    something_else: str
    under: str
    between: str
    or_more: str
    will_remember: str
    will_forget: str
    inferred: str
    ask_to_forget: str
    ask_to_replace: str
    memory_options: tuple[str, str]  # yes, and no
    reasons: Mapping[str, str]  # the labels of the factors in `why` that belong to no one wish


class Language(NamedTuple):
    code: str  # such as "de"
    interface: Mapping[str, str]  # what the page and the terminal say, by key

    # Reading a message
    rules: Sequence[Rule]
    has_number: Callable[[str], object]
    bare_answer: Callable[[str], str]
    bare_price: Callable[[str, str], Wish | None]
    yes_or_no: Callable[[str], bool | None]
    place_named: Callable[[str], int | None]  # "the second one" is 1
    wants_another: Callable[[str], object]  # "something else", as an answer

    # Words. A term is the form under which a word is matched.
    term_of: Callable[[str], str]
    stop_words: Collection[str]
    filler_words: Collection[str]  # they carry a conversation, unless the catalog shows otherwise
    talk_words: Collection[str]  # those and the words of acts: what a slip may be mended to
    definite_words: Collection[str]  # "the": what follows may be one product that is known already
    personal_words: Collection[str]  # "my": the clause tells a story, and may ask for nothing
    soft_words: Collection[str]  # of taste, season and occasion: no listing is said to miss one
    slips: Callable[[str], Iterable[str]]
    is_a_likely_slip: Callable[[str, str], bool]  # what was typed, for a word one slip away
    is_a_superlative: Callable[[str], object]
    relatives: Callable[[str], Iterable[str]]
    synonyms: Sequence[Sequence[str]]
    nouns: Collection[str]  # kinds of product, for telling when a shop does not sell one
    serves_another: Callable[[str], bool]  # after a noun it names the product, as the case of "phone case" does
    materials: Collection[str]
    kinds_of: Mapping[str, Sequence[str]]  # suede is a kind of leather

    # Reading a listing
    title_parts: Callable[[str], TitleParts]
    type_nouns: Callable[[str], list[str]]
    denials: Callable[[str], Denials]
    is_about_something_else: Callable[[str], object]  # of a sentence
    is_about_a_load: Callable[[str], object]  # of a folded sentence: its weight is borne, and not the product's own
    is_about_origin: Callable[[str], object]  # of a folded sentence: "made in Italy"
    facet_of: Callable[[str, str], str]  # for a name and value; nothing if shoppers are not asked about it
    audiences: Callable[[Sequence[str]], frozenset[str]]  # that some terms name

    # Colours, sizes, measures and money
    color_name: Callable[[str], str]
    color_of: Callable[[str], Color]
    color_in_passing: Callable[[Iterable[str]], Color]
    sizes_of: Callable[[str], tuple[str, ...]]
    size_words: Callable[[str], list[str]]
    is_only_a_size: Callable[[str], bool]
    same_size: Callable[[str, str], bool]
    size_order: Callable[[str], tuple[int, float, str]]
    quantities: Callable[[str], list[Quantity]]
    shapes: Callable[[str], list[Shape]]
    with_unit: Callable[[str, str], str]  # "158" under the name "Length (cm)" is "158 cm"
    unit_symbol: Callable[[str, float], str]  # for a dimension, and a unit's size in its base unit; or nothing
    money: Callable[[float, str], str]
    price_wish: Callable[[float | None, float | None, str], Wish]

    # Lasting wishes, and replies
    scopes: Scopes
    end_of: Callable[[str, date], date]
    adds_a_habit: Callable[[str], object]  # of a folded clause that follows one: "and never wear wool"
    restatements: Callable[[Wish, str], list[str]]  # what a word or two may mean, if typed to correct this wish
    sentences: Sentences
    of_the_list: ListSentences
    of_a_product: ProductSentences
    of_anything_else: TalkSentences
    of_memory: MemorySentences
    listed: Callable[[Sequence[str]], str]  # "red, green and blue"
    weight_text: Callable[[float], str]  # of grams
