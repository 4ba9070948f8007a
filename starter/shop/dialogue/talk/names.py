"""Products named in a sentence, as "the Ember" is in "how much is the Ember?"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from operator import or_
from typing import NamedTuple

from ....language.acts import Act
from ....language.message import Token
from ....language.readings import Reading
from ...stock.bits import Variants
from ...stock.fields import Field
from ...stock.sold_out import SoldOut
from ...stock.stock import Stock
from ..gone import is_called
from .situation import Situation
from .stretch import Stretch

MOST_NAMESAKES = 5  # words that more products have are a description, and no name
LONGEST_NAME = 8  # words
LEADING_TERMS = 4  # of a title. Later ones give details, as "battery life" does, and no name
SHORTEST_RESPELT = 5  # "chat" is no slip for a hat
IN_NAMES = (None, Act.CHATS, Act.FOREIGN, Act.MORE, Act.MAY_POINT, Act.NAMES_ASPECT)  # the others' words are in none


class Name(NamedTuple):
    readings: tuple[Reading, ...]  # of its words, and of its "the"
    products: tuple[int, ...]  # one, unless it is sold out
    gone: SoldOut | None


def names_in(clause: Stretch) -> Iterator[Name]:
    """Each run of words that singles out one product, on offer or sold out."""
    situation, stock = clause.situation, clause.situation.stock
    words = [(token, reading) for token in situation.message.tokens for reading in clause if _covers(reading, token)]
    first = 0
    while first < len(words):
        is_definite = first > 0 and words[first - 1][0].text in stock.language.definite_words
        length, holders = _longest_run(words[first:], stock)
        run = [token for token, _ in words[first : first + length]]
        gone_length, gone = _sold_out(words[first:], length, is_definite, situation)
        product = _singled_out(run, holders, is_definite, situation) if run and not gone else None
        length = gone_length if gone else length
        if gone or product is not None:
            readings = dict.fromkeys(reading for _, reading in words[first - is_definite : first + length])
            yield Name(tuple(readings), () if product is None else (product,), gone)
        first += max(length, 1)


def _sold_out(
    words: Sequence[tuple[Token, Reading]], on_offer: int, is_definite: bool, situation: Situation
) -> tuple[int, SoldOut | None]:
    """A sold-out product that the first words name, with how many do. Products on offer have the first `on_offer`."""
    stock = situation.stock
    run = [token for token, _ in takewhile(lambda word: word[1].wish and word[1].act in IN_NAMES, words)]
    for length in range(min(len(run), LONGEST_NAME), max(on_offer, 1) - 1, -1):
        text = situation.message.typed(run[0].start, run[length - 1].end)
        terms = stock.terms.telling(text)
        for gone in stock.sold_out.having(terms)[:1]:
            if is_called(gone, terms, stock) or length > on_offer and (is_definite or length > 1):
                return length, gone
    return 0, None


def _covers(reading: Reading, token: Token) -> bool:
    return token.is_word and reading.start <= token.start < reading.end


def _longest_run(words: Sequence[tuple[Token, Reading]], stock: Stock) -> tuple[int, Variants]:
    """How many of the words some headings have all of, and whose those are. It has no small word at either end."""
    holders, found = stock.layout.all, (0, 0)
    for length, (token, reading) in enumerate(words, 1):
        term = "".join(stock.terms.in_order(token.text))
        is_small = term in stock.language.stop_words
        holders &= _in_headings(term, stock)
        opens_no_name = is_small or reading.wish is not None and reading.wish.negated  # "glutenfrei"
        if not holders or reading.act not in IN_NAMES or opens_no_name and length == 1:
            break
        if not is_small:
            found = length, holders
    return found


def _in_headings(term: str, stock: Stock) -> Variants:
    spellings = [term, stock.words.one(term).meant] if len(term) >= SHORTEST_RESPELT else [term]
    spellings += stock.speller.compounds.having(term)
    fields = (Field.TITLE, Field.BRAND, Field.TYPE)
    return reduce(or_, [stock.having(field, spelling) for field in fields for spelling in spellings])


def _singled_out(run: Sequence[Token], holders: Variants, is_definite: bool, situation: Situation) -> int | None:
    """A product in view comes before any other, and then the one with the shortest title."""
    stock, language, layout = situation.stock, situation.stock.language, situation.stock.layout
    text = situation.message.typed(run[0].start, run[-1].end)
    terms = stock.terms.telling(text)
    if all(term in language.filler_words for term in terms):
        return None
    is_generic = terms in stock.types or terms in stock.brands or len(terms) == 1 and stock.is_noun(terms[0])
    titled = stock.titled(text) if is_definite or not is_generic else 0
    candidates = titled or holders
    in_view = [number for number in situation.in_view if layout.of_products([number]) & candidates]
    in_view = [number for number in in_view if titled or _goes_by(number, terms, stock)]
    if is_generic and not titled:  # "the jacket" is one of those shown, and "the jackets" are all of them
        is_singular = terms[-1] == run[-1].text
        is_one = is_definite and (is_singular or len(in_view) == 1 or situation.has_one_in_mind)
        return in_view[0] if in_view and is_one else None
    only_describes = all(term in language.materials or language.colors.name(term) for term in terms)
    is_rare = layout.count(candidates) <= MOST_NAMESAKES
    if in_view and (titled or is_definite or is_rare and not only_describes):
        return in_view[0]
    if titled or is_rare and (is_definite or len(terms) > 1):
        return min(layout.products(candidates, MOST_NAMESAKES), key=lambda number: len(stock.record(number).title))
    return None


def _goes_by(product: int, terms: Sequence[str], stock: Stock) -> bool:
    """Whether any of the terms is among the first of its title, in its brand, or its noun."""
    record, itself = stock.record(product), stock.layout.of_products([product])
    leading = {*stock.terms.telling(record.title)[:LEADING_TERMS], *stock.terms.telling(record.brand)}
    is_its_noun = any((stock.having(Field.LEAD, term) | stock.having(Field.TYPE, term)) & itself for term in terms)
    return is_its_noun or any(stock.words.one(term).terms & leading for term in terms)
