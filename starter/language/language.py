"""All that a shop needs of a language. A language is tables and rules: it knows no catalog."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from .message import Elisions
from .readings import Rule
from .replies import ListSentences, MemorySentences, ProductSentences, Sentences, TalkSentences
from .shared.answers import Answers
from .shared.colors import Colors
from .shared.labels import Labels
from .shared.measures import Measures
from .shared.periods import Calendar
from .shared.sizes import Sizes
from .shared.titles import Titles
from .words import Denials

_ENDS_IN_DECIMALS = re.compile(r"\d,\d\d?$")


class Compounding(NamedTuple):
    """For a language that writes several words as one. The shop's own words show where the joints are."""

    opaque: re.Pattern[str]  # finds the words that are not what their parts say: Baumwolle is no Wolle
    free_ends: Collection[str]  # terms that stand apart from any noun before them, as that of "Schuhgröße" does


class Restating(NamedTuple):
    """Each has a pair of braces for what was typed."""

    any_fact: str  # "from now on {}"
    exclusion: str
    by_kind: Mapping[str, str]  # "my size is {}"


class Language(NamedTuple):
    code: str  # such as "de"

    # Reading a message
    rules: Sequence[Rule]
    answers: Answers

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
    materials: Collection[str]
    kinds_of: Mapping[str, Sequence[str]]  # suede is a kind of leather

    # Reading a listing
    titles: Titles
    denials: Callable[[str], Denials]
    is_about_something_else: Callable[[str], object]  # of a sentence
    is_about_a_load: Callable[[str], object]  # of a folded sentence: its weight is borne, and not the product's own
    is_about_origin: Callable[[str], object]  # of a folded sentence: "made in Italy"
    facet_of: Callable[[str, str], str]  # for a name and value; nothing if shoppers are not asked about it
    audiences: Callable[[Sequence[str]], frozenset[str]]  # that some terms name
    colors: Colors
    sizes: Sizes
    measures: Measures

    # Lasting wishes
    scope_of: Callable[[str], str]  # the kind of product, for a noun phrase, within which a person has one size
    calendar: Calendar
    adds_a_habit: Callable[[str], object]  # of a folded clause that follows one: "and never wear wool"
    restating: Restating  # sentences that a word or two may be short for, if typed to correct a fact

    # Replies
    sentences: Sentences
    of_the_list: ListSentences
    of_a_product: ProductSentences
    of_anything_else: TalkSentences
    of_memory: MemorySentences
    interface: Mapping[str, str]  # what the page and the terminal say, by key
    labels: Labels
    money: Callable[[float, str], str]

    # What only some languages need
    narrower: Mapping[str, Sequence[str]] = {}  # a term may stand for each of these, and none of them for it
    elisions: Elisions | None = None
    compounding: Compounding | None = None

    def spelt_out(self, text: str) -> str:
        """With any elided words in full."""
        return self.elisions.spelt_out(text) if self.elisions else text

    def listed(self, items: Sequence[str]) -> str:
        """As "red, green and blue". Semicolons part numbers that have a decimal comma."""
        comma = "; " if any(map(_ENDS_IN_DECIMALS.search, items)) else ", "
        return self.sentences.and_.join(filter(None, [comma.join(items[:-1]), *items[-1:]]))

    def quoted(self, text: object) -> str:
        return self.sentences.quoted.format(text)

    def weight_text(self, grams: float) -> str:
        return f"{grams:.0f} g" if grams < 1000 else f"{self.measures.numbers.written(round(grams / 1000, 2))} kg"
