"""What an unexplained word may mean, going by how shoppers reworded it and what they then clicked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...language.words import words_of
from ...shop.stock.bits import Variants
from ...shop.stock.stock import Stock
from ...shop.stock.words import LONGEST_PHRASE
from .tally import SEQUELS_OF_A_TERM, Sequel

FEWEST_AGREEING = 2  # conversations
LEAST_SHARE = 0.1  # of all that used the word. A few who want a kayak will always go on to boots

Terms = tuple[str, ...]


class Synonym(NamedTuple):
    said: str  # the word, or the phrase that it is part of
    meant: str
    conversations: int  # that agree, among those sampled


class Meaning(NamedTuple):
    """What one conversation suggests."""

    text: str
    is_typed: bool  # by the shopper, and not taken from the product
    request: str
    product: Variants  # the one that was clicked


def synonym_for(term: str, sequels: Sequence[Sequel], conversations: int, stock: Stock) -> Synonym | None:
    """What most of those who went on to click agree on: their own words if possible, or else the narrowest."""
    if term in stock.language.soft_words:  # a wedding is no dress, though it calls for one
        return None
    votes: dict[Terms, list[Meaning]] = defaultdict(list)
    for sequel in sequels:
        for terms, meaning in _meanings(sequel, stock).items():
            votes[terms].append(meaning)
    needed = max(FEWEST_AGREEING, len(sequels) // 2 + 1, LEAST_SHARE * min(conversations, SEQUELS_OF_A_TERM))
    agreed = [terms for terms, meanings in votes.items() if len(meanings) >= needed]
    if not agreed:
        return None

    def preference(terms: Terms) -> tuple[bool, int, Terms]:
        is_typed = sum(meaning.is_typed for meaning in votes[terms]) >= FEWEST_AGREEING
        return not is_typed, stock.layout.count(_holders(terms, stock)), terms

    meanings = votes[min(agreed, key=preference)]
    said = _phrase_replaced(term, meanings, stock)
    return Synonym(said, min(meaning.text for meaning in meanings), len(meanings))


def _meanings(sequel: Sequel, stock: Stock) -> dict[Terms, Meaning]:
    """The phrases that are true of the clicked product, and that the request lacked."""
    number = stock.store.number_of(sequel.id)
    if number is None:
        return {}
    asked = _words(sequel.request, stock)
    added = [word for term, word in _words(sequel.clicked_request, stock).items() if term not in asked]
    phrases = [(phrase, False) for phrase in _names_of(number, asked, stock)]
    phrases.append((" ".join(added), True))
    product = stock.layout.of_products([number])
    meanings = {}
    for phrase, is_typed in phrases:
        terms = stock.terms.telling(phrase)
        if 0 < len(terms) <= LONGEST_PHRASE and asked.keys().isdisjoint(terms) and product & _holders(terms, stock):
            meanings[terms] = Meaning(phrase, is_typed, sequel.request, product)
    return meanings


def _names_of(number: int, asked: Iterable[str], stock: Stock) -> list[str]:
    """Its type, and the nouns of its title.

    None, if the request names the thing already. After "nike shoes", a click is only on the best of a poor list.
    """
    if any(stock.is_noun(term) and stock.words.one(term).heading for term in asked):
        return []
    product = stock.record(number)
    nouns = [word for term, word in _words(product.title, stock).items() if stock.is_noun(term)]
    types = [" ".join(words_of(name)) for name in product.categories[-1:]]
    return types + nouns


def _phrase_replaced(term: str, meanings: Sequence[Meaning], stock: Stock) -> str:
    """The word, with any neighbours that all of them typed and none of their products has: "fanny pack"."""
    words = _words(meanings[0].request, stock)
    terms = list(words)
    for meaning in meanings:
        typed = _words(meaning.request, stock)
        terms = [other for other in terms if other in typed and not meaning.product & stock.words.one(other).anywhere]
    phrase = " ".join(words[other] for other in terms)
    is_unbroken = all(phrase in " ".join(words_of(meaning.request)) for meaning in meanings)
    return phrase if term in terms and len(terms) <= LONGEST_PHRASE and is_unbroken else words.get(term, term)


def _words(text: str, stock: Stock) -> dict[str, str]:
    """Those that may say what a thing is, by term and in order. Colours and figures only choose its variant."""
    language = stock.language
    words = [word for word in words_of(text) if word.isalpha() and not language.colors.name(word)]
    telling = [word for word in words if word not in language.stop_words and word not in language.filler_words]
    return {language.term_of(word): word for word in telling}


def _holders(terms: Terms, stock: Stock) -> Variants:
    """Those that have these very words, since a synonym of a synonym is not followed."""
    if not all(map(stock.speller.is_listed, terms)):
        return 0
    return stock.words.in_a_row(terms) if len(terms) > 1 else stock.words.one(terms[0]).exactly
