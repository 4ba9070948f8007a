"""Text to the terms and keys under which a shop is indexed. Listings and shoppers' words go through the same steps."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from zlib import crc32

from ...language.language import Language
from ...language.shared.measures import Shape
from ...language.words import LETTER, LETTERS, folded, words_of
from .memo import memoised

CACHED_CHUNKS = 1 << 16
LONGEST_BRAND = 8  # words
LONGEST_NAME = 300  # characters of a title that are compared; a wish keeps only so many
PAIR_BUCKETS = 1 << 16
_CHUNK_CODE = re.compile(r"[^\W_]+(?:[./_-][^\W_]+)*[+#]*")
_NEEDLESS_MARK = re.compile(r"(?<!\d)[./-]|[./-](?!\d)|[^\w./+#-]|_")  # between digits a mark matters: 1/2 is not 12
_MIXED_NUMBER = re.compile(r" (?<=\b\d )(?=\d\d?/\d\d?\b)")  # the space in 1 1/2, which is one number and no 1/2
_END_OF_A_CODE = re.compile(r"(?<=[a-z])(?<!\dx)\d+(?![.\d])")  # the 4 of PS4 is no number on its own
_HYPHENATED = re.compile(rf"(?<!{LETTER})({LETTERS})-(?=({LETTERS}))")  # tried once a word, not once a letter
_NO_LETTER_OR_DIGIT = re.compile(r"[\W_]+")
_AROUND_A_WORD = '.,;:!?()"'


class Terms:
    """One language's way from text to terms. Catalogs repeat themselves, so what lies between spaces is remembered."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._in_order = memoised(self._chunk_in_order, CACHED_CHUNKS)
        self._indexed = memoised(self._chunk_indexed, CACHED_CHUNKS)

    def in_order(self, text: str) -> tuple[str, ...]:
        """A term for each word, stop words included: "The Boots" is ("the", "boot")."""
        return tuple(chain.from_iterable(map(self._in_order, text.split())))

    def telling(self, text: str) -> tuple[str, ...]:
        """The same, without the stop words."""
        return tuple([term for term in self.in_order(text) if term not in self._language.stop_words])

    def noun_of(self, phrase: str) -> tuple[str, ...]:
        """The one telling term that stands where the language puts its noun, or none."""
        terms = self.telling(phrase)
        return terms[:1] if self._language.titles.noun_comes_first else terms[-1:]

    def indexed(self, text: str) -> set[str]:
        """Its terms, with compounds and codes also joined up: "T-Shirt" is also `tshirt`, and "X4+" `x4+`."""
        return set(self.each_indexed(text))

    def each_indexed(self, text: str) -> list[str]:
        """The same, with repeats. A list is quicker to make, and smaller to keep."""
        found: list[str] = []
        for chunk in (_MIXED_NUMBER.sub("-", text) if "/" in text else text).split():
            found += self._indexed(chunk)
        return found

    def _chunk_in_order(self, chunk: str) -> tuple[str, ...]:
        stop_words, term_of = self._language.stop_words, self._language.term_of
        words = words_of(self._language.spelt_out(chunk))
        return tuple([word if word in stop_words else term_of(word) for word in words])

    def _chunk_indexed(self, chunk: str) -> tuple[str, ...]:
        word = chunk.strip(_AROUND_A_WORD) if chunk.isascii() else chunk
        if word.isalpha():
            return self._in_order(word)
        text = folded(chunk)
        compounds = [self._language.term_of("".join(pair)) for pair in _HYPHENATED.findall(text)] if "-" in text else []
        return (*self._chunk_in_order(_END_OF_A_CODE.sub(" ", text)), *compounds, *_codes_in(text))


def code_key(code: str) -> str:
    """One spelling of a code, whatever its case and punctuation: "LN-QV318" is `lnqv318`."""
    return _NEEDLESS_MARK.sub("", _MIXED_NUMBER.sub("-", folded(code)))


def sku_key(code: str) -> str:
    """As `code_key`, but with no marks at all, since a barcode is typed with and without its hyphens."""
    return _letters_and_digits(folded(code))


def is_an_address(brand: str) -> bool:
    """Some feeds give a maker's legal name and address for a brand. Those words say nothing of a product."""
    return brand.count(" ") >= LONGEST_BRAND


def name_key(title: str) -> str:
    """The same for a title however it is spaced, cased or punctuated."""
    text = " ".join(title.split())[:LONGEST_NAME]
    return _letters_and_digits(folded(text)) or text


def pair_key(first: str, second: str) -> str:
    """A bucket for two neighbouring terms. Few products have both terms and share the bucket by chance."""
    return str(crc32(f"{first} {second}".encode(errors="replace")) % PAIR_BUCKETS)


def pair_keys(terms: Sequence[str]) -> Iterable[str]:
    return map(pair_key, terms, terms[1:])


def shape_keys(shape: Shape) -> list[str]:
    """The keys of a listing's shape: its figures as written, and then its real size or a mark that it has none."""
    written = "x".join(f"{number:g}" for number in shape.numbers)
    return [written, "x".join(f"{side:.3g}m" for side in shape.metres) or f"{written}?"]


def _letters_and_digits(text: str) -> str:
    return text if text.isalnum() else _NO_LETTER_OR_DIGIT.sub("", text)


def _codes_in(text: str) -> Iterable[str]:
    for code in _CHUNK_CODE.findall(text):
        if code.isalpha():
            continue
        if code.isalnum() and code.isascii():  # it has only one spelling
            yield code
        elif code[-1] in "+#" or any(map(str.isdigit, code)):
            for part in dict.fromkeys([code, *code.split("_")]):
                yield from (code_key(part), code_key(part.rstrip("+#")))
            yield from re.split("[/_-]", code.rstrip("+#"))
