"""What a shopper may be typing: the types, brands and titles on offer that fit the words so far."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from ...bit_sets import without
from ...language.wish import TYPE
from ...language.words import words_of
from .bits import Variants
from .fields import Field
from .names import LONGEST_WORD, Name, Names, words_in_name
from .stock import Stock
from .terms import LONGEST_NAME, name_key

LONGEST_PREFIX = 200  # characters
MOST_DESCRIBING_WORDS = 4  # before a type, as "black" is in "black Boots"
MOST_TYPES_TRIED = 24  # after those words
MOST_REPEATS = 200  # of one title under several brands, before the search gives up


def completions(prefix: str, stock: Stock, most: int) -> list[str]:
    """Up to `most` texts to say: types first, then brands, then titles. An empty or very long prefix has none."""
    if len(prefix) > LONGEST_PREFIX or not words_of(prefix) or most < 1:
        return []
    found: dict[str, str] = {}
    for text in islice(_candidates(prefix, stock), most + MOST_REPEATS):
        found.setdefault(name_key(text), text)
        if len(found) == most:
            break
    return list(found.values())


def _candidates(prefix: str, stock: Stock) -> Iterator[str]:
    names = stock.names
    typed = [start for chunk in prefix.split() for start in _starts(chunk, names)]
    fitting = names.starting(set(typed))
    yield from (name.text for name in names.each(fitting & names.labels))
    yield from _described_types(prefix, stock)
    yield from (_with_brand_if_typed(name, typed, stock) for name in names.each(without(fitting, names.labels)))


def _starts(chunk: str, names: Names) -> list[str]:
    """The starts of words in what lies between two spaces. "T-sh" is one, if any name has a word that starts `tsh`."""
    words, joined = words_of(chunk), name_key(chunk)
    is_compound = len(words) > 1 and joined.isalpha() and names.starting([joined])
    return [joined] if is_compound else words


def _with_brand_if_typed(name: Name, typed: Sequence[str], stock: Stock) -> str:
    """So that "burton cu" gives "Burton Custom", where the title is only "Custom"."""
    own = words_in_name(name.text)
    is_all_in_text = all(any(word.startswith(start[:LONGEST_WORD]) for word in own) for start in typed)
    branded = f"{name.brand} {name.text}"
    return branded if not is_all_in_text and len(branded) <= LONGEST_NAME and stock.titled(branded) else name.text


def _described_types(prefix: str, stock: Stock) -> Iterator[str]:
    """The first words as they were typed, and then a type that the rest begins: "black bo" gives "black Boots"."""
    chunks = prefix.split()
    finished = chunks if prefix[-1].isspace() else chunks[:-1]
    described = stock.layout.all
    for count, chunk in enumerate(finished[:MOST_DESCRIBING_WORDS], 1):
        described &= _described_by(chunk, stock)
        if not described:
            return
        kept = " ".join(chunks[:count])
        starts = {start for chunk in chunks[count:] for start in _starts(chunk, stock.names)}
        types = stock.names.starting(starts) & stock.names.types
        for name in islice(stock.names.each(types), MOST_TYPES_TRIED):
            repeats_a_word = set(stock.terms.telling(kept)) & set(stock.terms.telling(name.text))
            if not repeats_a_word and described & stock.with_label(TYPE, name.text):
                yield f"{kept} {name.text}"


def _described_by(chunk: str, stock: Stock) -> Variants:
    """The variants that surely suit one typed word. None do if it may be a figure, a denial or mere talk."""
    language, terms = stock.language, stock.terms.in_order(chunk)
    if len(terms) != 1 or not terms[0].isalpha() or not chunk[-1].isalpha():
        return 0
    term = terms[0]
    if color := language.colors.name(term):
        return stock.having(Field.COLOR, color)
    if audiences := language.audiences(terms):
        return stock.having(Field.AUDIENCE, min(audiences))
    if term in language.stop_words or term in language.filler_words:
        return 0
    return without(stock.having(Field.ANYWHERE, term), stock.having(Field.DENIED, term))
