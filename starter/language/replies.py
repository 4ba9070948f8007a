"""The sentences that a language must have: of a search, of the list, of products, and of anything else.

Names in braces are filled in. `title` is a product's, and `them` is a list made by `Language.listed`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .acts import Act


class Sentences(NamedTuple):
    """What the finder says of a search. A pair of braces stands for the wishes, facts or amounts concerned."""

    quoted: str
    and_: str  # with its spaces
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


class ListSentences(NamedTuple):
    page: str  # first, last, total
    no_more: str
    no_earlier: str
    one_match: str
    matches: str  # total
    range: str  # them
    range_and_more: str  # them
    others: str  # count
    of_what: str
    next_thing: str  # thing
    next_up: str  # thing
    no_change: str
    not_followed: str  # words
    undone: str
    nothing_to_undo: str
    budget_lifted: str
    no_budget: str
    cannot_order: Mapping[str, str]  # by what the order needs
    not_measured: str  # for any other
    no_next_size: str  # size
    which_size: str
    too_vague: str  # words
    unmentioned: str
    others_chose: str
    may_suit: str
    first_misses: str
    sold_out: str  # title
    sold_out_in: str  # title, wish
    closest: str
    prices_start: str  # price
    prices_end: str  # price
    they_come_in: str  # them
    without: str  # wish, total
    forget: str  # what: a message that drops a wish
    limits: Mapping[str, str]  # by topic: what that message calls a wish
    they_are_by: str  # them
    prices: str  # low, high
    one_price: str  # low
    not_given: str


class ProductSentences(NamedTuple):
    which_one: str
    just_sold_out: str
    nothing_beyond: str  # wish
    nothing_alike: str  # title
    costs: str  # title, price
    price_range: str  # low, high
    reduced: str  # price, former
    comes_in: str  # title, them
    it_comes_in: str  # them
    in_stock_in: Mapping[str, str]  # by facet: them
    sold_out_too: str  # them
    yes: str  # before the answer in its braces
    no: str
    has_it: str  # title, variant
    lacks_it: str  # title, wish
    in_stock: str  # title
    made_by: str  # title, brand
    rated: str  # title, rating
    weighs: str  # title, amount
    says: str  # title, quote
    does_not_say: str  # title
    does_not_mention: str  # title, words
    it_says: str  # quote
    meets: str  # title, them
    misses: str  # title, them
    cheapest: str  # title, price, them
    each_costs: str  # them
    priced: str  # title, price
    same_price: str  # them, price
    wins: Mapping[str, str]  # by order: title
    no_winner: str  # them
    differ: str  # them
    alike: str
    rows: Mapping[str, str]  # the names of a comparison's rows, by aspect
    like: str  # title: the label of a wish
    exceeding: Mapping[str, str]  # by order, with title: the label of a wish
    taken: str  # product
    taken_no_link: str  # product


class TalkSentences(NamedTuple):
    small_talk: Mapping[Act, str]
    only_products: str
    see_link: str
    see_contact_link: str
    greets_again: str
    other_language: str
    other_language_matched: str


class MemorySentences(NamedTuple):
    cannot_read: str
    cannot_write: str
    forgotten: str
    nothing_to_forget: str
