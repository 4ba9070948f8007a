"""Text to words: without case or accents, and split at spaces and punctuation."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"  # Japanese, Chinese and Thai put no spaces between words
LETTER = rf"[^\W\d_{UNSPACED}]"
LETTERS = f"{LETTER}+"
WORD = re.compile(rf"{LETTERS}|\d+(?:\.\d+)?|[{UNSPACED}]")
CONTRACTION = re.compile(r"'(?:s|m|d|re|ve|ll)\b|'")
MARKS = re.compile("[\u0300-\u036f]")
MANY_SIGNS = r"(?:[^\w\x00-\xff]|[\uff9e\uff9f]){30}"  # combining marks are among these
LONGEST_QUICKLY_NORMALISED = 1000  # characters
PLAIN_SIGNS = dict(zip("’‘`´–—‑⁄®™©", "''''---/   ", strict=True)) | {sign: f" {sign}" for sign in "¼½¾"}

WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe"})


class Denials(NamedTuple):
    """What a text says that a product is not."""

    denied: set[str]  # the terms of "no wool", "faux leather" and "gluten-free"
    free_of: set[str]  # of those, the ones that stand as a label: "gluten-free"
    rest: str  # the text without those terms


def folded(text: str) -> str:
    """Without case or accents, and with one kind of apostrophe and dash."""
    if not text.isascii():
        for sign, plain in PLAIN_SIGNS.items():  # several times quicker than `translate`, which looks up each character
            text = text.replace(sign, plain)
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", _with_short_runs(text))
        text = unicodedata.normalize("NFC", MARKS.sub("", decomposed)).replace("⁄", "/")
    return text.casefold()


def word_set(text: str) -> frozenset[str]:
    """A table's words, folded, and again with any umlauts and ligatures written out: `grun` and `gruen`."""
    written_out = text if text.isascii() else text.lower().translate(WRITTEN_OUT)
    return frozenset(folded(text).split()) | frozenset(folded(written_out).split())


def words_of(text: str) -> list[str]:
    """Runs of letters, and numbers. "Don't" is `dont`, "men's" is `men`, and "16T" is two words."""
    text = folded(text)
    return WORD.findall(CONTRACTION.sub("", text) if "'" in text else text)


def _with_short_runs(text: str) -> str:
    """With a space after every 30 signs in a row, since normalising sorts a run of marks in quadratic time."""
    return text if len(text) <= LONGEST_QUICKLY_NORMALISED else re.sub(MANY_SIGNS, r"\g<0> ", text)
